"""Mixed numbers, and the sizes of fractions."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.filling import order
from curriculum.generators.notation import fraction, mixed, number
from curriculum.generators.number.calculating import calculation, missing_number
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

WHOLE_ADDED_TO_TOP = Mistake(
    "whole-number-added-to-numerator",
    _("Adds the whole number to the numerator"),
    _("Each whole is made of several parts. Multiply before you add."),
)
QUOTIENT_AND_REMAINDER_SWAPPED = Mistake(
    "whole-part-and-remainder-swapped",
    _("Swaps the whole part and the remainder"),
    _("The quotient is the whole number, and the remainder is the numerator."),
)
BIGGER_DIGITS = Mistake(
    "larger-numbers-larger-fraction",
    _("Thinks that larger numbers make a larger fraction"),
    _("A larger denominator means smaller parts. Compare parts of the same size."),
)

mixed_numbers = Generator(
    "mixed-numbers",
    pgettext_lazy("skill", "Mixed numbers"),
    topic="fractions",
    grade=4,
    common_core="4.NF.B.3",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("equivalent-fractions",),
)


def _parts_in_a_whole(bottom: int) -> Message:
    return _("One whole is ${fraction}$.", fraction=fraction(bottom, bottom))


@mixed_numbers.difficulty(1)
def to_improper(draw: Draw) -> Problem:
    whole, part = draw.integer(2, 7), draw.proper_fraction((3, 4, 5, 6, 7, 8, 9))
    top, bottom = part.numerator, part.denominator
    box = fraction(r"\square", bottom)
    return missing_number(
        f"{mixed(whole + part)}={box}",
        whole * bottom + top,
        [_parts_in_a_whole(bottom), _("Count the parts in the wholes, then add the rest.")],
        [(_("Multiply, then add."), rf"{whole}\times{bottom}+{top}={whole * bottom + top}")],
        [WHOLE_ADDED_TO_TOP.gives(whole + top)],
    )


def _to_mixed(draw: Draw, scale: int) -> Problem:
    whole, part = draw.integer(2, 7), draw.proper_fraction((3, 4, 5, 6, 7, 8, 9))
    bottom, left = part.denominator * scale, part.numerator * scale
    shown = fraction(whole * bottom + left, bottom)
    divided = _(
        "{denominator} goes in {whole} times, with {remainder} left over.",
        denominator=bottom,
        whole=whole,
        remainder=left,
    )
    cancelled = [(_("Cancel."), f"={mixed(whole + part)}")] if scale > 1 else []
    return calculation(
        shown,
        whole + part,
        [_parts_in_a_whole(bottom), _("Divide the numerator by the denominator.")],
        [(divided, f"{shown}={whole}{fraction(left, bottom)}"), *cancelled],
        [QUOTIENT_AND_REMAINDER_SWAPPED.gives(left + Fraction(whole, bottom))],
        form="mixed_number",
        text=_("Write ${fraction}$ as a mixed number in its simplest form.", fraction=shown),
    )


@mixed_numbers.difficulty(2)
def to_mixed(draw: Draw) -> Problem:
    return _to_mixed(draw, 1)


@mixed_numbers.difficulty(3)
def to_mixed_and_cancel(draw: Draw) -> Problem:
    return _to_mixed(draw, draw.integer(2, 4))


comparing = Generator(
    "comparing-fractions",
    pgettext_lazy("skill", "Comparing fractions"),
    topic="fractions",
    grade=4,
    common_core="4.NF.A.2",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("equivalent-fractions",),
)
# Messages, so that they are offered as options. There is nothing in them to translate.
GREATER, LESS, EQUAL = map(Message, ("$>$", "$<$", "$=$"))
COMMON_DENOMINATOR = _("Write them over a common denominator.")


def _over(value: Fraction, bottom: int) -> str:
    return fraction(value * bottom, bottom)


def _which_sign(left: Fraction, right: Fraction, hint: Message, reasoning: tuple[Message, str] | Message) -> Problem:
    by_digits = GREATER if left.denominator > right.denominator else LESS
    gap = rf"{number(left)}\ \square\ {number(right)}"
    return Problem(
        _("Which sign goes in the box? ${statement}$", statement=gap),
        answer=GREATER if left > right else LESS,
        check=task("compare", left=number(left), right=number(right)),
        hints=[hint],
        solution=[reasoning, f"{number(left)}{'>' if left > right else '<'}{number(right)}"],
        mistakes=[BIGGER_DIGITS.gives(by_digits)],
        other_options=[GREATER, LESS, EQUAL],
    )


@comparing.difficulty(1)
def same_numerator(draw: Draw) -> Problem:
    top = draw.integer(1, 5)
    left, right = (Fraction(top, bottom) for bottom in draw.sample(range(top + 1, 14), 2))
    draw.require(left.numerator == right.numerator == top)
    return _which_sign(
        left,
        right,
        _("Both have the same number of parts. Whose parts are bigger?"),
        _("The numerators are equal, so the smaller denominator gives the larger fraction."),
    )


@comparing.difficulty(2)
def different_denominators(draw: Draw) -> Problem:
    left, right = draw.proper_fraction(), draw.proper_fraction()
    draw.require(left.denominator != right.denominator and left.numerator != right.numerator)
    bottom = math.lcm(left.denominator, right.denominator)
    compared = f"{_over(left, bottom)}{'>' if left > right else '<'}{_over(right, bottom)}"
    return _which_sign(left, right, COMMON_DENOMINATOR, (COMMON_DENOMINATOR, compared))


@comparing.difficulty(3)
def four_in_order(draw: Draw) -> Problem:
    bottom = draw.pick((12, 20, 24, 30))
    values = sorted(Fraction(top, bottom) for top in draw.sample(range(1, bottom), 4))
    bottoms = [value.denominator for value in values]
    draw.require(len(set(bottoms)) == 4 and math.lcm(*bottoms) == bottom)
    return Problem(
        _("Put these fractions in order, starting with the smallest."),
        part=order(draw, values),
        marks=2,
        check=task("order"),
        hints=[COMMON_DENOMINATOR, _("Every denominator is a factor of {bottom}.", bottom=bottom)],
        solution=[
            COMMON_DENOMINATOR,
            *(f"{number(value)}={_over(value, bottom)}" for value in values if value.denominator != bottom),
            (_("Now compare the numerators."), "<".join(_over(value, bottom) for value in values)),
            "<".join(map(number, values)),
        ],
        mistakes=[BIGGER_DIGITS.gives(sorted(range(4), key=bottoms.__getitem__))],
    )


@comparing.difficulty(3)
def largest_of_three(draw: Draw) -> Problem:
    values = [draw.proper_fraction((bottom,)) for bottom in draw.sample((3, 4, 5, 6, 8, 9, 10, 12), 3)]
    bottom = math.lcm(*(value.denominator for value in values))
    draw.require(bottom <= 40 and max(values) - min(values) < Fraction(1, 3))
    shown = [number(value) for value in values]
    listed = Listed([f"${each}$" for each in shown])
    return Problem(
        _("Write down the largest of {numbers}.", numbers=listed),
        answer=max(values),
        check=task("extreme", values=shown, largest=True),
        hints=[COMMON_DENOMINATOR, _("All three denominators go into {denominator}.", denominator=bottom)],
        solution=[
            (COMMON_DENOMINATOR, "<".join(_over(value, bottom) for value in sorted(values))),
            (_("Take the largest numerator."), number(max(values))),
        ],
        mistakes=[BIGGER_DIGITS.gives(max(values, key=lambda value: (value.numerator, value.denominator)))],
    )
