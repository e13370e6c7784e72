"""Who may open a page. Which records they then reach is decided by each model's `visible_to`."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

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
admin_required = _only(lambda user: user.is_admin)


def find_classroom(request: SignedInRequest, classroom_id: int) -> Classroom:
    return get_object_or_404(Classroom.objects.visible_to(request.user), pk=classroom_id)


def find_student(request: SignedInRequest, student_id: int) -> User:
    return get_object_or_404(User.objects.visible_to(request.user), pk=student_id)
