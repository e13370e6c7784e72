"""Heavy work holds back while requests are queueing on this machine.

A low priority does not do this alone: Linux may give the database's processes a separate share of the processor.
"""

import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

CROWDED_WAIT_SECONDS = 0.15
CALM_SECONDS = 0.3
# However busy the school, a photo moves on after this.
LONGEST_HOLD_SECONDS = 3


def _flag() -> Path:
    return Path(settings.STEPMARK_HOME) / "crowded"


def note_wait(seconds: float) -> None:
    """The web server says how long each request queued."""
    if seconds > CROWDED_WAIT_SECONDS:
        with suppress(OSError):
            _flag().touch()


def wait_for_calm() -> None:
    deadline = time.monotonic() + LONGEST_HOLD_SECONDS
    with suppress(OSError):
        while abs(time.time() - _flag().stat().st_mtime) < CALM_SECONDS and time.monotonic() < deadline:
            time.sleep(0.05)
