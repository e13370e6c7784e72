"""Whole lines and circles, and where they cross."""

import math
from typing import NamedTuple

from questions.figures.plane import Point, cross, direction, meet, polar

_ROUNDING = 1e-12


class Line(NamedTuple):
    start: Point
    end: Point

    @property
    def along(self) -> Point:
        return direction(self.end - self.start)

    def nearest(self, point: Point) -> Point:
        return self.start + self.along * ((point - self.start) / self.along).real

    def mirrored(self, point: Point) -> Point:
        return 2 * self.nearest(point) - point


class Circle(NamedTuple):
    centre: Point
    radius: float

    def nearest(self, point: Point) -> Point:
        return self.centre + self.radius * direction(point - self.centre)

    def at(self, degrees: float) -> Point:
        return self.centre + polar(self.radius, degrees)


Curve = Line | Circle


def gap(point: Point, curve: Curve) -> float:
    return abs(point - curve.nearest(point))


def crossings(one: Curve, other: Curve) -> list[Point]:
    if isinstance(one, Line):
        if isinstance(other, Circle):
            return crossings(other, one)
        return [meet(one, other)] if abs(cross(one.along, other.along)) > 1e-9 else []
    if isinstance(other, Line):
        foot, along = other.nearest(one.centre), other.along
    else:
        apart = other.centre - one.centre
        if abs(apart) < 1e-9:
            return []
        share = (1 + (one.radius**2 - other.radius**2) / abs(apart) ** 2) / 2
        foot, along = one.centre + share * apart, 1j * direction(apart)
    half_chord_squared = one.radius**2 - abs(foot - one.centre) ** 2
    if half_chord_squared < _ROUNDING:
        return [foot] if half_chord_squared > -_ROUNDING else []
    return [foot + side * math.sqrt(half_chord_squared) * along for side in (1, -1)]
