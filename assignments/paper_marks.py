"""Marks that a teacher gave on paper. They become ordinary grades, so they feed mastery too."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.classrooms import check_teaches
from accounts.models import User
from assignments.deadlines import settle
from assignments.dealing import deal
from assignments.models import AssignedQuestion, Sitting
from grading.answers import Answer
from grading.marking import override_grade
from grading.models import Exercise, Submission
from grading.progress import progress_of
from grading.submit import store_submission


def enter_marks(sitting: Sitting, marks: dict[tuple[AssignedQuestion, int], float], *, teacher: User) -> None:
    """`marks` is keyed by question and the number of the part, from 0. Either all are saved, or none."""
    check_teaches(teacher, sitting.assignment.classroom_id)
    deal(sitting, language=sitting.student.language or get_language() or "en")
    with transaction.atomic():
        for (question, part), given in marks.items():
            _enter_mark(sitting, question, part, given, teacher)
    sitting.refresh_from_db()
    settle(sitting)


def _enter_mark(sitting: Sitting, question: AssignedQuestion, part: int, marks: float, teacher: User) -> None:
    standing = Exercise.objects.filter(withdrawn_at=None).select_related("revision__item", "student")
    exercise = standing.filter(dealtquestion__sitting=sitting, dealtquestion__question=question).first()
    if exercise is None or question.item_id is None or not 0 <= part < len(exercise.revision.question.parts):
        raise ValidationError(_("This student does not have that question."))
    exercise.lock()
    progress = progress_of(exercise).parts[part]
    latest = progress.latest or store_submission(progress, Answer(), medium=Submission.Medium.PAPER)
    override_grade(latest, teacher=teacher, marks=marks)
    if sitting.assignment.best_try_counts:
        # Otherwise an earlier, better try would hide the teacher's mark.
        for earlier in progress.submissions[:-1]:
            if earlier.needs_review or (earlier.grade and (earlier.grade.marks or 0) > marks):
                override_grade(earlier, teacher=teacher, marks=marks)
