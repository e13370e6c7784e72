"""Equivalent fractions, and the four operations on fractions."""

import math
import re
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import fraction, mixed, number
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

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

SAME_TO_BOTH = _("Multiply or divide the numerator and the denominator by the same number.")
TO_IMPROPER = _("Change to improper fractions.")
CANCEL = _("Write it in its simplest form.")
USE_RECIPROCAL = _("Multiply by the reciprocal of the divisor.")
MULTIPLY_ACROSS = _("Multiply the numerators, and multiply the denominators.")


def _working_out(
    expression: str, value: Fraction, hints: list[Message], steps: list[SolutionLine], mistakes: list[WrongAnswer]
) -> Problem:
    """Where the question has mixed numbers, so does the answer that is shown."""
    if as_mixed := re.search(r"\d\\frac", expression) and value > 1 and value.denominator > 1:
        steps = [*steps, (_("As a mixed number:"), mixed(value))]
    return Problem(
        _("Work out ${expression}$. Give your answer in its simplest form.", expression=expression),
        answer=mixed(value) if as_mixed else value,
        form="lowest_terms",
        given=expression,
        check=task("evaluate", expression=expression),
        hints=hints,
        solution=steps,
        mistakes=mistakes,
    )


def _cancelling(top: int, bottom: int) -> list[SolutionLine]:
    return [(CANCEL, number(Fraction(top, bottom)))] if math.gcd(top, bottom) > 1 else []


def _mixed_number(draw: Draw, largest_whole: int = 3) -> Fraction:
    return draw.integer(1, largest_whole) + draw.proper_fraction((2, 3, 4, 5, 6))


equivalent = Generator(
    "equivalent-fractions",
    pgettext_lazy("skill", "Equivalent fractions"),
    topic="fractions",
    grade=4,
    common_core="4.NF.A.1",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("multiplying-whole-numbers", "dividing-whole-numbers"),
)


def _filling_in(statement: str, answer: int, scaling: Message, line: str, mistakes: list[WrongAnswer]) -> Problem:
    return Problem(
        pgettext_lazy("equivalent fractions", "What number goes in the box? ${statement}$", statement=statement),
        answer=answer,
        check=task("fill", statement=statement),
        hints=[SAME_TO_BOTH, scaling],
        solution=[(scaling, line)],
        mistakes=mistakes,
    )


@equivalent.difficulty(1)
def scale_up(draw: Draw) -> Problem:
    top, bottom = draw.proper_fraction((2, 3, 4, 5, 6, 7, 8)).as_integer_ratio()
    k = draw.integer(2, 8)
    return _filling_in(
        rf"{fraction(top, bottom)}=\frac{{\square}}{{{bottom * k}}}",
        top * k,
        _("The denominator is multiplied by {factor}. Do the same to the numerator.", factor=k),
        rf"{top}\times{k}={top * k}",
        [ADDED_TO_SCALE.gives(top + bottom * k - bottom), ONE_PART_SCALED.gives(top)],
    )


@equivalent.difficulty(2)
def scale_down(draw: Draw) -> Problem:
    top, bottom = draw.proper_fraction((3, 4, 5, 6, 7, 8, 9)).as_integer_ratio()
    k = draw.integer(2, 9)
    return _filling_in(
        rf"{fraction(top * k, bottom * k)}=\frac{{{top}}}{{\square}}",
        bottom,
        _("The numerator is divided by {factor}. Do the same to the denominator.", factor=k),
        rf"{bottom * k}\div{k}={bottom}",
        [ADDED_TO_SCALE.gives(bottom * k - top * k + top)],
    )


@equivalent.difficulty(3)
def lowest_terms(draw: Draw) -> Problem:
    value, k = draw.proper_fraction((3, 4, 5, 7, 8, 9)), draw.pick((4, 6, 8, 9, 10, 12))
    top, bottom = value.numerator * k, value.denominator * k
    shown, first_factor = fraction(top, bottom), 3 if k % 2 else 2
    return Problem(
        _("Write ${expression}$ in its simplest form.", expression=shown),
        answer=value,
        form="lowest_terms",
        given=shown,
        check=task("evaluate", expression=shown),
        hints=[
            SAME_TO_BOTH,
            _(
                "What is the largest number that divides both {numerator} and {denominator}?",
                numerator=top,
                denominator=bottom,
            ),
        ],
        solution=[
            (_("Divide both by {factor}.", factor=k), fraction(rf"{top}\div{k}", rf"{bottom}\div{k}")),
            number(value),
        ],
        mistakes=[
            NOT_FULLY_CANCELLED.gives(fraction(top // first_factor, bottom // first_factor)),
            ONE_PART_SCALED.gives(fraction(top, value.denominator)),
        ],
    )


adding = Generator(
    "adding-fractions",
    pgettext_lazy("skill", "Adding and subtracting fractions"),
    topic="fractions",
    grade=5,
    common_core="5.NF.A.1",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("equivalent-fractions", "mixed-numbers"),
)


def _over_one_denominator(first: Fraction, sign: int, second: Fraction) -> list[SolutionLine]:
    bottom = math.lcm(first.denominator, second.denominator)
    a, b = int(first * bottom), int(second * bottom)
    rewritten = f"{fraction(a, bottom)}{'+' if sign > 0 else '-'}{fraction(b, bottom)}"
    rewriting = (_("Write both with the denominator {denominator}.", denominator=bottom), rewritten)
    combine = _("Add the numerators.") if sign > 0 else _("Subtract the numerators.")
    steps: list[SolutionLine] = [rewriting] if first.denominator != second.denominator else []
    combined = f"{fraction(f'{a}{sign * b:+}', bottom)}={fraction(a + sign * b, bottom)}"
    return [*steps, (combine, combined), *_cancelling(a + sign * b, bottom)]


@adding.difficulty(1)
def same_denominator(draw: Draw) -> Problem:
    first = draw.proper_fraction((5, 7, 8, 9, 10, 11, 12, 15))
    second, sign = draw.proper_fraction((first.denominator,)), draw.pick((1, 1, -1))
    value = first + sign * second
    draw.require(0 < value < 1)
    return _working_out(
        f"{number(first)}{'+' if sign > 0 else '-'}{number(second)}",
        value,
        [_("The parts are the same size, so the denominator stays the same.")],
        _over_one_denominator(first, sign, second),
        [ADDED_DENOMINATORS.gives(value / 2 if sign > 0 else int(value * first.denominator))],
    )


@adding.difficulty(2)
def different_denominators(draw: Draw) -> Problem:
    first, second, sign = draw.proper_fraction(), draw.proper_fraction(), draw.pick((1, -1))
    (a, b), (c, d) = first.as_integer_ratio(), second.as_integer_ratio()
    draw.require(b != d and math.lcm(b, d) <= 30 and first + sign * second > 0)
    return _working_out(
        f"{number(first)}{'+' if sign > 0 else '-'}{number(second)}",
        first + sign * second,
        [
            _("Make the denominators the same first."),
            _("Find the smallest number that both {first} and {second} divide into.", first=b, second=d),
        ],
        _over_one_denominator(first, sign, second),
        [
            ADDED_DENOMINATORS.gives(abs(Fraction(a + sign * c, b + sign * d))),
            ONE_PART_SCALED.gives(Fraction(a + sign * c, math.lcm(b, d)) if a + sign * c > 0 else None),
        ],
    )


@adding.difficulty(3)
def subtracting_mixed_numbers(draw: Draw) -> Problem:
    first, second = _mixed_number(draw, 5), _mixed_number(draw)
    draw.require(first.denominator != second.denominator and first > second and first % 1 < second % 1)
    draw.require(math.lcm(first.denominator, second.denominator) <= 15)
    return _working_out(
        f"{mixed(first)}-{mixed(second)}",
        first - second,
        [TO_IMPROPER, _("Then make the denominators the same.")],
        [(TO_IMPROPER, f"{number(first)}-{number(second)}"), *_over_one_denominator(first, -1, second)],
        [SMALLER_FROM_LARGER.gives(int(first) - int(second) + second % 1 - first % 1)],
    )


multiplying = Generator(
    "multiplying-fractions",
    pgettext_lazy("skill", "Multiplying fractions"),
    topic="fractions",
    grade=5,
    common_core="5.NF.B.4",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("adding-fractions",),
)


def _across(first: Fraction, second: Fraction) -> list[SolutionLine]:
    top, bottom = first.numerator * second.numerator, first.denominator * second.denominator
    return [(MULTIPLY_ACROSS, fraction(top, bottom) if bottom > 1 else str(top)), *_cancelling(top, bottom)]


@multiplying.difficulty(1)
def times_a_whole_number(draw: Draw) -> Problem:
    share, whole = draw.proper_fraction(), draw.integer(2, 12)
    top, bottom = share.numerator * whole, share.denominator
    rule = _("Multiply the numerator by the whole number.")
    return _working_out(
        rf"{number(share)}\times{whole}",
        share * whole,
        [rule, _("Then cancel if you can.")],
        [(rule, fraction(top, bottom)), *_cancelling(top, bottom)],
        [BOTH_PARTS_MULTIPLIED.gives(share)],
    )


@multiplying.difficulty(2)
def times_a_fraction(draw: Draw) -> Problem:
    first, second = draw.proper_fraction(range(2, 10)), draw.proper_fraction(range(3, 11))
    return _working_out(
        rf"{number(first)}\times{number(second)}",
        first * second,
        [_("You do not need a common denominator."), MULTIPLY_ACROSS],
        _across(first, second),
        [WRONG_FRACTION_INVERTED.gives(first / second)],
    )


@multiplying.difficulty(3)
def times_a_mixed_number(draw: Draw) -> Problem:
    first, second = _mixed_number(draw), _mixed_number(draw, 2)
    draw.require((first * second).denominator <= 6)
    return _working_out(
        rf"{mixed(first)}\times{mixed(second)}",
        first * second,
        [TO_IMPROPER, MULTIPLY_ACROSS],
        [(TO_IMPROPER, rf"{number(first)}\times{number(second)}"), *_across(first, second)],
        [PARTS_KEPT_APART.gives(int(first) * int(second) + (first % 1) * (second % 1))],
    )


dividing = Generator(
    "dividing-fractions",
    pgettext_lazy("skill", "Dividing fractions"),
    topic="fractions",
    grade=6,
    common_core="6.NS.A.1",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("multiplying-fractions",),
)


def _division(first: Fraction, second: Fraction, hint: Message) -> Problem:
    improper = rf"{number(first)}\div{number(second)}"
    shown = rf"{mixed(first)}\div{mixed(second)}"
    steps: list[SolutionLine] = [(TO_IMPROPER, improper)] if shown != improper else []
    return _working_out(
        shown,
        first / second,
        [hint, USE_RECIPROCAL],
        [*steps, (USE_RECIPROCAL, rf"{number(first)}\times{number(1 / second)}"), *_across(first, 1 / second)],
        [NOT_INVERTED.gives(first * second), WRONG_FRACTION_INVERTED.gives(second / first)],
    )


@dividing.difficulty(1)
def by_a_whole_number(draw: Draw) -> Problem:
    whole = draw.integer(2, 9)
    hint = _("Dividing by {whole} is finding ${fraction}$ of it.", whole=whole, fraction=fraction(1, whole))
    return _division(draw.proper_fraction(range(2, 10)), Fraction(whole), hint)


@dividing.difficulty(2)
def by_a_fraction(draw: Draw) -> Problem:
    first, second = draw.proper_fraction(range(2, 10)), draw.proper_fraction(range(3, 11))
    draw.require(first != second)
    return _division(first, second, _("Turn the division into a multiplication."))


@dividing.difficulty(3)
def by_a_mixed_number(draw: Draw) -> Problem:
    first, second = _mixed_number(draw, 5), _mixed_number(draw, 2)
    draw.require(first != second and (first / second).denominator <= 9)
    return _division(first, second, TO_IMPROPER)
