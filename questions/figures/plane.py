"""Points and boxes in the plane. A point is a complex number, with y upwards."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

Point = complex
Segment = tuple[Point, Point]


def polar(length: float, degrees: float) -> Point:
    return cmath.rect(length, math.radians(degrees))


def bearing(vector: Point) -> float:
    """Degrees anticlockwise from the positive x-axis."""
    return math.degrees(cmath.phase(vector))


def direction(vector: Point) -> Point:
    return vector / abs(vector) if vector else 1j


def cross(first: Point, second: Point) -> float:
    return first.real * second.imag - first.imag * second.real


def meet(first: Segment, second: Segment) -> Point:
    """Where the lines through two segments cross."""
    along, other = first[1] - first[0], second[1] - second[0]
    return first[0] + along * cross(second[0] - first[0], other) / cross(along, other)


def apex(left: Point, right: Point, left_angle: float, right_angle: float) -> Point:
    """The third corner of the triangle that stands on a base with these angles at its ends."""
    base = right - left
    return meet((left, left + base * polar(1, left_angle)), (right, right - base * polar(1, -right_angle)))


def arc_points(centre: Point, radius: float, start: float, sweep: float, squash: float = 1) -> list[Point]:
    """An arc as a chain of points. `squash` flattens the circle into an ellipse."""
    steps = max(2, math.ceil(abs(sweep) / 15))
    around = (polar(radius, start + sweep * step / steps) for step in range(steps + 1))
    return [centre + complex(point.real, point.imag * squash) for point in around]


def segments_cross(first: Segment, second: Segment) -> bool:
    """Whether each passes through the other. Touching at an end does not count."""

    def straddles(line: Segment, ends: Segment) -> bool:
        along = direction(line[1] - line[0])
        one, other = (cross(along, end - line[0]) for end in ends)
        return min(one, other) < -0.5 and max(one, other) > 0.5

    return straddles(first, second) and straddles(second, first)


def is_inside(point: Point, corners: Sequence[Point]) -> bool:
    turned = sum(bearing((end - point) / (start - point)) for start, end in pairwise([*corners, corners[0]]))
    return abs(turned) > 180


class Box(NamedTuple):
    centre: Point
    half_width: float
    half_height: float

    def overlaps(self, other: "Box") -> bool:
        apart = self.centre - other.centre
        return (
            abs(apart.real) < self.half_width + other.half_width
            and abs(apart.imag) < self.half_height + other.half_height
        )

    def is_cut_by(self, segment: Segment) -> bool:
        half = (segment[1] - segment[0]) / 2
        apart = segment[0] + half - self.centre
        return (
            abs(apart.real) < self.half_width + abs(half.real)
            and abs(apart.imag) < self.half_height + abs(half.imag)
            and abs(cross(half, apart)) <= self.half_width * abs(half.imag) + self.half_height * abs(half.real)
        )

    def beside(self, anchor: Point, towards: Point, gap: float) -> "Box":
        """This box, moved from `anchor` in a direction until all of it is `gap` beyond the anchor."""
        depth = self.half_width * abs(towards.real) + self.half_height * abs(towards.imag)
        return Box(anchor + towards * (gap + depth), self.half_width, self.half_height)
