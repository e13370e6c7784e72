"""Volume and surface area of pyramids."""

import math

from curriculum.generators import Draw, Generator, Problem, china
from curriculum.generators.geometry.areas import FORGOT_THE_HALF, SLANT_FOR_HEIGHT
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.prisms import BASE_AREA, MISSED_FACES
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, ROOT, by_pythagoras
from curriculum.generators.geometry.rectangles import STOPPED_EARLY, WHOLE_SHAPE
from curriculum.generators.geometry.round_solids import FORGOT_THE_THIRD
from curriculum.generators.geometry.surfaces import ADD_THE_FACES
from curriculum.generators.geometry.working import combined, marked, solved, stated
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.nets import pyramid_net
from questions.figures.sketch import Sketch, box, pyramid, rectangle

PYRAMID = _("A pyramid on the base ABCD. Its apex V is above the centre O, and M is the midpoint of BC.")
PYRAMID_NET = _("A square ABCD with a triangle on each side. VM is the height of one triangle.")
_RULE = _("A pyramid's volume is a third of its base area times its height.")
_TIMES_THREE = _("Work backwards: first undo the division by 3.")

pyramids = Generator(
    "pyramids",
    pgettext_lazy("skill", "Volume and surface area of pyramids"),
    topic="area-and-volume",
    grade=9,
    common_core="HSG-GMD.A.3",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("volume-of-prisms", "surface-area", "pythagoras"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "square-based pyramid, square pyramid, frustum, slant height"),
)


def square_pyramid(side: float, height: float) -> Sketch:
    return pyramid(rectangle(side, side), height, M=(side, 0, side / 2))


def faces_of_a_pyramid(side: int, slant: int) -> list[tuple[Message, str]]:
    return [
        (BASE_AREA, f"{side}*{side}"),
        (_("There are four equal triangles."), f"4*({side}*{slant}/2)"),
        (ADD_THE_FACES, "@1+@2"),
    ]


@pyramids.lesson(
    _(
        "A pyramid fills a third of the prism with the same base and height. So its volume is base area times height, "
        "divided by 3. That height goes straight up from the base. For the area of a sloping face you need the slant "
        "height, which runs up the middle of the face."
    ),
    drag=_("Change the height"),
    values=(3, 4, 5, 6),
)
def a_third_of_a_box(draw: Draw, height: int) -> tuple[Figure, Message]:
    sketch = box(6, 6, height, V=(3, height, 3)).trace("AVB", "CVD").tint("ABCV")
    figure = marked(
        draw, sketch, _("A pyramid inside a cuboid with the same base and height."), "", AB=6, BC=6, CG=height
    )
    return figure, _("The cuboid holds {whole}, and the pyramid {third}.", whole=36 * height, third=12 * height)


@pyramids.difficulty(1)
def volume_of_a_pyramid(draw: Draw) -> Problem:
    length, width, height = draw.integer(8, 15), draw.integer(5, 10), draw.integer(6, 12)
    draw.require(length * width * height % 3 == 0)
    sketch = pyramid(rectangle(length, width), height).trace("VO").dots("O")
    return solved(
        draw,
        _(
            "This pyramid has a rectangular base, and its height is {height}. Find its volume.",
            height=draw.measure(height, "cm"),
        ),
        marked(draw, sketch, PYRAMID, AB=length, BC=width),
        unit="cm^3",
        check=combined(
            "v",
            b=measure("rectangle", "area", length=length, width=width),
            v=measure("pyramid", "volume", base="b", height=height),
        ),
        steps=[(BASE_AREA, f"{length}*{width}"), (_("Multiply by the height."), f"@*{height}"), (_RULE, "@/3")],
        mistakes=[FORGOT_THE_THIRD.gives("@2"), FORGOT_THE_THIRD.gives("@2/2")],
    )


@pyramids.difficulty(2)
def surface_of_a_pyramid(draw: Draw) -> Problem:
    side = draw.integer(4, 14)
    slant = draw.integer(side - 1, side + 3)
    base, (reason, sloping), total = faces_of_a_pyramid(side, slant)
    sketch = square_pyramid(side, math.sqrt(slant**2 - side**2 / 4)).trace("VM")
    return solved(
        draw,
        _(
            "This pyramid has a square base and four equal faces, each with a slant height of {slant}. Find its total "
            "surface area.",
            slant=draw.measure(slant, "cm"),
        ),
        marked(draw, sketch, PYRAMID, AB=side),
        unit="cm^2",
        check=measure("square pyramid", "surface", side=side, slant=slant),
        steps=[
            base,
            (reason, sloping, marked(draw, pyramid_net(side, slant), PYRAMID_NET, "", AB=side, VM=slant)),
            total,
        ],
        mistakes=[MISSED_FACES.gives("@2"), FORGOT_THE_HALF.gives("@+@2")],
    )


@pyramids.difficulty(2)
def side_of_a_pyramid(draw: Draw) -> Problem:
    side, height = draw.integer(4, 15), draw.integer(5, 15)
    draw.require(side * height % 3 == 0)
    total = side**2 * height // 3
    return solved(
        draw,
        _(
            "A pyramid with a square base has a volume of {total} and a height of {height}. Find the length of a side "
            "of its base.",
            total=draw.measure(total, "cm^3"),
            height=draw.measure(height, "cm"),
        ),
        unit="cm",
        check=measure("square pyramid", "side", volume=total, height=height),
        steps=[
            _RULE,
            (_TIMES_THREE, f"{total}*3"),
            (_("Divide by the height to get the area of the base."), f"@/{height}"),
            (ROOT, r"\sqrt{@}"),
        ],
        mistakes=[NO_SQUARE_ROOT.gives("@2"), FORGOT_THE_THIRD.gives(r"\sqrt{@2/3}")],
    )


@pyramids.difficulty(2)
def a_corner_cut_from_a_cuboid(draw: Draw) -> Problem:
    length, width, height = draw.integer(6, 12), draw.integer(4, 8), draw.integer(4, 9)
    draw.require(length * width * height % 6 == 0)
    sketch = box(length, width, height).trace("EBGE").tint("EBG").name("BEFG")
    return solved(
        draw,
        _(
            "A flat cut through $E$, $B$ and $G$ takes the corner $F$ off this cuboid. Find the volume of the piece "
            "that is cut off."
        ),
        marked(draw, sketch, _("A cuboid with length AB, width BC and height CG."), AB=length, BC=width, CG=height),
        unit="cm^3",
        check=combined(
            "v",
            b=measure("triangle", "area", base=length, height=width),
            v=measure("pyramid", "volume", base="b", height=height),
        ),
        steps=[
            (_("The piece is a pyramid. Take the right-angled triangle $EFG$ as its base."), f"{length}*{width}/2"),
            _("Its height is $FB$, which is at right angles to that base."),
            (_RULE, f"@*{height}/3"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("2*@"), FORGOT_THE_THIRD.gives("3*@")],
    )


@pyramids.difficulty(3)
def volume_from_the_slant_height(draw: Draw) -> Problem:
    half, height, slant = right_triangle_sides(draw, 40)
    draw.require(half < height < 3 * half)
    inside = square_pyramid(2 * half, height).trace("VOMV").tint("VOM").name("VOM")
    return solved(
        draw,
        _(
            "The apex of this square-based pyramid is above the centre of its base. The slant height $VM$ is {slant}. "
            "Find the volume.",
            slant=draw.measure(slant, "cm"),
        ),
        marked(draw, square_pyramid(2 * half, height).trace("VM").name("VM"), PYRAMID, AB=2 * half),
        unit="cm^3",
        check=measure("square pyramid", "volume", side=2 * half, slant=slant),
        steps=[
            (
                _("The height $VO$ is in the right-angled triangle $VOM$, where $OM$ is half a side."),
                f"{2 * half}/2",
                marked(draw, inside, PYRAMID),
            ),
            *by_pythagoras("VO", slant, "-", half),
            (_RULE, f"{2 * half}^2*@/3"),
        ],
        mistakes=[
            SLANT_FOR_HEIGHT.gives(f"{2 * half}^2*{slant}/3"),
            FORGOT_THE_THIRD.gives("3*@"),
            STOPPED_EARLY.gives(height),
        ],
    )


@pyramids.difficulty(3)
def a_frustum(draw: Draw) -> Problem:
    times, side, height = draw.pick((2, 3)), draw.integer(2, 6), 3 * draw.integer(1, 3)
    draw.require(0.6 < height / side < 1.6)
    whole, inset, level = times * side, (times - 1) * side / 2, (times - 1) * height
    cut = {name: (inset + x, level, inset + z) for name, (x, z) in zip("EFGH", rectangle(side, side), strict=True)}
    text = _(
        "A pyramid is {tall} high, on a square base of side {whole}. A level cut takes off its top, a pyramid "
        "{height} high. Find the volume that is left."
    )
    return solved(
        draw,
        text.with_values(**stated(draw, "cm", tall=times * height, whole=whole, height=height)),
        marked(
            draw,
            pyramid(rectangle(whole, whole), times * height, **cut).trace("EFG").lines("GHE", dashed=True).tint("EFGH"),
            PYRAMID,
            AB=whole,
        ),
        unit="cm^3",
        check=combined(
            "a-b",
            a=measure("square pyramid", "volume", side=whole, height=times * height),
            b=measure("square pyramid", "volume", side=f"{whole}*{height}/{times * height}", height=height),
        ),
        steps=[
            (
                _("The top is similar to the whole pyramid. Scale the side as the height is scaled."),
                f"{whole}*{height}/{times * height}",
            ),
            (_("Find the volume of the whole pyramid."), f"{whole}^2*{times * height}/3"),
            (_("Find the volume of the top."), f"@1^2*{height}/3"),
            (_("Take the top away."), "@2-@3"),
        ],
        mistakes=[WHOLE_SHAPE.gives("@2"), FORGOT_THE_THIRD.gives("3*@"), STOPPED_EARLY.gives("@3")],
    )
