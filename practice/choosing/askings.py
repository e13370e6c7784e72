"""When a question asks for a mistake or a reason, in place of an answer."""

from practice.choosing.choice import Choice, Reason
from profiles.knowledge.attainment import NEARLY_LEVEL
from profiles.knowledge.learner import Learner
from questions.request import Asking

ONE_ANSWER_IN = 5
_NEAR_MASTERY = (Asking.WRONG_LINE, Asking.REASON, Asking.SLIP)
_ORDINARY = (Reason.KEEP_GOING, Reason.TOWARDS_MASTERY, Reason.CHOSEN)


def askings_for(choice: Choice, learner: Learner) -> tuple[Asking, ...]:
    trace = learner.traces.get(choice.skill)
    if trace is None:
        return ()
    # Straight after a miss they see the mistake in another's work. After a success they meet the trap themselves.
    if choice.reason == Reason.MISCONCEPTION:
        return (Asking.SLIP, Asking.WRONG_LINE) if trace.misses else ()
    times, place = divmod(trace.answers, ONE_ANSWER_IN)
    if choice.reason in _ORDINARY and trace.level >= NEARLY_LEVEL and not trace.misses and place == ONE_ANSWER_IN - 1:
        first = times % len(_NEAR_MASTERY)
        return _NEAR_MASTERY[first:] + _NEAR_MASTERY[:first]
    return ()
