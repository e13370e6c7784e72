"""Tells the reader of a scanned pile which boxes each student's sheet has."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from django.db.models import Q
from django.urls import reverse

from assignments.models import AssignedQuestion, DealtQuestion, Sitting
from assignments.scores import Score, scores_of
from grading.handwriting.sheets import PrintedBox, PrintedSheet


def find_sheets(exercise_ids: Collection[int], *, with_classmates: bool) -> list[PrintedSheet]:
    scanned = Sitting.objects.filter(dealt__in=exercise_ids)
    wanted = Q(pk__in=scanned.values("pk"))
    if with_classmates:
        printed = Q(version__isnull=False, is_excused=False, stopped_at=None)
        wanted |= printed & Q(assignment__in=scanned.values("assignment"))
    scores, hands = list(scores_of(Sitting.objects.filter(wanted))), defaultdict(list)
    dealt = DealtQuestion.objects.filter(sitting__in=[score.sitting for score in scores])
    for each in dealt.select_related("question", "exercise").order_by("question__position"):
        hands[each.sitting_id].append(each)
    return [_sheet(score, hands[score.sitting.pk]) for score in scores]


def _sheet(score: Score, hand: Sequence[DealtQuestion]) -> PrintedSheet:
    sitting = score.sitting
    return PrintedSheet(
        sitting.student,
        exercise_ids={dealt.pk for dealt in hand},
        boxes=[
            PrintedBox(dealt.pk, part.number, part_label(dealt.question, part.number), part.counted is not None)
            for dealt in hand
            if not dealt.exercise.withdrawn_at
            for part in score.on(dealt.question).parts
        ],
        title=sitting.assignment.title,
        work_url=reverse("assignments:work", args=[sitting.pk]),
        marks_url=reverse("assignments:marks_grid", args=[sitting.assignment_id]),
        takes_answers=sitting.stopped_at is None,
    )


def part_label(question: AssignedQuestion, part: int) -> str:
    return f"{question.label}{chr(ord('a') + part)}" if len(question.part_marks) > 1 else question.label
