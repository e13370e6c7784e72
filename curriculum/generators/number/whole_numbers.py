"""Multiplying and dividing whole numbers, and the order of operations."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.number.calculating import calculation
from curriculum.generators.number.place_value import WRONG_COLUMN
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import BLANK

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

ADD_THEM = _("Add the parts.")

multiplying = Generator(
    "multiplying-whole-numbers",
    pgettext_lazy("skill", "Multiplying whole numbers"),
    topic="number",
    grade=4,
    common_core="4.NBT.B.5",
    china_standard=china(2, "numbers-and-operations"),
    prerequisites=("place-value",),
)


@multiplying.difficulty(1)
def by_one_digit(draw: Draw) -> Problem:
    tens, ones, by = 10 * draw.integer(2, 9), draw.integer(3, 9), draw.integer(4, 9)
    shown = rf"{tens + ones}\times{by}"
    split = _("Split {number} into {tens} and {ones}.", number=tens + ones, tens=tens, ones=ones)
    return calculation(
        shown,
        (tens + ones) * by,
        [split, _("Multiply each part by {multiplier}, then add.", multiplier=by)],
        [
            (split, rf"{shown}={tens}\times{by}+{ones}\times{by}"),
            (ADD_THEM, f"{tens * by}+{ones * by}={(tens + ones) * by}"),
        ],
        [CARRY_LOST.gives(tens * by + ones * by % 10)],
    )


@multiplying.difficulty(2)
def with_zeros(draw: Draw) -> Problem:
    first, second, zeros = draw.integer(12, 48, but=(20, 30, 40)), draw.integer(3, 9), draw.integer(1, 2)
    shown, scale = rf"{first * 10}\times{second * 10**zeros}", 10 ** (zeros + 1)
    answer = first * second * scale
    return calculation(
        shown,
        answer,
        [_("Leave the zeros aside, and multiply what is left."), _("How many zeros did you leave aside?")],
        [
            (_("Multiply without the zeros."), rf"{first}\times{second}={first * second}"),
            (_("Put the zeros back."), rf"{first * second}\times{scale}={answer}"),
        ],
        [WRONG_COLUMN.gives(answer // 10, _("Count the zeros in both numbers."))],
    )


@multiplying.difficulty(3)
def long_multiplication(draw: Draw) -> Problem:
    big, tens, ones = 10 * draw.integer(11, 68) + draw.integer(2, 9), 10 * draw.integer(2, 7), draw.integer(2, 9)
    shown, answer = rf"{big}\times{tens + ones}", big * (tens + ones)
    split = _("Multiply by {tens} and by {ones} separately.", tens=tens, ones=ones)
    return calculation(
        shown,
        answer,
        [split, _(r"The first part is ${big}\times{tens}={product}$.", big=big, tens=tens, product=big * tens)],
        [(split, rf"{shown}={big}\times{tens}+{big}\times{ones}"), (ADD_THEM, f"{big * tens}+{big * ones}={answer}")],
        [PARTIAL_PRODUCT.gives(big * (tens // 10 + ones))],
    )


dividing = Generator(
    "dividing-whole-numbers",
    pgettext_lazy("skill", "Dividing whole numbers"),
    topic="number",
    grade=4,
    common_core="4.NBT.B.6",
    china_standard=china(2, "numbers-and-operations"),
    prerequisites=("multiplying-whole-numbers",),
)


def _in_two_chunks(divisor: int, round_part: int, rest: int, *mistakes: Mistake) -> Problem:
    big, small = divisor * round_part, divisor * rest
    shown = rf"{big + small}\div{divisor}"
    split = _("Split {number} into {big} and {small}.", number=big + small, big=big, small=small)
    return calculation(
        shown,
        round_part + rest,
        [_("Look for a round number that {divisor} goes into.", divisor=divisor), split],
        [
            (split, rf"{shown}={big}\div{divisor}+{small}\div{divisor}"),
            (_("Add the two quotients."), f"{round_part}+{rest}={round_part + rest}"),
        ],
        [*(mistake.gives(round_part // 10 + rest) for mistake in mistakes), ADDED_PARTS_ONLY.gives(round_part + small)],
    )


@dividing.difficulty(1)
def exactly(draw: Draw) -> Problem:
    return _in_two_chunks(draw.integer(3, 9), 10 * draw.integer(1, 6), draw.integer(2, 9))


@dividing.difficulty(2)
def zero_in_the_middle(draw: Draw) -> Problem:
    return _in_two_chunks(draw.integer(3, 9), 100 * draw.integer(1, 4), draw.integer(2, 9), ZERO_IN_QUOTIENT)


@dividing.difficulty(3)
def with_a_remainder(draw: Draw) -> Problem:
    divisor, quotient = draw.integer(12, 39, but=(20, 30)), draw.integer(6, 28)
    remainder = draw.integer(1, divisor - 1)
    dividend = divisor * quotient + remainder
    return Problem(
        _(
            r"Work out ${dividend}\div{divisor}$. The quotient is {blank} and the remainder is {blank}.",
            dividend=dividend,
            divisor=divisor,
            blank=BLANK,
        ),
        answer=[quotient, remainder],
        marks=2,
        check=task("divide-with-remainder", dividend=dividend, divisor=divisor),
        hints=[
            _("Round the divisor to the nearest ten to estimate the quotient."),
            _("The remainder must be smaller than the divisor."),
        ],
        solution=[
            (
                _("{divisor} goes in {quotient} times.", divisor=divisor, quotient=quotient),
                rf"{divisor}\times{quotient}={divisor * quotient}",
            ),
            (_("What is left is the remainder."), f"{dividend}-{divisor * quotient}={remainder}"),
        ],
    )


order = Generator(
    "order-of-operations",
    pgettext_lazy("skill", "Order of operations"),
    topic="number",
    grade=5,
    common_core="5.OA.A.1",
    china_standard=china(2, "numbers-and-operations"),
    prerequisites=("dividing-whole-numbers",),
)
BRACKETS_FIRST = _("Brackets first.")
TIMES_FIRST = _("Multiply and divide before adding and subtracting.")
FINISH = _("Finish.")


@order.difficulty(1)
def multiply_first(draw: Draw) -> Problem:
    a, b, c = draw.integer(5, 40), draw.integer(2, 9), draw.integer(3, 9)
    return calculation(
        rf"{a}+{b}\times{c}",
        a + b * c,
        [_("Which operation comes first?"), TIMES_FIRST],
        [(TIMES_FIRST, f"={a}+{b * c}"), (FINISH, f"={a + b * c}")],
        [LEFT_TO_RIGHT.gives((a + b) * c)],
    )


@order.difficulty(2)
def with_brackets(draw: Draw) -> Problem:
    a, b, inside, taken = draw.integer(5, 40), draw.integer(2, 9), draw.integer(2, 9), draw.integer(3, 15)
    return calculation(
        rf"{a}+{b}\times({inside + taken}-{taken})",
        a + b * inside,
        [BRACKETS_FIRST, TIMES_FIRST],
        [
            (BRACKETS_FIRST, rf"={a}+{b}\times{inside}"),
            (TIMES_FIRST, f"={a}+{b * inside}"),
            (FINISH, f"={a + b * inside}"),
        ],
        [BRACKETS_IGNORED.gives(a + b * (inside + taken) - taken), LEFT_TO_RIGHT.gives((a + b) * inside)],
        marks=3,
    )


@order.difficulty(3)
def equal_ranks(draw: Draw) -> Problem:
    left, right, times, share = draw.integer(2, 6), draw.integer(1, 5), draw.integer(2, 4), draw.integer(2, 4)
    divisor, quotient = left + right, times * share
    dividend, start = divisor * quotient, quotient * times + draw.integer(11, 50)
    answer = start - quotient * times
    in_order = _("Divide and multiply from left to right.")
    return calculation(
        rf"{start}-{dividend}\div({left}+{right})\times{times}",
        answer,
        [BRACKETS_FIRST, in_order],
        [
            (BRACKETS_FIRST, rf"={start}-{dividend}\div{divisor}\times{times}"),
            (in_order, rf"={start}-{quotient}\times{times}"),
            f"={start}-{quotient * times}",
            (FINISH, f"={answer}"),
        ],
        [MULTIPLIED_BEFORE_DIVIDING.gives(start - share), LEFT_TO_RIGHT.gives((start - quotient) * times)],
        marks=3,
    )
