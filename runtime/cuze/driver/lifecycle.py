"""Starts and ends the driver."""

from __future__ import annotations

from cuze.driver.device.system import system


def start() -> None:
    system.start()


def prepare_for_exit() -> None:
    system.prepare_for_exit()
