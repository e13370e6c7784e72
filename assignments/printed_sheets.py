"""Tells the reader of a scanned pile which boxes each student's sheet has."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from django.db.models import Q
from django.urls import reverse

from assignments.models import AssignedQuestion, IssuedQuestion, Sitting
from assignments.scores import Score, scores_of
from grading.photos.sheets import PrintedBox, PrintedSheet


def find_sheets(exercise_ids: Collection[int], *, with_classmates: bool) -> list[PrintedSheet]:
    scanned = Sitting.objects.filter(issued__in=exercise_ids)
    wanted = Q(pk__in=scanned.values("pk"))
    if with_classmates:
        printed = Q(version__isnull=False, is_excused=False, stopped_at=None)
        wanted |= printed & Q(assignment__in=scanned.values("assignment"))
    scores, hands = list(scores_of(Sitting.objects.filter(wanted))), defaultdict(list)
    issued = IssuedQuestion.objects.filter(sitting__in=[score.sitting for score in scores])
    for each in issued.select_related("question", "exercise").order_by("question__position"):
        hands[each.sitting_id].append(each)
    return [_sheet(score, hands[score.sitting.pk]) for score in scores]


def _sheet(score: Score, questions: Sequence[IssuedQuestion]) -> PrintedSheet:
    sitting = score.sitting
    return PrintedSheet(
        sitting.student,
        exercise_ids={issued.pk for issued in questions},
        boxes=[
            PrintedBox(issued.pk, part.number, part_label(issued.question, part.number), part.counted is not None)
            for issued in questions
            if not issued.exercise.withdrawn_at
            for part in score.on(issued.question).parts
        ],
        title=sitting.assignment.title,
        work_url=reverse("assignments:work", args=[sitting.pk]),
        marks_url=reverse("assignments:marks_grid", args=[sitting.assignment_id]),
        takes_answers=sitting.stopped_at is None,
    )


def part_label(question: AssignedQuestion, part: int) -> str:
    return f"{question.label}{chr(ord('a') + part)}" if part or len(question.part_marks) > 1 else question.label
