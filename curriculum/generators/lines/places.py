"""Where the points of the usual figures lie."""

import math

from questions.figures.plane import Point, apex, meet, polar

Points = dict[str, Point]


def fan(**bearings: float) -> Points:
    """Rays from O, each by its angle anticlockwise from the right."""
    return {"O": 0j} | {name: polar(1, degrees) for name, degrees in bearings.items()}


def row(**distances: float) -> Points:
    return {name: complex(distance) for name, distance in distances.items()}


def triangle(at_b: float, at_c: float, base: float = 1) -> Points:
    return {"A": apex(0, base, at_b, at_c), "B": 0j, "C": complex(base)}


def with_sides(bc: float, ca: float, ab: float) -> Points:
    across = (bc**2 + ab**2 - ca**2) / (2 * bc)
    return {"A": complex(across, math.sqrt(ab**2 - across**2)), "B": 0j, "C": complex(bc)}


def towards(start: Point, end: Point, distance: float) -> Point:
    return start + (end - start) / abs(end - start) * distance


def foot(point: Point, start: Point, end: Point) -> Point:
    return start + (end - start) * ((point - start) / (end - start)).real


def mirrored(point: Point, start: Point, end: Point) -> Point:
    return 2 * foot(point, start, end) - point


def bisector_meets(vertex: Point, one: Point, other: Point) -> Point:
    """Where the bisector of a triangle's angle meets the opposite side."""
    return one + (other - one) / (1 + abs(other - vertex) / abs(one - vertex))


def incentre(at: Points) -> Point:
    a, b, c = at["A"], at["B"], at["C"]
    return meet((a, bisector_meets(a, b, c)), (b, bisector_meets(b, a, c)))


def equidistant(one: Point, other: Point, start: Point, end: Point) -> Point:
    """The point of a line that is as far from `one` as from `other`."""
    middle = (one + other) / 2
    return meet((middle, middle + (other - one) * 1j), (start, end))


def transversal(slant: float, tilt: float = 0) -> Points:
    """EF crosses AB at P and CD at Q. `slant` is angle PQD, and AB is turned from the level by `tilt`."""
    p = meet((0, polar(1, slant)), (0.55j, 1 + 0.55j))
    return {
        "A": p - polar(1.6 + p.real, tilt),
        "B": p + polar(1.6 - p.real, tilt),
        "C": -1.6 - 0.55j,
        "D": 1.6 - 0.55j,
        "E": p + polar(0.75, slant),
        "F": -p - polar(0.75, slant),
        "P": p,
        "Q": -p,
    }


def turned(points: Points, degrees: float) -> Points:
    return {name: place * polar(1, degrees) for name, place in points.items()}
