import json
from collections.abc import Callable

from django.db import connection, models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Classroom, User
from accounts.sql import change, find_row, for_update, get_row, select
from curriculum.translations import shown_question
from questions.answers import Answer
from questions.content import Question
from questions.heroes import starring
from questions.models import Item, Revision

_SWAP_DRAFTS = """
    UPDATE grading_exercise SET drafts = %s WHERE id = %s AND drafts = %s AND NOT EXISTS (
        SELECT 1 FROM grading_submission WHERE exercise_id = %s AND part = %s AND attempt >= %s AND NOT is_cleared
    )"""


def readable_by(teacher: User, was_set_in: Callable[[models.QuerySet[Classroom]], models.Q]) -> models.Q:
    """All the work of their present students, and whatever was set in their own classes.

    `was_set_in` gives the condition, for a model with a `student`, that its work was set in one of some classes.
    """
    if teacher.is_admin:
        return models.Q()
    is_present = models.Q(student__in=User.objects.students_of(teacher))
    return _once_taught(teacher) & (is_present | was_set_in(teacher.taught_classrooms.all()))


def markable_by(teacher: User, classroom: str) -> models.Q:
    """What was set in their own classes, and their present students' practice, which belongs to no class.

    `classroom` is the lookup from a model with a `student` to the class that the work was set in.
    """
    if teacher.is_admin:
        return models.Q()
    is_practice = models.Q(student__in=User.objects.students_of(teacher), **{classroom: None})
    return _once_taught(teacher) & (is_practice | models.Q(**{f"{classroom}__in": teacher.taught_classrooms.all()}))


def _once_taught(teacher: User) -> models.Q:
    """It rules nothing more out, but lets the database start from the index on students."""
    return models.Q(student__in=User.objects.ever_taught_by(teacher))


class ExerciseQuerySet(models.QuerySet["Exercise"]):
    def includes(self, exercise: str) -> models.Exists:
        """A condition on another model's field. Given `__in`, SQLite first lists every one of these exercises."""
        return models.Exists(self.filter(pk=models.OuterRef(exercise)))

    def visible_to(self, user: User) -> "ExerciseQuerySet":
        if user.is_student:
            return self.filter(student=user, is_sealed=False)
        return self.filter(readable_by(user, lambda classes: models.Q(classroom__in=classes)))

    def markable_by(self, teacher: User) -> "ExerciseQuerySet":
        return self.filter(markable_by(teacher, "classroom"))

    def of(self, item: Item) -> "ExerciseQuerySet":
        return self.filter(revision__in=item.revisions.all())

    def done_in(self, classrooms: models.QuerySet[Classroom]) -> "ExerciseQuerySet":
        """What was set in these classes, and their present students' practice."""
        is_practice = models.Q(classroom=None, student__in=User.objects.enrolled_in(classrooms))
        return self.filter(is_practice | models.Q(classroom__in=classrooms))


class Exercise(models.Model):
    """One question, set to one student. The JSON fields are keyed by the number of the part, from 0."""

    student = models.ForeignKey(User, models.CASCADE, related_name="exercises", verbose_name=_("student"))
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="exercises", verbose_name=_("revision"))
    # Practice has none.
    classroom = models.ForeignKey(
        Classroom, models.SET_NULL, null=True, blank=True, related_name="exercises", verbose_name=_("class")
    )
    # Names the app that set it, and so its release policy.
    origin = models.CharField(_("set by"), max_length=20)
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    hints_taken = models.JSONField(_("hints taken"), default=dict, blank=True)
    hints_on_working = models.JSONField(_("hints on working"), default=dict, blank=True)
    # Checksums of the lines that were crossed while they were typed.
    crossed_lines = models.JSONField(_("lines crossed while typing"), default=dict, blank=True)
    drafts = models.JSONField(_("drafts"), default=dict, blank=True)
    given_up = models.JSONField(_("parts given up"), default=dict, blank=True)
    keys_shown = models.JSONField(_("parts whose key has been shown"), default=dict, blank=True)
    # From then on it takes no answers, and those that it has do not count.
    withdrawn_at = models.DateTimeField(_("withdrawn"), null=True, blank=True)
    # The app that set it keeps these two true to its policy, so that a query can respect it.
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

    @property
    def shown_question(self) -> Question:
        """The same, in the active language. Only a question that is never translated has a hero."""
        return self.question if self.revision.question.hero else shown_question(self.revision)

    def may_be_marked_by(self, teacher: User) -> bool:
        return Exercise.objects.markable_by(teacher).filter(pk=self.pk).exists()

    def hints_taken_on(self, part: int) -> int:
        return int(self.hints_taken.get(str(part), 0))

    def other_help_on(self, part: int) -> int:
        """Help that a higher app gave, which counts as one hint."""
        return int(self.hints_taken.get(f"{part}-other", 0))

    @transaction.atomic
    def note_other_help(self, part: int) -> None:
        self.lock()
        self.hints_taken[f"{part}-other"] = 1
        self.save(update_fields=["hints_taken"])

    def crosses_on(self, part: int) -> int:
        return len(self.crossed_lines.get(str(part), []))

    def draft_of(self, part: int) -> Answer | None:
        return Answer.model_validate(self.drafts[str(part)]) if str(part) in self.drafts else None

    def save_drafts(self) -> None:
        change("UPDATE grading_exercise SET drafts = %s WHERE id = %s", json.dumps(self.drafts), self.pk)

    def swap_draft(self, part: int, attempt: int, answer: Answer) -> bool:
        """In one statement, and only if no draft has changed and no try been sent since this row was read."""
        # PostgreSQL would not see a try that is sent while the statement waits, but does see it take the draft away.
        if connection.vendor == "postgresql" and str(part) not in self.drafts:
            return False
        drafts = self.drafts | {str(part): answer.stored()}
        if not change(_SWAP_DRAFTS, json.dumps(drafts), self.pk, json.dumps(self.drafts), self.pk, part, attempt):
            return False
        self.drafts = drafts
        return True

    def note_key_shown(self, part: int) -> None:
        if str(part) not in self.keys_shown:
            with transaction.atomic():
                self.lock()
                self.keys_shown[str(part)] = True
                self.save(update_fields=["keys_shown"])

    def lock(self) -> None:
        """Hold the row until the transaction ends, and read what may have changed meanwhile."""
        names = ("hints_taken", "hints_on_working", "crossed_lines", "drafts", "given_up", "keys_shown")
        found = select(for_update(f"SELECT {', '.join(names)} FROM grading_exercise WHERE id = %s"), self.pk)
        if not found:
            raise Exercise.DoesNotExist
        for name, value in zip(names, found[0], strict=True):
            setattr(self, name, json.loads(value))


def find_exercise(exercise_id: int, student: User, *, with_item: bool = True) -> Exercise | None:
    """The student's own, with its revision. The item is otherwise read when it is first used."""
    exercise = find_row(Exercise, exercise_id)
    if exercise is None or exercise.student_id != student.pk or exercise.is_sealed:
        return None
    exercise.student, exercise.revision = student, get_row(Revision, exercise.revision_id)
    if with_item:
        exercise.revision.item = get_row(Item, exercise.revision.item_id)
    return exercise
