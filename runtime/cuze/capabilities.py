"""NVIDIA's compute capabilities, as numbers such as 86, and the limits that go with each."""

from __future__ import annotations

FIRST_WITH_CLUSTERS = 90


class Limits:
    """Of one multiprocessor."""

    def __init__(self, shared_kib: int, shared_kib_of_block: int, threads: int, blocks: int) -> None:
        self.shared, self.shared_of_block = shared_kib << 10, shared_kib_of_block << 10
        self.threads, self.blocks = threads, blocks


LIMITS = {
    **dict.fromkeys((30, 32, 35), Limits(48, 48, 2048, 16)),
    37: Limits(112, 48, 2048, 16),
    **dict.fromkeys((50, 53, 60, 62), Limits(64, 48, 2048, 32)),
    **dict.fromkeys((52, 61), Limits(96, 48, 2048, 32)),
    **dict.fromkeys((70, 72), Limits(96, 96, 2048, 32)),
    75: Limits(64, 64, 1024, 16),
    80: Limits(164, 163, 2048, 32),
    **dict.fromkeys((86, 88), Limits(100, 99, 1536, 16)),
    87: Limits(164, 163, 1536, 16),
    **dict.fromkeys((89, 120, 121), Limits(100, 99, 1536, 24)),
    **dict.fromkeys((90, 100, 103), Limits(228, 227, 2048, 32)),
    **dict.fromkeys((101, 110), Limits(228, 227, 1536, 24)),
    107: Limits(228, 227, 1024, 16),
}


def spelled(capability: int) -> str:
    return f"{capability // 10}.{capability % 10}"
