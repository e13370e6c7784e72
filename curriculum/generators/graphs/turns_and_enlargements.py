"""Rotations and enlargements, drawn on a grid."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.geometry.similarity import ADDED_INSTEAD_OF_SCALING
from curriculum.generators.graphs.moving import (
    REFLECTED_INSTEAD,
    WRONG_CENTRE,
    WRONG_DIRECTION,
    Move,
    small_triangle,
    transformation_skill,
    transformed,
)
from curriculum.generators.graphs.placing import REACH, Pair, off_the_axes, pair
from curriculum.generators.notation import number
from mathcore.wording import Words
from questions.figures.axes import Axes

rotations = transformation_skill("rotations", Words("Rotations", "旋转"), 9, "8.G.A.3", "reflections")

_TURNS = {
    1: ("quarter turn anticlockwise", Words("90° anticlockwise", "逆时针旋转 90°")),
    -1: ("quarter turn clockwise", Words("90° clockwise", "顺时针旋转 90°")),
    2: ("half turn", Words("180°", "旋转 180°")),
}


def _about(centre: Pair) -> tuple[Words, Axes]:
    axes = Axes(-REACH, REACH)
    if centre == (0, 0):
        return Words("the origin", "原点"), axes
    return Words(f"$P{pair(centre)}$", f"点 $P{pair(centre)}$ "), axes.points({"P": centre})


def _turned(draw: Draw, points: list[Pair], centre: Pair, quarters: int) -> Problem:
    def turning(about: Pair, turns: int) -> Move:
        def move(x: int, y: int) -> Pair:
            image = complex(*about) + (complex(x, y) - complex(*about)) * 1j**turns
            return round(image.real), round(image.imag)

        return move

    (name, angle), (place, axes) = _TURNS[quarters], _about(centre)
    mistakes: list[tuple[Mistake, Move]] = [
        (WRONG_DIRECTION, turning(centre, -quarters)),
        (WRONG_CENTRE, turning((0, 0), quarters)),
        (REFLECTED_INSTEAD, lambda x, y: (2 * centre[0] - x, y)),
        (REFLECTED_INSTEAD, lambda x, y: (x, 2 * centre[1] - y)),
    ]
    return transformed(
        draw,
        points,
        turning(centre, quarters),
        Words(f"Rotate {{}} through {angle.en} about {place.en}.", f"将{{}}绕{place.zh}{angle.zh}。"),
        [
            Words(
                "Trace an L-shaped path along the grid from the centre to each point.",
                "从旋转中心到每个点，沿网格线画一条 L 形的路线。",
            ),
            Words(
                "Turn each path about the centre. Its two arms keep their lengths.",
                "把这条路线绕旋转中心旋转，两段的长度都不变。",
            ),
        ],
        mistakes,
        axes=axes,
        move=name,
        centre=centre,
    )


@rotations.difficulty(1)
def rotate_a_point(draw: Draw) -> Problem:
    return _turned(draw, [off_the_axes(draw)], (0, 0), draw.pick(list(_TURNS)))


@rotations.difficulty(2)
def rotate_a_triangle(draw: Draw) -> Problem:
    return _turned(draw, small_triangle(draw), (0, 0), draw.pick(list(_TURNS)))


def _centre_outside(draw: Draw, points: list[Pair], reach: int) -> Pair:
    centre = off_the_axes(draw, reach)
    draw.require(centre[0] * points[0][0] < 0 or centre[1] * points[0][1] < 0)
    return centre


@rotations.difficulty(3)
def rotate_about_another_centre(draw: Draw) -> Problem:
    points = small_triangle(draw)
    return _turned(draw, points, _centre_outside(draw, points, 2), draw.either_sign(1, 1))


enlargements = transformation_skill("enlargements", Words("Enlargements", "位似"), 9, "8.G.A.3", "translations")


def _enlarged(draw: Draw, points: list[Pair], centre: Pair, factor: Fraction) -> Problem:
    def scaling(about: Pair) -> Move:
        return lambda x, y: (about[0] + factor * (x - about[0]), about[1] + factor * (y - about[1]))

    place, axes = _about(centre)
    change = f"放大为原来的 {factor} 倍" if factor > 1 else f"缩小为原来的 ${number(factor)}$"
    how = Words(
        f"Enlarge {{}} by scale factor ${number(factor)}$, with centre {place.en}.",
        f"以{place.zh}为位似中心，在它的同侧把{{}}{change}。",
    )
    hints = [
        Words(
            "Count the squares across and up from the centre to each corner.",
            "数一数从位似中心到每个顶点，横向、纵向各有几格。",
        ),
        Words(
            "Multiply both counts by the scale factor, and count again from the centre.",
            "把这两个格数按相似比缩放，再从位似中心数起。",
        ),
    ]
    mistakes: list[tuple[Mistake, Move]] = [
        (WRONG_CENTRE, scaling((0, 0))),
        (WRONG_CENTRE, scaling(points[0])),
        (ADDED_INSTEAD_OF_SCALING, lambda x, y: (x + factor, y + factor)),
    ]
    return transformed(draw, points, scaling(centre), how, hints, mistakes, axes=axes, centre=centre, factor=factor)


@enlargements.difficulty(1)
def enlarge_from_the_origin(draw: Draw) -> Problem:
    return _enlarged(draw, small_triangle(draw, 3), (0, 0), Fraction(2))


@enlargements.difficulty(2)
def enlarge_from_another_centre(draw: Draw) -> Problem:
    points = small_triangle(draw, 3)
    centre = (
        draw.integer(1, 5) * (1 if points[0][0] > 0 else -1),
        draw.integer(4, 5) * (1 if points[0][1] > 0 else -1),
    )
    return _enlarged(draw, points, centre, Fraction(draw.integer(2, 3)))


@enlargements.difficulty(3)
def shrink_by_a_fraction(draw: Draw) -> Problem:
    points = small_triangle(draw, REACH, 2)
    x, y = _centre_outside(draw, points, 2)
    return _enlarged(draw, points, (2 * x, 2 * y), Fraction(1, 2))
