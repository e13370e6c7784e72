"""Setting an exercise, and what a student can do in one short of handing an answer in."""

import json
import zlib
from collections.abc import Sequence
from datetime import datetime
from enum import Enum, auto
from typing import cast

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from grading.graders.protocol import Marking
from grading.hints import Hint, hint_on_working
from grading.marking import record_grade, unsent_marking
from grading.models import Exercise, OptionOrder
from grading.option_orders import shuffled_options
from grading.outcomes import Outcome, Verdict
from grading.policy import policy_for
from grading.progress import PartProgress, progress_of
from grading.said import active_language
from grading.submit import store_submission
from grading.uncounted import Reason, keep_uncounted
from questions.answers import Answer
from questions.models import Revision
from questions.parts.typed import TypedPart
from questions.versions import version_for


def set_exercise(
    student: User,
    revision: Revision,
    *,
    origin: str,
    classroom_id: int | None = None,
    at: datetime | None = None,
    order_seed: str | None = None,
) -> Exercise:
    exercise = Exercise(
        student=student, revision=revision, classroom_id=classroom_id, origin=origin, started_at=at or timezone.now()
    )
    set_exercises([exercise], order_seed=order_seed)
    return exercise


def set_exercises(exercises: Sequence[Exercise], *, order_seed: str | None = None) -> None:
    """Saves new exercises together. One whose question has random numbers is given a version of it."""
    for exercise in exercises:
        revision = exercise.revision
        # A class may keep a question that has been withdrawn from the bank.
        if not (revision.has_passed_the_gate if exercise.classroom_id else revision.may_be_set):
            raise PermissionDenied("This question has not passed the validator, or has been withdrawn.")
        if revision.written.numbers:
            met = Exercise.objects.of(revision.item).filter(student=exercise.student_id).count()
            exercise.revision = version_for(revision, order_seed or f"{exercise.student_id}/{met}")
    Exercise.objects.bulk_create(exercises)
    OptionOrder.objects.bulk_create(filter(None, (shuffled_options(each, seed=order_seed) for each in exercises)))


class DraftFate(Enum):
    SAVED = auto()
    # The part is open, but a try has been sent or something else typed since this was.
    OVERTAKEN = auto()
    # The work has closed, and the teacher can read it.
    UNCOUNTED = auto()
    DROPPED = auto()


def draft_stamp(exercise: Exercise, part: int) -> str:
    """Changes whenever the saved draft does, and is empty when there is none."""
    draft = exercise.drafts.get(str(part))
    return f"{zlib.crc32(json.dumps(draft, sort_keys=True).encode()):x}" if draft else ""


def save_draft(
    exercise: Exercise, part: int, answer: Answer, *, attempt: int | None = None, over: str | None = None
) -> DraftFate:
    """With `over`, it replaces only the draft that has that stamp."""
    policy = policy_for(exercise)

    def is_overtaken(progress: PartProgress) -> bool:
        has_changed = over is not None and draft_stamp(exercise, part) not in ("", over)
        return attempt not in (None, progress.next_attempt) or (has_changed and exercise.draft_of(part) != answer)

    # Most are saved with no lock, which on SQLite would hold up the whole school's answers.
    progress = progress_of(exercise, policy).parts[part]
    if progress.is_open and not is_overtaken(progress) and exercise.swap_draft(part, progress.next_attempt, answer):
        return DraftFate.SAVED
    with transaction.atomic():
        exercise.lock()
        progress = progress_of(exercise, policy).parts[part]
        if not progress.is_open:
            is_kept = not policy.accepts_answers and keep_uncounted(progress, answer, Reason.UNSENT)
            return DraftFate.UNCOUNTED if is_kept else DraftFate.DROPPED
        if is_overtaken(progress):
            return DraftFate.OVERTAKEN
        exercise.drafts[str(part)] = answer.stored()
        exercise.save_drafts()
    return DraftFate.SAVED


@transaction.atomic
def take_hint(exercise: Exercise, part: int, *, number: int) -> None:
    """Asking for hint `number`, counted from 1, twice takes it once."""
    exercise.lock()
    progress = progress_of(exercise).parts[part]
    if progress.has_another_hint and number == len(progress.hints) + 1:
        exercise.hints_taken[str(part)] = number
        exercise.save(update_fields=["hints_taken"])


def ask_for_hint(exercise: Exercise, part: int, answer: Answer, *, number: int) -> bool:
    """From the lines in `answer`, or failing anything new to say, the question's hint `number`. False if neither."""
    progress = progress_of(exercise).parts[part]
    if progress.offers_hint_on_working:
        may_judge = progress.policy.ticks_lines and not progress.policy.holds_keys_back(exercise)
        marking = cast(Marking[TypedPart], unsent_marking(exercise, part, answer, active_language()))
        hint = hint_on_working(marking, may_judge=may_judge)
        if hint and [hint] != progress.hints_on_working[-1:]:
            _keep_hint(exercise, part, hint)
            return True
    take_hint(exercise, part, number=number)
    return exercise.hints_taken_on(part) >= number


@transaction.atomic
def _keep_hint(exercise: Exercise, part: int, hint: Hint) -> None:
    exercise.lock()
    progress = progress_of(exercise).parts[part]
    if progress.offers_hint_on_working and [hint] != progress.hints_on_working[-1:]:
        exercise.hints_on_working[str(part)] = [*progress.hints_on_working, hint]
        exercise.save(update_fields=["hints_on_working"])


@transaction.atomic
def give_up(exercise: Exercise, part: int, *, at: datetime | None = None) -> None:
    """Close the part to see its solution. With no try made, that is recorded as not knowing."""
    exercise.lock()
    progress = progress_of(exercise).parts[part]
    if not (progress.is_open and progress.policy.allows_giving_up):
        return
    exercise.given_up[str(part)] = True
    exercise.save(update_fields=["given_up"])
    if progress.latest is None:
        blank = store_submission(progress, Answer(), at=at)
        record_grade(blank, Outcome(Verdict.INCORRECT, 0), grader="gave_up", feedback="")
