"""Runs a command in a bubblewrap root that holds next to nothing, and under seccomp filters."""

import errno
import json
import mmap
import re
import tempfile
from pathlib import Path

import pyseccomp as seccomp

from support.tools import ENVIRONMENT, execute, needed

_FOR_CUZE = ("libc.so.6", "libm.so.6", "libstdc++.so.6", "libgcc_s.so.1")
_FOR_CUDART = ("libdl.so.2", "libpthread.so.0", "librt.so.1")
_CLONE_THREAD, _CLONE_NEW_NAMESPACES = 0x10000, 0x7E020000
_DENY = seccomp.ERRNO(errno.EPERM)
BUNDLE = "/my cuze"


def debian(name):
    return needed(ENVIRONMENT / "debian" / name, "Debian's packages, as .ci/run does")


def this_system(libraries=_FOR_CUZE + _FOR_CUDART):
    """The files that ldd lists for a program. That leaves the loader in /lib64 alone."""
    folders = [Path(folder) for folder in ("/lib/x86_64-linux-gnu", "/lib64") if Path(folder, "libc.so.6").exists()]
    paths = ["/lib64/ld-linux-x86-64.so.2", *(folders[0] / name for name in libraries)]
    return [word for path in paths for word in ("--ro-bind", path, path)]


def newer_debian():
    """Its packages of glibc and libstdc++, with room for more in each folder."""
    root = debian("newer")
    assert re.search(r"^libc6\t2\.4", (root / "versions").read_text(), re.M)
    paths = [root / "usr/lib64/ld-linux-x86-64.so.2", *(root / "usr/lib/x86_64-linux-gnu").glob("*.so.?")]
    mounts = [word for path in paths for word in ("--ro-bind", path, f"/{path.relative_to(root)}")]
    return [*mounts, "--symlink", "usr/lib", "/lib", "--symlink", "usr/lib64", "/lib64"]


def like_dockers_filter():
    """The allowances of Podman's default profile, less those that Docker's lacks."""
    profile = json.loads((debian("containers") / "usr/share/containers/seccomp.json").read_text())
    lacking = (
        "clone",
        "clone3",
        "unshare",
        "setns",
        "keyctl",
        "mbind",
        "get_mempolicy",
        "set_mempolicy",
        "pidfd_getfd",
    )
    rules = seccomp.SyscallFilter(_DENY)
    for group in profile["syscalls"]:
        needs = group.get("includes") or {}
        if group["action"] == "SCMP_ACT_ALLOW" and "amd64" in needs.get("arches", ["amd64"]) and not needs.get("caps"):
            for name in set(group["names"]).difference(lacking):
                if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
                    rules.add_rule(seccomp.ALLOW, name)
    rules.add_rule(seccomp.ALLOW, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_NEW_NAMESPACES, 0))
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    return rules


def forbidding(*things, kills=False):
    def has(index, bits, value=None):
        return seccomp.Arg(index, seccomp.MASKED_EQ, bits, bits if value is None else value)

    calls = {
        "processes": [("fork",), ("vfork",), ("clone", has(0, _CLONE_THREAD, 0))],
        "threads": [("clone", has(0, _CLONE_THREAD))],
        "executable memory": [
            ("mprotect", has(2, mmap.PROT_EXEC)),
            ("mmap", has(2, mmap.PROT_EXEC | mmap.PROT_WRITE)),
            ("mmap", has(2, mmap.PROT_EXEC), has(3, mmap.MAP_ANONYMOUS)),
        ],
        "memfd_create": [("memfd_create",)],
        "sockets": [("socket",), ("socketpair",)],
    }
    rules = seccomp.SyscallFilter(seccomp.ALLOW)
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # a filter cannot see its flags
    for call in (call for thing in things for call in calls[thing]):
        rules.add_rule(seccomp.KILL_PROCESS if kills else _DENY, *call)
    return rules


def sandboxed(mounts, *command, rules=None, **variables):
    """As a user without a name or a home, with no network and nothing that can be written."""
    words = [needed("bwrap", "bubblewrap"), "--unshare-all", "--die-with-parent", "--as-pid-1", "--uid", "4321"]
    words += ["--clearenv", "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", *mounts, "--remount-ro", "/"]
    words += [word for name, value in variables.items() for word in ("--setenv", name, value)]
    with tempfile.TemporaryFile() as program:
        if rules:
            rules.export_bpf(program)
            program.seek(0)
            words += ["--seccomp", str(program.fileno())]
        return execute(*words, *command, pass_fds=[program.fileno()])


def on_bundle(bundle, program, *args, before=(), system=this_system, rules=None, **variables):
    """The program is /app, and LD_LIBRARY_PATH leads it to the bundle."""
    mounts = [*system(), "--ro-bind", bundle, BUNDLE, "--ro-bind", program, "/app"]
    return sandboxed(mounts, *before, "/app", *args, rules=rules, **{"LD_LIBRARY_PATH": f"{BUNDLE}/lib"} | variables)


def command_of(bundle, *words, rules=None, **variables):
    mounts = [*this_system(_FOR_CUZE), "--ro-bind", bundle, BUNDLE]
    return sandboxed(mounts, f"{BUNDLE}/bin/{words[0]}", *words[1:], rules=rules, **variables)
