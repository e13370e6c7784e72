"""What a session remembers of how it began."""

import time
from collections.abc import Callable
from typing import Any

from django.contrib.auth import logout
from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from accounts.models import SecondFactor
from accounts.second_factor import factor_of

SIGNED_IN_AT, FACTOR_GIVEN = "signed_in_at", "second_factor_given"
AFTER_CARD = "after_card"
FRESH_SECONDS = 10 * 60


@receiver(user_logged_in)
def note_sign_in(request: HttpRequest, **signal: Any) -> None:
    request.session[SIGNED_IN_AT] = time.time()
    request.session.pop(FACTOR_GIVEN, None)


def is_fresh(request: HttpRequest) -> bool:
    """Whoever finds a device left signed in must not be able to give themselves a lasting way in."""
    return time.time() - request.session.get(SIGNED_IN_AT, 0) < FRESH_SECONDS


def note_page_after_card(request: HttpRequest, path: str) -> None:
    """A card's address is printed, so it cannot carry `next`."""
    request.session[AFTER_CARD] = [path, time.time()]


def take_page_after_card(request: HttpRequest) -> str | None:
    """Once, and not for long, since devices are shared."""
    path, noted_at = request.session.pop(AFTER_CARD, (None, 0))
    return path if time.time() - noted_at < FRESH_SECONDS else None


def note_factor_given(request: HttpRequest, factor: SecondFactor) -> None:
    request.session.cycle_key()
    request.session[FACTOR_GIVEN] = factor.pk


def awaited_factor(request: HttpRequest) -> SecondFactor | None:
    return getattr(request, "awaited_factor", None)


def wait_for_second_factor(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Until the code is given, the person is a visitor to every page, however they signed in."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # The backend has said which it is, so that most requests need not look for one.
        factor = factor_of(request.user) if getattr(request.user, "has_second_factor", True) else None
        if factor and request.session.get(FACTOR_GIVEN) != factor.pk:
            if is_fresh(request):
                request.user = AnonymousUser()
                request.awaited_factor = factor  # type: ignore[attr-defined]
            else:
                logout(request)
        return respond(request)

    return middleware
