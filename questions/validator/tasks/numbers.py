"""Tasks on numbers themselves: digits, rounding, factors, order, ratios and units."""

import math
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import pairwise, permutations

from i18n import Message
from i18n import gettext_lazy as _
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound
from questions.validator.tasks.formulas import value_of

# Each in the smallest unit of its kind.
_SIZES = (
    {"mm": 1, "cm": 10, "m": 1000, "km": 10**6},
    {"g": 1, "kg": 1000},
    {"mL": 1, "L": 1000},
    {"s": 1, "min": 60, "h": 3600},
    {"cm^2": 1, "m^2": 10**4},
)


def _exact(expression: object) -> Fraction:
    return Fraction(value_of(str(expression)))


def _divisors(number: int) -> list[int]:
    return [divisor for divisor in range(1, number + 1) if number % divisor == 0]


def only(found: list[int]) -> int:
    if len(found) != 1:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Not exactly one number fits."))
    return found[0]


@derives_key("digit-value")
def digit_value(number: int, digit: int) -> int:
    return digit * 10 ** only([place for place, each in enumerate(str(number)[::-1]) if int(each) == digit])


@derives_key("smallest-arrangement")
def smallest_arrangement(digits: list[int]) -> int:
    return min(int("".join(map(str, order))) for order in permutations(digits) if order[0])


@derives_key("round", settings=("places",))
def round_off(expression: str, places: int) -> Fraction:
    """Negative `places` round to tens, hundreds and so on."""
    value = _exact(expression)
    exact = Decimal(value.numerator) / value.denominator
    return Fraction(exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))


@derives_key("rounds-to", settings=("step", "largest"))
def rounds_to(rounded: int, step: int, largest: bool) -> int:
    fitting = [each for each in range(rounded - step, rounded + step) if (each + step // 2) // step * step == rounded]
    return max(fitting) if largest else min(fitting)


@derives_key("divide-with-remainder")
def divide_with_remainder(dividend: int, divisor: int) -> list[int]:
    return list(divmod(dividend, divisor))


@derives_key("count-factors")
def count_factors(number: int) -> int:
    return len(_divisors(number))


@derives_key("next-prime")
def next_prime(after: int) -> int:
    return next(each for each in range(after + 1, 2 * after + 2) if len(_divisors(each)) == 2)


@derives_key("highest-common-factor")
def highest_common_factor(numbers: list[int]) -> int:
    return max(set.intersection(*(set(_divisors(number)) for number in numbers)))


@derives_key("lowest-common-multiple")
def lowest_common_multiple(numbers: list[int]) -> int:
    multiples = range(numbers[0], math.prod(numbers) + 1, numbers[0])
    return next(each for each in multiples if all(each % number == 0 for number in numbers))


@derives_key("extreme", settings=("largest",))
def extreme(values: list[str], largest: bool) -> Fraction:
    ordered = sorted(map(_exact, values), reverse=largest)
    if any(one == other for one, other in pairwise(ordered)):
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Two of the values are equal."))
    return ordered[0]


@derives_key("compare", verbatim=("left", "right"))
def compare(left: str, right: str) -> Message:
    difference = _exact(left) - _exact(right)
    sign = "$>$" if difference > 0 else "$<$" if difference < 0 else "$=$"
    return Message(sign)


@derives_key("whole-part-of-root")
def whole_part_of_root(square: int) -> int:
    return next(root for root in range(square + 1) if (root + 1) ** 2 > square)


@derives_key("ratio")
def ratio(terms: list[str]) -> str:
    return ":".join(f"({_exact(term)})" for term in terms)


@derives_key("convert", settings=("unit",))
def convert(amounts: dict[str, str], unit: str) -> Fraction:
    """`amounts` maps each unit to how many of it there are."""
    sizes = next(kind for kind in _SIZES if unit in kind)
    return sum((_exact(amount) * sizes[name] for name, amount in amounts.items()), Fraction()) / sizes[unit]
