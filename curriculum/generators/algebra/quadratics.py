"""Solving quadratic equations by factoring and by completing the square."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.factoring import ROOT_NOT_TAKEN, product_and_sum, taking_out
from curriculum.generators.algebra.linear import FIRST_TERM_ONLY, removing
from curriculum.generators.algebra.rewriting import bracket, rewriting
from curriculum.generators.notation import Number, number, polynomial, surd, term
from curriculum.generators.problem import SolutionLine, WrongAnswer, maths_of
from curriculum.generators.vocabulary import OR
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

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
)


@by_factoring.difficulty(1)
def no_constant_term(draw: Draw) -> Problem:
    k, root = draw.integer(1, 4), draw.either_sign(2, 12)
    return quadratic_equation(
        f"{polynomial(k, -k * root, 0)}=0",
        [_("Both terms have a common factor."), ZERO_PRODUCT],
        [(taking_out(term(k, "x")), f"{term(k, 'x')}(x{-root:+})=0"), (ZERO_PRODUCT, either(draw, 0, root))],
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
        [(FACTORISE, f"(x{-p:+})(x{-q:+})=0"), (ZERO_PRODUCT, either(draw, p, q))],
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


completing = Generator(
    "completing-the-square",
    pgettext_lazy("skill", "Completing the square"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4a",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("factoring-special-products", "simplifying-surds"),
)
HALVE = _("Halve the coefficient of $x$ to find the number in the bracket.")


@completing.difficulty(1)
def leading_one(draw: Draw) -> Problem:
    p, c = draw.either_sign(1, 8), draw.either_sign(1, 20)
    draw.require(c != p * p)
    return rewriting(
        _("Write {expression} in the form $(x+p)^2+q$."),
        polynomial(1, 2 * p, c),
        form="completed_square",
        hints=[HALVE, _("Then take away the square of that number.")],
        steps=[(HALVE, f"(x{p:+})^2-{p * p}{c:+}"), f"(x{p:+})^2{c - p * p:+}"],
        mistakes=[
            SQUARE_NOT_BALANCED.gives(f"(x{p:+})^2{c:+}"),
            NOT_HALVED.gives(f"(x{2 * p:+})^2{c - 4 * p * p:+}" if c != 4 * p * p else None),
        ],
    )


@completing.difficulty(2)
def to_solve_an_equation(draw: Draw) -> Problem:
    p, square = draw.either_sign(1, 6), draw.pick((2, 3, 5, 6, 7, 10, 11, 13, 14, 15))
    c = p * p - square
    add_square = _("Add ${square}$ to both sides to complete the square.", square=p * p)
    return quadratic_equation(
        f"{polynomial(1, 2 * p, c)}=0",
        [removing(c), HALVE, _("A positive number has two square roots.")],
        [
            (removing(c), f"{polynomial(1, 2 * p, 0)}={-c}"),
            (add_square, f"(x{p:+})^2={square}"),
            (_("Take square roots."), rf"x{p:+}=\pm{surd(square)}"),
            (removing(p), rf"x={-p}\pm{surd(square)}"),
        ],
        [
            ROOT_SIGNS.gives(rf"x={p}\pm{surd(square)}"),
            ROOT_LOST.gives(f"x={-p}+{surd(square)}"),
            ROOT_NOT_TAKEN.gives(either(draw, -p - square, square - p), _("Take the square root of both sides.")),
        ],
        instruction=_("Solve {expression} by completing the square. Give exact answers."),
        shows_working=True,
    )


@completing.difficulty(3)
def leading_coefficient(draw: Draw) -> Problem:
    a, p, c = draw.integer(2, 5), draw.either_sign(1, 5), draw.either_sign(1, 15)
    draw.require(c not in (a * p * p, p * p))
    take_out = _("Take ${coefficient}$ out of the first two terms.", coefficient=a)
    return rewriting(
        _("Write {expression} in the form $a(x+p)^2+q$."),
        polynomial(a, 2 * a * p, c),
        form="completed_square",
        hints=[
            take_out,
            HALVE,
            _("The square that you take away is also multiplied by ${coefficient}$.", coefficient=a),
        ],
        steps=[
            (take_out, f"{a}{bracket(1, 2 * p, 0)}{c:+}"),
            (HALVE, f"{a}[(x{p:+})^2-{p * p}]{c:+}"),
            f"{a}(x{p:+})^2{c - a * p * p:+}",
        ],
        mistakes=[
            FIRST_TERM_ONLY.gives(f"{a}(x{p:+})^2{c - p * p:+}"),
            SQUARE_NOT_BALANCED.gives(f"{a}(x{p:+})^2{c:+}"),
        ],
    )
