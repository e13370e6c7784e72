"""A figure: where its points are, and which of them are known to share a line or a circle."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations

from mathcore.proofs.facts import (
    Collinear,
    Equation,
    Fact,
    Names,
    Places,
    is_flat,
    segments_of,
    size_of,
    turn_of,
    turns,
)
from mathcore.proofs.rules import Rule

Line = frozenset[str]
_IMPLY_RADII = (Rule.RADII, Rule.TANGENT)


@dataclass(frozen=True)
class Figure:
    """Points that merely happen to line up do not share a line. The order of points is read from the coordinates."""

    at: Places
    lines: tuple[Line, ...] = ()
    # The points on each circle, by the name of its centre.
    circles: Mapping[str, Names] = field(default_factory=dict)
    # Angles that are named by a number or a letter.
    labels: Mapping[str, Names] = field(default_factory=dict)

    @cached_property
    def _lines_by_pair(self) -> dict[Line, Line]:
        return {frozenset(pair): line for line in self.lines for pair in combinations(line, 2)}

    def line(self, ends: Iterable[str]) -> Line:
        pair = frozenset(ends)
        return self._lines_by_pair.get(pair, pair)

    def is_drawn(self, *ends: str) -> bool:
        return frozenset(ends) in self._lines_by_pair

    def are_collinear(self, points: Names) -> bool:
        return self.line(points[:2]) >= set(points)

    def along(self, line: Iterable[str]) -> Names:
        """From one end to the other."""
        start = max(combinations(sorted(line), 2), key=lambda ends: size_of(ends, self.at))[0]
        return tuple(sorted(line, key=lambda name: size_of((start, name), self.at)))

    def between(self, one: str, other: str) -> list[str]:
        others = sorted(self.line((one, other)) - {one, other})
        return [name for name in others if size_of((one, name, other), self.at) > 90]

    def meeting(self, one: Names, other: Names) -> str | None:
        shared = self.line(one) & self.line(other)
        return min(shared) if len(shared) == 1 else None

    def arms(self, vertex: str) -> list[str]:
        """The far end of each ray that is drawn from a point."""
        chains = (self.along(line) for line in self.lines if vertex in line)
        return [end for chain in chains for end in (chain[0], chain[-1]) if end != vertex]

    def is_left(self, point: str, line: Names) -> bool:
        return turn_of((line[1], line[0], point), self.at) > 0

    def with_lines(self, lines: Iterable[Iterable[str]]) -> "Figure":
        """Lines that share two points are one line."""
        merged = list(self.lines)
        for line in map(frozenset, lines):
            if len(line) < 2 or any(line <= other for other in merged):
                continue
            while same := [other for other in merged if len(other & line) > 1]:
                merged = [other for other in merged if other not in same]
                line = line.union(*same)
            merged.append(line)
        return self if tuple(merged) == self.lines else replace(self, lines=tuple(merged))

    def showing(self, facts: Iterable[Fact]) -> "Figure":
        """Any two points may be joined, so naming a segment draws it. A tangent or a circle names no radius."""
        named = (fact for fact in facts if not (isinstance(fact, Equation) and fact.wording in _IMPLY_RADII))
        return self.with_lines(segment for fact in named for segment in segments_of(fact))

    def granting(self, facts: Iterable[Fact]) -> "Figure":
        """With the lines of facts that are given or constructed."""
        listed = list(facts)
        return self.with_lines(fact.points for fact in listed if isinstance(fact, Collinear)).showing(listed)

    @cached_property
    def triangles(self) -> list[Names]:
        return [
            corners
            for corners in combinations(sorted(self.at), 3)
            if all(self.is_drawn(*side) for side in combinations(corners, 2)) and not is_flat(corners, self.at)
        ]

    @cached_property
    def convex_quadrilaterals(self) -> list[Names]:
        orders = (
            corners
            for a, b, c, d in combinations(sorted(self.at), 4)
            for corners in ((a, b, c, d), (a, b, d, c), (a, c, b, d))
            if all(self.is_drawn(*turn[:2]) for turn in turns(corners))
        )
        return [
            corners
            for corners in orders
            if not any(is_flat(turn[:3], self.at) for turn in turns(corners))
            and len({self.is_left(turn[2], turn[:2]) for turn in turns(corners)}) == 1
        ]
