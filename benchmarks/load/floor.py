"""The least that a request which stores something can cost: stock Django reads a session and writes one row."""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django_q.models import OrmQ

Respond = Callable[[HttpRequest], HttpResponse]


def floor(request: HttpRequest) -> HttpResponse:
    session = SessionStore(request.COOKIES[settings.SESSION_COOKIE_NAME])
    # The plainest table that there is. No worker listens to this key.
    OrmQ.objects.create(key="floor", payload=session[SESSION_KEY], lock=timezone.now())
    return HttpResponse("stored")


def ahead_of_all_middleware(respond: Respond) -> Respond:
    return lambda request: floor(request) if request.path == "/floor/" else respond(request)
