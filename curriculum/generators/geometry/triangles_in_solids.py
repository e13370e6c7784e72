"""Pythagoras' theorem and trigonometry in three dimensions."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import DEGREES, measure, right_triangle_sides
from curriculum.generators.geometry.prisms import CUBOID, edges
from curriculum.generators.geometry.pyramids import PYRAMID, square_pyramid
from curriculum.generators.geometry.pythagoras import (
    NO_SQUARE_ROOT,
    NO_SQUARES,
    ROOT,
    WRONG_HYPOTENUSE,
    by_pythagoras,
    hypotenuse_of,
    slips,
)
from curriculum.generators.geometry.round_solids import CONE
from curriculum.generators.geometry.solving_triangles import for_an_angle
from curriculum.generators.geometry.trigonometry import RATIO_UPSIDE_DOWN
from curriculum.generators.geometry.working import combined, marked, solved, stated
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import solids
from questions.figures.sketch import Sketch, box, outline, rectangle

WRONG_TRIANGLE = Mistake(
    "wrong-triangle-in-a-solid",
    _("Works in the wrong triangle of a solid"),
    _("Draw the right-angled triangle that holds what you want, and check each of its sides."),
)

_ACROSS_THE_BASE = _("Start with the diagonal of the base, in triangle $ABC$.")
_STANDS_UP = _("$CG$ is at right angles to the base, so triangle $ACG$ is right-angled too.")

in_solids = Generator(
    "right-triangles-in-solids",
    pgettext_lazy("skill", "Pythagoras and trigonometry in three dimensions"),
    topic="trigonometry",
    grade=10,
    common_core="8.G.B.7",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("pythagoras", "solving-right-triangles", "pyramids"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "3D Pythagoras, 3D trigonometry, space diagonal, angle between a line and a plane"
    ),
)


def _with_diagonal(length: float, width: float, height: float) -> Sketch:
    return box(length, width, height).trace("AG").name("ABCG")


def _picked_out(draw: Draw, length: float, width: float, height: float) -> Figure:
    return marked(draw, _with_diagonal(length, width, height).trace("ACG").tint("ACG"), CUBOID)


@in_solids.lesson(
    _(
        "A problem in three dimensions is solved in flat right-angled triangles, one at a time. An upright edge is at "
        "right angles to every line in the base. The angle between a line and the base is the angle between that line "
        "and its shadow straight below it."
    ),
    drag=_("Go on to the next triangle"),
    values=(1, 2),
)
def one_triangle_at_a_time(draw: Draw, step: int) -> tuple[Figure, Message]:
    triangle, line = (("ABC", r"AC=\sqrt{12^2+9^2}=15"), ("ACG", r"AG=\sqrt{15^2+8^2}=17"))[step - 1]
    sketch = box(12, 9, 8).trace(triangle + "A").tint(triangle).name("ABCG")
    return marked(draw, sketch, CUBOID, "", AB=12, BC=9, CG=8), _(
        "In triangle ${name}$, ${line}$.", name=triangle, line=line
    )


@in_solids.difficulty(1)
def height_of_a_cone(draw: Draw) -> Problem:
    radius, height, slant = right_triangle_sides(draw, 45)
    draw.require(radius < height)
    return solved(
        draw,
        _("Find the height of the cone."),
        marked(draw, solids.cone(radius, height).name("VOA"), CONE, OA=radius, VA=slant),
        unit="cm",
        check=measure("cone", "height", radius=radius, slant=slant),
        steps=[
            _("The height and a radius meet at right angles, so the slant height is a hypotenuse."),
            *by_pythagoras("VO", slant, "-", radius),
        ],
        mistakes=slips(slant, "-", radius),
    )


@in_solids.difficulty(1)
def diagonal_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height = edges(draw)
    return solved(
        draw,
        _("Find the length of the diagonal $AG$ of this cuboid."),
        marked(draw, _with_diagonal(length, width, height), CUBOID, AB=length, BC=width, CG=height),
        unit="cm",
        places=1,
        check=measure("cuboid", "diagonal", length=length, width=width, height=height),
        steps=[
            (_ACROSS_THE_BASE, f"AC^2={length}^2+{width}^2"),
            (_STANDS_UP, f"AG^2=@+{height}^2", _picked_out(draw, length, width, height)),
            (ROOT, r"AG=\sqrt{@}"),
        ],
        mistakes=[
            WRONG_TRIANGLE.gives(r"\sqrt{@1}"),
            WRONG_TRIANGLE.gives(rf"\sqrt{{{length**2 + height**2}}}"),
            NO_SQUARE_ROOT.gives("@2"),
        ],
    )


@in_solids.difficulty(2)
def height_from_the_diagonal(draw: Draw) -> Problem:
    length, width, height = edges(draw)
    diagonal = round(math.hypot(length, width, height))
    draw.require(diagonal**2 > length**2 + width**2 + 8)
    return solved(
        draw,
        _(
            "A rod {rod} long just fits from a bottom corner of a box to the opposite top corner. The base is "
            "{length} by {width}. How high is the box?",
            **stated(draw, "cm", rod=diagonal, length=length, width=width),
        ),
        unit="cm",
        places=1,
        check=measure("cuboid", "height", length=length, width=width, diagonal=diagonal),
        steps=[
            (_ACROSS_THE_BASE, f"AC^2={length}^2+{width}^2", _picked_out(draw, length, width, height)),
            (_STANDS_UP, f"CG^2={diagonal}^2-@"),
            (ROOT, r"CG=\sqrt{@}"),
        ],
        mistakes=[
            WRONG_HYPOTENUSE.gives(rf"\sqrt{{{diagonal}^2+@1}}"),
            WRONG_TRIANGLE.gives(rf"\sqrt{{{diagonal**2 - length**2}}}"),
            NO_SQUARE_ROOT.gives("@2"),
        ],
    )


@in_solids.difficulty(2)
def angle_with_the_base(draw: Draw) -> Problem:
    length, width, height = edges(draw)
    return solved(
        draw,
        _("Find the angle between the diagonal $AG$ and the base of this cuboid."),
        marked(draw, _with_diagonal(length, width, height), CUBOID, AB=length, BC=width, CG=height),
        unit=DEGREES,
        places=1,
        check=combined(
            "a", d=hypotenuse_of(length, width), a=measure("right triangle", "angle", opposite=height, adjacent="d")
        ),
        steps=[
            (
                _("$AC$ lies straight below $AG$, so the angle is $GAC$. Call it $x$."),
                "",
                _picked_out(draw, length, width, height),
            ),
            (_ACROSS_THE_BASE, rf"AC=\sqrt{{{length}^2+{width}^2}}"),
            *for_an_angle("x", "tan", height, "@"),
        ],
        mistakes=[WRONG_TRIANGLE.gives(rf"\tan^{{-1}}({height}/{length})"), RATIO_UPSIDE_DOWN.gives("90-@")],
    )


@in_solids.difficulty(3)
def height_of_a_pyramid(draw: Draw) -> Problem:
    side = 2 * draw.integer(3, 8)
    edge = draw.integer(side, side + 4)
    height = math.sqrt(edge**2 - side**2 / 2)
    inside = square_pyramid(side, height).trace("VOAV").lines("OC", dashed=True).tint("VOA").name("VOAC")
    return solved(
        draw,
        _(
            "This pyramid has a square base, and each sloping edge is {edge} long. Find its height.",
            edge=draw.measure(edge, "cm"),
        ),
        marked(draw, square_pyramid(side, height).name("VABC"), PYRAMID, AB=side),
        unit="cm",
        places=1,
        check=measure("square pyramid", "height", side=side, edge=edge),
        steps=[
            (
                _("The apex is above the centre $O$, which is half a side across and half a side back from $A$."),
                f"AO^2={side // 2}^2+{side // 2}^2",
                marked(draw, inside, PYRAMID),
            ),
            (_("In triangle $VOA$ the sloping edge is the hypotenuse."), f"VO^2={edge}^2-@"),
            (ROOT, r"VO=\sqrt{@}"),
        ],
        mistakes=[
            WRONG_TRIANGLE.gives(rf"\sqrt{{{edge**2 - side**2 // 4}}}"),
            WRONG_HYPOTENUSE.gives(rf"\sqrt{{{edge}^2+@1}}"),
        ],
    )


@in_solids.difficulty(3)
def an_ant_on_a_cube(draw: Draw) -> Problem:
    edge = draw.integer(3, 20)
    flat = outline(rectangle(2 * edge, edge), P=(edge, 0), Q=(edge, edge)).lines("PQ", dashed=True).trace("AC")
    return solved(
        draw,
        _(
            "An ant walks over the surface of a solid cube from corner $A$ to the opposite corner $G$. How long is "
            "its shortest route?"
        ),
        marked(draw, box(edge, edge, edge).dots("AG").name("AG"), _("A cube with edge AB."), AB=edge),
        unit="cm",
        places=1,
        check=hypotenuse_of(f"{edge}+{edge}", edge),
        steps=[
            (
                _("Unfold two faces into one rectangle. The shortest route is its diagonal, $d$."),
                f"2*{edge}",
                marked(draw, flat, _("A rectangle ABCD."), AB=2 * edge, BC=edge),
            ),
            *by_pythagoras("d", 2 * edge, "+", edge),
        ],
        mistakes=[
            WRONG_TRIANGLE.gives(rf"{edge}*\sqrt{{3}}", _("That route goes through the inside of the cube.")),
            WRONG_TRIANGLE.gives(
                rf"{edge}+{edge}*\sqrt{{2}}", _("There is a shorter route. Unfold two faces and draw a straight line.")
            ),
            NO_SQUARES.gives(3 * edge),
        ],
    )
