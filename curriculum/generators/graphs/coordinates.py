"""Reading and plotting coordinates."""

from collections.abc import Sequence

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.algebra.linear import removing
from curriculum.generators.graphs.graphing import WRONG_AXIS, X_THEN_Y
from curriculum.generators.graphs.placing import (
    COORDINATE_SIGN,
    QUADRANT_NUMBERS,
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
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, ngettext_lazy, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures.axes import Axes
from questions.figures.plots import Plot, Ruling
from questions.grids import Grid, Shape, write_points
from questions.validator.tasks.plane_shapes import QUADRANTS

CORNERS_OUT_OF_ORDER = Mistake(
    "corners-out-of-order",
    _("Takes a shape's corners in the wrong order"),
    _("The letters go round the shape in order, so $D$ is opposite $B$."),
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


_SIGNS_AND_ORDER = _("Write the move across first. Left and down are negative.")


def _journey(draw: Draw, *points: Pair) -> Figure:
    plot = Plot() if min(map(min, points)) < 0 else Plot(Ruling(0, 8))
    for x, y in points:
        plot.guide((x, 0), (x, y))
    return plot.dots(points).figure(draw.language)


reading = Generator(
    "reading-coordinates",
    pgettext_lazy("skill", "Reading coordinates"),
    topic="graphs",
    grade=6,
    common_core="6.NS.C.6",
    china_standard=china(4, "shapes-and-coordinates"),
    prerequisites=("negatives-on-a-number-line",),
    has_figures=True,
    also_called=pgettext_lazy("also called", "ordered pairs, coordinate plane, Cartesian coordinates, four quadrants"),
)


@reading.lesson(
    _(
        "Two numbers fix a point. The first, $x$, says how far right of the origin it is. The second, $y$, says how "
        "far up. Left and down are negative. The axes cut the plane into four quadrants, numbered anticlockwise from "
        "the top right."
    ),
    drag=_("Move the point"),
    values=range(6),
)
def round_the_quadrants(draw: Draw, place: int) -> tuple[Figure, Message]:
    point = ((4, 2), (2, 4), (-2, 4), (-4, 2), (-4, -3), (4, -3))[place]
    return Plot().reading(point).figure(draw.language), _route(pair(point), point)


def _read_a_point(draw: Draw, axes: Axes, point: Pair) -> Problem:
    (x, y), name = point, draw.pick("ABCP")
    draw.require(abs(x) != abs(y))
    return Problem(
        _("Write down the coordinates of the point ${point}$.", point=name),
        figure=axes.points({name: point}).figure(draw.language),
        answer=pair(point),
        check=task("position", across=x, up=y),
        hints=_ACROSS_THEN_UP,
        solution=[
            _ACROSS_THEN_UP[0],
            (_route(name, point), "", _journey(draw, point)),
            (_SIGNS_AND_ORDER, pair(point)),
        ],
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
        solution=[
            *_CORNER_HINTS,
            (
                _route("D", d),
                pair(d),
                Axes(-REACH, REACH).polygon(dict(zip("ABCD", [*corners, d], strict=True))).figure(draw.language),
            ),
        ],
        mistakes=[CORNERS_OUT_OF_ORDER.gives(pair(other)), SWAPPED_COORDINATES.gives(pair(d[::-1]))],
    )


@reading.difficulty(2)
def name_the_quadrant(draw: Draw) -> Problem:
    x, y = off_the_axes(draw, 15)
    order = [(True, True), (False, True), (False, False), (True, False)]
    return Problem(
        _("Which quadrant is the point ${point}$ in?", point=pair((x, y))),
        answer=QUADRANTS[order.index((x > 0, y > 0))],
        other_options=QUADRANTS,
        check=task("quadrant", point=(x, y)),
        solution=[
            _("The sign of $x$ says right or left, and the sign of $y$ says up or down."),
            _route(pair((x, y)), (x, y)),
            (
                _("Sketch it. The quadrants are numbered anticlockwise from the top right."),
                "",
                Plot(Ruling(-15, 15, 5)).reading((x, y)).figure(draw.language),
            ),
        ],
        mistakes=[SWAPPED_COORDINATES.gives(QUADRANTS[order.index((y > 0, x > 0))])],
    )


@reading.difficulty(3)
def from_its_distances_to_the_axes(draw: Draw) -> Problem:
    (across, up), place = draw.sample(range(1, 7), 2), draw.integer(1, 3)
    right, above = ((1, 1), (-1, 1), (-1, -1), (1, -1))[place]
    point = (right * across, above * up)
    return Problem(
        _(
            "$P$ is in the {nth} quadrant. Its distance from the $x$-axis is {up}, and from the $y$-axis {across}. "
            "Find its coordinates.",
            nth=QUADRANT_NUMBERS[place],
            up=up,
            across=across,
        ),
        answer=pair(point),
        check=task("point at distances", from_x_axis=up, from_y_axis=across, number=place + 1),
        solution=[
            _("The distance from the $x$-axis is measured up or down, so it is the size of $y$."),
            _("The distance from the $y$-axis is the size of $x$."),
            (_("The quadrant gives the signs."), pair(point), Plot().reading(point).figure(draw.language)),
        ],
        mistakes=[
            WRONG_AXIS.gives(
                pair((right * up, above * across)),
                _("The distance from the $x$-axis is measured up or down, so it is the size of $y$."),
            ),
            COORDINATE_SIGN.gives(pair((across, up))),
        ],
    )


@reading.difficulty(3)
def a_point_on_an_axis(draw: Draw) -> Problem:
    (b, c), axis = draw.sample((-5, -4, -3, -2, -1, 1, 2, 3, 4, 5), 2), draw.integer(0, 1)
    shown, along = [f"a{b:+}", f"a{c:+}"], b - c
    point = (0, along) if axis else (along, 0)
    return Problem(
        _(
            "The point ${point}$ is on the ${axis}$-axis. Find its coordinates.",
            point=pair(shown[::-1] if axis else shown),
            axis="xy"[axis],
        ),
        answer=pair(point),
        check=task("fit", facts=[f"{shown[1]}=0"], find=pair(shown[::-1] if axis else shown)),
        solution=[
            (WRONG_AXIS.feedback, f"{shown[1]}=0"),
            (removing(c), f"a={-c}"),
            (_("Put that into the other coordinate."), f"{-c}{b:+}={along}"),
            (X_THEN_Y, pair(point)),
        ],
        mistakes=[
            WRONG_AXIS.gives(pair((-along, 0) if axis else (0, -along))),
            SWAPPED_COORDINATES.gives(pair(point[::-1])),
        ],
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
    also_called=pgettext_lazy("also called", "graphing points, plotting coordinates, graphing ordered pairs"),
)


@plotting.lesson(
    _(
        "To plot $(x, y)$, start at the origin. Go across by $x$, then up or down by $y$. The order matters: $(2, 5)$ "
        "and $(5, 2)$ are different points. If one coordinate is 0, the point is on an axis."
    ),
    drag=_("Change the first coordinate"),
    values=range(-4, 5),
)
def across_and_then_up(draw: Draw, x: int) -> tuple[Figure, Message]:
    figure = Plot().join([(0, 0), (x, 0), (x, 3)]).dots([(x, 3)]).figure(draw.language)
    return figure, _("This is the point ${point}$.", point=pair((x, 3)))


def _plot(draw: Draw, low: int, high: int, points: list[Pair]) -> Problem:
    named = dict(zip("ABC", points, strict=False))
    listed = Listed([f"${name}{pair(point)}$" for name, point in named.items()])
    return Problem(
        ngettext_lazy("Plot the point {points}.", "Plot the points {points}.", points=listed, count=len(points)),
        figure=Axes(low, high).figure(draw.language),
        check=task("plot", points=points),
        hints=_ACROSS_THEN_UP,
        solution=[
            _ACROSS_THEN_UP[0],
            *(_route(name, point) for name, point in named.items()),
            (_("Mark where each route ends."), "", _journey(draw, *points)),
        ],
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
        solution=[
            *_CORNER_HINTS,
            (
                _route("D", d),
                pair(d),
                Axes(-REACH, REACH).polygon(dict(zip("ABCD", [*corners, d], strict=True))).figure(draw.language),
            ),
        ],
        **on_grid(
            Grid(shape=Shape.POINTS, low=-REACH, high=REACH, answer=pair(d)),
            CORNERS_OUT_OF_ORDER.gives(pair(other)),
            CORNERS_OUT_OF_ORDER.gives(pair((corners[0][0], d[1])), _SAME_MOVE),
        ),
    )


def _plot_after(
    draw: Draw, text: Message, check: Task, steps: Sequence[SolutionLine], points: list[Pair], wrong: WrongAnswer
) -> Problem:
    return Problem(
        text,
        figure=Axes(-REACH, REACH).figure(draw.language),
        check=check,
        solution=[
            *steps,
            (_("Mark that on the grid."), write_points(points), Plot().dots(points).figure(draw.language)),
        ],
        **on_grid(Grid(shape=Shape.POINTS, low=-REACH, high=REACH, answer=write_points(points)), wrong),
    )


@plotting.difficulty(2)
def plot_on_the_axes(draw: Draw) -> Problem:
    x, y = off_the_axes(draw)
    draw.require(x != y)
    points = [(x, 0), (0, y)]
    text = ngettext_lazy(
        "Plot the point {points}.",
        "Plot the points {points}.",
        points=Listed([f"${pair(point)}$" for point in points]),
        count=2,
    )
    steps = [
        _("A second coordinate of 0 means no move up or down, so that point is on the $x$-axis."),
        _("A first coordinate of 0 means no move across, so that point is on the $y$-axis."),
    ]
    return _plot_after(
        draw, text, task("plot", points=points), steps, points, WRONG_AXIS.gives(write_points([(0, x), (y, 0)]))
    )


@plotting.difficulty(3)
def plot_the_mirror_image(draw: Draw) -> Problem:
    (x, y), axis = off_the_axes(draw), draw.integer(0, 1)
    images = [(x, -y), (-x, y)]
    text = _("Plot the reflection of the point ${point}$ in the ${axis}$-axis.", point=pair((x, y)), axis="xy"[axis])
    steps = [
        _("A reflection is the same distance from the axis, on the other side."),
        _("So ${kept}$ stays the same, and ${changed}$ changes its sign.", kept="xy"[axis], changed="yx"[axis]),
    ]
    check = task("plot", points=[(x, y)], move=("horizontal mirror", "vertical mirror")[axis])
    return _plot_after(draw, text, check, steps, [images[axis]], WRONG_AXIS.gives(pair(images[1 - axis])))
