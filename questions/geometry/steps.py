"""A drawing as text: `circle (2, 3) (5, 3); again (6, 3); line (4, 5.236068) (4, 0.763932)`.

static/js/geometry.js writes the same notation.
"""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from i18n import gettext_lazy as _
from questions.figures.plane import Point
from questions.grids import Misplaced

MOST_STEPS = 60
POINTS_TAKEN = {
    "line": 2,
    # The centre, and a point of the circle.
    "circle": 2,
    # A centre, with the compasses as they last were.
    "again": 1,
    # The two ends of a length, and then a centre.
    "copy": 3,
    "mark": 1,
    "corner": 1,
}
UNREADABLE = _("That drawing could not be read. Start again.")

_NUMBER = r"-?[0-9]{1,3}(?:\.[0-9]{1,9})?"
_PAIR = re.compile(rf"\(({_NUMBER}),({_NUMBER})\)")
_STEP = re.compile(rf"([a-z]+)((?:{_PAIR.pattern})+)")


class Stroke(NamedTuple):
    tool: str
    points: tuple[Point, ...]


def stroke(tool: str, *points: Point) -> Stroke:
    return Stroke(tool, points)


def read_steps(text: str, tools: Collection[str]) -> list[Stroke]:
    """Raises `Misplaced`."""
    pieces = [piece for piece in "".join(text.split()).split(";") if piece]
    if len(pieces) > MOST_STEPS:
        raise Misplaced(_("A drawing can have at most {most} steps. Undo some.", most=MOST_STEPS))
    strokes = []
    for piece in pieces:
        found = _STEP.fullmatch(piece)
        points = tuple(complex(float(x), float(y)) for x, y in _PAIR.findall(piece))
        if not found or found[1] not in tools or len(points) != POINTS_TAKEN[found[1]]:
            raise Misplaced(UNREADABLE)
        if len(points) > 1 and points[0] == points[1]:
            raise Misplaced(UNREADABLE)
        strokes.append(Stroke(found[1], points))
    return strokes


def write_point(point: Point) -> str:
    x, y = (f"{round(value, 6) + 0:.6f}".rstrip("0").rstrip(".") for value in (point.real, point.imag))
    return f"({x}, {y})"


def write_steps(strokes: Iterable[Stroke]) -> str:
    return "; ".join(" ".join([tool, *map(write_point, points)]) for tool, points in strokes)
