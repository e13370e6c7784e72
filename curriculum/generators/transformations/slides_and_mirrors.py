"""Translations and reflections, drawn on a grid."""

from collections.abc import Sequence

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.graphs.placing import (
    REACH,
    SWAPPED_COORDINATES,
    Pair,
    off_the_axes,
    pair,
    right_or_left,
    up_or_down,
)
from curriculum.generators.transformations.moving import (
    WRONG_DIRECTION,
    WRONG_MIRROR,
    Move,
    small_triangle,
    transformation_skill,
    transformed,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.figures.axes import Axes

HALF_A_TRANSLATION = Mistake(
    "half-a-translation",
    _("Translates in one direction only"),
    _("There is a move across and a move up or down. Make both."),
)

translations = transformation_skill(
    "translations", pgettext_lazy("skill", "Translations"), 7, "8.G.A.3", "plotting-points"
)

_SLIDE_HINTS = (
    _("Count the squares across first, then up or down."),
    _("Every point moves the same distance in the same direction."),
)


def _slid(draw: Draw, points: list[Pair], slide: Sequence[Pair], how: Message) -> Problem:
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
    how = _(
        "Translate {shape} by {across} units {right_or_left} and {up} units {up_or_down}.",
        across=abs(across),
        right_or_left=right_or_left(across),
        up=abs(up),
        up_or_down=up_or_down(up),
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
    how = _(
        "A translation takes the point ${start}$ to ${end}$. Apply the same translation to {shape}.",
        start=pair(start),
        end=pair(end),
    )
    return _slid(draw, small_triangle(draw), [start, end], how)


reflections = transformation_skill(
    "reflections", pgettext_lazy("skill", "Reflections"), 8, "8.G.A.3", "plotting-points"
)

_MIRROR_HINTS = (
    _("Go straight from each point to the mirror line, meeting it at a right angle."),
    _("Each image is as far from the mirror line as its point, on the other side."),
)


def _mirrored(draw: Draw, points: list[Pair], at: int) -> Problem:
    """In the line x = `at` or y = `at`."""
    moves: dict[str, Move] = {"x": lambda x, y: (2 * at - x, y), "y": lambda x, y: (x, 2 * at - y)}
    letter, other = draw.shuffled("xy")
    line = (
        pgettext_lazy("mirror line", "the line ${letter}={value}$", letter=letter, value=at)
        if at
        else pgettext_lazy("mirror line", "the ${letter}$-axis", letter=other)
    )
    in_the_axis: Move = (lambda x, y: (-x, y)) if letter == "x" else (lambda x, y: (x, -y))
    return transformed(
        draw,
        points,
        moves[letter],
        _("Reflect {shape} in {line}.", line=line),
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
        _("Reflect {shape} in the dashed line ${line}$.", line=line),
        _MIRROR_HINTS,
        [(WRONG_MIRROR, lambda x, y: (-sign * y, -sign * x))],
        axes=Axes(-REACH, REACH).line((0, 0), (1, sign), dashed=True),
        move="rising mirror" if sign > 0 else "falling mirror",
    )
