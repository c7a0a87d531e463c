"""The versions of CUDA that cuze can report, each with the number of a driver that NVIDIA released for it."""

from __future__ import annotations

#: The last is that of the headers that cuze is built from.
DRIVERS = {
    "11.8": "520.61.05",
    "12.0": "525.60.13",
    "12.1": "530.30.02",
    "12.2": "535.54.03",
    "12.3": "545.23.06",
    "12.4": "550.54.14",
    "12.5": "555.42.02",
    "12.6": "560.28.03",
    "12.8": "570.86.10",
    "12.9": "575.51.03",
    "13.0": "580.65.06",
    "13.1": "590.44.01",
    "13.2": "595.45.04",
    "13.3": "610.43",
    "13.4": "615.71",
    "13.5": "620.70",
}
NEWEST = next(reversed(DRIVERS))


def number_of(version: str) -> int:
    """As cuDriverGetVersion gives it."""
    major, minor = map(int, version.split("."))
    return major * 1000 + minor * 10
