from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from grading.models import Exercise

MAX_COMMENT_CHARACTERS = 1_000


class QuestionReportQuerySet(models.QuerySet["QuestionReport"]):
    def visible_to(self, user: User) -> "QuestionReportQuerySet":
        exercises = Exercise.objects.visible_to(user) if user.is_student else Exercise.objects.markable_by(user)
        return self.filter(models.Exists(exercises.filter(pk=models.OuterRef("exercise"))))

    def open(self) -> "QuestionReportQuerySet":
        return self.filter(closed_at=None, exercise__withdrawn_at=None)


class QuestionReport(models.Model):
    """A student's word that something is wrong with a question."""

    class Reason(models.TextChoices):
        WRONG_KEY = "wrong_key", _("The answer given is wrong")
        UNCLEAR = "unclear", _("It is unclear, or something is missing")
        DISPLAY = "display", _("It does not show properly")
        OTHER = "other", _("Something else")

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="reports", verbose_name=_("exercise"))
    reason = models.CharField(_("What is wrong?"), max_length=10, choices=Reason)
    comment = models.TextField(_("Anything to add"), max_length=MAX_COMMENT_CHARACTERS, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    closed_at = models.DateTimeField(_("closed"), null=True, blank=True)
    closed_by = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("closed by")
    )

    objects = QuestionReportQuerySet.as_manager()

    class Meta:
        verbose_name = _("report of a question")
        verbose_name_plural = _("reports of questions")
        constraints = [
            models.UniqueConstraint(fields=["exercise"], condition=Q(closed_at=None), name="one_open_report")
        ]

    def __str__(self) -> str:
        return self.get_reason_display()
