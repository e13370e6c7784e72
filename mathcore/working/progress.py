"""Telling a step towards the answer from a line that is true but idle."""

from collections.abc import Sequence
from typing import NamedTuple

from mathcore import tree
from mathcore.algebra import same_solutions
from mathcore.algebra.approximation import value_or_none
from mathcore.algebra.statements import comparison
from mathcore.equivalence import same_value
from mathcore.tree import Node, Relation, unbracket
from mathcore.working.findings import LineFinding, Status
from mathcore.working.shapes import is_equation, is_plain_number, is_statement, relations


class Obstacles(NamedTuple):
    """Counts of what still stands between a line and an answer."""

    letters: int
    mentions_of_letters: int
    terms: int
    brackets: int
    denominators: int
    divisions_and_mixed_numbers: int
    powers: int
    functions: int
    sides_not_zero: int
    size: int


def obstacles(node: Node) -> Obstacles:
    parts = list(tree.walk(node))
    sides = [side for each in relations(node) for side in each.sides] or [node]
    quotients = [part for part in parts if isinstance(part, tree.Quotient)]
    is_curved = any(isinstance(part, tree.Power) and tree.variables(part) for part in parts)
    return Obstacles(
        letters=len(tree.variables(node)),
        mentions_of_letters=sum(isinstance(part, tree.Symbol) for part in parts),
        terms=sum(map(_term_count, sides)),
        brackets=sum(isinstance(part, tree.Brackets) and isinstance(part.inner, tree.Sum) for part in parts),
        denominators=len({unbracket(part.denominator) for part in quotients}),
        divisions_and_mixed_numbers=sum(
            part.obelus or isinstance(unbracket(part.denominator), tree.Quotient) for part in quotients
        )
        + sum(isinstance(part, tree.Mixed | tree.Percent) for part in parts),
        powers=sum(isinstance(part, tree.Power) for part in parts),
        functions=len({part for part in parts if isinstance(part, tree.Root | tree.Call)}),
        sides_not_zero=sum(side != tree.number(0) for side in sides) if is_curved else 0,
        size=sum(not isinstance(part, tree.Brackets | tree.Negative) for part in parts),
    )


def _term_count(side: Node) -> int:
    """Beside letters, the numbers on a side count as one term, so 3x = 20 - 5 is as far on as 3x = 15."""
    side = unbracket(side)
    terms = side.terms if isinstance(side, tree.Sum) else (side,)
    with_letters = sum(bool(tree.variables(term)) for term in terms)
    return with_letters + (with_letters < len(terms))


def steps_forward(start: Node | None, lines: Sequence[LineFinding]) -> list[int]:
    """The sound lines that have less of some obstacle than the start, and than each line since the last slip."""
    least = obstacles(start) if start else None
    found = []
    for number, line in enumerate(lines):
        for node in [] if line.is_check or line.status is Status.NOTE else line.maths:
            if start and _works_out_a_part(start, node):
                found += [number] * (line.status is Status.RIGHT)
                continue
            now = _stage(node, start)
            if now is None:
                continue
            if least is None or line.status is Status.WRONG:
                least = now
                continue
            if line.status is Status.RIGHT and any(count < fewest for count, fewest in zip(now, least, strict=True)):
                found.append(number)
            least = Obstacles(*map(min, now, least))
    return sorted(set(found))


def _stage(node: Node, start: Node | None) -> Obstacles | None:
    """None for arithmetic that has nothing to do with the start."""
    if not isinstance(node, Relation):
        return obstacles(node)
    if start and not is_statement(start):
        return (
            obstacles(node.sides[1]) if same_value(start, node.sides[0]) or same_value(start, node.sides[-1]) else None
        )
    is_an_identity = is_equation(node) and same_value(node.sides[0], node.sides[-1])
    return obstacles(node) if tree.variables(node) and not is_an_identity else None


def _works_out_a_part(start: Node, node: Node) -> bool:
    if not isinstance(node, Relation) or not is_equation(node) or is_statement(start):
        return False
    part = unbracket(node.sides[0])
    return part != start and bool(tree.children(part)) and part in tree.walk(start) and part != node.sides[-1]


def reaches(node: Node, milestone: Node) -> bool:
    """Whether a line is equivalent to the milestone, and at least as far on."""
    if is_plain_number(milestone) or (not tree.variables(milestone) and isinstance(milestone, Relation)):
        wanted = value_or_none(milestone.sides[-1] if isinstance(milestone, Relation) else milestone, {})
        ends = [each.sides[-1] for each in relations(node)] or [node]
        return any(is_plain_number(end) and value_or_none(end, {}) == wanted for end in ends)
    if len(own := tree.variables(node)) == len(theirs := tree.variables(milestone)) == 1:
        node = tree.substitute(node, {min(own): tree.Symbol(min(theirs))})
    return any(_is_as_far_on(each, milestone) and _agrees(each, milestone) for each in _readings(node, milestone))


def _readings(node: Node, milestone: Node) -> list[Node]:
    if not is_statement(milestone):
        return [side for each in relations(node) for side in each.sides[1:]] or [node]
    links = [comparison(r.sides[0], r.operators[0], side) for r in relations(node) for side in r.sides[1:]]
    return [node, *links]


def _is_as_far_on(node: Node, milestone: Node) -> bool:
    return all(ours <= theirs for ours, theirs in zip(obstacles(node)[:-1], obstacles(milestone)[:-1], strict=True))


def _agrees(node: Node, milestone: Node) -> bool:
    if not is_statement(milestone):
        return same_value(node, milestone) is True
    return is_statement(node) and same_solutions(node, milestone) is True
