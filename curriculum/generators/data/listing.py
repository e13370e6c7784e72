"""Listing every outcome, to count them or to find a probability."""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import permutations, product
from typing import Any

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.data.probability import (
    REPLACEMENT,
    UNEQUAL_OUTCOMES,
    chance_of,
)
from curriculum.generators.draw import Text
from curriculum.generators.filling import Entry, Gap, table
from curriculum.generators.notation import worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

ADDED_CHOICES = Mistake(
    "added-the-choices",
    _("Adds the numbers of choices instead of multiplying"),
    _("Every first choice goes with every second choice, so multiply."),
)
COUNTED_TWICE = Mistake(
    "pairs-counted-twice",
    _("Counts each pair twice"),
    _("A with B is the same pair as B with A."),
)
USED_AGAIN = Mistake(
    "restriction-ignored",
    _("Counts arrangements that the question rules out"),
    _("Look at what each place may hold, and what is left after it is filled."),
)
EACH_WITH_EACH = ADDED_CHOICES.feedback

listing = Generator(
    "systematic-listing",
    pgettext_lazy("skill", "Listing and counting"),
    topic="probability",
    grade=6,
    common_core="7.SP.C.8b",
    china_standard=china(4, "probability"),
    prerequisites=("multiplying-whole-numbers",),
    also_called=pgettext_lazy(
        "also called", "systematic listing, product rule for counting, combinations, counting principle"
    ),
)


@listing.lesson(
    _(
        "To be sure of missing nothing, list in an order. Keep the first choice fixed and run through all the "
        "second choices, then move on. Each first choice gives the same number of outcomes. So you can count "
        "them without the list, by multiplying."
    ),
    drag=_("Change the number of letters"),
    values=(2, 3, 4),
)
def a_grid_of_choices(draw: Draw, letters: int) -> tuple[Figure, Message]:
    return _grid(draw, letters, 3), _(
        r"{letters} letters and 3 digits make ${letters}\times3={total}$ codes.", letters=letters, total=3 * letters
    )


def _grid(draw: Draw, rows: int, columns: int) -> Figure:
    return pictures.table(
        [[f"{letter}{digit + 1}" for digit in range(columns)] for letter in "ABCDEF"[:rows]],
        draw.language,
        head_row=False,
    )


@listing.difficulty(1)
def one_from_each_of_two(draw: Draw) -> Problem:
    mains, drinks = draw.integer(3, 6), draw.integer(2, 5)
    return Problem(
        _(
            "A lunch is one main dish and one drink. There are {mains} main dishes and {drinks} drinks. How many "
            "different lunches are there?",
            mains=mains,
            drinks=drinks,
        ),
        answer=mains * drinks,
        check=task("one-from-each", sizes=[mains, drinks]),
        solution=[
            _("Give each main dish a letter, and each drink a digit."),
            (_("List them in order, one row for each main dish."), "", _grid(draw, mains, drinks)),
            (EACH_WITH_EACH, worked(rf"{mains}\times{drinks}")),
        ],
        mistakes=[ADDED_CHOICES.gives(mains + drinks)],
    )


def _from_digits(digits: list[int], length: int, choices: list[tuple[Message, int]], *, even: bool = False) -> Problem:
    text = (
        _("How many even numbers of {length} digits can be made from the cards {digits}, using each card at most once?")
        if even
        else _("How many numbers of {length} digits can be made from the cards {digits}, using each card at most once?")
    )
    counts = [count for _why, count in choices]
    return Problem(
        text.with_values(length=length, digits=Listed([str(each) for each in digits])),
        answer=math.prod(counts),
        check=task("numbers-from-digits", digits=digits, length=length, even=even),
        solution=[
            *(why.with_values(count=count) for why, count in choices),
            (EACH_WITH_EACH, worked(r"\times".join(map(str, counts)))),
        ],
        mistakes=[
            USED_AGAIN.gives(math.perm(len(digits), length)),
            USED_AGAIN.gives(len(digits) ** length),
            ADDED_CHOICES.gives(sum(counts)),
        ],
    )


_FIRST = _("The first digit can be any of {count} cards.")
_NEXT = _("That leaves {count} to choose from for the next place.")


@listing.difficulty(1)
def two_digit_numbers(draw: Draw) -> Problem:
    digits = sorted(draw.sample(range(1, 10), draw.integer(3, 5)))
    return _from_digits(digits, 2, [(_FIRST, len(digits)), (_NEXT, len(digits) - 1)])


@listing.difficulty(2)
def everyone_plays_everyone(draw: Draw) -> Problem:
    teams = draw.integer(4, 14)
    both_ways = teams * (teams - 1)
    return Problem(
        _("Each of {teams} teams plays each other team once. How many matches are there?", teams=teams),
        answer=both_ways // 2,
        check=task("pairs", among=teams),
        solution=[
            (_("A team plays every team but itself."), worked(f"{teams}-1")),
            (_("Count that for every team."), worked(rf"{teams}\times{teams - 1}")),
            (_("Each match has been counted twice, once for each team."), worked(rf"{both_ways}\div2")),
        ],
        mistakes=[COUNTED_TWICE.gives(both_ways), USED_AGAIN.gives(teams * teams)],
    )


@listing.difficulty(2)
def zero_cannot_come_first(draw: Draw) -> Problem:
    digits = [0, *sorted(draw.sample(range(1, 10), draw.integer(3, 4)))]
    first = _("A number cannot start with 0, so the first digit has {count} choices.")
    return _from_digits(digits, 3, [(first, len(digits) - 1), (_NEXT, len(digits) - 1), (_NEXT, len(digits) - 2)])


@listing.difficulty(3)
def the_last_digit_first(draw: Draw) -> Problem:
    evens = draw.sample((2, 4, 6, 8), 2)
    digits = sorted([*evens, *draw.sample((1, 3, 5, 7, 9), draw.integer(2, 4))])
    last = _("Start with the last digit, which must be even. It has {count} choices.")
    return _from_digits(digits, 3, [(last, 2), (_NEXT, len(digits) - 1), (_NEXT, len(digits) - 2)], even=True)


spaces = Generator(
    "sample-spaces",
    pgettext_lazy("skill", "Sample spaces"),
    topic="probability",
    grade=7,
    common_core="7.SP.C.8b",
    china_standard=china(4, "probability"),
    prerequisites=("probability-of-an-event", "systematic-listing"),
    also_called=pgettext_lazy("also called", "sample space diagram, possibility space, two dice, listing outcomes"),
)
_TABLE = _("Make a table with a cell for each pair. Every cell is equally likely.")
_OPERATIONS = {"+": operator.add, "×": operator.mul, "-": lambda a, b: abs(a - b)}


def _space(draw: Draw, sign: str, numbers: Sequence[int], *, replaced: bool = True) -> Figure:
    cells: list[list[Any]] = [
        [a, *(_OPERATIONS[sign](a, b) if replaced or a != b else "" for b in numbers)] for a in numbers
    ]
    return pictures.table([[sign, *numbers], *cells], draw.language, head_column=True)


@spaces.lesson(
    _(
        "When two things happen, a table shows every outcome. Put one thing down the side and the other along "
        "the top. Each cell is one equally likely outcome. Count the cells that you want, and divide by all the "
        "cells."
    )
)
def totals_of_two_dice(draw: Draw) -> tuple[Figure, Message]:
    return _space(draw, "+", range(1, 7)), _(
        r"With two dice, 6 of the 36 cells total 7, so its probability is $\frac{1}{6}$."
    )


def _from_the_table(
    draw: Draw,
    text: Sequence[Text],
    sign: str,
    event: str,
    numbers: list[int],
    n: int,
    is_wanted: Callable[[int], bool],
    *,
    replaced: bool = True,
) -> Problem:
    pairs = list(product(numbers, repeat=2) if replaced else permutations(numbers, 2))
    wanted = [(a, b) for a, b in pairs if is_wanted(_OPERATIONS[sign](a, b))]
    counting: list[SolutionLine] = [
        (
            _TABLE,
            worked(rf"{len(numbers)}\times{len(pairs) // len(numbers)}"),
            _space(draw, sign, numbers, replaced=replaced),
        ),
        _("Of these, {wanted} will do.", wanted=len(wanted)),
    ]
    slips = [
        UNEQUAL_OUTCOMES.gives(Fraction(sum(a <= b for a, b in wanted), len(pairs))),
        REPLACEMENT.gives(Fraction(len(wanted), len(numbers) ** 2)),
    ]
    check = task("probability", event=event, outcomes=numbers, draws=2, replaced=replaced, n=n)
    return chance_of(draw, text, check, len(wanted), len(pairs), counting, slips)


def _dice(sides: int) -> tuple[Message, list[int]]:
    faces = list(range(1, sides + 1))
    return _(
        "Two fair dice each have the faces {faces}. Both are rolled.", faces=Listed([str(each) for each in faces])
    ), faces


@spaces.difficulty(1)
def complete_the_table(draw: Draw) -> Problem:
    down, across = sorted(draw.sample(range(1, 9), 2)), sorted(draw.sample(range(1, 9), 3))
    rows: list[list[Entry]] = [["+", *across]]
    for row, a in enumerate(down):
        rows.append([a, *(Gap(a + b) if place + row else a + b for place, b in enumerate(across))])
    return Problem(
        _("One number from the side is added to one from the top. Complete the table of all the possible totals."),
        part=table(draw, rows, heads="both"),
        marks=2,
        check=task("operation table", rule="a+b"),
        hints=[_("Add the number at the start of the row to the one at the top of the column.")],
        solution=[
            _TABLE,
            *(
                (
                    _("Add {number} to each number along the top.", number=a),
                    ", ".join(f"{a}+{b}={a + b}" for b in across),
                )
                for a in down
            ),
        ],
    )


@spaces.difficulty(1)
def a_total_with_two_dice(draw: Draw) -> Problem:
    (setting, faces), total = _dice(draw.pick((4, 6))), draw.integer(3, 11)
    question = _("Find the probability that the total is {total}.", total=total)
    return _from_the_table(draw, [setting, question], "+", "a+b=n", faces, total, lambda value: value == total)


@spaces.difficulty(2)
def a_product_above_a_limit(draw: Draw) -> Problem:
    (setting, faces), limit = _dice(draw.pick((4, 6))), draw.integer(5, 20)
    question = _("Find the probability that the product is more than {limit}.", limit=limit)
    return _from_the_table(draw, [setting, question], "×", "a*b>n", faces, limit, lambda value: value > limit)


@spaces.difficulty(3)
def two_cards_together(draw: Draw) -> Problem:
    cards = sorted(draw.sample(range(1, 10), 4))
    limit = draw.integer(cards[0] + cards[1], cards[2] + cards[3] - 1)
    text = _(
        "Two of the cards {cards} are picked at random, without putting the first back. Find the probability "
        "that their total is more than {limit}.",
        cards=Listed([str(each) for each in cards]),
        limit=limit,
    )
    return _from_the_table(draw, [text], "+", "a+b>n", cards, limit, lambda value: value > limit, replaced=False)


@spaces.difficulty(3)
def a_game_won_by_the_difference(draw: Draw) -> Problem:
    (setting, faces), limit = _dice(draw.pick((4, 6))), draw.integer(1, 4)
    question = _(
        "{name} wins if the larger number less the smaller is at least {limit}. Find the probability of winning.",
        name=draw.person(),
        limit=limit,
    )
    return _from_the_table(draw, [setting, question], "-", "|a-b|>=n", faces, limit, lambda value: value >= limit)
