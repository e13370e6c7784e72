"""Pythagoras' theorem."""

import math
from dataclasses import replace

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china
from curriculum.generators.geometry.areas import FORGOT_THE_HALF, SLANT_FOR_HEIGHT, TRIANGLE_RULE
from curriculum.generators.geometry.measuring import TRIANGLE, measure, right_triangle, right_triangle_sides, size
from curriculum.generators.notation import surd
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, ORANGE, Canvas, Label, Spot
from questions.figures.diagram import Diagram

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

_HINTS = (
    _("Which side is the hypotenuse?"),
    _("The square of the hypotenuse is the sum of the squares of the other sides."),
)
_ROOT = _("Take the square root.")


def _root_of(square: int) -> str:
    written = rf"\sqrt{{{square}}}"
    return written if surd(square) == written else f"{written}={surd(square)}"


def shorter_side(draw: Draw, text: Message | str, leg: int, hypotenuse: int) -> Problem:
    square = hypotenuse**2 - leg**2
    return Problem(
        text,
        answer=surd(square),
        unit=draw.unit("cm"),
        check=measure("right triangle", "opposite", adjacent=leg, hypotenuse=hypotenuse),
        hints=_HINTS,
        solution=[
            (_("By Pythagoras' theorem, subtract the squares."), f"{hypotenuse}^2-{leg}^2={square}"),
            (_ROOT, _root_of(square)),
        ],
        mistakes=[
            WRONG_HYPOTENUSE.gives(surd(hypotenuse**2 + leg**2)),
            NO_SQUARE_ROOT.gives(square),
            NO_SQUARES.gives(hypotenuse - leg),
        ],
    )


pythagoras = Generator(
    "pythagoras",
    pgettext_lazy("skill", "Pythagoras' theorem"),
    topic="right-triangles",
    grade=8,
    common_core="8.G.B.7",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("area-of-triangles", "square-and-cube-roots"),
    has_figures=True,
)


@pythagoras.lesson(
    _(
        "In a right-angled triangle the longest side, opposite the right angle, is the hypotenuse. Draw a square on "
        "each side: the two smaller squares together have the same area as the largest, so $a^2+b^2=c^2$. To find "
        "the hypotenuse, add the squares. To find a shorter side, subtract them. Then take the square root."
        ""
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
    a, b, c = right_triangle_sides(draw)
    diagram = right_triangle(draw, a, b).length("BC", size(draw, a)).length("AC", size(draw, b)).length("AB", "?")
    return Problem(
        _("Find the length of $AB$ in this right-angled triangle."),
        figure=diagram.figure(draw.language, TRIANGLE),
        answer=c,
        unit=draw.unit("cm"),
        check=measure("right triangle", "hypotenuse", adjacent=a, opposite=b),
        hints=_HINTS,
        solution=[(_("By Pythagoras' theorem, add the squares."), f"{a}^2+{b}^2={c**2}"), (_ROOT, _root_of(c**2))],
        mistakes=[NO_SQUARES.gives(a + b), NO_SQUARE_ROOT.gives(c**2), WRONG_HYPOTENUSE.gives(surd(abs(a**2 - b**2)))],
    )


@pythagoras.difficulty(2)
def a_shorter_side(draw: Draw) -> Problem:
    if draw.chance():
        leg, _other_leg, hypotenuse = right_triangle_sides(draw)
        exactly: Message | str = ""
    else:
        hypotenuse = draw.integer(4, 12)
        leg = draw.integer(hypotenuse // 2, hypotenuse - 1)
        exactly = _("Give an exact answer, with any square root in its simplest form.")
    diagram = right_triangle(draw, leg, math.sqrt(hypotenuse**2 - leg**2))
    diagram.length("BC", size(draw, leg)).length("AB", size(draw, hypotenuse)).length("AC", "?")
    question = _("Find the length of $AC$ in this right-angled triangle.")
    problem = shorter_side(draw, draw.sentences(question, exactly), leg, hypotenuse)
    return replace(problem, figure=diagram.figure(draw.language, TRIANGLE))


@pythagoras.difficulty(3)
def area_of_an_isosceles_triangle(draw: Draw) -> SeveralParts:
    half, height, side = right_triangle_sides(draw, 50)
    draw.require(height < 3 * half < 7 * height)
    diagram = Diagram({"A": (0, height), "B": (-half, 0), "C": (half, 0), "D": (0, 0)}).polygon("ABC").name("ABCD")
    diagram.lines("AD", dashed=True).right_angle("ADC").equal_sides("AB", "AC").length("AC", size(draw, side))
    first = shorter_side(draw, _("Find the height $AD$."), half, side)
    halving = _("The height cuts the base in half.")
    first = replace(
        first,
        check=measure("isosceles triangle", "height", base=2 * half, side=side),
        hints=[halving, *first.hints],
        solution=[(halving, rf"{2 * half}\div2={half}"), *first.solution],
    )
    second = Problem(
        pgettext_lazy("secondary school", "Find the area of triangle $ABC$."),
        answer=half * height,
        unit=draw.unit("cm^2"),
        follow_through=f"{2 * half}*a/2",
        check=measure("isosceles triangle", "area", base=2 * half, side=side),
        hints=[_("Use the height that you have found."), TRIANGLE_RULE],
        solution=[(TRIANGLE_RULE, rf"{2 * half}\times{height}\div2={half * height}")],
        mistakes=[FORGOT_THE_HALF.gives(2 * half * height), SLANT_FOR_HEIGHT.gives(half * side)],
        skill="area-of-triangles",
    )
    equal, base = draw.measure(side, "cm"), draw.measure(2 * half, "cm")
    stem = _(
        "In triangle $ABC$, $AB$ and $AC$ are both {length} long, and $BC$ is {base} long.", length=equal, base=base
    )
    description = _("Triangle ABC, with the height AD drawn to BC.")
    return SeveralParts(stem, [first, second], diagram.figure(draw.language, description))
