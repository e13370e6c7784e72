"""Pythagoras' theorem. Surds come later in most schemes, so a root that is not whole is rounded."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, conditions, task
from curriculum.generators.geometry.areas import FORGOT_THE_HALF, SLANT_FOR_HEIGHT, TRIANGLE_RULE
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.rectangles import RECTANGLE, STOPPED_EARLY
from curriculum.generators.geometry.right_triangles import ADJACENT, HYPOTENUSE, OPPOSITE, with_legs
from curriculum.generators.geometry.working import combined, marked, solved, stated
from curriculum.generators.notation import Number, decimal
from curriculum.generators.problem import WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures.canvas import BLUE, ORANGE, Canvas, Label, Spot
from questions.figures.plane import direction
from questions.figures.sketch import Sketch, outline, rectangle

NO_SQUARE_ROOT = Mistake(
    "forgot-the-square-root",
    _("Stops before the square root"),
    _("That is the square of the length. Take its square root."),
)
NO_SQUARES = Mistake(
    "sides-not-squared",
    _("Combines sides without squaring them"),
    _("The theorem is about the squares of the sides, not the sides themselves."),
)
WRONG_HYPOTENUSE = Mistake(
    "wrong-hypotenuse",
    _("Takes the wrong side as the hypotenuse"),
    _("The hypotenuse is opposite the right angle, and is the longest side."),
)

ROOT = _("Take the square root.")
FIND_SIDE = _("Find the length of ${side}$.")
_ADD = _("By Pythagoras' theorem, add the squares.")
_SUBTRACT = _("By Pythagoras' theorem, subtract the squares.")
_IS_HYPOTENUSE = _("${side}$ is opposite the right angle, so it is the hypotenuse.")


def hypotenuse_of(first: Number | str, second: Number | str) -> Task:
    return measure("right triangle", HYPOTENUSE, adjacent=first, opposite=second)


def leg_of(hypotenuse: Number | str, other: Number | str) -> Task:
    return measure("right triangle", OPPOSITE, adjacent=other, hypotenuse=hypotenuse)


def by_pythagoras(side: str, first: Number | str, sign: str, second: Number | str) -> list[tuple[Message, str]]:
    """The square of a side, and then the side."""
    one, other = (each if isinstance(each, str) else decimal(each) for each in (first, second))
    return [(_ADD if sign == "+" else _SUBTRACT, f"{side}^2={one}^2{sign}{other}^2"), (ROOT, rf"{side}=\sqrt{{@}}")]


def slips(first: Number, sign: str, second: Number) -> list[WrongAnswer]:
    way = 1 if sign == "+" else -1
    opposite_way: Number = first**2 - way * second**2
    return [
        NO_SQUARE_ROOT.gives(first**2 + way * second**2),
        WRONG_HYPOTENUSE.gives(rf"\sqrt{{{decimal(max(opposite_way, -opposite_way))}}}"),
        NO_SQUARES.gives(first + way * second),
    ]


def _third_side(draw: Draw, first: Number, sign: str, second: Number, places: int | None = None) -> Problem:
    known, wanted = (OPPOSITE, HYPOTENUSE) if sign == "+" else (HYPOTENUSE, OPPOSITE)
    triangle = with_legs(draw, float(first) if sign == "+" else math.sqrt(first**2 - second**2), float(second))
    labels: dict[str, Number | str] = {known: first, ADJACENT: second, wanted: "?"}
    picked_out = triangle.figure("", "cm", traced=HYPOTENUSE, **labels)
    return solved(
        draw,
        draw.sentences(triangle.described, FIND_SIDE.with_values(side=triangle.side(wanted))),
        triangle.figure("", "cm", traced="", **labels),
        unit="cm",
        places=places,
        check=hypotenuse_of(first, second) if sign == "+" else leg_of(first, second),
        steps=[
            (_IS_HYPOTENUSE.with_values(side=triangle.side(HYPOTENUSE)), "", picked_out),
            *by_pythagoras(triangle.side(wanted), first, sign, second),
        ],
        mistakes=slips(first, sign, second),
    )


def _is_a_square(value: Number) -> bool:
    return math.isqrt(int(100 * value)) ** 2 == 100 * value


pythagoras = Generator(
    "pythagoras",
    pgettext_lazy("skill", "Pythagoras' theorem"),
    topic="right-triangles",
    grade=8,
    common_core="8.G.B.7",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("area-of-triangles", "square-and-cube-roots"),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called", "Pythagorean theorem, hypotenuse, a²+b²=c², missing side of a right triangle"
    ),
)


@pythagoras.lesson(
    _(
        "In a right-angled triangle the longest side, opposite the right angle, is the hypotenuse. Draw a square on "
        "each side: the two smaller squares together have the same area as the largest, so $a^2+b^2=c^2$. To find "
        "the hypotenuse, add the squares. To find a shorter side, subtract them. Then take the square root."
    ),
    drag=_("Change the upright side"),
    values=(2, 3, 4, 5),
)
def squares_on_the_sides(draw: Draw, upright: int) -> tuple[Figure, Message]:
    canvas, unit = Canvas(), 20
    corner, foot, top = 0j, complex(4 * unit, 0), complex(0, upright * unit)
    for start, end, colour in ((corner, foot, BLUE), (top, corner, BLUE), (foot, top, ORANGE)):
        out = (end - start) * -1j
        canvas.shade([start, end, end + out, start + out], colour, 0.25)
        canvas.mark([start, end, end + out, start + out, start])
        canvas.label(Label(str(round(abs(out / unit) ** 2)), [Spot((start + end + out) / 2)]))
    canvas.mark([9, 9 + 9j, 9j])
    areas = {"first": upright**2, "total": upright**2 + 16}
    described = _(
        "A right-angled triangle with a square on each side. Their areas are {first}, 16 and {total}.",
        **areas,
    )
    caption = _(
        "${side}^2+4^2={first}+16={total}$, the area of the square on the hypotenuse.",
        side=upright,
        **areas,
    )
    return canvas.figure(draw.say(described)), caption


@pythagoras.difficulty(1)
def the_hypotenuse(draw: Draw) -> Problem:
    a, b, _c = right_triangle_sides(draw)
    return _third_side(draw, a, "+", b)


@pythagoras.difficulty(1)
def the_square_on_a_side(draw: Draw) -> Problem:
    first, second = draw.integer(12, 60), draw.integer(12, 60)
    a, b, c = 0j, complex(math.sqrt(first), 0), complex(0, math.sqrt(second))
    points = {"A": a, "B": b, "C": c}
    for names, start, end in (("DE", a, b), ("FG", b, c), ("HI", c, a)):
        points |= {names[0]: end + (end - start) * -1j, names[1]: start + (end - start) * -1j}
    sketch = Sketch(points, height=210).polygon("ABDE").polygon("BCFG").polygon("CAHI").right_angle("BAC")
    sketch.tint("ABDE", str(first), BLUE).tint("BCFG", str(first + second), BLUE).tint("CAHI", "?")
    described = _(
        "A right-angled triangle with a square on each side. The largest has area {total}, and another has area "
        "{first}.",
        first=first,
        total=first + second,
    )
    return solved(
        draw,
        _(
            "A square is drawn on each side of a right-angled triangle. Two of their areas are shown. Find the area "
            "of the third."
        ),
        marked(draw, sketch, described),
        unit=None,
        check=combined("l^2", a=first, c=first + second, p="sqrt(a)", h="sqrt(c)", l=leg_of("h", "p")),
        steps=[
            _("Each area is already the square of a side."),
            _("By Pythagoras' theorem, the two smaller areas add up to the largest."),
            (_("Subtract to find the missing area."), f"{first + second}-{first}"),
        ],
        mistakes=[WRONG_HYPOTENUSE.gives(2 * first + second)],
    )


@pythagoras.difficulty(1)
def a_hypotenuse_to_round(draw: Draw) -> Problem:
    a, b = draw.integer(4, 14), draw.integer(4, 14)
    draw.require(not _is_a_square(a * a + b * b))
    return _third_side(draw, a, "+", b, places=1)


@pythagoras.difficulty(2)
def a_shorter_side(draw: Draw) -> Problem:
    leg, _other, hypotenuse = right_triangle_sides(draw)
    return _third_side(draw, hypotenuse, "-", leg)


@pythagoras.difficulty(2)
def a_shorter_side_from_decimals(draw: Draw) -> Problem:
    hypotenuse, leg = draw.decimal(6, 16), draw.decimal(3, 13)
    draw.require(0.4 < leg / hypotenuse < 0.9 and not _is_a_square(hypotenuse**2 - leg**2))
    return _third_side(draw, hypotenuse, "-", leg, places=1)


@pythagoras.difficulty(2)
def a_short_cut_across_a_field(draw: Draw) -> Problem:
    length, width = 5 * draw.integer(10, 24), 5 * draw.integer(6, 14)
    draw.require(length > width)
    sketch = outline(rectangle(length, width), height=130).trace("AC").right_angle("ABC").name("ABCD")
    return solved(
        draw,
        _(
            "A rectangular field is {length} by {width}. How much shorter is it to walk along the diagonal than round "
            "two sides?",
            **stated(draw, "m", length=length, width=width),
        ),
        unit="m",
        places=1,
        check=combined("l+w-d", l=length, w=width, d=hypotenuse_of(length, width)),
        steps=[
            (
                _("The diagonal is the hypotenuse of a right-angled triangle."),
                "",
                marked(draw, sketch, RECTANGLE, "m", AB=length, BC=width),
            ),
            *by_pythagoras("AC", length, "+", width),
            (_("Take the diagonal from the two sides together."), f"{length}+{width}-@"),
        ],
        mistakes=[STOPPED_EARLY.gives("@2")],
    )


@pythagoras.difficulty(2)
def between_two_whole_numbers(draw: Draw) -> Problem:
    a, b = draw.integer(3, 9), draw.integer(3, 9)
    square, low = a * a + b * b, math.isqrt(a * a + b * b)
    draw.require(low**2 != square)
    triangle = with_legs(draw, a, b)
    side = triangle.side(HYPOTENUSE)
    return solved(
        draw,
        _("Without a calculator, find the greatest whole number that is less than the length of ${side}$.", side=side),
        triangle.figure(unit="", opposite=a, adjacent=b),
        unit=None,
        check=task("whole part of a hypotenuse", legs=[a, b]),
        steps=[
            by_pythagoras(side, a, "+", b)[0],
            (_("Find the square numbers on either side of that."), f"{low**2}<{square}<{(low + 1) ** 2}"),
            (_("The length lies between their square roots. Take the smaller one."), rf"\sqrt{{{low**2}}}"),
        ],
        mistakes=[NO_SQUARES.gives(a + b), NO_SQUARES.gives(a + b - 1), NO_SQUARE_ROOT.gives(square)],
    )


@pythagoras.difficulty(3)
def area_of_an_isosceles_triangle(draw: Draw) -> SeveralParts:
    half, height, side = right_triangle_sides(draw, 50)
    draw.require(height < 3 * half < 7 * height)
    sketch = Sketch({"A": (0, height), "B": (-half, 0), "C": (half, 0), "D": (0, 0)}).polygon("ABC").name("ABCD")
    sketch.lines("AD", dashed=True).right_angle("ADC").equal_sides("AB", "AC")
    first = solved(
        draw,
        _("Find the height $AD$."),
        unit="cm",
        check=measure("isosceles triangle", "height", base=2 * half, side=side),
        steps=[(_("The height cuts the base in half."), f"{2 * half}/2"), *by_pythagoras("AD", side, "-", half)],
        mistakes=slips(side, "-", half),
    )
    second = solved(
        draw,
        pgettext_lazy("secondary school", "Find the area of triangle $ABC$."),
        unit="cm^2",
        check=measure("isosceles triangle", "area", base=2 * half, side=side),
        steps=[_("Use the height that you have found."), (TRIANGLE_RULE, f"{2 * half}*{height}/2")],
        mistakes=[FORGOT_THE_HALF.gives(2 * half * height), SLANT_FOR_HEIGHT.gives(half * side)],
        follow_through=f"{2 * half}*a/2",
        skill="area-of-triangles",
    )
    stem = _(
        "In triangle $ABC$, $AB$ and $AC$ are both {length} long, and $BC$ is {base} long.",
        **stated(draw, "cm", length=side, base=2 * half),
    )
    return SeveralParts(
        stem, [first, second], marked(draw, sketch, _("Triangle ABC, with the height AD drawn to BC."), AC=side)
    )


@pythagoras.difficulty(3)
def two_triangles_that_share_a_side(draw: Draw) -> Problem:
    a, b, c = draw.integer(5, 10), draw.integer(4, 8), draw.integer(4, 9)
    shared = complex(a, b)
    sketch = Sketch({"A": 0j, "B": (a, 0), "C": shared, "D": shared + 1j * c * direction(shared)}, height=200)
    sketch.lines("ABCDAC").right_angle("ABC").right_angle("ACD").name("ABCD")
    return solved(
        draw,
        FIND_SIDE.with_values(side="AD"),
        marked(draw, sketch, _("Triangles ABC and ACD share the side AC."), AB=a, BC=b, CD=c),
        unit="cm",
        places=1,
        check=combined("d", s=hypotenuse_of(a, b), d=hypotenuse_of("s", c)),
        steps=[
            (
                _("In triangle $ABC$ the hypotenuse is $AC$. Keep its square, which is needed next."),
                f"AC^2={a}^2+{b}^2",
            ),
            (_("In triangle $ACD$ the hypotenuse is $AD$."), f"AD^2=@+{c}^2"),
            (ROOT, r"AD=\sqrt{@}"),
        ],
        mistakes=[
            NO_SQUARE_ROOT.gives("@2"),
            WRONG_HYPOTENUSE.gives(rf"\sqrt{{@1-{c}^2}}"),
            STOPPED_EARLY.gives(r"\sqrt{@1}"),
        ],
    )


@pythagoras.difficulty(3)
def perimeter_of_a_trapezium(draw: Draw) -> Problem:
    (overhang, height, _slope), top = right_triangle_sides(draw, 26), draw.integer(6, 15)
    corners = [(0, 0), (top + overhang, 0), (top, height), (0, height)]
    shown, cut = (outline(corners, E=(top, 0)).right_angle("BAD").right_angle("ADC").name("ABCD") for _copy in range(2))
    described = _("Trapezium ABCD.")
    return solved(
        draw,
        _("Find the perimeter of the trapezium."),
        marked(draw, shown, described, AB=top + overhang, CD=top, AD=height),
        unit="cm",
        check=combined("a+b+h+s", a=top + overhang, b=top, h=height, s=hypotenuse_of("a-b", "h")),
        steps=[
            (
                _("Draw the height $CE$ to make a right-angled triangle, and find $EB$."),
                f"{top + overhang}-{top}",
                marked(draw, cut.lines("CE", dashed=True).tint("EBC").name("E"), described, CE=height),
            ),
            *by_pythagoras("BC", overhang, "+", height),
            (_("Add all the sides."), f"{top + overhang}+@+{top}+{height}"),
        ],
        mistakes=[STOPPED_EARLY.gives("@3"), NO_SQUARES.gives(2 * (top + overhang + height))],
    )


@pythagoras.difficulty(3)
def a_side_from_an_equation(draw: Draw) -> Problem:
    leg, other, hypotenuse = right_triangle_sides(draw, 41)
    more = hypotenuse - leg
    draw.require(more < 10)
    triangle = with_legs(draw, leg, other)
    return solved(
        draw,
        draw.sentences(triangle.described, _("Find $x$.")),
        triangle.figure(unit="", opposite="x", adjacent=other, hypotenuse=f"x + {more}"),
        unit=None,
        check=conditions(f"x^2+{other}^2=(x+{more})^2", unknowns={"x": "positive"}, answer={"x": leg}),
        steps=[
            (_("Write Pythagoras' theorem as an equation."), f"x^2+{other}^2=(x+{more})^2"),
            (
                _("Expand the bracket. There is $x^2$ on both sides, so it cancels."),
                f"{other**2}={2 * more}x+{more**2}",
            ),
            (_("Solve the equation."), f"x=({other**2}-{more**2})/{2 * more}"),
        ],
        mistakes=[STOPPED_EARLY.gives(hypotenuse)],
    )
