"""Tasks about symmetry. Every mirror line and every turn that might work is tried."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product

from i18n import Message, pgettext_lazy
from questions.figures.plane import Point, polar
from questions.geometry.curves import Line
from questions.parts import TransformPart
from questions.parts.transform import line_of
from questions.validator.registry import derives_key, judges_part
from questions.validator.report import the_only
from questions.validator.tasks.coordinates import Points


def _regular(sides: int) -> list[Point]:
    return [polar(1, 360 * corner / sides) for corner in range(sides)]


SHAPES: dict[str, tuple[Message, Sequence[Point]]] = {
    "square": (pgettext_lazy("symmetry of", "a square"), _regular(4)),
    "rectangle": (pgettext_lazy("symmetry of", "a rectangle that is not a square"), (0, 3, 3 + 2j, 2j)),
    "rhombus": (pgettext_lazy("symmetry of", "a rhombus that is not a square"), (3, 2j, -3, -2j)),
    "parallelogram": (
        pgettext_lazy("symmetry of", "a parallelogram with unequal sides and no right angle"),
        (0, 4, 5 + 2j, 1 + 2j),
    ),
    "trapezium": (pgettext_lazy("symmetry of", "an isosceles trapezium"), (0, 5, 4 + 2j, 1 + 2j)),
    "isosceles": (pgettext_lazy("symmetry of", "a triangle with exactly two equal sides"), (0, 2, 1 + 3j)),
    "equilateral": (pgettext_lazy("symmetry of", "an equilateral triangle"), _regular(3)),
    "pentagon": (pgettext_lazy("symmetry of", "a regular pentagon"), _regular(5)),
    "hexagon": (pgettext_lazy("symmetry of", "a regular hexagon"), _regular(6)),
    "octagon": (pgettext_lazy("symmetry of", "a regular octagon"), _regular(8)),
}


def _lands_on(move: Callable[[Point], Point], corners: Sequence[Point], images: Sequence[Point]) -> bool:
    def sides(points: Sequence[Point]) -> set[frozenset[tuple[float, float]]]:
        rounded = [(round(point.real, 5), round(point.imag, 5)) for point in points]
        return {frozenset((rounded[place - 1], point)) for place, point in enumerate(rounded)}

    return sides([*map(move, corners)]) == sides(images)


def _mirrors(corners: Sequence[Point], images: Sequence[Point]) -> list[Line]:
    found: list[Line] = []
    for one, other in product(corners[:3], images):
        line = Line((one + other) / 2, (one + other) / 2 + 1j * (other - one))
        is_new = all(abs(each.mirrored(9.1 + 7.3j) - line.mirrored(9.1 + 7.3j)) > 1e-6 for each in found)
        if one != other and is_new and _lands_on(line.mirrored, corners, images):
            found.append(line)
    return found


def _order(corners: Sequence[Point]) -> int:
    centre = sum(corners) / len(corners)

    def fits(times: int) -> bool:
        return _lands_on(lambda point: centre + (point - centre) * polar(1, 360 / times), corners, corners)

    return max(filter(fits, range(1, len(corners) + 1)))


def _points(corners: Points) -> list[Point]:
    return [complex(x, y) for x, y in corners]


@judges_part("draw mirror lines")
def draw_mirror_lines(part: TransformPart, corners: Points, images: Points = ()) -> bool:
    return part.drawn_key == {line_of(*line) for line in _mirrors(_points(corners), _points(images or corners))}


@derives_key("symmetry", settings=("find",))
def symmetry(find: str, corners: Points = (), shape: str = "", sides: int = 0) -> int | Fraction:
    """The number of `lines`, the `order`, or the smallest `angle`, of corners, a named shape or a regular polygon."""
    points = _points(corners) or _regular(sides) or SHAPES[shape][1]
    if find == "lines":
        return len(_mirrors(points, points))
    return Fraction(360, _order(points)) if find == "angle" else _order(points)


@derives_key("shape with symmetry")
def shape_with_symmetry(offered: Sequence[str], has_lines: bool, has_half_turn: bool) -> Message:
    def fits(name: str) -> bool:
        points = SHAPES[name][1]
        return (bool(_mirrors(points, points)), _order(points) % 2 == 0) == (has_lines, has_half_turn)

    return SHAPES[the_only([*filter(fits, offered)])][0]


@derives_key("copies round a point")
def copies_round_a_point(degrees: int) -> int:
    """How many turns bring a motif back to where it began."""
    return next(count for count in range(1, 361) if count * degrees % 360 == 0)
