"""The questions that can still earn marks in a student's classes. Their keys are kept from that student."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import Count, Q
from django.utils import timezone

from assignments.models import AssignedQuestion, IssuedQuestion, Kind, Sitting
from assignments.models.sitting import GRACE
from curriculum.generators.variety import variety_of
from grading.models import Exercise

# Issuing a question tries a limited number of seeds, so it can repeat itself well before a generator runs out.
SPARE_VARIETY = 2


def fingerprints_in_play(student_id: int, skill: str) -> frozenset[str]:
    return frozenset(_in_play(student_id, "skill", skill)) - {""}


def is_in_play(exercise: Exercise) -> bool:
    """Somewhere other than in this exercise."""
    item = exercise.revision.item
    field, value = ("fingerprint", item.fingerprint) if item.fingerprint else ("id", item.pk)
    return bool(_in_play(exercise.student_id, field, value, besides=exercise.pk))


def in_play_among(student_id: int, exercises: Collection[Exercise]) -> set[int]:
    """The ids of those that are in play. One look at them all rules most of them out."""
    fingerprints = {exercise.revision.item.fingerprint for exercise in exercises} - {""}
    possible = _in_play(student_id, "fingerprint__in", fingerprints) | {""}
    return {each.pk for each in exercises if each.revision.item.fingerprint in possible and is_in_play(each)}


def has_a_test_open(student_id: int) -> bool:
    """A test is work that is timed or offers no hints. It is open from its start until it is handed in or closes."""
    is_a_test = Q(assignment__time_limit_minutes__isnull=False) | Q(assignment__offers_hints=False)
    begun = Sitting.objects.filter(is_a_test, student=student_id, started_at__isnull=False, stopped_at=None)
    return begun.exclude(assignment__kind=Kind.MASTERY).still_open(timezone.now() - GRACE).exists()


def wordings_in_play(student_id: int) -> list[str]:
    """Without the skills to be mastered, whose questions are practice."""
    unfinished = Sitting.objects.filter(student=student_id).exclude(assignment__kind=Kind.MASTERY)
    issued = Exercise.objects.filter(
        student=student_id, withdrawn_at=None, issuedquestion__sitting__in=unfinished.still_open(timezone.now() - GRACE)
    )
    questions = (exercise.revision.question for exercise in issued.select_related("revision"))
    return [
        wording
        for question in questions
        for part in question.parts
        for wording in (
            f"{question.stem} {part.prompt}",
            question.figure and question.text_of(part),
            part.given and f"${part.given}$",
        )
        if wording
    ]


def _in_play(student_id: int, field: str, value: object, besides: int | None = None) -> set[str]:
    """The fingerprints of the items whose `field` has this value. `besides` is an exercise to leave out.

    Who is still working is the costly question, so it is asked last, and only of assignments that have such an item.
    """
    cutoff = timezone.now() - GRACE
    in_own_classes = Q(
        assignment__classroom__enrolments__student=student_id, assignment__classroom__enrolments__ended_at=None
    )
    in_play: set[str] = set()
    by_assignment, by_sitting = defaultdict(set), defaultdict(set)

    assigned = AssignedQuestion.objects.filter(in_own_classes, **{f"item__{field}": value}).order_by()
    for fingerprint, assignment, due_at in assigned.values_list(
        "item__fingerprint", "assignment", "assignment__due_at"
    ):
        if due_at > cutoff:
            in_play.add(fingerprint)
        else:
            by_assignment[assignment].add(fingerprint)

    # A subquery, because given a join SQLite starts from all the school's exercises on the skill.
    unfinished = Sitting.objects.filter(in_own_classes, handed_in_at=None).exclude(assignment__kind=Kind.MASTERY)
    issued = IssuedQuestion.objects.filter(sitting__in=unfinished, **{f"exercise__revision__item__{field}": value})
    for fingerprint, sitting, exercise in issued.values_list("exercise__revision__item__fingerprint", "sitting", "pk"):
        if exercise != besides and fingerprint not in in_play:
            by_sitting[sitting].add(fingerprint)

    if by_assignment or by_sitting:
        working = Sitting.objects.still_open(cutoff).filter(Q(assignment__in=by_assignment) | Q(pk__in=by_sitting))
        for sitting, assignment in working.values_list("pk", "assignment"):
            in_play |= by_assignment[assignment] | by_sitting[sitting]
    return in_play


def may_be_issued_again(exercise: Exercise, assignment_id: int) -> bool:
    """A classmate has yet to start, and the generator has too few questions to promise them other numbers."""
    item = exercise.revision.item
    if not Sitting.objects.still_open(timezone.now() - GRACE).filter(assignment=assignment_id, issued=None).exists():
        return False
    alike = AssignedQuestion.objects.filter(
        assignment=assignment_id, skill=item.skill_id, item__difficulty=item.difficulty
    )
    needed = alike.aggregate(needed=Count("assignment__sittings"))["needed"]
    return needed > 0 and variety_of(str(item.skill_id), item.difficulty) < SPARE_VARIETY * needed
