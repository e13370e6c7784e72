"""How much of a lesson is offered with a practice question. It fades as the profile rises."""

from enum import StrEnum

from practice.choosing.choice import Reason
from practice.models import Turn
from profiles.knowledge.attainment import MISSES_WHEN_STUCK, NEARLY_LEVEL
from profiles.knowledge.learner import Learner, Trace
from profiles.reports import profile_of

# These ask what the student knows already.
_UNSUPPORTED = (Reason.PLACEMENT, Reason.CONFIRM, Reason.REVIEW, Reason.TOWARDS_MASTERY)
UNAIDED_TO_GO_ALONE = 2


class Support(StrEnum):
    FIRST_LESSON = "first_lesson"
    LESSON_AGAIN = "lesson_again"
    PART_WORKED = "part_worked"
    NONE = ""


def support_for(turn: Turn) -> Support:
    if turn.reason in _UNSUPPORTED:
        return Support.NONE
    if turn.reason == Reason.WORKED_EXAMPLE:
        return Support.LESSON_AGAIN
    skill = str(turn.exercise.revision.item.skill_id)
    return support_at(Learner.from_json(profile_of(turn.student_id).state, only=[skill]).traces.get(skill))


def support_at(trace: Trace | None) -> Support:
    if trace is None or not trace.answers:
        return Support.FIRST_LESSON
    if trace.misses >= MISSES_WHEN_STUCK:
        return Support.LESSON_AGAIN
    if trace.streak >= UNAIDED_TO_GO_ALONE or (trace.level >= NEARLY_LEVEL and not trace.misses):
        return Support.NONE
    return Support.PART_WORKED
