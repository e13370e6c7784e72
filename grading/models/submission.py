from functools import cached_property
from typing import TYPE_CHECKING

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.append_only import AppendOnly
from accounts.language_choices import language_choices
from accounts.models import Classroom, User
from curriculum.translations import shown_question
from grading.models.exercise import Exercise, markable_by, readable_by
from questions.answers import Answer
from questions.content import Part
from questions.models import Revision, Skill

if TYPE_CHECKING:
    from grading.models.grade import Grade
    from grading.models.photo import PhotoAnswer


def _is_replaced() -> models.Exists:
    """The student changed the answer before it ever had a mark, as they may while marks are withheld.

    It goes by time too: a draft that is collected beside an earlier photo takes the first try, and both stand.
    """
    outer = models.OuterRef
    later = Submission.objects.filter(exercise=outer("exercise"), part=outer("part"), attempt__gt=outer("attempt"))
    later = later.filter(submitted_at__gt=outer("submitted_at"))
    once_marked = Submission.objects.filter(pk=outer(outer("pk")), grades__review_reason="")
    return models.Exists(later.filter(~models.Exists(once_marked)))


def _was_set_in(classrooms: models.QuerySet[Classroom]) -> models.Q:
    """Not a join, so that a present student's answers are counted from an index alone."""
    return models.Q(Exercise.objects.filter(classroom__in=classrooms).includes("exercise"))


class SubmissionQuerySet(models.QuerySet["Submission"]):
    def visible_to(self, user: User) -> "SubmissionQuerySet":
        if user.is_student:
            # A teacher may have typed a mark for a question that the student has yet to see.
            return self.filter(student=user, exercise__is_sealed=False)
        return self.filter(readable_by(user, _was_set_in))

    def markable_by(self, teacher: User) -> "SubmissionQuerySet":
        return self.filter(markable_by(teacher, "exercise__classroom"))

    def released(self) -> "SubmissionQuerySet":
        """Those whose marks their student may see."""
        return self.filter(exercise__withholds_marks=False)

    def counting(self) -> "SubmissionQuerySet":
        return self.filter(exercise__withdrawn_at=None)

    def on_skill(self, skill: Skill) -> "SubmissionQuerySet":
        return self.filter(models.Q(evidence__skill=skill) | models.Q(evidence=None, revision__item__skill=skill))

    def awaiting_review(self) -> "SubmissionQuerySet":
        return self.counting().filter(needs_review=True).exclude(_is_replaced())

    def replaced(self) -> "SubmissionQuerySet":
        return self.filter(_is_replaced())

    def with_details(self) -> "SubmissionQuerySet":
        return self.select_related("student", "exercise", "grade", "revision__item__skill")


class UnclearedManager(models.Manager["Submission"]):
    def get_queryset(self) -> models.QuerySet["Submission"]:
        return super().get_queryset().filter(is_cleared=False)


SubmissionManager = UnclearedManager.from_queryset(SubmissionQuerySet)


class Submission(AppendOnly):
    """One try at one part. It is committed before any marking starts."""

    class Medium(models.TextChoices):
        TYPED = "typed", _("Typed")
        PHOTO = "photo", _("Photographed")
        PAPER = "paper", _("On paper")

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="submissions", verbose_name=_("exercise"))
    student = models.ForeignKey(User, models.CASCADE, related_name="submissions", verbose_name=_("student"))
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="submissions", verbose_name=_("revision"))
    part = models.PositiveSmallIntegerField(_("part"), default=0)
    attempt = models.PositiveSmallIntegerField(_("try"), default=1)
    content = models.JSONField(_("answer"))
    medium = models.CharField(_("medium"), max_length=10, choices=Medium, default=Medium.TYPED)
    language = models.CharField(_("language"), max_length=10, choices=language_choices, default="en")
    hints_used = models.PositiveSmallIntegerField(_("hints used"), default=0)
    seconds_taken = models.PositiveIntegerField(_("seconds taken"), null=True, blank=True)
    submitted_at = models.DateTimeField(_("submitted"), default=timezone.now)

    grade = models.ForeignKey(
        "grading.Grade", models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("current grade")
    )
    needs_review = models.BooleanField(_("needs a teacher"), default=False)
    # It held only a teacher's mark, which was taken away. `objects` leaves it out, and a join must do so itself.
    is_cleared = models.BooleanField(_("cleared"), default=False)

    objects = SubmissionManager()
    bookkeeping_fields = frozenset({"grade", "needs_review"})

    class Meta:
        verbose_name = _("submission")
        verbose_name_plural = _("submissions")
        constraints = [
            models.UniqueConstraint(
                fields=["exercise", "part", "attempt"], condition=models.Q(is_cleared=False), name="a_try_counts_once"
            )
        ]
        indexes = [
            models.Index(fields=["student", "-id"], condition=models.Q(is_cleared=False), name="a_students_answers"),
            models.Index(fields=["student", "submitted_at"]),
            models.Index(fields=["student"], condition=models.Q(needs_review=True), name="awaiting_review"),
        ]

    def __str__(self) -> str:
        return f"{self.exercise_id}.{self.part}.{self.attempt}"

    @cached_property
    def answer(self) -> Answer:
        return Answer.model_validate(self.content)

    @property
    def source_photo(self) -> "PhotoAnswer | None":
        """The photo or scan that the answer was read from. A typed answer has none, and costs no query."""
        return None if self.medium == self.Medium.TYPED else getattr(self, "photo", None)

    @property
    def is_only_a_mark(self) -> bool:
        """A teacher marked the paper, and the answer itself was never stored."""
        return self.medium == self.Medium.PAPER and not self.content and not hasattr(self, "photo")

    @property
    def question_part(self) -> Part:
        return self.revision.question.parts[self.part]

    @property
    def shown_part(self) -> Part:
        return shown_question(self.revision).parts[self.part]

    @property
    def standing_grade(self) -> "Grade | None":
        """`grade`, able to reach this submission without a query."""
        if self.grade:
            self.grade.submission = self
        return self.grade

    @property
    def is_to_an_unseen_question(self) -> bool:
        """Written in answer to a question on paper, whose text is not here."""
        return self.question_part.may_be_unseen and self.revision.item.has_only_a_title

    @property
    def skill_id(self) -> str | None:
        return self.revision.skill_of(self.part)
