"""Past its capacity, a web process asks browsers to come back for whatever can wait.

Answers, and drafts that a device has kept, are always taken. With fewer new questions going out, fewer of those come.
"""

import logging
import math
import threading
import time
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils import translation

from accounts.concurrency import busy
from grading.pages.ahead import is_asked_ahead
from grading.pages.receipts import was_kept

logger = logging.getLogger(__name__)

# Threads share one core, so beyond a few at once each request only slows the others.
MOST_AT_ONCE, MOST_WITHOUT_EXTRAS = 4, 14
# A shorter spell with no idle moment is one class pressing Check together, and clears by itself.
LONGEST_BUSY_SECONDS = 2
WARN_EVERY_SECONDS = 60
# A page works without these, and without fetching its next question ahead. So they are the first to be refused.
EXTRAS = {"assignments:live", "grading:draft", "grading:ticks"}
CAN_WAIT = EXTRAS | {"assignments:onward", "practice:lesson", "practice:lesson_example", "practice:next"}
# Only these are counted, since an upload or a model's reply can take minutes while using no CPU.
COUNTED = CAN_WAIT | {"assignments:question", "grading:answer", "grading:shown", "practice:turn"}


class Crowd:
    """The lesson's requests that this process is working on."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._size, self._busy_since, self._warned_at = 0, 0.0, -math.inf

    def join(self) -> None:
        with self._lock:
            if not self._size:
                self._busy_since = time.monotonic()
            self._size += 1

    def leave(self) -> None:
        with self._lock:
            self._size -= 1

    def is_over(self, size: int) -> bool:
        now = time.monotonic()
        if self._size < size or now - self._busy_since < LONGEST_BUSY_SECONDS:
            return False
        if now - self._warned_at > WARN_EVERY_SECONDS:
            self._warned_at = now
            logger.warning("This web process is overloaded, and is asking browsers to retry")
        return True


crowd = Crowd()


class OverloadMiddleware:
    """It comes before the session, so that a refusal costs no query."""

    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self.respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if _must_wait(request):
            with translation.override(translation.get_language_from_request(request)):
                return busy(request, is_expected=True)
        try:
            return self.respond(request)
        finally:
            if hasattr(request, "is_in_the_crowd"):
                crowd.leave()

    def process_view(self, request: HttpRequest, *view: Any) -> None:
        if request.resolver_match and request.resolver_match.view_name in COUNTED:
            # Read first, so that a slow network is not taken for a slow server.
            request.POST  # noqa: B018
            request.is_in_the_crowd = True  # type: ignore[attr-defined]
            crowd.join()


def _must_wait(request: HttpRequest) -> bool:
    if not crowd.is_over(MOST_AT_ONCE) or was_kept(request):
        return False
    try:
        route = resolve(request.path_info).view_name
    except Resolver404:
        return False
    is_extra = route in EXTRAS or is_asked_ahead(request)
    return route in CAN_WAIT and (is_extra or crowd.is_over(MOST_WITHOUT_EXTRAS))
