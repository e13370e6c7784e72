"""The only pages that may be framed, and only by a registered platform. None of them reads the session."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from lms.models import Platform

View = Callable[..., HttpResponse]


def absolute(request: HttpRequest, path: str) -> str:
    return f"{settings.PUBLIC_URL}{path}" if settings.PUBLIC_URL else request.build_absolute_uri(path)


def framed(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    *,
    by: Iterable[str],
    posts_to: Iterable[str] = (),
    status: int = 200,
) -> HttpResponse:
    response = render(request, f"lms/{template}.html", context, status=status)
    targets, ancestors = " ".join(["'self'", *posts_to]), " ".join(by) or "'none'"
    response["Content-Security-Policy"] = (
        f"default-src 'self'; object-src 'none'; base-uri 'none'; form-action {targets}; frame-ancestors {ancestors}"
    )
    response.xframe_options_exempt = True
    return response


def from_a_platform(view: View) -> View:
    """No cookie comes with these requests, so each view proves for itself who asks. A refusal is shown in the frame."""

    @wraps(view)
    def explained(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            response = view(request, **arguments)
        except ValidationError as error:
            origins = {origin for platform in Platform.objects.only("addresses") for origin in platform.origins}
            response = framed(request, "refused", {"problem": error.messages[0]}, by=sorted(origins), status=400)
        if request.resolver_match and request.resolver_match.url_name != "enter":
            # A platform that opens a window waits to hear from it.
            response["Cross-Origin-Opener-Policy"] = "unsafe-none"
        return response

    return login_not_required(csrf_exempt(explained))
