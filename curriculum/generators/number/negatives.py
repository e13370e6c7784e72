"""Arithmetic with negative numbers."""

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.filling import Gap, table
from curriculum.generators.notation import Number, bracketed, worked
from curriculum.generators.number.asking import SIGNS, Rewriting, asked, boxed, in_steps, walk, which_sign
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

WRONG_SIGN = Mistake(
    "wrong-sign-of-sum",
    _("Gives a sum or difference the wrong sign"),
    _("The size is right. Use a number line to see which side of zero you end on."),
)
WRONG_DIRECTION = Mistake(
    "moved-the-wrong-way",
    _("Moves the wrong way along the number line"),
    _("Adding a positive number moves right. Subtracting one moves left."),
)
DOUBLE_SIGN_MISREAD = Mistake(
    "two-signs-misread",
    _("Misreads adding or subtracting a negative number"),
    _("Subtracting a negative is adding. Adding a negative is subtracting."),
)
PRODUCT_SIGN = Mistake(
    "wrong-sign-of-product",
    _("Gives a product or quotient the wrong sign"),
    _("Two signs that are the same give a positive. Two that differ give a negative."),
)
NEGATIVE_SQUARE = Mistake(
    "square-of-negative-is-negative",
    _("Takes the square of a negative number to be negative"),
    _("A negative number times itself is positive."),
)
MINUS_SQUARED = Mistake(
    "minus-sign-taken-into-power",
    _("Takes a minus sign to be part of the base"),
    _("With no brackets round it, the minus sign is not part of the power."),
)

ONE_SIGN = _("Replace each pair of signs with one sign.")
SIGN_FIRST = _("Decide the sign first, then work out the size.")
SIGN_OF_SUM = _("With like signs, add the sizes. With unlike signs, subtract them and take the sign of the larger.")
GATHER = _("Total the positive terms and the negative terms separately.")
ODD_COUNT = _("An odd number of negative signs gives a negative.")
SIZES = _("Work out the size as you would for positive numbers.")


def sign_of_product(result: Number) -> Message:
    if result > 0:
        return _("The signs are the same, so the answer is positive.")
    return _("The signs differ, so the answer is negative.")


adding = Generator(
    "adding-negatives",
    pgettext_lazy("skill", "Adding and subtracting negative numbers"),
    topic="negatives",
    grade=7,
    common_core="7.NS.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("adding-fractions",),
    also_called=pgettext_lazy(
        "also called", "directed numbers, adding integers, subtracting integers, signed numbers, minus numbers"
    ),
)


@adding.lesson(
    _(
        "On a number line, adding a positive number moves right, and adding a negative number moves left. Subtracting "
        "does the opposite of adding. So subtracting a negative number moves right, just as adding a positive one "
        "does."
    ),
    drag=_("Change the number subtracted"),
    values=(5, 3, 1, -1, -3, -5),
)
def subtracting_less_and_less(draw: Draw, taken: int) -> tuple[Figure, Message]:
    figure = pictures.jumps([2, 2 - taken], [f"{-taken:+}"], draw.language, also=[-3, 0, 7])
    return figure, _("The arrow shows ${working}$.", working=worked(f"2-{bracketed(taken)}"))


def _by_sizes(draw: Draw, start: int, move: int) -> list[Rewriting]:
    large, small = sorted((abs(start), abs(move)), reverse=True)
    sizes = f"{large}{'+' if start * move > 0 else '-'}{small}"
    return [
        (SIGN_OF_SUM, f"-({sizes})" if start + move < 0 else sizes),
        (_("Check it on a number line."), start + move, walk(draw, start, move)),
    ]


@adding.difficulty(1)
def along_the_number_line(draw: Draw) -> Problem:
    start, move = draw.either_sign(1, 12), draw.either_sign(2, 15)
    draw.require(min(start, start + move) < 0 and start + move)
    way = (
        _("Start at ${start}$ and move {move} to the right.")
        if move > 0
        else _("Start at ${start}$ and move {move} to the left.")
    )
    hints = [_("Sketch a number line."), way.with_values(start=start, move=abs(move))]
    mistakes = [WRONG_SIGN.gives(-start - move), WRONG_DIRECTION.gives(start - move)]
    return in_steps(f"{start}{move:+}", _by_sizes(draw, start, move), mistakes, hints=hints)


@adding.difficulty(2)
def two_signs_together(draw: Draw) -> Problem:
    start, size, sign = draw.either_sign(2, 20), draw.integer(2, 20), draw.pick((1, -1, -1))
    move = -sign * size
    draw.require(start + move)
    mistakes = [DOUBLE_SIGN_MISREAD.gives(start - move), WRONG_SIGN.gives(-start - move)]
    steps = [(DOUBLE_SIGN_MISREAD.feedback, f"{start}{move:+}"), *_by_sizes(draw, start, move)]
    return in_steps(f"{start}{'+' if sign > 0 else '-'}(-{size})", steps, mistakes)


@adding.difficulty(2)
def the_missing_move(draw: Draw) -> Problem:
    start, end = draw.either_sign(2, 12), -draw.integer(2, 15)
    draw.require(abs(start - end) > 1)
    solution: list[SolutionLine] = [
        (_("The move is the end minus the start."), f"{end}-{bracketed(start)}"),
        *([(ONE_SIGN, f"={end}+{-start}")] if start < 0 else []),
        (
            _("A move to the right is positive, and a move to the left is negative."),
            f"={end - start}",
            walk(draw, start, end - start),
        ),
    ]
    return boxed(
        rf"{start}+\square={end}",
        end - start,
        solution,
        [WRONG_SIGN.gives(start - end), WRONG_DIRECTION.gives(start + end)],
    )


@adding.difficulty(2)
def an_addition_table(draw: Draw) -> Problem:
    a, b, c, d = draw.integer(2, 9), -draw.integer(2, 9), draw.integer(2, 12), -draw.integer(2, 12)
    grid = table(draw, [["+", c, d], [a, a + c, Gap(a + d)], [b, Gap(b + c), Gap(b + d)]], "both")
    solution: list[SolutionLine] = [
        (SIGN_OF_SUM, worked(f"{a}+({d})")),
        ("", worked(f"{b}+{c}")),
        (_("Two negative numbers have a negative sum."), worked(f"{b}+({d})")),
    ]
    mistakes = [WRONG_SIGN.gives([None, None, -b - d]), DOUBLE_SIGN_MISREAD.gives([a - d, None, b - d])]
    return asked(
        _("Complete the addition table."),
        None,
        task("operation table", rule="a+b"),
        solution,
        mistakes,
        part=grid,
        marks=3,
    )


@adding.difficulty(3)
def several_terms(draw: Draw) -> Problem:
    a, b, c, d = draw.either_sign(2, 20), draw.integer(2, 20), draw.integer(2, 20), draw.either_sign(2, 15)
    gains, losses = (sum(size for value in (a, b, -c, d) if (size := side * value) > 0) for side in (1, -1))
    steps: list[Rewriting] = [
        (ONE_SIGN, f"{a}+{b}-{c}{d:+}"),
        (GATHER, f"{gains}-{losses}"),
        (SIGN_OF_SUM, gains - losses),
    ]
    return in_steps(
        f"{a}-(-{b})+(-{c}){d:+}",
        steps,
        [DOUBLE_SIGN_MISREAD.gives(a - b - c + d), DOUBLE_SIGN_MISREAD.gives(a + b + c + d)],
    )


@adding.difficulty(3)
def the_number_that_was_subtracted(draw: Draw) -> Problem:
    start, taken = -draw.integer(2, 15), -draw.integer(3, 20)
    end = start - taken
    draw.require(end)
    solution: list[SolutionLine] = [
        (_("The result is higher than the start, so a negative number was subtracted."), "", walk(draw, start, -taken)),
        (_("The number subtracted is the start minus the result."), f"{start}-{bracketed(end)}"),
        (SIGN_OF_SUM, f"={taken}"),
    ]
    return boxed(
        rf"{start}-\square={end}",
        taken,
        solution,
        [DOUBLE_SIGN_MISREAD.gives(-taken), WRONG_DIRECTION.gives(start + end)],
    )


multiplying = Generator(
    "multiplying-negatives",
    pgettext_lazy("skill", "Multiplying and dividing negative numbers"),
    topic="negatives",
    grade=7,
    common_core="7.NS.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("adding-negatives", "multiplying-fractions"),
    also_called=pgettext_lazy(
        "also called", "directed numbers, multiplying integers, dividing integers, rules of signs"
    ),
)


@multiplying.lesson(
    _(
        r"$3\times(-2)$ is three lots of $-2$, which is $-6$. Each time the 3 goes down by one, the product goes up "
        r"by 2, and the pattern carries on past zero. So two numbers with the same sign have a positive product, and "
        r"two with different signs a negative one. Dividing follows the same rule."
    ),
    drag=_("Change the first number"),
    values=(3, 2, 1, -1, -2, -3),
)
def the_pattern_past_zero(draw: Draw, times: int) -> tuple[Figure, Message]:
    step = -2 if times > 0 else 2
    figure = pictures.jumps(
        [step * each for each in range(abs(times) + 1)], [f"{step:+}"] * abs(times), draw.language, also=[-6, 6]
    )
    return figure, _("The arrows show ${working}$.", working=worked(rf"{bracketed(times)}\times(-2)"))


def _signed_sizes(result: Number, sizes: str) -> str:
    return sizes if result > 0 else f"-({sizes})"


@multiplying.difficulty(1)
def two_numbers(draw: Draw) -> Problem:
    a, b, divides = draw.either_sign(2, 12), draw.either_sign(2, 9), draw.chance()
    draw.require(min(a, b) < 0)
    first, operator, value = (a * b, r"\div", a) if divides else (a, r"\times", a * b)
    steps: list[Rewriting] = [
        (sign_of_product(value), _signed_sizes(value, f"{abs(first)}{operator}{abs(b)}")),
        (SIZES, value),
    ]
    return in_steps(
        f"{bracketed(first)}{operator}{bracketed(b)}",
        steps,
        [PRODUCT_SIGN.gives(-value)],
        hints=[SIGN_FIRST, PRODUCT_SIGN.feedback],
    )


@multiplying.difficulty(2)
def three_numbers(draw: Draw) -> Problem:
    a, b, c = draw.either_sign(2, 12), draw.either_sign(2, 9), draw.either_sign(2, 8)
    draw.require(a * b % c == 0 and sorted((a, b, c))[1] < 0 and abs(c) not in (abs(a), abs(b)))
    value = a * b // c
    steps: list[Rewriting] = [
        (_("Work from left to right."), rf"{bracketed(a * b)}\div{bracketed(c)}"),
        (sign_of_product(value), _signed_sizes(value, rf"{abs(a * b)}\div{abs(c)}")),
        (SIZES, value),
    ]
    return in_steps(
        rf"{bracketed(a)}\times{bracketed(b)}\div{bracketed(c)}",
        steps,
        [PRODUCT_SIGN.gives(-value)],
        hints=[SIGN_FIRST, ODD_COUNT],
    )


@multiplying.difficulty(2)
def the_number_before_dividing(draw: Draw) -> Problem:
    by, result = -draw.integer(2, 9), draw.either_sign(2, 12)
    value = by * result
    solution = [
        (_("Multiply the quotient by the divisor to get back to it."), rf"{bracketed(result)}\times({by})"),
        (sign_of_product(value), "=" + _signed_sizes(value, rf"{abs(result)}\times{-by}")),
        (SIZES, f"={value}"),
    ]
    return boxed(rf"\square\div({by})={result}", value, solution, [PRODUCT_SIGN.gives(-value)])


@multiplying.difficulty(2)
def the_sign_without_calculating(draw: Draw) -> Problem:
    factors = [draw.either_sign(11, 49) for _factor in range(4)]
    count = sum(each < 0 for each in factors)
    draw.require(count > 1)
    reasons: list[SolutionLine] = [
        _("Only the signs matter. Each pair of negative factors makes a positive."),
        _("There are {count} negative factors.", count=count),
    ]
    sign, wrong = "<>" if count % 2 else "><"
    last = _("An odd number of them gives a negative product, and an even number a positive one.")
    return which_sign(
        r"\times".join(map(bracketed, factors)), sign, "0", reasons, last, PRODUCT_SIGN.gives(SIGNS[wrong], last)
    )


@multiplying.difficulty(3)
def with_a_square(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 9), draw.integer(2, 9), draw.either_sign(2, 9)
    steps: list[Rewriting] = [
        (NEGATIVE_SQUARE.feedback, rf"{a * a}-{bracketed(c)}\times(-{b})"),
        (_("Work out the power and the product before you subtract."), f"{a * a}-{bracketed(-b * c)}"),
        (DOUBLE_SIGN_MISREAD.feedback if c > 0 else SIGN_OF_SUM, a * a + b * c),
    ]
    return in_steps(
        rf"(-{a})^2-{bracketed(c)}\times(-{b})",
        steps,
        [NEGATIVE_SQUARE.gives(b * c - a * a), PRODUCT_SIGN.gives(a * a - b * c)],
    )


@multiplying.difficulty(3)
def the_greatest_product(draw: Draw) -> Problem:
    (a, b, c), (d, e) = sorted(draw.sample(range(-9, -1), 3)), sorted(draw.sample(range(2, 9), 2))
    draw.require(a * b != d * e)
    cards, best = draw.shuffled([a, b, c, d, e]), max(a * b, d * e)
    text = _(
        "Choose two of {numbers} and multiply them. What is the greatest product that you can get?",
        numbers=Listed([f"${each}$" for each in cards]),
    )
    solution = [
        (_("A positive product needs two like signs. Try the two largest positive numbers."), worked(rf"{d}\times{e}")),
        (_("Try the two negative numbers that are furthest from zero."), worked(rf"({a})\times({b})")),
        (_("Take the greater."), str(best)),
    ]
    return asked(
        text,
        best,
        task("greatest product", numbers=cards),
        solution,
        [PRODUCT_SIGN.gives(d * e), PRODUCT_SIGN.gives(-a * e)],
    )
