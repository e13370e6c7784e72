"""Multiplying and dividing whole numbers, and the order of operations."""

from collections.abc import Sequence

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.filling import Gap, table
from curriculum.generators.notation import worked
from curriculum.generators.number.asking import Rewriting, asked, in_steps
from curriculum.generators.number.place_value import WRONG_COLUMN
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import BLANK, Figure
from questions.figures import pictures

CARRY_LOST = Mistake(
    "carry-forgotten", _("Forgets to carry"), _("Something was carried from one column. Did you add it to the next?")
)
PARTIAL_PRODUCT = Mistake(
    "partial-product-misplaced",
    _("Multiplies by a tens digit as if it were ones"),
    _("The tens digit stands for tens, so its product ends in a zero."),
)
ZERO_IN_QUOTIENT = Mistake(
    "zero-in-quotient-dropped",
    _("Leaves a zero out of the quotient"),
    _("Where the divisor does not go, write a zero to hold the place."),
)
ADDED_PARTS_ONLY = Mistake(
    "one-part-divided",
    _("Divides only part of the number"),
    _("Both parts of the number must be divided. Multiply back to check."),
)
LEFT_TO_RIGHT = Mistake(
    "worked-left-to-right",
    _("Works left to right, ignoring precedence"),
    _("Multiply and divide before you add and subtract."),
)
BRACKETS_IGNORED = Mistake("brackets-ignored", _("Ignores brackets"), _("Work out what is inside the brackets first."))
MULTIPLIED_BEFORE_DIVIDING = Mistake(
    "multiplied-before-dividing",
    _("Always multiplies before dividing"),
    _("Multiplying and dividing rank equally, so go from left to right."),
)
ADDED_BEFORE_SUBTRACTING = Mistake(
    "added-before-subtracting",
    _("Always adds before subtracting"),
    _("Adding and subtracting rank equally, so go from left to right."),
)
SCALINGS_ADDED = Mistake(
    "changes-to-factors-added",
    _("Adds the numbers that two factors are multiplied by"),
    _("The product is multiplied by one number, and then again by the other."),
)
REMAINDER_LEFT_OUT = Mistake(
    "remainder-not-added-back",
    _("Leaves out the remainder when working back"),
    _("The remainder was part of the number, so add it back."),
)

ADD_THEM = _("Add the parts.")
EACH_PART = _("Work out each part.")

multiplying = Generator(
    "multiplying-whole-numbers",
    pgettext_lazy("skill", "Multiplying whole numbers"),
    topic="number",
    grade=4,
    common_core="4.NBT.B.5",
    china_standard=china(2, "numbers-and-operations"),
    prerequisites=("place-value",),
    also_called=pgettext_lazy(
        "also called", "long multiplication, short multiplication, grid method, area model, times tables"
    ),
)


@multiplying.lesson(
    _(
        "To multiply large numbers, split each into its tens and ones. Multiply every part of one by every part of "
        "the other, and add the results. The pieces of a rectangle show that nothing has been missed."
    )
)
def four_pieces(draw: Draw) -> tuple[Figure, Message]:
    return _grid(draw, [20, 3], [10, 4]), _(r"$23\times14=200+30+80+12=322$.")


def _grid(draw: Draw, across: Sequence[int], down: Sequence[int]) -> Figure:
    return pictures.area_model(across, down, [[a * b for a in across] for b in down], draw.language)


def _split_product(draw: Draw, split: Message, tens: int, ones: int, by: int, *mistakes: WrongAnswer) -> Problem:
    steps: list[Rewriting] = [
        (split, rf"{by}\times{tens}+{by}\times{ones}"),
        (EACH_PART, f"{tens * by}+{ones * by}", _grid(draw, [tens, ones], [by])),
        (ADD_THEM, (tens + ones) * by),
    ]
    return in_steps(rf"{max(by, tens + ones)}\times{min(by, tens + ones)}", steps, mistakes)


@multiplying.difficulty(1)
def by_one_digit(draw: Draw) -> Problem:
    tens, ones, by = 10 * draw.integer(2, 9), draw.integer(3, 9), draw.integer(4, 9)
    split = _("Split {number} into {tens} and {ones}.", number=tens + ones, tens=tens, ones=ones)
    return _split_product(draw, split, tens, ones, by, CARRY_LOST.gives(tens * by + ones * by % 10))


@multiplying.difficulty(2)
def with_zeros(draw: Draw) -> Problem:
    first, second, size = draw.integer(12, 48, but=(20, 30, 40)), draw.integer(3, 9), 10 ** draw.integer(1, 2)
    answer = first * second * size * 10
    steps: list[Rewriting] = [
        (_("Take the tens and hundreds out as factors."), rf"{first}\times{second}\times10\times{size}"),
        (_("Multiply without the zeros."), rf"{first * second}\times{10 * size}"),
        (_("Put the zeros back."), answer),
    ]
    return in_steps(
        rf"{first * 10}\times{second * size}",
        steps,
        [WRONG_COLUMN.gives(answer // 10, _("Count the zeros in both numbers."))],
    )


@multiplying.difficulty(2)
def filling_in_a_grid(draw: Draw) -> Problem:
    a, b, c, d = 10 * draw.integer(2, 9), draw.integer(3, 9), 10 * draw.integer(2, 6), draw.integer(3, 9)
    text = _(r"Complete the grid for ${first}\times{second}$.", first=a + b, second=c + d)
    solution: list[SolutionLine] = [
        (_("Tens times tens make hundreds."), worked(rf"{c}\times{a}")),
        (_("Tens times ones make tens."), worked(rf"{c}\times{b}")),
        ("", worked(rf"{d}\times{a}")),
        (_("Last, multiply the ones."), worked(rf"{d}\times{b}")),
    ]
    grid = table(draw, [["×", a, b], [c, Gap(a * c), Gap(b * c)], [d, Gap(a * d), Gap(b * d)]], "both")
    mistakes = [PARTIAL_PRODUCT.gives([a * c // 10, None, None, None])]
    return asked(text, None, task("operation table", rule="a*b"), solution, mistakes, part=grid, marks=2)


@multiplying.difficulty(3)
def long_multiplication(draw: Draw) -> Problem:
    big, tens, ones = 10 * draw.integer(11, 68) + draw.integer(2, 9), 10 * draw.integer(2, 7), draw.integer(2, 9)
    split = _("Multiply by {tens} and by {ones} separately.", tens=tens, ones=ones)
    return _split_product(draw, split, tens, ones, big, PARTIAL_PRODUCT.gives(big * (tens // 10 + ones)))


@multiplying.difficulty(3)
def when_the_factors_change(draw: Draw) -> Problem:
    product, (a, b) = 12 * draw.integer(4, 30), draw.sample(range(2, 6), 2)
    text = _(
        "The product of two numbers is {product}. One of them is multiplied by {a} and the other by {b}. What is the "
        "product now?",
        product=product,
        a=a,
        b=b,
    )
    solution: list[SolutionLine] = [
        (_("Multiplying one factor multiplies the product by the same number."), worked(rf"{product}\times{a}")),
        (
            _("The same happens again for the other factor."),
            worked(rf"{product * a}\times{b}"),
            pictures.machine([product, product * a, product * a * b], [f"×{a}", f"×{b}"], draw.language),
        ),
    ]
    return asked(text, product * a * b, f"{product}*{a}*{b}", solution, [SCALINGS_ADDED.gives(product * (a + b))])


dividing = Generator(
    "dividing-whole-numbers",
    pgettext_lazy("skill", "Dividing whole numbers"),
    topic="number",
    grade=4,
    common_core="4.NBT.B.6",
    china_standard=china(2, "numbers-and-operations"),
    prerequisites=("multiplying-whole-numbers",),
    also_called=pgettext_lazy("also called", "long division, short division, bus stop method, chunking, remainders"),
)


@dividing.lesson(
    _(
        "Dividing asks how many times one number goes into another. Split the large number into chunks that are easy "
        "to divide, divide each, and add. Anything too small to divide is the remainder. Multiply back to check."
    )
)
def two_chunks(draw: Draw) -> tuple[Figure, Message]:
    return _grid(draw, [20, 3], [4]), _(r"$92=80+12$, so $92\div4=20+3=23$.")


def _in_two_chunks(draw: Draw, divisor: int, round_part: int, rest: int, *mistakes: Mistake) -> Problem:
    big, small = divisor * round_part, divisor * rest
    split = _("Split {number} into {big} and {small}.", number=big + small, big=big, small=small)
    steps: list[Rewriting] = [
        (split, rf"{big}\div{divisor}+{small}\div{divisor}"),
        (EACH_PART, f"{round_part}+{rest}", _grid(draw, [round_part, rest], [divisor])),
        (_("Add the two quotients."), round_part + rest),
    ]
    wrong = [
        *(mistake.gives(round_part // 10 + rest) for mistake in mistakes),
        ADDED_PARTS_ONLY.gives(round_part + small),
    ]
    hints = [_("Look for a round number that {divisor} goes into.", divisor=divisor), split]
    return in_steps(rf"{big + small}\div{divisor}", steps, wrong, hints=hints)


@dividing.difficulty(1)
def exactly(draw: Draw) -> Problem:
    return _in_two_chunks(draw, draw.integer(3, 9), 10 * draw.integer(1, 6), draw.integer(2, 9))


@dividing.difficulty(2)
def zero_in_the_middle(draw: Draw) -> Problem:
    return _in_two_chunks(draw, draw.integer(3, 9), 100 * draw.integer(1, 4), draw.integer(2, 9), ZERO_IN_QUOTIENT)


@dividing.difficulty(2)
def zeros_in_both_numbers(draw: Draw) -> Problem:
    divisor, digit, size = draw.integer(3, 9), draw.integer(3, 9), 10 ** draw.integer(1, 2)
    steps: list[Rewriting] = [
        (
            _("Dividing both numbers by {size} leaves the quotient the same.", size=size),
            rf"{10 * digit * divisor}\div{divisor}",
        ),
        (_("Think of it as a number of tens."), rf"{digit * divisor}\div{divisor}\times10"),
        (_("Use the times table, then multiply by ten."), 10 * digit),
    ]
    same = _("Take the same number of zeros from both numbers.")
    return in_steps(
        rf"{10 * digit * divisor * size}\div{divisor * size}",
        steps,
        [WRONG_COLUMN.gives(10 * digit * size, same), ZERO_IN_QUOTIENT.gives(digit, same)],
    )


@dividing.difficulty(3)
def with_a_remainder(draw: Draw) -> Problem:
    divisor, quotient = draw.integer(12, 39, but=(20, 30)), draw.integer(6, 28)
    remainder = draw.integer(1, divisor - 1)
    dividend = divisor * quotient + remainder
    text = _(
        r"Work out ${dividend}\div{divisor}$. The quotient is {blank} and the remainder is {blank}.",
        dividend=dividend,
        divisor=divisor,
        blank=BLANK,
    )
    smaller = _("The remainder must be smaller than the divisor.")
    solution = [
        (
            _("{divisor} goes in {quotient} times.", divisor=divisor, quotient=quotient),
            worked(rf"{divisor}\times{quotient}"),
        ),
        (_("What is left is the remainder."), worked(f"{dividend}-{divisor * quotient}")),
        (smaller, f"{remainder}<{divisor}"),
    ]
    hints = [_("Round the divisor to the nearest ten to estimate the quotient."), smaller]
    return asked(
        text,
        [quotient, remainder],
        task("divide-with-remainder", dividend=dividend, divisor=divisor),
        solution,
        hints=hints,
        marks=2,
    )


@dividing.difficulty(3)
def the_number_that_was_divided(draw: Draw) -> Problem:
    divisor, quotient = draw.integer(12, 29), draw.integer(13, 35)
    remainder, shared = draw.integer(2, divisor - 1), divisor * quotient
    text = _(
        "A number is divided by {divisor}. The quotient is {quotient} and the remainder is {remainder}. What is the "
        "number?",
        divisor=divisor,
        quotient=quotient,
        remainder=remainder,
    )
    bar = pictures.bar_model(
        [pictures.Bar([f"{divisor} × {quotient}", remainder], [5, 1], shaded=1, total="?")], draw.language
    )
    solution: list[SolutionLine] = [
        (_("The number is some whole groups, and a remainder."), "", bar),
        (_("Multiply to find what the whole groups hold."), worked(rf"{divisor}\times{quotient}")),
        (REMAINDER_LEFT_OUT.feedback, worked(f"{shared}+{remainder}")),
    ]
    mistakes = [REMAINDER_LEFT_OUT.gives(shared), REMAINDER_LEFT_OUT.gives(shared - remainder)]
    return asked(text, shared + remainder, f"{divisor}*{quotient}+{remainder}", solution, mistakes)


order = Generator(
    "order-of-operations",
    pgettext_lazy("skill", "Order of operations"),
    topic="number",
    grade=5,
    common_core="5.OA.A.1",
    china_standard=china(2, "numbers-and-operations"),
    prerequisites=("dividing-whole-numbers",),
    also_called=pgettext_lazy("also called", "BIDMAS, BODMAS, PEMDAS, priority of operations, brackets first"),
)
BRACKETS_FIRST = _("Brackets first.")
TIMES_FIRST = _("Multiply and divide before adding and subtracting.")
ADD_LAST = _("Adding and subtracting come last.")


@order.lesson(
    _(
        "Everyone works in the same order, so that a calculation has one answer. Do brackets first. Then multiply and "
        "divide, from left to right. Last, add and subtract, from left to right."
    )
)
def two_and_three_fours(draw: Draw) -> tuple[Figure, Message]:
    bars = [
        pictures.Bar([2, 4, 4, 4], [2, 4, 4, 4], shaded=1, total="2 + 3 × 4"),
        pictures.Bar([4] * 5, [4] * 5, shaded=2, total="(2 + 3) × 4"),
    ]
    return pictures.bar_model(bars, draw.language), _(
        "Two and three fours make 14. With brackets it is five fours, which make 20."
    )


@order.difficulty(1)
def multiply_first(draw: Draw) -> Problem:
    a, b, c = draw.integer(5, 40), draw.integer(2, 9), draw.integer(3, 9)
    steps: list[Rewriting] = [(TIMES_FIRST, f"{a}+{b * c}"), (ADD_LAST, a + b * c)]
    return in_steps(
        rf"{a}+{b}\times{c}",
        steps,
        [LEFT_TO_RIGHT.gives((a + b) * c)],
        hints=[_("Which operation comes first?"), TIMES_FIRST],
    )


@order.difficulty(1)
def subtracting_then_adding(draw: Draw) -> Problem:
    b, c, divisor = draw.integer(6, 19), draw.integer(3, 9), draw.integer(2, 6)
    a = b + c + draw.integer(5, 40)
    equal = ADDED_BEFORE_SUBTRACTING.feedback
    steps: list[Rewriting] = [(TIMES_FIRST, f"{a}-{b}+{c}"), (equal, f"{a - b}+{c}"), (ADD_LAST, a - b + c)]
    return in_steps(rf"{a}-{b}+{c * divisor}\div{divisor}", steps, [ADDED_BEFORE_SUBTRACTING.gives(a - b - c)])


@order.difficulty(2)
def with_brackets(draw: Draw) -> Problem:
    a, b, inside, taken = draw.integer(5, 40), draw.integer(2, 9), draw.integer(2, 9), draw.integer(3, 15)
    steps: list[Rewriting] = [
        (BRACKETS_FIRST, rf"{a}+{b}\times{inside}"),
        (TIMES_FIRST, f"{a}+{b * inside}"),
        (ADD_LAST, a + b * inside),
    ]
    mistakes = [BRACKETS_IGNORED.gives(a + b * (inside + taken) - taken), LEFT_TO_RIGHT.gives((a + b) * inside)]
    return in_steps(rf"{a}+{b}\times({inside + taken}-{taken})", steps, mistakes, marks=3)


@order.difficulty(2)
def where_the_brackets_go(draw: Draw) -> Problem:
    a, b, d = draw.sample(range(2, 8), 3)
    c = d + draw.integer(2, 5)
    options = {
        rf"({a}+{b})\times{c}-{d}": (rf"{a + b}\times{c}-{d}", (a + b) * c - d),
        rf"{a}+{b}\times({c}-{d})": (rf"{a}+{b}\times{c - d}", a + b * (c - d)),
        rf"({a}+{b})\times({c}-{d})": (rf"{a + b}\times{c - d}", (a + b) * (c - d)),
    }
    draw.require(len({value for _line, value in options.values()} | {a + b * c - d}) == 4)
    *others, answer = draw.shuffled(options)
    text = _("Which of these equals ${value}$?", value=options[answer][1])
    solution = [
        ("" if place else BRACKETS_FIRST, f"{each}={worked(options[each][0])}")
        for place, each in enumerate([*others, answer])
    ]
    mistakes = [LEFT_TO_RIGHT.gives(rf"{a}+{b}\times{c}-{d}"), *(BRACKETS_IGNORED.gives(each) for each in others)]
    return asked(text, answer, str(options[answer][1]), solution, mistakes, as_choice=True)


@order.difficulty(3)
def equal_ranks(draw: Draw) -> Problem:
    left, right, times, share = draw.integer(2, 6), draw.integer(1, 5), draw.integer(2, 4), draw.integer(2, 4)
    divisor, quotient = left + right, times * share
    dividend, start = divisor * quotient, quotient * times + draw.integer(11, 50)
    steps: list[Rewriting] = [
        (BRACKETS_FIRST, rf"{start}-{dividend}\div{divisor}\times{times}"),
        (_("Divide and multiply from left to right."), rf"{start}-{quotient}\times{times}"),
        (TIMES_FIRST, f"{start}-{quotient * times}"),
        (ADD_LAST, start - quotient * times),
    ]
    mistakes = [MULTIPLIED_BEFORE_DIVIDING.gives(start - share), LEFT_TO_RIGHT.gives((start - quotient) * times)]
    return in_steps(rf"{start}-{dividend}\div({left}+{right})\times{times}", steps, mistakes, marks=3)


@order.difficulty(3)
def brackets_within_brackets(draw: Draw) -> Problem:
    a, b, by, inside = draw.integer(3, 9), draw.integer(2, 9), draw.integer(2, 5), draw.integer(3, 12)
    start, times = (a + b) * by + inside, draw.integer(3, 9)
    steps: list[Rewriting] = [
        (_("Start with the innermost brackets."), rf"{times}\times[{start}-{a + b}\times{by}]"),
        (TIMES_FIRST, rf"{times}\times[{start}-{(a + b) * by}]"),
        (_("Finish the outer brackets."), rf"{times}\times{inside}"),
        (_("What is outside the brackets comes last."), times * inside),
    ]
    mistakes = [LEFT_TO_RIGHT.gives(times * (start - a - b) * by), BRACKETS_IGNORED.gives(times * start - (a + b) * by)]
    return in_steps(rf"{times}\times[{start}-({a}+{b})\times{by}]", steps, mistakes, marks=3)
