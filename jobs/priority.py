"""Students who are typing come before photos that are being read."""

import contextlib
import os
import sys

SWITCH = "STEPMARK_GIVE_WAY"


def give_way() -> None:
    """From now on this thread, and those that it starts, run only on a core that nothing else wants.

    Niceness is not enough on Linux: each of a request's many short waits would give a whole time slice away.
    `stepmark serve` turns it on.
    """
    if os.environ.get(SWITCH) == "1" and sys.platform == "linux":
        # A container may forbid it.
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
