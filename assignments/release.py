"""What a student may see of their marks and solutions, and when."""

from datetime import datetime
from functools import partial

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.routes import path_to
from accounts.sql import find_row, get_row, select
from assignments.in_play import is_in_play, may_be_issued_again
from assignments.models import Assignment, IssuedQuestion, Kind, Release, Sitting
from assignments.models.sitting import GRACE, has_passed
from grading.models import Exercise, Submission
from grading.policy import ReleasePolicy
from profiles.recording import record_evidence

ORIGIN = "assignment"
_FLAGS = """
    SELECT x.id, x.is_sealed, x.withholds_marks FROM assignments_issuedquestion q
    JOIN grading_exercise x ON x.id = q.exercise_id WHERE q.sitting_id = %s ORDER BY x.id"""


def marks_are_released(sitting: Sitting) -> bool:
    assignment = sitting.assignment
    return assignment.marks_released_at is not None or _is_time(assignment.marks_release, sitting)


def solutions_are_released(sitting: Sitting) -> bool:
    assignment = sitting.assignment
    if sitting.started_at is None or not marks_are_released(sitting):
        return False
    if assignment.solutions_released_at:
        return True
    # The marks may have been typed in the wrong row, or a page of the sheet may still be in the student's bag.
    if sitting.was_handed_in_on_paper and not has_passed(sitting.ends_at):
        return False
    return _is_time(assignment.solutions_release, sitting)


def _is_time(release: str, sitting: Sitting) -> bool:
    if release == Release.AT_ONCE:
        return True
    can_never_resume = sitting.stopped_at and has_passed(sitting.ends_at)
    if release == Release.BY_HAND or not (sitting.handed_in_at or can_never_resume):
        return False
    return release == Release.HANDED_IN or sitting.is_past_due


def _holds_keys_back(assignment: Assignment, exercise: Exercise) -> bool:
    """Unless the teacher has chosen to show them sooner, keys wait for everyone who could still use them."""
    if assignment.solutions_released_at:
        return False
    if assignment.solutions_release == Release.AFTER_DUE:
        return still_working_on(assignment).exists() or is_in_play(exercise)
    if assignment.kind == Kind.GENERATED and assignment.solutions_release == Release.AT_ONCE:
        return is_in_play(exercise) or may_be_issued_again(exercise, assignment.pk)
    return assignment.is_until_mastered and is_in_play(exercise)


def still_working_on(assignment: Assignment) -> QuerySet[Sitting]:
    return assignment.sittings.still_open(timezone.now() - GRACE)


def students_holding_up_keys(assignment: Assignment) -> int:
    is_due = assignment.solutions_release == Release.AFTER_DUE and assignment.is_past_due
    return still_working_on(assignment).count() if is_due and not assignment.solutions_released_at else 0


def shown_keys(assignment: Assignment) -> QuerySet[Sitting]:
    """The sittings whose students have been shown a key to something that they had not got right."""
    shown = IssuedQuestion.objects.filter(sitting=OuterRef("pk")).exclude(exercise__keys_shown={})
    return assignment.sittings.filter(Exists(shown))


def assignment_policy(exercise: Exercise) -> ReleasePolicy:
    if (issued := find_row(IssuedQuestion, exercise.pk)) is None:
        # Its class has been deleted.
        return ReleasePolicy(
            path_to("assignments:mine"),
            accepts_answers=False,
            shows_marks=not exercise.withholds_marks,
            shows_solutions=False,
        )
    issued.sitting = get_row(Sitting, issued.sitting_id)
    issued.sitting.assignment = get_row(Assignment, issued.sitting.assignment_id)
    issued.exercise = exercise
    return policy_of(issued, exercise)


def policy_of(issued: IssuedQuestion, exercise: Exercise) -> ReleasePolicy:
    sitting, assignment = issued.sitting, issued.sitting.assignment
    shows_marks = not exercise.withholds_marks
    # With two options, a second try would tell the student the answer.
    has_two_options = all(part.has_two_options for part in exercise.revision.question.parts)
    return ReleasePolicy(
        page_url=issued.get_absolute_url(),
        next_url=path_to("assignments:onward", sitting.pk, issued.pk) if sitting.accepts_answers else "",
        tries=(1 if has_two_options else assignment.tries) if shows_marks else None,
        best_try_counts=assignment.best_try_counts,
        forgives_form=assignment.is_until_mastered,
        accepts_answers=sitting.accepts_answers,
        offers_hints=assignment.offers_hints,
        shows_marks=shows_marks,
        shows_solutions=shows_marks and solutions_are_released(sitting),
        holds_keys_back=partial(_holds_keys_back, assignment),
        may_reopen=True,
        allows_giving_up=assignment.is_until_mastered,
        numbered=dict if assignment.is_until_mastered else partial(_numbered, sitting),
        note_shown=partial(_note_shown, issued),
        beside_template="" if assignment.is_until_mastered else "assignments/changed_steps.html",
        beside_context={"issued": issued},
    )


def _note_shown(issued: IssuedQuestion, at: datetime) -> bool:
    if issued.sitting.accepts_answers:
        issued.note_opened(at)
    return issued.sitting.accepts_answers


def _numbered(sitting: Sitting) -> dict[str, Exercise]:
    issued = sitting.issued.filter(exercise__is_sealed=False, question__item__isnull=False)
    found = list(issued.select_related("question", "exercise__revision").order_by("question__position"))
    by_label = {each.question.label: each.exercise for each in found}
    # A number that two questions share says nothing of which is meant.
    return by_label if len(by_label) == len(found) else {}


def apply_release(sitting: Sitting) -> None:
    """Write the decision on each exercise, where the apps below read it. Marks reach the profile only now."""
    # Every page of an assignment comes through here, and nearly always there is nothing to write.
    flags = select(_FLAGS, sitting.pk)
    if sitting.started_at and (sealed := [pk for pk, is_sealed, _ in flags if is_sealed]):
        Exercise.objects.filter(pk__in=sealed).update(is_sealed=False)
    if marks_are_released(sitting):
        for exercise_id in [pk for pk, _, withholds_marks in flags if withholds_marks]:
            _release_exercise(exercise_id)
    elif showing := [pk for pk, _, withholds_marks in flags if not withholds_marks]:
        Exercise.objects.filter(pk__in=showing).update(withholds_marks=True)


@transaction.atomic
def _release_exercise(exercise_id: int) -> None:
    Exercise.objects.filter(pk=exercise_id).update(withholds_marks=False)
    # Locked, so that a grade being recorded at this moment is either seen here or sees the release.
    for submission in Submission.objects.select_for_update().filter(exercise=exercise_id).order_by("pk"):
        if submission.grade:
            submission.grade.submission = submission
            record_evidence(submission.grade)
