"""Quadratic inequalities, and a line together with a curve."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.compound_inequalities import counting_integers
from curriculum.generators.algebra.factoring import product_and_sum
from curriculum.generators.algebra.inequalities import (
    AT_LEAST,
    AT_MOST,
    solving_inequality,
)
from curriculum.generators.algebra.linear import (
    REVERSED,
    SIGN_KEPT,
    dividing,
    linear_steps,
    put_in,
)
from curriculum.generators.algebra.quadratic_formula import DISCRIMINANT_MISREAD
from curriculum.generators.algebra.quadratics import ROOT_LOST, ROOT_SIGNS, ZERO_PRODUCT
from curriculum.generators.algebra.systems import braced
from curriculum.generators.notation import (
    bracketed,
    polynomial,
    term,
    worked,
)
from curriculum.generators.problem import SolutionLine
from curriculum.generators.vocabulary import OR
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes

WRONG_REGION = Mistake(
    "wrong-side-of-the-roots",
    _("Takes the values between the roots for those outside, or the reverse"),
    _("Sketch the curve, or test a number between the roots."),
)
CROSSES = _("The curve crosses the $x$-axis at ${low}$ and ${high}$, and opens upwards.")
TO_ZERO = _("Rearrange so that one side is zero.")

inequalities = Generator(
    "quadratic-inequalities",
    pgettext_lazy("skill", "Quadratic inequalities"),
    topic="inequalities",
    grade=10,
    common_core="HSA.CED.A.1",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("quadratics-by-factoring", "compound-inequalities"),
    also_called=pgettext_lazy("also called", "critical values, sign diagram"),
)


def _parabola(draw: Draw, low: int, high: int) -> Figure:
    # Flattened, so that its lowest point is on the grid.
    axes = Axes(-8, 8).curve(lambda x: (x - low) * (x - high) / max(1, (high - low) ** 2 / 24))
    return axes.figure(draw.language, draw.say(CROSSES.with_values(low=low, high=high)).replace("$", ""))


@inequalities.lesson(
    _(
        "First solve the equation, to find where the curve crosses the $x$-axis. A curve that opens upwards is "
        "below the axis between those two roots, and above it outside them. So “less than zero” gives one "
        "stretch, and “greater than zero” gives two."
    )
)
def below_the_axis(draw: Draw) -> tuple[Figure, Message]:
    return _parabola(draw, -1, 3), _("$(x+1)(x-3)<0$ when $-1<x<3$, where the curve is below the axis.")


def _roots(draw: Draw) -> tuple[int, int]:
    low, high = sorted(draw.sample([each for each in range(-7, 8) if each], 2))
    draw.require(low + high and high - low > 1)
    return low, high


def _region(draw: Draw, low: int, high: int, sign: str) -> str:
    if sign in ("<", AT_MOST):
        return f"{low}{sign}x{sign}{high}"
    return f"x{REVERSED[sign]}{low}{draw.say(OR)}x{sign}{high}"


def _reading_the_curve(draw: Draw, low: int, high: int, sign: str) -> list[SolutionLine]:
    side = (
        _("It is below the axis between the roots.")
        if sign in ("<", AT_MOST)
        else _("It is above the axis outside the roots.")
    )
    return [
        (CROSSES.with_values(low=low, high=high), "", _parabola(draw, low, high)),
        (side, _region(draw, low, high, sign)),
    ]


def _solving(draw: Draw, statement: str, start: list[SolutionLine], low: int, high: int, sign: str) -> Problem:
    mistakes = [
        WRONG_REGION.gives(_region(draw, low, high, REVERSED[sign])),
        ROOT_SIGNS.gives(_region(draw, -high, -low, sign)),
        ROOT_LOST.gives(f"x{sign}{high}", WRONG_REGION.feedback),
    ]
    hints = [_("Where is the expression equal to zero?"), WRONG_REGION.feedback]
    return solving_inequality(statement, hints, [*start, *_reading_the_curve(draw, low, high, sign)], mistakes)


def _factorising(low: int, high: int, sign: str) -> SolutionLine:
    return product_and_sum(low * high, -low - high), f"(x{-low:+})(x{-high:+}){sign}0"


@inequalities.difficulty(1)
def a_square_against_a_number(draw: Draw) -> Problem:
    root, sign = draw.integer(2, 7), draw.pick(("<", AT_MOST, ">", AT_LEAST))
    return _solving(draw, f"x^2{sign}{root * root}", [(TO_ZERO, f"x^2-{root * root}{sign}0")], -root, root, sign)


@inequalities.difficulty(1)
def between_the_roots_of_a_product(draw: Draw) -> Problem:
    (low, high), sign = _roots(draw), draw.pick(("<", AT_MOST))
    return _solving(draw, f"(x{-low:+})(x{-high:+}){sign}0", [ZERO_PRODUCT], low, high, sign)


@inequalities.difficulty(2)
def outside_the_roots(draw: Draw) -> Problem:
    (low, high), sign = _roots(draw), draw.pick((">", AT_LEAST))
    return _solving(
        draw, f"{polynomial(1, -low - high, low * high)}{sign}0", [_factorising(low, high, sign)], low, high, sign
    )


@inequalities.difficulty(2)
def integers_between_the_roots(draw: Draw) -> Problem:
    low, high = _roots(draw)
    draw.require(2 < high - low < 8)
    steps = [_factorising(low, high, "<"), _reading_the_curve(draw, low, high, "<")[1]]
    return counting_integers(draw, f"{polynomial(1, -low - high, low * high)}<0", steps, range(low + 1, high))


@inequalities.difficulty(3)
def a_negative_square(draw: Draw) -> Problem:
    (low, high), sign = _roots(draw), draw.pick(("<", AT_MOST, ">", AT_LEAST))
    turn = _("Move every term to the right, so that $x^2$ is positive, and write that side first.")
    start = [(turn, f"{polynomial(1, -low - high, low * high)}{sign}0"), _factorising(low, high, sign)]
    return _solving(draw, f"{term(low + high, 'x')}-x^2{REVERSED[sign]}{low * high}", start, low, high, sign)


meeting = Generator(
    "linear-and-quadratic-systems",
    pgettext_lazy("skill", "Where a line meets a curve"),
    topic="systems",
    grade=10,
    common_core="HSA.REI.C.7",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("systems-by-substitution", "quadratics-by-factoring"),
    also_called=pgettext_lazy(
        "also called", "quadratic simultaneous equations, non-linear systems, linear-quadratic systems"
    ),
)
EQUAL_HEIGHTS = _("Both expressions equal $y$, so they equal each other.")


@meeting.lesson(
    _(
        "A line can cross a curve twice, touch it once, or miss it. To find where, use the line's equation to "
        "replace $y$ in the curve's. That gives a quadratic equation in $x$. Solve it, then put each $x$ into "
        "the line's equation to get its $y$."
    ),
    drag=_("Move the line"),
    values=(-3, -1, 0, 3),
)
def a_line_and_a_parabola(draw: Draw, c: int) -> tuple[Figure, Message]:
    caption = _("$y=x^2$ meets $y={line}$ where $x^2={line}$.", line=polynomial(2, c))
    axes = Axes(-5, 10).curve(lambda x: x * x).line((0, c), (1, c + 2), dashed=True)
    return axes.figure(draw.language, draw.say(caption).replace("$", "")), caption


def _with_positive_x(draw: Draw, curve: str, line: str, start: list[SolutionLine], low: int, high: int) -> Problem:
    y, other = (worked(put_in(line, x=x)).split("=")[-1] for x in (high, low))
    answer = f"x={high}, y={y}"
    return Problem(
        _("Find the solution of ${equations}$ in which $x$ is positive.", equations=braced(curve, f"y={line}")),
        answer=answer,
        form="solved",
        check=conditions(curve, f"y={line}", unknowns={"x": "positive", "y": "real"}, answer={"x": high, "y": y}),
        solution=[
            *start,
            _factorising(low, high, "="),
            (_("Take the positive root."), f"x={high}"),
            (_("Put $x={value}$ into $y={expression}$.", value=high, expression=line), answer),
        ],
        mistakes=[
            ROOT_SIGNS.gives(f"x={-low}, y={worked(put_in(line, x=-low)).split('=')[-1]}"),
            ROOT_SIGNS.gives(f"x={low}, y={other}", _("That fits both equations, but $x$ must be positive.")),
        ],
    )


def _either_side_of_zero(draw: Draw) -> tuple[int, int]:
    low, high = -draw.integer(1, 6), draw.integer(1, 6)
    draw.require(low + high)
    return low, high


def _tidied(low: int, high: int) -> SolutionLine:
    return TO_ZERO, f"{polynomial(1, -low - high, low * high)}=0"


@meeting.difficulty(1)
def a_line_and_the_plain_parabola(draw: Draw) -> Problem:
    low, high = _either_side_of_zero(draw)
    line = polynomial(low + high, -low * high)
    return _with_positive_x(draw, "y=x^2", line, [(EQUAL_HEIGHTS, f"x^2={line}"), _tidied(low, high)], low, high)


@meeting.difficulty(2)
def a_product_and_a_difference(draw: Draw) -> Problem:
    low, high = _either_side_of_zero(draw)
    line = polynomial(1, -low - high)
    start = [(_("Write the linear expression in place of $y$."), f"x({line})={-low * high}"), _tidied(low, high)]
    return _with_positive_x(draw, f"xy={-low * high}", line, start, low, high)


@meeting.difficulty(2)
def how_many_crossings(draw: Draw) -> Problem:
    b, c, m, k = draw.either_sign(1, 4), draw.either_sign(1, 6), draw.either_sign(1, 4), draw.either_sign(1, 6)
    value = (b - m) ** 2 - 4 * (c - k)
    count = (value > 0) + (value >= 0)
    draw.require(count == draw.shape((0, 1, 2)) and b != m and c != k)
    curve, line = polynomial(1, b, c), polynomial(m, k)
    return Problem(
        _(
            "At how many points does the line $y={line}$ meet the curve $y={curve}$? They meet where ${curve}={line}$.",
            line=line,
            curve=curve,
        ),
        answer=count,
        as_choice=True,
        check=task("count-roots", statement=f"{curve}={line}"),
        solution=[
            _("Rearrange to ${equation}$.", equation=f"{polynomial(1, b - m, c - k)}=0"),
            _("Its discriminant is ${working}$.", working=worked(rf"{bracketed(b - m)}^2-4\times{bracketed(c - k)}")),
            DISCRIMINANT_MISREAD.feedback,
        ],
        mistakes=[DISCRIMINANT_MISREAD.gives(other) for other in range(3)],
    )


@meeting.difficulty(3)
def a_line_and_a_circle(draw: Draw) -> Problem:
    low, high = _either_side_of_zero(draw)
    line, square = polynomial(1, -low - high), low * low + high * high
    start: list[SolutionLine] = [
        (_("Write the linear expression in place of $y$."), f"x^2+({line})^2={square}"),
        (_("Expand, and rearrange so that one side is zero."), f"{polynomial(2, -2 * (low + high), 2 * low * high)}=0"),
        (dividing(2), f"{polynomial(1, -low - high, low * high)}=0"),
    ]
    return _with_positive_x(draw, f"x^2+y^2={square}", line, start, low, high)


@meeting.difficulty(3)
def a_line_that_just_touches(draw: Draw) -> Problem:
    b, m = draw.either_sign(1, 5), draw.either_sign(1, 5)
    draw.require(b != m and (b - m) % 2 == 0)
    quadratic, k = f"{polynomial(1, b, 0)}+k", (b - m) ** 2 // 4
    steps = [
        _("They meet where ${equation}$.", equation=f"{polynomial(1, b - m, 0)}+k=0"),
        (_("Touching means one repeated root, so the discriminant is zero."), f"{(b - m) ** 2}-4k=0"),
        *linear_steps(-4, (b - m) ** 2, 0, 0, "k"),
    ]
    text = _(
        "The line $y={line}$ touches the curve $y={curve}$ at just one point. Find $k$.",
        line=term(m, "x"),
        curve=quadratic,
    )
    check = task("touching", curve=quadratic, line=term(m, "x"), letter="k")
    return Problem(text, answer=k, check=check, solution=steps, mistakes=[SIGN_KEPT.gives(Fraction((b + m) ** 2, 4))])
