"""Following expressions from one equals sign to the next."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from mathcore import tree
from mathcore.algebra.approximation import as_fraction, value_or_none
from mathcore.algebra.effort import TooHard
from mathcore.algebra.statements import comparison, holds_at, normalise
from mathcore.equivalence import Agreement, agreement
from mathcore.tree import Node, Relation
from mathcore.working.findings import Slip
from mathcore.working.percentages import with_loose_percent_signs
from mathcore.working.rounding import is_cut_short, is_plainly_rounded, rounds_to, uses_school_pi
from mathcore.working.shapes import EQUALS, is_plain_number
from mathcore.working.slips import name_expression_slip

NEAR_ENOUGH_TO_BE_ROUNDED = Fraction(1, 5)


@dataclass
class Links:
    """Judges each sign of a chain. Once one value has been rounded, those worked out from it may be a little off."""

    in_a_story: bool
    line_says_rounded: bool = False
    has_rounded: bool = False
    # Each piece of arithmetic met so far, with the result that was written for it.
    sums: list[tuple[Node, Node]] = field(default_factory=list)
    # What each rounded value stands for, since a calculator may carry on from that.
    _unrounded: dict[Node, Node] = field(default_factory=dict)

    def slip_in(self, chain: Relation) -> Slip | None:
        links = zip(pairwise(chain.sides), chain.operators, strict=True)
        return next(filter(None, [self.slip_between(a, operator, b) for (a, b), operator in links]), None)

    def slip_between(self, before: Node, operator: str, after: Node) -> Slip | None:
        if operator not in EQUALS:
            return None if holds_at(normalise(comparison(before, operator, after)), {}) else Slip.ARITHMETIC
        if isinstance(before, tree.Point) and isinstance(after, tree.Point) and len(before.items) == len(after.items):
            slips = [self.slip_between(a, operator, b) for a, b in zip(before.items, after.items, strict=True)]
            return next(filter(None, slips), None)
        is_arithmetic = not tree.variables(before) and not tree.variables(after)
        is_true = are_equal(before, after)
        if is_arithmetic and not is_true:
            readings = with_loose_percent_signs(before, after)
            before, after = min(readings, key=lambda each: _distance(*each)) if len(readings) > 1 else readings[0]
            is_true = are_equal(before, after)
        if is_arithmetic:
            self.sums.append((before, after))
        if is_true or uses_school_pi(before, after):
            return None
        if is_arithmetic and self._is_rounded(before, after):
            self._unrounded[after] = before
            return None
        if operator == "~=" or (self.line_says_rounded and is_plain_number(after)):
            pairs = zip(tree.sign_choices(before), tree.sign_choices(after), strict=False)
            is_fair = all(rounds_to(a, b, is_loose=self.has_rounded, to_whole=self.in_a_story) for a, b in pairs)
            self.has_rounded = True
            if is_fair or operator == "~=" or not is_arithmetic or _may_be_badly_rounded(before, after):
                return None if is_fair else Slip.ROUNDING
            return name_expression_slip(before, after)
        if self.in_a_story and is_arithmetic and is_cut_short(before, after):
            return Slip.ROUNDING
        return Slip.RUNNING_EQUALS if _runs_on(before, after) else name_expression_slip(before, after)

    def _is_rounded(self, before: Node, after: Node) -> bool:
        if is_plainly_rounded(before, after):
            return True
        exact = self._without_rounding(before) if self._unrounded else before
        return exact != before and (are_equal(exact, after) or is_plainly_rounded(exact, after))

    def _without_rounding(self, node: Node) -> Node:
        return self._unrounded.get(node) or tree.map_children(node, self._without_rounding)


def _may_be_badly_rounded(before: Node, after: Node) -> bool:
    """7² = 48 and 50 ÷ 3 = 26 are slips of arithmetic, even where the answer is to be rounded."""
    is_whole = as_fraction(value_or_none(before, {}) or 0).denominator == 1
    return is_plain_number(before) or (not is_whole and _distance(before, after) <= NEAR_ENOUGH_TO_BE_ROUNDED)


def _distance(before: Node, after: Node) -> Fraction:
    """As a share of the larger."""
    first, second = (as_fraction(value_or_none(each, {}) or 0) for each in (before, after))
    return abs(first - second) / (max(abs(first), abs(second)) or 1)


def are_equal(before: Node, after: Node) -> bool:
    """Raises TooHard when that cannot be settled."""
    if isinstance(after, tree.Remainder):
        return _divides_with_remainder(before, after)
    if isinstance(before, tree.Ratio) and isinstance(after, tree.Ratio):
        return len(before.terms) == len(after.terms) and all(
            are_equal(tree.Product((before.terms[0], b)), tree.Product((after.terms[0], a)))
            for a, b in zip(before.terms[1:], after.terms[1:], strict=True)
        )
    befores, afters = tree.sign_choices(before), tree.sign_choices(after)
    if len(befores) > 1 or len(afters) > 1:
        table = [[are_equal(a, b) for b in afters] for a in befores]
        return all(map(any, table)) and all(map(any, zip(*table, strict=True)))
    found = agreement(before, after)
    if found is Agreement.UNSURE and not _uses_laws_of_logarithms(before, after):
        raise TooHard
    # A step may use a law that holds wherever both sides have a value, as (√x)² = x does.
    return found is not Agreement.DIFFERENT


def _uses_laws_of_logarithms(before: Node, after: Node) -> bool:
    letters = tree.variables(before) | tree.variables(after)
    large = {name: tree.Sum((tree.number(1000), tree.Power(tree.Symbol(name), tree.number(2)))) for name in letters}
    return agreement(tree.substitute(before, large), tree.substitute(after, large)) is Agreement.SAME


def _divides_with_remainder(division: Node, result: tree.Remainder) -> bool:
    division = tree.unbracket(division)
    if not isinstance(division, tree.Quotient):
        return False
    values = [value_or_none(each, {}) for each in (*tree.children(division), *tree.children(result))]
    if None in values or not values[1]:
        return False
    dividend, divisor, quotient, remainder = map(as_fraction, values)
    return divmod(dividend, divisor) == (quotient, remainder)


def _runs_on(before: Node, after: Node) -> bool:
    """As in 3 × 4 = 12 + 5."""
    start = after
    while isinstance(start, tree.Sum | tree.Product) or (isinstance(start, tree.Quotient) and start.obelus):
        start = tree.children(start)[0]
    value = value_or_none(before, {})
    return (
        start is not after and bool(tree.children(before)) and value is not None and value == value_or_none(start, {})
    )
