"""What an answer's size, sign or kind of number rules out."""

from collections.abc import Iterator

from grading.objections.attempt import Attempt, shown
from i18n import Message
from i18n import gettext_lazy as _
from mathcore import tree, unit_of
from mathcore.evaluation import evaluate
from mathcore.judging.simplest import is_plain_number

# Said of every answer that is this far out, so that it does not tell which have the key's digits.
FAR_OUT = 5


def domain(attempt: Attempt) -> Iterator[Message]:
    conditions, value = attempt.part.conditions, attempt.value
    if conditions is None or value is None or len(conditions.answer) != 1:
        return
    kind = conditions.unknowns.get(next(iter(conditions.answer)), "")
    if value < 0 and kind.startswith(("positive", "non")):
        yield _("What this question asks for cannot be negative.")
    if value.denominator > 1 and kind.endswith("integer"):
        yield _("What this question asks for must be a whole number.")


def scaling(attempt: Attempt) -> Iterator[Message]:
    """Whether multiplying or dividing makes a number larger or smaller."""
    given, value = attempt.given, attempt.value
    if value is None or not isinstance(given, tree.Product | tree.Quotient):
        return
    operands = tree.children(given)
    if len(operands) != 2 or not all(map(is_plain_number, operands)) or min(map(evaluate, operands)) <= 0:
        return
    if isinstance(given, tree.Product):
        for whole, share in (operands, operands[::-1]):
            if evaluate(share) < 1 and value >= evaluate(whole):
                yield _(
                    "Multiplying by {share} takes only a part of {whole}, so the answer must be smaller than that.",
                    share=shown(share),
                    whole=shown(whole),
                )
    elif given.obelus and evaluate(given.denominator) < 1 and value <= evaluate(given.numerator):
        yield _(
            "Dividing by a number as small as {divisor} makes {start} larger, and your answer is not.",
            divisor=shown(given.denominator),
            start=shown(given.numerator),
        )


def sign(theirs: Attempt, right: Attempt) -> Iterator[Message]:
    if theirs.value is None or right.value is None or theirs.value * right.value >= 0:
        return
    if theirs.value < 0:
        yield _("Your answer is negative, and it should not be. Follow the sign through each step.")
    else:
        yield _("Your answer is positive, and it should not be. Follow the sign through each step.")


def kind_of_angle(theirs: Attempt, right: Attempt) -> Iterator[Message]:
    key = theirs.part.single_key
    if key is None or "°" not in (key.unit, unit_of(key.answers)) or not theirs.value or not right.value:
        return
    if 0 < right.value < 180 <= theirs.value:
        yield _("Your angle is half a turn or more, and this one must be less than that.")
    elif 0 < right.value < 90 < theirs.value:
        yield _("Your angle is obtuse, and this one must be acute.")
    elif 0 < theirs.value < 90 < right.value:
        yield _("Your angle is acute, and this one must be larger than a right angle.")


def order_of_magnitude(theirs: Attempt, right: Attempt) -> Iterator[Message]:
    if not theirs.value or not right.value or theirs.value < 0 or right.value < 0:
        return
    if theirs.value >= FAR_OUT * right.value:
        yield _(
            "Your answer is several times too large, or more. Estimate with round numbers, and check place value and "
            "units."
        )
    elif theirs.value * FAR_OUT <= right.value:
        yield _(
            "Your answer is several times too small, or more. Estimate with round numbers, and check place value and "
            "units."
        )
