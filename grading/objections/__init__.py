"""Shows why a wrong answer cannot be right, from the question's own structure.

Each check is tried on the key first, and is used only if the key passes it. So an objection is true even where a
question's structure is not what the check assumed.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

from grading.giving_away import gives_a_key_away
from grading.objections import putting_back, sizes, tasks
from grading.objections.attempt import Attempt, attempts_at
from i18n import SOURCE_LANGUAGE, Message
from mathcore import Unreadable
from mathcore.algebra.effort import TooHard, allowance
from mathcore.units.conversion import WrongKindOfUnit
from questions.content import Part, Question

CPU_SECONDS = 0.3

Check = Callable[[Attempt], Iterator[Message]]

# The plainest reason comes first. The last three come from the key, and say only in which direction it lies.
_CHECKS: tuple[Check, ...] = (
    sizes.domain,
    tasks.by_task,
    sizes.scaling,
    putting_back.into_the_equation,
    putting_back.into_the_inequality,
    putting_back.into_the_expression,
    putting_back.into_the_story,
    putting_back.by_the_inverse,
)
_BESIDE_THE_KEY = (sizes.sign, sizes.kind_of_angle, sizes.order_of_magnitude)
# A drafted task may spell its arguments otherwise, and that must not stop an answer being marked.
_CANNOT_TELL = (TooHard, ArithmeticError, Unreadable, WrongKindOfUnit, KeyError, TypeError, ValueError)


def objection_to(response: str, question: Question, part: Part) -> Message | None:
    """Markdown. `response` has been marked wrong."""
    with allowance(CPU_SECONDS), suppress(*_CANNOT_TELL):
        if (attempts := attempts_at(question, part, response)) is None:
            return None
        theirs, right = attempts
        for objection in _objections(theirs, right):
            if not gives_a_key_away(objection.say(SOURCE_LANGUAGE), question, part, written=response):
                return objection
    return None


def _objections(theirs: Attempt, right: Attempt) -> Iterator[Message]:
    for check in _CHECKS:
        with suppress(*_CANNOT_TELL):
            if (found := [*check(theirs)]) and next(check(right), None) is None:
                yield from found
    for compare in _BESIDE_THE_KEY:
        yield from compare(theirs, right)
