"""The quadratic formula, the discriminant, and the sum and product of the roots."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, conditions, task
from curriculum.generators.algebra.quadratics import ROOT_SIGNS, either, quadratic_equation
from curriculum.generators.notation import bracketed, fraction, polynomial, surd, term
from curriculum.generators.problem import SolutionLine
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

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
BY_FORMULA = _("Use the quadratic formula to solve {expression}. Give exact answers.")

formula = Generator(
    "quadratic-formula",
    pgettext_lazy("skill", "The quadratic formula"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("completing-the-square", "quadratics-by-factoring"),
)


def _discriminant(a: int, b: int, c: int) -> str:
    return rf"{bracketed(b)}^2-4\times{a}\times{bracketed(c)}"


def _by_formula(a: int, b: int, c: int) -> list[SolutionLine]:
    naming = _("Here $a={a}$, $b={b}$ and $c={c}$.", a=a, b=b, c=c)
    return [
        (naming, "x=" + fraction(rf"{-b}\pm\sqrt{{{_discriminant(a, b, c)}}}", rf"2\times{a}")),
        "x=" + fraction(rf"{-b}\pm\sqrt{{{b * b - 4 * a * c}}}", 2 * a),
    ]


def _roots(centre: int, square: int, below: int) -> str | None:
    """(centre ± √square) ÷ below in its simplest form, or None where that is not real."""
    if square <= 0:
        return None
    shared = max(k for k in range(1, below + 1) if below % k == centre % k == square % (k * k) == 0)
    top = rf"{centre // shared}\pm{surd(square // shared**2)}"
    return f"x={top if shared == below else fraction(top, below // shared)}"


def _is_square(value: int) -> bool:
    return value >= 0 and math.isqrt(value) ** 2 == value


@formula.difficulty(1)
def rational_roots(draw: Draw) -> Problem:
    a, p, q = draw.integer(2, 4), draw.either_sign(1, 5), draw.either_sign(1, 4)
    draw.require(math.gcd(a, p) == 1)
    b, c = -a * q - p, p * q
    return quadratic_equation(
        f"{polynomial(a, b, c)}=0",
        [NAME_COEFFICIENTS, FORMULA],
        [*_by_formula(a, b, c), either(draw, Fraction(p, a), q)],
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
        _by_formula(a, b, c),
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
    draw.require(0 < square < 130 and not _is_square(square) and math.gcd(a, b, c) == 1)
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


discriminant = Generator(
    "discriminant-and-roots",
    pgettext_lazy("skill", "The discriminant and the roots"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("quadratic-formula",),
)


@discriminant.difficulty(1)
def how_many_roots(draw: Draw) -> SeveralParts:
    a, b, c = draw.integer(1, 4), draw.either_sign(1, 8), draw.either_sign(1, 9)
    value = b * b - 4 * a * c
    count = 2 if value > 0 else 1 if value == 0 else 0
    draw.require(count == draw.shape((0, 1, 2, 2)))
    quadratic = polynomial(a, b, c)
    working_out = Problem(
        _("Work out its discriminant."),
        answer=value,
        check=task("discriminant", quadratic=quadratic),
        hints=[NAME_COEFFICIENTS, FOUR_LEFT_OUT.feedback],
        solution=[(_("Use $b^2-4ac$."), f"{_discriminant(a, b, c)}={value}")],
        mistakes=[DISCRIMINANT_SIGN.gives(b * b + 4 * a * c), FOUR_LEFT_OUT.gives(b * b - a * c)],
    )
    reasons = (
        _("The discriminant is negative, so there are no real roots."),
        _("The discriminant is zero, so there is one repeated root."),
        _("The discriminant is positive, so there are two different roots."),
    )
    counting = Problem(
        _("How many different real roots does it have?"),
        answer=count,
        as_choice=True,
        check=task("count-roots", statement=f"{quadratic}=0"),
        hints=[_("Look at the sign of the discriminant.")],
        solution=[reasons[count]],
        mistakes=[DISCRIMINANT_MISREAD.gives(other) for other in range(3)],
    )
    stem = _("This question is about the equation ${quadratic}=0$.", quadratic=quadratic)
    return SeveralParts(stem, [working_out, counting])


@discriminant.difficulty(2)
def for_equal_roots(draw: Draw) -> Problem:
    a, b = draw.integer(1, 5), draw.either_sign(2, 12)
    k = Fraction(b * b, 4 * a)
    draw.require(k.denominator <= 4)
    equation = f"{polynomial(a, b, 0)}+k=0"
    is_zero = _("Equal roots mean that the discriminant is zero.")
    return Problem(
        _("The equation ${equation}$ has two equal roots. Find $k$.", equation=equation),
        answer=k,
        check=task("equal-roots", quadratic=equation.removesuffix("=0"), letter="k"),
        hints=[is_zero, FOUR_LEFT_OUT.feedback],
        solution=[(is_zero, f"{b * b}-{4 * a}k=0"), f"k={polynomial(k)}"],
        mistakes=[DISCRIMINANT_SIGN.gives(-k), FOUR_LEFT_OUT.gives(4 * k)],
    )


@discriminant.difficulty(3)
def sum_of_the_squares_of_the_roots(draw: Draw) -> Problem:
    b, c = draw.either_sign(2, 9), draw.either_sign(1, 9)
    draw.require(b * b > 4 * c and not _is_square(b * b - 4 * c))
    equation, value = f"{polynomial(1, b, c)}=0", b * b - 2 * c
    return Problem(
        _("The roots of ${equation}$ are $p$ and $q$. Find $p^2+q^2$.", equation=equation),
        answer=value,
        check=conditions(
            f"{polynomial(1, b, c, letter='p')}=0",
            f"{polynomial(1, b, c, letter='q')}=0",
            "s=p^2+q^2",
            unknowns={"p": "real", "q": "real", "s": "real"},
            constraints=["p<q"],
            answer={"s": value},
        ),
        hints=[_("Read $p+q$ and $pq$ from the coefficients."), _("Use $p^2+q^2=(p+q)^2-2pq$.")],
        solution=[
            (_("From the coefficients:"), f"p+q={-b}, pq={c}"),
            rf"p^2+q^2=(p+q)^2-2pq={bracketed(-b)}^2-2\times{bracketed(c)}={value}",
        ],
        mistakes=[SUM_OF_SQUARES.gives(b * b), SUM_OF_SQUARES.gives(b * b + 2 * c)],
    )
