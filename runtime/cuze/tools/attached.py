"""The tools that the user has asked for. Importing this attaches them, so that must come before the driver starts."""

from __future__ import annotations

from cuze import settings
from cuze.driver import lifecycle
from cuze.tools.checker import Checker
from cuze.tools.timeline import Timeline

timeline = Timeline(settings.trace_file()) if settings.tracing() else None
checker = Checker() if settings.checking() else None

if timeline:
    timeline.attach()
if checker:
    lifecycle.after_start.append(checker.attach)
