"""Perimeter and area of rectangles, and of shapes made from them."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china
from curriculum.generators.geometry.measuring import measure
from curriculum.generators.geometry.working import combined, marked, solved, stated
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.sketch import Sketch, outline, rectangle, regular

AREA_OR_PERIMETER = Mistake(
    "area-or-perimeter",
    _("Confuses area and perimeter"),
    _("Perimeter is the distance round the edge. Area is the space inside."),
)
MISSED_SIDES = Mistake(
    "missed-sides",
    _("Leaves sides out of a perimeter"),
    _("A perimeter goes all the way round. Count every side, labelled or not."),
)
WHOLE_SHAPE = Mistake(
    "missing-piece-counted",
    _("Counts a piece that is not part of the shape"),
    _("That includes a piece that is not part of the shape."),
)

SUBTRACTED_TO_UNDO = Mistake(
    "subtracted-to-undo-a-formula",
    _("Subtracts where a formula must be undone by dividing"),
    _("The formula multiplies, so work backwards by dividing."),
)
STOPPED_EARLY = Mistake(
    "stopped-at-a-measure-on-the-way",
    _("Gives a measure found on the way, not the one asked for"),
    _("That is a useful step. Read the question again to see what it asks for."),
)

RECTANGLE = _("A rectangle ABCD.")
AREA_RULE = _("Area is length times width.")
L_SHAPE = _("An L shape ABCDEF: a rectangle with its top right corner cut away. AB is the base and FA the left side.")
_HALFWAY = _("A length and a width together go halfway round.")
_OTHER_HALF = _("Opposite sides are equal, so the other half is the same.")
_ALL_THE_WAY = _("The perimeter is the distance all the way round.")
_HALVE = _("Halve the perimeter to get one length and one width.")


def _sides(draw: Draw, longest: int) -> tuple[int, int]:
    length = draw.integer(5, longest)
    return length, draw.integer(max(2, length // 3), length - 1)


def _rectangle(length: float, width: float) -> Sketch:
    return outline(rectangle(length, width), height=140)


def l_shape(draw: Draw) -> tuple[int, int, int, int]:
    """The base, the left side, the top and the right side."""
    length, height = draw.integer(8, 15), draw.integer(7, 12)
    return length, height, draw.integer(3, length - 3), draw.integer(3, height - 3)


def l_corners(length: int, height: int, top: int, side: int) -> list[tuple[float, float]]:
    return [(0, 0), (length, 0), (length, side), (top, side), (top, height), (0, height)]


perimeter = Generator(
    "perimeter",
    pgettext_lazy("skill", "Perimeter"),
    topic="area-and-volume",
    grade=4,
    common_core="4.MD.A.3",
    china_standard=china(2, "shapes-and-measurement"),
    prerequisites=("multiplying-whole-numbers",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy("also called", "distance around a shape, perimeter of rectangles, rectilinear shapes"),
)


@perimeter.lesson(
    _(
        "The perimeter is the distance all the way round a shape. Imagine walking along its edge, and add up every "
        "side that you pass. A rectangle has two lengths and two widths, even if only one of each is labelled."
    ),
    drag=_("Walk round the sides"),
    values=(1, 2, 3, 4),
)
def walking_round(draw: Draw, sides: int) -> tuple[Figure, Message]:
    figure = marked(draw, _rectangle(5, 3).trace("ABCDA"[: sides + 1]), RECTANGLE, AB=5, BC=3, CD=5, DA=3)
    walked = (5, 3, 5, 3)[:sides]
    total = "+".join(map(str, walked)) + f"={sum(walked)}" * (sides > 1)
    return figure, _("The distance so far: ${total}$.", total=total)


@perimeter.difficulty(1)
def round_a_rectangle(draw: Draw) -> Problem:
    (length, width), unit = _sides(draw, 20), draw.shape(("cm", "m"))
    half = marked(draw, _rectangle(length, width).trace("ABC"), RECTANGLE, unit, AB=length, BC=width)
    return solved(
        draw,
        _("Find the perimeter of the rectangle."),
        marked(draw, _rectangle(length, width), RECTANGLE, unit, AB=length, BC=width),
        unit=unit,
        check=measure("rectangle", "perimeter", length=length, width=width),
        steps=[_ALL_THE_WAY, (_HALFWAY, f"{length}+{width}", half), (_OTHER_HALF, "@*2")],
        mistakes=[AREA_OR_PERIMETER.gives(length * width), MISSED_SIDES.gives(length + width)],
    )


@perimeter.difficulty(1)
def round_a_regular_polygon(draw: Draw) -> Problem:
    sides, side = draw.pick((3, 5, 6, 8)), draw.integer(4, 15)
    corners = regular(sides)
    scale = side / (corners[1][0] - corners[0][0])
    described = _("A shape with {count} equal sides.", count=sides)
    return solved(
        draw,
        _("All the sides of this shape are the same length. Find its perimeter."),
        marked(draw, outline([(x * scale, y * scale) for x, y in corners], height=130), described, AB=side),
        unit="cm",
        check=combined("n*s", n=sides, s=side),
        steps=[
            _ALL_THE_WAY,
            _("Count the sides: there are {count}.", count=sides),
            (_("The sides are equal, so multiply instead of adding."), f"{side}*{sides}"),
        ],
        mistakes=[MISSED_SIDES.gives(side * (sides - 1))],
    )


@perimeter.difficulty(2)
def width_from_perimeter(draw: Draw) -> Problem:
    (length, width), unit = _sides(draw, 24), draw.shape(("cm", "m"))
    total = 2 * (length + width)
    return solved(
        draw,
        _("The perimeter of this rectangle is {total}. Find its width.", total=draw.measure(total, unit)),
        marked(draw, _rectangle(length, width), RECTANGLE, unit, AB=length, BC="?"),
        unit=unit,
        check=measure("rectangle", "width", length=length, perimeter=total),
        steps=[_HALFWAY, (_("Halve the perimeter."), f"{total}/2"), (_("Take away the length."), f"@-{length}")],
        mistakes=[MISSED_SIDES.gives(total - length), MISSED_SIDES.gives(2 * width)],
    )


@perimeter.difficulty(2)
def a_fence_against_a_wall(draw: Draw) -> Problem:
    length, width = _sides(draw, 18)
    fenced = marked(draw, _rectangle(length, width).trace("DABC"), RECTANGLE, "m", AB=length, BC=width, DA=width)
    return solved(
        draw,
        _(
            "A rectangular garden is {length} long and {width} wide. One long side is a wall, and the rest has a "
            "fence. How long is the fence?",
            **stated(draw, "m", length=length, width=width),
        ),
        unit="m",
        check=combined("p-l", p=measure("rectangle", "perimeter", length=length, width=width), l=length),
        steps=[
            (_("Sketch it. The side along the wall needs no fence."), "", fenced),
            (_("Both short sides have a fence."), f"{width}*2"),
            (_("Add the one long side."), f"@+{length}"),
        ],
        mistakes=[WHOLE_SHAPE.gives(2 * (length + width)), AREA_OR_PERIMETER.gives(length * width)],
    )


@perimeter.difficulty(3)
def a_wire_bent_into_a_square(draw: Draw) -> Problem:
    length, width = _sides(draw, 24)
    draw.require((length + width) % 2 == 0)
    return solved(
        draw,
        _(
            "A wire makes a rectangle {length} long and {width} wide. The same wire is bent into a square. How long "
            "is a side of the square?",
            **stated(draw, "cm", length=length, width=width),
        ),
        unit="cm",
        check=combined(
            "s",
            p=measure("rectangle", "perimeter", length=length, width=width),
            s=measure("square", "side", perimeter="p"),
        ),
        steps=[
            _("The wire stays the same length, so the perimeters are equal."),
            (_("Find the perimeter of the rectangle."), f"({length}+{width})*2"),
            (_("A square has four equal sides."), "@/4"),
        ],
        mistakes=[STOPPED_EARLY.gives("@1"), MISSED_SIDES.gives(Fraction(length + width, 4))],
    )


@perimeter.difficulty(3)
def round_an_l_shape(draw: Draw) -> Problem:
    length, height, top, side = sizes = l_shape(draw)
    labels = {"AB": length, "BC": side, "EF": top, "FA": height}
    found = marked(
        draw, outline(l_corners(*sizes)).trace("CDE"), L_SHAPE, "", **labels, CD=length - top, DE=height - side
    )
    return solved(
        draw,
        _("All the sides of this shape meet at right angles. Find its perimeter."),
        marked(draw, outline(l_corners(*sizes)), L_SHAPE, **labels),
        unit="cm",
        check=measure("L shape", "perimeter", length=length, height=height, top=top, side=side),
        steps=[
            (_("The two shorter sides across add up to the base. Find the missing one."), f"{length}-{top}"),
            (_("Find the missing upright side."), f"{height}-{side}", found),
            (_("Add all the sides."), f"{length}+{side}+@1+@2+{top}+{height}"),
        ],
        mistakes=[MISSED_SIDES.gives(sum(sizes)), AREA_OR_PERIMETER.gives(f"{length}*{height}-@1*@2")],
    )


rectangle_area = Generator(
    "area-of-rectangles",
    pgettext_lazy("skill", "Area of rectangles"),
    topic="area-and-volume",
    grade=4,
    common_core="4.MD.A.3",
    china_standard=china(2, "shapes-and-measurement"),
    prerequisites=("place-value",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy("also called", "area of squares, counting squares, length times width, square units"),
)


@rectangle_area.lesson(
    _(
        "Area counts the unit squares that cover a shape. In a rectangle they lie in equal rows. The length is the "
        "number in a row, and the width is the number of rows, so the area is length times width."
    ),
    drag=_("Change the number of rows"),
    values=(1, 2, 3, 4),
)
def rows_of_squares(draw: Draw, rows: int) -> tuple[Figure, Message]:
    figure = marked(draw, outline(rectangle(6, rows), width=180).squared(), RECTANGLE, AB=6, BC=rows)
    return figure, _(r"The area is $6\times{rows}={area}$ squares.", rows=rows, area=6 * rows)


def _first_row(draw: Draw, length: int, width: int) -> Figure:
    sketch = outline(rectangle(length, width), height=140, P=(length, 1), Q=(0, 1)).squared().tint("ABPQ")
    return marked(draw, sketch, RECTANGLE, "", AB=length, BC=width)


@rectangle_area.difficulty(1)
def inside_a_rectangle(draw: Draw) -> Problem:
    (length, width), unit = _sides(draw, 12), draw.shape(("cm", "m"))
    return solved(
        draw,
        _("Find the area of the rectangle."),
        marked(draw, _rectangle(length, width), RECTANGLE, unit, AB=length, BC=width),
        unit=f"{unit}^2",
        check=measure("rectangle", "area", length=length, width=width),
        steps=[
            (_("One row holds {count} unit squares.", count=length), "", _first_row(draw, length, width)),
            _("There are {count} equal rows.", count=width),
            (AREA_RULE, f"{length}*{width}"),
        ],
        mistakes=[AREA_OR_PERIMETER.gives(2 * (length + width)), AREA_OR_PERIMETER.gives(length + width)],
    )


@rectangle_area.difficulty(2)
def from_area_to_perimeter(draw: Draw) -> SeveralParts:
    (length, width), unit = _sides(draw, 13), draw.shape(("cm", "m"))
    area = length * width
    first = solved(
        draw,
        _("Find the width of the rectangle."),
        unit=unit,
        check=measure("rectangle", "width", length=length, area=area),
        steps=[AREA_RULE, (_("Divide the area by the length."), f"{area}/{length}")],
        mistakes=[SUBTRACTED_TO_UNDO.gives(area - length)],
    )
    second = solved(
        draw,
        _("Find the perimeter of the rectangle."),
        unit=unit,
        check=measure("rectangle", "perimeter", length=length, area=area),
        steps=[(_HALFWAY, f"{length}+{width}"), (_OTHER_HALF, "@*2")],
        mistakes=[AREA_OR_PERIMETER.gives(area), MISSED_SIDES.gives(length + width)],
        follow_through=f"2*({length}+a)",
        skill="perimeter",
    )
    stem = _("The area of this rectangle is {area}.", area=draw.measure(area, f"{unit}^2"))
    return SeveralParts(
        stem, [first, second], marked(draw, _rectangle(length, width), RECTANGLE, unit, AB=length, BC="?")
    )


@rectangle_area.difficulty(2)
def a_square_from_its_perimeter(draw: Draw) -> Problem:
    side, unit = draw.integer(3, 20, but=(4,)), draw.shape(("cm", "m"))
    return solved(
        draw,
        _("A square has a perimeter of {total}. Find its area.", total=draw.measure(4 * side, unit)),
        unit=f"{unit}^2",
        check=measure("square", "area", perimeter=4 * side),
        steps=[
            _("To find the area you need the length of a side."),
            (_("A square has four equal sides."), f"{4 * side}/4"),
            (_("A square's area is its side times itself."), "@*@"),
        ],
        mistakes=[STOPPED_EARLY.gives(side), AREA_OR_PERIMETER.gives(16 * side**2)],
    )


@rectangle_area.difficulty(3)
def tiles_on_a_wall(draw: Draw) -> Problem:
    tile, (across, up) = draw.pick((10, 20, 30)), _sides(draw, 9)
    length, width = across * tile, up * tile
    return solved(
        draw,
        _(
            "A rectangle {length} by {width} is covered with square tiles of side {tile}. How many tiles are there?",
            **stated(draw, "cm", length=length, width=width, tile=tile),
        ),
        unit=None,
        check=combined(
            "w/t", w=measure("rectangle", "area", length=length, width=width), t=measure("square", "area", side=tile)
        ),
        steps=[
            (_("Find how many tiles make one row."), f"{length}/{tile}"),
            (_("Find how many rows there are."), f"{width}/{tile}", _first_row(draw, across, up)),
            (_("Multiply the number in a row by the number of rows."), "@1*@2"),
        ],
        mistakes=[AREA_OR_PERIMETER.gives(length * width // tile, _("Divide by the area of a tile, not by its side."))],
    )


@rectangle_area.difficulty(3)
def area_from_perimeter_and_length(draw: Draw) -> Problem:
    length, width = _sides(draw, 16)
    total = 2 * (length + width)
    return solved(
        draw,
        _(
            "A rectangular lawn is {length} long. The edging all round it is {total} long. Find the area of the lawn.",
            **stated(draw, "m", length=length, total=total),
        ),
        unit="m^2",
        check=measure("rectangle", "area", length=length, perimeter=total),
        steps=[(_HALVE, f"{total}/2"), (_("Take away the length."), f"@-{length}"), (AREA_RULE, f"{length}*@")],
        mistakes=[
            STOPPED_EARLY.gives(width),
            MISSED_SIDES.gives(length * (total - length)),
            AREA_OR_PERIMETER.gives(length * total),
        ],
    )
