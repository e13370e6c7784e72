"""Areas of triangles, parallelograms, trapeziums and kites."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.rectangles import AREA_OR_PERIMETER, STOPPED_EARLY, SUBTRACTED_TO_UNDO, WHOLE_SHAPE
from curriculum.generators.geometry.working import combined, marked, solved, stated
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.sketch import Sketch, outline

FORGOT_THE_HALF = Mistake(
    "half-in-area-formula",
    _("Misplaces the half in an area formula"),
    _("Check whether the formula for this shape has a half in it."),
)
SLANT_FOR_HEIGHT = Mistake(
    "slant-for-height",
    _("Uses a sloping side as the height"),
    _("The height is at right angles to the base. A sloping side is not the height."),
)

TRIANGLE_RULE = _("A triangle's area is half its base times its height.")
TRAPEZIUM_RULE = _("A trapezium's area is half the sum of the parallel sides, times the height.")

_PARALLELOGRAM_RULE = _("A parallelogram's area is its base times its height.")
_THE_HEIGHT = _("The height is the length at right angles to the base.")
_HALF_OF_IT = _("The triangle is half of that.")
_DOUBLE = _("Work backwards: first undo the halving.")
_HEIGHT_DRAWN = _("Triangle ABC, with the height CD drawn to the line AB.")
_FIND_THE_AREA = _("Find the area of the shaded triangle.")

triangle_area = Generator(
    "area-of-triangles",
    pgettext_lazy("skill", "Area of triangles"),
    topic="triangles",
    grade=5,
    common_core="6.G.A.1",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("area-of-rectangles",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy("also called", "half base times height, perpendicular height, altitude"),
)


def _triangle(base: float, height: float, foot: float) -> Sketch:
    sketch = outline([(0, 0), (base, 0), (foot, height)], D=(foot, 0), P=(base, height), Q=(0, height))
    if foot > base:
        sketch.lines("BD", dashed=True)
    return sketch.lines("CD", dashed=True).right_angle("CDB" if foot < base / 2 else "CDA")


@triangle_area.lesson(
    _(
        "A triangle covers half of the rectangle with the same base and height, so its area is base times height, "
        "divided by 2. The height is measured at right angles to the base. Sliding the top corner along changes the "
        "sloping sides, but not the area."
    ),
    drag=_("Slide the top corner"),
    values=(1, 2, 3, 4, 5),
)
def sliding_the_apex(draw: Draw, foot: int) -> tuple[Figure, Message]:
    figure = marked(draw, _triangle(6, 4, foot).squared().lines("AQPB", dashed=True), _HEIGHT_DRAWN, "", AB=6, BP=4)
    return figure, _(r"The area is always $6\times4\div2=12$.")


@triangle_area.difficulty(1)
def right_angled(draw: Draw) -> Problem:
    base, height = draw.integer(4, 14), draw.integer(3, 10)
    draw.require(base * height % 2 == 0 and base <= 3 * height)
    corners, way = [(0, 0), (base, 0), (0, height)], draw.pick((1, -1))
    shown, doubled = (
        outline([(way * x, y) for x, y in corners], P=(way * base, height)).right_angle("BAC") for _copy in range(2)
    )
    described = _("Triangle ABC.")
    return solved(
        draw,
        _FIND_THE_AREA,
        marked(draw, shown, described, AB=base, AC=height),
        unit="cm^2",
        check=measure("triangle", "area", base=base, height=height),
        steps=[
            (
                _("Two of these triangles make a rectangle."),
                "",
                marked(draw, doubled.lines("BPC", dashed=True), described, AB=base, AC=height),
            ),
            (_("Find the area of the rectangle."), f"{base}*{height}"),
            (_HALF_OF_IT, "@/2"),
        ],
        mistakes=[FORGOT_THE_HALF.gives(base * height)],
    )


def _from_base_and_height(draw: Draw, base: int, height: int, slant: int, figure: Figure, first: Message) -> Problem:
    return solved(
        draw,
        _FIND_THE_AREA,
        figure,
        unit="cm^2",
        check=measure("triangle", "area", base=base, height=height),
        steps=[first, (_("Base times height gives a rectangle's area."), f"{base}*{height}"), (_HALF_OF_IT, "@/2")],
        mistakes=[FORGOT_THE_HALF.gives(base * height), SLANT_FOR_HEIGHT.gives(Fraction(base * slant, 2))],
    )


@triangle_area.difficulty(2)
def with_a_sloping_side(draw: Draw) -> Problem:
    foot, height, slant = right_triangle_sides(draw, 20)
    draw.require(foot < height)
    base = draw.integer(3 * foot, 3 * foot + 7)
    figure = marked(draw, _triangle(base, height, foot), _HEIGHT_DRAWN, AB=base, CD=height, AC=slant)
    return _from_base_and_height(draw, base, height, slant, figure, _THE_HEIGHT)


@triangle_area.difficulty(2)
def with_the_height_outside(draw: Draw) -> Problem:
    beyond, height, slant = right_triangle_sides(draw, 20)
    base = draw.integer(height // 2 + 2, height + 4, but=(slant, height))
    figure = marked(draw, _triangle(base, height, base + beyond), _HEIGHT_DRAWN, AB=base, CD=height, BC=slant)
    outside = _("The height falls outside the triangle. It still meets the line of the base at right angles.")
    return _from_base_and_height(draw, base, height, slant, figure, outside)


@triangle_area.difficulty(3)
def height_from_area(draw: Draw) -> Problem:
    base = draw.integer(6, 20)
    height = draw.integer(base // 2, base - 1)
    draw.require(base * height % 2 == 0)
    area = base * height // 2
    return solved(
        draw,
        _("The area of triangle $ABC$ is {area}. Find its height on the base $AB$.", area=draw.measure(area, "cm^2")),
        marked(draw, _triangle(base, height, base / 4).name("ABC"), _HEIGHT_DRAWN, AB=base, CD="?"),
        unit="cm",
        check=measure("triangle", "height", base=base, area=area),
        steps=[
            TRIANGLE_RULE,
            (_DOUBLE, f"{area}*2"),
            (_("That is base times height, so divide by the base."), f"@/{base}"),
        ],
        mistakes=[FORGOT_THE_HALF.gives(Fraction(height, 2)), SUBTRACTED_TO_UNDO.gives(2 * area - base)],
    )


@triangle_area.difficulty(3)
def the_height_on_another_base(draw: Draw) -> Problem:
    a, b, c = draw.pick([(a * k, b * k, c * k) for a, b, c in ((3, 4, 5), (4, 3, 5)) for k in range(1, 11)])
    sketch = _triangle(c, a * b / c, a * a / c).right_angle("ACB").name("ABCD")
    return solved(
        draw,
        _("In this right-angled triangle, $AB$ is {length} long. Find the height $CD$.", length=draw.measure(c, "cm")),
        marked(draw, sketch, _HEIGHT_DRAWN, AC=a, BC=b),
        unit="cm",
        check=combined(
            "h", s=measure("triangle", "area", base=a, height=b), h=measure("triangle", "height", base=c, area="s")
        ),
        steps=[
            (_("The sides at the right angle are a base and a height. Use them to find the area."), f"{a}*{b}/2"),
            (_("With $AB$ as the base the area is the same. Double it."), "@*2"),
            (_("That is base times height, so divide by the base."), f"@/{c}"),
        ],
        mistakes=[FORGOT_THE_HALF.gives(f"@1/{c}"), STOPPED_EARLY.gives("@1")],
    )


quadrilateral_area = Generator(
    "area-of-quadrilaterals",
    pgettext_lazy("skill", "Area of parallelograms and trapeziums"),
    topic="area-and-volume",
    grade=6,
    common_core="6.G.A.1",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("area-of-triangles",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy("also called", "area of a trapezoid, trapezia, area of a kite, area of a rhombus"),
)
_PARALLELOGRAM = _("Parallelogram ABCD, with the height DE drawn to AB.")
_TRAPEZIUM = _("Trapezium ABCD, with the height DE drawn to AB.")


def _on_a_base(base: float, top: float, height: float, foot: float, **others: tuple[float, float]) -> Sketch:
    sketch = outline(
        [(0, 0), (base, 0), (foot + top, height), (foot, height)], width=220, height=160, E=(foot, 0), **others
    )
    return sketch.lines("DE", dashed=True).right_angle("DEB")


def _cut_and_moved(base: float, height: float, foot: float, moved: float) -> Sketch:
    piece = {"P": (moved, 0), "Q": (moved + foot, 0), "R": (moved + foot, height)}
    return _on_a_base(base, base, height, foot, **piece, Z=(base + foot, 0)).tint("PQR").trace("PQRP")


@quadrilateral_area.lesson(
    _(
        "Cut a triangle from one end of a parallelogram and move it to the other. That makes a rectangle, so the area "
        "is base times height. Two equal trapeziums make a parallelogram, so a trapezium's area is the sum of its "
        "parallel sides, times its height, divided by 2."
    ),
    drag=_("Move the triangle"),
    values=(0, 2, 4, 6),
)
def making_a_rectangle(draw: Draw, moved: int) -> tuple[Figure, Message]:
    figure = marked(draw, _cut_and_moved(6, 4, 2, moved).squared(), _PARALLELOGRAM, "", DC=6)
    return figure, _(r"No area is gained or lost: it is $6\times4=24$.")


@quadrilateral_area.difficulty(1)
def parallelogram(draw: Draw) -> Problem:
    foot, height, slant = right_triangle_sides(draw, 17)
    draw.require(foot < height)
    base = draw.integer(2 * foot + 2, 2 * foot + 12, but=(slant, height))
    moved = marked(draw, _cut_and_moved(base, height, foot, base), _PARALLELOGRAM, DC=base, DE=height)
    return solved(
        draw,
        _("Find the area of the parallelogram."),
        marked(draw, _on_a_base(base, base, height, foot), _PARALLELOGRAM, AB=base, DE=height, BC=slant),
        unit="cm^2",
        check=measure("parallelogram", "area", base=base, height=height),
        steps=[
            _THE_HEIGHT,
            (_("Cut along the height and move the triangle across, to make a rectangle."), "", moved),
            (_PARALLELOGRAM_RULE, f"{base}*{height}"),
        ],
        mistakes=[
            SLANT_FOR_HEIGHT.gives(base * slant),
            FORGOT_THE_HALF.gives("@/2"),
            AREA_OR_PERIMETER.gives(2 * (base + slant)),
        ],
    )


def _trapezium(draw: Draw) -> tuple[int, int, int, Sketch]:
    top, height = draw.integer(4, 12), draw.integer(4, 10)
    base = top + draw.integer(3, 8)
    draw.require((top + base) * height % 2 == 0)
    return top, base, height, _on_a_base(base, top, height, (base - top) * 0.35).parallel("AB", "DC", along=0.8)


@quadrilateral_area.difficulty(2)
def trapezium(draw: Draw) -> Problem:
    top, base, height, sketch = _trapezium(draw)
    foot = (base - top) * 0.35
    pair = (
        _on_a_base(base, top, height, foot, P=(base + top, 0), Q=(foot + top + base, height))
        .polygon("BPQC")
        .tint("BPQC")
    )
    return solved(
        draw,
        _("Find the area of the trapezium."),
        marked(draw, sketch, _TRAPEZIUM, AB=base, DE=height, DC=top),
        unit="cm^2",
        check=measure("trapezium", "area", top=top, base=base, height=height),
        steps=[
            (
                _("Two of these make a parallelogram. Its base is the sum of the parallel sides."),
                f"{top}+{base}",
                marked(draw, pair, _TRAPEZIUM, "", AB=base, BP=top),
            ),
            (_PARALLELOGRAM_RULE, f"@*{height}"),
            (_("The trapezium is half of that."), "@/2"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("@2"), WHOLE_SHAPE.gives(base * height)],
    )


@quadrilateral_area.difficulty(2)
def a_kite_from_its_diagonals(draw: Draw) -> Problem:
    across, down = 2 * draw.integer(3, 8), draw.integer(9, 20)
    draw.require(across < down < 2 * across)
    half, waist = across / 2, down * 0.65
    frame = {"P": (-half, 0), "Q": (half, 0), "R": (half, down), "S": (-half, down), "O": (0, waist)}
    shown, framed = (
        outline([(0, 0), (half, waist), (0, down), (-half, waist)], width=200, height=160, **frame)
        .lines("AC", "BD", dashed=True)
        .right_angle("BOC")
        for _copy in range(2)
    )
    described = _("A kite ABCD, whose diagonals cross at O.")
    return solved(
        draw,
        _(
            "The diagonals of this kite cross at right angles. They are {across} and {down} long. Find its area.",
            **stated(draw, "cm", across=5 * across, down=5 * down),
        ),
        marked(draw, shown, described),
        unit="cm^2",
        check=measure("kite", "area", across=5 * across, down=5 * down),
        steps=[
            (
                _("Draw a rectangle round the kite. Its sides are as long as the diagonals."),
                "",
                marked(draw, framed.trace("PQRSP"), described),
            ),
            (_("Find the area of the rectangle."), f"{5 * across}*{5 * down}"),
            (_("The kite covers half of each of the rectangle's four parts."), "@/2"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("@1")],
    )


@quadrilateral_area.difficulty(3)
def side_of_a_trapezium(draw: Draw) -> Problem:
    top, base, height, sketch = _trapezium(draw)
    area = (top + base) * height // 2
    return solved(
        draw,
        _("The area of this trapezium is {area}. Find the length of its top side.", area=draw.measure(area, "cm^2")),
        marked(draw, sketch, _TRAPEZIUM, AB=base, DE=height, DC="?"),
        unit="cm",
        check=measure("trapezium", "top", area=area, base=base, height=height),
        steps=[
            TRAPEZIUM_RULE,
            (_("Work backwards: double the area."), f"{area}*2"),
            (_("Divide by the height to get the sum of the parallel sides."), f"@/{height}"),
            (_("Take away the base."), f"@-{base}"),
        ],
        mistakes=[STOPPED_EARLY.gives(top + base), FORGOT_THE_HALF.gives(Fraction(top + base, 2))],
    )


@quadrilateral_area.difficulty(3)
def a_parallelogram_and_a_triangle_of_equal_area(draw: Draw) -> Problem:
    base, height, other = draw.integer(4, 12), draw.integer(3, 10), draw.integer(5, 18)
    draw.require(other not in (base, 2 * base) and 2 * base * height % other == 0)
    return solved(
        draw,
        _(
            "A parallelogram has base {base} and height {height}. A triangle with the same area has base {other}. "
            "Find the triangle's height.",
            **stated(draw, "cm", base=base, height=height, other=other),
        ),
        unit="cm",
        check=combined(
            "h",
            s=measure("parallelogram", "area", base=base, height=height),
            h=measure("triangle", "height", base=other, area="s"),
        ),
        steps=[
            (_PARALLELOGRAM_RULE, f"{base}*{height}"),
            (_("A triangle's area has been halved, so double it."), "@*2"),
            (_("That is base times height, so divide by the base."), f"@/{other}"),
        ],
        mistakes=[FORGOT_THE_HALF.gives(f"@1/{other}"), STOPPED_EARLY.gives("@1")],
    )
