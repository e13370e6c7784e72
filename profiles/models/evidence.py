from dataclasses import fields

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from grading.models import Exercise, Submission
from profiles.knowledge.answer import Answer
from profiles.knowledge.ratings import Calibration
from questions.models import Skill


class EvidenceQuerySet(models.QuerySet["Evidence"]):
    def visible_to(self, user: User) -> "EvidenceQuerySet":
        return self.filter(student__in=User.objects.visible_to(user))

    def first_tries(self) -> "EvidenceQuerySet":
        return self.filter(attempt=1)


class Evidence(models.Model):
    """A submission as the model reads it, following the current grade. Replayed in order of id.

    It keeps the three numbers that it took from its snapshot, so a rebuild needs nothing else.
    """

    submission = models.OneToOneField(Submission, models.CASCADE, related_name="evidence", verbose_name=_("submission"))
    student = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False, verbose_name=_("student"))
    skill = models.ForeignKey(Skill, models.PROTECT, related_name="+", db_index=False, verbose_name=_("skill"))
    answered_at = models.DateTimeField(_("submitted"))

    item = models.CharField(_("question"), max_length=100)
    credit = models.FloatField(_("credit"))
    difficulty = models.PositiveSmallIntegerField(_("difficulty"))
    attempt = models.PositiveSmallIntegerField(_("try"))
    hints_used = models.PositiveSmallIntegerField(_("hints used"))
    guess_chance = models.FloatField(_("chance of a lucky guess"))
    seconds_taken = models.PositiveIntegerField(_("seconds taken"), null=True, blank=True)
    has_figure = models.BooleanField(_("has a figure"))
    misconception = models.CharField(_("misconception"), max_length=80, blank=True)
    prerequisites = models.JSONField(_("prerequisites"), default=list, blank=True)

    snapshot_version = models.PositiveIntegerField(_("calibration version"), default=0)
    calibration = models.JSONField(_("calibration"))
    percent_before = models.PositiveSmallIntegerField(_("level shown before"), null=True, blank=True)
    retry = models.ForeignKey(
        Exercise, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("latest retry")
    )

    objects = EvidenceQuerySet.as_manager()

    class Meta:
        verbose_name = verbose_name_plural = _("evidence")
        indexes = [
            models.Index(fields=["student", "answered_at"]),
            models.Index(fields=["student", "skill"]),
            # The mistake book and the medals read a whole history from this, and not from the table.
            models.Index(
                fields=["student", "skill", "answered_at", "credit", "difficulty", "attempt", "submission", "retry"],
                condition=models.Q(attempt=1),
                name="first_tries",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.item}: {self.credit:g}"

    @property
    def answer(self) -> Answer:
        copied = {name: getattr(self, name) for name in _COPIED_TO_ANSWER}
        return Answer(self.skill_id, at=self.answered_at.timestamp(), prerequisites=tuple(self.prerequisites), **copied)

    @property
    def calibration_used(self) -> Calibration:
        return Calibration(*self.calibration)


_COPIED_TO_ANSWER = [field.name for field in fields(Answer) if field.name not in ("skill", "at", "prerequisites")]
