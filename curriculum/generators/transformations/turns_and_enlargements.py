"""Rotations and enlargements, drawn on a grid."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.geometry.similarity import ADDED_INSTEAD_OF_SCALING
from curriculum.generators.graphs.placing import REACH, Pair, off_the_axes, pair
from curriculum.generators.notation import number
from curriculum.generators.transformations.moving import (
    REFLECTED_INSTEAD,
    WRONG_CENTRE,
    WRONG_DIRECTION,
    Move,
    small_triangle,
    transformation_skill,
    transformed,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.figures.axes import Axes

rotations = transformation_skill("rotations", pgettext_lazy("skill", "Rotations"), 9, "8.G.A.3", "reflections")

_TURNS = {
    1: ("quarter turn anticlockwise", pgettext_lazy("rotation", "90° anticlockwise")),
    -1: ("quarter turn clockwise", pgettext_lazy("rotation", "90° clockwise")),
    2: ("half turn", pgettext_lazy("rotation", "180°")),
}


def _about(centre: Pair) -> tuple[Message, Axes]:
    axes = Axes(-REACH, REACH)
    if centre == (0, 0):
        return pgettext_lazy("centre of a transformation", "the origin"), axes
    return pgettext_lazy("centre of a transformation", "$P{centre}$", centre=pair(centre)), axes.points({"P": centre})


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
        _("Rotate {shape} through {angle} about {centre}.", angle=angle, centre=place),
        [
            _("Trace an L-shaped path along the grid from the centre to each point."),
            _("Turn each path about the centre. Its two arms keep their lengths."),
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


enlargements = transformation_skill(
    "enlargements", pgettext_lazy("skill", "Enlargements"), 9, "8.G.A.3", "translations"
)


def _enlarged(draw: Draw, points: list[Pair], centre: Pair, factor: Fraction) -> Problem:
    def scaling(about: Pair) -> Move:
        return lambda x, y: (about[0] + factor * (x - about[0]), about[1] + factor * (y - about[1]))

    place, axes = _about(centre)
    how = (
        pgettext_lazy(
            "larger",
            "Enlarge {shape} by scale factor ${factor}$, with centre {centre}.",
            factor=number(factor),
            centre=place,
        )
        if factor > 1
        else pgettext_lazy(
            "smaller",
            "Enlarge {shape} by scale factor ${factor}$, with centre {centre}.",
            factor=number(factor),
            centre=place,
        )
    )
    hints = [
        _("Count the squares across and up from the centre to each corner."),
        _("Multiply both counts by the scale factor, and count again from the centre."),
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
