"""The four operations on fractions and decimals of either sign."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.notation import bracketed, decimal, fraction, mixed, number, signed, worked
from curriculum.generators.number.asking import Rewriting, asked, boxed, in_steps, walk
from curriculum.generators.number.negatives import (
    DOUBLE_SIGN_MISREAD,
    MINUS_SQUARED,
    ONE_SIGN,
    PRODUCT_SIGN,
    SIGN_OF_SUM,
    WRONG_SIGN,
    sign_of_product,
)
from curriculum.generators.number.whole_numbers import BRACKETS_FIRST, LEFT_TO_RIGHT, TIMES_FIRST
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

NOT_INVERTED = Mistake(
    "signed-divisor-not-inverted",
    _("Multiplies by the divisor instead of its reciprocal"),
    _("Dividing by a number is multiplying by its reciprocal, which has the same sign."),
)

rationals = Generator(
    "rational-arithmetic",
    pgettext_lazy("skill", "Calculating with rational numbers"),
    topic="negatives",
    grade=7,
    common_core="7.NS.A.3",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("multiplying-negatives", "dividing-fractions", "multiplying-decimals"),
    also_called=pgettext_lazy(
        "also called", "negative fractions, negative decimals, operations with rational numbers, signed numbers"
    ),
)


@rationals.lesson(
    _(
        "Negative fractions and decimals follow the same rules as negative whole numbers. Decide the sign first, and "
        "then work out the size. Turn subtracting into adding the opposite, and dividing into multiplying by the "
        "reciprocal."
    ),
    drag=_("Change the number added"),
    values=("-1.5", "-0.5", "0.5", "1.5", "2.5", "3.5"),
)
def adding_to_a_negative_decimal(draw: Draw, added: str) -> tuple[Figure, Message]:
    caption = _("The arrow shows ${working}$.", working=worked(f"-1.5+{bracketed(added)}"))
    return walk(draw, Fraction(-3, 2), Fraction(added)), caption


def _signed_fraction(draw: Draw) -> Fraction:
    return draw.pick((1, -1)) * draw.proper_fraction((2, 3, 4, 5, 6, 8, 9))


@rationals.difficulty(1)
def signed_decimals(draw: Draw) -> Problem:
    a, b = draw.decimal(1, 9), draw.decimal(1, 9)
    draw.require(abs(a - b) > 1)
    sizes = f"{decimal(b)}-{decimal(a)}" if b > a else f"-({decimal(a)}-{decimal(b)})"
    steps: list[Rewriting] = [
        (DOUBLE_SIGN_MISREAD.feedback, f"-{decimal(a)}+{decimal(b)}", walk(draw, -a, b)),
        (SIGN_OF_SUM, sizes),
        (_("Subtract the sizes."), b - a),
    ]
    return in_steps(
        f"-{decimal(a)}-(-{decimal(b)})",
        steps,
        [DOUBLE_SIGN_MISREAD.gives(-a - b), WRONG_SIGN.gives(a - b)],
        form="decimal",
    )


@rationals.difficulty(1)
def a_product_of_signed_fractions(draw: Draw) -> Problem:
    a, b = _signed_fraction(draw), -draw.proper_fraction((3, 4, 5, 7, 8, 10))
    top, bottom, sign = abs(a.numerator * b.numerator), a.denominator * b.denominator, "-" if a > 0 else ""
    draw.require(math.gcd(top, bottom) > 1)
    steps: list[Rewriting] = [
        (sign_of_product(a * b), rf"{sign}{number(abs(a))}\times{number(-b)}"),
        (_("Multiply the numerators, and multiply the denominators."), sign + fraction(top, bottom)),
        (_("Cancel."), a * b),
    ]
    return in_steps(rf"{bracketed(a)}\times{bracketed(b)}", steps, [PRODUCT_SIGN.gives(-a * b)])


@rationals.difficulty(2)
def a_difference_of_signed_fractions(draw: Draw) -> Problem:
    a, b = -draw.proper_fraction((2, 3, 4, 5, 6)), _signed_fraction(draw)
    bottom = math.lcm(a.denominator, b.denominator)
    draw.require(a.denominator != b.denominator and bottom <= 24)
    steps: list[Rewriting] = [
        (ONE_SIGN, f"{number(a)}{signed(-b)}"),
        (
            _("Write both over a common denominator, keeping their signs."),
            fraction(f"{a * bottom}{int(-b * bottom):+}", bottom),
        ),
        (SIGN_OF_SUM, a - b),
    ]
    return in_steps(f"{number(a)}-{bracketed(b)}", steps, [DOUBLE_SIGN_MISREAD.gives(a + b), WRONG_SIGN.gives(b - a)])


@rationals.difficulty(2)
def dividing_a_negative_mixed_number(draw: Draw) -> Problem:
    a, b = -draw.integer(1, 3) - draw.proper_fraction((2, 3, 4, 5)), _signed_fraction(draw)
    draw.require((a / b).denominator <= 4 and abs(b.numerator) > 1)
    steps: list[Rewriting] = [
        (
            _("Write the mixed number as an improper fraction. The sign belongs to all of it."),
            rf"{number(a)}\div{bracketed(b)}",
        ),
        (NOT_INVERTED.feedback, rf"{number(a)}\times{bracketed(1 / b)}"),
        (sign_of_product(a / b), a / b),
    ]
    return in_steps(rf"{mixed(a)}\div{bracketed(b)}", steps, [PRODUCT_SIGN.gives(-a / b), NOT_INVERTED.gives(a * b)])


@rationals.difficulty(2)
def a_steady_descent(draw: Draw) -> Problem:
    start, rate, minutes = -draw.decimal(2, 9), draw.decimal(1, 3), draw.integer(3, 8)
    text = _(
        "A diver is at ${start}$ m, measured from sea level, and goes down {rate} m each minute. What number gives "
        "the diver's position after {minutes} minutes, in metres?",
        start=decimal(start),
        rate=decimal(rate),
        minutes=minutes,
    )
    change, end = -rate * minutes, start - rate * minutes
    solution: list[SolutionLine] = [
        _("Going down is a negative change."),
        (_("Multiply the change each minute by the time."), worked(rf"{minutes}\times(-{decimal(rate)})")),
        (
            _("Add the change to the starting position."),
            worked(f"{decimal(start)}+({decimal(change)})"),
            walk(draw, start, change),
        ),
    ]
    mistakes = [DOUBLE_SIGN_MISREAD.gives(start - change), WRONG_SIGN.gives(-end)]
    return asked(text, end, f"{decimal(start)}-{minutes}*{decimal(rate)}", solution, mistakes, form="decimal", unit="m")


@rationals.difficulty(2)
def a_missing_signed_factor(draw: Draw) -> Problem:
    known, missing = -draw.proper_fraction((3, 4, 5, 7)), Fraction(draw.either_sign(4, 30))
    product = known * missing
    draw.require(product.denominator == 1 and known.numerator < -1)
    solution = [
        (_("Divide the product by the factor that you know."), rf"{product}\div{bracketed(known)}"),
        (NOT_INVERTED.feedback, rf"={product}\times{bracketed(1 / known)}"),
        (sign_of_product(missing), f"={missing}"),
    ]
    return boxed(
        rf"{number(known)}\times\square={product}",
        missing,
        solution,
        [PRODUCT_SIGN.gives(-missing), NOT_INVERTED.gives(product * known)],
    )


@rationals.difficulty(3)
def distributing_over_fractions(draw: Draw) -> Problem:
    a, b, c = (draw.proper_fraction((bottom,)) for bottom in draw.sample((2, 3, 4, 6, 12), 3))
    by = 12 * draw.integer(1, 4)
    x, y, z = (int(by * each) for each in (a, b, c))
    spread = _("Every denominator divides the multiplier, so multiply each term by it.")
    steps: list[Rewriting] = [
        (spread, rf"{number(a)}\times(-{by})-{number(b)}\times(-{by})+{number(c)}\times(-{by})"),
        (PRODUCT_SIGN.feedback, f"-{x}+{y}-{z}"),
        (_("Total the positive terms and the negative terms separately."), f"{y}-{x + z}"),
        (SIGN_OF_SUM, y - x - z),
    ]
    shown = rf"\left({number(a)}-{number(b)}+{number(c)}\right)\times(-{by})"
    return in_steps(shown, steps, [DOUBLE_SIGN_MISREAD.gives(-x - y - z), PRODUCT_SIGN.gives(x - y + z)])


@rationals.difficulty(3)
def every_operation_together(draw: Draw) -> Problem:
    a, b, by, share = draw.integer(2, 4), draw.integer(2, 6), draw.integer(2, 4), draw.either_sign(1, 3)
    inside, part = by * share, Fraction(-1, by)
    draw.require(b + inside)
    taken = inside / part
    steps: list[Rewriting] = [
        (BRACKETS_FIRST, rf"-{a}^2-{bracketed(inside)}\div{bracketed(part)}"),
        (MINUS_SQUARED.feedback, rf"-{a * a}-{bracketed(inside)}\div{bracketed(part)}"),
        (TIMES_FIRST, f"-{a * a}-{bracketed(taken)}"),
        (SIGN_OF_SUM, -a * a - taken),
    ]
    mistakes = [
        MINUS_SQUARED.gives(a * a - taken),
        NOT_INVERTED.gives(-a * a - inside * part),
        LEFT_TO_RIGHT.gives((-a * a - inside) / part),
    ]
    return in_steps(rf"-{a}^2-({b + inside}-{b})\div{bracketed(part)}", steps, mistakes, marks=3)
