"""Areas of triangles, parallelograms and trapeziums."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import TRIANGLE, measure, right_triangle, right_triangle_sides, size
from curriculum.generators.geometry.rectangles import AREA_OR_PERIMETER
from curriculum.generators.notation import decimal
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures.diagram import Diagram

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
_TRAPEZIUM_RULE = _("A trapezium's area is half the sum of the parallel sides, times the height.")
_FIND_THE_HEIGHT = _("Which length is at right angles to the base?")

triangle_area = Generator(
    "area-of-triangles",
    pgettext_lazy("skill", "Area of triangles"),
    topic="triangles",
    grade=5,
    common_core="6.G.A.1",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("area-of-rectangles",),
    has_figures=True,
)


def _area_of_triangle(draw: Draw, base: int, height: int, figure: Figure, slant: int = 0) -> Problem:
    area = Fraction(base * height, 2)
    return Problem(
        _("Find the area of triangle $ABC$."),
        figure=figure,
        answer=decimal(area),
        unit=draw.unit("cm^2"),
        check=measure("triangle", "area", base=base, height=height),
        hints=[_FIND_THE_HEIGHT, TRIANGLE_RULE],
        solution=[(TRIANGLE_RULE, rf"{base}\times{height}\div2={decimal(area)}")],
        mistakes=[
            FORGOT_THE_HALF.gives(base * height),
            SLANT_FOR_HEIGHT.gives(decimal(Fraction(base * slant, 2)) if slant else None),
        ],
    )


@triangle_area.difficulty(1)
def right_angled(draw: Draw) -> Problem:
    base, height = draw.integer(4, 14), draw.integer(3, 10)
    draw.require(base * height % 2 == 0 and base <= 3 * height)
    diagram = right_triangle(draw, base, height).length("BC", size(draw, base)).length("AC", size(draw, height))
    return _area_of_triangle(draw, base, height, diagram.figure(draw.language, TRIANGLE))


def _with_height(draw: Draw, base: int, height: int, foot: float) -> Diagram:
    diagram = Diagram({"A": (foot, height), "B": (0, 0), "C": (base, 0), "D": (foot, 0)}).polygon("ABC", shaded=True)
    return diagram.lines("AD", dashed=True).right_angle("ADC").name("ABC").length("BC", size(draw, base))


_HEIGHT_DRAWN = _("Triangle ABC, with the height AD drawn to BC.")


@triangle_area.difficulty(2)
def with_a_sloping_side(draw: Draw) -> Problem:
    foot, height, slant = right_triangle_sides(draw, 20)
    draw.require(foot < height)
    base = draw.integer(3 * foot, 3 * foot + 7)
    diagram = _with_height(draw, base, height, foot).length("AD", size(draw, height)).length("AB", size(draw, slant))
    return _area_of_triangle(draw, base, height, diagram.figure(draw.language, _HEIGHT_DRAWN), slant)


@triangle_area.difficulty(3)
def height_from_area(draw: Draw) -> Problem:
    base = draw.integer(6, 20)
    height = draw.integer(base // 2, base - 1)
    draw.require(base * height % 2 == 0)
    area = base * height // 2
    return Problem(
        _("The area of triangle $ABC$ is {area}. Find its height.", area=draw.measure(area, "cm^2")),
        figure=_with_height(draw, base, height, base / 4).length("AD", "?").figure(draw.language, _HEIGHT_DRAWN),
        answer=height,
        unit=draw.unit("cm"),
        check=measure("triangle", "height", base=base, area=area),
        hints=[TRIANGLE_RULE, _("Work backwards: first undo the halving.")],
        solution=[(_("Double the area, then divide by the base."), rf"{area}\times2\div{base}={height}")],
        mistakes=[FORGOT_THE_HALF.gives(decimal(Fraction(height, 2)))],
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
)


def _on_a_base(draw: Draw, base: int, top: int, height: int, foot: float) -> Diagram:
    points = {"A": (0, 0), "B": (base, 0), "C": (foot + top, height), "D": (foot, height), "E": (foot, 0)}
    diagram = Diagram(points).polygon("ABCD", shaded=True).lines("DE", dashed=True).right_angle("DEB")
    return diagram.length("AB", size(draw, base)).length("DE", size(draw, height))


@quadrilateral_area.difficulty(1)
def parallelogram(draw: Draw) -> Problem:
    foot, height, slant = right_triangle_sides(draw, 17)
    draw.require(foot < height)
    base = draw.integer(2 * foot + 2, 2 * foot + 12, but=(slant, height))
    description = _("Parallelogram ABCD, with the height DE drawn to AB.")
    rule = _("A parallelogram's area is its base times its height.")
    diagram = _on_a_base(draw, base, base, height, foot).length("BC", size(draw, slant))
    return Problem(
        _("Find the area of the parallelogram."),
        figure=diagram.figure(draw.language, description),
        answer=base * height,
        unit=draw.unit("cm^2"),
        check=measure("parallelogram", "area", base=base, height=height),
        hints=[_FIND_THE_HEIGHT, rule],
        solution=[(rule, rf"{base}\times{height}={base * height}")],
        mistakes=[
            SLANT_FOR_HEIGHT.gives(base * slant),
            FORGOT_THE_HALF.gives(decimal(Fraction(base * height, 2))),
            AREA_OR_PERIMETER.gives(2 * (base + slant)),
        ],
    )


def _trapezium(draw: Draw, *, hides_top: bool) -> tuple[int, int, int, Figure]:
    top, height = draw.integer(4, 12), draw.integer(4, 10)
    base = top + draw.integer(3, 8)
    draw.require((top + base) * height % 2 == 0)
    diagram = _on_a_base(draw, base, top, height, (base - top) * 0.35).parallel("AB", "DC", along=0.8)
    diagram.length("DC", "?" if hides_top else size(draw, top))
    description = _("Trapezium ABCD, with the height DE drawn to AB.")
    return top, base, height, diagram.figure(draw.language, description)


@quadrilateral_area.difficulty(2)
def trapezium(draw: Draw) -> Problem:
    top, base, height, figure = _trapezium(draw, hides_top=False)
    area = (top + base) * height // 2
    return Problem(
        _("Find the area of the trapezium."),
        figure=figure,
        answer=area,
        unit=draw.unit("cm^2"),
        check=measure("trapezium", "area", top=top, base=base, height=height),
        hints=[_("Pick out the parallel sides and the height."), _TRAPEZIUM_RULE],
        solution=[(_TRAPEZIUM_RULE, rf"({top}+{base})\times{height}\div2={area}")],
        mistakes=[FORGOT_THE_HALF.gives(2 * area)],
    )


@quadrilateral_area.difficulty(3)
def side_of_a_trapezium(draw: Draw) -> Problem:
    top, base, height, figure = _trapezium(draw, hides_top=True)
    area = (top + base) * height // 2
    stated = draw.measure(area, "cm^2")
    return Problem(
        _("The area of this trapezium is {area}. Find the length of its top side.", area=stated),
        figure=figure,
        answer=top,
        unit=draw.unit("cm"),
        check=measure("trapezium", "top", area=area, base=base, height=height),
        hints=[_TRAPEZIUM_RULE, _("Work backwards to the sum of the parallel sides.")],
        solution=[
            (_("Find the sum of the parallel sides."), rf"{area}\times2\div{height}={top + base}"),
            (_("Take away the base."), f"{top + base}-{base}={top}"),
        ],
        mistakes=[
            FORGOT_THE_HALF.gives(decimal(Fraction(top + base, 2))),
            FORGOT_THE_HALF.gives(2 * (top + base) - base),
        ],
    )
