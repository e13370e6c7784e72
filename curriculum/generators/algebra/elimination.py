"""Two linear equations in two unknowns, by adding or subtracting them."""

import math
from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china, conditions
from curriculum.generators.algebra.linear import (
    LAST_STEP_MISSED,
    dividing,
    linear_steps,
)
from curriculum.generators.algebra.systems import (
    RIGHT_SIDE_NOT_SCALED,
    SIDES_COMBINED_DIFFERENTLY,
    SOLVE_FOR_Y,
    THEN_Y,
    Line,
    braced,
    solving_system,
    through,
)
from curriculum.generators.notation import bracketed, fraction, signed, term
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import table

elimination = Generator(
    "systems-by-elimination",
    pgettext_lazy("skill", "Simultaneous equations by elimination"),
    topic="systems",
    grade=8,
    common_core="8.EE.C.8b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("systems-by-substitution",),
    also_called=pgettext_lazy(
        "also called", "systems of linear equations, elimination method, linear combination, solving simultaneously"
    ),
)


def _drawn(draw: Draw, first_b: int, second_b: int) -> tuple[Line, Line, int, int]:
    x, y = draw.integer(-4, 9, but=(0,)), draw.integer(-5, 8, but=(0,))
    return through(x, y, draw.integer(1, 7), first_b), through(x, y, draw.integer(1, 6), second_b), x, y


def _eliminating(draw: Draw, first: Line, second: Line, x: int, y: int, hint: Message) -> Problem:
    first_b, second_b = first.b, second.b
    common = math.lcm(first_b, second_b)
    j, k = common // abs(first_b), common // abs(second_b)
    sign = -1 if first_b * second_b > 0 else 1
    total = j * first.a + sign * k * second.a
    draw.require(x != y and first.c and second.c)
    draw.require(total > 0 and math.gcd(first.a, first.b) == math.gcd(second.a, second.b) == 1)
    steps: list[SolutionLine] = [
        (_("Multiply the {nth} equation by {factor}.", nth=place, factor=factor), str(line.times(factor)))
        for place, line, factor in (
            (pgettext_lazy("equation", "first"), first, j),
            (pgettext_lazy("equation", "second"), second, k),
        )
        if factor > 1
    ]
    combine = (
        _("Add the equations to eliminate $y$.")
        if sign > 0
        else _("Subtract the second equation from the first to eliminate $y$.")
    )
    put_back = rf"{first.a}\times{bracketed(x)}" if first.a > 1 else str(x)
    steps += [
        (combine, f"{term(total, 'x')}={total * x}"),
        *linear_steps(total, 0, 0, total * x),
        (
            _("Put $x={value}$ into ${equation}$.", value=x, equation=first),
            f"{put_back}{signed(first.b, 'y')}={first.c}",
        ),
        (SOLVE_FOR_Y, f"y={y}"),
    ]
    mistakes = [
        RIGHT_SIDE_NOT_SCALED.gives(first.at(Fraction(first.c + sign * second.c, total))),
        SIDES_COMBINED_DIFFERENTLY.gives(first.at(Fraction(j * first.c - sign * k * second.c, total))),
    ]
    return solving_system((first, second), x, y, [hint, combine, THEN_Y], steps, mistakes)


@elimination.lesson(
    _(
        "You can add or subtract two whole equations, left side with left side and right with right. If their "
        "$y$ terms match, subtracting makes $y$ vanish. If they are opposites, adding does. If neither, multiply "
        "an equation first until they match."
    )
)
def one_equation_less_another(draw: Draw) -> tuple[Figure, Message]:
    rows = [["", "5x", "+ 2y", "= 26"], ["-", "3x", "+ 2y", "= 18"], ["", "2x", "", "= 8"]]
    return table(rows, draw.language, head_row=False), _(
        "Subtracting leaves $2x=8$, so $x=4$. Then $12+2y=18$, so $y=3$."
    )


def _in_disguise(shown: tuple[object, object], tidying: list[SolutionLine], tidy: Problem, x: int, y: int) -> Problem:
    """The same system, set in a form that must first be tidied."""
    problem = solving_system(shown, x, y, [], [*tidying, *tidy.solution[:-1]], [])
    return replace(problem, mistakes=tidy.mistakes)


@elimination.difficulty(1)
def ready_to_combine(draw: Draw) -> Problem:
    b = draw.integer(1, 5)
    hint = _("Compare the coefficients of $y$ in the two equations.")
    return _eliminating(draw, *_drawn(draw, b, b * draw.pick((1, -1))), hint)


@elimination.difficulty(2)
def multiply_one(draw: Draw) -> Problem:
    b = draw.integer(1, 2)
    hint = _("Multiply one equation, so that the terms in $y$ match.")
    return _eliminating(draw, *_drawn(draw, b, b * draw.either_sign(2, 4)), hint)


@elimination.difficulty(3)
def multiply_both(draw: Draw) -> Problem:
    first_b, second_b = draw.sample((2, 3, 5), 2)
    hint = _("Multiply both equations, so that the terms in $y$ match.")
    return _eliminating(draw, *_drawn(draw, first_b, second_b * draw.pick((1, -1))), hint)


@elimination.difficulty(2)
def line_up_the_terms_first(draw: Draw) -> Problem:
    b = draw.integer(2, 5)
    first, second, x, y = _drawn(draw, b, -b)
    line_up = _("Put the letters on the left of the second equation, in the same order as in the first.")
    shown = (first, f"{term(second.a, 'x')}={b}y{signed(second.c)}")
    return _in_disguise(shown, [(line_up, str(second))], _eliminating(draw, first, second, x, y, line_up), x, y)


@elimination.difficulty(2)
def the_sum_without_solving(draw: Draw) -> Problem:
    x, y, (b, a) = draw.integer(1, 9), draw.integer(-4, 9), sorted(draw.sample(range(1, 8), 2))
    first, second = through(x, y, a, b), through(x, y, b, a)
    draw.require(x + y and x != y)
    total = first.c + second.c
    return Problem(
        _("Given ${equations}$, find $x+y$.", equations=braced(first, second)),
        answer=x + y,
        check=conditions(str(first), str(second), "s=x+y", unknowns=dict.fromkeys("xys", "real"), answer={"s": x + y}),
        solution=[
            (
                _("The coefficients are swapped, so adding the equations makes them equal."),
                f"{a + b}x+{a + b}y={total}",
            ),
            (_("Take out the common factor."), f"{a + b}(x+y)={total}"),
            (dividing(a + b), rf"{total}\div{a + b}={x + y}"),
        ],
        mistakes=[LAST_STEP_MISSED.gives(total), SIDES_COMBINED_DIFFERENTLY.gives(Fraction(first.c - second.c, a + b))],
    )


@elimination.difficulty(3)
def with_fractions(draw: Draw) -> Problem:
    (j, k), p, q = draw.sample((2, 3, 5), 2), draw.integer(1, 3), draw.either_sign(1, 2)
    x, y = j * p, k * q
    first, second = through(x, y, k, j), through(x, y, draw.integer(1, 5), -draw.pick((1, j)))
    shown = (f"{fraction('x', j)}+{fraction('y', k)}={p + q}", second)
    clear = _("Multiply the first equation by {factor}, to clear its fractions.", factor=j * k)
    return _in_disguise(shown, [(clear, str(first))], _eliminating(draw, first, second, x, y, clear), x, y)
