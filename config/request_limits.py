"""Refusing a request by its headers, before its body is read into memory or onto disk."""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

MEGABYTE = 1_000_000
STUDENT_UPLOAD_BYTES = 250 * MEGABYTE
TEACHER_UPLOAD_BYTES = 1000 * MEGABYTE


def request_limits(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        # PostgreSQL cannot even look a NUL up.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return _refuse(request, _("This address has a character that cannot be used."), 400)
        try:
            size = int(request.META.get("CONTENT_LENGTH") or 0)
        except ValueError:
            size = 0
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if size > most and request.content_type == "multipart/form-data":
            if not request.user.is_authenticated:
                return redirect_to_login(request.get_full_path())
            most = STUDENT_UPLOAD_BYTES if request.user.is_student else TEACHER_UPLOAD_BYTES
        if size > most:
            problem = _("That is too much to send at once. The limit is %(size)d MB.") % {"size": most // MEGABYTE}
            return _refuse(request, problem, 413)
        return respond(request)

    return middleware


def _refuse(request: HttpRequest, problem: str, status: int) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": problem}, status=status)
    if request.headers.get("Accept") == "application/json":
        return JsonResponse({"problem": problem}, status=status)
    return render(request, "config/refused.html", {"problem": problem}, status=status)
