"""Sequences: the rule is found from the terms that are shown."""

import math
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise

from i18n import gettext_lazy as _
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound, undecided

FURTHEST_TERM = 1000


def _no_rule() -> Unsound:
    return Unsound(Code.INSUFFICIENT_CONDITION, _("The terms shown do not confirm any simple rule. Show more of them."))


def _leading_differences(terms: list[int]) -> list[Fraction] | None:
    """The first term, first gap and first second difference, as far as a row that is seen to be constant."""
    row = [Fraction(value) for value in terms]
    leading: list[Fraction] = []
    while len(row) >= 3 and len(leading) < 3:
        leading.append(row[0])
        if len(set(row)) == 1:
            return leading
        row = [later - earlier for earlier, later in pairwise(row)]
    return None


def _rule(terms: list[int]) -> Callable[[int], Fraction]:
    if leading := _leading_differences(terms):
        return lambda n: sum((math.comb(n - 1, order) * value for order, value in enumerate(leading)), Fraction(0))
    ratio = common_ratio(terms)
    return lambda n: Fraction(terms[0]) * ratio ** (n - 1)


@derives_key("common-ratio")
def common_ratio(terms: list[int]) -> Fraction:
    ratios = {Fraction(later) / Fraction(earlier) for earlier, later in pairwise(terms) if earlier}
    if len(terms) < 4 or not all(terms) or len(ratios) != 1:
        raise _no_rule()
    return min(ratios)


@derives_key("next-by-adding")
def next_by_adding(terms: list[int]) -> int:
    """Each term is the sum of the two before it."""
    if any(a + b != c for a, b, c in zip(terms, terms[1:], terms[2:], strict=False)):
        raise _no_rule()
    return sum(terms[-2:])


@derives_key("is-a-term")
def is_a_term(terms: list[int], value: int) -> bool:
    rule = _rule(terms)
    if not terms[0] < value < rule(FURTHEST_TERM):
        raise undecided()
    return any(rule(place) == value for place in range(1, FURTHEST_TERM))


@derives_key("next-term")
def next_term(terms: list[int]) -> Fraction:
    return _rule(terms)(len(terms) + 1)


@derives_key("term-at")
def term_at(terms: list[int], position: int) -> Fraction:
    if position > FURTHEST_TERM:
        raise undecided()
    return _rule(terms)(position)


@derives_key("sum-of-terms")
def sum_of_terms(terms: list[int], count: int) -> Fraction:
    if count > FURTHEST_TERM:
        raise undecided()
    return sum(map(_rule(terms), range(1, count + 1)), Fraction(0))


@derives_key("nth-term")
def nth_term(terms: list[int]) -> str:
    leading = _leading_differences(terms)
    if leading is None:
        return f"({terms[0]})*({common_ratio(terms)})^(n-1)"
    return "+".join(f"({value}){steps}" for value, steps in zip(leading, ("", "(n-1)", "(n-1)(n-2)/2"), strict=False))
