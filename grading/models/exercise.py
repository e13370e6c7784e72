from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.prepared import Prepared
from grading.answers import Answer
from questions.content import Question
from questions.heroes import starring
from questions.models import Revision


class ExerciseQuerySet(models.QuerySet["Exercise"]):
    def visible_to(self, user: User) -> "ExerciseQuerySet":
        if user.is_student:
            return self.filter(student=user, is_sealed=False)
        return self.filter(student__in=User.objects.students_of(user))


class Exercise(models.Model):
    """One question, set to one student. The three JSON fields are keyed by the number of the part, from 0."""

    student = models.ForeignKey(User, models.CASCADE, related_name="exercises", verbose_name=_("student"))
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="exercises", verbose_name=_("revision"))
    # Names the room that set it, and so its release policy.
    origin = models.CharField(_("set by"), max_length=20)
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    hints_taken = models.JSONField(_("hints taken"), default=dict, blank=True)
    drafts = models.JSONField(_("drafts"), default=dict, blank=True)
    given_up = models.JSONField(_("parts given up"), default=dict, blank=True)
    # The room that set it keeps these two true to its policy, so that a query can respect it.
    is_sealed = models.BooleanField(_("not yet open to the student"), default=False)
    withholds_marks = models.BooleanField(_("marks withheld"), default=False)

    objects = ExerciseQuerySet.as_manager()

    class Meta:
        verbose_name = _("exercise")
        verbose_name_plural = _("exercises")
        indexes = [models.Index(fields=["student", "-id"])]

    def __str__(self) -> str:
        return f"{self.origin} {self.pk}"

    @property
    def question(self) -> Question:
        """As its student reads it."""
        question = self.revision.question
        return starring(question, self.student.nickname) if question.hero else question

    def hints_taken_on(self, part: int) -> int:
        return int(self.hints_taken.get(str(part), 0))

    def draft_of(self, part: int) -> Answer | None:
        return Answer.model_validate(self.drafts[str(part)]) if str(part) in self.drafts else None

    def lock(self) -> None:
        """Hold the row until the transaction ends, and read what may have changed meanwhile."""
        self.hints_taken, self.drafts, self.given_up = _locked.get(self.pk)


_locked = Prepared(
    lambda pk: Exercise.objects.select_for_update().filter(pk=pk).values_list("hints_taken", "drafts", "given_up")
)
