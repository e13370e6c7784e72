"""The quadratic formula."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.quadratics import ROOT_SIGNS, either, quadratic_equation
from curriculum.generators.notation import bracketed, decimal, fraction, polynomial, rounded, surd, term
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import table

DISCRIMINANT_SIGN = Mistake(
    "discriminant-sign",
    _("Makes a sign error in the discriminant"),
    _("Work out $4ac$ with its sign, then subtract it from $b^2$."),
)
DIVIDED_BY_A = Mistake(
    "formula-denominator",
    _("Divides by the wrong number in the quadratic formula"),
    _("The whole numerator is divided by $2a$."),
)
DISCRIMINANT_MISREAD = Mistake(
    "discriminant-misread",
    _("Misreads what the discriminant says about the roots"),
    _("Positive means two real roots, zero means one, and negative means none."),
)
FOUR_LEFT_OUT = Mistake(
    "discriminant-four-left-out", _("Leaves the 4 out of the discriminant"), _("The discriminant is $b^2-4ac$.")
)
SUM_OF_SQUARES = Mistake(
    "square-of-sum-as-sum-of-squares",
    _("Takes the square of a sum for the sum of the squares"),
    _("$(p+q)^2$ also contains $2pq$, which must be taken away."),
)

FORMULA = _(r"Use $x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}$.")
NAME_COEFFICIENTS = _("Write down $a$, $b$ and $c$ with their signs.")
UNDER_THE_ROOT = _("Work out the number under the root, minding its signs.")
BY_FORMULA = _("Use the quadratic formula to solve {expression}. Give exact answers.")

formula = Generator(
    "quadratic-formula",
    pgettext_lazy("skill", "The quadratic formula"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("completing-the-square", "quadratics-by-factoring"),
    also_called=pgettext_lazy("also called", "solving quadratic equations with the formula"),
)


def discriminant_of(a: int, b: int, c: int) -> str:
    return rf"{bracketed(b)}^2-4\times{a}\times{bracketed(c)}"


def _by_formula(a: int, b: int, c: int) -> list[SolutionLine]:
    naming = _("Here $a={a}$, $b={b}$ and $c={c}$.", a=a, b=b, c=c)
    return [
        (naming, "x=" + fraction(rf"{-b}\pm\sqrt{{{discriminant_of(a, b, c)}}}", rf"2\times{a}")),
        (UNDER_THE_ROOT, "x=" + fraction(rf"{-b}\pm\sqrt{{{b * b - 4 * a * c}}}", 2 * a)),
    ]


def _roots(centre: int, square: int, below: int) -> str | None:
    """(centre ± √square) ÷ below in its simplest form, or None where that is not real."""
    if square <= 0:
        return None
    shared = max(k for k in range(1, below + 1) if below % k == centre % k == square % (k * k) == 0)
    top = rf"{centre // shared}\pm{surd(square // shared**2)}"
    return f"x={top if shared == below else fraction(top, below // shared)}"


def is_square(value: int) -> bool:
    return value >= 0 and math.isqrt(value) ** 2 == value


@formula.lesson(
    _(
        r"Many quadratics do not factorise, but one formula solves them all. Write the equation as $ax^2+bx+c=0$. "
        r"Then $x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}$. List $a$, $b$ and $c$ with their signs first, and put brackets "
        r"round any that are negative."
    )
)
def naming_the_coefficients(draw: Draw) -> tuple[Figure, Message]:
    figure = table([["2x²", "-5x", "+1"], ["a = 2", "b = -5", "c = 1"]], draw.language)
    return figure, _(r"For $2x^2-5x+1=0$, $b^2-4ac=25-8=17$, so $x=\frac{5\pm\sqrt{17}}{4}$.")


def _positive_root(text: Message, equation: str, a: int, b: int, c: int, start: list[SolutionLine]) -> Problem:
    square = b * b - 4 * a * c
    root = rounded((math.sqrt(square) - b) / (2 * a), 2)
    positive = "x=" + fraction(rf"{-b}+\sqrt{{{square}}}", 2 * a) + rf"\approx{decimal(root, 2)}"
    return Problem(
        text,
        answer=root,
        form="decimal",
        tolerance={"decimal_places": 2},
        check=conditions(equation, unknowns={"x": "positive"}, answer={"x": f"({-b}+sqrt({square}))/{2 * a}"}),
        hints=[NAME_COEFFICIENTS, FORMULA],
        solution=[
            *start,
            *_by_formula(a, b, c),
            (_("Only the plus gives a positive root. Round it at the end."), positive),
        ],
        mistakes=[
            ROOT_SIGNS.gives(rounded((math.sqrt(square) + b) / (2 * a), 2)),
            DIVIDED_BY_A.gives(rounded((math.sqrt(square) - b) / a, 2)),
        ],
    )


@formula.difficulty(1)
def the_number_under_the_root(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 5), draw.either_sign(2, 9), -draw.integer(1, 7)
    quadratic, value = polynomial(a, b, c), b * b - 4 * a * c
    return Problem(
        _(
            "You are solving ${quadratic}=0$ with the quadratic formula. What number goes under the square root?",
            quadratic=quadratic,
        ),
        answer=value,
        check=task("discriminant", quadratic=quadratic),
        solution=[
            _("Here $a={a}$, $b={b}$ and $c={c}$.", a=a, b=b, c=c),
            (_("Use $b^2-4ac$."), f"{discriminant_of(a, b, c)}={b * b}+{-4 * a * c}"),
            (_("Taking away a negative has become adding."), f"{b * b}+{-4 * a * c}={value}"),
        ],
        mistakes=[DISCRIMINANT_SIGN.gives(b * b + 4 * a * c), FOUR_LEFT_OUT.gives(b * b - a * c)],
    )


@formula.difficulty(2)
def a_root_as_a_decimal(draw: Draw) -> Problem:
    a, b, c = draw.integer(1, 4), draw.either_sign(1, 9), -draw.integer(1, 9)
    draw.require(not is_square(b * b - 4 * a * c))
    equation = f"{polynomial(a, b, c)}=0"
    text = _("Find the positive root of ${equation}$, to 2 decimal places. Use a calculator.", equation=equation)
    return _positive_root(text, equation, a, b, c, [])


@formula.difficulty(3)
def the_width_of_a_rectangle(draw: Draw) -> Problem:
    more, area = draw.integer(1, 7), draw.integer(10, 60)
    draw.require(not is_square(more * more + 4 * area))
    text = _(
        "A rectangle has width $x$, length $x+{more}$ and area {area}. Find $x$, to 2 decimal places. Use a "
        "calculator.",
        more=more,
        area=area,
    )
    equation = f"x(x+{more})={area}"
    start: list[SolutionLine] = [
        (_("Width times length gives the area."), equation),
        (_("Rearrange so that one side is zero."), f"{polynomial(1, more, -area)}=0"),
    ]
    return _positive_root(text, equation.replace("x(", "x*("), 1, more, -area, start)


@formula.difficulty(1)
def rational_roots(draw: Draw) -> Problem:
    a, p, q = draw.integer(2, 4), draw.either_sign(1, 5), draw.either_sign(1, 4)
    draw.require(math.gcd(a, p) == 1)
    b, c = -a * q - p, p * q
    return quadratic_equation(
        f"{polynomial(a, b, c)}=0",
        [NAME_COEFFICIENTS, FORMULA],
        [
            *_by_formula(a, b, c),
            (_("Take the plus for one root, and the minus for the other."), either(draw, Fraction(p, a), q)),
        ],
        [ROOT_SIGNS.gives(either(draw, Fraction(-p, a), -q)), DIVIDED_BY_A.gives(either(draw, p, a * q))],
        instruction=BY_FORMULA,
    )


@formula.difficulty(2)
def roots_with_a_surd(draw: Draw) -> Problem:
    a, b, c = draw.integer(1, 3), draw.pick((-7, -5, -3, -1, 1, 3, 5, 7)), draw.either_sign(1, 5)
    square = b * b - 4 * a * c
    draw.require(1 < square < 100 and surd(square).startswith("\\"))
    return quadratic_equation(
        f"{polynomial(a, b, c)}=0",
        [NAME_COEFFICIENTS, FORMULA],
        [_("The right side is already zero, so the formula can be used at once."), *_by_formula(a, b, c)],
        [
            ROOT_SIGNS.gives(_roots(b, square, 2 * a)),
            DISCRIMINANT_SIGN.gives(_roots(-b, b * b + 4 * a * c, 2 * a)),
            DIVIDED_BY_A.gives(_roots(-b, square, a)),
        ],
        instruction=BY_FORMULA,
    )


@formula.difficulty(3)
def rearrange_and_simplify(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 5), 2 * draw.either_sign(1, 4), draw.either_sign(1, 5)
    square = b * b - 4 * a * c
    draw.require(0 < square < 130 and not is_square(square) and math.gcd(a, b, c) == 1)
    to_zero = pgettext_lazy("before the quadratic formula", "Rearrange so that one side is zero.")
    return quadratic_equation(
        f"{term(a, 'x^2')}={polynomial(-b, -c)}",
        [to_zero, FORMULA, _("Simplify the square root, then cancel.")],
        [
            (to_zero, f"{polynomial(a, b, c)}=0"),
            *_by_formula(a, b, c),
            (_("Simplify."), str(_roots(-b, square, 2 * a))),
        ],
        [ROOT_SIGNS.gives(_roots(b, square, 2 * a)), DISCRIMINANT_SIGN.gives(_roots(-b, b * b + 4 * a * c, 2 * a))],
        instruction=BY_FORMULA,
        shows_working=True,
    )
