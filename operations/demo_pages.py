"""The pages that take in real children say why the demo does not, before anything is typed or chosen."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.demo_limits import NO_REAL_STUDENTS

CLOSED = {
    "accounts:roster",
    "accounts:school_roster",
    "accounts:year_end",
    "accounts:join",
    "accounts:joining",
    "accounts:school_account",
    "accounts:second_factor",
    "grading:piles",
}
# A simulated student could be given a real child's name and number.
READ_ONLY = {"accounts:student"}


class ClosedPagesMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        page = request.resolver_match.view_name if request.resolver_match else ""
        is_closed = page in CLOSED or (page in READ_ONLY and request.method == "POST")
        if is_closed and getattr(request.user, "is_demo", False):
            return render(request, "operations/not_in_demo.html", {"problem": NO_REAL_STUDENTS}, status=403)
        return None
