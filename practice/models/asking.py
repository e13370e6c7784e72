from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.language_choices import language_choices
from accounts.models import Classroom, User
from grading.models import Exercise


class AskingClass(models.Model):
    """A class whose teacher lets its students put questions to a model."""

    classroom = models.OneToOneField(
        Classroom, models.CASCADE, primary_key=True, related_name="asking", verbose_name=_("class")
    )
    allowed_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("class that may ask questions")
        verbose_name_plural = _("classes that may ask questions")

    def __str__(self) -> str:
        return str(self.pk)


class Withheld(models.TextChoices):
    UNPROVED = "unproved", _("It has mathematics that is false, or could not be checked.")
    GIVES_KEY = "gives_key", _("It may give the answer away.")
    CLOSED = "closed", _("Asking had closed by the time it came.")


class AskedQuestionQuerySet(models.QuerySet["AskedQuestion"]):
    def visible_to(self, user: User) -> "AskedQuestionQuerySet":
        return self.filter(Exercise.objects.visible_to(user).includes("exercise"))


class AskedQuestion(models.Model):
    """What a student asked about a practice question, and what came back."""

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="asked_questions", verbose_name=_("exercise"))
    part = models.PositiveSmallIntegerField(_("part"))
    text = models.TextField(_("what was asked"))
    language = models.CharField(_("language"), max_length=10, choices=language_choices)
    # Empty where there was none that could be shown.
    reply = models.TextField(_("reply shown"), blank=True)
    # Each has its `text`, and a `reason` from Withheld. Only teachers see them.
    withheld = models.JSONField(_("replies withheld"), default=list, blank=True)
    is_waiting = models.BooleanField(_("waiting for a reply"), default=True)
    asked_at = models.DateTimeField(_("created"), default=timezone.now)

    objects = AskedQuestionQuerySet.as_manager()

    class Meta:
        verbose_name = _("question asked by a student")
        verbose_name_plural = _("questions asked by students")
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.pk)

    @property
    def withheld_replies(self) -> list[tuple[str, str]]:
        return [(each["text"], str(Withheld(each["reason"]).label)) for each in self.withheld]
