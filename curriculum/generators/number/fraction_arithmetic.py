"""Adding and subtracting fractions, and what all calculations with fractions share."""

import math
import re
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import (
    fraction,
    mixed,
    number,
)
from curriculum.generators.problem import SolutionLine, WrongAnswer
from curriculum.generators.proportion.common import (
    Steps,
    ask_fraction,
    bars,
    boxed,
    estimate,
    plus,
    strip,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

ADDED_TO_SCALE = Mistake(
    "added-to-both-parts-of-fraction",
    _("Adds the same number to numerator and denominator"),
    _("Adding to or taking from both parts changes a fraction. Multiply or divide both by the same number."),
)
ONE_PART_SCALED = Mistake(
    "scaled-one-part-of-fraction",
    _("Changes the denominator but not the numerator"),
    _("Whatever you multiply or divide the denominator by, do the same to the numerator."),
)
NOT_FULLY_CANCELLED = Mistake(
    "not-fully-cancelled", _("Stops cancelling too soon"), _("The numerator and denominator still share a factor.")
)
ADDED_DENOMINATORS = Mistake(
    "added-denominators",
    _("Adds or subtracts the denominators"),
    _("The denominator is the size of the parts. Make the denominators equal, then work on the numerators only."),
)
SMALLER_FROM_LARGER = Mistake(
    "fraction-parts-subtracted-backwards",
    _("Takes the smaller fraction part from the larger, whichever comes first"),
    _("The first fraction part is too small to take from. Change to improper fractions first."),
)
BOTH_PARTS_MULTIPLIED = Mistake(
    "whole-number-multiplies-both-parts",
    _("Multiplies numerator and denominator by a whole number"),
    _("A whole number multiplies the numerator only."),
)
WRONG_FRACTION_INVERTED = Mistake(
    "inverted-the-wrong-fraction",
    _("Inverts the wrong fraction"),
    _("Only the number that you divide by is turned upside down."),
)
NOT_INVERTED = Mistake(
    "divided-without-inverting",
    _("Multiplies without taking the reciprocal"),
    _("To divide by a number, multiply by its reciprocal."),
)
PARTS_KEPT_APART = Mistake(
    "mixed-number-parts-kept-apart",
    _("Works on the whole and fraction parts of mixed numbers separately"),
    _("Change mixed numbers to improper fractions before you multiply or divide."),
)

TO_IMPROPER = _("Write each mixed number as an improper fraction, by cutting its wholes into parts too.")
SIGNS = {1: "+", -1: "-"}


def working_out(expression: str, value: Fraction, steps: Steps, *mistakes: WrongAnswer) -> Problem:
    """Where the question has mixed numbers, so does the answer that is shown."""
    if as_mixed := re.search(r"\d\\frac", expression) and value > 1 and value.denominator > 1:
        steps = [*steps, (_("Take out the wholes, to make a mixed number."), mixed(value))]
    text = _("Work out ${expression}$. Give your answer in its simplest form.", expression=expression)
    check = task("evaluate", expression=expression)
    return ask_fraction(text, mixed(value) if as_mixed else value, check, steps, *mistakes, given=expression)


def cancelling(top: int, bottom: int) -> list[SolutionLine]:
    shared = math.gcd(top, bottom)
    why = _("{factor} goes into the top and the bottom, so divide both by it.", factor=shared)
    return [(why, f"{fraction(top, bottom)}={number(Fraction(top, bottom))}")] if shared > 1 else []


def mixed_number(draw: Draw, largest_whole: int = 3) -> Fraction:
    return draw.integer(1, largest_whole) + draw.proper_fraction((2, 3, 4, 5, 6))


def over_one_denominator(draw: Draw, first: Fraction, sign: int, second: Fraction) -> list[SolutionLine]:
    bottom = math.lcm(first.denominator, second.denominator)
    a, b = int(first * bottom), int(second * bottom)
    top = a + sign * b
    recut = _("The parts must be the same size. Both denominators go into {bottom}, so use that.", bottom=bottom)
    count = _("The parts are the same size, so count them. The denominator does not change.")
    steps: list[SolutionLine] = (
        [(recut, f"{fraction(a, bottom)}{SIGNS[sign]}{fraction(b, bottom)}")]
        if first.denominator != second.denominator
        else []
    )
    if max(a, b) <= bottom <= 24:
        picture = bars(draw, strip(bottom, a), strip(bottom, 0, b))
        steps.append((_("Draw each fraction as part of a bar."), "", picture))
    return [
        *steps,
        (count, f"{fraction(f'{a}{sign * b:+}', bottom)}={fraction(top, bottom)}"),
        *cancelling(top, bottom),
    ]


def _unlike(draw: Draw) -> tuple[Fraction, Fraction]:
    first, second = draw.proper_fraction(), draw.proper_fraction()
    draw.require(first.denominator != second.denominator and math.lcm(first.denominator, second.denominator) <= 30)
    return first, second


def _slips(first: Fraction, sign: int, second: Fraction) -> list[WrongAnswer]:
    (a, b), (c, d) = first.as_integer_ratio(), second.as_integer_ratio()
    top = a + sign * c
    return [
        ADDED_DENOMINATORS.gives(abs(Fraction(top, b + sign * d or 1))),
        ONE_PART_SCALED.gives(Fraction(top, math.lcm(b, d)) if top > 0 else None),
    ]


def _sum(draw: Draw, first: Fraction, second: Fraction) -> Problem:
    sign = draw.pick((1, 1, -1))
    draw.require(first + sign * second > 0)
    shown, steps = f"{number(first)}{SIGNS[sign]}{number(second)}", over_one_denominator(draw, first, sign, second)
    return working_out(shown, first + sign * second, steps, *_slips(first, sign, second))


adding = Generator(
    "adding-fractions",
    pgettext_lazy("skill", "Adding and subtracting fractions"),
    topic="fractions",
    grade=5,
    common_core="5.NF.A.1",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("equivalent-fractions", "mixed-numbers"),
    also_called=pgettext_lazy(
        "also called", "subtracting fractions, common denominator, unlike denominators, LCD, adding mixed numbers"
    ),
)


@adding.lesson(
    _(
        "You can only count parts together when they are the same size. So first cut both fractions into the "
        "same size of part: a common denominator. Then add or subtract the numerators. The denominator only "
        "names the size, so it stays."
    )
)
def halves_and_thirds(draw: Draw) -> tuple[Figure, Message]:
    picture = bars(draw, strip(2, 1, name="1/2"), strip(3, 0, 1, name="1/3"), strip(6, 3, 2, name="5/6"))
    return picture, _(
        "Cut both into sixths: ${line}$.", line=r"\frac{1}{2}+\frac{1}{3}=\frac{3}{6}+\frac{2}{6}=\frac{5}{6}"
    )


@adding.difficulty(1)
def same_denominator(draw: Draw) -> Problem:
    first = draw.proper_fraction((5, 7, 8, 9, 10, 11, 12, 15))
    second = draw.proper_fraction((first.denominator,))
    draw.require(first + second < 1)
    return _sum(draw, first, second)


@adding.difficulty(1)
def from_one_whole(draw: Draw) -> Problem:
    part = draw.proper_fraction(range(3, 16))
    top, bottom = part.as_integer_ratio()
    steps: Steps = [
        (
            _("One whole is all {parts} of the parts.", parts=bottom),
            f"{fraction(bottom, bottom)}-{number(part)}",
            bars(draw, strip(bottom, bottom - top, top)),
        ),
        (_("Take away {parts} of them.", parts=top), fraction(f"{bottom}-{top}", bottom)),
        (_("Count the parts that are left."), number(1 - part)),
    ]
    return working_out(f"1-{number(part)}", 1 - part, steps, ONE_PART_SCALED.gives(Fraction(top - 1, bottom) or None))


@adding.difficulty(2)
def one_denominator_fits(draw: Draw) -> Problem:
    first, second = _unlike(draw)
    draw.require(math.lcm(first.denominator, second.denominator) in (first.denominator, second.denominator))
    return _sum(draw, first, second)


@adding.difficulty(2)
def different_denominators(draw: Draw) -> Problem:
    first, second = _unlike(draw)
    draw.require(math.lcm(first.denominator, second.denominator) not in (first.denominator, second.denominator))
    return _sum(draw, first, second)


@adding.difficulty(2)
def estimate_a_sum(draw: Draw) -> Problem:
    bottoms = draw.sample(range(8, 16), 2)
    wholes = [draw.integer(1, 5), draw.integer(1, 5)]
    nudges = [-1, draw.pick((1, -1))]
    values = [whole + Fraction(nudge, bottom) for whole, nudge, bottom in zip(wholes, nudges, bottoms, strict=True)]
    shown, best = "+".join(map(mixed, values)), sum(wholes)
    steps: Steps = [
        *(
            _("${value}$ is only one small part away from ${whole}$.", value=mixed(value), whole=whole)
            for value, whole in zip(values, wholes, strict=True)
        ),
        (_("Add the two whole numbers."), plus(*wholes)),
    ]
    text = _("Which is nearest to ${expression}$? Do not work it out exactly.", expression=shown)
    return estimate(text, shown, best, [best - 1, best + 1, best + 2], steps)


@adding.difficulty(3)
def adding_mixed_numbers(draw: Draw) -> Problem:
    first, second = mixed_number(draw, 4), mixed_number(draw)
    draw.require(first.denominator != second.denominator and math.lcm(first.denominator, second.denominator) <= 15)
    steps = [(TO_IMPROPER, f"{number(first)}+{number(second)}"), *over_one_denominator(draw, first, 1, second)]
    (a, b), (c, d) = (first % 1).as_integer_ratio(), (second % 1).as_integer_ratio()
    slip = ADDED_DENOMINATORS.gives(int(first) + int(second) + Fraction(a + c, b + d))
    return working_out(f"{mixed(first)}+{mixed(second)}", first + second, steps, slip)


@adding.difficulty(3)
def subtracting_mixed_numbers(draw: Draw) -> Problem:
    first, second = mixed_number(draw, 5), mixed_number(draw)
    draw.require(first.denominator != second.denominator and first > second and first % 1 < second % 1)
    draw.require(math.lcm(first.denominator, second.denominator) <= 15)
    steps = [(TO_IMPROPER, f"{number(first)}-{number(second)}"), *over_one_denominator(draw, first, -1, second)]
    slip = SMALLER_FROM_LARGER.gives(int(first) - int(second) + second % 1 - first % 1)
    return working_out(f"{mixed(first)}-{mixed(second)}", first - second, steps, slip)


@adding.difficulty(3)
def missing_fraction(draw: Draw) -> Problem:
    part, total = sorted(_unlike(draw))
    undo = (
        _("Subtracting undoes adding: take the part that you know from the total."),
        f"{number(total)}-{number(part)}",
    )
    steps = [undo, *over_one_denominator(draw, total, -1, part)]
    return boxed(rf"{number(part)}+\square={number(total)}", total - part, steps, *_slips(total, -1, part))
