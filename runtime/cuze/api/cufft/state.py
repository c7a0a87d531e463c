"""Handles and their settings."""

from __future__ import annotations

from cuze.api.cufft.plan import Plan
from cuze.binding.arguments import Out


def cufftCreate(plan: Out[Plan]) -> None:
    plan.value = Plan()


def cufftDestroy(plan: Plan) -> None:
    plan.destroy()


def cufftSetStream(plan: Plan, stream: int) -> None:
    plan.session.stream_handle = stream


def cufftSetAutoAllocation(plan: Plan, autoAllocate: int) -> None:
    """No plan needs a work area."""


def cufftSetWorkArea(plan: Plan, workArea: int) -> None:
    """No plan needs a work area."""
