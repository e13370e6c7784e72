"""The discriminant, and the sum and product of the roots."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, SeveralParts, china, conditions, task
from curriculum.generators.algebra.linear import linear_steps
from curriculum.generators.algebra.quadratic_formula import (
    DISCRIMINANT_MISREAD,
    DISCRIMINANT_SIGN,
    FOUR_LEFT_OUT,
    NAME_COEFFICIENTS,
    SUM_OF_SQUARES,
    discriminant_of,
    is_square,
)
from curriculum.generators.algebra.quadratics import ROOT_SIGNS
from curriculum.generators.notation import bracketed, number, polynomial
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes

discriminant = Generator(
    "discriminant-and-roots",
    pgettext_lazy("skill", "The discriminant and the roots"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("quadratic-formula",),
    also_called=pgettext_lazy("also called", "b^2-4ac, number of roots, Vieta's formulas, sum and product of roots"),
)


PUT_IN_BOTH = _("Put in the sum and the product.")
SUM_AND_PRODUCT = _(r"The roots add to $-\frac{b}{a}$ and multiply to $\frac{c}{a}$.")


@discriminant.lesson(
    _(
        r"The number under the root in the formula, $b^2-4ac$, is the discriminant. If it is positive there are "
        r"two roots, if it is zero there is one, and if it is negative there are no real roots. When there are "
        r"roots, they add to $-\frac{b}{a}$ and multiply to $\frac{c}{a}$. You can know all this without solving."
    ),
    drag=_("Change $c$"),
    values=(-3, 0, 1, 3),
)
def lifting_a_parabola(draw: Draw, c: int) -> tuple[Figure, Message]:
    caption = _(
        "For ${equation}$ the discriminant is ${value}$. Count where the curve meets the $x$-axis.",
        equation=f"{polynomial(1, -2, c)}=0",
        value=4 - 4 * c,
    )
    described = _("A parabola whose lowest point is at height {height}.", height=c - 1)
    return Axes(-5, 5).curve(lambda x: x * x - 2 * x + c).figure(draw.language, draw.say(described)), caption


def _of_the_roots(
    a: int, b: int, c: int, asked: str, plain: str, value: Fraction, steps: list[SolutionLine]
) -> Problem:
    """Something symmetric in the roots p and q."""
    roots = [f"{polynomial(a, b, c, letter=letter)}=0" for letter in "pq"]
    return Problem(
        _(
            "The roots of ${equation}$ are $p$ and $q$. Find ${asked}$.",
            equation=f"{polynomial(a, b, c)}=0",
            asked=asked,
        ),
        answer=value,
        check=conditions(
            *roots, f"s={plain}", unknowns=dict.fromkeys("pqs", "real"), constraints=["p<q"], answer={"s": value}
        ),
        hints=[SUM_AND_PRODUCT],
        solution=steps,
        mistakes=[ROOT_SIGNS.gives(-value, SUM_AND_PRODUCT)],
    )


@discriminant.difficulty(1)
def the_sum_of_the_roots(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 5), draw.either_sign(1, 9), -draw.integer(1, 9)
    steps: list[SolutionLine] = [
        _("Here $a={a}$, $b={b}$ and $c={c}$.", a=a, b=b, c=c),
        _("The discriminant is positive, so there are two different roots."),
        (SUM_AND_PRODUCT, rf"p+q={-b}\div{a}={number(Fraction(-b, a))}"),
    ]
    return _of_the_roots(a, b, c, "p+q", "p+q", Fraction(-b, a), steps)


@discriminant.difficulty(2)
def a_range_for_two_roots(draw: Draw) -> Problem:
    a, b = draw.integer(1, 3), 2 * draw.either_sign(1, 6)
    edge, quadratic = number(Fraction(b * b, 4 * a)), f"{polynomial(a, b, 0)}+k"
    return Problem(
        _("For which values of $k$ does ${quadratic}=0$ have two different real roots?", quadratic=quadratic),
        answer=f"k<{edge}",
        form="solved",
        check=task("range-for-roots", quadratic=quadratic, letter="k", sign=">"),
        solution=[
            (_("Two different roots need a positive discriminant."), f"{b * b}-{4 * a}k>0"),
            *linear_steps(-4 * a, b * b, 0, 0, "k", ">"),
        ],
        mistakes=[DISCRIMINANT_MISREAD.gives(f"k>{edge}"), DISCRIMINANT_MISREAD.gives(rf"k\le {edge}")],
    )


@discriminant.difficulty(3)
def the_sum_of_the_reciprocals(draw: Draw) -> Problem:
    b, c = draw.either_sign(2, 9), -draw.integer(2, 9)
    asked, value = r"\frac{1}{p}+\frac{1}{q}", Fraction(-b, c)
    steps: list[SolutionLine] = [
        (SUM_AND_PRODUCT, f"p+q={-b}, pq={c}"),
        (_("Put the two fractions over one denominator."), rf"{asked}=\frac{{p+q}}{{pq}}"),
        (PUT_IN_BOTH, rf"{-b}\div({c})={number(value)}"),
    ]
    return _of_the_roots(1, b, c, asked, "1/p+1/q", value, steps)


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
        solution=[(_("Use $b^2-4ac$."), f"{discriminant_of(a, b, c)}={value}")],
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
        solution=[(is_zero, f"{b * b}-{4 * a}k=0"), *linear_steps(-4 * a, b * b, 0, 0, "k")],
        mistakes=[DISCRIMINANT_SIGN.gives(-k), FOUR_LEFT_OUT.gives(4 * k)],
    )


@discriminant.difficulty(3)
def sum_of_the_squares_of_the_roots(draw: Draw) -> Problem:
    b, c = draw.either_sign(2, 9), draw.either_sign(1, 9)
    draw.require(b * b > 4 * c and not is_square(b * b - 4 * c))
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
            (SUM_OF_SQUARES.feedback, "p^2+q^2=(p+q)^2-2pq"),
            (PUT_IN_BOTH, rf"{bracketed(-b)}^2-2\times{bracketed(c)}={value}"),
        ],
        mistakes=[SUM_OF_SQUARES.gives(b * b), SUM_OF_SQUARES.gives(b * b + 2 * c)],
    )
