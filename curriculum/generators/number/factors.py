"""Factors, primes, and common factors and multiples."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import power
from mathcore.wording import Words

ENDS_LEFT_OUT = Mistake(
    "one-and-itself-not-counted",
    Words("Forgets that 1 and the number are factors", "漏掉1和它本身"),
    Words("Remember 1 and the number itself.", "别忘了1和这个数本身。"),
)
ODD_FOR_PRIME = Mistake(
    "odd-taken-for-prime",
    Words("Takes an odd number for a prime", "把奇数当成质数"),
    Words(
        "Not every odd number is prime. Try dividing yours by 3, 5 and 7.", "奇数不一定是质数，试着用3、5、7去除一除。"
    ),
)
REPEAT_DROPPED = Mistake(
    "repeated-prime-dropped",
    Words("Writes a repeated prime factor only once", "重复的质因数只写一次"),
    Words(
        "Multiply your primes to check. One of them is needed more than once.",
        "把质因数乘起来验算：有的质因数不止一个。",
    ),
)
FACTOR_OR_MULTIPLE = Mistake(
    "factor-or-multiple",
    Words("Confuses factors with multiples", "混淆公因数与公倍数"),
    Words(
        "A factor goes into the numbers. A multiple is a number that they go into.",
        "公因数能整除这些数，公倍数能被这些数整除。",
    ),
)
NOT_THE_HIGHEST = Mistake(
    "common-factor-not-highest",
    Words("Stops at a common factor that is not the highest", "找到的公因数不是最大的"),
    Words("That is a common factor. Is there a bigger one?", "这是公因数，但还有更大的。"),
)
PRODUCT_FOR_LCM = Mistake(
    "product-as-lowest-multiple",
    Words("Takes the product as the lowest common multiple", "把乘积当成最小公倍数"),
    Words("That is a common multiple. Is there a smaller one?", "这是公倍数，但还有更小的。"),
)


def prime_factors(number: int) -> list[int]:
    smallest = next((divisor for divisor in range(2, number + 1) if number % divisor == 0), None)
    return [smallest, *prime_factors(number // smallest)] if smallest else []


def as_primes(number: int) -> str:
    primes = prime_factors(number)
    return r"\times".join(power(str(prime), primes.count(prime)) for prime in dict.fromkeys(primes))


def common_factor_steps(*numbers: int) -> list[tuple[Words | str, str]]:
    highest = math.gcd(*numbers)
    shared = Words("Multiply the primes that are in all of them.", "把公有的质因数相乘。")
    return [*_in_primes(numbers), (shared, _equal(as_primes(highest), highest))]


def common_multiple_steps(*numbers: int) -> list[tuple[Words | str, str]]:
    lowest = math.lcm(*numbers)
    needed = Words("Take each prime as many times as any one number needs it.", "每个质因数取出现次数最多的，再相乘。")
    return [*_in_primes(numbers), (needed, _equal(as_primes(lowest), lowest))]


def _in_primes(numbers: tuple[int, ...]) -> list[tuple[Words | str, str]]:
    composite = [number for number in numbers if len(prime_factors(number)) > 1]
    instruction = Words("Write each as a product of primes.", "分解质因数。")
    return [("" if place else instruction, f"{each}={as_primes(each)}") for place, each in enumerate(composite)]


def _equal(product: str, value: int) -> str:
    return product if product == str(value) else f"{product}={value}"


primes = Generator(
    "factors-and-primes",
    Words("Factors and primes", "因数与质数"),
    topic="number",
    grade=5,
    common_core="4.OA.B.4",
    china_standard=china(3, "数与运算"),
    prerequisites=("dividing-whole-numbers",),
)


@primes.difficulty(1)
def counting_factors(draw: Draw) -> Problem:
    number = draw.integer(10, 81)
    found = [divisor for divisor in range(1, number + 1) if number % divisor == 0]
    draw.require(len(found) > 2)
    return Problem(
        Words(f"How many factors does ${number}$ have?", f"${number}$一共有几个因数？"),
        answer=len(found),
        check=task("count-factors", number=number),
        hints=[
            Words("List the factors in pairs that multiply to make the number.", "一对一对地找：哪两个数相乘得这个数？")
        ],
        solution=[
            Words(f"The factors are {draw.listed(found)}.", f"它的因数有{draw.listed(found)}。"),
            (Words("Count them.", "数一数。"), str(len(found))),
        ],
        mistakes=[ENDS_LEFT_OUT.gives(len(found) - 2), ENDS_LEFT_OUT.gives(len(found) - 1)],
    )


@primes.difficulty(2)
def next_prime(draw: Draw) -> Problem:
    start = draw.integer(13, 100)
    prime = next(each for each in range(start + 1, 2 * start) if len(prime_factors(each)) == 1)
    passed = [each for each in range(start + 1, prime) if each % 2]
    draw.require(passed)
    return Problem(
        Words(f"What is the smallest prime number greater than ${start}$?", f"大于${start}$的最小质数是多少？"),
        answer=prime,
        check=task("next-prime", after=start),
        hints=[
            Words("A prime has exactly two factors.", "质数只有1和它本身两个因数。"),
            Words("Skip the even numbers, and test the others with 3, 5 and 7.", "跳过偶数，再用3、5、7去试除。"),
        ],
        solution=[
            *((Words(f"{each} is not prime.", f"{each}不是质数。"), f"{each}={as_primes(each)}") for each in passed),
            (Words("The next odd number has no other factors.", "下一个奇数没有别的因数。"), str(prime)),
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
        Words(f"Write ${number}$ as a product of prime factors.", f"把${number}$分解质因数。"),
        answer=as_primes(number),
        form="factored",
        check=task("rewrite", expression=str(number)),
        hints=[
            Words("Divide by the smallest prime that goes in.", "先用能整除它的最小质数去除。"),
            Words("Keep going until what is left is prime.", "一直除到商是质数为止。"),
        ],
        solution=[
            (
                Words(f"Divide by {found[0]}.", f"先用{found[0]}去除。"),
                rf"{number}={found[0]}\times{number // found[0]}",
            ),
            (Words("Keep dividing by primes.", "继续用质数去除。"), f"{number}=" + r"\times".join(map(str, found))),
        ],
        mistakes=[REPEAT_DROPPED.gives(r"\times".join(map(str, dict.fromkeys(found))))],
    )


common = Generator(
    "hcf-and-lcm",
    Words("Common factors and multiples", "最大公因数与最小公倍数"),
    topic="number",
    grade=6,
    common_core="6.NS.B.4",
    china_standard=china(3, "数与运算"),
    prerequisites=("factors-and-primes",),
)
USE_PRIMES = Words("Write each number as a product of primes.", "把每个数分解质因数。")


def _lowest_common_multiple(draw: Draw, numbers: list[int]) -> Problem:
    draw.require(max(numbers) < math.lcm(*numbers) < min(math.prod(numbers), 400))
    listed = draw.listed(numbers)
    return Problem(
        Words(f"Find the lowest common multiple of {listed}.", f"求{listed}的最小公倍数。"),
        answer=math.lcm(*numbers),
        check=task("lowest-common-multiple", numbers=numbers),
        hints=[
            Words("List multiples of the largest number, and test each.", "依次写出最大那个数的倍数，逐个检验。"),
            USE_PRIMES,
        ],
        solution=common_multiple_steps(*numbers),
        mistakes=[PRODUCT_FOR_LCM.gives(math.prod(numbers)), FACTOR_OR_MULTIPLE.gives(math.gcd(*numbers))],
    )


@common.difficulty(1)
def highest_common_factor(draw: Draw) -> Problem:
    highest, (m, n) = draw.pick((4, 6, 8, 9, 10, 12, 14, 15)), sorted(draw.sample(range(2, 8), 2))
    draw.require(math.gcd(m, n) == 1)
    a, b = highest * m, highest * n
    return Problem(
        Words(f"Find the highest common factor of {a} and {b}.", f"求{a}和{b}的最大公因数。"),
        answer=highest,
        check=task("highest-common-factor", numbers=[a, b]),
        hints=[
            Words("List the factors of the smaller number, and test each.", "写出较小数的因数，逐个检验。"),
            USE_PRIMES,
        ],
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
