"""The row of numbered squares by which a student moves between an assignment's questions."""

import json
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from accounts.routes import path_to
from assignments.live_view import BEING_MARKED, DRAFT, Square, square_for
from assignments.models import Sitting
from assignments.release import marks_are_released
from assignments.scores import Tally, answers_where, issued_scores
from grading.models import PhotoAnswer

_HAS_PHOTOS = "EXISTS (SELECT 1 FROM grading_photoanswer p WHERE p.exercise_id = x.id)"


@dataclass(frozen=True)
class QuestionLink:
    sitting_id: int
    exercise_id: int
    label: str
    square: Square
    is_answered: bool

    def get_absolute_url(self) -> str:
        return path_to("assignments:question", self.sitting_id, self.exercise_id)


def links_of(sitting: Sitting, *, only: int | None = None) -> list[QuestionLink]:
    """`only` is an exercise's id."""
    which = ("q.exercise_id = %s", only) if only else ("q.sitting_id = %s", sitting.pk)
    in_order = answers_where(*which, also=("x.id", "a.label", "x.drafts", _HAS_PHOTOS), order="a.position")
    photographed = [row[-4] for row in in_order if row[-1]]
    # A photo, or writing on the pad, goes in when the work closes, confirmed or not.
    with_writing = _with_pending_photos(photographed) if photographed else set()
    shows_marks, links = marks_are_released(sitting), []
    for (exercise_id, label, drafts), tries in groupby(in_order, itemgetter(-4, -3, -2)):
        tally, has_writing = Tally(issued_scores(sitting, tries)), exercise_id in with_writing
        square = square_for(tally, shows_marks=shows_marks, has_draft=has_writing or any(json.loads(drafts).values()))
        if square is DRAFT and has_writing and sitting.is_closed:
            square = BEING_MARKED
        links.append(QuestionLink(sitting.pk, exercise_id, label, square, tally.is_complete))
    return links


def _with_pending_photos(exercise_ids: list[int]) -> set[int]:
    return set(PhotoAnswer.objects.pending().filter(exercise__in=exercise_ids).values_list("exercise", flat=True))
