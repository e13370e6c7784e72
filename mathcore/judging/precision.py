"""Tolerances, decimal places and significant figures."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from i18n import Message
from mathcore import reals, tree
from mathcore.evaluation import evaluate
from mathcore.judging import messages
from mathcore.judging.verdicts import RIGHT, WRONG, Ruling, ruling_of, wrong_form
from mathcore.limits import MAX_DIGITS
from mathcore.reals import Real
from mathcore.tree import Node, Number

_TEN = Fraction(10)


class Tolerance(NamedTuple):
    kind: str
    amount: Fraction

    @classmethod
    def of(cls, setting: Mapping[str, float]) -> "Tolerance":
        """Raises ValueError unless `setting` is one of the four kinds, with a sensible amount."""
        ((kind, given),) = setting.items()
        # Through its text, so that 0.05 is a twentieth and the bound is inclusive.
        amount = Fraction(str(float(given)))
        least = {"decimal_places": -MAX_DIGITS, "significant_figures": 1}.get(kind)
        is_a_count = least is not None and amount.denominator == 1 and least <= amount <= MAX_DIGITS
        if not (is_a_count or (kind in ("absolute", "relative") and amount >= 0)):
            raise ValueError(setting)
        return cls(kind, amount)

    def judge(self, key: Real, value: Real, written: "Written | None", *, is_converted: bool) -> Ruling:
        if self.kind in ("absolute", "relative"):
            allowed = self.amount if self.kind == "absolute" else reals.multiply(self.amount, abs(key))
            return ruling_of(reals.compare(abs(reals.add([value, -key])), allowed) <= 0)
        count = int(self.amount)
        places = count if self.kind == "decimal_places" else count - 1 - power_of_ten(key)
        if reals.close(value, rounded(key, places)):
            return RIGHT if written and self._is_shown_by(written, is_converted) else self._asking(messages.ROUND_IT)
        if reals.close(value, key):
            return self._asking(messages.ROUND_IT)
        if written and is_rounding(value, key, written):
            is_too_coarse = reals.close(value, rounded(value, places))
            return self._asking(messages.ROUNDED_TOO_FAR if is_too_coarse else messages.ROUND_IT)
        if reals.close(key, rounded(key, places)) and reals.close(key, rounded(value, places)):
            # The key was stored already rounded, so a longer answer that rounds to it may well be the exact one.
            return self._asking(messages.NOT_YET_ROUNDED)
        return WRONG

    def _is_shown_by(self, written: "Written", is_converted: bool) -> bool:
        if self.kind == "decimal_places":
            return is_converted or max(written.places, 0) == max(self.amount, 0)
        return not written.figures or int(self.amount) in written.figures

    def _asking(self, request: Message) -> Ruling:
        count = int(self.amount)
        if self.kind == "significant_figures":
            words = messages.TO_ONE_FIGURE if count == 1 else messages.TO_FIGURES
        elif count < 0:
            words, count = messages.TO_NEAREST, 10**-count
        else:
            words = {0: messages.TO_WHOLE_NUMBER, 1: messages.TO_ONE_PLACE}.get(count, messages.TO_PLACES)
        return wrong_form(request.with_values(precision=words.with_values(count=count)))


class Written(NamedTuple):
    """The precision that a number shows. 1200 may have two, three or four figures; zero has none."""

    places: int
    figures: range


def as_written(node: Node) -> Written | None:
    """None unless `node` is a decimal, a percentage or a number times a power of ten."""
    match node:
        case tree.Negative(inner) | tree.Brackets(inner) | tree.Degrees(inner) | tree.Quantity(inner):
            return as_written(inner)
        case Number(_, text) if "(" not in text:
            whole, _, places = text.partition(".")
            digits = (whole + places).lstrip("0")
            fewest = len(digits if places else digits.rstrip("0"))
            return Written(len(places), range(fewest, len(digits) + 1) if digits else range(0))
        case tree.Percent(inner) if shown := as_written(inner):
            return shown._replace(places=shown.places + 2)
        case tree.Product((mantissa, power)) if (shift := exponent_of_ten(power)) is not None:
            shown = as_written(mantissa)
            return shown and shown._replace(places=shown.places - shift)
    return None


def exponent_of_ten(node: Node) -> int | None:
    match node:
        case Number(_, "10"):
            return 1
        case tree.Power(Number(_, "10"), Number(_, digits)) if digits.isdigit():
            return int(digits)
        case tree.Power(Number(_, "10"), tree.Negative(Number(_, digits))) if digits.isdigit():
            return -int(digits)
    return None


def rounded(value: Real, places: int) -> Fraction:
    """Halves go away from zero."""
    scaled = reals.multiply(abs(value), _TEN**places)
    doubled = reals.whole(scaled * 2)
    steps = (doubled + 1) // 2 if doubled is not None else (int(scaled * 2) + 1) // 2
    return (steps if value > 0 else -steps) / _TEN**places


def is_rounding(value: Real, exact: Real, written: Written) -> bool:
    """Whether `value` is `exact` to as many figures as it shows."""
    return any(reals.close(value, rounded(exact, count - 1 - power_of_ten(value))) for count in written.figures)


def is_rounding_of(approximate: Node, exact: Node) -> bool:
    try:
        written = as_written(approximate)
        return written is not None and is_rounding(evaluate(approximate), evaluate(exact), written)
    except ArithmeticError:
        return False


def power_of_ten(value: Real) -> int:
    """The place of the first digit that is not zero."""
    if not value:
        return 0
    power = math.floor(reals.magnitude(value) * math.log10(2)) + 1
    while reals.compare(abs(value), _TEN**power) < 0:
        power -= 1
    return power
