"""Tasks on fractions, percentages and proportion that decide something, or follow a process step by step."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from i18n import Message
from i18n import gettext_lazy as _
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound
from questions.validator.tasks.formulas import value_of

DIRECT = _("They are in direct proportion.")
INVERSE = _("They are in inverse proportion.")
NEITHER = _("They are in neither direct nor inverse proportion.")
MOST_YEARS = 100
_METRES = {"mm": Fraction(1, 1000), "cm": Fraction(1, 100), "m": Fraction(1), "km": Fraction(1000)}
# The side in metres of the square or cube that each is, and its number of dimensions.
_NAMED = {"ha": (Fraction(100), 2), "L": (Fraction(1, 10), 3), "mL": (Fraction(1, 100), 3)}


def _exact(expression: object) -> Fraction:
    return Fraction(value_of(str(expression)))


def _least(candidates: Sequence[Any], score: Callable[[Any], Any]) -> Any:
    first, second = sorted(candidates, key=score)[:2]
    if score(first) == score(second):
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Not exactly one number fits."))
    return first


@derives_key("same value")
def same_value(first: str, second: str) -> bool:
    return _exact(first) == _exact(second)


@derives_key("nearest on offer", settings=("offered",))
def nearest_on_offer(expression: str, offered: Sequence[Any]) -> Fraction:
    value = _exact(expression)
    return _exact(_least(offered, lambda each: abs(_exact(each) - value)))


@derives_key("best buy")
def best_buy(sizes: Sequence[Any], prices: Sequence[Any]) -> Fraction:
    """The size of the pack that gives most for the money."""
    packs = list(zip(map(_exact, sizes), map(_exact, prices), strict=True))
    return Fraction(_least(packs, lambda pack: -pack[0] / pack[1])[0])


@derives_key("kind of proportion")
def kind_of_proportion(xs: Sequence[Any], ys: Sequence[Any]) -> Message:
    pairs = list(zip(map(_exact, xs), map(_exact, ys), strict=True))
    if len({y / x for x, y in pairs}) == 1:
        return DIRECT
    return INVERSE if len({x * y for x, y in pairs}) == 1 else NEITHER


@derives_key("in direct proportion")
def in_direct_proportion(xs: Sequence[Any], ys: Sequence[Any]) -> bool:
    return kind_of_proportion(xs, ys) is DIRECT


@derives_key("the one that recurs")
def the_one_that_recurs(fractions: Sequence[str]) -> Fraction:
    """A decimal that stops does so within as many places as its denominator."""
    values = list(map(_exact, fractions))
    return Fraction(_least(values, lambda value: value * 10**value.denominator % 1 == 0))


@derives_key("digit after the point")
def digit_after_the_point(fraction: str, place: int) -> int:
    return int(_exact(fraction) * 10**place) % 10


@derives_key("years to pass")
def years_to_pass(start: Any, percent: Any, target: Any) -> int:
    """The first whole year in which the amount is beyond `target`. A fall has a negative `percent`."""
    value, rate, goal = _exact(start), _exact(percent) / 100, _exact(target)
    for year in range(1, MOST_YEARS):
        value += value * rate
        if (value - goal) * rate > 0:
            return year
    raise Unsound(Code.CONTRADICTION, _("Not exactly one number fits."))


@derives_key("convert area or volume", settings=("unit", "to"))
def convert_area_or_volume(amount: str, unit: str, to: str) -> Fraction:
    def side(name: str) -> tuple[Fraction, int]:
        length, _caret, power = name.partition("^")
        return _NAMED.get(name) or (_METRES[length], int(power))

    (old, dimensions), (new, new_dimensions) = side(unit), side(to)
    if dimensions != new_dimensions:
        raise ValueError(f"{unit} and {to} measure different things")
    return _exact(amount) * (old / new) ** dimensions


@derives_key("equation of a ratio")
def equation_of_a_ratio(first: Any, second: Any) -> str:
    """Where x:y is `first`:`second`."""
    return f"y=({_exact(second)})*x/({_exact(first)})"


@derives_key("equation of inverse proportion")
def equation_of_inverse_proportion(x: Any, y: Any) -> str:
    return f"y=({_exact(x) * _exact(y)})/x"


@derives_key("value for proportion", verbatim=("rule",))
def value_for_proportion(rule: str) -> Fraction:
    """The m that makes `rule`, which is linear in m and in x, a multiple of x other than 0."""

    def at(m: Fraction | int, x: int) -> Fraction:
        return Fraction(value_of(rule, {"m": m, "x": x}))

    if at(0, 0) != at(1, 0) and at(m := at(0, 0) / (at(0, 0) - at(1, 0)), 1):
        return m
    raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Not exactly one number fits."))
