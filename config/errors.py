import errno
import sys

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views import defaults

from accounts.concurrency import busy


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "stale_form.html", status=403)


def server_error(request: HttpRequest) -> HttpResponse:
    """After a 500 a page hands work in without the answer that failed. When the fault will pass, it must wait."""
    error = sys.exception()
    is_disk_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
    return busy(request) if is_disk_full or isinstance(error, OperationalError) else defaults.server_error(request)
