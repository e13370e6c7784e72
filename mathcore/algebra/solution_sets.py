"""The real solutions of a statement about one letter, as points and intervals."""

from dataclasses import dataclass, replace

from mathcore import tree
from mathcore.algebra.approximation import ascending, order
from mathcore.algebra.critical import CriticalPoints, between, difference
from mathcore.algebra.effort import TooHard, undecided_if_too_hard
from mathcore.algebra.scanning import periodic_arguments
from mathcore.algebra.statements import comparisons, holds_at, normalise
from mathcore.reals import Real
from mathcore.tree import Node


@dataclass(frozen=True)
class Span:
    """An interval, or a single point. An end that is None is infinite."""

    low: Real | None
    high: Real | None
    low_closed: bool
    high_closed: bool

    @property
    def is_point(self) -> bool:
        return self.low is not None and self.low is self.high

    def __contains__(self, value: Real) -> bool:
        above_low = self.low is None or order(value, self.low) >= (0 if self.low_closed else 1)
        return above_low and (self.high is None or order(self.high, value) >= (0 if self.high_closed else 1))


@dataclass(frozen=True)
class SolutionSet:
    """Separate spans, in ascending order."""

    spans: tuple[Span, ...]

    @property
    def is_empty(self) -> bool:
        return not self.spans

    @property
    def points(self) -> tuple[Real, ...] | None:
        """None when there are infinitely many."""
        return tuple(span.low for span in self.spans) if all(span.is_point for span in self.spans) else None

    def __contains__(self, value: Real) -> bool:
        return any(value in span for span in self.spans)


@undecided_if_too_hard
def solution_set(statement: Node, name: str) -> SolutionSet:
    """Undecided for a periodic statement, whose solutions no list of spans can hold."""
    if tree.variables(statement) - {name} or periodic_arguments(statement, frozenset([name])):
        raise TooHard
    normal, finder = normalise(statement), CriticalPoints()
    points = ascending(x for each in comparisons(normal) for x in finder.of(difference(*each.sides), name, {}))
    pieces: list[tuple[Real, Span]] = []
    for low, inside, high in zip([None, *points], between(points), [*points, None], strict=True):
        pieces.append((inside, Span(low, high, False, False)))
        if high is not None:
            pieces.append((high, Span(high, high, True, True)))
    spans: list[Span] = []
    continues = False
    for sample, piece in pieces:
        holds = holds_at(normal, {name: sample})
        if holds:
            spans.append(replace(spans.pop(), high=piece.high, high_closed=piece.high_closed) if continues else piece)
        continues = holds
    return SolutionSet(tuple(spans))
