from collections.abc import Iterable
from typing import Any

import pydantic_core
from django.db import models
from django.db.models.functions import Cast
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from profiles.knowledge.learner import Learner


class ProfileQuerySet(models.QuerySet["Profile"]):
    def visible_to(self, user: User) -> "ProfileQuerySet":
        return self.filter(student__in=User.objects.visible_to(user))

    def states_of(self, student_ids: Iterable[int]) -> dict[int, dict[str, Any]]:
        """For many students, whose states pydantic reads faster than the field does."""
        rows = self.filter(pk__in=list(student_ids)).values_list("pk", Cast("state", models.TextField()))
        return {pk: pydantic_core.from_json(state) for pk, state in rows}


class Profile(models.Model):
    """One row a student. `state` follows from their evidence alone; the rest is theirs to choose."""

    student = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+", verbose_name=_("student"))
    state = models.JSONField(_("state"), default=dict, blank=True)
    interests = models.JSONField(_("interests"), default=list, blank=True)
    daily_goal = models.PositiveSmallIntegerField(_("daily goal"), default=10)
    likes_brisk_pace = models.BooleanField(_("likes a brisk pace"), default=False)

    objects = ProfileQuerySet.as_manager()

    class Meta:
        verbose_name = _("profile")
        verbose_name_plural = _("profiles")

    def __str__(self) -> str:
        return str(self.student)

    def learner(self) -> Learner:
        return Learner.from_json(self.state)
