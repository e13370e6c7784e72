from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Classroom, User
from questions.models import Revision


class ReferralQuerySet(models.QuerySet["Referral"]):
    def visible_to(self, user: User) -> "ReferralQuerySet":
        return self.filter(classroom__in=Classroom.objects.visible_to(user)) if user.is_teacher else self.none()

    def open(self) -> "ReferralQuerySet":
        return self.filter(closed_at=None, classroom__archived_at=None)


class Referral(models.Model):
    """A question that a class's answers have sent back to the pedagogy reviewer and the teacher."""

    class Finding(models.TextChoices):
        BROKEN = "broken", pgettext_lazy("drafting", "The question looks broken")
        MISCONCEPTION = "misconception", pgettext_lazy("drafting", "A shared misconception")
        HARD = "hard", pgettext_lazy("drafting", "Sound, but hard")

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="+", verbose_name=_("class"))
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="referrals", verbose_name=_("revision"))
    part = models.PositiveSmallIntegerField(_("part"), default=0)
    answered = models.PositiveIntegerField(_("students who answered"))
    right = models.PositiveIntegerField(_("students who were right"))
    # Empty where the question is just far harder than planned.
    wrong_answer = models.TextField(_("the shared wrong answer"), blank=True)
    students = models.ManyToManyField(User, related_name="+", verbose_name=_("students"))
    finding = models.CharField(_("finding"), max_length=15, choices=Finding, blank=True)
    advice = models.TextField(_("advice"), blank=True)
    model = models.CharField(_("language model"), max_length=200, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    closed_at = models.DateTimeField(_("closed"), null=True, blank=True)

    objects = ReferralQuerySet.as_manager()

    class Meta:
        verbose_name = _("question to look at again")
        verbose_name_plural = _("questions to look at again")
        constraints = [models.UniqueConstraint(fields=["classroom", "revision", "part"], name="referred_once")]

    def __str__(self) -> str:
        return f"{self.revision_id}.{self.part}"
