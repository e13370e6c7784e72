"""Whether the true sums of some unfinished working lie on a known route to the key."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from mathcore import tree
from mathcore.methods.attempt import Attempt
from mathcore.methods.quantities import Quantities, Question
from mathcore.methods.tracing import Result, Trace, Written, rounds_to, trace, value_of

_PERCENTAGE = re.compile(r"(\d{1,9}(?:\.\d{1,9})?) ?\\?[%％]")
_EASY_PERCENTAGES = (Fraction(5, 2), *map(Fraction, (1, 2, *range(5, 100, 5))))


@dataclass(frozen=True)
class Bearing:
    # Those whose results no known route needs.
    stray_lines: frozenset[int] = frozenset()
    # The last result is one of them, and no further step would make the key of it.
    is_astray: bool = False
    # The last result would be on the way, had a percentage been taken as hundredths.
    lacks_hundredths: bool = False


def bearing_of(question: Question, lines: Sequence[Written]) -> Bearing:
    """With no worked solution to go by, nothing strays."""
    quantities = Quantities(question)
    traced = trace(lines, quantities.given)
    results = [each for each in traced.results.values() if not (each.is_mental or each.is_solution)]
    if not results or not quantities.steps:
        return Bearing()
    percentages = {Fraction(digits) for digits in _PERCENTAGE.findall(question.text)}
    shares = _easy_shares(quantities, percentages)
    hundredfold = [each for each in results if _is_a_hundredfold(each, traced, quantities, percentages)]
    useful = [
        each for each in traced.results.values() if each not in hundredfold and _is_useful(each, quantities, shares)
    ]
    needed = {step.line for each in useful for step in traced.leading_to(each)}
    strays, last = frozenset(each.line for each in results) - needed, results[-1]
    if last.line not in strays:
        return Bearing(strays)
    if last in hundredfold:
        return Bearing(strays, lacks_hundredths=True)
    return Bearing(strays, is_astray=not Attempt(traced, quantities, last, set()).continuations(last))


def _is_useful(result: Result, quantities: Quantities, shares: set[Fraction]) -> bool:
    values = (result.value, result.written)
    if any(quantities.is_key(each) or quantities.is_found(each) or each in shares for each in values):
        return True
    if result.written % 1 and any(rounds_to(each, result.written) for each in quantities.found):
        return True
    return quantities.is_on_the_way(result.value) or _is_a_partial_product(result, quantities)


def _is_a_hundredfold(result: Result, traced: Trace, quantities: Quantities, percentages: set[Fraction]) -> bool:
    """As 1400 × 1.5 is of 1.5% of 1400."""
    is_unscaled = isinstance(result.formula, tree.Product) and not percentages.isdisjoint(traced.numbers_behind(result))
    is_one_already = quantities.is_found(result.value) or result.value / 100 in quantities.given
    return (
        is_unscaled
        and not is_one_already
        and quantities.is_on_the_way(result.value / 100)
        and (result.value / 100 in quantities.found or result.value > quantities.key)
    )


def _easy_shares(quantities: Quantities, stated: set[Fraction]) -> set[Fraction]:
    """Such as 10% and 5%, of each amount that the question takes as 100%."""
    amounts = (quantities.found | quantities.given.stated) - {0, 1, 100}
    percentages = {each for one in stated for each in (one, 100 - one, 100 + one)} - {100}
    wholes = {whole for whole in amounts - stated for each in percentages if whole * each / 100 in amounts}
    return {whole * each / 100 for whole in wholes for each in (*_EASY_PERCENTAGES, *(one % 10 for one in stated))}


def _is_a_partial_product(result: Result, quantities: Quantities) -> bool:
    """As 23 × 10 is of 23 × 14."""
    if not isinstance(result.formula, tree.Product) or len(result.formula.factors) != 2:
        return False
    one, other = map(value_of, result.formula.factors)
    pairs = (pair for pair in quantities.pairs if pair[0] * pair[1] in quantities.found)
    return any(
        {one, other} == {a, b} for first, second in pairs for a in _place_values(first) for b in _place_values(second)
    )


def _place_values(number: Fraction) -> set[Fraction]:
    digits = str(int(number))[::-1]
    return {number, number % 1, *(Fraction(int(digit) * 10**place) for place, digit in enumerate(digits))}
