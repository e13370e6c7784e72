"""Quick requests go one after another. Side by side, each would wait for the interpreter's lock at every query."""

import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager


class Turnstile:
    """Lets `at_once` in, in order of arrival."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._lock = threading.Lock()
        self._waiting: deque[threading.Condition] = deque()
        self._counts_until: dict[threading.Condition, float] = {}

    @contextmanager
    def turn(self, counts_for_seconds: float, *, most_ahead: int = sys.maxsize) -> Iterator[float]:
        """Gives the seconds waited. One who stays longer than `counts_for_seconds` keeps nobody else out.

        `most_ahead`, which is 1 or more, is how many may stand before this one in the queue.
        """
        own, arrived = threading.Condition(self._lock), time.monotonic()
        with self._lock:
            self._waiting.insert(most_ahead, own)
            while self._waiting[0] is not own:
                own.wait()
            while (seconds := self._seconds_to_a_place()) > 0:
                own.wait(seconds)
            self._counts_until[self._waiting.popleft()] = time.monotonic() + counts_for_seconds
            self._wake_the_first()
        try:
            yield time.monotonic() - arrived
        finally:
            with self._lock:
                del self._counts_until[own]
                self._wake_the_first()

    def _seconds_to_a_place(self) -> float:
        ends = sorted(self._counts_until.values())
        return ends[-self._at_once] - time.monotonic() if len(ends) >= self._at_once else 0

    def _wake_the_first(self) -> None:
        if self._waiting:
            self._waiting[0].notify()
