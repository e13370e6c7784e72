"""Solving quadratic equations by factoring."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.equations import A_SOLUTION_FITS
from curriculum.generators.algebra.factoring import product_and_sum, taking_out
from curriculum.generators.algebra.linear import (
    EXPAND,
    FIRST_TERM_ONLY,
    SIGN_KEPT,
    finding,
    linear_steps,
)
from curriculum.generators.algebra.rewriting import bracket
from curriculum.generators.notation import Number, bracketed, number, polynomial, term
from curriculum.generators.problem import SolutionLine, WrongAnswer, maths_of
from curriculum.generators.vocabulary import OR
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import table

ROOT_SIGNS = Mistake(
    "signs-of-roots",
    _("Gives the roots the wrong signs"),
    _("Check the signs: put each of your values back into the equation."),
)
ROOT_LOST = Mistake("one-root-lost", _("Loses one of two roots"), _("That is one solution. There is another."))
COEFFICIENT_IGNORED = Mistake(
    "factor-coefficient-ignored",
    _("Ignores the coefficient in a factor"),
    _("Set each bracket equal to zero, and solve it in full."),
)
NOT_HALVED = Mistake(
    "coefficient-not-halved",
    _("Does not halve the coefficient when completing the square"),
    _("The number in the bracket is half the coefficient of $x$."),
)
SQUARE_NOT_BALANCED = Mistake(
    "completed-square-not-balanced",
    _("Does not balance the number added to complete a square"),
    _("Completing the square adds a number. Balance it, so that nothing changes."),
)

IMPOSSIBLE_TRIANGLE = Mistake(
    "root-not-checked-against-the-triangle",
    _("Keeps a root that makes no triangle"),
    _("Any two sides of a triangle must add to more than the third."),
)

ZERO_PRODUCT = _("A product is zero when one of its factors is zero.")
FACTORISE = _("Factorise.")


def either(draw: Draw, *roots: Number) -> str:
    return draw.say(OR).join(f"x={number(root)}" for root in sorted(set(roots)))


def quadratic_equation(
    equation: str,
    hints: Sequence[Message],
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    *,
    instruction: Message | None = None,
    shows_working: bool = False,
) -> Problem:
    """The last of `steps` is the answer."""
    last, asking = steps[-1], instruction or _("Solve {expression}.")
    return Problem(
        asking.with_values(expression=f"${equation}$"),
        answer=maths_of(last),
        form="solved",
        given=equation,
        check=task("solve", statement=equation),
        hints=hints,
        solution=steps,
        mistakes=mistakes,
        marks=3 if shows_working else 1,
    )


by_factoring = Generator(
    "quadratics-by-factoring",
    pgettext_lazy("skill", "Solving quadratics by factorising"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("factoring-quadratics", "two-step-equations"),
    also_called=pgettext_lazy(
        "also called", "solving quadratic equations by factoring, zero product property, roots of a quadratic"
    ),
)


@by_factoring.lesson(
    _(
        "If two numbers multiply to give zero, one of them must be zero. So move everything to one side, leaving "
        "zero on the other, and factorise. Then ask what makes each bracket zero. That is why a quadratic "
        "equation can have two solutions."
    ),
    drag=_("Change $x$"),
    values=range(1, 7),
)
def when_the_product_is_zero(draw: Draw, x: int) -> tuple[Figure, Message]:
    product = (x - 2) * (x - 5)
    figure = table([["x", "x - 2", "x - 5", "(x - 2)(x - 5)"], [x, x - 2, x - 5, product]], draw.language)
    return figure, _(
        "When $x={x}$, the product is ${product}$. Find the two values that make it zero.", x=x, product=product
    )


def _each_factor(draw: Draw, *roots: int) -> list[SolutionLine]:
    zeros = draw.say(OR).join(f"{polynomial(1, -root)}=0" for root in roots)
    return [(ZERO_PRODUCT, zeros), (_("Solve each small equation."), either(draw, *roots))]


@by_factoring.difficulty(1)
def already_factorised(draw: Draw) -> Problem:
    p, q = draw.either_sign(1, 12), draw.either_sign(1, 12)
    draw.require(abs(p) != abs(q))
    mistakes = [ROOT_SIGNS.gives(either(draw, -p, -q)), ROOT_LOST.gives(f"x={p}")]
    return quadratic_equation(f"(x{-p:+})(x{-q:+})=0", [ZERO_PRODUCT], _each_factor(draw, p, q), mistakes)


@by_factoring.difficulty(1)
def into_standard_form(draw: Draw) -> Problem:
    a, p, m, k = draw.integer(2, 5), draw.either_sign(1, 5), draw.integer(2, 7), draw.either_sign(1, 9)
    left, right, b = f"{a}x(x{p:+})", polynomial(m, k), a * p - m
    draw.require(b)
    return Problem(
        _("Write ${equation}$ in the form ${a}x^2+bx+c=0$. What is $b$?", equation=f"{left}={right}", a=a),
        answer=b,
        check=task("linear-coefficient", equation=f"{left}={right}"),
        solution=[
            (EXPAND, f"{polynomial(a, a * p, 0)}={right}"),
            (_("Rearrange so that one side is zero."), f"{polynomial(a, b, -k)}=0"),
            (_("Read the number in front of $x$, with its sign."), f"b={b}"),
        ],
        mistakes=[SIGN_KEPT.gives(a * p + m), FIRST_TERM_ONLY.gives(p - m)],
    )


@by_factoring.difficulty(1)
def no_constant_term(draw: Draw) -> Problem:
    k, root = draw.integer(1, 4), draw.either_sign(2, 12)
    return quadratic_equation(
        f"{polynomial(k, -k * root, 0)}=0",
        [_("Both terms have a common factor."), ZERO_PRODUCT],
        [(taking_out(term(k, "x")), f"{term(k, 'x')}(x{-root:+})=0"), *_each_factor(draw, 0, root)],
        [
            ROOT_LOST.gives(f"x={root}", _("Dividing by $x$ loses a solution.")),
            ROOT_SIGNS.gives(either(draw, 0, -root)),
        ],
    )


@by_factoring.difficulty(2)
def three_terms(draw: Draw) -> Problem:
    p, q = draw.either_sign(1, 9), draw.either_sign(1, 9)
    draw.require(abs(p) != abs(q))
    return quadratic_equation(
        f"{polynomial(1, -p - q, p * q)}=0",
        [product_and_sum(p * q, -p - q), ZERO_PRODUCT],
        [(product_and_sum(p * q, -p - q), f"(x{-p:+})(x{-q:+})=0"), *_each_factor(draw, p, q)],
        [ROOT_SIGNS.gives(either(draw, -p, -q)), ROOT_LOST.gives(f"x={max(p, q)}")],
        shows_working=True,
    )


@by_factoring.difficulty(3)
def rearrange_first(draw: Draw) -> Problem:
    a, p, q = draw.integer(2, 5), draw.either_sign(1, 7), draw.either_sign(1, 5)
    draw.require(math.gcd(a, p) == 1)
    to_zero = _("Rearrange so that one side is zero.")
    return quadratic_equation(
        f"{polynomial(a, -a * q - p, 0)}={-p * q}",
        [to_zero, _("Then factorise."), ZERO_PRODUCT],
        [
            (to_zero, f"{polynomial(a, -a * q - p, p * q)}=0"),
            (FACTORISE, f"{bracket(a, -p)}{bracket(1, -q)}=0"),
            (ZERO_PRODUCT, either(draw, Fraction(p, a), q)),
        ],
        [COEFFICIENT_IGNORED.gives(either(draw, p, q)), ROOT_SIGNS.gives(either(draw, Fraction(-p, a), -q))],
        shows_working=True,
    )


@by_factoring.difficulty(2)
def a_bracket_on_both_sides(draw: Draw) -> Problem:
    p, q = draw.either_sign(1, 8), draw.integer(2, 9)
    draw.require(p != q)
    shared = bracket(1, -p)
    steps = [
        (_("Rearrange so that one side is zero."), f"x{shared}-{q}{shared}=0"),
        (taking_out(shared), f"{shared}(x-{q})=0"),
        *_each_factor(draw, p, q),
    ]
    lost = ROOT_LOST.gives(f"x={q}", _("Dividing by the bracket loses the solution that makes it zero."))
    return quadratic_equation(f"x{shared}={q}{shared}", [], steps, [lost, ROOT_SIGNS.gives(either(draw, -p, -q))])


@by_factoring.difficulty(2)
def a_coefficient_from_a_root(draw: Draw) -> Problem:
    p, q = draw.either_sign(2, 6), draw.either_sign(1, 7)
    k, equation = -p - q, f"x^2+kx{p * q:+}=0"
    draw.require(k)
    text = _("$x={root}$ is a root of ${equation}$. Find $k$.", root=p, equation=equation)
    steps = [(_("Combine the numbers."), f"{p}k{p * p + p * q:+}=0"), *linear_steps(p, p * p + p * q, 0, 0, "k")]
    return finding(text, f"{bracketed(p)}^2{p:+}k{p * q:+}=0", "k", k, steps, [SIGN_KEPT.gives(-k)], A_SOLUTION_FITS)


@by_factoring.difficulty(3)
def sides_of_an_isosceles_triangle(draw: Draw) -> Problem:
    p = draw.integer(2, 6)
    q = draw.integer(2 * p, 13)
    equation, total = f"{polynomial(1, -p - q, p * q)}=0", p + 2 * q
    roots = [equation.replace("x", letter) for letter in "ab"]
    return Problem(
        _(
            "The two roots of ${equation}$ are the base and one of the equal sides of an isosceles triangle. Find "
            "its perimeter.",
            equation=equation,
        ),
        answer=total,
        check=conditions(
            *roots,
            "s=a+b+b",
            unknowns=dict.fromkeys("abs", "positive"),
            constraints=["distinct(a,b)", "triangle(a,b,b)"],
            answer={"s": total},
        ),
        solution=[
            (product_and_sum(p * q, -p - q), f"(x-{p})(x-{q})=0"),
            (ZERO_PRODUCT, either(draw, p, q)),
            (
                _("Two sides of {short} cannot reach across {long}, so the equal sides are {long}.", short=p, long=q),
                f"{q}+{q}+{p}={total}",
            ),
        ],
        mistakes=[IMPOSSIBLE_TRIANGLE.gives(2 * p + q)],
    )
