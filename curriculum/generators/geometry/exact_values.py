"""The sine, cosine and tangent of 0°, 30°, 45°, 60° and 90°, with no calculator."""

import math

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.geometry.measuring import DEGREES, measure
from curriculum.generators.geometry.pythagoras import FIND_SIDE
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.geometry.right_triangles import ADJACENT, HYPOTENUSE, OPPOSITE, with_angle
from curriculum.generators.geometry.solving_triangles import side_of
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
from curriculum.generators.notation import fraction
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Place
from questions.figures.plane import polar
from questions.figures.sketch import Sketch

ANGLES_SWAPPED = Mistake(
    "exact-values-of-30-and-60-swapped",
    _("Swaps the values for 30° and 60°"),
    _("Sketch half an equilateral triangle. The shortest side faces the smallest angle."),
)

_HALF, _ROOT_TWO, _ROOT_THREE = fraction(1, 2), fraction(r"\sqrt{2}", 2), fraction(r"\sqrt{3}", 2)
_VALUES = {
    "sin": {0: "0", 30: _HALF, 45: _ROOT_TWO, 60: _ROOT_THREE, 90: "1"},
    "cos": {0: "1", 30: _ROOT_THREE, 45: _ROOT_TWO, 60: _HALF, 90: "0"},
    "tan": {0: "0", 30: fraction(r"\sqrt{3}", 3), 45: "1", 60: r"\sqrt{3}"},
}
_SIDES = {
    30: {OPPOSITE: "1", ADJACENT: r"\sqrt{3}", HYPOTENUSE: "2"},
    45: {OPPOSITE: "1", ADJACENT: "1", HYPOTENUSE: r"\sqrt{2}"},
    60: {OPPOSITE: r"\sqrt{3}", ADJACENT: "1", HYPOTENUSE: "2"},
}
_EXACTLY = _("Give the exact value in its simplest form, without a calculator.")
_PUT_IN = _("Put in the exact values.")

exact_values = Generator(
    "exact-trigonometric-values",
    pgettext_lazy("skill", "Exact trigonometric values"),
    topic="trigonometry",
    grade=9,
    common_core="HSF-TF.A.3",
    china_standard=china(4, "transformations"),
    prerequisites=("trigonometric-ratios",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "exact trig values, special right triangles, 30-60-90, 45-45-90, special angles"
    ),
)


def _special_triangle(draw: Draw, angle: int) -> Figure:
    top = polar(math.sqrt(2) if angle == 45 else 2, angle)
    whole = {30: top.conjugate(), 45: 1j, 60: 2 + 0j}[angle]
    sketch = Sketch({"A": 0j, "B": top, "C": (top.real, 0), "D": whole}, height=170).polygon("ABC", shaded=True)
    sketch.lines("ADB" if angle == 45 else "CDA" if angle == 30 else "CDB", dashed=True).right_angle("ACB")
    opposite, adjacent, hypotenuse = (side.replace(r"\sqrt{", "√").rstrip("}") for side in _SIDES[angle].values())
    return marked(draw, sketch.angle("BAC", f"{angle}°"), _("Triangle ABC."), BC=opposite, AC=adjacent, AB=hypotenuse)


def _sketched(draw: Draw, angle: int) -> SolutionLine:
    square = _("Sketch half of a square with sides of 1.")
    equilateral = _("Sketch half of an equilateral triangle with sides of 2.")
    return square if angle == 45 else equilateral, "", _special_triangle(draw, angle)


def _recalled(ratio: str, angle: int) -> tuple[Message, str]:
    return _("Recall this exact value."), rf"\{ratio}{angle}°={_VALUES[ratio][angle]}"


def _special(draw: Draw) -> tuple[str, int]:
    return draw.pick(list(RATIOS)), draw.pick((30, 45, 60))


@exact_values.lesson(
    _(
        r"Two triangles give all the exact values. Half of an equilateral triangle has angles of 30° and 60°, and "
        r"sides 1, $\sqrt{3}$ and 2. Half of a square has angles of 45°, and sides 1, 1 and $\sqrt{2}$. Also, "
        r"$\sin0^\circ=\tan0^\circ=\cos90^\circ=0$ and $\cos0^\circ=\sin90^\circ=1$."
    ),
    drag=_("Change the angle"),
    values=(30, 45, 60),
)
def the_two_triangles(draw: Draw, angle: int) -> tuple[Figure, Message]:
    values = Listed([rf"$\{ratio}{angle}^\circ={_VALUES[ratio][angle]}$" for ratio in RATIOS])
    return _special_triangle(draw, angle), _("Read off {values}.", values=values)


@exact_values.difficulty(1)
def one_value(draw: Draw) -> Problem:
    ratio, angle = _special(draw)
    shown, (top, bottom) = rf"\{ratio}{angle}^\circ", (_SIDES[angle][side] for side in RATIOS[ratio])
    return solved(
        draw,
        _("Write down the exact value of ${ratio}$.", ratio=shown),
        unit=None,
        check=task("evaluate", expression=shown),
        steps=[_sketched(draw, angle), (DEFINITIONS[ratio], f"{shown}={fraction(top, bottom)}")],
        mistakes=[
            ANGLES_SWAPPED.gives(_VALUES[ratio][90 - angle]),
            WRONG_RATIO.gives(_VALUES[CONFUSED_WITH[ratio]][angle]),
        ],
        also_accepted=[fraction(top, bottom)] if "sqrt" in bottom else [],
    )


@exact_values.difficulty(1)
def the_angle_from_its_value(draw: Draw) -> Problem:
    ratio, angle = _special(draw)
    value = _VALUES[ratio][angle]
    return Problem(
        _(r"$x$ is an acute angle, and $\{function} x={value}$. Find $x$ in degrees.", function=ratio, value=value),
        answer=angle,
        unit=DEGREES,
        check=task("acute angle with", function=ratio, value=value),
        hints=[DEFINITIONS[ratio], _("Sketch half a square and half an equilateral triangle. Which has this ratio?")],
        solution=[
            DEFINITIONS[ratio],
            _sketched(draw, angle),
            (_("Read off the angle that has this ratio."), str(angle)),
        ],
        mistakes=[ANGLES_SWAPPED.gives(90 - angle)],
    )


@exact_values.difficulty(2)
def an_exact_side(draw: Draw) -> Problem:
    (ratio, angle), length = _special(draw), 6 * draw.integer(1, 5) if draw.chance() else 2 * draw.integer(2, 10)
    wanted, known = RATIOS[ratio]
    draw.require(_VALUES[ratio][angle] != "1")
    triangle = with_angle(draw, angle, known, length)
    return solved(
        draw,
        draw.sentences(triangle.described, FIND_SIDE.with_values(side=triangle.side(wanted)), _EXACTLY),
        triangle.figure(f"{angle}°", "", traced="", **{known: str(length), wanted: "?"}),
        unit=None,
        check=side_of(wanted, angle, **{known: length}),
        steps=[
            sides_named(triangle, f"{angle}°"),
            DEFINITIONS[ratio],
            _recalled(ratio, angle),
            (_("The unknown is on top, so multiply."), f"{triangle.side(wanted)}={length}*@"),
        ],
        mistakes=[
            ANGLES_SWAPPED.gives(f"{length}*{_VALUES[ratio][90 - angle]}"),
            RATIO_UPSIDE_DOWN.gives(fraction(length, "@1")),
        ],
    )


@exact_values.difficulty(2)
def a_sum_of_rational_values(draw: Draw) -> Problem:
    rational = [
        (ratio, angle) for ratio, values in _VALUES.items() for angle, value in values.items() if "sqrt" not in value
    ]
    (one, first), (other, second) = draw.sample(rational, 2)
    a, b = draw.integer(2, 8), draw.integer(2, 6)
    draw.require({first, second} & {30, 60})
    shown = rf"{a}\{one}{first}^\circ+{b}\{other}{second}^\circ"
    return solved(
        draw,
        _("Without a calculator, work out ${expression}$.", expression=shown),
        unit=None,
        check=task("evaluate", expression=shown),
        steps=[_recalled(one, first), _recalled(other, second), (_PUT_IN, f"{a}*@1+{b}*@2")],
        mistakes=[
            WRONG_RATIO.gives(f"{a}*{_VALUES[CONFUSED_WITH[one]][first]}+{b}*{_VALUES[CONFUSED_WITH[other]][second]}")
        ],
    )


@exact_values.difficulty(3)
def products_and_squares(draw: Draw) -> Problem:
    (one, first), (other, second) = draw.sample([("sin", 60), ("cos", 30), ("tan", 30), ("tan", 60)], 2)
    (third, angle), times = draw.pick([("sin", 45), ("cos", 45), ("sin", 30), ("cos", 60)]), draw.integer(2, 6)
    shown = rf"{times}\{one}{first}^\circ\times\{other}{second}^\circ-\{third}^{{2}}{angle}^\circ"
    return solved(
        draw,
        _("Without a calculator, work out ${expression}$.", expression=shown),
        unit=None,
        check=task("evaluate", expression=shown),
        steps=[
            (
                _(r"Put the exact values into the product. Use $\sqrt{3}\times\sqrt{3}=3$."),
                f"{times}*{_VALUES[one][first]}*{_VALUES[other][second]}",
            ),
            (_("The small 2 means that the value is squared."), rf"\left({_VALUES[third][angle]}\right)^2"),
            (_("Take the square from the product."), "@1-@2"),
        ],
        mistakes=[ANGLES_SWAPPED.gives(f"{times}*{_VALUES[one][90 - first]}*{_VALUES[other][90 - second]}-@2")],
    )


@exact_values.difficulty(3)
def the_third_angle(draw: Draw) -> Problem:
    (one, first), (other, second) = _special(draw), _special(draw)
    a, b = _VALUES[one][first], _VALUES[other][second]
    return solved(
        draw,
        _(
            r"In triangle $ABC$, angles $A$ and $B$ are acute, $\{one} A={a}$ and $\{other} B={b}$. Find angle $C$.",
            one=one,
            other=other,
            a=a,
            b=b,
        ),
        unit=DEGREES,
        check=combined(
            "180-(a+b)*180/pi",
            u=measure("right triangle", RATIO_NAMES[one], **{RATIO_NAMES[one]: a}),
            v=measure("right triangle", RATIO_NAMES[other], **{RATIO_NAMES[other]: b}),
            a=f"arc{one}(u)",
            b=f"arc{other}(v)",
        ),
        steps=[
            (_("This exact value gives angle $A$."), rf"\{one}{first}°={a}"),
            (_("This one gives angle $B$."), rf"\{other}{second}°={b}"),
            (_("The angles of a triangle add up to 180°."), f"180-{first}-{second}"),
        ],
        mistakes=[
            ANGLES_SWAPPED.gives(90 + first - second),
            ANGLES_SWAPPED.gives(90 - first + second),
            STOPPED_EARLY.gives(first + second),
        ],
    )


@exact_values.difficulty(3)
def two_set_squares(draw: Draw) -> Problem:
    (left, right), side = draw.sample((30, 45, 60), 2), 2 * draw.integer(2, 12)
    top = polar(side, left)
    points: dict[str, Place] = {
        "A": top,
        "B": 0j,
        "C": (top.real + top.imag / math.tan(math.radians(right)), 0),
        "D": (top.real, 0),
    }
    shown, cut = (
        Sketch(points, width=260).polygon("ABC").name("ABC").angle("ABC", f"{left}°").angle("ACB", f"{right}°")
        for _copy in range(2)
    )
    cut.lines("AD", dashed=True).right_angle("ADC").name("D")
    return solved(
        draw,
        draw.sentences(FIND_SIDE.with_values(side="AC"), _EXACTLY),
        marked(draw, shown, _("Triangle ABC."), "", AB=side),
        unit=None,
        check=measure("sides and opposite angles", "first", angle=left, second=side, other=right),
        steps=[
            (
                _("Draw the height $AD$, to make two right-angled triangles."),
                "",
                marked(draw, cut, _("Triangle ABC, with the height AD drawn to BC.")),
            ),
            (_("In triangle $ABD$, use sine."), rf"AD={side}*\sin{left}°={side}*{_VALUES['sin'][left]}"),
            (_("In triangle $ADC$, use sine again. The unknown is underneath."), f"AC=@/{_VALUES['sin'][right]}"),
        ],
        mistakes=[STOPPED_EARLY.gives("@1"), RATIO_UPSIDE_DOWN.gives(f"@1*{_VALUES['sin'][right]}")],
    )
