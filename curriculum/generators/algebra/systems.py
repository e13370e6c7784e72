"""Two linear equations in two unknowns."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions
from curriculum.generators.algebra.linear import FIRST_TERM_ONLY, SIGN_KEPT, linear_steps
from curriculum.generators.notation import Number, bracketed, number, polynomial, signed, term, terms
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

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
        return _pair(x, Fraction(self.c - self.a * x, self.b))


def _through(x: int, y: int, a: int, b: int) -> Line:
    return Line(a, b, a * x + b * y)


def _pair(x: Number, y: Number) -> str:
    return f"x={number(x)}, y={number(y)}"


def _system(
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
    shown = rf"\begin{{cases}}{first}\\{second}\end{{cases}}"
    return Problem(
        _("Solve the simultaneous equations ${equations}$", equations=shown),
        answer=_pair(x, y),
        form="solved",
        given=shown,
        check=conditions(first, second, unknowns={"x": "real", "y": "real"}, answer={"x": x, "y": y}),
        hints=hints,
        solution=[*steps, (_("So the solution is:"), _pair(x, y))],
        mistakes=[*mistakes, VALUES_SWAPPED.gives(_pair(y, x))],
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
)
SUBSTITUTE = _("Put this expression for $y$ into the second equation.")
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


@substitution.difficulty(1)
def one_is_a_multiple(draw: Draw) -> Problem:
    x, k = draw.integer(2, 9), draw.integer(2, 5)
    other = _through(x, k * x, draw.integer(1, 5, but=(k,)), 1)
    steps: list[SolutionLine] = [
        (SUBSTITUTE, f"{term(other.a, 'x')}+{k}x={other.c}"),
        f"{other.a + k}x={other.c}",
        *linear_steps(other.a + k, 0, 0, other.c),
        (_("Put $x={value}$ into $y={coefficient}x$.", value=x, coefficient=k), f"y={k * x}"),
    ]
    hint = _("Write ${coefficient}x$ in place of $y$ in the second equation.", coefficient=k)
    return _system((f"y={k}x", other), x, k * x, [hint, THEN_Y], steps, [], shows_working=False)


@substitution.difficulty(2)
def one_is_the_subject(draw: Draw) -> Problem:
    x, slope, intercept = draw.either_sign(1, 7), draw.integer(1, 4), draw.either_sign(1, 7)
    y = slope * x + intercept
    other = _through(x, y, draw.integer(1, 5), draw.integer(2, 5))
    draw.require(math.gcd(other.a, other.b) == 1)
    slip = Fraction(other.c - intercept, other.a + other.b * slope)
    return _system(
        (f"y={polynomial(slope, intercept)}", other),
        x,
        y,
        [_("Replace $y$ in the second equation, using brackets."), THEN_Y],
        _substituting(slope, intercept, other, x),
        [FIRST_TERM_ONLY.gives(_pair(slip, slope * slip + intercept))],
    )


@substitution.difficulty(3)
def rearrange_first(draw: Draw) -> Problem:
    x, y = draw.either_sign(1, 7), draw.either_sign(1, 7)
    first, other = _through(x, y, draw.integer(2, 5), 1), _through(x, y, draw.integer(2, 5), draw.either_sign(2, 5))
    draw.require(first.c and math.gcd(other.a, other.b) == 1)
    slip = Fraction(other.c - other.b * first.c, other.a + other.b * first.a)
    rearrange = _("Make $y$ the subject of the first equation.")
    return _system(
        (first, other),
        x,
        y,
        [rearrange, SUBSTITUTE, THEN_Y],
        [(rearrange, f"y={polynomial(-first.a, first.c)}"), *_substituting(-first.a, first.c, other, x)],
        [SIGN_KEPT.gives(_pair(slip, first.a * slip + first.c))],
    )


elimination = Generator(
    "systems-by-elimination",
    pgettext_lazy("skill", "Simultaneous equations by elimination"),
    topic="systems",
    grade=8,
    common_core="8.EE.C.8b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("systems-by-substitution",),
)


def _eliminating(draw: Draw, first_b: int, second_b: int, hint: Message) -> Problem:
    x, y = draw.integer(-4, 9, but=(0,)), draw.integer(-5, 8, but=(0,))
    first, second = _through(x, y, draw.integer(1, 7), first_b), _through(x, y, draw.integer(1, 6), second_b)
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
        f"y={y}",
    ]
    mistakes = [
        RIGHT_SIDE_NOT_SCALED.gives(first.at(Fraction(first.c + sign * second.c, total))),
        SIDES_COMBINED_DIFFERENTLY.gives(first.at(Fraction(j * first.c - sign * k * second.c, total))),
    ]
    return _system((first, second), x, y, [hint, combine, THEN_Y], steps, mistakes)


@elimination.difficulty(1)
def ready_to_combine(draw: Draw) -> Problem:
    b = draw.integer(1, 5)
    hint = _("Compare the coefficients of $y$ in the two equations.")
    return _eliminating(draw, b, b * draw.pick((1, -1)), hint)


@elimination.difficulty(2)
def multiply_one(draw: Draw) -> Problem:
    b = draw.integer(1, 2)
    hint = _("Multiply one equation, so that the terms in $y$ match.")
    return _eliminating(draw, b, b * draw.either_sign(2, 4), hint)


@elimination.difficulty(3)
def multiply_both(draw: Draw) -> Problem:
    first_b, second_b = draw.sample((2, 3, 5), 2)
    hint = _("Multiply both equations, so that the terms in $y$ match.")
    return _eliminating(draw, first_b, second_b * draw.pick((1, -1)), hint)
