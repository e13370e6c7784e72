"""What a triangle's three sides say about its angles and its area."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.evaluation import close, evaluate
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound, the_only

ACUTE = pgettext_lazy("kind of angle", "Acute")
RIGHT = pgettext_lazy("kind of angle", "A right angle")
OBTUSE = pgettext_lazy("kind of angle", "Obtuse")
ANGLE_AT = _(r"$\angle {corner}$")
SIDE_NAMED = pgettext_lazy("a side", "${side}$")
THREE_LENGTHS = pgettext_lazy("three lengths", "{a}, {b}, {c}")


def _cosines(sides: Sequence[Any]) -> list[Fraction]:
    """Of the angle opposite each side."""
    a, b, c = map(Fraction, sides)
    cosines = [(y * y + z * z - x * x) / (2 * y * z) for x, y, z in ((a, b, c), (b, c, a), (c, a, b))]
    if min(a, b, c) <= 0 or min(cosines) <= -1:
        raise Unsound(Code.OUT_OF_DOMAIN, _("No such figure can be drawn."))
    return cosines


@derives_key("is right-angled")
def is_right_angled(sides: Sequence[Any]) -> bool:
    return 0 in _cosines(sides)


@derives_key("largest angle")
def largest_angle(sides: Sequence[Any]) -> Message:
    least = min(_cosines(sides))
    return OBTUSE if least < 0 else ACUTE if least else RIGHT


@derives_key("right angle at")
def right_angle_at(opposite: Mapping[str, Any]) -> Message:
    """`opposite` has the side that faces each corner."""
    cosines = zip(opposite, _cosines(list(opposite.values())), strict=True)
    return ANGLE_AT.with_values(corner=the_only([corner for corner, cosine in cosines if not cosine]))


@derives_key("right-angled among", settings=("offered",))
def right_angled_among(offered: Sequence[Sequence[Any]]) -> Message:
    a, b, c = the_only([sides for sides in offered if is_right_angled(sides)])
    return THREE_LENGTHS.with_values(a=a, b=b, c=c)


@derives_key("area from sides")
def area_from_sides(triangles: Sequence[Sequence[Any]], legs: Sequence[int] = ()) -> Fraction:
    """The total, by Heron's formula. A side `d` is the hypotenuse on `legs`. Each root must be rational."""
    total = Fraction(0)
    for sides in triangles:
        a, b, c = (_root(Fraction(legs[0] ** 2 + legs[1] ** 2)) if side == "d" else Fraction(side) for side in sides)
        half = (a + b + c) / 2
        total += _root(half * (half - a) * (half - b) * (half - c))
    return total


@derives_key("whole part of a hypotenuse")
def whole_part_of_a_hypotenuse(legs: Sequence[int]) -> int:
    return math.ceil(math.hypot(*legs)) - 1


def _root(square: Fraction) -> Fraction:
    root = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
    if root**2 != square:
        raise ValueError(f"{square} is not a square.")
    return root


@derives_key("name a side")
def name_a_side(triangle: str, right: str, seen_from: str, which: str) -> Message:
    sides = [one + other for one, other in combinations(triangle, 2) if right in (one, other)]
    return SIDE_NAMED.with_values(
        side=the_only([side for side in sides if (seen_from in side) == (which == "adjacent")])
    )


@derives_key("acute angle with", settings=("function",))
def acute_angle_with(function: str, value: str) -> int:
    """The whole number of degrees that has this sine, cosine or tangent."""
    wanted = evaluate(read(value))
    return the_only([angle for angle in range(1, 90) if close(evaluate(read(rf"\{function}{angle}^\circ")), wanted)])
