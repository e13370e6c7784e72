"""Polygons whose corners are given as coordinates."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.geometry.rectangles import AREA_OR_PERIMETER
from curriculum.generators.graphs.graphing import HALF_BASE_TIMES_HEIGHT, X_THEN_Y
from curriculum.generators.graphs.placing import COORDINATE_SIGN, REACH, SWAPPED_COORDINATES, Pair, off_the_axes, pair
from curriculum.generators.notation import decimal, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.figures.plots import Plot
from questions.validator.tasks.plane_shapes import PARALLELOGRAM, RECTANGLE, SQUARE, TRAPEZIUM

polygons = Generator(
    "shapes-on-coordinates",
    pgettext_lazy("skill", "Shapes on a coordinate grid"),
    topic="graphs",
    grade=6,
    common_core="6.G.A.3",
    china_standard=china(4, "shapes-and-coordinates"),
    prerequisites=("plotting-points", "area-of-triangles"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "polygons in the coordinate plane, missing vertex, area from coordinates, coordinate geometry, map coordinates",
    ),
)

DISTANCE_ACROSS_AN_AXIS = Mistake(
    "distance-across-an-axis",
    _("Subtracts distances that are on opposite sides of an axis"),
    _("When two points are on opposite sides of an axis, add their distances from it."),
)

_WIDTH = _("For a level side, add the distances on each side of the $y$-axis.")


@polygons.lesson(
    _(
        "Two points with the same $y$ are on a level line, and their $x$-coordinates tell you how far apart they are. "
        "If they are on opposite sides of an axis, add their distances from it. With these lengths you can find "
        "perimeters and areas."
    ),
    drag=_("Move the right-hand side"),
    values=range(1, 6),
)
def stretching_a_rectangle(draw: Draw, x: int) -> tuple[Figure, Message]:
    return _drawn(draw, [(-3, -2), (x, -2), (x, 3), (-3, 3)]), _(
        "From $x=-3$ to $x={x}$, the side $AB$ is ${working}$ long.", x=x, working=f"3+{x}={3 + x}"
    )


def _drawn(draw: Draw, corners: Sequence[Pair]) -> Figure:
    return Axes(-REACH, REACH).polygon(dict(zip("ABCD", corners, strict=False))).figure(draw.language)


def _named(corners: Sequence[Pair]) -> Listed:
    return Listed([f"${name}{pair(point)}$" for name, point in zip("ABCD", corners, strict=False)])


def _box(draw: Draw) -> tuple[int, int, int, int]:
    """The left, right, bottom and top of a rectangle round the origin."""
    return -draw.integer(1, 5), draw.integer(1, 5), -draw.integer(1, 5), draw.integer(1, 5)


@polygons.difficulty(1)
def the_last_corner_of_a_rectangle(draw: Draw) -> Problem:
    left, right, bottom, top = _box(draw)
    *corners, (x, y) = [(left, bottom), (right, bottom), (right, top), (left, top)]
    return Problem(
        _("{corners} are corners of the rectangle $ABCD$. Find the coordinates of $D$.", corners=_named(corners)),
        answer=pair((x, y)),
        check=task("fourth corner", points=corners),
        solution=[
            _("$D$ is straight above $A$, so they have the same $x$."),
            _("$D$ is level with $C$, so they have the same $y$."),
            (X_THEN_Y, pair((x, y)), _drawn(draw, [*corners, (x, y)])),
        ],
        mistakes=[SWAPPED_COORDINATES.gives(pair((y, x))), COORDINATE_SIGN.gives(pair((-right, y)))],
    )


@polygons.difficulty(1)
def the_perimeter_of_a_rectangle(draw: Draw) -> Problem:
    left, right, bottom, top = _box(draw)
    corners, width, height = [(left, bottom), (right, bottom), (right, top), (left, top)], right - left, top - bottom
    return Problem(
        _("A rectangle has the corners {corners}. Find its perimeter.", corners=_named(corners)),
        answer=2 * (width + height),
        check=task("perimeter from corners", corners=corners),
        solution=[
            (_WIDTH, f"{-left}+{right}={width}", _drawn(draw, corners)),
            (_("For an upright side, add the distances on each side of the $x$-axis."), f"{-bottom}+{top}={height}"),
            (_("There are two sides of each length."), worked(rf"2\times({width}+{height})")),
        ],
        mistakes=[
            AREA_OR_PERIMETER.gives(width * height),
            DISTANCE_ACROSS_AN_AXIS.gives(2 * (abs(right + left) + abs(top + bottom))),
        ],
    )


@polygons.difficulty(2)
def a_triangle_on_a_level_base(draw: Draw) -> Problem:
    left, right, bottom, top = _box(draw)
    corners, base, height = [(left, bottom), (right, bottom), (draw.either_sign(1, 5), top)], right - left, top - bottom
    return Problem(
        _("A triangle has the corners {corners}. Find its area.", corners=_named(corners)),
        answer=Fraction(base * height, 2),
        form="decimal",
        check=task("area from corners", corners=corners),
        solution=[
            (_WIDTH, f"{-left}+{right}={base}", _drawn(draw, corners)),
            (_("The height goes straight up from the level of $AB$ to $C$."), f"{-bottom}+{top}={height}"),
            (HALF_BASE_TIMES_HEIGHT, worked(rf"{base}\times{height}\div2")),
        ],
        mistakes=[FORGOT_THE_HALF.gives(base * height), DISTANCE_ACROSS_AN_AXIS.gives(Fraction(base * top, 2))],
    )


@polygons.difficulty(2)
def name_the_quadrilateral(draw: Draw) -> Problem:
    (x, y), width, height = (-draw.integer(1, 4), -draw.integer(1, 4)), draw.integer(4, 6), draw.integer(3, 6)
    name, lean, top, height, because = draw.pick(
        (
            (SQUARE, 0, width, width, _("It has four right angles and four equal sides.")),
            (
                RECTANGLE,
                0,
                width,
                width + draw.pick((-1, 1)),
                _("It has four right angles, but its sides are not all equal."),
            ),
            (
                PARALLELOGRAM,
                draw.either_sign(1, 1),
                width,
                height,
                _("It has two pairs of parallel sides, and no right angle."),
            ),
            (TRAPEZIUM, draw.integer(0, 1), width - 2, height, _("It has just one pair of parallel sides.")),
        )
    )
    corners = [(x, y), (x + width, y), (x + lean + top, y + height), (x + lean, y + height)]
    draw.require(max(max(corner) for corner in corners) < REACH)
    return Problem(
        _("Join {corners} in order. What is the best name for the shape?", corners=_named(corners)),
        answer=name,
        other_options=(SQUARE, RECTANGLE, PARALLELOGRAM, TRAPEZIUM),
        check=task("name from corners", corners=corners),
        solution=[
            (_("Plot the points and join them."), "", _drawn(draw, corners)),
            _("Count squares to compare the sides, and look for right angles."),
            because,
        ],
    )


@polygons.difficulty(2)
def a_place_on_a_map(draw: Draw) -> Problem:
    (x, y), east, south = off_the_axes(draw, 4), draw.integer(2, 7), draw.integer(2, 7)
    end = (x + east, y - south)
    draw.require(east != south and max(map(abs, end)) < REACH and end[1] < 0 < y)
    return Problem(
        _(
            "On a town map, $x$ increases to the east and $y$ to the north, and each unit is one block. The school is "
            "at ${point}$. The library is {east} blocks east and {south} blocks south of it. Find the library's "
            "coordinates.",
            point=pair((x, y)),
            east=east,
            south=south,
        ),
        answer=pair(end),
        check=task("moved point", point=(x, y), moves=[(east, -south)]),
        solution=[
            (_("Going east adds to $x$."), f"{x}+{east}={end[0]}"),
            (_("Going south takes away from $y$."), f"{y}-{south}={end[1]}"),
            (X_THEN_Y, pair(end), Plot().guide((x, y), (end[0], y), end).dots([(x, y), end]).figure(draw.language)),
        ],
        mistakes=[COORDINATE_SIGN.gives(pair((end[0], y + south))), SWAPPED_COORDINATES.gives(pair(end[::-1]))],
    )


@polygons.difficulty(3)
def a_tilted_triangle(draw: Draw) -> Problem:
    left, right, bottom, top = _box(draw)
    x, y = draw.integer(left + 1, right - 1), draw.integer(bottom + 1, top - 1)
    corners, width, height = [(left, bottom), (right, y), (x, top)], right - left, top - bottom
    draw.require(min(width, height) > 4)
    legs = ((width, y - bottom), (right - x, top - y), (x - left, height))
    outside = Fraction(sum(a * b for a, b in legs), 2)
    boxed = (
        Plot()
        .join([*corners, corners[0]])
        .shade(corners)
        .guide((left, bottom), (right, bottom), (right, top), (left, top), (left, bottom))
    )
    return Problem(
        _("Find the area of triangle $ABC$."),
        figure=_drawn(draw, corners),
        answer=width * height - outside,
        form="decimal",
        check=task("area from corners", corners=corners),
        solution=[
            (
                _("No side lies along the grid, so draw a rectangle round the triangle and find its area."),
                worked(rf"{width}\times{height}"),
                boxed.figure(draw.language),
            ),
            (
                _("Add up the three right-angled triangles in its corners."),
                worked("+".join(rf"{a}\times{b}\div2" for a, b in legs)),
            ),
            (_("Take them from the rectangle."), worked(f"{width * height}-{decimal(outside)}")),
        ],
        mistakes=[
            FORGOT_THE_HALF.gives(
                Fraction(width * height, 2),
                _("Half the rectangle is too much, since no side of the triangle lies along it."),
            )
        ],
    )


@polygons.difficulty(3)
def a_corner_from_the_area(draw: Draw) -> Problem:
    left, right, _bottom, top = _box(draw)
    base, corners = right - left, [(left, 0), (right, 0)]
    draw.require(base * top % 2 == 0 and top > 1)
    area = base * top // 2
    return Problem(
        _(
            "A triangle has the corners {corners}, and a third corner $C$ on the $y$-axis above the origin. Its area "
            "is {area}. Find the coordinates of $C$.",
            corners=_named(corners),
            area=area,
        ),
        answer=pair((0, top)),
        check=task("apex for area", base=corners, area=area),
        solution=[
            (_WIDTH, f"{-left}+{right}={base}"),
            (_("Double the area and divide by the base, to find the height."), rf"{area}\times2\div{base}={top}"),
            (_("$C$ is that far up the $y$-axis, where $x=0$."), pair((0, top)), _drawn(draw, [*corners, (0, top)])),
        ],
        mistakes=[
            FORGOT_THE_HALF.gives(pair((0, decimal(Fraction(top, 2))))),
            SWAPPED_COORDINATES.gives(pair((top, 0))),
        ],
    )
