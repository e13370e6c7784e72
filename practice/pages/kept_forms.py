"""Replies to a form that static/js/kept-forms.js sends in the background, or that a browser sends by itself."""

import re

from django.http import HttpResponse
from django.shortcuts import redirect

from accounts.access import SignedInRequest
from grading.pages.receipts import receipt, was_kept


def typed(request: SignedInRequest, name: str) -> str:
    """PostgreSQL cannot store a NUL or half a surrogate pair."""
    return re.sub("[\x00\ud800-\udfff]", "", request.POST.get(name, "")).replace("\r\n", "\n")


def taken(request: SignedInRequest, page: str) -> HttpResponse:
    return receipt("taken", page=page) if was_kept(request) else redirect(page)
