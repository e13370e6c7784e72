"""Perimeter and area of rectangles, and of shapes made from them."""

from dataclasses import replace

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china
from curriculum.generators.geometry.measuring import measure, size
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures.diagram import Diagram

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

_RECTANGLE = _("A rectangle ABCD.")
_AREA_RULE = _("Area is length times width.")
_PERIMETER_RULE = _("The perimeter is two lengths and two widths.")


def _sides(draw: Draw, longest: int) -> tuple[int, int]:
    length = draw.integer(5, longest)
    return length, draw.integer(max(2, length // 3), length - 1)


def _rectangle(draw: Draw, length: int, width: int, unit: str, *, hides_width: bool = False) -> Figure:
    diagram = Diagram({"A": (0, 0), "B": (length, 0), "C": (length, width), "D": (0, width)}, height=140)
    diagram.polygon("ABCD", shaded=True).length("AB", size(draw, length, unit))
    return diagram.length("BC", "?" if hides_width else size(draw, width, unit)).figure(draw.language, _RECTANGLE)


def _l_shape(draw: Draw) -> tuple[dict[str, int], Figure]:
    length, height = draw.integer(8, 15), draw.integer(7, 12)
    top, side = draw.integer(3, length - 3), draw.integer(3, height - 3)
    corners = [(0, 0), (length, 0), (length, side), (top, side), (top, height), (0, height)]
    diagram = Diagram(dict(zip("ABCDEF", corners, strict=True)), width=210).polygon("ABCDEF", shaded=True)
    for ends, value in (("AB", length), ("BC", side), ("EF", top), ("FA", height)):
        diagram.length(ends, size(draw, value))
    description = _(
        "An L shape ABCDEF: a rectangle with its top right corner cut away. AB is the base and FA the left side."
    )
    return {"length": length, "height": height, "top": top, "side": side}, diagram.figure(draw.language, description)


def _perimeter(draw: Draw, length: int, width: int, unit: str) -> Problem:
    return Problem(
        _("Find the perimeter of the rectangle."),
        answer=2 * (length + width),
        unit=draw.unit(unit),
        check=measure("rectangle", "perimeter", length=length, width=width),
        hints=[
            _("The perimeter is the distance all the way round."),
            _("Opposite sides are equal. Add up all the sides."),
        ],
        solution=[(_PERIMETER_RULE, rf"({length}+{width})\times2={2 * (length + width)}")],
        mistakes=[AREA_OR_PERIMETER.gives(length * width), MISSED_SIDES.gives(length + width)],
    )


perimeter = Generator(
    "perimeter",
    pgettext_lazy("skill", "Perimeter"),
    topic="area-and-volume",
    grade=4,
    common_core="4.MD.A.3",
    china_standard=china(2, "shapes-and-measurement"),
    prerequisites=("multiplying-whole-numbers",),
    has_figures=True,
)


@perimeter.difficulty(1)
def round_a_rectangle(draw: Draw) -> Problem:
    (length, width), unit = _sides(draw, 20), draw.shape(("cm", "m"))
    return replace(_perimeter(draw, length, width, unit), figure=_rectangle(draw, length, width, unit))


@perimeter.difficulty(2)
def width_from_perimeter(draw: Draw) -> Problem:
    (length, width), unit = _sides(draw, 24), draw.shape(("cm", "m"))
    total = 2 * (length + width)
    return Problem(
        _("The perimeter of this rectangle is {total}. Find its width.", total=draw.measure(total, unit)),
        figure=_rectangle(draw, length, width, unit, hides_width=True),
        answer=width,
        unit=draw.unit(unit),
        check=measure("rectangle", "width", length=length, perimeter=total),
        hints=[
            _("A length and a width together go halfway round."),
            _("Halve the perimeter, then take away the length."),
        ],
        solution=[
            (_("Halve the perimeter."), rf"{total}\div2={length + width}"),
            (_("Take away the length."), f"{length + width}-{length}={width}"),
        ],
        mistakes=[MISSED_SIDES.gives(total - length), MISSED_SIDES.gives(2 * width)],
    )


@perimeter.difficulty(3)
def round_an_l_shape(draw: Draw) -> Problem:
    given, figure = _l_shape(draw)
    length, height, top, side = given.values()
    across, up, total = length - top, height - side, 2 * (length + height)
    return Problem(
        _("All the sides of this shape meet at right angles. Find its perimeter."),
        figure=figure,
        answer=total,
        unit=draw.unit("cm"),
        check=measure("L shape", "perimeter", **given),
        hints=[
            _("Some sides have no label. Work them out first."),
            _("The shorter sides across add up to the base. The same goes for the height."),
        ],
        solution=[
            (_("Find the missing side across."), f"{length}-{top}={across}"),
            (_("Find the missing upright side."), f"{height}-{side}={up}"),
            (_("Add all the sides."), f"{length}+{side}+{across}+{up}+{top}+{height}={total}"),
        ],
        mistakes=[MISSED_SIDES.gives(sum(given.values())), AREA_OR_PERIMETER.gives(length * height - across * up)],
    )


rectangle_area = Generator(
    "area-of-rectangles",
    pgettext_lazy("skill", "Area of rectangles"),
    topic="area-and-volume",
    grade=4,
    common_core="4.MD.A.3",
    china_standard=china(2, "shapes-and-measurement"),
    prerequisites=("perimeter",),
    has_figures=True,
)


@rectangle_area.difficulty(1)
def inside_a_rectangle(draw: Draw) -> Problem:
    (length, width), unit = _sides(draw, 14), draw.shape(("cm", "m"))
    return Problem(
        _("Find the area of the rectangle."),
        figure=_rectangle(draw, length, width, unit),
        answer=length * width,
        unit=draw.unit(f"{unit}^2"),
        check=measure("rectangle", "area", length=length, width=width),
        hints=[_("How many unit squares fit in a row? How many rows are there?"), _AREA_RULE],
        solution=[(_AREA_RULE, rf"{length}\times{width}={length * width}")],
        mistakes=[AREA_OR_PERIMETER.gives(2 * (length + width)), AREA_OR_PERIMETER.gives(length + width)],
    )


@rectangle_area.difficulty(2)
def from_area_to_perimeter(draw: Draw) -> SeveralParts:
    (length, width), unit = _sides(draw, 13), draw.shape(("cm", "m"))
    area = length * width
    first = Problem(
        _("Find the width of the rectangle."),
        answer=width,
        unit=draw.unit(unit),
        check=measure("rectangle", "width", length=length, area=area),
        hints=[_AREA_RULE, _("What must the length be multiplied by to make the area?")],
        solution=[(_("Divide the area by the length."), rf"{area}\div{length}={width}")],
        mistakes=[AREA_OR_PERIMETER.gives(area - length)],
    )
    second = replace(
        _perimeter(draw, length, width, unit),
        check=measure("rectangle", "perimeter", length=length, area=area),
        follow_through=f"2*({length}+a)",
        skill="perimeter",
    )
    stated = draw.measure(area, f"{unit}^2")
    stem = _("The area of this rectangle is {area}.", area=stated)
    return SeveralParts(stem, [first, second], _rectangle(draw, length, width, unit, hides_width=True))


@rectangle_area.difficulty(3)
def inside_an_l_shape(draw: Draw) -> Problem:
    given, figure = _l_shape(draw)
    length, height, top, side = given.values()
    lower, upper = length * side, top * (height - side)
    return Problem(
        _("All the sides of this shape meet at right angles. Find its area."),
        figure=figure,
        answer=lower + upper,
        unit=draw.unit("cm^2"),
        check=measure("L shape", "area", **given),
        hints=[_("Cut the shape into rectangles."), _("Work out any side that you need, then add the areas.")],
        solution=[
            (_("Cut across. The lower rectangle:"), rf"{length}\times{side}={lower}"),
            (_("The upper rectangle:"), rf"{top}\times({height}-{side})={upper}"),
            (pgettext_lazy("two parts of a shape", "Add them."), f"{lower}+{upper}={lower + upper}"),
        ],
        mistakes=[WHOLE_SHAPE.gives(length * height), AREA_OR_PERIMETER.gives(2 * (length + height))],
    )
