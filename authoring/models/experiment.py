import hashlib
import secrets

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Classroom, User
from grading.models import Exercise

ARMS = ("A", "B")


def new_salt() -> str:
    return secrets.token_hex(8)


class ExperimentQuerySet(models.QuerySet["Experiment"]):
    def visible_to(self, user: User) -> "ExperimentQuerySet":
        return self.filter(classroom__in=Classroom.objects.visible_to(user)) if user.is_teacher else self.none()

    def running(self) -> "ExperimentQuerySet":
        return self.filter(ended_at=None)


class Experiment(models.Model):
    """Two versions of one role's prompt. With no role, the generators (A) against the team of models (B)."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="experiments", verbose_name=_("class"))
    role = models.CharField(_("role"), max_length=20, blank=True)
    version_a = models.PositiveIntegerField(_("prompt version A"), null=True, blank=True)
    version_b = models.PositiveIntegerField(_("prompt version B"), null=True, blank=True)
    salt = models.CharField(max_length=16, default=new_salt, editable=False)
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    ended_at = models.DateTimeField(_("ended"), null=True, blank=True)

    objects = ExperimentQuerySet.as_manager()

    class Meta:
        verbose_name = _("experiment")
        verbose_name_plural = _("experiments")
        constraints = [
            models.UniqueConstraint(fields=["classroom"], condition=Q(ended_at=None), name="one_experiment_at_a_time")
        ]

    def __str__(self) -> str:
        return f"{self.role or 'sources'} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("authoring:experiment", args=[self.pk])

    def arm_of(self, kind: str, number: int) -> str:
        """The side that this student or draft is on: random, and the same every time."""
        return ARMS[hashlib.sha256(f"{self.salt}/{kind}/{number}".encode()).digest()[0] % 2]


class Rating(models.Model):
    """A student's taps on a drafted question."""

    exercise = models.OneToOneField(
        Exercise, models.CASCADE, primary_key=True, related_name="rating", verbose_name=_("exercise")
    )
    is_clear = models.BooleanField(_("Clear?"), null=True, blank=True)
    is_interesting = models.BooleanField(_("Interesting?"), null=True, blank=True)

    class Meta:
        verbose_name = _("rating of a question")
        verbose_name_plural = _("ratings of questions")

    def __str__(self) -> str:
        return str(self.pk)
