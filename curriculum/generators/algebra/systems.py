"""Two linear equations in two unknowns, and solving them by substitution."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions
from curriculum.generators.algebra.linear import (
    FIRST_TERM_ONLY,
    SIGN_KEPT,
    in_plain,
    linear_steps,
    put_in,
)
from curriculum.generators.notation import Number, bracketed, number, polynomial, signed, term, terms
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import table

VALUES_SWAPPED = Mistake(
    "unknowns-swapped",
    _("Swaps the values of the two unknowns"),
    _("You have the right numbers. Check which belongs to which letter."),
)
RIGHT_SIDE_NOT_SCALED = Mistake(
    "right-side-not-multiplied",
    _("Multiplies only one side of an equation"),
    _("When you multiply an equation, multiply its right-hand side too."),
)
SIDES_COMBINED_DIFFERENTLY = Mistake(
    "added-one-side-subtracted-other",
    _("Adds one side of the equations and subtracts the other"),
    _("Add both sides of the equations, or subtract both sides."),
)


class Line(NamedTuple):
    """ax + by = c."""

    a: int
    b: int
    c: int

    def __str__(self) -> str:
        return f"{terms((self.a, 'x'), (self.b, 'y'))}={self.c}"

    def times(self, factor: int) -> "Line":
        return Line(self.a * factor, self.b * factor, self.c * factor)

    def at(self, x: Number) -> str:
        """The point of this line with the given x, as an answer."""
        return pair(x, Fraction(self.c - self.a * x, self.b))


def through(x: int, y: int, a: int, b: int) -> Line:
    return Line(a, b, a * x + b * y)


def pair(x: Number, y: Number) -> str:
    return f"x={number(x)}, y={number(y)}"


def braced(*equations: object) -> str:
    return r"\begin{cases}" + r"\\".join(map(str, equations)) + r"\end{cases}"


def solving_system(
    equations: tuple[object, object],
    x: int,
    y: int,
    hints: Sequence[Message],
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    *,
    shows_working: bool = True,
) -> Problem:
    first, second = map(str, equations)
    shown = braced(first, second)
    return Problem(
        _("Solve the simultaneous equations ${equations}$", equations=shown),
        answer=pair(x, y),
        form="solved",
        given=shown,
        check=conditions(
            in_plain(first), in_plain(second), unknowns={"x": "real", "y": "real"}, answer={"x": x, "y": y}
        ),
        hints=hints,
        solution=[*steps, (_("So the solution is:"), pair(x, y))],
        mistakes=[*mistakes, VALUES_SWAPPED.gives(pair(y, x))],
        marks=3 if shows_working else 1,
    )


substitution = Generator(
    "systems-by-substitution",
    pgettext_lazy("skill", "Simultaneous equations by substitution"),
    topic="systems",
    grade=8,
    common_core="8.EE.C.8b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("equations-both-sides",),
    also_called=pgettext_lazy(
        "also called", "systems of linear equations, substitution method, solving simultaneously"
    ),
)
SUBSTITUTE = _("Put this expression for $y$ into the second equation.")
SOLVE_FOR_Y = _("Solve that for $y$.")
THEN_Y = _("Once you have $x$, put it back to find $y$.")


def _substituting(slope: int, intercept: int, other: Line, x: int) -> list[SolutionLine]:
    """From y = slope·x + intercept and the other equation, to both values."""
    inside = polynomial(slope, intercept)
    total, constant = other.a + other.b * slope, other.b * intercept
    return [
        (SUBSTITUTE, f"{term(other.a, 'x')}{signed(other.b, f'({inside})')}={other.c}"),
        (_("Expand and collect like terms."), f"{polynomial(total, constant)}={other.c}"),
        *linear_steps(total, constant, 0, other.c),
        (_("Put $x={value}$ into $y={expression}$.", value=x, expression=inside), f"y={slope * x + intercept}"),
    ]


@substitution.lesson(
    _(
        "Two unknowns need two equations, and the answer must fit both. If one equation says what $y$ is, write "
        "that in place of $y$ in the other. Now there is only one letter, so you can solve for it. Then put that "
        "value back to find the second letter."
    )
)
def swapping_a_bar(draw: Draw) -> tuple[Figure, Message]:
    rows = [["x", "+ y", "= 12"], ["x", "+ 2x", "= 12"]]
    return table(rows, draw.language, head_row=False), _(
        "If $y=2x$, then $x+y=12$ becomes $3x=12$. So $x=4$ and $y=8$."
    )


@substitution.difficulty(1)
def one_value_is_quick_to_find(draw: Draw) -> Problem:
    x, y, b = draw.integer(2, 9), draw.integer(2, 9), draw.integer(1, 9)
    other = through(x, y, draw.integer(2, 5), 1)
    steps: list[SolutionLine] = [
        (_("The first equation has only one letter, so solve it."), f"x={x}"),
        (_("Put $x={value}$ into ${equation}$.", value=x, equation=other), put_in(str(other), x=x)),
        (SOLVE_FOR_Y, f"y={y}"),
    ]
    return solving_system(
        (f"x+{b}={x + b}", other), x, y, [], steps, [SIGN_KEPT.gives(other.at(x + 2 * b))], shows_working=False
    )


@substitution.difficulty(2)
def both_give_y(draw: Draw) -> Problem:
    x, c, b = draw.either_sign(1, 6), draw.either_sign(1, 3), draw.either_sign(1, 8)
    a = c + draw.integer(1, 4)
    d, y = (a - c) * x + b, a * x + b
    draw.require(a and d)
    first, second = polynomial(a, b), polynomial(c, d)
    steps = [
        (_("Both expressions equal $y$, so they equal each other."), f"{first}={second}"),
        *linear_steps(a, b, c, d),
        (_("Put $x={value}$ into $y={expression}$.", value=x, expression=first), f"y={y}"),
    ]
    return solving_system((f"y={first}", f"y={second}"), x, y, [], steps, [])


@substitution.difficulty(3)
def a_whole_bracket_is_known(draw: Draw) -> Problem:
    x, y, a, k = draw.either_sign(1, 6), draw.either_sign(1, 6), draw.integer(2, 5), draw.integer(2, 5)
    first = through(x, y, 1, draw.either_sign(1, 3))
    draw.require(first.c)
    total = a * x + k * first.c
    second = f"{a}x+{k}({terms((1, 'x'), (first.b, 'y'))})={total}"
    steps = [
        (_("The first equation gives the value of the whole bracket."), rf"{a}x+{k}\times{bracketed(first.c)}={total}"),
        *linear_steps(a, k * first.c, 0, total),
        (_("Put $x={value}$ into ${equation}$.", value=x, equation=first), put_in(str(first), x=x)),
        (SOLVE_FOR_Y, f"y={y}"),
    ]
    return solving_system(
        (first, second), x, y, [], steps, [SIGN_KEPT.gives(first.at(Fraction(total + k * first.c, a)))]
    )


@substitution.difficulty(1)
def one_is_a_multiple(draw: Draw) -> Problem:
    x, k = draw.integer(2, 9), draw.integer(2, 5)
    other = through(x, k * x, draw.integer(1, 5, but=(k,)), 1)
    steps: list[SolutionLine] = [
        (SUBSTITUTE, f"{term(other.a, 'x')}+{k}x={other.c}"),
        (_("Collect like terms."), f"{other.a + k}x={other.c}"),
        *linear_steps(other.a + k, 0, 0, other.c),
        (_("Put $x={value}$ into $y={coefficient}x$.", value=x, coefficient=k), f"y={k * x}"),
    ]
    hint = _("Write ${coefficient}x$ in place of $y$ in the second equation.", coefficient=k)
    return solving_system((f"y={k}x", other), x, k * x, [hint, THEN_Y], steps, [], shows_working=False)


@substitution.difficulty(2)
def one_is_the_subject(draw: Draw) -> Problem:
    x, slope, intercept = draw.either_sign(1, 7), draw.integer(1, 4), draw.either_sign(1, 7)
    y = slope * x + intercept
    other = through(x, y, draw.integer(1, 5), draw.integer(2, 5))
    draw.require(math.gcd(other.a, other.b) == 1)
    slip = Fraction(other.c - intercept, other.a + other.b * slope)
    return solving_system(
        (f"y={polynomial(slope, intercept)}", other),
        x,
        y,
        [_("Replace $y$ in the second equation, using brackets."), THEN_Y],
        _substituting(slope, intercept, other, x),
        [FIRST_TERM_ONLY.gives(pair(slip, slope * slip + intercept))],
    )


@substitution.difficulty(3)
def rearrange_first(draw: Draw) -> Problem:
    x, y = draw.either_sign(1, 7), draw.either_sign(1, 7)
    first, other = through(x, y, draw.integer(2, 5), 1), through(x, y, draw.integer(2, 5), draw.either_sign(2, 5))
    draw.require(first.c and math.gcd(other.a, other.b) == 1)
    slip = Fraction(other.c - other.b * first.c, other.a + other.b * first.a)
    rearrange = _("Make $y$ the subject of the first equation.")
    return solving_system(
        (first, other),
        x,
        y,
        [rearrange, SUBSTITUTE, THEN_Y],
        [(rearrange, f"y={polynomial(-first.a, first.c)}"), *_substituting(-first.a, first.c, other, x)],
        [SIGN_KEPT.gives(pair(slip, first.a * slip + first.c))],
    )
