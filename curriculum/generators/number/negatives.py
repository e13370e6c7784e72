"""Arithmetic with negative numbers."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import Number, bracketed
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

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


def sign_of_product(result: Number) -> Message:
    if result > 0:
        return _("The signs are the same, so the answer is positive.")
    return _("The signs differ, so the answer is negative.")


def _working_out(
    expression: str, value: int, hints: list[Message], steps: list[SolutionLine], mistakes: list[WrongAnswer]
) -> Problem:
    return Problem(
        _("Work out ${expression}$.", expression=expression),
        answer=value,
        given=expression,
        check=task("evaluate", expression=expression),
        hints=hints,
        solution=steps,
        mistakes=mistakes,
    )


adding = Generator(
    "adding-negatives",
    pgettext_lazy("skill", "Adding and subtracting negative numbers"),
    topic="negatives",
    grade=7,
    common_core="7.NS.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("adding-fractions",),
)


@adding.difficulty(1)
def along_the_number_line(draw: Draw) -> Problem:
    start, move = draw.either_sign(1, 12), draw.either_sign(2, 15)
    draw.require(min(start, start + move) < 0 and start + move)
    walk = (
        _("Start at ${start}$ and move {move} to the right.", start=start, move=abs(move))
        if move > 0
        else _("Start at ${start}$ and move {move} to the left.", start=start, move=abs(move))
    )
    return _working_out(
        f"{start}{move:+}",
        start + move,
        [_("Sketch a number line."), walk],
        [(walk, f"{start}{move:+}={start + move}")],
        [WRONG_SIGN.gives(-start - move), WRONG_DIRECTION.gives(start - move)],
    )


@adding.difficulty(2)
def two_signs_together(draw: Draw) -> Problem:
    start, size, sign = draw.either_sign(2, 20), draw.integer(2, 20), draw.pick((1, -1, -1))
    value = start - sign * size
    return _working_out(
        f"{start}{'+' if sign > 0 else '-'}(-{size})",
        value,
        [ONE_SIGN, DOUBLE_SIGN_MISREAD.feedback],
        [(ONE_SIGN, f"{start}{-sign * size:+}"), str(value)],
        [DOUBLE_SIGN_MISREAD.gives(start + sign * size), WRONG_SIGN.gives(-value)],
    )


@adding.difficulty(3)
def several_terms(draw: Draw) -> Problem:
    a, b, c, d = draw.either_sign(2, 20), draw.integer(2, 20), draw.integer(2, 20), draw.either_sign(2, 15)
    gains, losses = (sum(size for value in (a, b, -c, d) if (size := side * value) > 0) for side in (1, -1))
    gather = _("Total the positive terms and the negative terms separately.")
    return _working_out(
        f"{a}-(-{b})+(-{c}){d:+}",
        gains - losses,
        [ONE_SIGN, gather],
        [(ONE_SIGN, f"{a}+{b}-{c}{d:+}"), (gather, f"{gains}-{losses}"), str(gains - losses)],
        [DOUBLE_SIGN_MISREAD.gives(a - b - c + d), DOUBLE_SIGN_MISREAD.gives(a + b + c + d)],
    )


multiplying = Generator(
    "multiplying-negatives",
    pgettext_lazy("skill", "Multiplying and dividing negative numbers"),
    topic="negatives",
    grade=7,
    common_core="7.NS.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("adding-negatives", "multiplying-fractions"),
)


@multiplying.difficulty(1)
def two_numbers(draw: Draw) -> Problem:
    a, b, divides = draw.either_sign(2, 12), draw.either_sign(2, 9), draw.chance()
    draw.require(min(a, b) < 0)
    first, operator, value = (a * b, r"\div", a) if divides else (a, r"\times", a * b)
    sizes = f"{abs(first)}{operator}{abs(b)}"
    if value > 0:
        reason = _("The signs are the same, so the answer is positive.")
    else:
        reason, sizes = _("The signs differ, so the answer is negative."), f"-({sizes})"
    return _working_out(
        f"{bracketed(first)}{operator}{bracketed(b)}",
        value,
        [SIGN_FIRST, PRODUCT_SIGN.feedback],
        [(reason, sizes), str(value)],
        [PRODUCT_SIGN.gives(-value)],
    )


@multiplying.difficulty(2)
def three_numbers(draw: Draw) -> Problem:
    a, b, c = draw.either_sign(2, 12), draw.either_sign(2, 9), draw.either_sign(2, 8)
    draw.require(a * b % c == 0 and sorted((a, b, c))[1] < 0 and abs(c) not in (abs(a), abs(b)))
    in_order = _("Work from left to right.")
    return _working_out(
        rf"{bracketed(a)}\times{bracketed(b)}\div{bracketed(c)}",
        a * b // c,
        [in_order, _("An odd number of negative signs gives a negative.")],
        [(in_order, rf"{bracketed(a * b)}\div{bracketed(c)}"), str(a * b // c)],
        [PRODUCT_SIGN.gives(-a * b // c)],
    )


@multiplying.difficulty(3)
def with_a_square(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 9), draw.integer(2, 9), draw.either_sign(2, 9)
    order = _("Work out the power and the product before you subtract.")
    return _working_out(
        rf"(-{a})^2-{bracketed(c)}\times(-{b})",
        a * a + b * c,
        [order, _(r"$(-{number})^2$ means $(-{number})\times(-{number})$.", number=a)],
        [(order, f"{a * a}-{bracketed(-b * c)}"), str(a * a + b * c)],
        [NEGATIVE_SQUARE.gives(b * c - a * a), PRODUCT_SIGN.gives(a * a - b * c)],
    )
