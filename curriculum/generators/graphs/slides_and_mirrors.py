"""Translations and reflections, drawn on a grid."""

from collections.abc import Sequence

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.graphs.moving import (
    WRONG_DIRECTION,
    WRONG_MIRROR,
    Move,
    small_triangle,
    transformation_skill,
    transformed,
)
from curriculum.generators.graphs.placing import (
    REACH,
    SWAPPED_COORDINATES,
    Pair,
    off_the_axes,
    pair,
)
from mathcore.wording import Words
from questions.figures.axes import Axes

HALF_A_TRANSLATION = Mistake(
    "half-a-translation",
    Words("Translates in one direction only", "只完成了一个方向的平移"),
    Words("There is a move across and a move up or down. Make both.", "左右和上下两个方向的平移都要完成。"),
)

translations = transformation_skill("translations", Words("Translations", "平移"), 7, "8.G.A.3", "plotting-points")

_SLIDE_HINTS = (
    Words("Count the squares across first, then up or down.", "先数左右平移几格，再数上下平移几格。"),
    Words("Every point moves the same distance in the same direction.", "每个点平移的方向和距离都相同。"),
)


def _slid(draw: Draw, points: list[Pair], slide: Sequence[Pair], how: Words) -> Problem:
    across, up = slide[1][0] - slide[0][0], slide[1][1] - slide[0][1]
    mistakes: list[tuple[Mistake, Move]] = [
        (WRONG_DIRECTION, lambda x, y: (x - across, y - up)),
        (WRONG_DIRECTION, lambda x, y: (x - across, y + up)),
        (WRONG_DIRECTION, lambda x, y: (x + across, y - up)),
        (HALF_A_TRANSLATION, lambda x, y: (x + across, y)),
        (HALF_A_TRANSLATION, lambda x, y: (x, y + up)),
        (SWAPPED_COORDINATES, lambda x, y: (x + up, y + across)),
    ]
    return transformed(draw, points, lambda x, y: (x + across, y + up), how, _SLIDE_HINTS, mistakes, slide=slide)


def _slid_as_told(draw: Draw, points: list[Pair]) -> Problem:
    across, up = draw.either_sign(2, 6), draw.either_sign(2, 6)
    how = Words(
        f"Translate {{}} by {abs(across)} units {'right' if across > 0 else 'left'} "
        f"and {abs(up)} units {'up' if up > 0 else 'down'}.",
        f"将{{}}向{'右' if across > 0 else '左'}平移 {abs(across)} 个单位长度，"
        f"再向{'上' if up > 0 else '下'}平移 {abs(up)} 个单位长度。",
    )
    return _slid(draw, points, [(0, 0), (across, up)], how)


@translations.difficulty(1)
def translate_a_point(draw: Draw) -> Problem:
    return _slid_as_told(draw, [off_the_axes(draw)])


@translations.difficulty(2)
def translate_a_triangle(draw: Draw) -> Problem:
    return _slid_as_told(draw, small_triangle(draw))


@translations.difficulty(3)
def translate_as_another_point_moves(draw: Draw) -> Problem:
    start, end = off_the_axes(draw), off_the_axes(draw)
    draw.require(start[0] != end[0] and start[1] != end[1])
    how = Words(
        f"A translation takes the point ${pair(start)}$ to ${pair(end)}$. Apply the same translation to {{}}.",
        f"某次平移把点 ${pair(start)}$ 移到点 ${pair(end)}$。对{{}}作同样的平移。",
    )
    return _slid(draw, small_triangle(draw), [start, end], how)


reflections = transformation_skill("reflections", Words("Reflections", "轴对称"), 8, "8.G.A.3", "plotting-points")

_MIRROR_HINTS = (
    Words("Go straight from each point to the mirror line, meeting it at a right angle.", "过每个点作对称轴的垂线。"),
    Words(
        "Each image is as far from the mirror line as its point, on the other side.",
        "对应点在对称轴的两侧，到对称轴的距离相等。",
    ),
)


def _mirrored(draw: Draw, points: list[Pair], at: int) -> Problem:
    """In the line x = `at` or y = `at`."""
    moves: dict[str, Move] = {"x": lambda x, y: (2 * at - x, y), "y": lambda x, y: (x, 2 * at - y)}
    letter, other = draw.shuffled("xy")
    line = (
        Words(f"the line ${letter}={at}$", f"直线 ${letter}={at}$ ")
        if at
        else Words(f"the ${other}$-axis", f" ${other}$ 轴")
    )
    in_the_axis: Move = (lambda x, y: (-x, y)) if letter == "x" else (lambda x, y: (x, -y))
    return transformed(
        draw,
        points,
        moves[letter],
        Words(f"Reflect {{}} in {line.en}.", f"将{{}}沿{line.zh}翻折。"),
        _MIRROR_HINTS,
        [(WRONG_MIRROR, moves[other]), (WRONG_MIRROR, in_the_axis)],
        move="vertical mirror" if letter == "x" else "horizontal mirror",
        centre=(at, at),
    )


@reflections.difficulty(1)
def reflect_a_point_in_an_axis(draw: Draw) -> Problem:
    return _mirrored(draw, [off_the_axes(draw)], 0)


@reflections.difficulty(2)
def reflect_a_triangle_in_a_grid_line(draw: Draw) -> Problem:
    return _mirrored(draw, small_triangle(draw), draw.integer(-1, 1))


@reflections.difficulty(3)
def reflect_in_a_diagonal(draw: Draw) -> Problem:
    points = small_triangle(draw)
    # The diagonal that misses the triangle's quadrant.
    sign = -1 if points[0][0] * points[0][1] > 0 else 1
    line = "y=x" if sign > 0 else "y=-x"
    return transformed(
        draw,
        points,
        lambda x, y: (sign * y, sign * x),
        Words(f"Reflect {{}} in the dashed line ${line}$.", f"将{{}}沿直线 ${line}$（图中虚线）翻折。"),
        _MIRROR_HINTS,
        [(WRONG_MIRROR, lambda x, y: (-sign * y, -sign * x))],
        axes=Axes(-REACH, REACH).line((0, 0), (1, sign), dashed=True),
        move="rising mirror" if sign > 0 else "falling mirror",
    )
