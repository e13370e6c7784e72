"""Areas of shapes that are made by joining or removing rectangles, triangles and trapeziums."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.geometry.measuring import measure
from curriculum.generators.geometry.rectangles import (
    AREA_OR_PERIMETER,
    L_SHAPE,
    STOPPED_EARLY,
    WHOLE_SHAPE,
    l_corners,
    l_shape,
)
from curriculum.generators.geometry.working import combined, marked, solved, stated
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures.canvas import BLUE
from questions.figures.sketch import Sketch, outline, rectangle

OVERLAP_COUNTED_TWICE = Mistake(
    "overlap-of-pieces-counted-twice",
    _("Counts the overlap of two pieces twice"),
    _("Your pieces overlap. Every part of the shape must be counted just once."),
)
ONE_BORDER = Mistake(
    "border-on-one-side-only",
    _("Allows for a border on only one side"),
    _("The border is on both sides, so its width counts twice."),
)

ADD_THE_PIECES = _("The pieces do not overlap, so add their areas.")
TAKE_THE_PIECE = _("Take away the part that is not shaded.")
SHADED_AREA = _("Find the shaded area.")
_WHOLE_RECTANGLE = _("Find the area of the whole rectangle.")

compound = Generator(
    "compound-shapes",
    pgettext_lazy("skill", "Area of compound shapes"),
    topic="area-and-volume",
    grade=6,
    common_core="6.G.A.1",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("area-of-quadrilaterals",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "composite shapes, composite figures, L shapes, shaded area, decomposing polygons"
    ),
)


def _area(length: int | str, width: int | str) -> Task:
    return measure("rectangle", "area", length=length, width=width)


@compound.lesson(
    _(
        "To find the area of an awkward shape, cut it into shapes that you know and add their areas. Or fill in the "
        "gap to make a simple shape, and take the gap away. Every way gives the same answer."
    ),
    drag=_("Try another way"),
    values=(1, 2, 3),
)
def three_ways(draw: Draw, way: int) -> tuple[Figure, Message]:
    piece, total = (("PDEF", r"7\times2+3\times3"), ("QBCD", r"3\times5+4\times2"), ("DCRE", r"7\times5-4\times3"))[
        way - 1
    ]
    sketch = outline(l_corners(7, 5, 3, 2), P=(0, 2), Q=(3, 0), R=(7, 5)).squared().tint(piece)
    return marked(draw, sketch, L_SHAPE, "", AB=7, BC=2, EF=3, FA=5), _("The area is ${total}=23$.", total=total)


@compound.difficulty(1)
def inside_an_l_shape(draw: Draw) -> Problem:
    length, height, top, side = sizes = l_shape(draw)
    cut = outline(l_corners(*sizes), P=(0, side)).lines("PD", dashed=True).tint("PDEF")
    return solved(
        draw,
        _("All the sides of this shape meet at right angles. Find its area."),
        marked(draw, outline(l_corners(*sizes)), L_SHAPE, AB=length, BC=side, EF=top, FA=height),
        unit="cm^2",
        check=measure("L shape", "area", length=length, height=height, top=top, side=side),
        steps=[
            (
                _("Cut across. The lower rectangle:"),
                f"{length}*{side}",
                marked(draw, cut, L_SHAPE, AB=length, BC=side, EF=top),
            ),
            (_("The upper rectangle has the rest of the height."), f"{height}-{side}"),
            (_("The upper rectangle:"), f"{top}*@"),
            (ADD_THE_PIECES, "@1+@3"),
        ],
        mistakes=[
            WHOLE_SHAPE.gives(length * height),
            OVERLAP_COUNTED_TWICE.gives(length * side + top * height),
            AREA_OR_PERIMETER.gives(2 * (length + height)),
        ],
    )


@compound.difficulty(1)
def a_rectangle_with_a_square_hole(draw: Draw) -> Problem:
    length, width, hole = draw.integer(11, 16), draw.integer(8, 10), draw.integer(4, 6)
    left, low = (length - hole) / 2, (width - hole) / 2
    inner = [(left + x, low + y) for x, y in rectangle(hole, hole)]
    sketch = Sketch(dict(zip("ABCDEFGH", rectangle(length, width) + inner, strict=True))).lines("ABCDA", "EFGHE")
    return solved(
        draw,
        _("A square of side {hole} is cut out of this rectangle. Find the shaded area.", hole=draw.measure(hole, "cm")),
        marked(
            draw, sketch.tint("ABCDAEHGFE", colour=BLUE), _("A rectangle ABCD with a square hole."), AB=length, BC=width
        ),
        unit="cm^2",
        check=combined("r-h", r=_area(length, width), h=measure("square", "area", side=hole)),
        steps=[
            (_WHOLE_RECTANGLE, f"{length}*{width}"),
            (_("A square's area is its side times itself."), f"{hole}*{hole}"),
            (TAKE_THE_PIECE, "@1-@2"),
        ],
        mistakes=[WHOLE_SHAPE.gives("@1"), AREA_OR_PERIMETER.gives(f"@1-4*{hole}")],
    )


@compound.difficulty(2)
def a_triangle_on_a_rectangle(draw: Draw) -> Problem:
    width, wall, roof = 2 * draw.integer(3, 6), draw.integer(3, 7), draw.integer(2, 4)
    corners = [(0, 0), (width, 0), (width, wall), (width / 2, wall + roof), (0, wall)]
    shown, cut = (outline(corners, P=(width / 2, 0)) for _copy in range(2))
    described = _("A wall ABCDE: a triangle on top of a rectangle. DP is its full height.")
    return solved(
        draw,
        _("This is the end wall of a barn. Find its area."),
        marked(
            draw, shown.lines("DP", dashed=True).right_angle("DPB"), described, "m", AB=width, BC=wall, DP=wall + roof
        ),
        unit="m^2",
        check=combined(
            "r+t", r=_area(width, wall), t=measure("triangle", "area", base=width, height=f"{wall + roof}-{wall}")
        ),
        steps=[
            (
                _("Cut off the triangle, and find the area of the rectangle."),
                f"{width}*{wall}",
                marked(draw, cut.tint("ECD"), described, "m", AB=width, BC=wall),
            ),
            (_("The triangle has the rest of the height."), f"{wall + roof}-{wall}"),
            (_("Find the area of the triangle."), f"{width}*@/2"),
            (ADD_THE_PIECES, "@1+@3"),
        ],
        mistakes=[
            FORGOT_THE_HALF.gives(width * (wall + roof)),
            OVERLAP_COUNTED_TWICE.gives(f"@1+{width}*{wall + roof}/2"),
        ],
    )


@compound.difficulty(2)
def a_corner_cut_off(draw: Draw) -> Problem:
    length, height, top, side = l_shape(draw)
    corners = [(0, 0), (length, 0), (length, side), (top, height), (0, height)]
    described = _("A rectangle with a corner cut off along CD. AB is the base and EA the left side.")
    filled = outline(corners, P=(length, height)).lines("CPD", dashed=True).tint("CPD")
    return solved(
        draw,
        _("A corner has been cut off a rectangle. Find the area that is left."),
        marked(draw, outline(corners), described, AB=length, BC=side, DE=top, EA=height),
        unit="cm^2",
        check=combined(
            "r+t", r=_area(top, height), t=measure("trapezium", "area", top=side, base=height, height=f"{length}-{top}")
        ),
        steps=[
            (
                _("Put the corner back, and find the area of the whole rectangle."),
                f"{length}*{height}",
                marked(draw, filled, described, DP=length - top, PC=height - side),
            ),
            (
                _("The corner is a right-angled triangle. Subtract to find its sides, then find its area."),
                f"({length}-{top})*({height}-{side})/2",
            ),
            (_("Take the corner away."), "@1-@2"),
        ],
        mistakes=[WHOLE_SHAPE.gives("@1"), FORGOT_THE_HALF.gives("@1-2*@2")],
    )


@compound.difficulty(3)
def a_path_round_a_lawn(draw: Draw) -> Problem:
    length, width, path = draw.integer(12, 20), draw.integer(7, 11), draw.integer(2, 3)
    inner = [(path + x, path + y) for x, y in rectangle(length, width)]
    points = dict(zip("ABCDEFGH", rectangle(length + 2 * path, width + 2 * path) + inner, strict=True))
    shown, whole = (Sketch(points).lines("ABCDA", "EFGHE").tint("ABCDAEHGFE", colour=BLUE) for _copy in range(2))
    described = _("A path between the rectangles ABCD and EFGH.")
    return solved(
        draw,
        _(
            "A path {path} wide goes all round the outside of a lawn {length} by {width}. Find the area of the path.",
            **stated(draw, "m", path=path, length=length, width=width),
        ),
        marked(draw, shown, described),
        unit="m^2",
        check=combined("w-l", w=_area(f"{length}+{path}+{path}", f"{width}+{path}+{path}"), l=_area(length, width)),
        steps=[
            (_("The path adds its width at both ends of the length."), f"{length}+2*{path}"),
            (
                _("It does the same to the width."),
                f"{width}+2*{path}",
                marked(draw, whole, described, "m", AB=length + 2 * path, BC=width + 2 * path),
            ),
            (_("Find the area of the lawn and path together."), "@1*@2"),
            (_("Take away the lawn."), f"@-{length}*{width}"),
        ],
        mistakes=[ONE_BORDER.gives((length + path) * (width + path) - length * width), WHOLE_SHAPE.gives("@3")],
    )


@compound.difficulty(3)
def a_triangle_across_two_squares(draw: Draw) -> Problem:
    large, small = draw.integer(7, 14), 2 * draw.integer(2, 5)
    draw.require(small + 2 <= large <= 2 * small)
    points = dict(zip("ABCD", rectangle(large, large), strict=True)) | {
        "E": (large + small, 0),
        "F": (large + small, small),
        "G": (large, small),
    }
    shown, parts = (
        Sketch(points).lines("ABCDA", "BEFG").polygon("DBF", shaded=True).name("ABCDEF") for _copy in range(2)
    )
    described = _("Squares ABCD and BEFG stand side by side. Triangle DBF is shaded.")
    return solved(
        draw,
        _("Two squares stand side by side. Find the area of triangle $DBF$."),
        marked(draw, shown, described, AD=large, EF=small),
        unit="cm^2",
        check=combined(
            "t-a-b",
            t=measure("trapezium", "area", top=small, base=large, height=f"{large}+{small}"),
            a=measure("triangle", "area", base=large, height=large),
            b=measure("triangle", "area", base=small, height=small),
        ),
        steps=[
            (
                _("Find the area of the trapezium $AEFD$, which holds the triangle."),
                f"({large}+{small})*({large}+{small})/2",
            ),
            (
                _("The rest of the trapezium is half of each square."),
                f"{large}*{large}/2+{small}*{small}/2",
                marked(draw, parts.tint("ABD").tint("BEF"), described),
            ),
            (TAKE_THE_PIECE, "@1-@2"),
        ],
        mistakes=[WHOLE_SHAPE.gives("@1"), FORGOT_THE_HALF.gives("2*@3")],
    )


@compound.difficulty(3)
def the_cost_of_a_floor(draw: Draw) -> Problem:
    length, height, top, side = sizes = l_shape(draw)
    price = draw.pick((12, 15, 20, 25, 30))
    text = _(
        "This is the plan of a hall, whose walls meet at right angles. Flooring costs {price} for each {area}. Find "
        "the cost of covering the floor.",
        price=draw.money(price),
        area=draw.measure(1, "m^2"),
    )
    return solved(
        draw,
        text,
        marked(draw, outline(l_corners(*sizes)), L_SHAPE, "m", AB=length, CD=length - top, DE=height - side, FA=height),
        unit=draw.currency.symbol,
        check=combined("(w-g)*p", w=_area(length, height), g=_area(length - top, height - side), p=price),
        steps=[
            (_("Put the corner back, and find the area of the whole rectangle."), f"{length}*{height}"),
            (_("Take the corner away."), f"@-{length - top}*{height - side}"),
            (_("Multiply the area by the price of one square unit."), f"@*{price}"),
        ],
        mistakes=[
            STOPPED_EARLY.gives("@2"),
            WHOLE_SHAPE.gives(f"@1*{price}"),
            AREA_OR_PERIMETER.gives(2 * (length + height) * price),
        ],
    )
