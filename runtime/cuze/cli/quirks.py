"""The settings that clients need in order to run on cuze, which `cuze run` adds to their environment."""

from __future__ import annotations


class Quirk:
    """One setting. Without a separator it is a variable's whole value, and with one an item of a list.

    It is left out where the user has made the same setting, whatever their value.
    """

    def __init__(self, variable: str, setting: str, *, client: str, reason: str, separator: str = "") -> None:
        self.variable, self.setting, self.separator = variable, setting, separator
        self.client, self.reason = client, reason

    def _is_set_in(self, value: str) -> bool:
        items = value.split(self.separator.strip() or None)
        return _name_of(self.setting) in map(_name_of, items)

    def apply(self, environment: dict[str, str]) -> None:
        value = environment.get(self.variable, "")
        if not self.separator:
            environment.setdefault(self.variable, self.setting)
        elif not self._is_set_in(value):
            # In all these lists a later item wins, so the user's stay last.
            environment[self.variable] = self.setting + (value and self.separator + value)


def _name_of(item: str) -> str:
    return item.partition("=")[0].strip()


QUIRKS = (
    Quirk(
        "GLIBC_TUNABLES",
        "glibc.rtld.optional_static_tls=16384",
        separator=":",
        client="Programs with much thread-local data",
        reason="The libc of cuze's private Python needs room for its own.",
    ),
    Quirk(
        "ASAN_OPTIONS",
        "verify_asan_link_order=0",
        separator=":",
        client="AddressSanitizer",
        reason="It would refuse to start after a preloaded library.",
    ),
    Quirk(
        "NVCC_APPEND_FLAGS",
        "-lineinfo",
        separator=" ",
        client="Clients that run nvcc, such as PyCUDA",
        reason="Only then do its cubins keep their PTX.",
    ),
)
