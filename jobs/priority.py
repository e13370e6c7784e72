"""Students who are typing come before photos that are being read."""

import contextlib
import os
import sys

SWITCH = "STEPMARK_GIVE_WAY"
# Beside a program that never rests, this keeps a quarter of the core.
NICENESS = 5


def give_way() -> None:
    """If the switch is on, this thread and those that it starts run only on a core that nothing else wants.

    That keeps answers quickest, but any other busy program then stops the photos, and a process without privileges
    cannot take its priority back. So it is off by default, where niceness and `jobs.crowding` do the work.
    """
    if os.environ.get(SWITCH) == "1" and sys.platform == "linux":
        # A container may forbid it.
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
