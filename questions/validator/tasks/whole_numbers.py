"""Tasks on whole numbers: the law that an equation shows, and what divides what."""

import math
import re
from itertools import combinations

from i18n import Message
from i18n import gettext_lazy as _
from mathcore.evaluation import holds
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound
from questions.validator.tasks.numbers import highest_common_factor, only


@derives_key("law of arithmetic", verbatim=("statement",))
def law_of_arithmetic(statement: str) -> Message:
    """Told by the numbers on each side: more of them, the same in another order, or the same in the same order."""
    if not holds(read(statement)):
        raise Unsound(Code.CONTRADICTION, _("The two sides are not equal."))
    left, right = (re.findall(r"\d+", side) for side in statement.split("="))
    if len(left) != len(right):
        return _("The distributive law")
    return _("The associative law") if left == right else _("The commutative law")


@derives_key("multiplier for a square")
def multiplier_for_a_square(number: int) -> int:
    return next(each for each in range(1, number + 1) if math.isqrt(each * number) ** 2 == each * number)


@derives_key("number from columns")
def number_from_columns(digits: list[int]) -> int:
    return int("".join(map(str, digits)))


@derives_key("factor or multiple", settings=("offered", "factor"))
def factor_or_multiple(number: int, offered: list[int], factor: bool) -> int:
    return only([each for each in offered if not (number % each if factor else each % number)])


@derives_key("digit for a multiple", verbatim=("number",))
def digit_for_a_multiple(number: str, divisor: int) -> int:
    return only([digit for digit in range(10) if not int(number.replace(r"\square", str(digit))) % divisor])


@derives_key("sum of two primes")
def sum_of_two_primes(product: int) -> int:
    """A product of two different primes has just one pair of factors besides 1 and itself, and is not a cube."""
    small = only([each for each in range(2, math.isqrt(product) + 1) if not product % each])
    if product == small**3:
        raise ValueError(product)
    return small + product // small


@derives_key("common factor of a sum")
def common_factor_of_a_sum(numbers: list[int]) -> list[int]:
    highest = highest_common_factor(numbers)
    return [highest, *(each // highest for each in numbers)]


@derives_key("number with common factor and multiple")
def number_with_common_factor_and_multiple(known: int, highest: int, lowest: int) -> int:
    return only(
        [each for each in range(1, lowest + 1) if (math.gcd(each, known), math.lcm(each, known)) == (highest, lowest)]
    )


@derives_key("greatest product")
def greatest_product(numbers: list[int]) -> int:
    return max(one * other for one, other in combinations(numbers, 2))
