"""Workers run at a lower CPU priority than the web server, so that reading photos does not slow typed answers."""

import contextlib
import os
import sys

SWITCH = "STEPMARK_GIVE_WAY"
# Beside a program that uses all the CPU it can, this gets a quarter of the core.
NICENESS = 5


def use_idle_priority() -> None:
    """If the switch is on, this thread and those that it starts run only on a core that nothing else wants.

    That keeps answers quickest, but any other busy program then stops the photos, and a process without privileges
    cannot take its priority back. So it is off by default, where only NICENESS applies.
    """
    if os.environ.get(SWITCH) == "1" and sys.platform == "linux":
        # A container may forbid it.
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def lower_thread_priority() -> None:
    """To a worker's. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.nice(NICENESS)
