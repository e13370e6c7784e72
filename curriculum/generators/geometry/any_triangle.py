"""The sine rule, the cosine rule, and the area from two sides and their angle."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.geometry.measuring import DEGREES, measure
from curriculum.generators.geometry.pythagoras import FIND_SIDE, NO_SQUARE_ROOT, ROOT
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.geometry.right_triangles import LETTERS
from curriculum.generators.geometry.solving_triangles import FIND_ANGLE, inverse
from curriculum.generators.geometry.trigonometry import WRONG_RATIO
from curriculum.generators.geometry.working import combined, marked, solved, stated
from curriculum.generators.notation import fraction
from curriculum.generators.problem import WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plane import apex, polar
from questions.figures.sketch import Sketch

WRONG_PAIRS = Mistake(
    "side-paired-with-wrong-angle",
    _("Pairs a side with an angle that is not opposite it"),
    _("In the sine rule, each side goes with the angle opposite it."),
)
COSINE_TERM = Mistake(
    "cosine-term-mishandled",
    _("Drops the last term of the cosine rule, or its sign"),
    _(r"Work out $2bc\cos A$ as one amount, with its sign, and subtract it."),
)

_ANY, _PAIRS = "two sides and their angle", "sides and opposite angles"
_A_PAIR = _("A side and the angle opposite it are known, so use the sine rule.")
_OVER_THE_SINE = _("Put each side over the sine of the angle opposite it.")
_CLEAR = _("Multiply by the sine that is under the unknown.")
_BETWEEN = _("Two sides and the angle between them are known, so use the cosine rule.")
_THREE_SIDES = _(r"All three sides are known, so use the cosine rule: $\cos A=\frac{b^2+c^2-a^2}{2bc}$.")
_OPPOSITE_LAST = _("Subtract the square of the side opposite the angle.")
_AREA_RULE = _(r"The area is $\frac{1}{2}ab\sin C$, where $C$ is the angle between the two sides.")
_HALF = fraction(1, 2)

rules = Generator(
    "sine-and-cosine-rules",
    pgettext_lazy("skill", "The sine and cosine rules"),
    topic="trigonometry",
    grade=10,
    common_core="HSG-SRT.D.11",
    china_standard=china(4, "transformations"),
    prerequisites=("solving-right-triangles",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "law of sines, law of cosines, half ab sin C, non-right-angled triangles, oblique triangles"
    ),
)


def _figure(
    draw: Draw, names: str, first: float, second: float, between: float, angles: dict[str, str], **sides: int | str
) -> Figure:
    """Two sides leave the first corner, for the second corner and the third."""
    corner, one, other = list(names)
    way = draw.pick((1, -1))
    sketch = Sketch({corner: 0j, one: (way * first, 0), other: way * polar(second, way * between)}, width=240)
    sketch.polygon(names).name(names)
    for vertex, label in angles.items():
        sketch.angle(vertex.join(names.replace(vertex, "")), label)
    return marked(draw, sketch, _("Triangle {name}.", name=names), "cm", **sides)


def _sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def _angle_between(first: int, second: int, third: int) -> float:
    return math.degrees(math.acos((first**2 + second**2 - third**2) / (2 * first * second)))


def _sine_rule(name: str, angle: int, known: int, other: int) -> list[tuple[Message, str]]:
    one, two = rf"\sin{angle}°", rf"\sin{other}°"
    return [
        (_OVER_THE_SINE, f"{fraction(name, one)}={fraction(known, two)}"),
        (_CLEAR, f"{name}={fraction(f'{known}*{one}', two)}"),
    ]


def _cosine_rule(name: str, first: int, second: int, angle: int) -> list[tuple[Message, str]]:
    put_in = _(r"Put the values into $a^2=b^2+c^2-2bc\cos A$.")
    return [(put_in, rf"{name}^2={first}^2+{second}^2-2*{first}*{second}*\cos{angle}°"), (ROOT, rf"{name}=\sqrt{{@}}")]


def _cosine_slips(first: int, second: int, angle: int) -> list[WrongAnswer]:
    squares = first**2 + second**2
    added = rf"\sqrt{{{squares}+{2 * first * second}*\cos{angle}°}}"
    return [NO_SQUARE_ROOT.gives("@^2"), COSINE_TERM.gives(added), COSINE_TERM.gives(rf"\sqrt{{{squares}}}")]


def _cosine_of(name: str, first: int, second: int, third: int) -> tuple[Message, str]:
    return _OPPOSITE_LAST, rf"\cos {name}={fraction(f'{first}^2+{second}^2-{third}^2', f'2*{first}*{second}')}"


def _three_sides(draw: Draw) -> tuple[int, int, int]:
    first, second, third = draw.sample(range(5, 16), 3)
    draw.require(abs(first - second) < third < first + second and 35 < _angle_between(first, second, third) < 125)
    draw.require(first**2 + second**2 != third**2)
    return first, second, third


@rules.lesson(
    _(
        r"These rules work in any triangle, where side $a$ is opposite angle $A$. If you know a side and its opposite "
        r"angle, use $\frac{a}{\sin A}=\frac{b}{\sin B}$. Otherwise use $a^2=b^2+c^2-2bc\cos A$, which is Pythagoras' "
        r"theorem with a correction. The area is $\frac{1}{2}bc\sin A$."
    ),
    drag=_("Change the angle"),
    values=(40, 60, 90, 120),
)
def correcting_pythagoras(draw: Draw, angle: int) -> tuple[Figure, Message]:
    top = polar(5, angle)
    sketch = (
        Sketch({"A": 0j, "B": (8, 0), "C": top, "P": (-2.5, 5)}).polygon("ABC").name("ABC").angle("BAC", f"{angle}°")
    )
    caption = _(r"$a^2=8^2+5^2-80\cos{angle}^\circ$, so $a$ is about {a}.", angle=angle, a=f"{abs(top - 8):.1f}")
    return marked(draw, sketch, _("Triangle ABC."), "", AB=8, AC=5, BC="a"), caption


@rules.difficulty(1)
def a_side_by_the_sine_rule(draw: Draw) -> Problem:
    names = draw.pick(LETTERS)
    a, b, c = list(names)
    (at_a, at_b), known = draw.sample(range(35, 78), 2), draw.integer(6, 20)
    draw.require(at_a + at_b != 90)
    base = known * _sin(at_a + at_b) / _sin(at_b)
    return solved(
        draw,
        FIND_SIDE.with_values(side=b + c),
        _figure(draw, names, base, known, at_a, {a: f"{at_a}°", b: f"{at_b}°"}, **{a + c: known}),
        unit="cm",
        places=1,
        check=measure(_PAIRS, "first", angle=at_a, second=known, other=at_b),
        steps=[_A_PAIR, *_sine_rule(b + c, at_a, known, at_b)],
        mistakes=[WRONG_PAIRS.gives(rf"{known}*\sin{at_b}°/\sin{at_a}°")],
    )


@rules.difficulty(1)
def area_from_two_sides(draw: Draw) -> Problem:
    names = draw.pick(LETTERS)
    a, b, c = list(names)
    first, second, angle = draw.integer(8, 16), draw.integer(6, 12), draw.integer(35, 125, but=(90,))
    return solved(
        draw,
        _("Find the area of the triangle."),
        _figure(draw, names, first, second, angle, {a: f"{angle}°"}, **{a + b: first, a + c: second}),
        unit="cm^2",
        places=1,
        check=measure(_ANY, "area", first=first, second=second, angle=angle),
        steps=[
            _AREA_RULE,
            (_("One side times the sine is the height on the other side."), rf"{second}*\sin{angle}°"),
            (_("A triangle's area is half its base times its height."), f"{_HALF}*{first}*@"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("2*@"), WRONG_RATIO.gives(rf"{first * second}*\cos{angle}°/2")],
    )


@rules.difficulty(2)
def a_side_by_the_cosine_rule(draw: Draw) -> Problem:
    names = draw.pick(LETTERS)
    a, b, c = list(names)
    first, second, angle = draw.integer(8, 16), draw.integer(6, 12), draw.integer(35, 125, but=(90,))
    return solved(
        draw,
        FIND_SIDE.with_values(side=b + c),
        _figure(draw, names, first, second, angle, {a: f"{angle}°"}, **{a + b: first, a + c: second}),
        unit="cm",
        places=1,
        check=measure(_ANY, "third", first=first, second=second, angle=angle),
        steps=[_BETWEEN, *_cosine_rule(b + c, first, second, angle)],
        mistakes=_cosine_slips(first, second, angle),
    )


@rules.difficulty(2)
def an_angle_by_the_sine_rule(draw: Draw) -> Problem:
    names = draw.pick(LETTERS)
    a, b, c = list(names)
    angle, facing = draw.integer(55, 110, but=(90,)), draw.integer(9, 20)
    side = draw.integer(3 * facing // 5, facing - 1)
    wanted = math.degrees(math.asin(side * _sin(angle) / facing))
    return solved(
        draw,
        FIND_ANGLE.with_values(angle=b),
        _figure(
            draw,
            names,
            facing * _sin(angle + wanted) / _sin(angle),
            side,
            angle,
            {a: f"{angle}°", b: "?"},
            **{b + c: facing, a + c: side},
        ),
        unit=DEGREES,
        places=1,
        check=measure(_PAIRS, "angle", first=side, second=facing, other=angle),
        steps=[
            _A_PAIR,
            (
                _("Write it with the sines on top, and multiply by the side opposite the angle that you want."),
                rf"\sin {b}=" + fraction(rf"{side}*\sin{angle}°", facing),
            ),
            _("That side is the shorter of the two, so the angle is acute."),
            inverse(b, "sin"),
        ],
        mistakes=[WRONG_PAIRS.gives(f"180-{angle}-@")],
    )


@rules.difficulty(2)
def an_angle_by_the_cosine_rule(draw: Draw) -> Problem:
    names = draw.pick(LETTERS)
    a, b, c = list(names)
    first, second, third = _three_sides(draw)
    return solved(
        draw,
        FIND_ANGLE.with_values(angle=a),
        _figure(
            draw,
            names,
            first,
            second,
            _angle_between(first, second, third),
            {a: "?"},
            **{a + b: first, a + c: second, b + c: third},
        ),
        unit=DEGREES,
        places=1,
        check=measure(_ANY, "angle", first=first, second=second, third=third),
        steps=[_THREE_SIDES, _cosine_of(a, first, second, third), inverse(a, "cos")],
        mistakes=[COSINE_TERM.gives("180-@")],
    )


@rules.difficulty(3)
def across_a_river(draw: Draw) -> Problem:
    base, (at_a, at_b) = 10 * draw.integer(4, 12), draw.sample(range(46, 76), 2)
    sketch = Sketch({"A": 0j, "B": (base, 0), "C": apex(0, base, at_a, at_b)}).polygon("ABC").name("ABC")
    return solved(
        draw,
        _(
            "$A$ and $B$ are on one bank of a river, and $C$ is a tree on the other. Find the distance from $A$ to "
            "the tree."
        ),
        marked(draw, sketch.angle("BAC", f"{at_a}°").angle("ABC", f"{at_b}°"), _("Triangle ABC."), "m", AB=base),
        unit="m",
        places=0,
        check=combined(
            "d", a=at_a, b=at_b, c="180-a-b", d=measure(_PAIRS, "first", angle=at_b, second=base, other="c")
        ),
        steps=[
            (_("The sine rule needs the angle opposite the known side."), f"180-{at_a}-{at_b}"),
            *_sine_rule("AC", at_b, base, 180 - at_a - at_b),
        ],
        mistakes=[
            WRONG_PAIRS.gives(rf"{base}*\sin{at_b}°/\sin{at_a}°"),
            WRONG_PAIRS.gives(rf"@*\sin{at_a}°/\sin{at_b}°"),
        ],
    )


@rules.difficulty(3)
def two_ships_on_bearings(draw: Draw) -> Problem:
    first, second, one, angle = (
        draw.integer(8, 25),
        draw.integer(8, 25),
        5 * draw.integer(4, 14),
        5 * draw.integer(9, 26, but=(18,)),
    )
    return solved(
        draw,
        _(
            "Two ships leave port $A$. One sails {first} to $B$ on a bearing of {one}°. The other sails {second} to "
            "$C$ on a bearing of {other}°. How far apart are they?",
            one=f"{one:03}",
            other=f"{one + angle:03}",
            **stated(draw, "km", first=first, second=second),
        ),
        unit="km",
        places=1,
        check=measure(_ANY, "third", first=first, second=second, angle=f"{one + angle}-{one}"),
        steps=[
            (_("The angle between the routes is the difference of the bearings."), f"{one + angle}-{one}"),
            _BETWEEN,
            *_cosine_rule("BC", first, second, angle),
        ],
        mistakes=_cosine_slips(first, second, angle),
    )


@rules.difficulty(3)
def area_from_three_sides(draw: Draw) -> Problem:
    names = draw.pick(LETTERS)
    a, b, c = list(names)
    first, second, third = _three_sides(draw)
    return solved(
        draw,
        _("Find the area of the triangle."),
        _figure(
            draw,
            names,
            first,
            second,
            _angle_between(first, second, third),
            {},
            **{a + b: first, a + c: second, b + c: third},
        ),
        unit="cm^2",
        places=1,
        check=measure(_ANY, "area", first=first, second=second, third=third),
        steps=[
            _THREE_SIDES,
            _cosine_of(a, first, second, third),
            inverse(a, "cos"),
            (_AREA_RULE, rf"{_HALF}*{first}*{second}*\sin@°"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("2*@"), STOPPED_EARLY.gives("@2")],
    )
