"""Arithmetic with decimals."""

import math
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.notation import Number, decimal, worked
from curriculum.generators.number.asking import (
    SIGNS,
    Rewriting,
    asked,
    boxed,
    in_steps,
    which_sign,
)
from curriculum.generators.number.whole_numbers import ADD_THEM, CARRY_LOST
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

POINTS_NOT_ALIGNED = Mistake(
    "decimal-points-not-aligned",
    _("Lines up the last digits, not the decimal points"),
    _("Line up the decimal points, so that tenths meet tenths."),
)
DECIMALS_KEPT = Mistake(
    "decimal-part-not-subtracted",
    _("Brings the decimal part down unchanged"),
    _("Write zeros after the point, and exchange from the ones."),
)
POINT_MISPLACED = Mistake(
    "decimal-point-misplaced",
    _("Puts the decimal point in the wrong place"),
    _("The digits are right. Estimate the size, and check the decimal point."),
)
MULTIPLYING_ENLARGES = Mistake(
    "size-of-decimal-product-misjudged",
    _("Misjudges whether multiplying makes a number larger"),
    _("Multiplying a positive number by more than 1 makes it larger, and by less than 1 makes it smaller."),
)
SMALLER_DIGIT_TAKEN = Mistake(
    "smaller-digit-taken-from-larger",
    _("Takes the smaller digit from the larger in each column"),
    _("Where the top digit is too small, exchange one from the column on its left."),
)

FILL_ZEROS = _("Fill empty places with zeros.")

adding = Generator(
    "adding-decimals",
    pgettext_lazy("skill", "Adding and subtracting decimals"),
    topic="decimals",
    grade=4,
    common_core="5.NBT.B.7",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("place-value",),
    also_called=pgettext_lazy(
        "also called", "decimal addition, decimal subtraction, column method, tenths and hundredths"
    ),
)


def _in_columns(draw: Draw, a: Number, sign: str, b: Number, places: int) -> Figure:
    result = a + b if sign == "+" else a - b
    width = len(decimal(max(a, b, result), places))
    rows = [
        [mark, *(each.strip() for each in decimal(value, places).rjust(width))]
        for mark, value in (("", a), (sign, b), ("=", result))
    ]
    return pictures.table(rows, draw.language, head_row=False, head_column=True)


@adding.lesson(
    _(
        "Add ones to ones, tenths to tenths and hundredths to hundredths. Lining up the decimal points puts each "
        "digit in its column. Fill empty places with zeros, and then carry or exchange as you do with whole numbers."
    )
)
def points_in_line(draw: Draw) -> tuple[Figure, Message]:
    return _in_columns(draw, Fraction("12.7"), "+", Fraction("3.45"), 2), _(
        "12.7 is written as 12.70, so that every column has a digit."
    )


@adding.difficulty(1)
def tenths(draw: Draw) -> Problem:
    a, b = draw.decimal(1, 20), draw.decimal(1, 10)
    draw.require(a % 1 + b % 1 > 1)
    steps: list[Rewriting] = [
        (_("Add ones to ones, and tenths to tenths."), f"({a // 1}+{b // 1})+({decimal(a % 1)}+{decimal(b % 1)})"),
        (_("Ten tenths make one whole."), f"{a // 1 + b // 1}+{decimal(a % 1 + b % 1)}"),
        (ADD_THEM, a + b),
    ]
    return in_steps(f"{decimal(a)}+{decimal(b)}", steps, [CARRY_LOST.gives(a + b - 1)], form="decimal")


def _by_columns(draw: Draw, a: Number, sign: str, b: Number, *mistakes: WrongAnswer) -> Problem:
    result = a + b if sign == "+" else a - b
    steps: list[Rewriting] = [
        (FILL_ZEROS, f"{decimal(a, 2)}{sign}{decimal(b, 2)}"),
        (_("Line up the points, and work in hundredths as with whole numbers."), rf"({a * 100}{sign}{b * 100})\div100"),
        (_("Put the point back."), result, _in_columns(draw, a, sign, b, 2)),
    ]
    return in_steps(f"{decimal(a)}{sign}{decimal(b)}", steps, mistakes, form="decimal")


@adding.difficulty(2)
def different_lengths(draw: Draw) -> Problem:
    a, b = draw.decimal(5, 40), draw.decimal(1, 10, 2)
    return _by_columns(draw, a, "+", b, POINTS_NOT_ALIGNED.gives(a / 10 + b))


@adding.difficulty(2)
def subtracting_with_an_exchange(draw: Draw) -> Problem:
    a, b = draw.decimal(6, 10), draw.decimal(1, 5, 2)
    by_digits = "".join(str(abs(int(x) - int(y))) for x, y in zip(str(a * 100), str(b * 100), strict=True))
    return _by_columns(draw, a, "-", b, SMALLER_DIGIT_TAKEN.gives(Fraction(int(by_digits), 100)))


@adding.difficulty(3)
def complement(draw: Draw) -> Problem:
    total, known = draw.integer(10, 30), draw.decimal(1, 9, 2)
    whole = math.ceil(known)
    solution: list[SolutionLine] = [
        (_("Count up to the next whole number."), worked(f"{whole}-{decimal(known)}")),
        (_("Count on from there to the total."), worked(f"{total}-{whole}")),
        (ADD_THEM, worked(f"{decimal(whole - known)}+{total - whole}")),
    ]
    mistakes = [
        DECIMALS_KEPT.gives(total - known // 1 + known % 1),
        CARRY_LOST.gives(total - known + 1, DECIMALS_KEPT.feedback),
    ]
    return boxed(rf"{decimal(known)}+\square={total}", total - known, solution, mistakes, form="decimal")


@adding.difficulty(3)
def two_pieces_cut_off(draw: Draw) -> Problem:
    whole, a, b = draw.integer(8, 15), draw.decimal(1, 4), draw.decimal(1, 4, 2)
    text = _(
        "A rope is {whole} long. Pieces of {first} and {second} are cut off. How much is left?",
        whole=draw.measure(whole, "m"),
        first=draw.measure(a, "m"),
        second=draw.measure(b, "m"),
    )
    bar = pictures.bar_model([pictures.Bar([a, b, "?"], [a, b, whole - a - b], shaded=2, total=whole)], draw.language)
    solution: list[SolutionLine] = [
        (_("The two pieces and what is left make up the rope."), "", bar),
        (_("Add the pieces, with their points in line."), worked(f"{decimal(a, 2)}+{decimal(b)}")),
        (_("Find what is left."), worked(f"{whole}-{decimal(a + b)}")),
    ]
    mistakes = [POINTS_NOT_ALIGNED.gives(whole - a / 10 - b), DECIMALS_KEPT.gives(whole - (a + b) // 1 + (a + b) % 1)]
    return asked(
        text,
        whole - a - b,
        f"{whole}-{decimal(a)}-{decimal(b)}",
        solution,
        mistakes,
        form="decimal",
        unit=draw.unit("m"),
    )


multiplying = Generator(
    "multiplying-decimals",
    pgettext_lazy("skill", "Multiplying decimals"),
    topic="decimals",
    grade=5,
    common_core="5.NBT.B.7",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("adding-decimals", "multiplying-whole-numbers"),
    also_called=pgettext_lazy("also called", "decimal multiplication, multiplying by 10, 100 and 1000, powers of ten"),
)
POINT_BACK = _("Put the point back.")


@multiplying.lesson(
    _(
        "Multiply as if there were no decimal points, and then put the point back. Tenths times tenths make "
        "hundredths, so the answer has as many decimal places as both numbers together. Multiplying by less than 1 "
        "makes a number smaller."
    ),
    drag=_("Change the tenths"),
    values=(1, 2, 3, 5, 7, 9),
)
def tenths_of_tenths(draw: Draw, count: int) -> tuple[Figure, Message]:
    caption = _(
        "The overlap is {count} hundredths: ${working}$.", count=4 * count, working=worked(rf"0.{count}\times0.4")
    )
    return pictures.squares(10, 10, draw.language, columns=count, rows=4), caption


def _point_slips(answer: Fraction) -> list[WrongAnswer]:
    return [POINT_MISPLACED.gives(answer * 10), POINT_MISPLACED.gives(answer / 10)]


def _product(a: int, a_places: int, b: int, b_places: int, **details: Any) -> Problem:
    scale = 10 ** (a_places + b_places)
    answer = Fraction(a * b, scale)
    steps: list[Rewriting] = [
        (_("Count the decimal places in both numbers together."), rf"{a}\times{b}\div{scale}"),
        (_("Multiply as if there were no decimal points."), rf"{a * b}\div{scale}"),
        (POINT_BACK, answer),
    ]
    shown = rf"{decimal(Fraction(a, 10**a_places))}\times{decimal(Fraction(b, 10**b_places))}"
    return in_steps(shown, steps, _point_slips(answer), form="decimal", **details)


def _by_tens(value: Fraction, operator: str, zeros: int, rule: Message) -> Problem:
    factor = Fraction(10) if operator == r"\times" else Fraction(1, 10)
    steps = [(_("Take one ten at a time."), decimal(value) + f"{operator}10" * zeros)]
    steps += [(rule, decimal(value * factor**done) + f"{operator}10" * (zeros - done)) for done in (1, zeros)]
    return in_steps(
        f"{decimal(value)}{operator}{10**zeros}", steps, _point_slips(value * factor**zeros), form="decimal"
    )


@multiplying.difficulty(1)
def by_a_power_of_ten(draw: Draw) -> Problem:
    rule = _("Each zero moves every digit one place to the left.")
    return _by_tens(draw.decimal(0, 20, draw.integer(2, 3)), r"\times", draw.integer(2, 3), rule)


@multiplying.difficulty(2)
def by_a_whole_number(draw: Draw) -> Problem:
    return _product(10 * draw.integer(1, 29) + draw.integer(1, 9), draw.integer(1, 2), draw.integer(3, 9), 0)


@multiplying.difficulty(2)
def from_a_whole_number_fact(draw: Draw) -> Problem:
    a, b = int(10 * draw.decimal(12, 49)), int(10 * draw.decimal(1, 9))
    ask = _("You are told that ${fact}$. Use this to work out ${expression}$.", fact=worked(rf"{a}\times{b}"))
    return _product(a, draw.integer(1, 2), b, draw.integer(1, 2), ask=ask)


@multiplying.difficulty(2)
def larger_or_smaller_than_before(draw: Draw) -> Problem:
    value, factor = decimal(draw.decimal(2, 30, 2)), 1 + Fraction(draw.either_sign(1, 25), 100)
    sign = "<" if factor < 1 else ">"
    reasons: list[SolutionLine] = [
        _("Multiplying by 1 would leave the number as it is."),
        (_("Compare the multiplier with 1."), f"{decimal(factor)}{sign}1"),
    ]
    slip = MULTIPLYING_ENLARGES.gives(SIGNS[">" if factor < 1 else "<"])
    return which_sign(rf"{value}\times{decimal(factor)}", sign, value, reasons, MULTIPLYING_ENLARGES.feedback, slip)


@multiplying.difficulty(3)
def by_a_decimal(draw: Draw) -> Problem:
    return _product(int(10 * draw.decimal(1, 9)), draw.integer(1, 2), draw.integer(2, 25, but=(10, 20)), 1)


@multiplying.difficulty(3)
def the_area_of_a_rug(draw: Draw) -> Problem:
    a, b = draw.decimal(2, 5), draw.decimal(1, 2)
    parts = [[x * y for x in divmod(a, 1)] for y in divmod(b, 1)]
    text = _(
        "A rectangular rug is {length} long and {width} wide. Find its area.",
        length=draw.measure(a, "m"),
        width=draw.measure(b, "m"),
    )
    product, pieces = (
        rf"{decimal(a)}\times{decimal(b)}",
        pictures.area_model(divmod(a, 1), divmod(b, 1), parts, draw.language),
    )
    solution: list[SolutionLine] = [
        (_("The area is the length times the width."), product),
        (
            _("Split each side into ones and tenths, and multiply every pair."),
            "=" + "+".join(decimal(each) for row in parts for each in row),
            pieces,
        ),
        (ADD_THEM, f"={decimal(a * b)}"),
    ]
    return asked(text, a * b, product, solution, _point_slips(a * b), form="decimal", unit=draw.unit("m^2"))


dividing = Generator(
    "dividing-decimals",
    pgettext_lazy("skill", "Dividing decimals"),
    topic="decimals",
    grade=5,
    common_core="6.NS.B.3",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("multiplying-decimals", "dividing-whole-numbers"),
    also_called=pgettext_lazy("also called", "decimal division, dividing by 10, 100 and 1000, dividing by a decimal"),
)


@dividing.lesson(
    _(
        "Dividing asks how many of one number fit into another. If both numbers are multiplied by 10, just as many "
        "fit. So to divide by a decimal, scale both numbers up until the divisor is whole, and then divide as usual."
    ),
    drag=_("Change the divisor"),
    values=(12, 8, 6, 4, 3),
)
def how_many_fit(draw: Draw, tenths: int) -> tuple[Figure, Message]:
    piece, count = Fraction(tenths, 10), 24 // tenths
    caption = _(
        "{count} pieces fit: ${working}$.", count=count, working=rf"2.4\div{decimal(piece)}=24\div{tenths}={count}"
    )
    return pictures.bar_model([pictures.Bar([piece] * count, shaded=1, total="2.4")], draw.language), caption


@dividing.difficulty(1)
def dividing_by_a_power_of_ten(draw: Draw) -> Problem:
    return _by_tens(
        draw.decimal(1, 99), r"\div", draw.integer(2, 3), _("Each zero moves every digit one place to the right.")
    )


def _by_a_whole_number(answer: Fraction, divisor: int, scale: int, first: Message, *mistakes: WrongAnswer) -> Problem:
    steps: list[Rewriting] = [
        (first, rf"{answer * divisor * scale}\div{divisor}\div{scale}"),
        (_("Divide as if there were no decimal point."), rf"{answer * scale}\div{scale}"),
        (POINT_BACK, answer),
    ]
    return in_steps(
        rf"{decimal(answer * divisor)}\div{divisor}", steps, [*mistakes, *_point_slips(answer)], form="decimal"
    )


@dividing.difficulty(2)
def dividing_by_a_whole_number(draw: Draw) -> Problem:
    places, divisor = draw.integer(1, 2), draw.integer(3, 9)
    answer = draw.decimal(1, 9, places)
    draw.require(answer * divisor % 1)
    first = _("Multiply by {scale} to make it whole, and divide by {scale} again at the end.", scale=10**places)
    return _by_a_whole_number(answer, divisor, 10**places, first)


@dividing.difficulty(2)
def dividing_past_the_last_digit(draw: Draw) -> Problem:
    divisor, value = draw.pick((2, 4, 5, 6, 8)), draw.decimal(3, 30)
    answer = value / divisor
    draw.require(answer * 10 % 1 and not answer * 100 % 1)
    first = _("The tenths leave a remainder, so write a zero on the end and work in hundredths.")
    return _by_a_whole_number(answer, divisor, 100, first)


def _scaled(dividend: Fraction, divisor: Fraction, scale: int) -> list[tuple[Message, str]]:
    return [
        (
            _("Make the divisor a whole number first."),
            rf"({decimal(dividend)}\times{scale})\div({decimal(divisor)}\times{scale})",
        ),
        (
            _("Multiplying both numbers by {scale} leaves the quotient the same.", scale=scale),
            rf"{decimal(dividend * scale)}\div{divisor * scale}",
        ),
        (pgettext_lazy("after scaling both numbers", "Divide."), decimal(dividend / divisor)),
    ]


@dividing.difficulty(3)
def dividing_by_a_decimal(draw: Draw) -> Problem:
    scale, answer = 10 ** draw.integer(1, 2), Fraction(draw.integer(12, 95), draw.pick((1, 10)))
    divisor = Fraction(draw.pick((3, 4, 6, 7, 8, 9, 12, 15, 25)), scale)
    return in_steps(
        rf"{decimal(answer * divisor)}\div{decimal(divisor)}",
        _scaled(answer * divisor, divisor, scale),
        _point_slips(answer),
        form="decimal",
    )


@dividing.difficulty(3)
def how_many_pieces_of_ribbon(draw: Draw) -> Problem:
    piece, count = Fraction(draw.pick((15, 25, 35, 45, 65, 75)), 100), draw.integer(6, 28)
    whole = piece * count
    text = _(
        "A ribbon {whole} long is cut into pieces that are each {piece} long. How many pieces are there?",
        whole=draw.measure(whole, "m"),
        piece=draw.measure(piece, "m"),
    )
    division = rf"{decimal(whole)}\div{decimal(piece)}"
    solution = [
        (_("Divide to find how many fit."), division),
        *((reason, f"={line}") for reason, line in _scaled(whole, piece, 100)[1:]),
    ]
    return asked(text, count, division, solution, _point_slips(Fraction(count)), form="decimal")
