"""Whether each equation and inequality in a text is certainly true."""

from collections.abc import Sequence
from itertools import pairwise

from mathcore import tree
from mathcore.algebra import is_true
from mathcore.algebra.comparison import implies
from mathcore.algebra.effort import undecided_if_too_hard
from mathcore.algebra.statements import normalise
from mathcore.equivalence import same_value
from mathcore.prose.formulas import Formula, formulas_of, has_relation_sign
from mathcore.tree import Node, Relation
from mathcore.working.entailment import is_possible
from mathcore.working.rounding import rounds_to
from mathcore.working.shapes import relations


def first_unproved(text: str, *, facts: Sequence[Node] = (), rules: Sequence[Node] = ()) -> str:
    """The first statement that is false or cannot be checked, or nothing.

    One with letters must be an identity, follow from all the `facts`, or be one of the `rules` as it stands.
    """
    done = 0
    for formula in [*formulas_of(text), Formula("", None, len(text), len(text))]:
        if has_relation_sign(between := text[done : formula.start]):
            return between.strip()
        done = formula.end
        stated = relations(formula.node) if formula.node else []
        if has_relation_sign(formula.text) and not stated:
            return formula.text
        if formula.node and stated and formula.node not in rules and not _are_proved(formula.node, facts):
            return formula.text
    return ""


@undecided_if_too_hard
def _are_proved(statement: Node, facts: Sequence[Node]) -> bool:
    if isinstance(statement, tree.Or):
        return _follows(statement, facts)
    links = (
        Relation(sides, (operator,))
        for relation in relations(statement)
        for sides, operator in zip(pairwise(relation.sides), relation.operators, strict=True)
    )
    return all(_is_proved(link, facts) for link in links)


def _is_proved(link: Relation, facts: Sequence[Node]) -> bool:
    if link.operators == ("~=",):
        return not tree.variables(link) and (rounds_to(*link.sides) or bool(same_value(*link.sides)))
    if not tree.variables(link):
        return is_true(link, {})
    return (link.operators == ("=",) and bool(same_value(*link.sides))) or _follows(link, facts)


def _follows(statement: Node, facts: Sequence[Node]) -> bool:
    known = tree.And(tuple(facts))
    if not facts or not tree.variables(statement) <= tree.variables(known):
        return False
    # Anything follows from facts that contradict each other.
    return is_possible(normalise(known)) and implies(normalise(known), normalise(statement))
