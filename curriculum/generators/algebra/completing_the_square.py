"""Completing the square."""

from curriculum.generators import Draw, Generator, Problem, china, task
from curriculum.generators.algebra.factoring import ROOT_NOT_TAKEN
from curriculum.generators.algebra.linear import (
    FIRST_TERM_ONLY,
    dividing,
    removing,
)
from curriculum.generators.algebra.quadratics import (
    NOT_HALVED,
    ROOT_LOST,
    ROOT_SIGNS,
    SQUARE_NOT_BALANCED,
    either,
    quadratic_equation,
)
from curriculum.generators.algebra.rewriting import bracket, rewriting
from curriculum.generators.notation import bracketed, polynomial, surd
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import area_model

completing = Generator(
    "completing-the-square",
    pgettext_lazy("skill", "Completing the square"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4a",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("factoring-special-products", "simplifying-surds"),
    also_called=pgettext_lazy("also called", "vertex form, perfect square trinomial, solving by square roots"),
)
TIDY = _("Combine the numbers outside the square.")
BOTH_ROOTS = _("Take square roots. A positive number has two, one of each sign.")
HALVE = _("Halve the coefficient of $x$ to find the number in the bracket.")


@completing.lesson(
    _(
        "Picture $x^2+6x$ as a square with two strips, each $3x$, along its sides. One small corner, $3^2$, "
        "would complete a bigger square. So $x^2+6x=(x+3)^2-9$. The number in the bracket is always half the "
        "number in front of $x$."
    ),
    drag=_("Change the strips"),
    values=(2, 3, 4, 5),
)
def the_missing_corner(draw: Draw, p: int) -> tuple[Figure, Message]:
    figure = area_model(["x", p], ["x", p], [["x²", f"{p}x"], [f"{p}x", p * p]], draw.language)
    return figure, _(
        "The corner is {corner}, so ${identity}$.", corner=p * p, identity=f"x^2+{2 * p}x=(x+{p})^2-{p * p}"
    )


@completing.difficulty(1)
def already_a_square(draw: Draw) -> Problem:
    p, r = draw.either_sign(1, 9), draw.integer(2, 9)
    draw.require(abs(p) != r)
    steps = [
        (BOTH_ROOTS, rf"x{p:+}=\pm{r}"),
        (removing(p), rf"x={-p}\pm{r}"),
        (_("Work out both values."), either(draw, r - p, -r - p)),
    ]
    mistakes = [ROOT_LOST.gives(f"x={r - p}"), ROOT_SIGNS.gives(either(draw, p - r, p + r))]
    return quadratic_equation(f"(x{p:+})^2={r * r}", [], steps, mistakes)


@completing.difficulty(1)
def the_number_that_completes_it(draw: Draw) -> Problem:
    p = draw.either_sign(3, 12)
    quadratic = f"{polynomial(1, 2 * p, 0)}+k"
    return Problem(
        _("Find the number $k$ that makes ${quadratic}$ a perfect square.", quadratic=quadratic),
        answer=p * p,
        check=task("equal-roots", quadratic=quadratic, letter="k"),
        solution=[(HALVE, rf"{2 * p}\div2={p}"), (_("The missing corner is its square."), f"{bracketed(p)}^2={p * p}")],
        mistakes=[NOT_HALVED.gives(4 * p * p)],
    )


@completing.difficulty(2)
def the_least_value(draw: Draw) -> Problem:
    p, c = draw.either_sign(1, 7), draw.either_sign(1, 20)
    quadratic, least = polynomial(1, 2 * p, c), c - p * p
    draw.require(least)
    return Problem(
        _("By completing the square, find the least value of ${quadratic}$.", quadratic=quadratic),
        answer=least,
        check=task("least-value", quadratic=quadratic),
        solution=[
            (HALVE, f"{quadratic}=(x{p:+})^2-{p * p}{c:+}"),
            (TIDY, f"{quadratic}=(x{p:+})^2{least:+}"),
            (_("A square is never negative, so the least value comes when the square is zero."), f"0{least:+}={least}"),
        ],
        mistakes=[SQUARE_NOT_BALANCED.gives(c), SQUARE_NOT_BALANCED.gives(c + p * p)],
    )


@completing.difficulty(3)
def divide_through_first(draw: Draw) -> Problem:
    return _solved_by_completing(draw, draw.integer(2, 4))


@completing.difficulty(1)
def leading_one(draw: Draw) -> Problem:
    p, c = draw.either_sign(1, 8), draw.either_sign(1, 20)
    draw.require(c != p * p)
    return rewriting(
        _("Write {expression} in the form $(x+p)^2+q$."),
        polynomial(1, 2 * p, c),
        form="completed_square",
        hints=[HALVE, _("Then take away the square of that number.")],
        steps=[(HALVE, f"(x{p:+})^2-{p * p}{c:+}"), (TIDY, f"(x{p:+})^2{c - p * p:+}")],
        mistakes=[
            SQUARE_NOT_BALANCED.gives(f"(x{p:+})^2{c:+}"),
            NOT_HALVED.gives(f"(x{2 * p:+})^2{c - 4 * p * p:+}" if c != 4 * p * p else None),
        ],
    )


@completing.difficulty(2)
def to_solve_an_equation(draw: Draw) -> Problem:
    return _solved_by_completing(draw, 1)


def _solved_by_completing(draw: Draw, a: int) -> Problem:
    p, square = draw.either_sign(1, 6), draw.pick((2, 3, 5, 6, 7, 10, 11, 13, 14, 15))
    c = p * p - square
    add_square = _("Add ${square}$ to both sides to complete the square.", square=p * p)
    return quadratic_equation(
        f"{polynomial(a, 2 * a * p, a * c)}=0",
        [],
        [
            *([(dividing(a), f"{polynomial(1, 2 * p, c)}=0")] if a > 1 else []),
            (removing(c), f"{polynomial(1, 2 * p, 0)}={-c}"),
            (add_square, f"(x{p:+})^2={square}"),
            (BOTH_ROOTS, rf"x{p:+}=\pm{surd(square)}"),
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
            (TIDY, f"{a}(x{p:+})^2{c - a * p * p:+}"),
        ],
        mistakes=[
            FIRST_TERM_ONLY.gives(f"{a}(x{p:+})^2{c - p * p:+}"),
            SQUARE_NOT_BALANCED.gives(f"{a}(x{p:+})^2{c:+}"),
        ],
    )
