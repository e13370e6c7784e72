"""Factors, primes, and common factors and multiples."""

import math
from typing import Any

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.filling import Gap, venn
from curriculum.generators.notation import power, worked
from curriculum.generators.number.asking import (
    asked,
)
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import BLANK, Figure
from questions.figures import pictures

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
ONE_AS_PRIME = Mistake(
    "one-taken-for-prime", _("Takes 1 for a prime"), _("1 is not a prime. Look for another pair of factors.")
)
DIGIT_SUM_NOT_USED = Mistake(
    "digit-sum-not-used",
    _("Tests for a multiple of 9 with only some of the digits"),
    _("Add all of the digits. Their total must be a multiple of 9."),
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


def _pairs(whole: int) -> list[tuple[int, int]]:
    return [(each, whole // each) for each in range(1, math.isqrt(whole) + 1) if whole % each == 0]


def _factors(whole: int) -> list[int]:
    return sorted({each for pair in _pairs(whole) for each in pair})


def _paired(whole: int) -> str:
    return f"{whole}=" + "=".join(rf"{a}\times{b}" for a, b in _pairs(whole))


primes = Generator(
    "factors-and-primes",
    pgettext_lazy("skill", "Factors and primes"),
    topic="number",
    grade=5,
    common_core="4.OA.B.4",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("dividing-whole-numbers",),
    also_called=pgettext_lazy(
        "also called", "factors and multiples, prime numbers, composite numbers, factor pairs, divisibility tests"
    ),
)
IN_PAIRS = _("List the factors in pairs that multiply to make the number.")


@primes.lesson(
    _(
        "A factor of a number divides it with no remainder, and the number is a multiple of that factor. Factors come "
        "in pairs, like the sides of a rectangle. A prime has exactly two factors, 1 and itself, so 1 is not a prime."
    ),
    drag=_("Squares in each row"),
    values=(2, 3, 4, 5, 6, 7),
)
def twelve_in_rows(draw: Draw, across: int) -> tuple[Figure, Message]:
    fits = _("The rows are full, so {count} is a factor of 12.")
    spare = _("The last row is not full, so {count} is not a factor of 12.")
    return pictures.squares(across, math.ceil(12 / across), draw.language, shaded=12), (
        spare if 12 % across else fits
    ).with_values(count=across)


@primes.difficulty(1)
def counting_factors(draw: Draw) -> Problem:
    whole = draw.integer(10, 81)
    found = _factors(whole)
    draw.require(len(found) > 2)
    solution: list[SolutionLine] = [
        (IN_PAIRS, _paired(whole)),
        _("The factors are {factors}.", factors=Listed(found)),
        (_("Count them."), str(len(found))),
    ]
    mistakes = [ENDS_LEFT_OUT.gives(len(found) - 2), ENDS_LEFT_OUT.gives(len(found) - 1)]
    return asked(
        _("How many factors does ${number}$ have?", number=whole),
        len(found),
        task("count-factors", number=whole),
        solution,
        mistakes,
        hints=[IN_PAIRS],
    )


@primes.difficulty(1)
def factor_or_multiple(draw: Draw) -> Problem:
    a, b, times = draw.integer(3, 9), draw.integer(2, 8), draw.integer(2, 3)
    whole, wants_factor = a * b, draw.chance()
    others = (
        draw.sample([each for each in range(4, 2 * whole) if whole % each and each % whole], 2) if whole > 6 else []
    )
    draw.require(others)
    if wants_factor:
        text, answer, wrong = _("Which of these is a factor of ${number}$?"), a, whole * times
    else:
        text, answer, wrong = _("Which of these is a multiple of ${number}$?"), whole * times, a
    solution: list[SolutionLine] = [
        FACTOR_OR_MULTIPLE.feedback,
        (
            _("Look for a division with no remainder."),
            worked(rf"{whole}\div{a}" if wants_factor else rf"{answer}\div{whole}"),
        ),
        (_("None of the others divides exactly in this way."), str(answer)),
    ]
    check = task("factor or multiple", number=whole, offered=[answer, wrong, *others], factor=wants_factor)
    return asked(
        text.with_values(number=whole),
        answer,
        check,
        solution,
        [FACTOR_OR_MULTIPLE.gives(wrong)],
        as_choice=True,
        other_options=others,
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


@primes.difficulty(2)
def primes_and_odd_numbers(draw: Draw) -> Problem:
    both, odd = draw.sample((3, 5, 7, 11, 13, 17, 19, 23, 29), 2), [1, *draw.sample((9, 15, 21, 25, 27, 33, 39), 2)]
    even = draw.sample(range(4, 30, 2), 1)
    text = _("Put {numbers} in the Venn diagram.", numbers=Listed(sorted([2, *both, *odd, *even])))
    solution: list[SolutionLine] = [
        _("A prime has exactly two factors."),
        _("2 is the only even prime. 1 has only one factor, so it is not prime."),
        *(
            ("" if place else _("These odd numbers have other factors."), _paired(each))
            for place, each in enumerate(odd[1:])
        ),
    ]
    part = venn(
        draw,
        [pgettext_lazy("set", "Prime"), pgettext_lazy("set", "Odd")],
        [Gap([2]), Gap(sorted(both)), Gap(sorted(odd)), Gap(even)],
    )
    return asked(text, None, task("sort into sets", sets=["prime", "odd"]), solution, part=part, marks=2)


@primes.difficulty(3)
def a_digit_for_divisibility(draw: Draw) -> Problem:
    a, b, c = draw.integer(1, 9), draw.integer(0, 9), draw.integer(0, 9)
    total = a + b + c
    digit, shown = -total % 9, rf"{a}{b}\square{c}"
    draw.require(digit and digit != 9 - c)
    text = _("The four-digit number ${number}$ is a multiple of 9. Which digit goes in the box?", number=shown)
    solution = [
        (_("The digits of a multiple of 9 add up to a multiple of 9. Add the ones you know."), worked(f"{a}+{b}+{c}")),
        (_("Find the next multiple of 9."), worked(rf"9\times{(total + digit) // 9}")),
        (_("The missing digit makes up the difference."), worked(f"{total + digit}-{total}")),
    ]
    mistakes = [DIGIT_SUM_NOT_USED.gives(9), DIGIT_SUM_NOT_USED.gives(9 - c)]
    return asked(text, digit, task("digit for a multiple", number=shown, divisor=9), solution, mistakes)


@primes.difficulty(3)
def two_primes_from_their_product(draw: Draw) -> Problem:
    p, q = draw.pick((3, 5, 7)), draw.pick((11, 13, 17, 19, 23, 29, 31))
    text = _("The product of two prime numbers is ${number}$. What is their sum?", number=p * q)
    solution: list[SolutionLine] = [
        _("Try dividing by each prime in turn: 2, 3, 5, 7 and so on."),
        (_("The first that divides exactly gives the pair."), worked(rf"{p * q}\div{p}")),
        (_("Add the two primes."), worked(f"{p}+{q}")),
    ]
    return asked(text, p + q, task("sum of two primes", product=p * q), solution, [ONE_AS_PRIME.gives(p * q + 1)])


common = Generator(
    "hcf-and-lcm",
    pgettext_lazy("skill", "Common factors and multiples"),
    topic="number",
    grade=6,
    common_core="6.NS.B.4",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("factors-and-primes",),
    also_called=pgettext_lazy(
        "also called",
        "HCF, LCM, GCF, GCD, highest common factor, greatest common factor, lowest common multiple, least common "
        "multiple",
    ),
)
USE_PRIMES = _("Write each number as a product of primes.")


@common.lesson(
    _(
        "A common factor divides both numbers, and the highest (HCF) is the largest of them. A common multiple is in "
        "both times tables, and the lowest (LCM) is the first. For small numbers, make lists. For large ones, compare "
        "their prime factors."
    )
)
def factors_of_two_numbers(draw: Draw) -> tuple[Figure, Message]:
    figure = pictures.venn((12, 18), ["4\n12", "1, 2\n3, 6", "9\n18", ""], draw.language)
    return figure, _("The common factors of 12 and 18 are in the overlap. The highest is 6.")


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


def _sharing_a_factor(draw: Draw) -> tuple[int, int, int]:
    highest, (m, n) = draw.pick((4, 6, 8, 9, 10, 12, 14, 15)), sorted(draw.sample(range(2, 8), 2))
    draw.require(math.gcd(m, n) == 1)
    return highest, highest * m, highest * n


def _highest_common_factor(
    text: Message, highest: int, a: int, b: int, *first: SolutionLine, **details: Any
) -> Problem:
    mistakes = [
        FACTOR_OR_MULTIPLE.gives(a * b // highest),
        *(NOT_THE_HIGHEST.gives(highest // prime) for prime in set(prime_factors(highest))),
    ]
    hints = [_("List the factors of the smaller number, and test each."), USE_PRIMES]
    return asked(
        text,
        highest,
        task("highest-common-factor", numbers=[a, b]),
        [*first, *common_factor_steps(a, b)],
        mistakes,
        hints=hints,
        **details,
    )


@common.difficulty(1)
def highest_common_factor(draw: Draw) -> Problem:
    highest, a, b = _sharing_a_factor(draw)
    return _highest_common_factor(
        _("Find the highest common factor of {first} and {second}.", first=a, second=b), highest, a, b
    )


@common.difficulty(2)
def multiple_of_two(draw: Draw) -> Problem:
    return _lowest_common_multiple(draw, sorted(draw.sample(range(4, 37), 2)))


@common.difficulty(2)
def the_largest_square_tile(draw: Draw) -> Problem:
    highest, a, b = _sharing_a_factor(draw)
    text = _(
        "A card {length} by {width} is cut into equal squares, with nothing left over. What is the longest that their "
        "sides can be?",
        length=draw.measure(b, "cm"),
        width=draw.measure(a, "cm"),
    )
    fits = _("The side must divide the length and the width, so it is a common factor.")
    return _highest_common_factor(text, highest, a, b, fits, unit=draw.unit("cm"))


@common.difficulty(2)
def a_sum_with_its_factor_outside(draw: Draw) -> Problem:
    highest, a, b = _sharing_a_factor(draw)
    text = _(
        r"Take out the highest common factor, keeping the terms in order: ${a}+{b}=$ {blank} $\times$ ( {blank} $+$ "
        r"{blank} )",
        a=a,
        b=b,
        blank=BLANK,
    )
    inside = (
        _("Divide each number by it, keeping their order."),
        rf"{a}+{b}={highest}\times({a // highest}+{b // highest})",
    )
    check = task("common factor of a sum", numbers=[a, b])
    return asked(
        text,
        [highest, a // highest, b // highest],
        check,
        [*common_factor_steps(a, b), inside],
        hints=[USE_PRIMES],
        marks=3,
    )


@common.difficulty(3)
def multiple_of_three(draw: Draw) -> Problem:
    return _lowest_common_multiple(draw, sorted(draw.sample((4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 24), 3)))


@common.difficulty(3)
def the_other_number(draw: Draw) -> Problem:
    highest, *pair = _sharing_a_factor(draw)
    (known, other), lowest = draw.shuffled(pair), math.lcm(*pair)
    text = _(
        "Two numbers have highest common factor {highest} and lowest common multiple {lowest}. One is {known}. What "
        "is the other?",
        highest=highest,
        lowest=lowest,
        known=known,
    )
    solution: list[SolutionLine] = [
        _("The lowest common multiple is the known number, times the factors that only the other has."),
        (_("Divide to find those factors."), worked(rf"{lowest}\div{known}")),
        (_("The other number also has the factor that they share."), worked(rf"{lowest // known}\times{highest}")),
    ]
    check = task("number with common factor and multiple", known=known, highest=highest, lowest=lowest)
    return asked(
        text,
        other,
        check,
        solution,
        [FACTOR_OR_MULTIPLE.gives(lowest // known, _("Your number must be a multiple of the highest common factor."))],
    )
