"""Factors, primes, and common factors and multiples."""

import math

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.notation import power
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

ENDS_LEFT_OUT = Mistake(
    "one-and-itself-not-counted", _("Forgets that 1 and the number are factors"), _("Remember 1 and the number itself.")
)
ODD_FOR_PRIME = Mistake(
    "odd-taken-for-prime",
    _("Takes an odd number for a prime"),
    _("Not every odd number is prime. Try dividing yours by 3, 5 and 7."),
)
REPEAT_DROPPED = Mistake(
    "repeated-prime-dropped",
    _("Writes a repeated prime factor only once"),
    _("Multiply your primes to check. One of them is needed more than once."),
)
FACTOR_OR_MULTIPLE = Mistake(
    "factor-or-multiple",
    _("Confuses factors with multiples"),
    _("A factor goes into the numbers. A multiple is a number that they go into."),
)
NOT_THE_HIGHEST = Mistake(
    "common-factor-not-highest",
    _("Stops at a common factor that is not the highest"),
    _("That is a common factor. Is there a bigger one?"),
)
PRODUCT_FOR_LCM = Mistake(
    "product-as-lowest-multiple",
    _("Takes the product as the lowest common multiple"),
    _("That is a common multiple. Is there a smaller one?"),
)


def prime_factors(number: int) -> list[int]:
    smallest = next((divisor for divisor in range(2, number + 1) if number % divisor == 0), None)
    return [smallest, *prime_factors(number // smallest)] if smallest else []


def as_primes(number: int) -> str:
    primes = prime_factors(number)
    return r"\times".join(power(str(prime), primes.count(prime)) for prime in dict.fromkeys(primes))


def common_factor_steps(*numbers: int) -> list[tuple[Message | str, str]]:
    highest = math.gcd(*numbers)
    shared = _("Multiply the primes that are in all of them.")
    return [*_in_primes(numbers), (shared, _equal(as_primes(highest), highest))]


def common_multiple_steps(*numbers: int) -> list[tuple[Message | str, str]]:
    lowest = math.lcm(*numbers)
    needed = _("Take each prime as many times as any one number needs it.")
    return [*_in_primes(numbers), (needed, _equal(as_primes(lowest), lowest))]


def _in_primes(numbers: tuple[int, ...]) -> list[tuple[Message | str, str]]:
    composite = [number for number in numbers if len(prime_factors(number)) > 1]
    instruction = _("Write each as a product of primes.")
    return [("" if place else instruction, f"{each}={as_primes(each)}") for place, each in enumerate(composite)]


def _equal(product: str, value: int) -> str:
    return product if product == str(value) else f"{product}={value}"


primes = Generator(
    "factors-and-primes",
    pgettext_lazy("skill", "Factors and primes"),
    topic="number",
    grade=5,
    common_core="4.OA.B.4",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("dividing-whole-numbers",),
)


@primes.difficulty(1)
def counting_factors(draw: Draw) -> Problem:
    number = draw.integer(10, 81)
    found = [divisor for divisor in range(1, number + 1) if number % divisor == 0]
    draw.require(len(found) > 2)
    return Problem(
        _("How many factors does ${number}$ have?", number=number),
        answer=len(found),
        check=task("count-factors", number=number),
        hints=[_("List the factors in pairs that multiply to make the number.")],
        solution=[_("The factors are {factors}.", factors=Listed(found)), (_("Count them."), str(len(found)))],
        mistakes=[ENDS_LEFT_OUT.gives(len(found) - 2), ENDS_LEFT_OUT.gives(len(found) - 1)],
    )


@primes.difficulty(2)
def next_prime(draw: Draw) -> Problem:
    start = draw.integer(13, 100)
    prime = next(each for each in range(start + 1, 2 * start) if len(prime_factors(each)) == 1)
    passed = [each for each in range(start + 1, prime) if each % 2]
    draw.require(passed)
    return Problem(
        _("What is the smallest prime number greater than ${start}$?", start=start),
        answer=prime,
        check=task("next-prime", after=start),
        hints=[_("A prime has exactly two factors."), _("Skip the even numbers, and test the others with 3, 5 and 7.")],
        solution=[
            *((_("{number} is not prime.", number=each), f"{each}={as_primes(each)}") for each in passed),
            (_("The next odd number has no other factors."), str(prime)),
        ],
        mistakes=[ODD_FOR_PRIME.gives(each) for each in passed],
    )


@primes.difficulty(3)
def prime_factorisation(draw: Draw) -> Problem:
    repeated = draw.pick((2, 2, 3, 5))
    number = repeated ** draw.integer(2, 3) * draw.pick((3, 5, 7, 11, 13)) * draw.pick((1, 2, 3, 5))
    found = prime_factors(number)
    draw.require(number < 700 and len(set(found)) > 1)
    return Problem(
        _("Write ${number}$ as a product of prime factors.", number=number),
        answer=as_primes(number),
        form="factored",
        check=task("rewrite", expression=str(number)),
        hints=[_("Divide by the smallest prime that goes in."), _("Keep going until what is left is prime.")],
        solution=[
            (_("Divide by {prime}.", prime=found[0]), rf"{number}={found[0]}\times{number // found[0]}"),
            (_("Keep dividing by primes."), f"{number}=" + r"\times".join(map(str, found))),
        ],
        mistakes=[REPEAT_DROPPED.gives(r"\times".join(map(str, dict.fromkeys(found))))],
    )


common = Generator(
    "hcf-and-lcm",
    pgettext_lazy("skill", "Common factors and multiples"),
    topic="number",
    grade=6,
    common_core="6.NS.B.4",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("factors-and-primes",),
)
USE_PRIMES = _("Write each number as a product of primes.")


def _lowest_common_multiple(draw: Draw, numbers: list[int]) -> Problem:
    draw.require(max(numbers) < math.lcm(*numbers) < min(math.prod(numbers), 400))
    listed = Listed(numbers)
    return Problem(
        _("Find the lowest common multiple of {numbers}.", numbers=listed),
        answer=math.lcm(*numbers),
        check=task("lowest-common-multiple", numbers=numbers),
        hints=[_("List multiples of the largest number, and test each."), USE_PRIMES],
        solution=common_multiple_steps(*numbers),
        mistakes=[PRODUCT_FOR_LCM.gives(math.prod(numbers)), FACTOR_OR_MULTIPLE.gives(math.gcd(*numbers))],
    )


@common.difficulty(1)
def highest_common_factor(draw: Draw) -> Problem:
    highest, (m, n) = draw.pick((4, 6, 8, 9, 10, 12, 14, 15)), sorted(draw.sample(range(2, 8), 2))
    draw.require(math.gcd(m, n) == 1)
    a, b = highest * m, highest * n
    return Problem(
        _("Find the highest common factor of {first} and {second}.", first=a, second=b),
        answer=highest,
        check=task("highest-common-factor", numbers=[a, b]),
        hints=[_("List the factors of the smaller number, and test each."), USE_PRIMES],
        solution=common_factor_steps(a, b),
        mistakes=[
            FACTOR_OR_MULTIPLE.gives(highest * m * n),
            *(NOT_THE_HIGHEST.gives(highest // prime) for prime in set(prime_factors(highest))),
        ],
    )


@common.difficulty(2)
def multiple_of_two(draw: Draw) -> Problem:
    return _lowest_common_multiple(draw, sorted(draw.sample(range(4, 37), 2)))


@common.difficulty(3)
def multiple_of_three(draw: Draw) -> Problem:
    return _lowest_common_multiple(draw, sorted(draw.sample((4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 24), 3)))
