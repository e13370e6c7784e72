"""Quick requests go one after another. Side by side, each would wait for the interpreter's lock at every query."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager


class Turnstile:
    """Lets `at_once` in, in order of arrival. One that stays longer than `patience_seconds` no longer counts."""

    def __init__(self, at_once: int, patience_seconds: float) -> None:
        self._at_once, self._patience_seconds = at_once, patience_seconds
        self._lock = threading.Lock()
        self._waiting: deque[threading.Condition] = deque()
        self._counts_until: dict[threading.Condition, float] = {}

    @contextmanager
    def turn(self) -> Iterator[None]:
        own = threading.Condition(self._lock)
        with self._lock:
            self._waiting.append(own)
            while self._waiting[0] is not own:
                own.wait()
            while (seconds := self._seconds_to_a_place()) > 0:
                own.wait(seconds)
            self._counts_until[self._waiting.popleft()] = time.monotonic() + self._patience_seconds
            self._wake_the_first()
        try:
            yield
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
