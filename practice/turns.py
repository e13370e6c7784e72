"""A turn of practice, and the rules that it is done under."""

from datetime import datetime
from functools import partial

from django.db import transaction

from accounts.routes import path_to
from accounts.sql import change
from grading.models import Exercise
from grading.policy import ReleasePolicy
from practice.models import Turn
from practice.reserved import is_reserved

ORIGIN = "practice"


def practice_policy(exercise: Exercise) -> ReleasePolicy:
    # With two options, a second try would tell the student the answer.
    has_two_options = all(part.has_two_options for part in exercise.revision.question.parts)
    return ReleasePolicy(
        page_url=path_to("practice:turn", exercise.pk),
        next_url=path_to("practice:next"),
        tries=1 if has_two_options else 2,
        forgives_form=True,
        allows_giving_up=True,
        one_part_at_a_time=True,
        holds_keys_back=is_reserved,
        note_shown=partial(_note_shown, exercise),
    )


def _note_shown(exercise: Exercise, at: datetime) -> bool:
    show_turn(exercise, at=at)
    return not is_reserved(exercise)


@transaction.atomic(savepoint=False)
def show_turn(exercise: Exercise, *, at: datetime) -> None:
    """Thinking time runs from the first sight of a question."""
    if change("UPDATE practice_turn SET is_ahead = FALSE WHERE exercise_id = %s AND is_ahead", exercise.pk):
        exercise.started_at = at
        exercise.save(update_fields=["started_at"])


def set_turn(
    exercise: Exercise, *, reason: str = "", topic: str = "", place_in_run: int = 1, is_ahead: bool = False
) -> Turn:
    return Turn.objects.create(
        exercise=exercise,
        student=exercise.student,
        reason=reason,
        topic=topic,
        place_in_run=place_in_run,
        is_ahead=is_ahead,
    )
