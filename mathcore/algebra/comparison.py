"""Whether two statements have the same real solutions, and a point at which they differ."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from fractions import Fraction

from mathcore import tree
from mathcore.algebra.approximation import Values, as_fraction
from mathcore.algebra.critical import difference
from mathcore.algebra.effort import TooHard, undecided_if_too_hard
from mathcore.algebra.rational import Translator
from mathcore.algebra.search import Search
from mathcore.algebra.statements import ORDERS, are_defined, cases, comparisons, holds_at, normalise
from mathcore.errors import Undefined
from mathcore.reals import Real
from mathcore.tree import Node, Relation

_NUDGE = Fraction(1, 2**20)


class Overlap(StrEnum):
    """The second statement's solutions beside the first's."""

    SAME = "same"
    WIDER = "wider"
    NARROWER = "narrower"
    DIFFERENT = "different"


@undecided_if_too_hard
def compare(first: Node, second: Node) -> Overlap:
    first, second = normalise(first), normalise(second)
    if is_rearrangement(first, second):
        return Overlap.SAME
    if implies(first, second):
        return Overlap.SAME if implies(second, first) else Overlap.WIDER
    return Overlap.NARROWER if implies(second, first) else Overlap.DIFFERENT


@undecided_if_too_hard
def same_solutions(first: Node, second: Node) -> bool:
    first, second = normalise(first), normalise(second)
    return is_rearrangement(first, second) or (implies(first, second) and implies(second, first))


def implies(premise: Node, conclusion: Node) -> bool:
    """For statements that are normalised, as are those of the functions below."""
    return next(counterexamples(premise, conclusion), None) is None


def counterexamples(premise: Node, conclusion: Node) -> Iterator[dict[str, Real]]:
    """Solutions of `premise` that are not solutions of `conclusion`."""
    for point in examples(premise, conclusion):
        if not holds_at(conclusion, point) and not (len(point) > 1 and _is_gap(conclusion, point)):
            yield point


def examples(statement: Node, beside: Node) -> Iterator[dict[str, Real]]:
    """Solutions of `statement` on every side of the boundaries of `beside`."""
    letters = sorted(tree.variables(statement) | tree.variables(beside))
    found = doubtful = False
    for case in cases(statement):
        search = Search(case, comparisons(beside))
        for turn in range(len(letters) or 1):
            for point in search.points(letters[turn:] + letters[:turn], {}):
                found = True
                yield point
            if not search.sampled:
                break
        doubtful |= search.sampled
    if doubtful and not found:
        raise TooHard


def _is_gap(statement: Node, point: Values) -> bool:
    """Whether it is undefined here but not nearby, as x = b/a is where a = 0. School algebra ignores such gaps."""
    undefined = [each for each in comparisons(statement) if not are_defined([each], point)]
    return bool(undefined) and any(are_defined(undefined, nearby) for nearby in _nudged(point))


def _nudged(point: Values) -> Sequence[Values]:
    return [
        {name: as_fraction(value) + sign * _NUDGE * 3**place for place, (name, value) in enumerate(point.items())}
        for sign in (1, -1)
    ]


def is_rearrangement(first: Node, second: Node) -> bool:
    """Whether each comparison is the other statement's with terms moved, or multiplied by a number."""
    if not (isinstance(first, Relation) and isinstance(second, Relation)):
        firsts, seconds = tree.children(first), tree.children(second)
        return (
            type(first) is type(second) and len(firsts) == len(seconds) and all(map(is_rearrangement, firsts, seconds))
        )
    translators = Translator({}), Translator({})
    try:
        before, after = (
            t.translate(difference(*each.sides)) for t, each in zip(translators, (first, second), strict=True)
        )
    except Undefined:
        return False
    ignores_gaps = first.operators == ("=",) and len(before.numerator.letters & tree.variables(first)) > 1
    has_one_domain = translators[0].atoms.keys() == translators[1].atoms.keys()
    if not has_one_domain or not (ignores_gaps or (before.is_polynomial and after.is_polynomial)):
        return False
    ratio = after.numerator.ratio_to(before.numerator)
    if ratio is None:
        return False
    return {each if ratio > 0 else -each for each in ORDERS[first.operators[0]]} == set(ORDERS[second.operators[0]])
