"""Places a student's auxiliary points. Two conditions fix a point: any more are claims, to be proved."""

import cmath
from collections.abc import Sequence
from dataclasses import replace

from i18n import gettext_lazy as _
from mathcore.errors import Unreadable
from mathcore.proofs.facts import (
    Collinear,
    Equation,
    Fact,
    Parallel,
    Perpendicular,
    Places,
    errors_of,
    holds,
    points_of,
    size_of,
)
from mathcore.proofs.figure import Figure
from mathcore.proofs.fitting import extent_of, fit
from mathcore.proofs.problem import NEAR
from mathcore.proofs.rules import Rule

MOST_POINTS = 22
CANNOT_PLACE = _("It is not clear where {name} goes.")
_STARTS = [cmath.rect(reach, 0.4 + turn * 1.571 + reach * 3) for reach in (0.17, 0.45, 1.1) for turn in range(4)]


def construct(figure: Figure, facts: Sequence[Fact], later: Sequence[Fact]) -> tuple[Figure, list[Fact]]:
    """The figure with the new points, and the facts that define them.

    Where the words leave a choice, as of which way a parallel runs, the one that suits the `later` facts is taken.
    """
    defining: list[Fact] = []
    for name in dict.fromkeys(name for fact in facts for name in points_of(fact) if name not in figure.at):
        about = [fact for fact in dict.fromkeys(facts) if set(points_of(fact)) - set(figure.at) == {name}]
        trial = {**figure.at, name: 0.123 + 0.456j}
        conditions = [fact for fact in about if len(errors_of(fact, trial)) == 1][:2]
        if len(conditions) == 2 and all(isinstance(fact, Parallel) for fact in conditions):
            # In "draw EF∥AB∥CD" the second can only be a claim, unless the two lines cross at the new point.
            conditions = conditions if _places(figure.at, name, conditions) else conditions[:1]
        conditions += _usual_end(figure, name, conditions)
        places = _places(figure.at, name, conditions) if conditions and len(figure.at) < MOST_POINTS else []
        if not places:
            raise Unreadable(CANNOT_PLACE, name=name)
        testable = [fact for fact in later if set(points_of(fact)) <= set(trial)]
        best = max(places, key=lambda at: (sum(holds(fact, at) for fact in testable), _is_within(conditions, at)))
        figure = replace(figure, at=best).granting(conditions)
        defining += conditions
    return figure, defining


def _usual_end(figure: Figure, name: str, conditions: Sequence[Fact]) -> list[Fact]:
    """A perpendicular ends at its foot, and an angle's bisector at the opposite side, unless the student says not."""
    match conditions:
        case [Perpendicular(one, other)]:
            new, old = (one, other) if name in one else (other, one)
            return [] if figure.line(old) & set(new) else [Collinear((*old, name))]
        case [Equation(wording=Rule.BISECTOR) as halves]:
            ends = tuple(end for angle in halves.measures for end in angle[::2] if end != name)
            return [Collinear((*ends, name))] if figure.is_drawn(*ends) else []
    return []


def _places(at: Places, name: str, conditions: Sequence[Fact]) -> list[Places]:
    extent = extent_of(at)
    anchors = [at[other] for other in points_of(conditions[0]) if other != name]
    found: list[Places] = []
    for start in _STARTS:
        placed = fit({**at, name: sum(anchors) / len(anchors) + start * extent}, conditions, [name], independent=True)
        taken = [*at.values(), *(each[name] for each in found)]
        if placed and NEAR * extent < min(abs(placed[name] - other) for other in taken) < 20 * extent:
            found.append(placed)
    return found


def _is_within(conditions: Sequence[Fact], at: Places) -> bool:
    """A point "on AB" is between A and B if it can be."""
    lines = (fact.points for fact in conditions if isinstance(fact, Collinear) and not fact.in_order)
    return all(size_of((points[0], points[2], points[1]), at) > 90 for points in lines)
