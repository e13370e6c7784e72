"""What a student may see of their marks and solutions, and when."""

from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from accounts.prepared import Prepared
from assignments.models import Assignment, DealtQuestion, Release, Sitting
from grading.models import Exercise, Submission
from grading.policy import ReleasePolicy
from profiles.recording import record_evidence

ORIGIN = "assignment"

_dealt = Prepared(lambda pk: DealtQuestion.objects.select_related("sitting__assignment").filter(pk=pk))
_flags_in = Prepared(
    lambda sitting: (
        Exercise.objects.filter(dealtquestion__sitting=sitting)
        .order_by("pk")
        .values_list("pk", "is_sealed", "withholds_marks")
    )
)


def marks_are_released(sitting: Sitting) -> bool:
    assignment = sitting.assignment
    return assignment.marks_released_at is not None or _is_time(assignment.marks_release, sitting)


def solutions_are_released(sitting: Sitting) -> bool:
    assignment = sitting.assignment
    if sitting.started_at is None or not marks_are_released(sitting):
        return False
    if assignment.solutions_released_at:
        return True
    waits_for_classmates = assignment.solutions_release == Release.AFTER_DUE
    return _is_time(assignment.solutions_release, sitting) and not (
        waits_for_classmates and _an_extension_is_running(assignment)
    )


def _is_time(release: str, sitting: Sitting) -> bool:
    if release == Release.AT_ONCE:
        return True
    if release == Release.BY_HAND or sitting.handed_in_at is None:
        return False
    return release == Release.HANDED_IN or sitting.is_past_due


def _an_extension_is_running(assignment: Assignment) -> bool:
    unfinished = assignment.sittings.enrolled().filter(handed_in_at=None, is_excused=False)
    extended = unfinished.filter(Q(extended_to__isnull=False) | Q(extra_minutes__gt=0))
    return any(not sitting.is_past_due for sitting in extended)


def assignment_policy(exercise: Exercise) -> ReleasePolicy:
    dealt = _dealt.first(exercise.pk)
    if dealt is None:
        # Its class has been deleted.
        return ReleasePolicy(
            reverse("assignments:mine"),
            accepts_answers=False,
            shows_marks=not exercise.withholds_marks,
            shows_solutions=False,
        )
    sitting, assignment = dealt.sitting, dealt.sitting.assignment
    shows_marks = not exercise.withholds_marks
    # With two options, a second try would tell the student the answer.
    has_two_options = all(len(part.options) == 2 for part in exercise.revision.question.parts)
    return ReleasePolicy(
        page_url=dealt.get_absolute_url(),
        next_url=reverse("assignments:onward", args=[sitting.pk, dealt.pk]) if sitting.accepts_answers else "",
        tries=(1 if has_two_options else assignment.tries) if shows_marks else None,
        forgives_form=assignment.is_until_mastered,
        accepts_answers=sitting.accepts_answers,
        offers_hints=assignment.offers_hints,
        shows_marks=shows_marks,
        shows_solutions=shows_marks and solutions_are_released(sitting),
        allows_giving_up=assignment.is_until_mastered,
        beside_template="" if assignment.is_until_mastered else "assignments/changed_steps.html",
        beside_context={"dealt": dealt},
    )


def apply_release(sitting: Sitting) -> None:
    """Write the decision on each exercise, where the rooms below read it. Marks reach the profile only now."""
    # Every page of an assignment comes through here, and nearly always there is nothing to write.
    flags = _flags_in(sitting.pk)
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
