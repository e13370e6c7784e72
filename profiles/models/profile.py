from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from profiles.knowledge.learner import Learner


class ProfileQuerySet(models.QuerySet["Profile"]):
    def visible_to(self, user: User) -> "ProfileQuerySet":
        return self.filter(student__in=User.objects.visible_to(user))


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
