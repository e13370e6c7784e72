"""Tasks on accuracy: significant figures, estimates, and the bounds of what has been rounded."""

import re
from collections.abc import Mapping, Sequence
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import product
from typing import Any

from i18n import Message
from i18n import gettext_lazy as _
from mathcore.evaluation import evaluate
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound
from questions.validator.tasks.formulas import value_of

# Not an exponent, which is exact.
_MEASURED = re.compile(r"(?<![\d.^])(?<!\^\{)\d+(?:\.\d+)?")


def _as_decimal(expression: object) -> Decimal:
    value = evaluate(read(str(expression)))
    return Decimal(value.numerator) / value.denominator if isinstance(value, Fraction) else Decimal(str(value))


@derives_key("round to figures", settings=("figures",))
def round_to_figures(expression: str, figures: int) -> Fraction:
    return Fraction(Context(prec=figures, rounding=ROUND_HALF_UP).plus(_as_decimal(expression)))


@derives_key("round a real number", settings=("places", "truncated"))
def round_a_real_number(expression: str, places: int, truncated: bool = False) -> Fraction:
    rule = ROUND_DOWN if truncated else ROUND_HALF_UP
    return Fraction(_as_decimal(expression).quantize(Decimal(1).scaleb(-places), rule))


@derives_key("count significant figures", verbatim=("number",))
def count_significant_figures(number: str) -> int:
    if "." not in number and number.endswith("0"):
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Not exactly one number fits."))
    return len(Decimal(number).as_tuple().digits)


@derives_key("estimate from one figure")
def estimate_from_one_figure(expression: str) -> Fraction | str:
    return value_of(_MEASURED.sub(lambda found: f"({round_to_figures(found[0], 1)})", expression))


@derives_key("side of an estimate", verbatim=("exact", "estimate"))
def side_of_an_estimate(exact: str, estimate: str) -> Message:
    gap = _as_decimal(estimate) - _as_decimal(exact)
    if not gap:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Two of the values are equal."))
    return _("An overestimate") if gap > 0 else _("An underestimate")


@derives_key("nearest offered", settings=("offered",))
def nearest_offered(expression: str, offered: Sequence[Any]) -> Fraction | str:
    target = _as_decimal(expression)
    return value_of(str(min(offered, key=lambda each: abs(_as_decimal(each) - target))))


@derives_key("error interval", settings=("step", "truncated"))
def error_interval(value: Any, step: Any, truncated: bool = False) -> list[Fraction]:
    """Of a positive `value` that is a multiple of `step`."""
    middle, width = Fraction(value), Fraction(step)
    if middle <= 0 or middle % width:
        raise Unsound(Code.CONTRADICTION, _("Not exactly one number fits."))
    low = middle if truncated else middle - width / 2
    return [low, low + width]


@derives_key("bound", settings=("steps", "upper"))
def bound(formula: str, values: Mapping[str, Any], steps: Mapping[str, Any], upper: bool) -> Fraction:
    """Tries the ends of every letter's interval, so `formula` must be monotonic in each."""
    ends = [error_interval(values[letter], steps[letter]) for letter in values]
    found = [Fraction(value_of(formula, dict(zip(values, corner, strict=True)))) for corner in product(*ends)]
    return max(found) if upper else min(found)


@derives_key("round two ways", settings=("places", "figures"))
def round_two_ways(expression: str, places: int, figures: int) -> list[Fraction]:
    return [round_a_real_number(expression, places), round_to_figures(expression, figures)]


@derives_key("calculator display")
def calculator_display(front: Any, exponent: int) -> Fraction:
    return Fraction(f"{front}E{exponent}")


@derives_key("one that rounds to", settings=("offered", "places"))
def one_that_rounds_to(offered: Sequence[Any], result: Any, places: int) -> Fraction:
    found = [Fraction(each) for each in offered if round_a_real_number(each, places) == Fraction(result)]
    if len(found) != 1:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Not exactly one number fits."))
    return found[0]


@derives_key("total of rounded numbers", settings=("places",))
def total_of_rounded_numbers(numbers: Sequence[Any], places: int) -> Fraction:
    return sum((round_a_real_number(each, places) for each in numbers), Fraction())
