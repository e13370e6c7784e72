"""Sine, cosine and tangent as ratios of the sides of a right-angled triangle."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.geometry.right_triangles import (
    ADJACENT,
    HYPOTENUSE,
    OPPOSITE,
    SIDES,
    RightTriangle,
    with_legs,
)
from curriculum.generators.geometry.working import combined, marked, solved
from curriculum.generators.notation import fraction, number
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.sketch import Sketch
from questions.validator.tasks.right_angles import SIDE_NAMED

WRONG_RATIO = Mistake(
    "wrong-trigonometric-ratio",
    _("Chooses the wrong trigonometric ratio"),
    _("Name the sides from this angle: opposite, adjacent and hypotenuse."),
)
RATIO_UPSIDE_DOWN = Mistake(
    "trigonometric-ratio-upside-down",
    _("Turns a trigonometric ratio upside down"),
    _("Check which side is on top in this ratio."),
)
RATIO_SCALED = Mistake(
    "trigonometric-ratio-scaled",
    _("Thinks that a ratio changes with the size of the triangle"),
    _("Both sides grow by the same factor, so their ratio depends only on the angle."),
)

RATIOS = {"sin": (OPPOSITE, HYPOTENUSE), "cos": (ADJACENT, HYPOTENUSE), "tan": (OPPOSITE, ADJACENT)}
CONFUSED_WITH = {"sin": "cos", "cos": "sin", "tan": "sin"}
DEFINITIONS = {
    "sin": _("Sine is opposite over hypotenuse."),
    "cos": _("Cosine is adjacent over hypotenuse."),
    "tan": _("Tangent is opposite over adjacent."),
}
RATIO_NAMES = {"sin": "sine", "cos": "cosine", "tan": "tangent"}
_FIND_THE_RATIO = _(r"Find $\{function} {angle}$ as a fraction in its simplest form.")

ratios = Generator(
    "trigonometric-ratios",
    pgettext_lazy("skill", "Sine, cosine and tangent"),
    topic="trigonometry",
    grade=9,
    common_core="HSG-SRT.C.6",
    china_standard=china(4, "transformations"),
    prerequisites=("pythagoras", "similar-triangles"),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy("also called", "SOHCAHTOA, trig ratios, sin cos tan, opposite adjacent hypotenuse"),
)


def sides_named(triangle: RightTriangle, angle: str = "θ") -> SolutionLine:
    names = {side: triangle.side(side) for side in SIDES}
    reason = _(
        "Seen from angle ${vertex}$, ${opposite}$ is opposite, ${adjacent}$ is adjacent and ${hypotenuse}$ is the "
        "hypotenuse.",
        vertex=triangle.vertex,
        **names,
    )
    words = (pgettext_lazy("side", "opp"), pgettext_lazy("side", "adj"), pgettext_lazy("side", "hyp"))
    # Wider than any language's word, so that all languages make room for the same triangles.
    triangle.figure(angle, opposite="MMM", adjacent="MMM", hypotenuse="MMM")
    opposite, adjacent, hypotenuse = map(triangle.draw.say, words)
    return reason, "", triangle.figure(angle, opposite=opposite, adjacent=adjacent, hypotenuse=hypotenuse)


def _whole_sides(draw: Draw) -> tuple[dict[str, int], RightTriangle]:
    sides = dict(zip(SIDES, right_triangle_sides(draw), strict=True))
    return sides, with_legs(draw, sides[OPPOSITE], sides[ADJACENT])


def _value(ratio: str, sides: dict[str, int]) -> Fraction:
    top, bottom = RATIOS[ratio]
    return Fraction(sides[top], sides[bottom])


def _written(ratio: str, angle: str, sides: dict[str, int]) -> tuple[Message, str]:
    return DEFINITIONS[ratio], rf"\{ratio} {angle}={fraction(*(sides[side] for side in RATIOS[ratio]))}"


def _slips(ratio: str, sides: dict[str, int]) -> list[WrongAnswer]:
    others = [WRONG_RATIO.gives(number(_value(other, sides))) for other in RATIOS if other != ratio]
    return [*others, RATIO_UPSIDE_DOWN.gives(number(1 / _value(ratio, sides)))]


def _third_side(name: str, which: str, sides: dict[str, int]) -> tuple[Message, str]:
    small, large = sorted(length for side, length in sides.items() if side != which)
    sign = "+" if which == HYPOTENUSE else "-"
    return _("Pythagoras' theorem gives ${side}$.", side=name), rf"{name}=\sqrt{{{large}^2{sign}{small}^2}}"


@ratios.lesson(
    _(
        "Choose an acute angle in a right-angled triangle. The hypotenuse faces the right angle, the opposite side "
        "faces your angle, and the adjacent side is next to it. Their ratios depend only on the angle: sine is "
        "opposite over hypotenuse, cosine is adjacent over hypotenuse, and tangent is opposite over adjacent."
    ),
    drag=_("Enlarge the triangle"),
    values=(2, 3, 4),
)
def the_same_angle_at_any_size(draw: Draw, k: int) -> tuple[Figure, Message]:
    sketch = Sketch({"A": 0j, "B": (4 * k, 3 * k), "C": (4 * k, 0), "P": (16, 12), "Q": (16, 0)}).lines(
        "PAQ", dashed=True
    )
    sketch.polygon("ABC", shaded=True).right_angle("ACB").angle("BAC", "θ")
    caption = _(r"$\sin\theta={ratio}=0.6$ at every size.", ratio=fraction(3 * k, 5 * k))
    return marked(draw, sketch, _("Triangle ABC."), "", AC=4 * k, BC=3 * k, AB=5 * k), caption


@ratios.difficulty(1)
def naming_a_side(draw: Draw) -> Problem:
    triangle, wanted = with_legs(draw, draw.integer(4, 7), draw.integer(5, 8)), draw.pick((OPPOSITE, ADJACENT))
    asked = (
        _(r"Which side is opposite the angle $\theta$?")
        if wanted == OPPOSITE
        else _(r"Which side is the adjacent side for the angle $\theta$?")
    )
    return Problem(
        draw.sentences(triangle.described, asked),
        figure=triangle.figure("θ"),
        answer=SIDE_NAMED.with_values(side=triangle.side(wanted)),
        check=task(
            "name a side", triangle=triangle.name, right=triangle.corner, seen_from=triangle.vertex, which=wanted
        ),
        solution=[
            _("Find the hypotenuse first: it faces the right angle."),
            _("Of the other two, the adjacent side touches the angle and the opposite side does not."),
            sides_named(triangle),
        ],
        mistakes=[
            WRONG_RATIO.gives(SIDE_NAMED.with_values(side=triangle.side(side))) for side in SIDES if side != wanted
        ],
    )


@ratios.difficulty(1)
def from_three_sides(draw: Draw) -> Problem:
    (sides, triangle), ratio = _whole_sides(draw), draw.pick(list(RATIOS))
    return solved(
        draw,
        draw.sentences(triangle.described, _FIND_THE_RATIO.with_values(function=ratio, angle=triangle.vertex)),
        triangle.figure("", "", traced="", **sides),
        unit=None,
        check=measure("right triangle", RATIO_NAMES[ratio], **sides),
        steps=[sides_named(triangle), _written(ratio, triangle.vertex, sides)],
        mistakes=_slips(ratio, sides),
    )


@ratios.difficulty(2)
def from_two_sides(draw: Draw) -> Problem:
    (sides, triangle), ratio = _whole_sides(draw), draw.pick(list(RATIOS))
    hidden = draw.pick(RATIOS[ratio])
    shown = {side: length for side, length in sides.items() if side != hidden}
    return solved(
        draw,
        draw.sentences(triangle.described, _FIND_THE_RATIO.with_values(function=ratio, angle=triangle.vertex)),
        triangle.figure("", "", traced="", **shown),
        unit=None,
        check=measure("right triangle", RATIO_NAMES[ratio], **shown),
        steps=[
            sides_named(triangle),
            _third_side(triangle.side(hidden), hidden, sides),
            _written(ratio, triangle.vertex, sides),
        ],
        mistakes=_slips(ratio, sides),
    )


@ratios.difficulty(2)
def an_angle_on_squared_paper(draw: Draw) -> Problem:
    across, up = draw.integer(3, 6), draw.integer(2, 5)
    draw.require(across != up)
    foot = draw.integer(2, 7, but=(across,))
    points = {"A": (across, up), "B": (0, 0), "C": (foot, 0), "D": (across, 0)}
    shown, completed = (
        Sketch(points, width=170, height=130).squared(1).polygon("ABC").name("ABC") for _copy in range(2)
    )
    described = _(
        "Triangle ABC on squared paper. BC lies along a grid line, and A is {across} across and {up} up from B.",
        across=across,
        up=up,
    )
    return solved(
        draw,
        draw.sentences(
            _("The corners of this triangle are on grid points."),
            _FIND_THE_RATIO.with_values(function="tan", angle="B"),
        ),
        marked(draw, shown, described),
        unit=None,
        check=measure("right triangle", "tangent", opposite=up, adjacent=across),
        steps=[
            (
                _("The ratio needs a right-angled triangle. Draw $AD$ at right angles to the line $BC$."),
                "",
                marked(draw, completed.trace("BDA").right_angle("BDA").name("D"), described),
            ),
            _("Count squares: $AD={up}$ and $BD={across}$.", up=up, across=across),
            (DEFINITIONS["tan"], rf"\tan B={fraction(up, across)}"),
        ],
        mistakes=[RATIO_UPSIDE_DOWN.gives(number(Fraction(across, up))), WRONG_RATIO.gives(number(Fraction(up, foot)))],
    )


@ratios.difficulty(2)
def after_an_enlargement(draw: Draw) -> Problem:
    sides, ratio, times = (
        dict(zip(SIDES, right_triangle_sides(draw), strict=True)),
        draw.pick(list(RATIOS)),
        draw.integer(2, 5),
    )
    value = _value(ratio, sides)
    top, bottom = value.numerator, value.denominator
    return solved(
        draw,
        _(
            r"In a right-angled triangle, $\{function} A={value}$. Every side is made {times} times as long. What is "
            r"$\{function} A$ now?",
            function=ratio,
            value=number(value),
            times=times,
        ),
        unit=None,
        check=measure(
            "right triangle",
            RATIO_NAMES[ratio],
            **{side: f"{times}*{part}" for side, part in zip(RATIOS[ratio], (top, bottom), strict=True)},
        ),
        steps=[
            DEFINITIONS[ratio],
            _("The new triangle is similar to the old one, so its angles are the same."),
            (
                _("Both sides in the ratio grow by the same factor, which cancels."),
                fraction(f"{top}*{times}", f"{bottom}*{times}"),
            ),
        ],
        mistakes=[RATIO_SCALED.gives(number(value * times)), RATIO_SCALED.gives(number(value / times))],
    )


@ratios.difficulty(3)
def side_from_a_ratio(draw: Draw) -> Problem:
    (sides, triangle), ratio = _whole_sides(draw), draw.pick(list(RATIOS))
    (top, bottom), value = RATIOS[ratio], number(_value(ratio, sides))
    draw.require(math.gcd(*sides.values()) > 1)
    (wanted,) = set(SIDES) - {top, bottom}
    question = _(
        r"Given that $\{function} {angle}={value}$, find the length of ${side}$.",
        function=ratio,
        angle=triangle.vertex,
        value=value,
        side=triangle.side(wanted),
    )
    return solved(
        draw,
        draw.sentences(triangle.described, question),
        triangle.figure("", "", traced="", **{bottom: str(sides[bottom]), wanted: "?"}),
        unit=None,
        check=measure("right triangle", wanted, **{bottom: str(sides[bottom]), RATIO_NAMES[ratio]: value}),
        steps=[
            DEFINITIONS[ratio],
            (
                _("Use the ratio to find ${side}$.", side=triangle.side(top)),
                f"{triangle.side(top)}={sides[bottom]}*{value}",
            ),
            _third_side(triangle.side(wanted), wanted, sides),
        ],
        mistakes=[STOPPED_EARLY.gives(sides[top]), RATIO_UPSIDE_DOWN.gives(f"{sides[bottom]}/{value}")],
    )


@ratios.difficulty(3)
def one_ratio_from_another(draw: Draw) -> Problem:
    (sides, triangle), (known, wanted) = _whole_sides(draw), draw.sample(list(RATIOS), 2)
    sides = {side: length // math.gcd(*sides.values()) for side, length in sides.items()}
    (hidden,), angle = set(SIDES) - set(RATIOS[known]), triangle.vertex
    sketched = triangle.figure("θ", "", traced="", **{side: f"{sides[side]}k" for side in RATIOS[known]})
    given = _(r"It has $\{function} {angle}={value}$.", function=known, angle=angle, value=number(_value(known, sides)))
    return solved(
        draw,
        draw.sentences(triangle.described, given, _FIND_THE_RATIO.with_values(function=wanted, angle=angle)),
        unit=None,
        check=measure("right triangle", RATIO_NAMES[wanted], **{side: sides[side] for side in RATIOS[known]}),
        steps=[
            (_("Sketch a triangle with sides in this ratio. Its size does not matter, so take $k=1$."), "", sketched),
            _third_side(triangle.side(hidden), hidden, sides),
            _written(wanted, angle, sides),
        ],
        mistakes=_slips(wanted, sides),
    )


@ratios.difficulty(3)
def in_an_isosceles_triangle(draw: Draw) -> Problem:
    sides, ratio = dict(zip(SIDES, right_triangle_sides(draw, 30), strict=True)), draw.pick(("sin", "tan"))
    height, half, side = sides.values()
    shown, halved = (
        Sketch({"A": (0, height), "B": (-half, 0), "C": (half, 0), "D": 0j}).polygon("ABC").name("ABC")
        for _copy in range(2)
    )
    halved.lines("AD", dashed=True).right_angle("ADB").tint("ABD").name("D")
    return solved(
        draw,
        _FIND_THE_RATIO.with_values(function=ratio, angle="B"),
        marked(draw, shown, _("Triangle ABC."), "", AB=side, AC=side, BC=2 * half),
        unit=None,
        check=combined(
            "r",
            h=measure("isosceles triangle", "height", base=2 * half, side=side),
            r=measure("right triangle", RATIO_NAMES[ratio], opposite="h", hypotenuse=side),
        ),
        steps=[
            (
                _("Draw the height $AD$. The triangle is isosceles, so it halves the base."),
                f"BD={2 * half}/2",
                marked(draw, halved, _("Triangle ABC, with the height AD drawn to BC.")),
            ),
            _third_side("AD", OPPOSITE, sides),
            _written(ratio, "B", sides),
        ],
        mistakes=_slips(ratio, sides),
    )
