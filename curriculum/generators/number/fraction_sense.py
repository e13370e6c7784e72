"""Mixed numbers, and the sizes of fractions."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.filling import order
from curriculum.generators.notation import (
    fraction,
    mixed,
    number,
)
from curriculum.generators.problem import SolutionLine, WrongAnswer
from curriculum.generators.proportion.common import (
    Steps,
    amount_of,
    ask,
    ask_fraction,
    bars,
    boxed,
    minus,
    plus,
    strip,
    times,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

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

GAP_COMPARED = Mistake(
    "same-gap-same-fraction",
    _("Thinks that fractions with the same number of parts missing are equal"),
    _("The missing parts are different sizes. The smaller the missing part, the larger the fraction."),
)
ADD_THE_REST = _("Add the parts that are left over.")


def _wholes(draw: Draw, top: int, bottom: int) -> Figure:
    return bars(draw, *(strip(bottom, min(bottom, top - start)) for start in range(0, top, bottom)))


def _in_the_wholes(draw: Draw, whole: int, top: int, bottom: int) -> SolutionLine:
    why = _("Each whole is {parts} parts. Count the parts in all the wholes.", parts=bottom)
    return why, times(whole, bottom), _wholes(draw, whole * bottom + top, bottom)


def _taking_out_wholes(draw: Draw, top: int, bottom: int) -> list[SolutionLine]:
    whole, left = divmod(top, bottom)
    return [
        (
            _("Every {parts} parts make one whole. Fill as many wholes as you can.", parts=bottom),
            times(whole, bottom),
            _wholes(draw, top, bottom),
        ),
        (_("Find how many parts are left over."), minus(top, whole * bottom)),
        (_("Write the wholes, then the parts left over."), f"{fraction(top, bottom)}={whole}{fraction(left, bottom)}"),
    ]


mixed_numbers = Generator(
    "mixed-numbers",
    pgettext_lazy("skill", "Mixed numbers"),
    topic="fractions",
    grade=4,
    common_core="4.NF.B.3",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("equivalent-fractions",),
    also_called=pgettext_lazy(
        "also called",
        "improper fractions, top-heavy fractions, mixed fractions, fractions greater than one, fractions as division",
    ),
    has_figures=True,
)


@mixed_numbers.lesson(
    _(
        "A fraction can be more than one whole. An improper fraction counts all the parts, so its top is at "
        "least as big as its bottom. A mixed number counts the full wholes first, then the parts left over. They "
        "are two names for the same amount."
    ),
    drag=_("Add more quarters"),
    values=(5, 7, 9, 11, 13, 15),
)
def counting_quarters(draw: Draw, top: int) -> tuple[Figure, Message]:
    return _wholes(draw, top, 4), _(
        "Four quarters fill each whole: ${line}$.", line=f"{fraction(top, 4)}={mixed(Fraction(top, 4))}"
    )


@mixed_numbers.difficulty(1)
def to_improper(draw: Draw) -> Problem:
    whole, part = draw.integer(2, 5), draw.proper_fraction(range(3, 10))
    top, bottom = part.as_integer_ratio()
    steps = [_in_the_wholes(draw, whole, top, bottom), (ADD_THE_REST, plus(whole * bottom, top))]
    statement = mixed(whole + part) + "=" + fraction(r"\square", bottom)
    return boxed(statement, whole * bottom + top, steps, WHOLE_ADDED_TO_TOP.gives(whole + top))


@mixed_numbers.difficulty(1)
def from_the_bars(draw: Draw) -> Problem:
    value = draw.integer(1, 3) + draw.proper_fraction(range(3, 9))
    top, bottom = value.as_integer_ratio()
    whole, left = divmod(top, bottom)
    steps: list[SolutionLine] = [
        _("Count the full bars. That is the whole number."),
        (_("In the last bar, count the shaded parts and all the parts."), fraction(left, bottom)),
        (_("Put the two together."), f"{whole}+{fraction(left, bottom)}={mixed(value)}"),
    ]
    text = _("Each bar is one whole. Write the shaded amount as a mixed number.")
    return ask(
        text, value, "1+" * whole + f"{left}/{bottom}", steps, form="mixed_number", figure=_wholes(draw, top, bottom)
    )


def _to_mixed(draw: Draw, scale: int) -> Problem:
    value = draw.integer(2, 5) + draw.proper_fraction(range(3, 10 if scale == 1 else 6))
    top, bottom = value.numerator * scale, value.denominator * scale
    shown, steps = fraction(top, bottom), _taking_out_wholes(draw, top, bottom)
    if scale > 1:
        steps.append(
            (_("Simplify the fraction: divide its top and bottom by {factor}.", factor=scale), f"={mixed(value)}")
        )
    text = _("Write ${fraction}$ as a mixed number in its simplest form.", fraction=shown)
    slip = QUOTIENT_AND_REMAINDER_SWAPPED.gives(top % bottom + Fraction(top // bottom, bottom))
    return ask(text, value, task("evaluate", expression=shown), steps, slip, form="mixed_number", given=shown)


@mixed_numbers.difficulty(2)
def to_mixed(draw: Draw) -> Problem:
    return _to_mixed(draw, 1)


@mixed_numbers.difficulty(2)
def shared_equally(draw: Draw) -> Problem:
    value = draw.integer(1, 3) + draw.proper_fraction(range(3, 9))
    top, bottom = value.as_integer_ratio()
    text = _(
        "A ribbon {length} long is cut into {pieces} equal pieces. How long is each piece? Give a mixed number.",
        length=amount_of(draw, top, "m"),
        pieces=bottom,
    )
    steps = [
        (_("A fraction is a division: the top divided by the bottom."), rf"{top}\div{bottom}={number(value)}"),
        *_taking_out_wholes(draw, top, bottom),
    ]
    slip = QUOTIENT_AND_REMAINDER_SWAPPED.gives(top % bottom + Fraction(top // bottom, bottom))
    return ask(text, value, f"{top}/{bottom}", steps, slip, form="mixed_number", unit=draw.unit("m"))


@mixed_numbers.difficulty(3)
def to_mixed_and_cancel(draw: Draw) -> Problem:
    return _to_mixed(draw, draw.integer(2, 4))


@mixed_numbers.difficulty(3)
def exchange_one_whole(draw: Draw) -> Problem:
    whole, part = draw.integer(3, 9), draw.proper_fraction(range(3, 10))
    top, bottom = part.as_integer_ratio()
    steps: Steps = [
        (_("See how many wholes have been broken up."), minus(whole, whole - 1)),
        (
            _("That whole is cut into parts of the same size."),
            f"1={fraction(bottom, bottom)}",
            _wholes(draw, bottom + top, bottom),
        ),
        (ADD_THE_REST, plus(bottom, top)),
    ]
    statement = f"{mixed(whole + part)}={whole - 1}+" + fraction(r"\square", bottom)
    return boxed(statement, bottom + top, steps, WHOLE_ADDED_TO_TOP.gives(top + 1))


comparing = Generator(
    "comparing-fractions",
    pgettext_lazy("skill", "Comparing fractions"),
    topic="fractions",
    grade=4,
    common_core="4.NF.A.2",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("equivalent-fractions",),
    also_called=pgettext_lazy(
        "also called",
        "ordering fractions, which fraction is bigger, benchmark fractions, greater than and less than, "
        "ascending order",
    ),
)
# Messages, so that they are offered as options. There is nothing in them to translate.
GREATER, LESS, EQUAL = map(Message, ("$>$", "$<$", "$=$"))
COMMON_DENOMINATOR = _("Write them over a common denominator, so that the parts are the same size.")
COMPARE_TOPS = _("Now the one with more parts is larger.")


def _over(value: Fraction, bottom: int) -> str:
    return fraction(value * bottom, bottom)


def _recut(values: Sequence[Fraction], bottom: int) -> list[SolutionLine]:
    why = _("Multiply the top and bottom by {scale}.")
    return [
        COMMON_DENOMINATOR,
        *(
            (why.with_values(scale=bottom // value.denominator), f"{number(value)}={_over(value, bottom)}")
            for value in values
            if value.denominator != bottom
        ),
    ]


def _which_sign(draw: Draw, left: Fraction, right: Fraction, steps: Steps, *mistakes: WrongAnswer) -> Problem:
    picture = bars(draw, *(strip(value.denominator, value.numerator) for value in (left, right)))
    seen = (
        _("The bars show which is larger."),
        f"{number(left)}{'>' if left > right else '<'}{number(right)}",
        picture,
    )
    return ask(
        _("Which sign goes in the box? ${statement}$", statement=rf"{number(left)}\ \square\ {number(right)}"),
        GREATER if left > right else LESS,
        task("compare", left=number(left), right=number(right)),
        [*steps, seen],
        *mistakes,
        BIGGER_DIGITS.gives(GREATER if left.denominator > right.denominator else LESS),
        other_options=[GREATER, LESS, EQUAL],
    )


@comparing.lesson(
    _(
        "The bottom of a fraction says how many equal parts the whole is cut into. More cuts make smaller parts, "
        "so a bigger bottom does not mean a bigger fraction. To compare two fractions, give them the same "
        "denominator. Then the one with more parts is larger."
    ),
    drag=_("Change the denominator"),
    values=(3, 4, 5, 6, 8, 10),
)
def against_a_half(draw: Draw, bottom: int) -> tuple[Figure, Message]:
    line = f"{fraction(2, bottom)}{'>' if bottom < 4 else '<' if bottom > 4 else '='}{fraction(1, 2)}"
    return bars(draw, strip(bottom, 2), strip(2, 0, 1)), _("Two parts are shaded each time: ${line}$.", line=line)


@comparing.difficulty(1)
def same_numerator(draw: Draw) -> Problem:
    top = draw.integer(1, 5)
    left, right = (Fraction(top, bottom) for bottom in draw.sample(range(top + 1, 14), 2))
    draw.require(left.numerator == right.numerator == top)
    steps = [
        _("Both have the same number of parts. Whose parts are bigger?"),
        _("The fewer parts a whole is cut into, the bigger each part is."),
    ]
    return _which_sign(draw, left, right, steps)


@comparing.difficulty(1)
def either_side_of_a_half(draw: Draw) -> Problem:
    left, right = (draw.proper_fraction((bottom,)) for bottom in draw.sample(range(5, 15), 2))
    draw.require(min(left, right) < Fraction(1, 2) < max(left, right) and left.numerator != right.numerator)
    steps: Steps = [
        _("Compare each with a half: is its top more or less than half of its bottom?"),
        (_("This one is less than a half."), f"{number(min(left, right))}<{fraction(1, 2)}"),
        (_("This one is more than a half."), f"{number(max(left, right))}>{fraction(1, 2)}"),
    ]
    return _which_sign(draw, left, right, steps)


@comparing.difficulty(2)
def different_denominators(draw: Draw) -> Problem:
    left, right = draw.proper_fraction(), draw.proper_fraction()
    bottom = math.lcm(left.denominator, right.denominator)
    draw.require(left.denominator != right.denominator and left.numerator != right.numerator and bottom <= 40)
    compared = f"{_over(left, bottom)}{'>' if left > right else '<'}{_over(right, bottom)}"
    return _which_sign(draw, left, right, [*_recut([left, right], bottom), (COMPARE_TOPS, compared)])


@comparing.difficulty(2)
def one_part_short(draw: Draw) -> Problem:
    left, right = (Fraction(bottom - 1, bottom) for bottom in draw.sample(range(4, 16), 2))
    gaps = f"{number(1 - left)}{'<' if left > right else '>'}{number(1 - right)}"
    steps: Steps = [
        (_("Each is one part short of a whole. Compare the missing parts."), gaps),
        _("The one with less missing is larger."),
    ]
    return _which_sign(draw, left, right, steps, GAP_COMPARED.gives(EQUAL))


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
        solution=[*_recut(values, bottom), (COMPARE_TOPS, "<".join(map(number, values)))],
        mistakes=[BIGGER_DIGITS.gives(sorted(range(4), key=bottoms.__getitem__))],
    )


@comparing.difficulty(3)
def largest_of_three(draw: Draw) -> Problem:
    values = [draw.proper_fraction((bottom,)) for bottom in draw.sample((3, 4, 5, 6, 8, 9, 10, 12), 3)]
    bottom = math.lcm(*(value.denominator for value in values))
    draw.require(bottom <= 40 and max(values) - min(values) < Fraction(1, 3))
    shown = [number(value) for value in values]
    return ask_fraction(
        _("Write down the largest of {numbers}.", numbers=Listed([f"${each}$" for each in shown])),
        max(values),
        task("extreme", values=shown, largest=True),
        [*_recut(values, bottom), (COMPARE_TOPS, number(max(values)))],
        BIGGER_DIGITS.gives(max(values, key=Fraction.as_integer_ratio)),
    )
