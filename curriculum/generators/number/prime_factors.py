"""Writing a number as a product of primes, and what that shows about it."""

import math
from collections import Counter

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.filling import Fork, Gap, tree
from curriculum.generators.notation import worked
from curriculum.generators.number.asking import Rewriting, asked, in_steps, missing_exponent
from curriculum.generators.number.factors import FACTOR_OR_MULTIPLE, REPEAT_DROPPED, as_primes, prime_factors
from curriculum.generators.number.powers import BASE_TIMES_INDEX, REPEATED
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

NOT_ALL_PAIRED = Mistake(
    "more-primes-than-a-square-needs",
    _("Multiplies by more primes than a square needs"),
    _("Only the primes with an odd exponent need one more."),
)

factorising = Generator(
    "prime-factorisation",
    pgettext_lazy("skill", "Prime factorisation"),
    topic="number",
    grade=6,
    common_core="6.NS.B.4",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("factors-and-primes",),
    also_called=pgettext_lazy(
        "also called", "prime factorization, product of primes, factor trees, prime factor decomposition"
    ),
)
KEEP_SPLITTING = _("Keep splitting until every factor is prime.")
AS_POWERS = _("Write each repeated prime as a power.")


def _branch(number: int, first: int = 0) -> pictures.Branch:
    first = first or prime_factors(number)[0]
    return pictures.Branch(number, "", [_branch(first), _branch(number // first)] if first < number else [])


@factorising.lesson(
    _(
        "Every whole number above 1 is a prime, or is made by multiplying primes. Split it into two factors, and "
        "split those again until only primes are left. However you start, you end with the same primes."
    ),
    drag=_("Start with another factor"),
    values=(2, 3, 4, 5, 6),
)
def trees_of_sixty(draw: Draw, first: int) -> tuple[Figure, Message]:
    return pictures.tree(_branch(60, first), draw.language), _(r"The ends always give $60=2\times2\times3\times5$.")


def _composite(draw: Draw, count: int, most: int) -> int:
    found = [draw.pick((2, 2, 2, 3, 3, 5, 5, 7, 11)) for _prime in range(count)]
    draw.require(math.prod(found) <= most and 1 < len(set(found)) < count)
    return math.prod(found)


def _splitting(draw: Draw, number: int) -> list[SolutionLine]:
    found = prime_factors(number)
    return [
        (_("Start with the smallest prime that divides it."), rf"{number}={found[0]}\times{number // found[0]}"),
        (KEEP_SPLITTING, f"{number}=" + r"\times".join(map(str, found)), pictures.tree(_branch(number), draw.language)),
        (AS_POWERS, f"{number}={as_primes(number)}"),
    ]


@factorising.difficulty(1)
def a_factor_tree(draw: Draw) -> Problem:
    p, q, r = (draw.pick((2, 3, 5, 7, 11)) for _prime in range(3))
    number = p * q * r
    draw.require(number < 200)
    root = Fork("", number, Fork("", p), Fork("", Gap(q * r), Fork("", Gap(q)), Fork("", Gap(r))))
    text = _("Complete the factor tree. Each branch ends in a prime.")
    solution = [
        (_("Two branches multiply to make the number that they come from."), worked(rf"{number}\div{p}")),
        (KEEP_SPLITTING, rf"{q * r}={q}\times{r}"),
        (_("Multiply the ends to check."), worked(rf"{p}\times{q}\times{r}")),
    ]
    return asked(text, None, task("tree"), solution, part=tree(draw, root, "factors"), marks=2)


@factorising.difficulty(1)
def the_number_from_its_primes(draw: Draw) -> Problem:
    number = _composite(draw, draw.integer(3, 4), 300)
    found = prime_factors(number)
    ask = _("The prime factorisation of a number is ${expression}$. What is the number?")
    steps: list[Rewriting] = [
        (REPEATED, r"\times".join(map(str, found))),
        (_("Work from left to right."), rf"{number // found[-1]}\times{found[-1]}"),
        (_("Multiply by the last prime."), number),
    ]
    slip = math.prod(prime * times for prime, times in Counter(found).items())
    return in_steps(
        as_primes(number),
        steps,
        [BASE_TIMES_INDEX.gives(slip), REPEAT_DROPPED.gives(math.prod(set(found)), REPEATED)],
        ask,
    )


@factorising.difficulty(2)
def as_a_product_of_primes(draw: Draw) -> Problem:
    number = _composite(draw, draw.integer(4, 5), 700)
    text = _("Write ${number}$ as a product of prime factors.", number=number)
    once_each = r"\times".join(map(str, dict.fromkeys(prime_factors(number))))
    check = task("rewrite", expression=str(number))
    return asked(
        text, as_primes(number), check, _splitting(draw, number), [REPEAT_DROPPED.gives(once_each)], form="factored"
    )


@factorising.difficulty(2)
def how_often_a_prime_goes_in(draw: Draw) -> Problem:
    prime, times, rest = draw.pick((2, 2, 3)), draw.integer(3, 6), draw.pick((5, 7, 11, 13, 25, 35))
    number = prime**times * rest
    draw.require(number < 1500)
    solution = [
        (_("Divide by the factors that are shown."), worked(rf"{number}\div{rest}")),
        (KEEP_SPLITTING, f"{prime**times}=" + r"\times".join([str(prime)] * times)),
        (_("The exponent counts the factors."), f"n={times}"),
    ]
    return missing_exponent(
        rf"{number}={prime}^n\times{as_primes(rest)}", times, solution, [BASE_TIMES_INDEX.gives(prime ** (times - 1))]
    )


@factorising.difficulty(3)
def common_factor_from_the_primes(draw: Draw) -> Problem:
    a, b, highest = _composite(draw, 5, 1200), _composite(draw, 4, 700), draw.chance()
    hcf, lcm = math.gcd(a, b), math.lcm(a, b)
    draw.require(len(set(prime_factors(hcf))) > 1 and hcf not in (a, b) and lcm < 4000)
    only_a, both, only_b = ("×".join(map(str, prime_factors(each))) for each in (a // hcf, hcf, b // hcf))
    facts = _("${first}$ and ${second}$.", first=f"{a}={as_primes(a)}", second=f"{b}={as_primes(b)}")
    if highest:
        ask, rule = (
            _("Find the highest common factor of {first} and {second}.", first=a, second=b),
            _("A common factor can use only the primes in the overlap."),
        )
    else:
        ask, rule = (
            _("Find the lowest common multiple of {numbers}.", numbers=Listed([a, b])),
            _("A common multiple needs every prime in the diagram."),
        )
    answer, other = (hcf, lcm) if highest else (lcm, hcf)
    sets = pictures.venn((a, b), [only_a, both, only_b, ""], draw.language)
    solution: list[SolutionLine] = [
        (_("Put the primes that they share in the overlap."), "", sets),
        (rule, as_primes(answer)),
        (_("Multiply them."), f"={answer}"),
    ]
    check = task("highest-common-factor" if highest else "lowest-common-multiple", numbers=[a, b])
    return asked(draw.sentences(facts, ask), answer, check, solution, [FACTOR_OR_MULTIPLE.gives(other)])


@factorising.difficulty(3)
def making_a_square(draw: Draw) -> Problem:
    number = _composite(draw, draw.integer(4, 5), 700)
    counts = Counter(prime_factors(number))
    needed = math.prod(prime for prime, times in counts.items() if times % 2)
    draw.require(1 < needed < math.prod(counts))
    text = _(
        "What is the smallest positive whole number that you can multiply ${number}$ by to get a square number?",
        number=number,
    )
    solution = [
        *_splitting(draw, number)[1:],
        (
            _("In a square number, every prime has an even exponent."),
            rf"{number}\times{needed}={as_primes(number * needed)}",
        ),
        (NOT_ALL_PAIRED.feedback, str(needed)),
    ]
    mistakes = [NOT_ALL_PAIRED.gives(number), NOT_ALL_PAIRED.gives(math.prod(counts))]
    return asked(text, needed, task("multiplier for a square", number=number), solution, mistakes)
