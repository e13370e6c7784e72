"""Volumes of cylinders, cones and spheres."""

from dataclasses import replace

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china
from curriculum.generators.geometry.areas import SLANT_FOR_HEIGHT
from curriculum.generators.geometry.circles import RADIUS_OR_DIAMETER
from curriculum.generators.geometry.measuring import (
    about_pi,
    measure,
    pi,
    right_triangle_sides,
    round_measure,
    size,
    times_pi,
)
from curriculum.generators.geometry.prisms import VOLUME_OR_AREA
from curriculum.generators.geometry.pythagoras import shorter_side
from mathcore.wording import Words
from questions.figures import solids

FORGOT_THE_THIRD = Mistake(
    "third-in-volume-formula",
    Words("Leaves the third out of a volume formula", "体积公式中漏除以 3"),
    Words("The formula for this solid has a division by three in it.", "这个几何体的体积公式里要除以 3。"),
)

_CONE = Words("A cone with apex V, height VO and base radius OA.", "一个圆锥，V 是顶点，VO 是高，OA 是底面半径。")
_BASE_FIRST = Words("Find the area of the circular base first.", "先求底面圆的面积。")

round_solids = Generator(
    "volume-of-round-solids",
    Words("Volume of cylinders, cones and spheres", "圆柱、圆锥和球的体积"),
    topic="area-and-volume",
    grade=8,
    common_core="8.G.C.9",
    china_standard=china(3, "图形的认识与测量"),
    prerequisites=("area-of-circles", "volume-of-prisms", "pythagoras"),
    has_figures=True,
)


@round_solids.difficulty(1)
def cylinder(draw: Draw) -> Problem:
    radius = draw.integer(3, 10)
    height = draw.integer(radius + 1, 2 * radius + 1)
    diagram = solids.cylinder(radius, height).length("OA", size(draw, radius)).length("AB", size(draw, height))
    answer = times_pi(draw, radius**2 * height)
    rule = Words("A cylinder's volume is its base area times its height.", "圆柱的体积＝底面积×高。")
    return Problem(
        draw.sentences(Words("Find the volume of the cylinder.", "求这个圆柱的体积。"), about_pi(draw)),
        figure=diagram.figure(
            draw.language, Words("A cylinder with radius OA and height AB.", "一个圆柱，OA 是底面半径，AB 是高。")
        ),
        answer=answer,
        unit=draw.unit("cm^3"),
        check=round_measure(draw, "cylinder", "volume", radius=radius, height=height),
        hints=[_BASE_FIRST, rule],
        solution=[(rule, rf"{pi(draw)}\times{radius}^2\times{height}={answer}")],
        mistakes=[
            VOLUME_OR_AREA.gives(times_pi(draw, 2 * radius * height)),
            RADIUS_OR_DIAMETER.gives(times_pi(draw, 4 * radius**2 * height)),
        ],
    )


def _volume_of_cone(draw: Draw, radius: int, height: int, slant: int = 0) -> Problem:
    draw.require(radius * height % 3 == 0)
    answer = times_pi(draw, radius**2 * height // 3)
    rule = Words("A cone's volume is a third of its base area times its height.", "圆锥的体积＝底面积×高÷3。")
    uses_slant = slant and radius * slant % 3 == 0
    return Problem(
        draw.sentences(Words("Find the volume of the cone.", "求这个圆锥的体积。"), about_pi(draw)),
        answer=answer,
        unit=draw.unit("cm^3"),
        check=round_measure(
            draw, "cone", "volume", radius=radius, **({"slant": slant} if slant else {"height": height})
        ),
        hints=[_BASE_FIRST, rule],
        solution=[(rule, rf"\frac{{1}}{{3}}\times{pi(draw)}\times{radius}^2\times{height}={answer}")],
        mistakes=[
            FORGOT_THE_THIRD.gives(times_pi(draw, radius**2 * height)),
            SLANT_FOR_HEIGHT.gives(times_pi(draw, radius**2 * slant // 3) if uses_slant else None),
        ],
    )


@round_solids.difficulty(2)
def cone(draw: Draw) -> Problem:
    radius = draw.integer(3, 12)
    height = draw.integer(radius + 1, 2 * radius)
    diagram = solids.cone(radius, height).length("OA", size(draw, radius)).length("VO", size(draw, height))
    return replace(_volume_of_cone(draw, radius, height), figure=diagram.figure(draw.language, _CONE))


@round_solids.difficulty(3)
def sphere(draw: Draw) -> Problem:
    radius, unit = 3 * draw.integer(1, 5), draw.shape(("cm", "mm", "m"))
    diagram = solids.sphere(radius).length("OA", size(draw, radius, unit))
    answer = times_pi(draw, 4 * radius**3 // 3)
    rule = Words(r"A sphere's volume is $\frac{4}{3}\pi r^3$.", r"球的体积公式是 $V=\frac{4}{3}\pi r^3$。")
    return Problem(
        draw.sentences(rule, Words("Find the volume of this sphere.", "求这个球的体积。"), about_pi(draw)),
        figure=diagram.figure(draw.language, Words("A sphere with radius OA.", "一个球，OA 是它的半径。")),
        answer=answer,
        unit=draw.unit(f"{unit}^3"),
        check=round_measure(draw, "sphere", "volume", radius=radius),
        hints=[
            Words("In the formula, $r$ is the radius.", "公式中的 $r$ 是球的半径。"),
            Words("Cube the radius before you multiply.", "先算半径的立方，再相乘。"),
        ],
        solution=[
            (
                Words("Put the radius into the formula.", "把半径代入公式。"),
                rf"\frac{{4}}{{3}}\times{pi(draw)}\times{radius}^3={answer}",
            )
        ],
        mistakes=[
            FORGOT_THE_THIRD.gives(times_pi(draw, 4 * radius**3)),
            VOLUME_OR_AREA.gives(times_pi(draw, 4 * radius**2 // 3)),
        ],
    )


@round_solids.difficulty(3)
def cone_from_its_slant_height(draw: Draw) -> SeveralParts:
    radius, height, slant = right_triangle_sides(draw, 45)
    draw.require(radius < height)
    diagram = solids.cone(radius, height).length("OA", size(draw, radius)).length("VA", size(draw, slant))
    first = replace(
        shorter_side(draw, Words("Find the height of the cone.", "求这个圆锥的高。"), radius, slant),
        check=measure("cone", "height", radius=radius, slant=slant),
        skill="pythagoras",
    )
    second = replace(_volume_of_cone(draw, radius, height, slant), follow_through=f"{draw.pi or 'pi'}*{radius}^2*a/3")
    stem = Words("The figure shows a cone's base radius and slant height.", "图中标出了圆锥的底面半径和母线长。")
    return SeveralParts(stem, [first, second], diagram.figure(draw.language, _CONE))
