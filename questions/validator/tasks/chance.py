"""How likely something is, in words, and how many ways it can happen, by listing them."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, permutations, product
from typing import Any

from i18n import Message, pgettext_lazy
from questions.validator.registry import derives_key
from questions.validator.tasks.data import probability
from questions.validator.tasks.formulas import value_of

IMPOSSIBLE = pgettext_lazy("chance", "Impossible")
UNLIKELY = pgettext_lazy("chance", "Unlikely")
EVEN_CHANCE = pgettext_lazy("chance", "An even chance")
LIKELY = pgettext_lazy("chance", "Likely")
CERTAIN = pgettext_lazy("chance", "Certain")
MOST_LISTED = 10**5


@derives_key("likelihood", settings=("event",))
def likelihood(event: str, outcomes: Sequence[int], n: int) -> Message:
    chance = probability(event, outcomes, n=n)
    if chance in (0, 1):
        return CERTAIN if chance else IMPOSSIBLE
    return EVEN_CHANCE if 2 * chance == 1 else LIKELY if 2 * chance > 1 else UNLIKELY


@derives_key("not-a-probability", settings=("offered",))
def not_a_probability(offered: Sequence[str]) -> Fraction:
    (value,) = (value for each in offered if not 0 <= (value := Fraction(value_of(each))) <= 1)
    return value


@derives_key("probability-given", settings=("event", "given", "draws", "replaced"))
def probability_given(event: str, given: str, **experiment: Any) -> Fraction:
    return probability(f"{event} and {given}", **experiment) / probability(given, **experiment)


@derives_key("one-from-each")
def one_from_each(sizes: Sequence[int]) -> int:
    if math.prod(sizes) > MOST_LISTED:
        raise ValueError(f"at most {MOST_LISTED} ways can be listed")
    return len(list(product(*map(range, sizes))))


@derives_key("pairs")
def pairs(among: int) -> int:
    if among**2 > MOST_LISTED:
        raise ValueError(f"at most {MOST_LISTED} ways can be listed")
    return len(list(combinations(range(among), 2)))


@derives_key("numbers-from-digits", settings=("length", "even"))
def numbers_from_digits(digits: Sequence[int], length: int, even: bool = False) -> int:
    """Each digit is used at most once, and no number starts with 0."""
    return sum(
        bool(each[0]) and not (even and each[-1] % 2)
        for each in permutations(set(digits) & set(range(10)), min(length, 6))
    )


@derives_key("chance-of-a-multiple")
def chance_of_a_multiple(last: int, step: int) -> Fraction:
    return Fraction(sum(card % step == 0 for card in range(1, min(last, MOST_LISTED) + 1)), last)


@derives_key("runs-within")
def runs_within(runs: Sequence[int], top: int) -> Fraction:
    """The share of a simulation's runs in which no digit is above `top`."""
    return Fraction(sum(int(max(str(run))) <= top for run in runs), len(runs))
