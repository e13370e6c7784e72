"""Reading and plotting coordinates; midpoints and distances."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES
from curriculum.generators.graphs.placing import (
    COORDINATE_SIGN,
    REACH,
    SWAPPED_COORDINATES,
    Pair,
    off_the_axes,
    on_grid,
    pair,
    right_or_left,
    twice_the_area,
    up_or_down,
)
from curriculum.generators.notation import bracketed, decimal, surd
from i18n import Message, ngettext_lazy, pgettext_lazy
from i18n import gettext_lazy as _
from questions.figures.axes import Axes
from questions.grids import Grid, Shape, write_points

CORNERS_OUT_OF_ORDER = Mistake(
    "corners-out-of-order",
    _("Takes a shape's corners in the wrong order"),
    _("The letters go round the shape in order, so $D$ is opposite $B$."),
)
MIDPOINT_BY_SUBTRACTING = Mistake(
    "midpoint-by-subtracting",
    _("Subtracts coordinates to find a midpoint"),
    _("A midpoint's coordinates are means: add, then halve."),
)

_ACROSS_THEN_UP = (_("Start at the origin, where the axes cross."), _("Go across first, then up or down."))


def _route(name: str, point: Pair) -> Message:
    x, y = point
    return _(
        "From the origin, ${point}$ is {across} {right_or_left} and {up} {up_or_down}.",
        point=name,
        across=abs(x),
        right_or_left=right_or_left(x),
        up=abs(y),
        up_or_down=up_or_down(y),
    )


reading = Generator(
    "reading-coordinates",
    pgettext_lazy("skill", "Reading coordinates"),
    topic="graphs",
    grade=6,
    common_core="6.NS.C.6",
    china_standard=china(4, "shapes-and-coordinates"),
    prerequisites=("negatives-on-a-number-line",),
    has_figures=True,
)


def _read_a_point(draw: Draw, axes: Axes, point: Pair) -> Problem:
    (x, y), name = point, draw.pick("ABCP")
    draw.require(abs(x) != abs(y))
    return Problem(
        _("Write down the coordinates of the point ${point}$.", point=name),
        figure=axes.points({name: point}).figure(draw.language),
        answer=pair(point),
        check=task("position", across=x, up=y),
        hints=_ACROSS_THEN_UP,
        solution=[(_route(name, point), pair(point))],
        mistakes=[SWAPPED_COORDINATES.gives(pair((y, x))), COORDINATE_SIGN.gives(pair((abs(x), abs(y))))],
    )


@reading.difficulty(1)
def read_in_the_first_quadrant(draw: Draw) -> Problem:
    return _read_a_point(draw, Axes(0, 8), (draw.integer(1, 7), draw.integer(1, 7)))


@reading.difficulty(2)
def read_in_any_quadrant(draw: Draw) -> Problem:
    point = off_the_axes(draw)
    draw.require(min(point) < 0)
    return _read_a_point(draw, Axes(-REACH, REACH), point)


def _parallelogram(draw: Draw) -> tuple[list[Pair], Pair, Pair]:
    """Corners A, B and C; then D; then the point that makes ABDC a parallelogram instead."""
    a, (across, _up), c = (off_the_axes(draw) for _ in range(3))
    b = (across, a[1])
    d = (a[0] + c[0] - b[0], a[1] + c[1] - b[1])
    draw.require(twice_the_area(a, b, c) >= 15 and max(map(abs, d)) < REACH and all(d))
    return [a, b, c], d, (b[0] + c[0] - a[0], b[1] + c[1] - a[1])


_THREE_CORNERS = _("$A$, $B$ and $C$ are three corners of the parallelogram $ABCD$.")
_SAME_MOVE = _("The move from $C$ to $D$ is the same as the move from $B$ to $A$.")
_CORNER_HINTS = (_("Opposite sides are parallel and equal in length."), _SAME_MOVE)


def _corners_drawn(corners: list[Pair]) -> Axes:
    return Axes(-REACH, REACH).join(corners).points(dict(zip("ABC", corners, strict=True)))


@reading.difficulty(3)
def read_the_fourth_corner(draw: Draw) -> Problem:
    corners, d, other = _parallelogram(draw)
    return Problem(
        draw.sentences(_THREE_CORNERS, _("Find the coordinates of $D$.")),
        figure=_corners_drawn(corners).figure(draw.language),
        answer=pair(d),
        check=task("fourth corner", points=corners),
        hints=_CORNER_HINTS,
        solution=[_SAME_MOVE, (_route("D", d), pair(d))],
        mistakes=[CORNERS_OUT_OF_ORDER.gives(pair(other)), SWAPPED_COORDINATES.gives(pair(d[::-1]))],
    )


plotting = Generator(
    "plotting-points",
    pgettext_lazy("skill", "Plotting points"),
    topic="graphs",
    grade=6,
    common_core="6.NS.C.6",
    china_standard=china(4, "shapes-and-coordinates"),
    prerequisites=("reading-coordinates",),
    has_figures=True,
)


def _plot(draw: Draw, low: int, high: int, points: list[Pair]) -> Problem:
    named = dict(zip("ABC", points, strict=False))
    listed = Listed([f"${name}{pair(point)}$" for name, point in named.items()])
    return Problem(
        ngettext_lazy("Plot the point {points}.", "Plot the points {points}.", points=listed, count=len(points)),
        figure=Axes(low, high).figure(draw.language),
        check=task("plot", points=points),
        hints=_ACROSS_THEN_UP,
        solution=[_route(name, point) for name, point in named.items()],
        **on_grid(
            Grid(shape=Shape.POINTS, low=low, high=high, answer=write_points(points)),
            SWAPPED_COORDINATES.gives(write_points((y, x) for x, y in points)),
            COORDINATE_SIGN.gives(write_points((abs(x), abs(y)) for x, y in points)),
        ),
    )


@plotting.difficulty(1)
def plot_in_the_first_quadrant(draw: Draw) -> Problem:
    x, y = draw.sample(range(1, 9), 2)
    return _plot(draw, 0, 8, [(x, y)])


@plotting.difficulty(2)
def plot_in_several_quadrants(draw: Draw) -> Problem:
    quadrants = draw.sample(((1, 1), (-1, 1), (-1, -1), (1, -1)), 3)
    return _plot(draw, -REACH, REACH, [(x * draw.integer(1, 6), y * draw.integer(1, 6)) for x, y in quadrants])


@plotting.difficulty(3)
def plot_the_fourth_corner(draw: Draw) -> Problem:
    corners, d, other = _parallelogram(draw)
    return Problem(
        draw.sentences(_THREE_CORNERS, _("Plot $D$.")),
        figure=_corners_drawn(corners).figure(draw.language),
        check=task("plot fourth corner", points=corners),
        hints=_CORNER_HINTS,
        solution=[_SAME_MOVE, (_route("D", d), pair(d))],
        **on_grid(
            Grid(shape=Shape.POINTS, low=-REACH, high=REACH, answer=pair(d)),
            CORNERS_OUT_OF_ORDER.gives(pair(other)),
            CORNERS_OUT_OF_ORDER.gives(pair((corners[0][0], d[1])), _SAME_MOVE),
        ),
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
)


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
        solution=[(_("Subtract the coordinates that differ."), f"{high}-({low})={high - low}")],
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
            (_("Across:"), rf"\frac{{{a[0]}+{bracketed(b[0])}}}{{2}}={x}"),
            (_("Up:"), rf"\frac{{{a[1]}+{bracketed(b[1])}}}{{2}}={y}"),
            (_("The midpoint is"), pair((x, y))),
        ],
        mistakes=[
            MIDPOINT_BY_SUBTRACTING.gives(pair([decimal(Fraction(b[axis] - a[axis], 2)) for axis in (0, 1)])),
            SWAPPED_COORDINATES.gives(pair((y, x))),
        ],
    )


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
        solution=[
            (
                _("The points are {across} apart across and {up} apart vertically.", across=across, up=up),
                rf"\sqrt{{{across}^2+{up}^2}}={surd(square)}",
            )
        ],
        mistakes=[NO_SQUARES.gives(across + up), NO_SQUARE_ROOT.gives(square)],
    )
