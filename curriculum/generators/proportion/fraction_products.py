"""Multiplying and dividing fractions."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import (
    fraction,
    mixed,
    number,
)
from curriculum.generators.number.fraction_arithmetic import (
    BOTH_PARTS_MULTIPLIED,
    NOT_INVERTED,
    PARTS_KEPT_APART,
    TO_IMPROPER,
    WRONG_FRACTION_INVERTED,
    cancelling,
    mixed_number,
    working_out,
)
from curriculum.generators.number.fraction_sense import EQUAL, GREATER, LESS
from curriculum.generators.problem import SolutionLine, WrongAnswer
from curriculum.generators.proportion.common import (
    Steps,
    amount_of,
    ask,
    ask_fraction,
    bars,
    boxed,
    strip,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar, squares

TOPS_ONLY = Mistake(
    "multiplied-numerators-only",
    _("Multiplies the numerators but keeps one denominator"),
    _("The parts get smaller too. Multiply the denominators as well."),
)
ALWAYS_BIGGER = Mistake(
    "multiplying-always-enlarges",
    _("Thinks that multiplying always makes bigger, and dividing smaller"),
    _("With a number between 0 and 1 it is the other way round."),
)
HALF_INVERTED = Mistake(
    "reciprocal-of-fraction-part-only",
    _("Turns over only the fraction part of a mixed number"),
    _("Make it an improper fraction first, then turn that over."),
)


def _across(first: Fraction, second: Fraction) -> list[SolutionLine]:
    (a, b), (c, d) = first.as_integer_ratio(), second.as_integer_ratio()
    why = _("Multiply the tops to count the pieces, and the bottoms to find their size.")
    product = fraction(rf"{a}\times{c}", rf"{b}\times{d}")
    return [
        (why, f"{product}={fraction(a * c, b * d)}"),
        *(cancelling(a * c, b * d) if b * d > 1 else [(_("Dividing by 1 changes nothing."), str(a * c))]),
    ]


def _overlap(draw: Draw, first: Fraction, second: Fraction) -> Figure:
    return squares(second.denominator, first.denominator, draw.language, columns=second.numerator, rows=first.numerator)


def _of(draw: Draw, first: Fraction, second: Fraction) -> list[SolutionLine]:
    why = _(
        "Shade ${second}$ in columns, and ${first}$ in rows. The overlap is ${first}$ of ${second}$.",
        first=number(first),
        second=number(second),
    )
    return [(why, "", _overlap(draw, first, second)), *_across(first, second)]


def _bigger_or_smaller(draw: Draw, operator: str, reasons: tuple[Message, Message]) -> Problem:
    """`reasons` are for a fraction below 1, and for one above."""
    start, part = draw.integer(12, 95), draw.proper_fraction(range(3, 12))
    by = draw.pick((part, part, 1 / part))
    draw.require(by.denominator > 1)
    shown, grows = f"{start}{operator}{number(by)}", (by > 1) == (operator == r"\times")
    steps: Steps = [
        (_("Is the fraction more or less than 1?"), f"{number(by)}{'>' if by > 1 else '<'}1"),
        (reasons[by > 1], f"{shown}{'>' if grows else '<'}{start}"),
    ]
    text = _(
        "Without working it out, choose the sign for the box. ${statement}$", statement=rf"{shown}\ \square\ {start}"
    )
    slip = ALWAYS_BIGGER.gives(GREATER if operator == r"\times" else LESS)
    return ask(
        text,
        GREATER if grows else LESS,
        task("compare", left=shown, right=str(start)),
        steps,
        slip,
        other_options=[GREATER, LESS, EQUAL],
    )


multiplying = Generator(
    "multiplying-fractions",
    pgettext_lazy("skill", "Multiplying fractions"),
    topic="fractions",
    grade=5,
    common_core="5.NF.B.4",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("adding-fractions",),
    also_called=pgettext_lazy(
        "also called",
        "fraction times a fraction, fraction of a fraction, cross-cancelling, multiplying mixed numbers, product "
        "of fractions",
    ),
)


@multiplying.lesson(
    _(
        "Multiplying by a fraction means taking that fraction of something. Shade one fraction in columns and "
        "the other in rows: the overlap is the answer. The tops multiply to count the pieces in the overlap. The "
        "bottoms multiply to count the pieces in the whole."
    ),
    drag=_("Change the first fraction"),
    values=(1, 2, 3, 4),
)
def fifths_of_two_thirds(draw: Draw, top: int) -> tuple[Figure, Message]:
    line = rf"{fraction(top, 5)}\times{fraction(2, 3)}={fraction(2 * top, 15)}"
    return _overlap(draw, Fraction(top, 5), Fraction(2, 3)), _(
        "{count} of the 15 pieces are shaded twice: ${line}$.", count=2 * top, line=line
    )


@multiplying.difficulty(1)
def times_a_whole_number(draw: Draw) -> Problem:
    share, whole = draw.proper_fraction(), draw.integer(2, 6)
    top, bottom = share.as_integer_ratio()
    steps: Steps = [
        (
            _("This is {count} lots of ${share}$.", count=whole, share=number(share)),
            "",
            bars(draw, *[strip(bottom, top)] * whole),
        ),
        (
            _("There are more parts, but they are the same size. Multiply only the top."),
            fraction(rf"{top}\times{whole}", bottom) + f"={fraction(top * whole, bottom)}",
        ),
        *cancelling(top * whole, bottom),
    ]
    return working_out(rf"{number(share)}\times{whole}", share * whole, steps, BOTH_PARTS_MULTIPLIED.gives(share))


@multiplying.difficulty(1)
def times_a_fraction(draw: Draw) -> Problem:
    first, second = draw.proper_fraction(range(2, 7)), draw.proper_fraction(range(3, 9))
    slips = TOPS_ONLY.gives(first.numerator * second), WRONG_FRACTION_INVERTED.gives(first / second)
    return working_out(rf"{number(first)}\times{number(second)}", first * second, _of(draw, first, second), *slips)


@multiplying.difficulty(2)
def part_of_a_part(draw: Draw) -> Problem:
    first, second = draw.proper_fraction(range(2, 7)), draw.proper_fraction(range(3, 9))
    text = _(
        "Vegetables grow on ${second}$ of a garden. Beans take up ${first}$ of the vegetable patch. What "
        "fraction of the garden is beans?",
        first=number(first),
        second=number(second),
    )
    return ask_fraction(
        text,
        first * second,
        f"({first})*({second})",
        _of(draw, first, second),
        TOPS_ONLY.gives(first.numerator * second),
    )


@multiplying.difficulty(2)
def does_it_grow(draw: Draw) -> Problem:
    below = _("Multiplying by a fraction below 1 will take only part of the number, so it gets smaller.")
    above = _("Multiplying by a fraction above 1 will take all of the number and more, so it gets bigger.")
    return _bigger_or_smaller(draw, r"\times", (below, above))


@multiplying.difficulty(2)
def cancel_first(draw: Draw) -> Problem:
    a, b, c, d = draw.sample((1, 2, 3, 5, 7), 4)
    one, other = draw.sample((3, 4, 5, 6, 7, 8), 2)
    first, second = Fraction(a * one, b * other), Fraction(c * other, d * one)
    draw.require(first.numerator == a * one and second.numerator == c * other and first < 1 and second < 1)
    why = _("Cancel first, to keep the numbers small: {factor} goes into a top and a bottom.")
    steps = [
        (why.with_values(factor=one), rf"{fraction(a, b * other)}\times{fraction(c * other, d)}"),
        (_("So does {factor}.", factor=other), rf"{fraction(a, b)}\times{fraction(c, d)}"),
        *_across(Fraction(a, b), Fraction(c, d)),
    ]
    return working_out(
        rf"{number(first)}\times{number(second)}", first * second, steps, WRONG_FRACTION_INVERTED.gives(first / second)
    )


@multiplying.difficulty(3)
def times_a_mixed_number(draw: Draw) -> Problem:
    first, second = mixed_number(draw), mixed_number(draw, 2)
    draw.require((first * second).denominator <= 6)
    steps = [(TO_IMPROPER, rf"{number(first)}\times{number(second)}"), *_across(first, second)]
    slip = PARTS_KEPT_APART.gives(int(first) * int(second) + (first % 1) * (second % 1))
    return working_out(rf"{mixed(first)}\times{mixed(second)}", first * second, steps, slip)


@multiplying.difficulty(3)
def area_of_a_rectangle(draw: Draw) -> Problem:
    length, width = mixed_number(draw), draw.proper_fraction((3, 4, 5, 8))
    text = _(
        "A rectangular banner is {length} long and {width} wide. What is its area? Give an exact answer.",
        length=amount_of(draw, length, "m"),
        width=amount_of(draw, width, "m"),
    )
    steps = [
        (_("The area of a rectangle is its length times its width."), rf"{mixed(length)}\times{number(width)}"),
        (TO_IMPROPER, rf"{number(length)}\times{number(width)}"),
        *_across(length, width),
    ]
    slip = PARTS_KEPT_APART.gives(int(length) + length % 1 * width)
    return ask_fraction(text, length * width, f"({mixed(length)})*({width})", steps, slip, unit=draw.unit("m^2"))


dividing = Generator(
    "dividing-fractions",
    pgettext_lazy("skill", "Dividing fractions"),
    topic="fractions",
    grade=6,
    common_core="6.NS.A.1",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("multiplying-fractions",),
    also_called=pgettext_lazy(
        "also called",
        "reciprocals, keep change flip, invert and multiply, multiplicative inverse, dividing mixed numbers, "
        "quotients of fractions",
    ),
)


def by_the_reciprocal(first: Fraction, second: Fraction) -> list[SolutionLine]:
    why = _(
        "Dividing by ${divisor}$ is the same as multiplying by its reciprocal, ${reciprocal}$.",
        divisor=number(second),
        reciprocal=number(1 / second),
    )
    return [(why, rf"{number(first)}\times{number(1 / second)}"), *_across(first, 1 / second)]


def _slips(first: Fraction, second: Fraction) -> tuple[WrongAnswer, ...]:
    return NOT_INVERTED.gives(first * second), WRONG_FRACTION_INVERTED.gives(second / first)


def _division(first: Fraction, second: Fraction, opening: SolutionLine) -> Problem:
    steps = [opening, *by_the_reciprocal(first, second)]
    return working_out(rf"{mixed(first)}\div{mixed(second)}", first / second, steps, *_slips(first, second))


@dividing.lesson(
    _(
        "Dividing asks how many of one thing fit into another. Four quarters fit into every whole, so dividing "
        "by a quarter is multiplying by 4. Pieces three times as big fit a third as often. So to divide by any "
        "fraction, turn it upside down and multiply. The upside-down fraction is called its reciprocal."
    ),
    drag=_("Make the pieces smaller"),
    values=(2, 3, 4, 5, 6),
)
def pieces_in_three(draw: Draw, bottom: int) -> tuple[Figure, Message]:
    line = rf"3\div{fraction(1, bottom)}=3\times{bottom}={3 * bottom}"
    return bars(draw, *[Bar([f"1/{bottom}"] * bottom, shaded=bottom)] * 3), _(
        "Each whole holds {count} pieces: ${line}$.", count=bottom, line=line
    )


@dividing.difficulty(1)
def by_a_whole_number(draw: Draw) -> Problem:
    share, whole = draw.proper_fraction(range(2, 10)), draw.integer(2, 6)
    why = _(
        "Shade ${share}$, and cut it into {count} equal rows. You want one row of it.", share=number(share), count=whole
    )
    return _division(share, Fraction(whole), (why, "", _overlap(draw, Fraction(1, whole), share)))


@dividing.difficulty(1)
def how_many_fit(draw: Draw) -> Problem:
    whole, bottom = draw.integer(2, 6), draw.integer(3, 10)
    steps: Steps = [
        _("The question is how many of these pieces fit into {whole} wholes.", whole=whole),
        (
            _("Each whole holds {count} of them.", count=bottom),
            rf"{whole}\times{bottom}",
            bars(draw, *[strip(bottom, bottom)] * whole),
        ),
        (_("Count them all."), str(whole * bottom)),
    ]
    return working_out(
        rf"{whole}\div{fraction(1, bottom)}",
        Fraction(whole * bottom),
        steps,
        *_slips(Fraction(whole), Fraction(1, bottom)),
    )


@dividing.difficulty(2)
def by_a_fraction(draw: Draw) -> Problem:
    first, second = draw.proper_fraction(range(2, 10)), draw.proper_fraction(range(3, 11))
    draw.require(first != second)
    return _division(first, second, _("Keep the first fraction as it is. Only the one that you divide by turns over."))


@dividing.difficulty(2)
def reciprocal_of_a_mixed_number(draw: Draw) -> Problem:
    value = mixed_number(draw, 5)
    steps = [
        (TO_IMPROPER, f"{mixed(value)}={number(value)}"),
        (_("A number times its reciprocal makes 1."), rf"{number(value)}\times{number(1 / value)}=1"),
        (_("So the reciprocal is the fraction turned upside down."), number(1 / value)),
    ]
    text = _("Write the reciprocal of ${value}$ as a fraction.", value=mixed(value))
    return ask_fraction(
        text, 1 / value, f"1/({mixed(value)})", steps, HALF_INVERTED.gives(int(value) + 1 / (value % 1))
    )


@dividing.difficulty(2)
def does_it_shrink(draw: Draw) -> Problem:
    below = _("Pieces smaller than 1 fit in more often than wholes do, so the answer is bigger.")
    above = _("Pieces bigger than 1 fit in less often than wholes do, so the answer is smaller.")
    return _bigger_or_smaller(draw, r"\div", (below, above))


@dividing.difficulty(3)
def by_a_mixed_number(draw: Draw) -> Problem:
    first, second = mixed_number(draw, 5), mixed_number(draw, 2)
    draw.require(first != second and (first / second).denominator <= 9)
    return _division(first, second, (TO_IMPROPER, rf"{number(first)}\div{number(second)}"))


@dividing.difficulty(3)
def filling_bags(draw: Draw) -> Problem:
    each, count = draw.proper_fraction((4, 5, 8, 10)), draw.integer(4, 14)
    total = each * count
    draw.require(total > 1 and total.denominator > 1 and each.numerator > 1)
    text = _(
        "A baker has {total} of flour, and puts {each} in each bag. How many bags does that fill?",
        total=amount_of(draw, total, "kg"),
        each=amount_of(draw, each, "kg"),
    )
    steps = [
        (
            _("To find how many fit, divide."),
            rf"{mixed(total)}\div{number(each)}",
            bars(draw, Bar([str(each), "…"], [1, min(count - 1, 5)], 1, total=f"{int(total)} {total % 1}")),
        ),
        (TO_IMPROPER, rf"{number(total)}\div{number(each)}"),
        *by_the_reciprocal(total, each),
    ]
    return ask_fraction(text, count, f"({mixed(total)})/({each})", steps, *_slips(total, each))


@dividing.difficulty(3)
def missing_factor(draw: Draw) -> Problem:
    known, missing = draw.proper_fraction(range(3, 10)), draw.proper_fraction(range(3, 10))
    product = known * missing
    draw.require(product.denominator <= 30)
    undo = (_("Dividing undoes multiplying."), rf"{number(product)}\div{number(known)}")
    return boxed(
        rf"{number(known)}\times\square={number(product)}",
        missing,
        [undo, *by_the_reciprocal(product, known)],
        *_slips(product, known),
    )
