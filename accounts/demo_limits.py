"""Anybody may open the demo, and it is deleted without asking, so no real child is let into it."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts.models import Classroom, User

NO_REAL_STUDENTS = _(
    "The demo takes no real students or scans, because anybody can open it and it will be deleted. "
    "Set up your school, or sign in to it, and use a class there."
)


def refuse_if_demo(*concerned: User | Classroom | None) -> None:
    if any(each and each.is_demo for each in concerned):
        raise ValidationError(NO_REAL_STUDENTS, code="demo")
