"""Who may open a page. Which records they then reach is decided by each model's `visible_to`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from accounts.models import Classroom, User

View = TypeVar("View", bound=Callable[..., Any])


class SignedInRequest(HttpRequest):
    user: User


def _only(is_allowed: Callable[[User], bool]) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: SignedInRequest, *args: Any, **kwargs: Any) -> Any:
            if not is_allowed(request.user):
                raise PermissionDenied
            return view(request, *args, **kwargs)

        return cast("View", guarded)

    return decorate


student_required = _only(lambda user: user.is_student)
teacher_required = _only(lambda user: user.is_teacher)
head_required = _only(lambda user: user.sees_department)
admin_required = _only(lambda user: user.is_admin)


def find_classroom(request: SignedInRequest, classroom_id: int) -> Classroom:
    return get_object_or_404(Classroom.objects.visible_to(request.user), pk=classroom_id)


def running_class_required(view: View) -> View:
    """For a class's page that changes it. A page left open, or a bookmark, may outlast the class."""

    @wraps(view)
    def guarded(request: SignedInRequest, **kwargs: Any) -> HttpResponse:
        if "classroom_id" in kwargs:
            try:
                find_classroom(request, kwargs["classroom_id"]).check_is_running()
            except ValidationError as error:
                messages.error(request, error.messages[0])
                return redirect("accounts:students", kwargs["classroom_id"])
        return cast("HttpResponse", view(request, **kwargs))

    return cast("View", guarded)


@contextmanager
def showing_refusal(request: HttpRequest) -> Iterator[None]:
    """A ValidationError becomes a message on the next page."""
    try:
        yield
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))


def next_page(request: HttpRequest) -> str:
    """Where the person was going when they were asked to sign in."""
    asked = request.POST.get("next") or request.GET.get("next", "")
    is_ours = asked.startswith("/") and url_has_allowed_host_and_scheme(asked, allowed_hosts=None)
    return asked if is_ours else reverse("home")


def ids_in(texts: Iterable[str]) -> list[int]:
    return [int(text) for text in texts if text.isdecimal() and len(text) < 19]


def find_student(request: SignedInRequest, student_id: int) -> User:
    return get_object_or_404(User.objects.visible_to(request.user), pk=student_id)
