"""The row of numbered squares by which a student moves between an assignment's questions."""

from dataclasses import dataclass
from typing import Any

from django.db.models import F, QuerySet

from accounts.prepared import Prepared
from assignments.models import DealtQuestion
from assignments.release import marks_are_released
from assignments.scores import Score
from assignments.watching import Square, square_for


@dataclass(frozen=True)
class Step:
    dealt: DealtQuestion
    square: Square
    is_answered: bool


@Prepared
def _dealt_in_order(sitting_id: int) -> QuerySet[Any]:
    dealt = DealtQuestion.objects.filter(sitting=sitting_id, question__item__isnull=False).select_related("question")
    slim = dealt.only("sitting", "question__label").annotate(drafts=F("exercise__drafts"))
    return slim.order_by("question__position")


def steps_of(score: Score) -> list[Step]:
    shows_marks, steps = marks_are_released(score.sitting), []
    for each in _dealt_in_order(score.sitting.pk):
        tally, has_draft = score.on(each.question), any(each.drafts.values())
        steps.append(Step(each, square_for(tally, shows_marks=shows_marks, has_draft=has_draft), tally.is_complete))
    return steps
