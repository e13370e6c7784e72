"""The parts that one page may answer, by the labels that a student writes beside them."""

import re

from grading.models import Exercise
from grading.policy import policy_for
from grading.progress import progress_of

MOST_ANSWERS_A_PAGE = 40


def numbered_parts(exercise: Exercise, part: int) -> dict[str, list[int]]:
    """As `PhotoAnswer.numbered`. Empty where there is no other. A part that has been answered is not among them."""
    found = {}
    for number, each in (policy_for(exercise).numbered() or {"": exercise}).items():
        progress = progress_of(each)
        for state in progress.shown_parts:
            label = re.sub(r"[\s().]", "", number.lower()) + (state.letter if len(progress.parts) > 1 else "")
            is_wanted = not state.submissions or (each.pk, state.number) == (exercise.pk, part)
            is_read = state.grader.takes_photos and not state.part.is_drawn
            if state.is_open and is_wanted and is_read and re.fullmatch("[0-9]{0,2}[a-h]?", label):
                found[label] = [each.pk, state.number, state.next_attempt]
    places = [place[:2] for place in found.values()]
    if len(found) < 2 or [exercise.pk, part] not in places:
        return {}
    start = max(0, min(places.index([exercise.pk, part]), len(found) - MOST_ANSWERS_A_PAGE))
    return dict(list(found.items())[start : start + MOST_ANSWERS_A_PAGE])
