"""Absolute values, powers, the laws of indices, and scientific notation."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import bracketed, fraction, number
from curriculum.generators.number.calculating import calculation
from curriculum.generators.number.negatives import NEGATIVE_SQUARE
from curriculum.generators.number.whole_numbers import FINISH, LEFT_TO_RIGHT
from curriculum.generators.problem import SolutionLine
from curriculum.generators.vocabulary import OR
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

BARS_IGNORED = Mistake(
    "absolute-value-ignored",
    _("Treats absolute-value bars as brackets"),
    _("An absolute value is a distance, so it is never negative."),
)
SIGNS_DROPPED_INSIDE = Mistake(
    "signs-dropped-inside-bars",
    _("Makes every number inside the bars positive"),
    _("Work out what is inside the bars first, and only then take its size."),
)
BASE_TIMES_INDEX = Mistake(
    "base-times-exponent",
    _("Multiplies the base by the exponent"),
    _("The exponent says how many times the base is used as a factor."),
)
INDEX_LAW_MIXED_UP = Mistake(
    "index-laws-confused",
    _("Mixes up the laws of exponents"),
    _("Write a small case out in full, and count the factors."),
)
NEGATIVE_INDEX = Mistake(
    "negative-exponent-as-negative",
    _("Thinks that a negative exponent makes a negative number"),
    _("A negative exponent means a reciprocal, not a negative number."),
)
COEFFICIENT_NOT_RAISED = Mistake(
    "number-in-bracket-not-raised",
    _("Raises the letters to the power but not the number"),
    _("The power applies to every factor in the bracket, the number too."),
)

absolute_value = Generator(
    "absolute-value",
    pgettext_lazy("skill", "Absolute value"),
    topic="negatives",
    grade=7,
    common_core="6.NS.C.7c",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("adding-negatives",),
)
DISTANCE = _("An absolute value is a distance from zero.")
INSIDE_FIRST = _("Work out what is inside the bars first.")


@absolute_value.difficulty(1)
def sum_of_sizes(draw: Draw) -> Problem:
    a, b = -draw.integer(2, 25), draw.either_sign(2, 25)
    solution: list[SolutionLine] = [(DISTANCE, f"={-a}+{abs(b)}"), f"={abs(b) - a}"]
    return calculation(f"|{a}|+|{b}|", abs(b) - a, [DISTANCE], solution, [BARS_IGNORED.gives(a + b)])


@absolute_value.difficulty(2)
def size_of_a_difference(draw: Draw) -> Problem:
    a, gap, c = draw.integer(2, 15), draw.integer(2, 12), draw.integer(2, 15)
    return calculation(
        f"|{a}-{a + gap}|-|-{c}|",
        gap - c,
        [INSIDE_FIRST, DISTANCE],
        [(INSIDE_FIRST, f"=|-{gap}|-|-{c}|"), (DISTANCE, f"={gap}-{c}"), f"={gap - c}"],
        [BARS_IGNORED.gives(c - gap), SIGNS_DROPPED_INSIDE.gives(2 * a + gap - c)],
    )


@absolute_value.difficulty(3)
def both_sides_of_a_point(draw: Draw) -> Problem:
    centre, gap = draw.either_sign(1, 9), draw.integer(2, 12)
    inside = f"x{-centre:+}"
    return Problem(
        _("Find every $x$ for which $|{expression}|={value}$.", expression=inside, value=gap),
        answer=f"x={centre + gap}{draw.say(OR)}x={centre - gap}",
        form="solved",
        given=f"|{inside}|={gap}",
        check=task("solve", statement=f"|{inside}|={gap}"),
        hints=[DISTANCE, _("Two numbers have that absolute value.")],
        solution=[
            (_("What is inside may be positive or negative."), rf"{inside}=\pm{gap}"),
            rf"x_1={centre + gap},\ x_2={centre - gap}",
        ],
        mistakes=[BARS_IGNORED.gives(f"x={centre + gap}", _("That is one value. There is another."))],
    )


powers = Generator(
    "powers",
    pgettext_lazy("skill", "Powers"),
    topic="powers-and-roots",
    grade=6,
    common_core="6.EE.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("order-of-operations",),
)
REPEATED = _("A power is repeated multiplication.")


def _written_out(base: str, exponent: int) -> str:
    return r"\times".join([base] * exponent)


@powers.difficulty(1)
def one_power(draw: Draw) -> Problem:
    base, exponent = draw.integer(2, 20), draw.integer(2, 7)
    draw.require(4 < base**exponent <= 1000)
    shown = f"{base}^{exponent}"
    solution = [(REPEATED, f"{shown}={_written_out(str(base), exponent)}={base**exponent}")]
    return calculation(shown, base**exponent, [REPEATED], solution, [BASE_TIMES_INDEX.gives(base * exponent)])


@powers.difficulty(2)
def powers_in_a_calculation(draw: Draw) -> Problem:
    a, b, c, exponent = draw.integer(2, 5), draw.integer(3, 9), draw.integer(2, 4), draw.integer(3, 4)
    answer = a * b**2 + c**exponent
    first = _("Powers come before multiplying.")
    return calculation(
        rf"{a}\times{b}^2+{c}^{exponent}",
        answer,
        [first, REPEATED],
        [(first, rf"={a}\times{b * b}+{c**exponent}"), f"={a * b * b}+{c**exponent}", (FINISH, f"={answer}")],
        [BASE_TIMES_INDEX.gives(a * b * 2 + c * exponent), LEFT_TO_RIGHT.gives((a * b) ** 2 + c**exponent, first)],
    )


@powers.difficulty(3)
def power_of_a_fraction(draw: Draw) -> Problem:
    base, exponent = draw.proper_fraction((2, 3, 4, 5, 6, 7, 9, 10)) + draw.pick((0, 0, 1)), draw.integer(2, 4)
    top, bottom = base.numerator**exponent, base.denominator**exponent
    draw.require(max(top, bottom) <= 1000)
    both = _("Raise both the numerator and the denominator to the power.")
    return calculation(
        rf"\left({number(base)}\right)^{exponent}",
        base**exponent,
        [REPEATED, both],
        [(REPEATED, f"={_written_out(number(base), exponent)}"), f"={fraction(top, bottom)}"],
        [BASE_TIMES_INDEX.gives(base * exponent), INDEX_LAW_MIXED_UP.gives(Fraction(top, base.denominator), both)],
    )


index_laws = Generator(
    "index-laws",
    pgettext_lazy("skill", "Laws of exponents"),
    topic="powers-and-roots",
    grade=8,
    common_core="8.EE.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("powers", "multiplying-negatives"),
)
ADD_INDICES = _("To multiply powers of one base, add the exponents.")
SUBTRACT_INDICES = _("To divide, subtract the exponents.")
MULTIPLY_INDICES = _("For a power of a power, multiply the exponents.")
RAISE_BOTH = _("Raise both the numerator and the denominator to the power.")
RAISE_EACH_FACTOR = _("Raise each factor in the bracket to the power.")
SAME_BASE = _("The bases are the same, so the exponents are equal.")


def _one_power(
    shown: str, letter: str, exponent: int, hints: list[Message], steps: list[tuple[Message, str]], wrong: list[int]
) -> Problem:
    return Problem(
        _("Write ${expression}$ as a single power of ${letter}$.", expression=shown, letter=letter),
        answer=f"{letter}^{{{exponent}}}",
        given=shown,
        check=task("rewrite", expression=shown),
        hints=hints,
        solution=steps,
        mistakes=[INDEX_LAW_MIXED_UP.gives(f"{letter}^{{{each}}}") for each in wrong if each > 1],
    )


@index_laws.difficulty(1)
def product_of_powers(draw: Draw) -> Problem:
    x, m, n = draw.pick("axym"), draw.integer(2, 9), draw.integer(3, 9)
    return _one_power(
        rf"{x}^{m}\cdot {x}^{n}", x, m + n, [ADD_INDICES], [(ADD_INDICES, f"{x}^{{{m}+{n}}}={x}^{{{m + n}}}")], [m * n]
    )


@index_laws.difficulty(2)
def power_then_quotient(draw: Draw) -> Problem:
    x, m, n = draw.pick("axym"), draw.integer(3, 6), draw.integer(2, 4)
    k = draw.integer(2, min(m * n - 2, 9))
    multiply = _("For a power of a power, multiply the exponents.")
    subtract = _("To divide, subtract the exponents.")
    steps = [(multiply, rf"={x}^{{{m * n}}}\div {x}^{k}"), (subtract, f"={x}^{{{m * n - k}}}")]
    return _one_power(rf"({x}^{m})^{n}\div {x}^{k}", x, m * n - k, [multiply, subtract], steps, [m + n - k, m * n + k])


@index_laws.difficulty(3)
def zero_and_negative_exponents(draw: Draw) -> Problem:
    base, exponent, other = draw.either_sign(2, 6), draw.integer(2, 3), draw.integer(2, 12)
    small = Fraction(base) ** -exponent
    reciprocal = _("A negative exponent gives the reciprocal.")
    zeroth = _("Any number but zero, to the power zero, is one.")
    return calculation(
        f"{bracketed(base)}^{{-{exponent}}}+{other}^0",
        small + 1,
        [reciprocal, zeroth],
        [
            (reciprocal, f"{bracketed(base)}^{{-{exponent}}}={number(small)}"),
            (zeroth, f"{number(small)}+1={number(small + 1)}"),
        ],
        [
            NEGATIVE_INDEX.gives(1 - base**exponent),
            INDEX_LAW_MIXED_UP.gives(small, zeroth),
            NEGATIVE_SQUARE.gives(1 - small if base < 0 and exponent == 2 else None),
        ],
    )
