"""Which lines bring in something new, rather than follow from what is above them."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import islice, product

from mathcore import tree
from mathcore.algebra.approximation import value_or_none
from mathcore.algebra.comparison import implies
from mathcore.algebra.statements import comparisons
from mathcore.tree import And, Node
from mathcore.working.cues import Cue
from mathcore.working.entailment import equation_count, has_free_letter, is_possible, is_same
from mathcore.working.lines import Line
from mathcore.working.shapes import (
    alternatives,
    assigned_values,
    has_equation,
    is_plain_number,
    is_simple,
    is_solved,
    is_statement,
)

_MOST_CHOICES_OF_VALUES = 64
_BETWEEN_UNITS = (Fraction(60), Fraction(18, 5), Fraction(1000), Fraction(3600))


def is_a_condition(known: Node, statement: Node) -> bool:
    """Such as w > 0 beside an equation, or an equation below w > 0."""
    if has_equation(statement) == has_equation(known) or not comparisons(statement):
        return False
    if not has_equation(known):
        is_a_bound = is_solved(known) and not has_free_letter(statement)
        return is_a_bound and not is_solved(statement) and is_possible(And((known, statement)))
    if all(each.operators == ("!=",) for each in comparisons(statement)):
        return True
    return is_solved(statement) and is_possible(And((known, statement)))


def completes_a_system(
    known: Node, statement: Node, later: Sequence[Line], *, is_fresh: bool, in_a_story: bool
) -> bool:
    """A second equation, or a value put into a formula, looks like a slip in rearranging the first.

    What tells them apart is that later lines go on to solve for fewer letters. `is_fresh` while no step has been taken.
    """
    letters = tree.variables(known)
    if not has_equation(statement) or not equation_count(known) or len(letters) < 2:
        return False
    claims = [claim for line in later for claim in line.claims]
    goes_on = any(0 < len(tree.variables(claim.node)) < len(letters) or claim.continues for claim in claims)
    if assigned_values(statement):
        looks_new = goes_on or (is_solved(known) and not is_simple(known))
    elif tree.variables(statement) < letters:
        looks_new = goes_on or is_solved(known)
    else:
        looks_new = (goes_on or (in_a_story and is_fresh)) and (is_fresh or not is_solved(statement))
    return looks_new and _is_independent(known, statement)


def _is_independent(known: Node, statement: Node) -> bool:
    if not has_free_letter(known) or implies(known, statement) or implies(statement, known):
        return False
    return is_possible(And((known, statement)))


def picks_a_solution(known: Node, statement: Node) -> bool:
    """As "x = 6, y = 2" does below 3x + 2y = 22, where the story wants whole numbers."""
    options = [assigned_values(each) for each in alternatives(statement)]
    if any(len(values) < 2 or values.keys() != tree.variables(known) for values in options):
        return False
    return has_free_letter(known) and all(is_possible(tree.substitute(known, values)) for values in options)


def puts_in_stated_values(formula: Node, statement: Node, stated: Collection[Fraction]) -> bool:
    """As C = 5/9 × (5 - 32) does below C = 5/9(F - 32), where the question gives the 5."""
    letters, left = tree.variables(formula), tree.variables(statement)
    gone = sorted(letters - left)
    if not (left and left < letters and has_equation(formula) and has_equation(statement)):
        return False
    written = {part.value for part in tree.walk(statement) if isinstance(part, tree.Number)}
    sizes = sorted({abs(value) for value in stated}, key=lambda value: (value not in written, value))
    values = [tree.number(sign * size) for sign in (1, -1) for size in sizes if sign > 0 or size in written]
    choices = islice(product(values, repeat=len(gone)), _MOST_CHOICES_OF_VALUES)
    filled = (tree.substitute(formula, dict(zip(gone, choice, strict=True))) for choice in choices)
    return any(is_same(each, statement) for each in filled)


def is_converted(value: Node, new_value: Node) -> bool:
    """As t = 0.4 hours is in t = 24, or in t = 0.4 × 60."""
    if not is_plain_number(new_value):
        return not tree.variables(new_value) and value in tree.walk(new_value)
    ratio = value_or_none(tree.Quotient(value, new_value), {})
    return bool(ratio) and any(ratio in (times, 1 / times) for times in _BETWEEN_UNITS)


def is_another_inequality(known: Node, statement: Node, later: Sequence[Line], are_numbered: bool) -> bool:
    """The second of a pair written on separate lines. Unless both are numbered, a later line must put them together."""
    if has_equation(known) or has_equation(statement):
        return False
    if are_numbered or is_solved(statement) or not is_simple(statement):
        return are_numbered
    results = [claim.node for line in later for claim in line.claims if is_statement(claim.node)]
    return len(results) >= 2 and any(Cue.CONCLUDES in line.cues or _is_two_sided(line) for line in later)


def _is_two_sided(line: Line) -> bool:
    nodes = [claim.node for claim in line.claims]
    return any(node == tree.SetOf(()) or (isinstance(node, tree.Relation) and len(node.sides) == 3) for node in nodes)
