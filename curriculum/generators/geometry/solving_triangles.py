"""Sides and angles of right-angled triangles, with a calculator."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.areas import FORGOT_THE_HALF, TRIANGLE_RULE
from curriculum.generators.geometry.measuring import DEGREES, measure
from curriculum.generators.geometry.pythagoras import FIND_SIDE
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.geometry.right_triangles import ADJACENT, OPPOSITE, with_angle
from curriculum.generators.geometry.trigonometry import (
    CONFUSED_WITH,
    DEFINITIONS,
    RATIO_NAMES,
    RATIO_UPSIDE_DOWN,
    RATIOS,
    WRONG_RATIO,
    sides_named,
)
from curriculum.generators.geometry.working import combined, marked, solved
from curriculum.generators.notation import Number, decimal, fraction, rounded
from curriculum.generators.problem import WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures.diagram import Place
from questions.figures.plane import polar
from questions.figures.sketch import Sketch

RADIANS = Mistake(
    "calculator-in-radians",
    _("Has the calculator in radians"),
    _("Your calculator seems to be in radians. Set it to degrees."),
)

_MULTIPLY = _("The unknown is on top, so multiply.")
_DIVIDE = _("The unknown is underneath, so divide the known side by the ratio.")
FIND_ANGLE = _(r"Find $\angle {angle}$ in degrees.")

solving = Generator(
    "solving-right-triangles",
    pgettext_lazy("skill", "Finding sides and angles by trigonometry"),
    topic="trigonometry",
    grade=9,
    common_core="HSG-SRT.C.8",
    china_standard=china(4, "transformations"),
    prerequisites=("trigonometric-ratios",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called", "solving right triangles, inverse trigonometric functions, missing sides and angles, SOHCAHTOA"
    ),
)


def side_of(wanted: str, angle: int | str, **known: Number | str) -> Task:
    return measure("right triangle", wanted, angle=angle, **known)


def for_a_side(
    name: str, ratio: str, angle: int, length: Number, *, divides: bool = False
) -> list[tuple[Message, str]]:
    """The ratio as an equation, and then the side."""
    value, known = rf"\{ratio}{angle}°", decimal(length)
    if divides:
        return [(DEFINITIONS[ratio], f"{value}={fraction(known, name)}"), (_DIVIDE, f"{name}={fraction(known, value)}")]
    return [(DEFINITIONS[ratio], f"{value}={fraction(name, known)}"), (_MULTIPLY, f"{name}={known}*{value}")]


def side_slips(ratio: str, angle: int, length: Number, *, divides: bool = False) -> list[WrongAnswer]:
    right, wrong = (decimal(length) + sign for sign in ("/*" if divides else "*/"))
    return [
        WRONG_RATIO.gives(rf"{right}\{CONFUSED_WITH[ratio]}{angle}°"),
        RATIO_UPSIDE_DOWN.gives(rf"{wrong}\{ratio}{angle}°"),
        RADIANS.gives(rf"{right}\{ratio}{math.degrees(angle):.6f}°"),
    ]


def inverse(name: str, ratio: str) -> tuple[Message, str]:
    """The angle that has the last result as its ratio."""
    reason = _(r"To go from the ratio back to the angle, use the $\{function}^{{-1}}$ key.", function=ratio)
    return reason, rf"{name}=\{ratio}^{{-1}}(@)"


def for_an_angle(name: str, ratio: str, top: Number | str, bottom: Number | str) -> list[tuple[Message, str]]:
    one, other = (each if isinstance(each, str) else decimal(each) for each in (top, bottom))
    return [(DEFINITIONS[ratio], rf"\{ratio} {name}={fraction(one, other)}"), inverse(name, ratio)]


def _an_angle(draw: Draw) -> int:
    return draw.integer(26, 64, but=(30, 45, 60))


@solving.lesson(
    _(
        r"Name the sides from the angle, and pick the ratio that links the side you know with the side you want. "
        r"Write it as an equation and solve it. If you know two sides and want the angle, work out their ratio and "
        r"use $\sin^{-1}$, $\cos^{-1}$ or $\tan^{-1}$."
    ),
    drag=_("Change the angle"),
    values=(25, 30, 40, 50, 60),
)
def raising_the_hypotenuse(draw: Draw, angle: int) -> tuple[Figure, Message]:
    top = polar(10, angle)
    sketch = Sketch({"A": 0j, "B": top, "C": (top.real, 0), "P": (10, 9)}).polygon("ABC").right_angle("ACB").trace("BC")
    figure = marked(draw, sketch.angle("BAC", f"{angle}°"), _("Triangle ABC."), "", AB=10, BC="x")
    return figure, _(r"To one decimal place, $x=10\times\sin{angle}^\circ$ is {x}.", angle=angle, x=f"{top.imag:.1f}")


def _side_from_angle(draw: Draw, *, divides: bool) -> Problem:
    angle, length, ratio = _an_angle(draw), draw.integer(5, 25), draw.pick(list(RATIOS))
    wanted, known = reversed(RATIOS[ratio]) if divides else RATIOS[ratio]
    triangle = with_angle(draw, angle, known, length)
    labels: dict[str, Number | str] = {known: length, wanted: "?"}
    return solved(
        draw,
        draw.sentences(triangle.described, FIND_SIDE.with_values(side=triangle.side(wanted))),
        triangle.figure(f"{angle}°", "cm", traced="", **labels),
        unit="cm",
        places=1,
        check=side_of(wanted, angle, **{known: length}),
        steps=[
            sides_named(triangle, f"{angle}°"),
            *for_a_side(triangle.side(wanted), ratio, angle, length, divides=divides),
        ],
        mistakes=side_slips(ratio, angle, length, divides=divides),
    )


@solving.difficulty(1)
def by_multiplying(draw: Draw) -> Problem:
    return _side_from_angle(draw, divides=False)


@solving.difficulty(1)
def from_a_table_of_values(draw: Draw) -> Problem:
    angle, length, ratio = _an_angle(draw), 10 * draw.integer(1, 6), draw.pick(list(RATIOS))
    values = {
        name: rounded(function(math.radians(angle)), 2)
        for name, function in (("sin", math.sin), ("cos", math.cos), ("tan", math.tan))
    }
    (wanted, known), shown = RATIOS[ratio], {name: decimal(value, 2) for name, value in values.items()}
    triangle = with_angle(draw, angle, known, length)
    labels: dict[str, Number | str] = {known: length, wanted: "?"}
    table = _(
        r"Instead of a calculator, use these values: $\sin{angle}^\circ\approx{sin}$, $\cos{angle}^\circ\approx{cos}$, "
        r"$\tan{angle}^\circ\approx{tan}$.",
        angle=angle,
        **shown,
    )
    return solved(
        draw,
        draw.sentences(triangle.described, FIND_SIDE.with_values(side=triangle.side(wanted)), table),
        triangle.figure(f"{angle}°", "cm", traced="", **labels),
        unit="cm",
        check=measure("right triangle", wanted, **{known: Fraction(length), RATIO_NAMES[ratio]: values[ratio]}),
        steps=[sides_named(triangle, f"{angle}°"), DEFINITIONS[ratio], (_MULTIPLY, f"{length}*{shown[ratio]}")],
        mistakes=[WRONG_RATIO.gives(length * value) for name, value in values.items() if name != ratio],
    )


@solving.difficulty(2)
def by_dividing(draw: Draw) -> Problem:
    return _side_from_angle(draw, divides=True)


@solving.difficulty(2)
def an_angle(draw: Draw) -> Problem:
    ratio, top, bottom = draw.pick(list(RATIOS)), draw.integer(3, 15), draw.integer(5, 20)
    draw.require(0.5 < top / bottom < 0.87)
    radians = {"sin": math.asin, "cos": math.acos, "tan": math.atan}[ratio](top / bottom)
    sides = dict(zip(RATIOS[ratio], (top, bottom), strict=True))
    triangle = with_angle(draw, math.degrees(radians), RATIOS[ratio][0], top)
    return solved(
        draw,
        draw.sentences(triangle.described, FIND_ANGLE.with_values(angle=triangle.vertex)),
        triangle.figure("?", "cm", traced="", **sides),
        unit=DEGREES,
        places=1,
        check=measure("right triangle", "angle", **sides),
        steps=[sides_named(triangle), *for_an_angle(triangle.vertex, ratio, top, bottom)],
        mistakes=[WRONG_RATIO.gives(rf"\{CONFUSED_WITH[ratio]}^{{-1}}(@1)"), RADIANS.gives(Fraction(radians))],
    )


@solving.difficulty(3)
def the_base_of_an_isosceles_triangle(draw: Draw) -> Problem:
    side, half = draw.integer(6, 20), draw.integer(24, 50, but=(30, 45))
    points: dict[str, Place] = {
        "A": 0j,
        "B": polar(side, -90 - half),
        "C": polar(side, half - 90),
        "D": (0, polar(side, half - 90).imag),
    }
    shown, halved = (Sketch(points).polygon("ABC").name("ABC") for _copy in range(2))
    halved.lines("AD", dashed=True).right_angle("ADC").tint("ADC").name("D")
    return solved(
        draw,
        FIND_SIDE.with_values(side="BC"),
        marked(draw, shown.angle("BAC", f"{2 * half}°"), _("Triangle ABC."), AB=side, AC=side),
        unit="cm",
        places=1,
        check=combined("2*d", t=2 * half, a="t/2", d=side_of(OPPOSITE, "a", hypotenuse=side)),
        steps=[
            (
                _("The height $AD$ makes two equal right-angled triangles, and halves the top angle."),
                f"{2 * half}/2",
                marked(draw, halved, _("Triangle ABC, with the height AD drawn to BC."), AC=side),
            ),
            *for_a_side("DC", "sin", half, side),
            (_("That is half of the base, so double it."), "BC=2*@"),
        ],
        mistakes=[
            STOPPED_EARLY.gives("@2"),
            WRONG_RATIO.gives(rf"{2 * side}*\cos{half}°"),
            WRONG_RATIO.gives(rf"{side}*\sin{2 * half}°"),
        ],
    )


@solving.difficulty(3)
def across_a_shared_height(draw: Draw) -> Problem:
    left, right, side = draw.integer(44, 64), draw.integer(27, 42), draw.integer(7, 20)
    top = polar(side, left)
    points: dict[str, Place] = {
        "A": top,
        "B": 0j,
        "C": (top.real + top.imag / math.tan(math.radians(right)), 0),
        "D": (top.real, 0),
    }
    sketch = Sketch(points, width=260).polygon("ABC").lines("AD", dashed=True).right_angle("ADC").name("ABCD")
    return solved(
        draw,
        FIND_SIDE.with_values(side="DC"),
        marked(
            draw,
            sketch.angle("ABC", f"{left}°").angle("ACB", f"{right}°"),
            _("Triangle ABC, with the height AD drawn to BC."),
            AB=side,
        ),
        unit="cm",
        places=1,
        check=combined("d", h=side_of(OPPOSITE, left, hypotenuse=side), d=side_of(ADJACENT, right, opposite="h")),
        steps=[
            _("Both right-angled triangles have the side $AD$, so find it first."),
            (_("In triangle $ABD$, use sine."), rf"AD={side}*\sin{left}°"),
            (_("In triangle $ADC$, use tangent. The unknown is underneath."), "DC=" + fraction("@", rf"\tan{right}°")),
        ],
        mistakes=[
            STOPPED_EARLY.gives("@1"),
            RATIO_UPSIDE_DOWN.gives(rf"@1*\tan{right}°"),
            WRONG_RATIO.gives(rf"@1/\sin{right}°"),
        ],
    )


@solving.difficulty(3)
def area_from_a_side_and_an_angle(draw: Draw) -> Problem:
    angle, length = _an_angle(draw), draw.integer(5, 14)
    triangle = with_angle(draw, angle, ADJACENT, length)
    return solved(
        draw,
        draw.sentences(triangle.described, _("Find its area.")),
        triangle.figure(f"{angle}°", adjacent=length),
        unit="cm^2",
        places=1,
        check=combined(
            "s", h=side_of(OPPOSITE, angle, adjacent=length), s=measure("triangle", "area", base=length, height="h")
        ),
        steps=[
            _("The area needs both of the sides at the right angle."),
            *for_a_side(triangle.side(OPPOSITE), "tan", angle, length),
            (TRIANGLE_RULE, f"{length}*@/2"),
        ],
        mistakes=[
            FORGOT_THE_HALF.gives("2*@"),
            STOPPED_EARLY.gives("@1"),
            WRONG_RATIO.gives(rf"{length}^2*\sin{angle}°/2"),
        ],
    )
