"""Exponents that are zero, negative or fractions."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.filling import Entry, Gap, table
from curriculum.generators.notation import fraction, number, power, worked
from curriculum.generators.number.asking import Rewriting, asked, in_steps, missing_exponent, ordering, ranked
from curriculum.generators.number.negatives import DOUBLE_SIGN_MISREAD, NEGATIVE_SQUARE
from curriculum.generators.number.powers import (
    ADD_INDICES,
    BASE_TIMES_INDEX,
    COEFFICIENT_NOT_RAISED,
    INDEX_LAW_MIXED_UP,
    MULTIPLY_INDICES,
    NEGATIVE_INDEX,
    RAISE_BOTH,
    RAISE_EACH_FACTOR,
    REPEATED,
    SAME_BASE,
    SUBTRACT_INDICES,
)
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

ZEROTH_POWER = Mistake(
    "zeroth-power-taken-as-zero",
    _("Takes a power with exponent zero to be zero"),
    _("Any number but zero, to the power zero, is one."),
)
RECIPROCAL_MISSED = Mistake(
    "minus-in-exponent-ignored",
    _("Ignores the minus sign of an exponent"),
    _("A negative exponent gives the reciprocal."),
)
ROOT_AND_POWER_SWAPPED = Mistake(
    "root-and-power-swapped",
    _("Swaps the root and the power in a fractional exponent"),
    _("The denominator of the exponent gives the root, and its numerator gives the power."),
)
RECIPROCAL, ROOT_THEN_POWER = RECIPROCAL_MISSED.feedback, ROOT_AND_POWER_SWAPPED.feedback

negative = Generator(
    "negative-indices",
    pgettext_lazy("skill", "Zero and negative exponents"),
    topic="powers-and-roots",
    grade=8,
    common_core="8.EE.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("index-laws",),
    also_called=pgettext_lazy(
        "also called", "negative indices, negative powers, zero index, integer exponents, reciprocals"
    ),
)


@negative.lesson(
    _(
        r"Each time the exponent goes down by 1, the power is divided by its base. Carry on past 1, and you find that "
        r"$2^0=1$ and $2^{-1}=\frac{1}{2}$. So a negative exponent means a reciprocal: $a^{-n}=\frac{1}{a^n}$. It "
        r"does not make the number negative."
    ),
    drag=_("Lower the exponent"),
    values=(2, 1, 0, -1, -2, -3),
)
def halving_past_one(draw: Draw, exponent: int) -> tuple[Figure, Message]:
    values = [Fraction(2) ** (exponent + above) for above in (2, 1, 0)]
    caption = _("Halve again: ${statement}$.", statement=f"2^{{{exponent}}}={number(values[-1])}")
    return pictures.machine([str(each) for each in values], ["÷2", "÷2"], draw.language), caption


def _small_power(draw: Draw, most: int = 250) -> tuple[int, int]:
    base, exponent = draw.integer(2, 12), draw.integer(2, 5)
    draw.require(4 < base**exponent <= most)
    return base, exponent


@negative.difficulty(1)
def a_negative_power(draw: Draw) -> Problem:
    base, exponent = _small_power(draw)
    steps: list[Rewriting] = [
        (RECIPROCAL, fraction(1, f"{base}^{exponent}")),
        (REPEATED, fraction(1, r"\times".join([str(base)] * exponent))),
        (_("Work out the denominator."), Fraction(1, base**exponent)),
    ]
    mistakes = [
        NEGATIVE_INDEX.gives(-(base**exponent)),
        BASE_TIMES_INDEX.gives(-base * exponent),
        RECIPROCAL_MISSED.gives(base**exponent),
    ]
    return in_steps(f"{base}^{{-{exponent}}}", steps, mistakes)


@negative.difficulty(1)
def continuing_the_powers(draw: Draw) -> Problem:
    base = draw.integer(2, 12)
    rows: list[list[Entry]] = [
        ["$n$", 2, 1, 0, -1, -2],
        [f"${base}^n$", base**2, base, *(Gap(Fraction(1, base**n)) for n in range(3))],
    ]
    text = _("Complete the table of powers of ${base}$.", base=base)
    divide = _("Each step to the right divides by the base.")
    solution = [
        (
            "" if n else divide,
            rf"{base}^{{{-n}}}={number(Fraction(base, base**n))}\div{base}={number(Fraction(1, base**n))}",
        )
        for n in range(3)
    ]
    mistakes = [ZEROTH_POWER.gives([0, None, None]), NEGATIVE_INDEX.gives([None, -base, -(base**2)])]
    check = task("calculate each", expressions=[f"{base}^({-n})" for n in range(3)])
    return asked(text, None, check, solution, mistakes, part=table(draw, rows), marks=3)


@negative.difficulty(2)
def a_fraction_to_a_negative_power(draw: Draw) -> Problem:
    base, exponent = draw.proper_fraction((3, 4, 5, 7, 9, 10)), draw.integer(2, 3)
    draw.require(base.numerator > 1 and base.denominator**exponent <= 125)
    steps: list[Rewriting] = [
        (RECIPROCAL, rf"\left({number(1 / base)}\right)^{exponent}"),
        (RAISE_BOTH, fraction(f"{base.denominator}^{exponent}", f"{base.numerator}^{exponent}")),
        (REPEATED, base**-exponent),
    ]
    mistakes = [RECIPROCAL_MISSED.gives(base**exponent), NEGATIVE_INDEX.gives(-(base**exponent))]
    return in_steps(rf"\left({number(base)}\right)^{{-{exponent}}}", steps, mistakes)


@negative.difficulty(2)
def the_exponent_of_a_reciprocal(draw: Draw) -> Problem:
    base, exponent = _small_power(draw, 1000)
    solution = [
        (_("Write the denominator as a power of the base."), f"{base**exponent}={base}^{exponent}"),
        (RECIPROCAL, f"{fraction(1, base**exponent)}={base}^{{-{exponent}}}"),
        (SAME_BASE, f"n=-{exponent}"),
    ]
    mistakes = [RECIPROCAL_MISSED.gives(exponent)]
    return missing_exponent(f"{base}^n={fraction(1, base**exponent)}", -exponent, solution, mistakes)


@negative.difficulty(2)
def the_laws_with_negative_exponents(draw: Draw) -> Problem:
    x, a, b, c = draw.pick((2, 3, 5, 7)), draw.integer(2, 7), draw.integer(2, 9), draw.integer(2, 6)
    result = a - b + c
    draw.require(a != b and result)
    solution = [
        (ADD_INDICES, worked(f"{a}+(-{b})")),
        (SUBTRACT_INDICES, worked(f"{a - b}-(-{c})")),
        (SAME_BASE, f"n={result}"),
    ]
    statement = rf"{x}^{a}\times {x}^{{-{b}}}\div {x}^{{-{c}}}={x}^n"
    return missing_exponent(
        statement, result, solution, [DOUBLE_SIGN_MISREAD.gives(a - b - c), RECIPROCAL_MISSED.gives(a + b - c)]
    )


@negative.difficulty(3)
def three_kinds_of_power(draw: Draw) -> Problem:
    base, other, square = draw.integer(2, 6), draw.integer(2, 9), draw.integer(2, 5)
    shown = rf"\left(-{fraction(1, base)}\right)^{{-2}}+(\pi-{other})^0-{square}^{{-1}}"
    answer = base**2 + 1 - Fraction(1, square)
    steps: list[Rewriting] = [
        (RECIPROCAL, rf"(-{base})^2+(\pi-{other})^0-{fraction(1, square)}"),
        (ZEROTH_POWER.feedback, f"(-{base})^2+1-{fraction(1, square)}"),
        (NEGATIVE_SQUARE.feedback, f"{base**2 + 1}-{fraction(1, square)}"),
        (_("Subtract the fraction."), answer),
    ]
    mistakes = [
        ZEROTH_POWER.gives(answer - 1),
        NEGATIVE_SQUARE.gives(answer - 2 * base**2),
        NEGATIVE_INDEX.gives(base**2 + 1 + square),
    ]
    return in_steps(shown, steps, mistakes)


@negative.difficulty(3)
def only_positive_exponents(draw: Draw) -> Problem:
    k, a, b, n = draw.integer(2, 5), draw.integer(2, 4), draw.integer(2, 4), draw.integer(2, 3)
    top, bottom = power("a", a * n), power("b", b * n)
    ask = _("Write ${expression}$ as a single fraction, with only positive exponents.")
    steps = [
        (RAISE_EACH_FACTOR, f"{k}^{{-{n}}}(a^{{-{a}}})^{{-{n}}}(b^{b})^{{-{n}}}"),
        (MULTIPLY_INDICES, f"{k}^{{-{n}}}{top}b^{{-{b * n}}}"),
        (RECIPROCAL, fraction(top, f"{k**n}{bottom}")),
    ]
    mistakes = [
        COEFFICIENT_NOT_RAISED.gives(fraction(f"{k}{top}", bottom)),
        RECIPROCAL_MISSED.gives(fraction(f"{k**n}{top}", bottom)),
    ]
    return in_steps(f"({k}a^{{-{a}}}b^{b})^{{-{n}}}", steps, mistakes, ask, form="single_fraction")


@negative.difficulty(3)
def powers_in_order(draw: Draw) -> Problem:
    a, b, c, d = draw.sample(range(2, 7), 4)
    powers = {
        f"{a}^{{-2}}": Fraction(1, a * a),
        f"{b}^0": Fraction(1),
        f"(-{c})^{{-1}}": Fraction(-1, c),
        rf"\left({fraction(1, d)}\right)^{{-1}}": Fraction(d),
    }
    reasons: list[SolutionLine] = [
        (RECIPROCAL if not place else ZEROTH_POWER.feedback if value == 1 else "", f"{shown}={number(value)}")
        for place, (shown, value) in enumerate(powers.items())
    ]
    as_negatives = ranked([-Fraction(1, c), -a * a, 1, d])
    return ordering(draw, sorted(powers, key=powers.__getitem__), reasons, [NEGATIVE_INDEX.gives(as_negatives)])


fractional = Generator(
    "fractional-indices",
    pgettext_lazy("skill", "Fractional exponents"),
    topic="powers-and-roots",
    grade=10,
    common_core="HSN.RN.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("negative-indices", "square-and-cube-roots"),
    also_called=pgettext_lazy(
        "also called", "fractional indices, rational exponents, fractional powers, radicals and exponents"
    ),
)
ROOT_FIRST = _("Take the root first, to keep the numbers small.")


@fractional.lesson(
    _(
        r"Exponents add when powers are multiplied, so $8^{\frac{1}{3}}\times8^{\frac{1}{3}}\times8^{\frac{1}{3}}=8$. "
        r"That makes $8^{\frac{1}{3}}$ the cube root of 8. In any fractional exponent, the denominator gives the root "
        r"and the numerator gives the power."
    ),
    drag=_("Change the numerator"),
    values=(1, 2, 3, 4),
)
def thirds_of_eight(draw: Draw, top: int) -> tuple[Figure, Message]:
    figure = pictures.machine([2**each for each in range(top + 1)], ["×2"] * top, draw.language)
    return figure, _("Each third multiplies by 2, so ${statement}$.", statement=f"8^{{{fraction(top, 3)}}}={2**top}")


def _root(degree: int, inside: object) -> str:
    return rf"\sqrt{{{inside}}}" if degree == 2 else rf"\sqrt[{degree}]{{{inside}}}"


def _root_and_exponent(draw: Draw) -> tuple[int, int, int]:
    """A root, and the numerator and denominator of an exponent that keeps the numbers small."""
    root, (top, degree) = (
        draw.integer(2, 10),
        draw.pick(((3, 2), (5, 2), (2, 3), (2, 3), (4, 3), (3, 4), (2, 5), (3, 5))),
    )
    draw.require(root ** max(top, degree) <= 1000)
    return root, top, degree


@fractional.difficulty(1)
def a_unit_fraction_as_exponent(draw: Draw) -> Problem:
    root, degree = _small_power(draw, 1000)
    base = root**degree
    steps: list[Rewriting] = [
        (ROOT_THEN_POWER, _root(degree, base)),
        (_("Write the number as a power that matches the root."), _root(degree, f"{root}^{degree}")),
        (_("The root undoes the power."), root),
    ]
    return in_steps(
        f"{base}^{{{fraction(1, degree)}}}", steps, [BASE_TIMES_INDEX.gives(Fraction(base, degree), ROOT_THEN_POWER)]
    )


@fractional.difficulty(1)
def a_root_as_an_exponent(draw: Draw) -> Problem:
    x, exponent = draw.pick((2, 3, 5, 7)), Fraction(draw.integer(2, 7), draw.integer(3, 5))
    top, degree = exponent.numerator, exponent.denominator
    draw.require(top > 1 and degree > 2)
    shown = _root(degree, f"{x}^{top}")
    solution = [
        (_("A root is a power whose exponent is a unit fraction."), f"{shown}=({x}^{top})^{{{fraction(1, degree)}}}"),
        (MULTIPLY_INDICES, worked(rf"{top}\times{fraction(1, degree)}")),
        (SAME_BASE, f"n={number(exponent)}"),
    ]
    return missing_exponent(
        f"{shown}={x}^n",
        exponent,
        solution,
        [ROOT_AND_POWER_SWAPPED.gives(1 / exponent), INDEX_LAW_MIXED_UP.gives(top - degree)],
    )


@fractional.difficulty(2)
def a_root_and_a_power(draw: Draw) -> Problem:
    root, top, degree = _root_and_exponent(draw)
    base = root**degree
    steps = [(ROOT_THEN_POWER, f"({_root(degree, base)})^{top}"), (ROOT_FIRST, f"{root}^{top}"), (REPEATED, root**top)]
    mistakes = [
        BASE_TIMES_INDEX.gives(Fraction(base * top, degree), ROOT_THEN_POWER),
        BASE_TIMES_INDEX.gives(root * top),
    ]
    return in_steps(f"{base}^{{{fraction(top, degree)}}}", steps, mistakes)


@fractional.difficulty(2)
def a_root_of_a_term(draw: Draw) -> Problem:
    (root, degree), each = _small_power(draw), draw.integer(1, 3) * 2
    inside, exponent = power("x", each * degree), f"{{{fraction(1, degree)}}}"
    ask = _("Simplify ${expression}$, where $x>0$.")
    steps = [
        (RAISE_EACH_FACTOR, f"{root**degree}^{exponent}({inside})^{exponent}"),
        (ROOT_THEN_POWER, f"{root}({inside})^{exponent}"),
        (MULTIPLY_INDICES, f"{root}x^{each}"),
    ]
    return in_steps(
        f"({root**degree}{inside})^{exponent}", steps, [COEFFICIENT_NOT_RAISED.gives(f"{root**degree}x^{each}")], ask
    )


@fractional.difficulty(3)
def a_negative_fractional_exponent(draw: Draw) -> Problem:
    (root, top, degree), other = _root_and_exponent(draw), draw.integer(2, 5)
    base = Fraction(other, root)
    draw.require(base.denominator == root and other ** max(top, degree) <= 625)
    steps: list[Rewriting] = [
        (RECIPROCAL, rf"\left({number(base**-degree)}\right)^{{{fraction(top, degree)}}}"),
        (ROOT_FIRST, rf"\left({number(1 / base)}\right)^{top}"),
        (RAISE_BOTH, base**-top),
    ]
    mistakes = [RECIPROCAL_MISSED.gives(base**top), NEGATIVE_INDEX.gives(-(base**top))]
    return in_steps(rf"\left({number(base**degree)}\right)^{{-{fraction(top, degree)}}}", steps, mistakes)


@fractional.difficulty(3)
def changing_to_one_base(draw: Draw) -> Problem:
    prime, a, b = draw.pick((2, 2, 3, 5)), draw.integer(2, 5), draw.either_sign(1, 7)
    draw.require(b % a and prime ** max(a, abs(b)) <= 250)
    right = number(Fraction(prime) ** b)
    solution = [
        (_("Write both numbers as powers of one prime."), f"({prime}^{a})^n={prime}^{{{b}}}"),
        (SAME_BASE, f"{a}n={b}"),
        (_("Divide to find the exponent."), f"n={number(Fraction(b, a))}"),
    ]
    mistakes = [ROOT_AND_POWER_SWAPPED.gives(Fraction(a, b)), BASE_TIMES_INDEX.gives(Fraction(prime) ** (b - a))]
    return missing_exponent(f"{prime**a}^n={right}", Fraction(b, a), solution, mistakes)
