"""Telling a browser what became of work that it keeps until the server has it. static/js/kept-work.js reads these."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any, Literal

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.access import SignedInRequest

# "unstored" is a refusal after which the browser still has the only copy.
State = Literal["taken", "refused", "unstored"]


def with_receipt(response: HttpResponse, state: State, **details: str) -> HttpResponse:
    response["X-Receipt"] = json.dumps({"state": state, **details})
    return response


def receipt(state: State, **details: str) -> HttpResponse:
    return with_receipt(HttpResponse(status=204), state, **details)


def was_kept(request: HttpRequest) -> bool:
    return "X-Kept-For" in request.headers


def takes_kept_work(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Work that was kept for somebody else gets no receipt, and so stays on the device for them."""

    @wraps(view)
    def guarded(request: SignedInRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not was_kept(request):
            return view(request, *args, **kwargs)
        # As in base.html. An id alone may be given out again after a restore.
        if request.headers["X-Kept-For"] != f"{request.user.pk}-{int(request.user.joined_at.timestamp())}":
            return HttpResponse(status=409)
        try:
            return view(request, *args, **kwargs)
        except Http404:
            gone = _("An answer that was kept on this device could not be handed in: its question is no longer set.")
            return receipt("refused", message="" if "draft" in request.POST else gone)

    return guarded
