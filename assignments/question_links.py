"""The row of numbered squares by which a student moves between an assignment's questions."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from django.db.models import Exists, OuterRef
from django.urls import reverse

from assignments.live_view import BEING_MARKED, DRAFT, Square, square_for
from assignments.models import IssuedQuestion, Sitting
from assignments.release import marks_are_released
from assignments.scores import Tally, answers_to, issued_scores
from grading.models import PhotoAnswer


@dataclass(frozen=True)
class QuestionLink:
    sitting_id: int
    exercise_id: int
    label: str
    square: Square
    is_answered: bool

    def get_absolute_url(self) -> str:
        return reverse("assignments:question", args=[self.sitting_id, self.exercise_id])


def links_of(sitting: Sitting, *, only: int | None = None) -> list[QuestionLink]:
    """In one query. `only` is an exercise's id."""
    issued = IssuedQuestion.objects.filter(pk=only) if only else IssuedQuestion.objects.filter(sitting=sitting)
    # A photo, or writing on the pad, goes in when the work closes, confirmed or not.
    issued = issued.annotate(has_writing=Exists(PhotoAnswer.objects.pending().filter(exercise=OuterRef("pk"))))
    rows = answers_to(issued, "pk", "question__label", "exercise__drafts", "has_writing")
    in_order = rows.order_by("question__position", "exercise__submissions__attempt")
    shows_marks, links = marks_are_released(sitting), []
    for (exercise_id, label, drafts, has_writing), tries in groupby(in_order, itemgetter(-4, -3, -2, -1)):
        tally = Tally(issued_scores(sitting, tries))
        square = square_for(tally, shows_marks=shows_marks, has_draft=has_writing or any(drafts.values()))
        if square is DRAFT and has_writing and sitting.is_closed:
            square = BEING_MARKED
        links.append(QuestionLink(sitting.pk, exercise_id, label, square, tally.is_complete))
    return links
