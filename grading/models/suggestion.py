from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from grading.models.grade import Grade
from grading.models.submission import Submission
from questions.models import Revision


class Suggestion(models.Model):
    """How a written answer is to be offered to its teacher. The suggested marks themselves are grades."""

    submission = models.OneToOneField(Submission, models.CASCADE, primary_key=True, verbose_name=_("submission"))
    is_blind = models.BooleanField(_("blind check"), default=False)
    priority = models.FloatField(_("priority"), default=0)
    group = models.PositiveBigIntegerField(_("group of similar answers"), null=True, blank=True)
    # None until a model has been asked.
    examples_shown = models.PositiveSmallIntegerField(_("examples shown to the model"), null=True, blank=True)

    class Meta:
        verbose_name = _("suggestion")
        verbose_name_plural = _("suggestions")

    def __str__(self) -> str:
        return str(self.submission_id)


class OwnQuerySet(models.QuerySet):
    def visible_to(self, user: User) -> "OwnQuerySet":
        return self.filter(teacher=user)


class Learning(models.Model):
    """What was last learned from one teacher's marks for one part."""

    teacher = models.ForeignKey(User, models.CASCADE, related_name="+", verbose_name=_("teacher"))
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+", verbose_name=_("revision"))
    part = models.PositiveSmallIntegerField(_("part"))
    marks_used = models.PositiveIntegerField(_("marks learned from"), default=0)
    # For each marked answer, what the other marks would have suggested, and then the teacher's marks.
    held_out = models.JSONField(_("held-out suggestions"), default=list)
    learned_at = models.DateTimeField(_("last learned"), auto_now=True)

    objects = OwnQuerySet.as_manager()

    class Meta:
        verbose_name = _("question learned")
        verbose_name_plural = _("questions learned")
        constraints = [models.UniqueConstraint(fields=["teacher", "revision", "part"], name="one_learning_a_part")]

    def __str__(self) -> str:
        return f"{self.revision_id}.{self.part}"


class MarkingChoice(models.Model):
    """How far one teacher lets the machine go with one type of question."""

    teacher = models.ForeignKey(User, models.CASCADE, related_name="marking_choices", verbose_name=_("teacher"))
    question_type = models.CharField(_("type"), max_length=20)
    allows_automatic = models.BooleanField(_("automatic marking allowed"), default=False)
    blind_percent = models.PositiveSmallIntegerField(_("percentage checked blind"), default=0)
    switched_off_at = models.DateTimeField(_("switched itself off"), null=True, blank=True)

    objects = OwnQuerySet.as_manager()

    class Meta:
        verbose_name = _("choice of marking")
        verbose_name_plural = _("choices of marking")
        constraints = [
            models.UniqueConstraint(fields=["teacher", "question_type"], name="one_choice_a_type"),
            models.CheckConstraint(
                condition=models.Q(allows_automatic=False) | models.Q(blind_percent__gt=0),
                name="automatic_marking_is_checked",
            ),
        ]

    def __str__(self) -> str:
        return self.question_type


class Explanation(models.Model):
    """A model's wording of a grade's feedback, or of why one line was so marked, as the student saw it."""

    grade = models.ForeignKey(Grade, models.CASCADE, related_name="explanations", verbose_name=_("mark given"))
    # Counts the grade's findings from 1. 0 is the feedback as a whole.
    finding = models.PositiveSmallIntegerField(_("finding"))
    knew_solution = models.BooleanField(_("written with the solution"))
    text = models.TextField(_("text"))
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("explanation")
        verbose_name_plural = _("explanations")
        constraints = [models.UniqueConstraint(fields=["grade", "finding", "knew_solution"], name="explained_once")]

    def __str__(self) -> str:
        return self.text[:80]
