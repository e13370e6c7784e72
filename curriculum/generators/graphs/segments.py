"""The midpoint and the length of a line segment."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.graphs.graphing import X_THEN_Y, difference
from curriculum.generators.graphs.placing import COORDINATE_SIGN, REACH, SWAPPED_COORDINATES, Pair, off_the_axes, pair
from curriculum.generators.notation import bracketed, decimal, surd
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.figures.plots import Plot, Ruling

MIDPOINT_BY_SUBTRACTING = Mistake(
    "midpoint-by-subtracting",
    _("Subtracts coordinates to find a midpoint"),
    _("A midpoint's coordinates are means: add, then halve."),
)

segments = Generator(
    "midpoints-and-distances",
    pgettext_lazy("skill", "Midpoints and distances"),
    topic="graphs",
    grade=8,
    common_core="8.G.B.8",
    china_standard=china(4, "shapes-and-coordinates"),
    prerequisites=("plotting-points", "pythagoras"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "midpoint formula, distance formula, length of a line segment, distance between two points"
    ),
)


@segments.lesson(
    _(
        "To get from one point to another, go across and then up. These two moves and the straight line make a "
        "right-angled triangle, so Pythagoras' theorem gives the distance. The midpoint is halfway across and halfway "
        "up."
    )
)
def across_up_and_straight(draw: Draw) -> tuple[Figure, Message]:
    figure = Plot(Ruling(0, 10)).join([(1, 2), (9, 8)]).step((1, 2), (9, 8)).points({"M": (5, 5)}).figure(draw.language)
    return figure, _(r"The length is $\sqrt{8^2+6^2}=10$, and the midpoint $M$ is $(5, 5)$.")


def _segment(a: Pair, b: Pair) -> Axes:
    return Axes(-REACH, REACH).join([a, b]).points({"A": a, "B": b})


def _ends(a: Pair, b: Pair) -> Message:
    return _(
        "$A$ is the point ${first_point}$ and $B$ is the point ${second_point}$.",
        first_point=pair(a),
        second_point=pair(b),
    )


_FIND_THE_LENGTH = _("Find the length of $AB$.")


@segments.difficulty(1)
def along_a_grid_line(draw: Draw) -> Problem:
    low, high, level = draw.integer(-5, -1), draw.integer(1, 5), draw.either_sign(2, 5)
    a, b = ((low, level), (high, level)) if draw.chance() else ((level, low), (level, high))
    return Problem(
        draw.sentences(_ends(a, b), _FIND_THE_LENGTH),
        figure=_segment(a, b).figure(draw.language),
        answer=high - low,
        check=task("distance", points=[a, b]),
        hints=[
            _("Only one of the coordinates changes."),
            _("The points are on opposite sides of an axis. Count the steps on each side."),
        ],
        solution=[
            _("Only one of the coordinates changes."),
            (_("Subtract the coordinates that differ."), f"{high}-({low})"),
            (
                _("Taking away a negative adds it: the two distances from the axis add up."),
                f"={high}+{-low}={high - low}",
            ),
        ],
        mistakes=[COORDINATE_SIGN.gives(abs(high + low))],
    )


def _sloping(draw: Draw) -> tuple[Pair, Pair, int, int]:
    a, b = off_the_axes(draw), off_the_axes(draw)
    across, up = abs(b[0] - a[0]), abs(b[1] - a[1])
    draw.require(2 <= across <= 8 and 2 <= up <= 8)
    return a, b, across, up


@segments.difficulty(2)
def the_midpoint(draw: Draw) -> Problem:
    a, b, across, up = _sloping(draw)
    draw.require(across % 2 == 0 or up % 2 == 0)
    x, y = (decimal(Fraction(one + other, 2)) for one, other in zip(a, b, strict=True))
    return Problem(
        draw.sentences(_ends(a, b), _("Find the coordinates of the midpoint of $AB$.")),
        figure=_segment(a, b).figure(draw.language),
        answer=pair((x, y)),
        check=task("midpoint", points=[a, b]),
        hints=[
            _("The midpoint is halfway across and halfway up."),
            _("Find the mean of the $x$-coordinates, then of the $y$-coordinates."),
        ],
        solution=[
            (_("Halfway across is the mean of the $x$-coordinates."), rf"\frac{{{a[0]}+{bracketed(b[0])}}}{{2}}={x}"),
            (_("Halfway up is the mean of the $y$-coordinates."), rf"\frac{{{a[1]}+{bracketed(b[1])}}}{{2}}={y}"),
            (X_THEN_Y, pair((x, y))),
        ],
        mistakes=[
            MIDPOINT_BY_SUBTRACTING.gives(pair([decimal(Fraction(b[axis] - a[axis], 2)) for axis in (0, 1)])),
            SWAPPED_COORDINATES.gives(pair((y, x))),
        ],
    )


_ROOT = _("The length is the hypotenuse, so use Pythagoras' theorem.")


def _right_triangle(draw: Draw, a: Pair, b: Pair) -> list[SolutionLine]:
    figure = Plot().join([a, b]).guide(a, (b[0], a[1]), b).dots([a, b]).figure(draw.language)
    return [
        (
            _("Draw a right-angled triangle. Its base is the difference in $x$."),
            difference(max(a[0], b[0]), min(a[0], b[0])),
            figure,
        ),
        (_("Its height is the difference in $y$."), difference(max(a[1], b[1]), min(a[1], b[1]))),
    ]


@segments.difficulty(3)
def a_sloping_distance(draw: Draw) -> Problem:
    a, b, across, up = _sloping(draw)
    square = across**2 + up**2
    exactly = _("Give an exact answer, with any square root in its simplest form.")
    return Problem(
        draw.sentences(_ends(a, b), _FIND_THE_LENGTH, exactly),
        figure=_segment(a, b).figure(draw.language),
        answer=surd(square),
        check=task("distance", points=[a, b]),
        hints=[
            _("Draw a right-angled triangle with $AB$ as its hypotenuse."),
            _("Find its other sides, then use Pythagoras' theorem."),
        ],
        solution=[*_right_triangle(draw, a, b), (_ROOT, rf"\sqrt{{{across}^2+{up}^2}}={surd(square)}")],
        mistakes=[NO_SQUARES.gives(across + up), NO_SQUARE_ROOT.gives(square)],
    )


@segments.difficulty(2)
def a_whole_distance(draw: Draw) -> Problem:
    scale, a = draw.integer(1, 2), off_the_axes(draw)
    across, up = (scale * side for side in draw.shuffled((3, 4)))
    b = (a[0] + across, a[1] + up * draw.either_sign(1, 1))
    draw.require(max(map(abs, b)) < REACH)
    return Problem(
        draw.sentences(_ends(a, b), _FIND_THE_LENGTH),
        answer=5 * scale,
        check=task("distance", points=[a, b]),
        solution=[*_right_triangle(draw, a, b), (_ROOT, rf"\sqrt{{{across}^2+{up}^2}}={5 * scale}")],
        mistakes=[NO_SQUARES.gives(across + up), NO_SQUARE_ROOT.gives(25 * scale**2)],
    )


@segments.difficulty(3)
def the_other_end(draw: Draw) -> Problem:
    a, middle, _across, _up = _sloping(draw)
    x, y = (2 * halfway - start for start, halfway in zip(a, middle, strict=True))
    moves = [
        f"{halfway}+({halfway}-{bracketed(start)})={2 * halfway - start}"
        for start, halfway in zip(a, middle, strict=True)
    ]
    return Problem(
        _(
            "$M{middle}$ is the midpoint of $AB$, and $A$ is ${a}$. Find the coordinates of $B$.",
            middle=pair(middle),
            a=pair(a),
        ),
        answer=pair((x, y)),
        check=task(
            "fit",
            facts=[f"({a[0]})+p=({middle[0]})+({middle[0]})", f"({a[1]})+q=({middle[1]})+({middle[1]})"],
            find="(p, q)",
        ),
        solution=[
            (_("From $M$ to $B$ is the same move as from $A$ to $M$. Repeat the move across."), moves[0]),
            (_("Repeat the move up or down."), moves[1]),
            (X_THEN_Y, pair((x, y))),
        ],
        mistakes=[
            STOPPED_EARLY.gives(
                pair((middle[0] - a[0], middle[1] - a[1])),
                _("That is the move from $A$ to $M$. Make it again, from $M$."),
            )
        ],
    )
