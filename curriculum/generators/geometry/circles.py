"""Lengths and areas of circles and their parts."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import about_pi, pi, round_measure, size, times_pi
from curriculum.generators.geometry.rectangles import AREA_OR_PERIMETER, MISSED_SIDES, WHOLE_SHAPE
from mathcore.wording import Words
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import polar

RADIUS_OR_DIAMETER = Mistake(
    "radius-or-diameter",
    Words("Confuses radius and diameter", "混淆半径与直径"),
    Words(
        "Check which length the formula needs. The radius is half the diameter.",
        "看清公式里用的是半径还是直径：半径是直径的一半。",
    ),
)
SQUARED_THE_DIFFERENCE = Mistake(
    "squared-the-difference",
    Words("Subtracts radii before squaring", "先把半径相减再平方"),
    Words("Subtract the areas of the circles, not their radii.", "应该用两个圆的面积相减，而不是先把半径相减。"),
)

_CIRCUMFERENCE_RULE = Words(r"The circumference is $\pi$ times the diameter.", r"圆的周长＝$\pi$×直径。")
_AREA_RULE = Words(r"A circle's area is $\pi$ times the square of its radius.", r"圆的面积＝$\pi$×半径的平方。")
_WHICH_LENGTH = Words("Is the marked length a radius or a diameter?", "图中标出的是半径还是直径？")


def _circle(draw: Draw, radius: int, label: str, *, across: bool = False) -> Figure:
    end = polar(radius, draw.pick((0, 20, 160, 180)))
    diagram = Diagram({"O": 0j, "A": end, "B": -end}, [("O", radius)], height=170).shade_sector("O", radius).dots("O")
    line = "AB" if across else "OA"
    description = (
        Words("A circle with the diameter AB drawn.", "一个圆，AB 是它的直径。")
        if across
        else Words("A circle with the radius OA drawn.", "一个圆，OA 是它的半径。")
    )
    return diagram.lines(line).length(line, label).figure(draw.language, description)


def _semicircle(draw: Draw, radius: int, unit: str) -> Figure:
    diagram = Diagram({"O": 0j, "A": (-radius, 0), "B": (radius, 0), "T": (0, radius)}).lines("AB")
    diagram.arc("O", radius, 0, 180).shade_sector("O", radius, 0, 180).length("AB", size(draw, 2 * radius, unit))
    return diagram.figure(draw.language, Words("A semicircle on the diameter AB.", "以 AB 为直径的半圆。"))


circumference = Generator(
    "circumference",
    Words("Circumference of a circle", "圆的周长"),
    topic="circles",
    grade=6,
    common_core="7.G.B.4",
    china_standard=china(3, "图形的认识与测量"),
    prerequisites=("perimeter", "multiplying-decimals"),
    has_figures=True,
)


@circumference.difficulty(1)
def round_a_circle(draw: Draw) -> Problem:
    radius, across, unit = draw.integer(2, 15), draw.chance(), draw.shape(("cm", "m"))
    marked, answer = 2 * radius if across else radius, times_pi(draw, 2 * radius)
    working = rf"{pi(draw)}\times{marked}" if across else rf"2\times{pi(draw)}\times{marked}"
    return Problem(
        draw.sentences(Words("Find the circumference of the circle.", "求这个圆的周长。"), about_pi(draw)),
        figure=_circle(draw, radius, size(draw, marked, unit), across=across),
        answer=answer,
        unit=draw.unit(unit),
        check=round_measure(draw, "circle", "circumference", **{"diameter" if across else "radius": marked}),
        hints=[_WHICH_LENGTH, _CIRCUMFERENCE_RULE],
        solution=[(_CIRCUMFERENCE_RULE, f"{working}={answer}")],
        mistakes=[
            RADIUS_OR_DIAMETER.gives(times_pi(draw, 4 * radius if across else radius)),
            AREA_OR_PERIMETER.gives(times_pi(draw, radius**2)),
        ],
    )


@circumference.difficulty(2)
def radius_from_circumference(draw: Draw) -> Problem:
    radius, unit = draw.integer(3, 25), draw.shape(("cm", "m"))
    length = times_pi(draw, 2 * radius)
    stated = Words(
        f"The circumference of this circle is ${length}$ {draw.unit_name(unit)}. Find its radius.",
        f"这个圆的周长是 ${length}$ {draw.unit_name(unit)}，求它的半径。",
    )
    return Problem(
        draw.sentences(stated, about_pi(draw) if draw.pi else ""),
        figure=_circle(draw, radius, "?"),
        answer=radius,
        unit=draw.unit(unit),
        check=round_measure(draw, "circle", "radius", circumference=length),
        hints=[_CIRCUMFERENCE_RULE, Words("Find the diameter first.", "先求出直径。")],
        solution=[
            (
                Words(r"Divide by $\pi$ to find the diameter.", "先求直径。"),
                rf"\frac{{{length}}}{{{pi(draw)}}}={2 * radius}",
            ),
            (Words("Halve it.", "半径是直径的一半。"), rf"{2 * radius}\div2={radius}"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives(2 * radius)],
    )


@circumference.difficulty(3)
def round_a_semicircle(draw: Draw) -> Problem:
    radius, unit = draw.integer(2, 20), draw.shape(("cm", "m"))
    arc, answer = times_pi(draw, radius), times_pi(draw, radius, 2 * radius)
    return Problem(
        draw.sentences(Words("Find the perimeter of the semicircle.", "求这个半圆形的周长。"), about_pi(draw)),
        figure=_semicircle(draw, radius, unit),
        answer=answer,
        unit=draw.unit(unit),
        check=round_measure(draw, "semicircle", "perimeter", diameter=2 * radius),
        hints=[
            Words("The edge has a curved part and a straight part.", "半圆形的周长包括一段圆弧和一条线段。"),
            Words("The curved part is half of a circumference.", "圆弧的长是圆周长的一半。"),
        ],
        solution=[
            (Words("Find the curved part.", "先求圆弧的长。"), rf"{pi(draw)}\times{2 * radius}\div2={arc}"),
            (Words("Add the diameter.", "再加上直径。"), f"{arc}+{2 * radius}={answer}" if draw.pi else answer),
        ],
        mistakes=[MISSED_SIDES.gives(arc), WHOLE_SHAPE.gives(times_pi(draw, 2 * radius, 2 * radius))],
    )


circle_area = Generator(
    "area-of-circles",
    Words("Area of a circle", "圆的面积"),
    topic="circles",
    grade=7,
    common_core="7.G.B.4",
    china_standard=china(3, "图形的认识与测量"),
    prerequisites=("circumference", "area-of-rectangles", "powers"),
    has_figures=True,
)


@circle_area.difficulty(1)
def inside_a_circle(draw: Draw) -> Problem:
    radius, unit = draw.integer(3, 15), draw.shape(("cm", "m"))
    answer = times_pi(draw, radius**2)
    return Problem(
        draw.sentences(Words("Find the area of the circle.", "求这个圆的面积。"), about_pi(draw)),
        figure=_circle(draw, radius, size(draw, radius, unit)),
        answer=answer,
        unit=draw.unit(f"{unit}^2"),
        check=round_measure(draw, "circle", "area", radius=radius),
        hints=[_WHICH_LENGTH, _AREA_RULE],
        solution=[(_AREA_RULE, rf"{pi(draw)}\times{radius}^2={answer}")],
        mistakes=[
            AREA_OR_PERIMETER.gives(times_pi(draw, 2 * radius)),
            RADIUS_OR_DIAMETER.gives(times_pi(draw, 4 * radius**2)),
        ],
    )


@circle_area.difficulty(2)
def inside_a_semicircle(draw: Draw) -> Problem:
    radius, unit = draw.integer(2, 16), draw.shape(("cm", "m"))
    answer = times_pi(draw, Fraction(radius**2, 2))
    return Problem(
        draw.sentences(Words("Find the area of the semicircle.", "求这个半圆的面积。"), about_pi(draw)),
        figure=_semicircle(draw, radius, unit),
        answer=answer,
        unit=draw.unit(f"{unit}^2"),
        check=round_measure(draw, "semicircle", "area", diameter=2 * radius),
        hints=[
            _WHICH_LENGTH,
            Words("Find the area of the whole circle, then halve it.", "先求整个圆的面积，再取一半。"),
        ],
        solution=[
            (Words("Find the radius.", "先求半径。"), rf"{2 * radius}\div2={radius}"),
            (
                Words("Halve the area of the circle.", "再求圆面积的一半。"),
                rf"{pi(draw)}\times{radius}^2\div2={answer}",
            ),
        ],
        mistakes=[
            WHOLE_SHAPE.gives(times_pi(draw, radius**2)),
            RADIUS_OR_DIAMETER.gives(times_pi(draw, 2 * radius**2)),
        ],
    )


@circle_area.difficulty(3)
def inside_a_ring(draw: Draw) -> Problem:
    outer = draw.integer(5, 16)
    inner = draw.integer(outer // 2 + 1, outer - 1)
    diagram = Diagram({"O": 0j, "A": polar(inner, 140), "B": (outer, 0)}, [("O", inner), ("O", outer)], height=210)
    diagram.shade_sector("O", outer, inner=inner).lines("OA", "OB").dots("O")
    diagram.length("OA", size(draw, inner)).length("OB", size(draw, outer))
    answer = times_pi(draw, outer**2 - inner**2)
    radii = draw.measure(inner, "cm"), draw.measure(outer, "cm")
    ring = Words(
        f"Two circles with the same centre have radii {radii[0]} and {radii[1]}. Find the area of the shaded ring.",
        f"一个圆环的内圆半径是{radii[0]}，外圆半径是{radii[1]}。求圆环（涂色部分）的面积。",
    )
    return Problem(
        draw.sentences(ring, about_pi(draw)),
        figure=diagram.figure(
            draw.language, Words("A ring with radii OA and OB.", "一个圆环，OA、OB 是两个圆的半径。")
        ),
        answer=answer,
        unit=draw.unit("cm^2"),
        check=round_measure(draw, "ring", "area", outer=outer, inner=inner),
        hints=[
            Words("The ring is a large circle with a small circle taken out.", "圆环可以看作从大圆里去掉小圆。"),
            _AREA_RULE,
        ],
        solution=[
            (
                Words("Take the small circle's area from the large circle's.", "用外圆的面积减去内圆的面积。"),
                rf"{pi(draw)}\times({outer}^2-{inner}^2)={answer}",
            )
        ],
        mistakes=[
            SQUARED_THE_DIFFERENCE.gives(times_pi(draw, (outer - inner) ** 2)),
            WHOLE_SHAPE.gives(times_pi(draw, outer**2)),
        ],
    )
