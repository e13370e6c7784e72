"""Reading and plotting coordinates; midpoints and distances."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES
from curriculum.generators.graphs.placing import (
    COORDINATE_SIGN,
    REACH,
    SWAPPED_COORDINATES,
    Pair,
    off_the_axes,
    on_grid,
    pair,
    twice_the_area,
)
from curriculum.generators.notation import bracketed, decimal, surd
from mathcore.wording import Words
from questions.figures.axes import Axes
from questions.grids import Grid, Shape, write_points

CORNERS_OUT_OF_ORDER = Mistake(
    "corners-out-of-order",
    Words("Takes a shape's corners in the wrong order", "弄错顶点的顺序"),
    Words(
        "The letters go round the shape in order, so $D$ is opposite $B$.",
        "顶点字母按顺序排列，点 $D$ 应与点 $B$ 相对。",
    ),
)
MIDPOINT_BY_SUBTRACTING = Mistake(
    "midpoint-by-subtracting",
    Words("Subtracts coordinates to find a midpoint", "求中点时把坐标相减"),
    Words("A midpoint's coordinates are means: add, then halve.", "中点的坐标是两端点坐标的平均数：先相加，再除以 2。"),
)

_ACROSS_THEN_UP = (
    Words("Start at the origin, where the axes cross.", "从原点出发。"),
    Words("Go across first, then up or down.", "先沿水平方向数，再沿竖直方向数。"),
)


def _route(name: str, point: Pair) -> Words:
    x, y = point
    return Words(
        f"From the origin, ${name}$ is {abs(x)} {'right' if x > 0 else 'left'} "
        f"and {abs(y)} {'up' if y > 0 else 'down'}.",
        f"从原点向{'右' if x > 0 else '左'} {abs(x)} 格，再向{'上' if y > 0 else '下'} {abs(y)} 格，就是点 ${name}$。",
    )


reading = Generator(
    "reading-coordinates",
    Words("Reading coordinates", "写出点的坐标"),
    topic="graphs",
    grade=6,
    common_core="6.NS.C.6",
    china_standard=china(4, "图形与坐标"),
    prerequisites=("negatives-on-a-number-line",),
    has_figures=True,
)


def _read_a_point(draw: Draw, axes: Axes, point: Pair) -> Problem:
    (x, y), name = point, draw.pick("ABCP")
    draw.require(abs(x) != abs(y))
    return Problem(
        Words(f"Write down the coordinates of the point ${name}$.", f"写出图中点 ${name}$ 的坐标。"),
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


_THREE_CORNERS = Words(
    "$A$, $B$ and $C$ are three corners of the parallelogram $ABCD$.",
    "如图，$A$、$B$、$C$ 是平行四边形 $ABCD$ 的三个顶点。",
)
_SAME_MOVE = Words(
    "The move from $C$ to $D$ is the same as the move from $B$ to $A$.",
    "从 $C$ 到 $D$ 的平移，与从 $B$ 到 $A$ 的平移相同。",
)
_CORNER_HINTS = (Words("Opposite sides are parallel and equal in length.", "平行四边形的对边平行且相等。"), _SAME_MOVE)


def _corners_drawn(corners: list[Pair]) -> Axes:
    return Axes(-REACH, REACH).join(corners).points(dict(zip("ABC", corners, strict=True)))


@reading.difficulty(3)
def read_the_fourth_corner(draw: Draw) -> Problem:
    corners, d, other = _parallelogram(draw)
    return Problem(
        draw.sentences(_THREE_CORNERS, Words("Find the coordinates of $D$.", "求点 $D$ 的坐标。")),
        figure=_corners_drawn(corners).figure(draw.language),
        answer=pair(d),
        check=task("fourth corner", points=corners),
        hints=_CORNER_HINTS,
        solution=[_SAME_MOVE, (_route("D", d), pair(d))],
        mistakes=[CORNERS_OUT_OF_ORDER.gives(pair(other)), SWAPPED_COORDINATES.gives(pair(d[::-1]))],
    )


plotting = Generator(
    "plotting-points",
    Words("Plotting points", "根据坐标描点"),
    topic="graphs",
    grade=6,
    common_core="6.NS.C.6",
    china_standard=china(4, "图形与坐标"),
    prerequisites=("reading-coordinates",),
    has_figures=True,
)


def _plot(draw: Draw, low: int, high: int, points: list[Pair]) -> Problem:
    named = dict(zip("ABC", points, strict=False))
    listed = draw.listed([f"${name}{pair(point)}$" for name, point in named.items()])
    return Problem(
        Words(f"Plot the point{'s' if len(points) > 1 else ''} {listed}.", f"在图中描出点 {listed}。"),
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
        draw.sentences(_THREE_CORNERS, Words("Plot $D$.", "在图中描出点 $D$。")),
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
    Words("Midpoints and distances", "中点与两点间的距离"),
    topic="graphs",
    grade=8,
    common_core="8.G.B.8",
    china_standard=china(4, "图形与坐标"),
    prerequisites=("plotting-points", "pythagoras"),
    has_figures=True,
)


def _segment(a: Pair, b: Pair) -> Axes:
    return Axes(-REACH, REACH).join([a, b]).points({"A": a, "B": b})


def _ends(a: Pair, b: Pair) -> Words:
    return Words(
        f"$A$ is the point ${pair(a)}$ and $B$ is the point ${pair(b)}$.", f"已知点 $A{pair(a)}$、$B{pair(b)}$。"
    )


_FIND_THE_LENGTH = Words("Find the length of $AB$.", "求线段 $AB$ 的长。")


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
            Words("Only one of the coordinates changes.", "这两个点只有一个坐标不同。"),
            Words(
                "The points are on opposite sides of an axis. Count the steps on each side.",
                "两点在坐标轴的两侧，分别数一数各有几格。",
            ),
        ],
        solution=[
            (Words("Subtract the coordinates that differ.", "用不同的那两个坐标相减。"), f"{high}-({low})={high - low}")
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
        draw.sentences(
            _ends(a, b), Words("Find the coordinates of the midpoint of $AB$.", "求线段 $AB$ 的中点的坐标。")
        ),
        figure=_segment(a, b).figure(draw.language),
        answer=pair((x, y)),
        check=task("midpoint", points=[a, b]),
        hints=[
            Words("The midpoint is halfway across and halfway up.", "中点在水平方向和竖直方向上都位于正中间。"),
            Words(
                "Find the mean of the $x$-coordinates, then of the $y$-coordinates.",
                "分别求两个横坐标、两个纵坐标的平均数。",
            ),
        ],
        solution=[
            (Words("Across:", "横坐标："), rf"\frac{{{a[0]}+{bracketed(b[0])}}}{{2}}={x}"),
            (Words("Up:", "纵坐标："), rf"\frac{{{a[1]}+{bracketed(b[1])}}}{{2}}={y}"),
            (Words("The midpoint is", "所以中点的坐标是"), pair((x, y))),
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
    exactly = Words(
        "Give an exact answer, with any square root in its simplest form.", "（结果若含根号，化为最简二次根式）"
    )
    return Problem(
        draw.sentences(_ends(a, b), _FIND_THE_LENGTH, exactly),
        figure=_segment(a, b).figure(draw.language),
        answer=surd(square),
        check=task("distance", points=[a, b]),
        hints=[
            Words(
                "Draw a right-angled triangle with $AB$ as its hypotenuse.",
                "以 $AB$ 为斜边，沿网格线作一个直角三角形。",
            ),
            Words("Find its other sides, then use Pythagoras' theorem.", "求出两条直角边，再用勾股定理。"),
        ],
        solution=[
            (
                Words(
                    f"The points are {across} apart across and {up} apart vertically.",
                    f"两点的横坐标相差 {across}，纵坐标相差 {up}。",
                ),
                rf"\sqrt{{{across}^2+{up}^2}}={surd(square)}",
            )
        ],
        mistakes=[NO_SQUARES.gives(across + up), NO_SQUARE_ROOT.gives(square)],
    )
