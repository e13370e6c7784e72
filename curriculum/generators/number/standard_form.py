"""Scientific notation: writing numbers in it, and calculating with them."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.notation import Number, decimal
from curriculum.generators.number.asking import Rewriting, asked, in_steps, ordering, ranked
from curriculum.generators.number.powers import (
    ADD_INDICES,
    COEFFICIENT_NOT_RAISED,
    INDEX_LAW_MIXED_UP,
    MULTIPLY_INDICES,
    RAISE_EACH_FACTOR,
    SUBTRACT_INDICES,
)
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import machine, table

EXPONENT_MISCOUNTED = Mistake(
    "power-of-ten-miscounted",
    _("Miscounts the power of ten"),
    _("Count how many places the point moves, and which way."),
)
FRONTS_ONLY = Mistake(
    "powers-of-ten-ignored",
    _("Looks only at the numbers in front of the powers of ten"),
    _("The power of ten sets the size of a number, so look at that first."),
)

ONE_DIGIT = _("Put the point after the first digit that is not zero.")
ADJUST = _("The first number must be at least 1 and less than 10. Change the exponent to make up for moving its point.")
IN_STANDARD_FORM = _("Write ${expression}$ in scientific notation.")
WORK_OUT = _("Work out ${expression}$ in scientific notation.")
TEN = Fraction(10)


def _times_ten_to(front: Number, exponent: int) -> str:
    return rf"{decimal(front)}\times10^{{{exponent}}}"


def _standard(front: Number, exponent: int = 0) -> str:
    shift = next(each for each in range(15, -15, -1) if TEN**each <= front)
    return _times_ten_to(front / TEN**shift, exponent + shift)


def _miscounts(front: Number, exponent: int) -> list[WrongAnswer]:
    return [EXPONENT_MISCOUNTED.gives(_standard(front, exponent + by)) for by in (1, -1)]


scientific = Generator(
    "scientific-notation",
    pgettext_lazy("skill", "Scientific notation"),
    topic="powers-and-roots",
    grade=8,
    common_core="8.EE.A.3",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("powers", "multiplying-decimals"),
    also_called=pgettext_lazy(
        "also called", "standard form, standard index form, powers of ten, large and small numbers"
    ),
)


@scientific.lesson(
    _(
        "Scientific notation, or standard form, writes a number as a number from 1 up to 10, times a power of ten. "
        "The exponent counts how many places the digits move. It is positive for a large number, and negative for a "
        "number less than 1."
    ),
    drag=_("Change the exponent"),
    values=(-3, -2, -1, 1, 2, 3, 4),
)
def moving_the_digits(draw: Draw, exponent: int) -> tuple[Figure, Message]:
    front, operation = Fraction("3.2"), f"{'×' if exponent > 0 else '÷'}{10 ** abs(exponent)}"
    value = decimal(front * TEN**exponent)
    caption = _("The digits stay the same: ${statement}$.", statement=f"{_times_ten_to(front, exponent)}={value}")
    return machine([front, value], [operation], draw.language), caption


def _to_scientific(draw: Draw, exponent: int) -> Problem:
    front = draw.decimal(1, 10, draw.integer(1, 2))
    steps = [
        (ONE_DIGIT, rf"{decimal(front)}\times{decimal(TEN**exponent)}"),
        (_("The point moves {count} places.", count=abs(exponent)), _standard(front, exponent)),
    ]
    mistakes = [*_miscounts(front, exponent), EXPONENT_MISCOUNTED.gives(_standard(front, -exponent))]
    return in_steps(decimal(front * TEN**exponent), steps, mistakes, IN_STANDARD_FORM, form="scientific")


@scientific.difficulty(1)
def large_number(draw: Draw) -> Problem:
    return _to_scientific(draw, draw.integer(3, 8))


@scientific.difficulty(1)
def back_to_an_ordinary_number(draw: Draw) -> Problem:
    front, exponent = draw.decimal(1, 10, 2), draw.integer(3, 6)
    steps: list[Rewriting] = [
        (_("The exponent counts the zeros in the power of ten."), rf"{decimal(front)}\times{10**exponent}"),
        (_("Each zero moves every digit one place to the left."), front * 10**exponent),
    ]
    ask = _("Write ${expression}$ as an ordinary number.")
    mistakes = [EXPONENT_MISCOUNTED.gives(front * 10 ** (exponent + 2))]
    return in_steps(_standard(front, exponent), steps, mistakes, ask, form="decimal", asks_for_decimal=True)


@scientific.difficulty(2)
def small_number(draw: Draw) -> Problem:
    return _to_scientific(draw, -draw.integer(2, 6))


@scientific.difficulty(2)
def millions_in_the_news(draw: Draw) -> Problem:
    count = draw.integer(11, 98, but=range(20, 100, 10))
    text = _(
        # Translators: {ten_thousands} is the same number in tens of thousands.
        "A city's metro carried {millions} million passengers last month. Write this number in scientific notation.",
        millions=count,
        ten_thousands=100 * count,
    )
    solution = [
        (_("Write the number out in full."), str(count * 10**6)),
        (ONE_DIGIT, rf"={decimal(count / TEN)}\times{10**7}"),
        (_("The point moves {count} places.", count=7), f"={_standard(count, 6)}"),
    ]
    return asked(text, _standard(count, 6), str(count * 10**6), solution, _miscounts(count, 6), form="scientific")


@scientific.difficulty(3)
def not_yet_in_standard_form(draw: Draw) -> Problem:
    front, shift, exponent = draw.decimal(1, 10), draw.pick((-3, -2, 2, 3)), draw.either_sign(4, 9)
    steps = [
        (_("Write the first number in scientific notation."), rf"{_standard(front, shift)}\times10^{{{exponent}}}"),
        (ADD_INDICES, _standard(front, exponent + shift)),
    ]
    mistakes = [EXPONENT_MISCOUNTED.gives(_standard(front, exponent - shift))]
    return in_steps(_times_ten_to(front * TEN**shift, exponent), steps, mistakes, IN_STANDARD_FORM, form="scientific")


@scientific.difficulty(3)
def standard_forms_in_order(draw: Draw) -> Problem:
    low = -draw.integer(3, 6)
    numbers = sorted((exponent, draw.decimal(1, 10)) for exponent in (low, low + 1, low + 1, draw.integer(2, 4)))
    by_fronts = ranked([front for _exponent, front in numbers])
    draw.require(len(set(numbers)) == 4 and by_fronts != [0, 1, 2, 3])
    reasons: list[SolutionLine] = [
        (FRONTS_ONLY.feedback, "<".join(f"10^{{{each}}}" for each in sorted(dict(numbers)))),
        (
            _("Where the exponents are equal, compare the numbers in front."),
            f"{decimal(numbers[1][1])}<{decimal(numbers[2][1])}",
        ),
    ]
    return ordering(
        draw, [_standard(front, exponent) for exponent, front in numbers], reasons, [FRONTS_ONLY.gives(by_fronts)]
    )


calculating = Generator(
    "calculating-in-standard-form",
    pgettext_lazy("skill", "Calculating in scientific notation"),
    topic="powers-and-roots",
    grade=8,
    common_core="8.EE.A.4",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("scientific-notation", "negative-indices"),
    also_called=pgettext_lazy(
        "also called", "calculating in standard form, operations with scientific notation, standard index form"
    ),
)


@calculating.lesson(
    _(
        "To multiply or divide, deal with the numbers in front and the powers of ten separately. To add or subtract, "
        "first give both numbers the same power of ten. At the end, make sure that the number in front is at least 1 "
        "and less than 10."
    )
)
def fronts_and_powers_apart(draw: Draw) -> tuple[Figure, Message]:
    figure = table([[4, "×", 3, "=", 12], ["10³", "×", "10²", "=", "10⁵"]], draw.language, head_row=False)
    return figure, _(r"So $(4\times10^3)\times(3\times10^2)=12\times10^5=1.2\times10^6$.")


def _multiplying(a: Number, m: int, b: Number, n: int) -> list[tuple[Message, str]]:
    apart = _("Multiply the numbers and the powers of ten separately.")
    regrouped = rf"({decimal(a)}\times{decimal(b)})\times(10^{{{m}}}\times10^{{{n}}})"
    return [(apart, regrouped), (ADD_INDICES, _times_ten_to(a * b, m + n)), (ADJUST, _standard(a * b, m + n))]


def _dividing(a: Number, m: int, b: Number, n: int) -> list[tuple[Message, str]]:
    apart, front = _("Divide the numbers and the powers of ten separately."), Fraction(a) / b
    regrouped = rf"({decimal(a)}\div{decimal(b)})\times(10^{{{m}}}\div10^{{{n}}})"
    return [(apart, regrouped), (SUBTRACT_INDICES, _times_ten_to(front, m - n)), (ADJUST, _standard(front, m - n))]


def _product(a: Number, m: int, b: Number, n: int) -> Problem:
    mistakes = [INDEX_LAW_MIXED_UP.gives(_standard(a * b, m * n)), *_miscounts(a * b, m + n)]
    return in_steps(
        rf"({_standard(a, m)})\times({_standard(b, n)})",
        _multiplying(a, m, b, n),
        mistakes,
        WORK_OUT,
        form="scientific",
    )


@calculating.difficulty(1)
def a_product_that_stays_below_ten(draw: Draw) -> Problem:
    return _product(draw.decimal(1, 3), draw.integer(3, 8), draw.integer(2, 3), draw.integer(2, 6))


@calculating.difficulty(1)
def how_many_times_as_large(draw: Draw) -> Problem:
    b, times, n, gap = draw.integer(2, 4), draw.integer(2, 4), draw.integer(3, 7), draw.integer(1, 3)
    draw.require(b * times < 10)
    large, small = _standard(b * times, n + gap), _standard(b, n)
    text = _("How many times as large as ${small}$ is ${large}$?", small=small, large=large)
    solution = [
        (_("Divide the larger number by the smaller."), rf"({large})\div({small})"),
        *((reason, f"={line}") for reason, line in _dividing(b * times, n + gap, b, n)[:2]),
        (_("Write it as an ordinary number."), f"={times * 10**gap}"),
    ]
    return asked(
        text,
        times * 10**gap,
        rf"({large})\div({small})",
        solution,
        [FRONTS_ONLY.gives(times)],
        also_accepted=[_standard(times, gap)],
    )


@calculating.difficulty(2)
def a_product_to_adjust(draw: Draw) -> Problem:
    return _product(draw.integer(3, 9), draw.integer(5, 9), draw.integer(4, 9), draw.either_sign(2, 3))


@calculating.difficulty(2)
def a_sum_with_unlike_powers(draw: Draw) -> Problem:
    a, b, n, way = draw.decimal(2, 9), draw.integer(2, 9), draw.integer(3, 8), draw.pick((1, -1))
    sign = "+" if way > 0 else "-"
    steps = [
        (
            _("Only like powers of ten can be combined, so give both the larger one."),
            f"{_standard(a, n + 1)}{sign}{_times_ten_to(b / TEN, n + 1)}",
        ),
        (_("The power of ten is a common factor."), rf"({decimal(a)}{sign}{decimal(b / TEN)})\times10^{{{n + 1}}}"),
        (_("Work out the bracket. The exponent stays the same."), _standard(a + way * b / TEN, n + 1)),
    ]
    mistakes = [FRONTS_ONLY.gives(_standard(a + way * b, n + 1) if a + way * b > 0 else None)]
    return in_steps(f"({_standard(a, n + 1)}){sign}({_standard(b, n)})", steps, mistakes, WORK_OUT, form="scientific")


@calculating.difficulty(3)
def a_quotient_to_adjust(draw: Draw) -> Problem:
    b, front, m, n = draw.integer(3, 9), draw.integer(4, 9) / TEN, draw.integer(2, 8), -draw.integer(2, 6)
    mistakes = [INDEX_LAW_MIXED_UP.gives(_standard(front, m + n)), *_miscounts(front, m - n)]
    shown = rf"({_standard(b * front, m)})\div({_standard(b, n)})"
    return in_steps(shown, _dividing(b * front, m, b, n), mistakes, WORK_OUT, form="scientific")


@calculating.difficulty(3)
def the_mass_of_many_grains(draw: Draw) -> Problem:
    a, m, b, n = draw.decimal(2, 7), -draw.integer(6, 7), draw.integer(3, 9), draw.integer(8, 10)
    each, count = _standard(a, m), _standard(b, n)
    draw.require(a * b > 10)
    text = _(
        "A grain of sand has a mass of ${each}$ kg. Find the mass of ${count}$ grains in kilograms, in scientific "
        "notation.",
        each=each,
        count=count,
    )
    product = rf"({each})\times({count})"
    solution = [
        (_("Multiply the mass of one by how many there are."), product),
        *((reason, f"={line}") for reason, line in _multiplying(a, m, b, n)),
    ]
    mistakes = [INDEX_LAW_MIXED_UP.gives(_standard(a * b, n - m)), *_miscounts(a * b, m + n)]
    return asked(text, _standard(a * b, m + n), product, solution, mistakes, form="scientific", unit="kg")


@calculating.difficulty(3)
def a_power_of_a_standard_form(draw: Draw) -> Problem:
    a, m, n = draw.integer(4, 9), draw.either_sign(3, 7), draw.pick((2, 2, 3))
    draw.require(a**n < 220)
    steps = [
        (RAISE_EACH_FACTOR, rf"{a}^{n}\times(10^{{{m}}})^{n}"),
        (MULTIPLY_INDICES, _times_ten_to(a**n, m * n)),
        (ADJUST, _standard(a**n, m * n)),
    ]
    mistakes = [COEFFICIENT_NOT_RAISED.gives(_standard(a, m * n)), INDEX_LAW_MIXED_UP.gives(_standard(a**n, m + n))]
    return in_steps(f"({_standard(a, m)})^{n}", steps, mistakes, WORK_OUT, form="scientific")
