"""Keeping slow requests from holding up the others in a web process."""

import random
import threading
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from accounts.fragments import fragment

# Browsers that were refused together must not all come back together.
RETRY_SECONDS = (3, 8)
# Each holds one of the process's threads while it waits.
MOST_WAITING_PASSWORDS, LONGEST_WAIT_SECONDS = 50, 15

_password_check = threading.Lock()
_waiting_passwords = threading.Semaphore(MOST_WAITING_PASSWORDS)


def busy(request: HttpRequest, *, is_expected: bool = False) -> HttpResponse:
    """A page reloads by itself, unless that would drop what was posted. The database is not asked anything."""
    seconds, comes_back = str(random.randint(*RETRY_SECONDS)), request.method == "GET"
    if is_expected:
        request.was_asked_to_retry = True  # type: ignore[attr-defined]
    headers = {"Retry-After": seconds} | ({"Refresh": seconds} if comes_back else {})
    page = fragment("busy.html", comes_back=comes_back, is_expected=is_expected)
    return HttpResponse(page, status=503, headers=headers)


def release_pooled_connection() -> None:
    """Before a long wait. The next query takes another from the pool."""
    if "pool" in connection.settings_dict["OPTIONS"]:
        connection.close()


def one_password_at_a_time(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """A class signs in at once. Fifty Argon2 hashes side by side would leave no CPU for anyone's answers."""

    @wraps(view)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        # Reading POST here means that a slow client never holds the lock.
        if "password" not in request.POST:
            return view(request, *args, **kwargs)
        if not _waiting_passwords.acquire(blocking=False):
            return busy(request, is_expected=True)
        try:
            release_pooled_connection()
            if not _password_check.acquire(timeout=LONGEST_WAIT_SECONDS):
                return busy(request, is_expected=True)
            try:
                return view(request, *args, **kwargs)
            finally:
                _password_check.release()
        finally:
            _waiting_passwords.release()

    return limited
