"""Powers, and the laws of indices."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.notation import Number, bracketed, decimal, fraction, number, power, worked
from curriculum.generators.number.asking import SIMPLIFY, Rewriting, asked, in_steps, missing_exponent
from curriculum.generators.number.decimals import POINT_MISPLACED
from curriculum.generators.number.negatives import MINUS_SQUARED, NEGATIVE_SQUARE, SIGN_OF_SUM
from curriculum.generators.number.whole_numbers import ADD_LAST, LEFT_TO_RIGHT, TIMES_FIRST
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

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

powers = Generator(
    "powers",
    pgettext_lazy("skill", "Powers"),
    topic="powers-and-roots",
    grade=6,
    common_core="6.EE.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("order-of-operations",),
    also_called=pgettext_lazy("also called", "indices, exponents, squares and cubes, index notation, square numbers"),
)
REPEATED = _("A power is repeated multiplication.")
RAISE_BOTH = _("Raise both the numerator and the denominator to the power.")
SAME_BASE = _("The bases are the same, so the exponents are equal.")


@powers.lesson(
    _(
        r"A power is a short way to write repeated multiplication: $2^3$ means $2\times2\times2$, not $2\times3$. The "
        r"base is the number that is multiplied, and the exponent, or index, counts how many times it is used. Work "
        r"out powers before you multiply or add."
    ),
    drag=_("Change the exponent"),
    values=(1, 2, 3, 4, 5, 6),
)
def doubling_squares(draw: Draw, exponent: int) -> tuple[Figure, Message]:
    caption = _("Each step doubles it: ${statement}$.", statement=f"2^{exponent}={2**exponent}")
    return pictures.squares(8, 8, draw.language, shaded=2**exponent), caption


def _written_out(base: str, exponent: int) -> str:
    return r"\times".join([base] * exponent)


def _small_power(draw: Draw, least_exponent: int) -> tuple[int, int]:
    base, exponent = draw.integer(2, 10), draw.integer(least_exponent, 7)
    draw.require(base**exponent <= 1000)
    return base, exponent


@powers.difficulty(1)
def one_power(draw: Draw) -> Problem:
    base, exponent = (draw.integer(3, 20), 2) if draw.chance(0.4) else _small_power(draw, 3)
    steps: list[Rewriting] = [
        (REPEATED, _written_out(str(base), exponent)),
        (_("Work from left to right."), rf"{base ** (exponent - 1)}\times{base}"),
        (_("Multiply by the last factor."), base**exponent),
    ]
    return in_steps(f"{base}^{exponent}", steps, [BASE_TIMES_INDEX.gives(base * exponent)])


@powers.difficulty(1)
def how_many_factors(draw: Draw) -> Problem:
    base, exponent = _small_power(draw, 3)
    solution = [
        (_("Keep multiplying by the base until you reach the number."), worked(_written_out(str(base), exponent))),
        (_("The exponent counts the factors."), f"n={exponent}"),
    ]
    return missing_exponent(
        f"{base}^n={base**exponent}", exponent, solution, [BASE_TIMES_INDEX.gives(base ** (exponent - 1))]
    )


@powers.difficulty(2)
def powers_in_a_calculation(draw: Draw) -> Problem:
    a, b, c, exponent = draw.integer(2, 5), draw.integer(3, 9), draw.integer(2, 4), draw.integer(3, 4)
    first = _("Powers come before multiplying.")
    steps: list[Rewriting] = [
        (first, rf"{a}\times{b * b}+{c**exponent}"),
        (TIMES_FIRST, f"{a * b * b}+{c**exponent}"),
        (ADD_LAST, a * b**2 + c**exponent),
    ]
    mistakes = [
        BASE_TIMES_INDEX.gives(a * b * 2 + c * exponent),
        LEFT_TO_RIGHT.gives((a * b) ** 2 + c**exponent, first),
    ]
    return in_steps(rf"{a}\times{b}^2+{c}^{exponent}", steps, mistakes)


@powers.difficulty(2)
def cells_that_divide(draw: Draw) -> Problem:
    start, hours = draw.integer(3, 12), draw.integer(3, 7)
    text = _(
        "A dish holds {start} cells. Every hour, each cell splits into 2. How many cells are there after {hours} "
        "hours?",
        start=start,
        hours=hours,
    )
    solution = [
        (_("The number is multiplied by 2 once for each hour."), rf"{start}\times2^{hours}"),
        (_("Powers come before multiplying."), rf"={start}\times{2**hours}"),
        (_("Each of the first cells has become that many."), f"={start * 2**hours}"),
    ]
    mistakes = [
        BASE_TIMES_INDEX.gives(start * 2 * hours),
        LEFT_TO_RIGHT.gives((2 * start) ** hours, _("Powers come before multiplying.")),
    ]
    return asked(text, start * 2**hours, f"{start}*2^{hours}", solution, mistakes)


@powers.difficulty(3)
def power_of_a_fraction(draw: Draw) -> Problem:
    base, exponent = draw.proper_fraction((2, 3, 4, 5, 6, 7, 9, 10)) + draw.pick((0, 0, 1)), draw.integer(2, 4)
    top, bottom = base.numerator, base.denominator
    draw.require(max(top, bottom) ** exponent <= 1000)
    steps: list[Rewriting] = [
        (REPEATED, _written_out(number(base), exponent)),
        (RAISE_BOTH, fraction(f"{top}^{exponent}", f"{bottom}^{exponent}")),
        (_("Work out each power."), base**exponent),
    ]
    mistakes = [
        BASE_TIMES_INDEX.gives(base * exponent),
        INDEX_LAW_MIXED_UP.gives(Fraction(top**exponent, bottom), RAISE_BOTH),
    ]
    return in_steps(rf"\left({number(base)}\right)^{exponent}", steps, mistakes)


@powers.difficulty(3)
def with_and_without_brackets(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 9), draw.integer(2, 9), draw.integer(2, 4)
    draw.require(a != b)
    odd = _("An even power of a negative number is positive, and an odd power is negative.")
    steps: list[Rewriting] = [
        (MINUS_SQUARED.feedback, f"-{a * a}+(-{b})^2+(-{c})^3"),
        (odd, f"-{a * a}+{b * b}-{c**3}"),
        (SIGN_OF_SUM, b * b - a * a - c**3),
    ]
    mistakes = [MINUS_SQUARED.gives(a * a + b * b - c**3), NEGATIVE_SQUARE.gives(-a * a - b * b - c**3)]
    return in_steps(f"-{a}^2+(-{b})^2+(-{c})^3", steps, mistakes)


@powers.difficulty(3)
def power_of_a_decimal(draw: Draw) -> Problem:
    digit, exponent, scale = draw.integer(2, 9), draw.integer(2, 3), draw.pick((10, 10, 100))
    base = Fraction(digit, scale)
    draw.require(scale**exponent < 10**6)
    steps: list[Rewriting] = [
        (REPEATED, _written_out(decimal(base), exponent)),
        (
            _("Multiply the digits, and count the decimal places of every factor."),
            rf"{digit**exponent}\div{scale**exponent}",
        ),
        (_("Put the point back."), base**exponent),
    ]
    mistakes = [BASE_TIMES_INDEX.gives(base * exponent), POINT_MISPLACED.gives(Fraction(digit**exponent, scale))]
    return in_steps(f"{decimal(base)}^{exponent}", steps, mistakes, form="decimal")


index_laws = Generator(
    "index-laws",
    pgettext_lazy("skill", "Laws of exponents"),
    topic="powers-and-roots",
    grade=8,
    common_core="8.EE.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("powers", "multiplying-negatives"),
    also_called=pgettext_lazy("also called", "laws of indices, index laws, exponent rules, properties of exponents"),
)
ADD_INDICES = _("To multiply powers of one base, add the exponents.")
SUBTRACT_INDICES = _("To divide, subtract the exponents.")
MULTIPLY_INDICES = _("For a power of a power, multiply the exponents.")
RAISE_EACH_FACTOR = _("Raise each factor in the bracket to the power.")
SINGLE_POWER = _("Write ${expression}$ as a single power of ${letter}$.")
BASE_STAYS = _("The base stays the same.")


@index_laws.lesson(
    _(
        "An exponent counts factors. Multiplying powers of one base puts their factors together, so the exponents "
        "add. Dividing cancels factors, so they subtract. A power of a power repeats a group of factors, so they "
        "multiply."
    ),
    drag=_("Change the exponent"),
    values=(2, 3, 4, 5, 6),
)
def counting_the_factors(draw: Draw, exponent: int) -> tuple[Figure, Message]:
    caption = _("Count the factors: ${statement}$.", statement=rf"a^3\times a^{exponent}=a^{3 + exponent}")
    return pictures.bar_model(
        [pictures.Bar(["a"] * (3 + exponent), shaded=3, also_shaded=exponent)], draw.language
    ), caption


def _one_power(shown: str, letter: str, steps: Sequence[Rewriting], exponent: int, *wrong: Number) -> Problem:
    mistakes = [INDEX_LAW_MIXED_UP.gives(power(letter, int(each))) for each in wrong if each > 1 and not each % 1]
    return in_steps(
        shown, [*steps, (BASE_STAYS, power(letter, exponent))], mistakes, SINGLE_POWER.with_values(letter=letter)
    )


@index_laws.difficulty(1)
def product_of_powers(draw: Draw) -> Problem:
    x, m, n = draw.pick("axym"), draw.integer(2, 9), draw.integer(3, 9)
    return _one_power(rf"{x}^{m}\cdot {x}^{n}", x, [(ADD_INDICES, f"{x}^{{{m}+{n}}}")], m + n, m * n)


@index_laws.difficulty(1)
def quotient_of_powers(draw: Draw) -> Problem:
    x, n, times = draw.pick("axym"), draw.integer(2, 5), draw.integer(3, 5)
    m = n * times
    return _one_power(rf"{power(x, m)}\div {x}^{n}", x, [(SUBTRACT_INDICES, f"{x}^{{{m}-{n}}}")], m - n, times, m + n)


@index_laws.difficulty(2)
def power_then_quotient(draw: Draw) -> Problem:
    x, m, n = draw.pick("axym"), draw.integer(3, 6), draw.integer(2, 4)
    k = draw.integer(2, min(m * n - 2, 9))
    steps = [(MULTIPLY_INDICES, rf"{power(x, m * n)}\div {x}^{k}"), (SUBTRACT_INDICES, f"{x}^{{{m * n}-{k}}}")]
    return _one_power(rf"({x}^{m})^{n}\div {x}^{k}", x, steps, m * n - k, m + n - k, m * n + k)


@index_laws.difficulty(2)
def power_of_a_product(draw: Draw) -> Problem:
    k, m, n = draw.either_sign(2, 5), draw.integer(2, 5), draw.integer(2, 3)
    letters = f"{power('a', m * n)}b^{n}"
    steps = [
        (RAISE_EACH_FACTOR, f"{bracketed(k)}^{n}(a^{m})^{n}b^{n}"),
        (REPEATED, f"{k**n}(a^{m})^{n}b^{n}"),
        (MULTIPLY_INDICES, f"{k**n}{letters}"),
    ]
    mistakes = [
        COEFFICIENT_NOT_RAISED.gives(f"{k}{letters}"),
        BASE_TIMES_INDEX.gives(f"{k * n}{letters}"),
        INDEX_LAW_MIXED_UP.gives(f"{k**n}a^{m + n}b^{n}"),
    ]
    return in_steps(f"({k}a^{m}b)^{n}", steps, mistakes, SIMPLIFY)


@index_laws.difficulty(3)
def different_bases_made_the_same(draw: Draw) -> Problem:
    base, k, m, n = draw.integer(2, 3), draw.integer(2, 3), draw.integer(2, 6), draw.integer(2, 9)
    solution = [
        (_("The laws need one base, so write the larger base as a power of the smaller."), f"{base**k}={base}^{k}"),
        (MULTIPLY_INDICES, f"({base}^{k})^{m}={power(str(base), k * m)}"),
        (ADD_INDICES, f"n={k * m}+{n}={k * m + n}"),
    ]
    mistakes = [INDEX_LAW_MIXED_UP.gives(each) for each in (m + n, k + m + n, k * m * n)]
    return missing_exponent(rf"{base**k}^{m}\times{base}^{n}={base}^n", k * m + n, solution, mistakes)


@index_laws.difficulty(3)
def the_laws_used_backwards(draw: Draw) -> Problem:
    (p, q), k = draw.sample(range(2, 8), 2), draw.integer(2, 3)
    draw.require(p**k * q < 400)
    text = _("$a^m={p}$ and $a^n={q}$. Find the value of $a^{{{k}m+n}}$.", p=p, q=q, k=k)
    solution: list[SolutionLine] = [
        _(r"Added exponents come from a product: $a^{{{k}m+n}}=(a^m)^{k}\times a^n$.", k=k),
        (_("Put both values in."), rf"{p}^{k}\times{q}"),
        (_("Powers come before multiplying."), rf"={p**k}\times{q}={p**k * q}"),
    ]
    mistakes = [
        INDEX_LAW_MIXED_UP.gives(p**k + q),
        BASE_TIMES_INDEX.gives(k * p * q),
        INDEX_LAW_MIXED_UP.gives(k * p + q),
    ]
    return asked(text, p**k * q, f"{p}^{k}*{q}", solution, mistakes)


@index_laws.difficulty(3)
def large_powers_that_cancel(draw: Draw) -> Problem:
    base, n, extra = draw.pick((2, 4, 5, 8)), draw.integer(10, 30), draw.integer(1, 2)
    small = decimal(Fraction(1, base))
    steps: list[Rewriting] = [
        (
            _("Split off factors, so that two powers have the same exponent."),
            rf"{small}^{{{n}}}\times{base}^{{{n}}}\times{base**extra}",
        ),
        (
            _("Powers with the same exponent can share one bracket."),
            rf"({small}\times{base})^{{{n}}}\times{base**extra}",
        ),
        (_("The bracket is 1, and so is every power of it."), base**extra),
    ]
    return in_steps(
        rf"{small}^{{{n}}}\times{base}^{{{n + extra}}}",
        steps,
        [INDEX_LAW_MIXED_UP.gives(1, _("The exponents differ, so some factors have no partner."))],
    )
