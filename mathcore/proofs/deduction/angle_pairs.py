"""What two angles are called, from how they lie."""

from mathcore.proofs.facts import Equation, Names, size_of
from mathcore.proofs.figure import Figure
from mathcore.proofs.rules import Rule


def pair_name(figure: Figure, claim: Equation) -> Rule | None:
    """VERTICAL, ALTERNATE, CORRESPONDING or CO_INTERIOR, where the equation is about just such a pair."""
    if not claim.is_about_angles or len(claim.measures) != 2:
        return None
    one, other = claim.measures
    p, q = one[1], other[1]
    if p == q:
        arms = [(a, b) for a in one[::2] for b in other[::2] if a != b and figure.are_collinear((a, p, b))]
        return Rule.VERTICAL if sum(size_of((a, p, b), figure.at) > 90 for a, b in arms) == 2 else None
    first, second = _lie(figure, one, (p, q), q), _lie(figure, other, (p, q), p)
    if first is None or second is None:
        return None
    if first[1] != second[1]:
        return Rule.ALTERNATE if first[0] == second[0] else None
    return Rule.CORRESPONDING if first[0] != second[0] else Rule.CO_INTERIOR if first[0] else None


def _lie(figure: Figure, angle: Names, transversal: Names, towards: str) -> tuple[bool, bool] | None:
    """Whether the angle is an interior one, and on which side of the transversal it is."""
    line = figure.line(transversal)
    for along, vertex, away in (angle, angle[::-1]):
        if along in line and away not in line:
            return size_of((along, vertex, towards), figure.at) < 90, figure.is_left(away, transversal)
    return None
