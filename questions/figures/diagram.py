"""Geometry drawn from named points.

    diagram = Diagram({"A": (0, 0), "B": (4, 0), "C": (0, 3)})
    diagram.polygon("ABC").name("ABC").right_angle("BAC").length("AB", "4 cm").angle("ABC", "x")
    figure = diagram.figure("en", "Triangle ABC.")

Every mark adds its own sentence to the text alternative, and is checked against the points' true positions.
"""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Self

from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, ORANGE, Canvas, Label, Spot, spots_around
from questions.figures.plane import Point, arc_points, bearing, cross, direction, is_inside, polar

# A place has two coordinates, or three for a solid: across, up and back.
Place = Point | Sequence[float]
# "ABC", or ("A′", "B′") where a name is longer than one character.
Names = Sequence[str]

# Depth recedes at half scale, as textbooks draw it.
_DEPTH = polar(0.5, 40)
_MEASUREMENT = re.compile(r"(\d+(?:\.\d+)?)(?:°| \w+)?")

_LENGTH = _("{name} is marked {text}.")
_ANGLE = _("Angle {name} is marked {text}.")
_RIGHT_ANGLE = _("Angle {name} is a right angle.")
_EQUAL_SIDES = _("{name} are marked equal.")
_EQUAL_ANGLES = _("Angles {name} are marked equal.")
_PARALLEL = _("{name} are parallel.")


class NotToScale(ValueError):
    """A mark says something that is untrue of the points."""


def _in_space(place: Place) -> tuple[float, float, float]:
    across, up, *back = place if isinstance(place, Sequence) else (place.real, place.imag)
    return float(across), float(up), float(back[0]) if back else 0


def _listed(groups: Sequence[Names]) -> str:
    return ", ".join("".join(names) for names in groups)


class Diagram:
    def __init__(
        self,
        points: Mapping[str, Place],
        circles: Sequence[tuple[str, float]] = (),
        *,
        width: float = 224,
        height: float = 180,
    ) -> None:
        """`circles` are drawn, each from its centre's name and its radius. The rest is scaled to fit the size."""
        self._places = {name: _in_space(place) for name, place in points.items()}
        flat = {name: complex(across, up) + back * _DEPTH for name, (across, up, back) in self._places.items()}
        reach = [*flat.values(), *(flat[name] + radius * side for name, radius in circles for side in (1, 1j, -1, -1j))]
        xs, ys = [point.real for point in reach], [point.imag for point in reach]
        self._scale = 1 / max((max(xs) - min(xs)) / width, (max(ys) - min(ys)) / height)
        self._at = {name: point * self._scale for name, point in flat.items()}
        self._middle = sum(self._at.values()) / len(self._at)
        self._canvas = Canvas()
        self._outlines: list[list[Point]] = []
        self._facts: list[tuple[Message, str, str]] = []
        self._point_names: list[str] = []
        self._name_sides: dict[str, Point] = {}
        self._arcs_at: dict[str, int] = {}
        for name, radius in circles:
            self._canvas.circle(self._at[name], radius * self._scale)

    def lines(self, *chains: Names, dashed: bool = False) -> Self:
        for names in chains:
            self._canvas.line(self._pixels(names), dashed=dashed, width=1.2 if dashed else 1.6)
        return self

    def polygon(self, names: Names, *, shaded: bool = False) -> Self:
        self._outlines.append(self._pixels(names))
        if shaded:
            self._canvas.shade(self._pixels(names))
        return self.lines([*names, names[0]])

    def arc(
        self, centre: str, radius: float, start: float, sweep: float, *, squash: float = 1, dashed: bool = False
    ) -> Self:
        """Anticlockwise from `start` degrees. Include points at its extremes, so that it is allowed for."""
        self._canvas.arc(
            self._at[centre],
            radius * self._scale,
            start,
            sweep,
            squash=squash,
            dashed=dashed,
            width=1.2 if dashed else 1.6,
        )
        return self

    def shade_sector(self, centre: str, radius: float, start: float = 0, sweep: float = 360, inner: float = 0) -> Self:
        """Shade between two radii, leaving clear whatever is within `inner` of the centre."""
        outside = arc_points(self._at[centre], radius * self._scale, start, sweep)
        self._canvas.shade(outside + arc_points(self._at[centre], inner * self._scale, start + sweep, -sweep))
        return self

    def dots(self, names: Names) -> Self:
        for point in self._pixels(names):
            self._canvas.dot(point, radius=2.5)
        return self

    def name(self, names: Names, *, side: Point = 0) -> Self:
        """Write these points' names beside them: outwards, or on one `side`, such as -1j for below."""
        self._point_names += names
        self._name_sides |= dict.fromkeys(names, side)
        return self

    def length(self, ends: Names, text: str) -> Self:
        """Label a segment, on the outside of the shape where there is room."""
        self._check_label(text, self._distance(ends), ends)
        start, end = self._pixels(ends)
        middle, normal = (start + end) / 2, direction(end - start) * 1j
        sides = sorted((normal, -normal), key=lambda side: self._inwardness(middle + 4 * side))
        spots = (
            Spot(start + (end - start) * along, side, gap, aloof)
            for aloof in (5, 2)
            for alongs in ((0.5, 0.42, 0.58), (0.34, 0.66, 0.26, 0.74))
            for side in sides
            for along in alongs
            for gap in (3, 8)
        )
        self._canvas.label(Label(text, spots))
        self._facts.append((_LENGTH, "".join(ends), text))
        return self

    def angle(self, names: Names, text: str, *, reflex: bool = False, is_name: bool = False) -> Self:
        """Mark and label the angle at the middle one of three points. With `is_name`, 1 means ∠1 and not 1°."""
        vertex, start, sweep = self._opening(names)
        if reflex:
            start, sweep = start + sweep, 360 - sweep
        if not is_name:
            self._check_label(text, sweep, names)
        radius = (22 if sweep < 50 else 16) + self._stagger(names[1])
        colour = BLUE if _MEASUREMENT.fullmatch(text) else ORANGE
        self._canvas.arc(vertex, radius, start, sweep, colour=colour, width=1.4)
        spots = (
            Spot(vertex, polar(1, start + sweep * share), radius + gap)
            for gap in range(1, 38, 4)
            for share in (0.5, 0.4, 0.6, 0.3, 0.7)
        )
        self._canvas.label(Label(text, spots, size=14))
        self._facts.append((_ANGLE, "".join(names), text))
        return self

    def right_angle(self, names: Names) -> Self:
        first, vertex, last = names
        hypotenuse = math.hypot(self._distance((first, vertex)), self._distance((vertex, last)))
        self._check_same([hypotenuse, self._distance((first, last))], [names], tolerance=0.002)
        corner = self._at[vertex]
        one, other = (9 * direction(self._at[end] - corner) for end in (first, last))
        self._canvas.mark([corner + one, corner + one + other, corner + other], BLUE)
        self._facts.append((_RIGHT_ANGLE, "".join(names), ""))
        return self

    def equal_sides(self, *sides: Names, ticks: int = 1) -> Self:
        self._check_same([self._distance(ends) for ends in sides], sides)
        for start, end in map(self._pixels, sides):
            along = direction(end - start)
            for tick in range(ticks):
                middle = (start + end) / 2 + along * 4 * (tick - (ticks - 1) / 2)
                self._canvas.mark([middle - 5j * along, middle + 5j * along])
        self._facts.append((_EQUAL_SIDES, _listed(sides), ""))
        return self

    def equal_angles(self, *angles: Names, arcs: int = 1) -> Self:
        openings = [self._opening(names) for names in angles]
        self._check_same([sweep for _, _, sweep in openings], angles)
        for names, (vertex, start, sweep) in zip(angles, openings, strict=True):
            radius = 20 + self._stagger(names[1])
            for arc in range(arcs):
                self._canvas.arc(vertex, radius + 4 * arc, start, sweep, colour=BLUE, width=1.4)
        self._facts.append((_EQUAL_ANGLES, _listed(angles), ""))
        return self

    def parallel(self, *sides: Names, arrows: int = 1, along: float = 0.5) -> Self:
        """Arrows on each side, `along` of the way from its first point."""
        first = direction(self._at[sides[0][1]] - self._at[sides[0][0]])
        for start, end in map(self._pixels, sides):
            if abs(cross(first, direction(end - start))) > 0.01:
                raise NotToScale(f"{_listed(sides)} are not parallel.")
            for arrow in range(arrows):
                self._canvas.arrowhead(start + (end - start) * along + first * (3 + 6 * arrow), first)
        self._facts.append((_PARALLEL, _listed(sides), ""))
        return self

    def figure(self, language: str, description: Message | str) -> Figure:
        """`description` opens the text alternative: it says what the shape is, and where its points lie."""
        # Names go last: they can stand on any side of their point, and measurements cannot.
        for name in self._point_names:
            side = self._name_sides[name] or self._outwards(self._at[name])
            self._canvas.label(Label(name, spots_around(self._at[name], side)))
        facts = [words.say(language, name=name, text=text) for words, name, text in self._facts]
        opening = description if isinstance(description, str) else description.say(language)
        return self._canvas.figure(" ".join([opening, *facts]))

    def _pixels(self, names: Names) -> list[Point]:
        return [self._at[name] for name in names]

    def _distance(self, ends: Names) -> float:
        return math.dist(self._places[ends[0]], self._places[ends[1]])

    def _opening(self, names: Names) -> tuple[Point, float, float]:
        """An angle's vertex, and the bearing and size of the anticlockwise turn that sweeps it."""
        first, vertex, last = self._pixels(names)
        turn = bearing((last - vertex) / (first - vertex))
        return vertex, bearing((first if turn > 0 else last) - vertex), abs(turn)

    def _stagger(self, vertex: str) -> int:
        """Neighbouring arcs differ in radius, or they would read as one angle."""
        earlier = self._arcs_at.get(vertex, 0)
        self._arcs_at[vertex] = earlier + 1
        return (0, 5, 9)[earlier % 3]

    def _outwards(self, point: Point) -> Point:
        """Away from the middle of the one polygon that has this corner, or else of the whole figure."""
        owners = [outline for outline in self._outlines if point in outline]
        return point - (sum(owners[0]) / len(owners[0]) if len(owners) == 1 else self._middle)

    def _inwardness(self, point: Point) -> tuple[bool, float]:
        return any(is_inside(point, outline) for outline in self._outlines), -abs(point - self._middle)

    def _check_label(self, text: str, drawn: float, names: Names) -> None:
        if stated := _MEASUREMENT.fullmatch(text):
            self._check_same([float(stated[1]), drawn], [names])

    @staticmethod
    def _check_same(sizes: Sequence[float], groups: Sequence[Names], tolerance: float = 0.01) -> None:
        if not all(math.isclose(one, other, rel_tol=tolerance) for one, other in pairwise(sizes)):
            raise NotToScale(f"The mark on {_listed(groups)} does not fit the points.")
