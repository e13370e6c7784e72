"""Trigonometry out of doors: elevation, depression, slopes and directions."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import DEGREES, measure
from curriculum.generators.geometry.pythagoras import NO_SQUARES, by_pythagoras, hypotenuse_of
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.geometry.right_triangles import ADJACENT, OPPOSITE
from curriculum.generators.geometry.solving_triangles import for_a_side, for_an_angle, side_of, side_slips
from curriculum.generators.geometry.trigonometry import RATIO_UPSIDE_DOWN, WRONG_RATIO
from curriculum.generators.geometry.working import combined, marked, solved, stated
from curriculum.generators.notation import decimal, fraction
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Place
from questions.figures.plane import polar
from questions.figures.sketch import Sketch

FROM_THE_VERTICAL = Mistake(
    "depression-from-the-vertical",
    _("Measures an angle of depression from the vertical"),
    _("Elevation and depression are both measured from the horizontal."),
)

_UPRIGHT = _("BC is upright and AC is level.")
_SKETCH = _("Sketch the right-angled triangle.")

problems = Generator(
    "trigonometry-problems",
    pgettext_lazy("skill", "Problems with trigonometry"),
    topic="trigonometry",
    grade=9,
    common_core="HSG-SRT.C.8",
    china_standard=china(4, "transformations"),
    prerequisites=("solving-right-triangles",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "angles of elevation and depression, heights and distances, trigonometry word problems"
    ),
)


def _tan(degrees: float) -> float:
    return math.tan(math.radians(degrees))


def _upright(across: float, up: float, **others: tuple[float, float]) -> Sketch:
    sketch = Sketch({"A": 0j, "B": (across, up), "C": (across, 0), **others}, width=220, height=170)
    return sketch.lines("BAC").trace("BC").right_angle("ACB").name("ABC")


@problems.lesson(
    _(
        "Sketch the story as a right-angled triangle, and mark what you know. An angle of elevation is measured up "
        "from the horizontal, and an angle of depression down from it. Between the same two points they are equal, "
        "because they are alternate angles."
    ),
    drag=_("Walk towards the tower"),
    values=(25, 32, 40, 50),
)
def looking_up_and_down(draw: Draw, angle: int) -> tuple[Figure, Message]:
    across = 10 / _tan(angle)
    sketch = _upright(across, 10, H=(across - 21.5, 10), G=(across - 21.5, 0)).lines("BH", "GA", dashed=True)
    figure = marked(draw, sketch.angle("BAC", f"{angle}°").angle("HBA", f"{angle}°"), _UPRIGHT)
    return figure, _("The elevation of $B$ from $A$ and the depression of $A$ from $B$ are both {angle}°.", angle=angle)


@problems.difficulty(1)
def height_from_an_elevation(draw: Draw) -> Problem:
    distance, angle = draw.integer(20, 60), draw.integer(27, 56, but=(45,))
    return solved(
        draw,
        _(
            "Point $A$ is on level ground, {distance} from the foot of a tower. From $A$, the angle of elevation of "
            "the top is {angle}°. How tall is the tower?",
            distance=draw.measure(distance, "m"),
            angle=angle,
        ),
        marked(draw, _upright(distance, distance * _tan(angle)).angle("BAC", f"{angle}°"), _UPRIGHT, "m", AC=distance),
        unit="m",
        places=1,
        check=side_of(OPPOSITE, angle, adjacent=distance),
        steps=[
            _("The tower is opposite the angle, and the ground is adjacent to it."),
            *for_a_side("BC", "tan", angle, distance),
        ],
        mistakes=side_slips("tan", angle, distance),
    )


@problems.difficulty(1)
def the_angle_of_a_ladder(draw: Draw) -> Problem:
    ladder, foot = draw.integer(5, 9), draw.decimal(1, 4)
    draw.require(0.24 < foot / ladder < 0.42)
    return solved(
        draw,
        _(
            "A ladder {ladder} long leans on a wall. Its foot is {foot} from the wall. What angle does it make with "
            "the level ground?",
            **stated(draw, "m", ladder=ladder, foot=foot),
        ),
        marked(draw, _upright(float(foot), math.sqrt(ladder**2 - foot**2)), _UPRIGHT, "m", AB=ladder, AC=foot),
        unit=DEGREES,
        places=1,
        check=measure("right triangle", "angle", adjacent=foot, hypotenuse=ladder),
        steps=[
            _("The ladder is the hypotenuse, and the ground is adjacent to the angle."),
            *for_an_angle("A", "cos", foot, ladder),
        ],
        mistakes=[WRONG_RATIO.gives(r"\sin^{-1}(@1)"), WRONG_RATIO.gives(r"\tan^{-1}(@1)")],
    )


@problems.difficulty(2)
def a_kite_held_above_the_ground(draw: Draw) -> Problem:
    string, angle, hand = (
        5 * draw.integer(5, 14),
        draw.integer(32, 58),
        draw.decimal(Fraction(11, 10), Fraction(17, 10)),
    )
    top = polar(string, angle)
    return solved(
        draw,
        _(
            "A kite's string is straight, {string} long, and at {angle}° to the horizontal. It is held {hand} above "
            "the ground. How high is the kite above the ground?",
            angle=angle,
            **stated(draw, "m", string=string, hand=hand),
        ),
        unit="m",
        places=1,
        check=combined("h+k", h=side_of(OPPOSITE, angle, hypotenuse=string), k=hand),
        steps=[
            (
                _SKETCH,
                "",
                marked(draw, _upright(top.real, top.imag).angle("BAC", f"{angle}°"), _UPRIGHT, "m", AB=string),
            ),
            *for_a_side("BC", "sin", angle, string),
            (_("The triangle starts at the hand, so add that height."), f"@+{decimal(hand)}"),
        ],
        mistakes=[STOPPED_EARLY.gives("@1"), WRONG_RATIO.gives(rf"{string}*\cos{angle}°+{decimal(hand)}")],
    )


@problems.difficulty(2)
def distance_from_a_depression(draw: Draw) -> Problem:
    height, angle = 5 * draw.integer(6, 18), draw.integer(22, 40)
    sketch = (
        _upright(height / _tan(angle), height, H=(0, height))
        .lines("BH", dashed=True)
        .angle("HBA", f"{angle}°")
        .angle("BAC", f"{angle}°")
    )
    return solved(
        draw,
        _(
            "From the top of a vertical cliff {height} high, the angle of depression of a boat is {angle}°. How far "
            "is the boat from the foot of the cliff?",
            height=draw.measure(height, "m"),
            angle=angle,
        ),
        unit="m",
        places=0,
        check=side_of(ADJACENT, angle, opposite=height),
        steps=[
            (
                _(
                    "Depression is measured from the horizontal. The angle at the boat is alternate to it, so it is "
                    "equal."
                ),
                "",
                marked(draw, sketch, _UPRIGHT, "m", BC=height),
            ),
            *for_a_side("AC", "tan", angle, height, divides=True),
        ],
        mistakes=[FROM_THE_VERTICAL.gives(rf"{height}*\tan{angle}°"), *side_slips("tan", angle, height, divides=True)],
    )


@problems.difficulty(2)
def the_slope_of_a_bank(draw: Draw) -> Problem:
    height, run = draw.integer(4, 12), draw.pick((Fraction(3, 2), Fraction(2), Fraction(5, 2), Fraction(3)))
    return solved(
        draw,
        _(
            "A river bank is {height} high. The ratio of its height to its horizontal width is $1:{run}$. Find the "
            "length of the slope $AB$.",
            height=draw.measure(height, "m"),
            run=decimal(run),
        ),
        marked(draw, _upright(float(height * run), height), _UPRIGHT, "m", BC=height),
        unit="m",
        places=1,
        check=combined("s", h=height, r=run, s=hypotenuse_of("h", "h*r")),
        steps=[
            (_("Use the ratio to find the horizontal width."), f"AC={height}*{decimal(run)}"),
            *by_pythagoras("AB", height, "+", height * run),
        ],
        mistakes=[
            STOPPED_EARLY.gives("@1"),
            RATIO_UPSIDE_DOWN.gives(f"@/{decimal(run)}"),
            NO_SQUARES.gives(f"@1+{height}"),
        ],
    )


@problems.difficulty(2)
def how_far_east(draw: Draw) -> Problem:
    speed, hours, angle = draw.integer(15, 30), draw.integer(2, 4), draw.integer(28, 62, but=(45,))
    end = polar(speed * hours, 90 - angle)
    sketch = (
        Sketch({"A": 0j, "B": end, "N": (0, end.imag)})
        .polygon("ABN")
        .right_angle("ANB")
        .angle("NAB", f"{angle}°")
        .name("ABN")
    )
    return solved(
        draw,
        _(
            "A ship sails from port at {speed} for {hours} hours, heading {angle}° east of north. How far east of the "
            "port is it then?",
            speed=draw.measure(speed, "km/h"),
            hours=hours,
            angle=angle,
        ),
        unit="km",
        places=1,
        check=side_of(OPPOSITE, angle, hypotenuse=f"{speed}*{hours}"),
        steps=[
            (
                _("The distance sailed is the hypotenuse. The angle is measured from north."),
                f"AB={speed}*{hours}",
                marked(draw, sketch, _("N is due north of A, and B is due east of N.")),
            ),
            *for_a_side("NB", "sin", angle, speed * hours),
        ],
        mistakes=side_slips("sin", angle, speed * hours),
    )


@problems.difficulty(3)
def looking_both_up_and_down(draw: Draw) -> Problem:
    distance, up, down = 5 * draw.integer(5, 14), draw.integer(28, 45), draw.integer(28, 48)
    points: dict[str, Place] = {
        "A": 0j,
        "B": (distance, distance * _tan(up)),
        "C": (distance, -distance * _tan(down)),
        "D": (distance, 0),
    }
    sketch = (
        Sketch(points, height=230).lines("BAC").trace("BC").lines("AD", dashed=True).right_angle("ADB").name("ABCD")
    )
    return solved(
        draw,
        _(
            "A drone at $A$ is {distance} from a building, measured horizontally. The elevation of the top is {up}°, "
            "and the depression of the foot is {down}°. How tall is the building?",
            distance=draw.measure(distance, "m"),
            up=up,
            down=down,
        ),
        marked(
            draw,
            sketch.angle("BAD", f"{up}°").angle("CAD", f"{down}°"),
            _("BC is upright, and AD meets it at right angles."),
        ),
        unit="m",
        places=1,
        check=combined("a+b", a=side_of(OPPOSITE, up, adjacent=distance), b=side_of(OPPOSITE, down, adjacent=distance)),
        steps=[
            (_("Use tangent for the part above the drone."), rf"BD={distance}*\tan{up}°"),
            (_("Use tangent for the part below it."), rf"DC={distance}*\tan{down}°"),
            (_("Add the two parts."), "BC=@1+@2"),
        ],
        mistakes=[
            STOPPED_EARLY.gives("@1"),
            WRONG_RATIO.gives(rf"{distance}*(\sin{up}°+\sin{down}°)"),
            FROM_THE_VERTICAL.gives(rf"@1+{distance}/\tan{down}°"),
        ],
    )


@problems.difficulty(3)
def a_height_from_two_elevations(draw: Draw) -> Problem:
    walked, far, near = 5 * draw.integer(4, 10), draw.integer(27, 36), draw.integer(48, 62)
    height = walked / (1 / _tan(far) - 1 / _tan(near))
    sketch = (
        _upright(height / _tan(far), height, D=(walked, 0))
        .lines("DB")
        .name("D")
        .angle("BAC", f"{far}°")
        .angle("BDC", f"{near}°")
    )
    per_unit = [fraction(1, rf"\tan{angle}°") for angle in (far, near)]
    return solved(
        draw,
        _(
            "From $A$, the elevation of the top of a tower is {far}°. From $D$, {walked} nearer on level ground, it "
            "is {near}°. How tall is the tower?",
            far=far,
            near=near,
            walked=draw.measure(walked, "m"),
        ),
        marked(draw, sketch, _UPRIGHT, "m", AD=walked),
        unit="m",
        places=0,
        check=combined(
            "h",
            s=measure("sides and opposite angles", "first", angle=far, second=walked, other=f"{near}-{far}"),
            h=side_of(OPPOSITE, near, hypotenuse="s"),
        ),
        steps=[
            (_("Call the height $h$. By tangent, $AC$ is $h$ times this number."), per_unit[0]),
            (_("In the same way, $DC$ is $h$ times this number."), per_unit[1]),
            (_("$AC-DC$ is the distance walked, so divide it by the difference."), f"h={fraction(walked, '@1-@2')}"),
        ],
        mistakes=[WRONG_RATIO.gives(rf"{walked}*\tan{near}°"), WRONG_RATIO.gives(rf"{walked}*\tan{far}°")],
    )
