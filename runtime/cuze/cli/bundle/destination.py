"""Puts a bundle into its folder whole or not at all, and never over files of the user's."""

from __future__ import annotations

import errno
import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cuze.cli.bundle.manifest import Manifest, files_in
from cuze.cli.failure import Failure
from cuze.cli.stopping import ignore_stopping_signals
from cuze.settings import BUNDLE_MANIFEST

_DRAFT = ".cuze-draft"
_LONGEST_NAME = 60


def _entries(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if each.name != _DRAFT) if folder.exists() else []


def _strangers_in(folder: Path) -> list[str]:
    manifest = Manifest.of(folder)
    if not manifest:
        return [each.name for each in _entries(folder)]
    ours = {BUNDLE_MANIFEST, *manifest.files}
    return [name for name in files_in(folder) if name not in ours and not name.startswith(f"{_DRAFT}/")]


def _require_only_ours(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise Failure(f"{folder} is a file; name a new or empty folder")
    if strangers := _strangers_in(folder):
        raise Failure(f"{folder} holds other files, such as {strangers[0]}; name a new or empty folder")
    if folder.exists() and not os.access(folder, os.W_OK):
        raise Failure(f"{folder} cannot be written; change its permissions, or name another folder")


def _is_mount_point(folder: Path) -> bool:
    """`os.path.ismount` misses a bind mount. A rename compares the mounts before it looks for the file."""
    absent = os.urandom(16).hex()
    try:
        os.rename(folder / absent, folder.parent / absent)
    except OSError as error:
        return error.errno == errno.EXDEV
    return False


def _place_for_draft(folder: Path) -> Path:
    """The same for each run, so that one removes what a killed one has left."""
    if folder.exists() and (_is_mount_point(folder) or not os.access(folder.parent, os.W_OK)):
        return folder / _DRAFT
    return folder.parent / f".{folder.name[:_LONGEST_NAME]}{_DRAFT}"


def _claim(place: Path, folder: Path) -> None:
    """Until this process ends."""
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        place.mkdir(mode=0o700, exist_ok=True)
        descriptor = os.open(place, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    except OSError as error:
        raise Failure(f"cannot write to {place.parent}: {error.strerror}; name another folder") from None
    if os.fstat(descriptor).st_uid != os.geteuid():
        raise Failure(f"{place} is in the way, and belongs to another user; name another folder")
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Failure(f"another `cuze bundle` is writing {folder}; wait until it ends") from None


def _open_to_all(draft: Path) -> None:
    for path in (draft, *draft.rglob("*")):
        path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)


def _publish(draft: Path, folder: Path, bin_for_old: Path) -> None:
    """A folder that exists stays the same one, since it may be mounted, or be someone's working folder."""
    if not folder.exists():
        draft.rename(folder)
        return
    bin_for_old.mkdir()
    moves = [(each, bin_for_old / each.name) for each in _entries(folder)]
    moves += [(each, folder / each.name) for each in _entries(draft)]
    for number, (source, target) in enumerate(moves):
        try:
            source.rename(target)
        except OSError:
            for earlier_source, earlier_target in reversed(moves[:number]):
                earlier_target.rename(earlier_source)
            raise
    if (status := folder.stat()).st_uid == os.geteuid():
        folder.chmod(status.st_mode | 0o055)


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to fill, whose contents become those of `folder` if all goes well."""
    _require_only_ours(folder)
    place = _place_for_draft(folder)
    _claim(place, folder)
    try:
        for leftover in place.iterdir():
            shutil.rmtree(leftover)
        draft = place / "new"
        draft.mkdir()
        yield draft
        _open_to_all(draft)
        _require_only_ours(folder)
        ignore_stopping_signals()
        _publish(draft, folder, place / "old")
    finally:
        ignore_stopping_signals()
        shutil.rmtree(place, ignore_errors=True)
