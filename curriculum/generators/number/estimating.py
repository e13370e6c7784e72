"""Estimating a calculation, and working one out on a calculator."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import Number, decimal, fraction, rounded, worked
from curriculum.generators.number.accuracy import figures_named, places_for, to_figures
from curriculum.generators.number.asking import asked, marked
from curriculum.generators.number.decimals import POINT_MISPLACED
from curriculum.generators.number.place_value import deciding
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import BLANK, Figure
from questions.figures import pictures

WORKED_EXACTLY = Mistake(
    "exact-instead-of-estimate",
    _("Calculates exactly when asked to estimate"),
    _("Round the numbers first, and then calculate."),
)
DIVIDING_MAKES_SMALLER = Mistake(
    "small-divisor-makes-smaller",
    _("Thinks that dividing always makes a number smaller"),
    _("Dividing by a number between 0 and 1 makes the result larger."),
)
DIVISOR_EFFECT = Mistake(
    "effect-of-rounding-reversed",
    _("Misjudges what rounding does to the result"),
    _("A larger factor makes a product larger. A larger divisor makes a quotient smaller."),
)
KEYED_WITHOUT_BRACKETS = Mistake(
    "keyed-without-brackets",
    _("Leaves out brackets on the calculator"),
    _("A fraction line or a root sign groups what is with it. Key that part in brackets."),
)
DISPLAY_MISREAD = Mistake(
    "calculator-display-misread",
    _("Misreads the calculator's display"),
    _("The E stands for “times 10 to the power of”."),
)

estimating = Generator(
    "estimating",
    pgettext_lazy("skill", "Estimating calculations"),
    topic="decimals",
    grade=7,
    common_core="7.EE.B.3",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("rounding-decimals", "dividing-decimals"),
    also_called=pgettext_lazy("also called", "estimation, approximation, checking answers, reasonableness"),
)
ESTIMATE = _("Estimate ${expression}$ by rounding each number to 1 significant figure.")
EASY_NUMBERS = _("Calculate with the rounded numbers.")
OVER, UNDER = _("An overestimate"), _("An underestimate")


@estimating.lesson(
    _(
        "An estimate is a quick calculation with easier numbers. Round each number at its first digit that is not "
        "zero: this is rounding to 1 significant figure. Then calculate in your head. If an exact answer is far from "
        "your estimate, look for a slip."
    )
)
def easier_numbers(draw: Draw) -> tuple[Figure, Message]:
    figure = pictures.table([["38.7", "×", "5.2", "=", "201.24"], [40, "×", 5, "=", 200]], draw.language)
    return figure, _("The estimate, 200, is close to the exact answer.")


def _near(draw: Draw, easy: Number, way: int = 0) -> Fraction:
    """A number of three figures that rounds to `easy`, from above if `way` is 1 and from below if it is -1."""
    value = easy + (way or draw.pick((1, -1))) * draw.integer(4, 34) * Fraction(10) ** -places_for(easy, 3)
    draw.require(Fraction(to_figures(value, 1)) == easy)
    return value


def _roundings(*values: Fraction) -> list[SolutionLine]:
    reason = _("Round each number at its first digit that is not zero.")
    return [
        ("" if place else reason, rf"{decimal(each)}\approx{to_figures(each, 1)}") for place, each in enumerate(values)
    ]


def _estimate(
    shown: str,
    answer: Number,
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    text: Message = ESTIMATE,
    **details: Any,
) -> Problem:
    check = task("estimate from one figure", expression=shown)
    return asked(text.with_values(expression=shown), answer, check, steps, mistakes, form="decimal", **details)


@estimating.difficulty(1)
def a_product_estimated(draw: Draw) -> Problem:
    a, b = 100 * draw.integer(2, 9), draw.integer(3, 9)
    x, y = _near(draw, a), _near(draw, b)
    steps = [*_roundings(x, y), (EASY_NUMBERS, worked(rf"{a}\times{b}"))]
    return _estimate(rf"{decimal(x)}\times{decimal(y)}", a * b, steps, [WORKED_EXACTLY.gives(x * y)])


@estimating.difficulty(1)
def the_cost_of_a_trip(draw: Draw) -> Problem:
    about, each = 10 * draw.integer(2, 9), draw.integer(4, 9)
    count, price = about + draw.either_sign(1, 3), each + Fraction(draw.either_sign(1, 4), 20)
    text = _(
        "A school buys {count} museum tickets at {price} each. Estimate the cost by rounding each number to 1 "
        "significant figure.",
        count=count,
        price=draw.money(price),
    )
    steps = [*_roundings(Fraction(count), price), (EASY_NUMBERS, worked(rf"{about}\times{each}"))]
    return _estimate(
        f"{count}*{decimal(price)}",
        about * each,
        steps,
        [WORKED_EXACTLY.gives(count * price)],
        text,
        unit=draw.currency.symbol,
    )


@estimating.difficulty(2)
def placing_the_point(draw: Draw) -> Problem:
    a, b = 10 * draw.integer(2, 9), Fraction(draw.integer(2, 9), draw.pick((1, 10)))
    x, y = _near(draw, a), _near(draw, b)
    shown = rf"{decimal(x)}\times{decimal(y)}"
    text = _("One of these is the value of ${expression}$. Estimate to find which.", expression=shown)
    choose = _("Choose the value that is nearest to the estimate.")
    steps = [*_roundings(x, y), (EASY_NUMBERS, worked(rf"{a}\times{decimal(b)}")), (choose, worked(shown))]
    mistakes = [POINT_MISPLACED.gives(x * y * Fraction(10) ** shift) for shift in draw.sample((-2, -1, 1, 2), 3)]
    return asked(text, x * y, task("evaluate", expression=shown), steps, mistakes, form="decimal", as_choice=True)


def _estimated_fraction(draw: Draw, a: int, b: int, c: Number, last: Message) -> Problem:
    x, y, z = (_near(draw, each) for each in (a, b, c))
    answer = Fraction(a * b) / c
    draw.require(answer.denominator == 1 and c not in (a, b))
    steps = [
        *_roundings(x, y, z),
        (_("Work out the numerator."), worked(rf"{a}\times{b}")),
        (last, worked(rf"{a * b}\div{decimal(c)}")),
    ]
    mistakes = [DIVIDING_MAKES_SMALLER.gives(a * b * c if c < 1 else None), POINT_MISPLACED.gives(answer / 10)]
    return _estimate(fraction(rf"{decimal(x)}\times{decimal(y)}", decimal(z)), answer, steps, mistakes)


@estimating.difficulty(2)
def a_fraction_estimated(draw: Draw) -> Problem:
    last = _("The fraction line means divide.")
    return _estimated_fraction(draw, 100 * draw.integer(2, 9), draw.integer(3, 9), 10 * draw.integer(2, 8), last)


@estimating.difficulty(3)
def a_divisor_below_one(draw: Draw) -> Problem:
    divisor = Fraction(draw.pick((2, 4, 5)), draw.pick((10, 10, 100)))
    return _estimated_fraction(
        draw, 10 * draw.integer(2, 9), draw.integer(3, 9), divisor, DIVIDING_MAKES_SMALLER.feedback
    )


@estimating.difficulty(3)
def over_or_under(draw: Draw) -> Problem:
    way, divides = draw.pick((1, -1)), draw.chance(0.7)
    a, b, operator = 100 * draw.integer(2, 9), draw.pick((2, 4, 5)), r"\div" if divides else r"\times"
    x, y = _near(draw, a, -way), _near(draw, b, way if divides else -way)
    exact, estimate = f"{decimal(x)}{operator}{decimal(y)}", f"{a}{operator}{b}"
    text = _(
        "{name} estimates ${exact}$ as ${estimate}$. Without calculating, say which kind of estimate this is.",
        name=draw.person(),
        exact=exact,
        estimate=estimate,
    )
    solution: list[SolutionLine] = [
        (_("See which way the first number was rounded."), f"{a}{'>' if a > x else '<'}{decimal(x)}"),
        (_("See which way the second number was rounded."), f"{b}{'>' if b > y else '<'}{decimal(y)}"),
        (DIVISOR_EFFECT.feedback, f"{estimate}{'>' if way > 0 else '<'}{exact}"),
    ]
    answer, wrong = (OVER, UNDER)[::way]
    return asked(
        text,
        answer,
        task("side of an estimate", exact=exact, estimate=estimate),
        solution,
        [DIVISOR_EFFECT.gives(wrong)],
    )


calculator = Generator(
    "using-a-calculator",
    pgettext_lazy("skill", "Using a calculator"),
    topic="decimals",
    grade=7,
    common_core="7.EE.B.3",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("significant-figures", "square-and-cube-roots"),
    also_called=pgettext_lazy("also called", "calculator skills, calculator methods, interpreting the display"),
)


@calculator.lesson(
    _(
        "A calculator follows the order of operations, so it needs brackets round the top or bottom of a fraction, "
        "and round what is under a root. Keep every digit until the end, and round once. Then ask what the display "
        "means: 2.5 hours is 2 hours 30 minutes."
    )
)
def what_brackets_change(draw: Draw) -> tuple[Figure, Message]:
    figure = pictures.table([["(8 + 4) ÷ 2", 6], ["8 + 4 ÷ 2", 10]], draw.language, head_row=False, head_column=True)
    return figure, _(r"Only the first row works out $\frac{8+4}{2}$.")


def _keyed(
    draw: Draw, shown: str, value: Number | float, steps: Sequence[SolutionLine], slip: Number | float
) -> Problem:
    exact = Fraction(value)
    draw.require(1 < exact < 100 and rounded(exact, 2) != rounded(exact, 5))
    text = _(
        "Use a calculator to work out ${expression}$. Give your answer to {figures}.",
        expression=shown,
        figures=figures_named(3),
    )
    display = _("Key in the rest, and keep all the digits for now.")
    solution = [
        *steps,
        (display, rf"{shown}\approx{decimal(exact, 5)}"),
        (deciding(exact, places_for(exact, 3)), rf"{shown}\approx{to_figures(exact, 3)}"),
    ]
    check = task("round to figures", expression=shown, figures=3)
    mistakes = [KEYED_WITHOUT_BRACKETS.gives(to_figures(Fraction(slip), 3) if slip else None)]
    return asked(
        text,
        to_figures(exact, 3),
        check,
        solution,
        mistakes,
        form="decimal",
        given=shown,
        tolerance={"significant_figures": 3},
    )


@calculator.difficulty(1)
def which_keys(draw: Draw) -> Problem:
    a, b, c = (decimal(draw.decimal(low, high)) for low, high in ((20, 90), (2, 9), (2, 9)))
    on_top = draw.chance()
    shown = fraction(f"{a}+{b}", c) if on_top else fraction(a, f"{b}+{c}")
    keys = rf"({a}+{b})\div{c}" if on_top else rf"{a}\div({b}+{c})"
    slips = [rf"{a}+{b}\div{c}", rf"{a}\div{c}+{b}"] if on_top else [rf"{a}\div{b}+{c}", rf"{a}\div{c}+{b}"]
    text = _("Which keys work out ${expression}$?", expression=shown)
    solution: list[SolutionLine] = [
        _("The fraction line means divide."),
        _("A calculator divides before it adds, unless brackets tell it otherwise."),
        (_("So put the sum in brackets."), f"{shown}={keys}"),
    ]
    mistakes = [KEYED_WITHOUT_BRACKETS.gives(each) for each in slips]
    upside_down = rf"{c}\div({a}+{b})" if on_top else rf"({b}+{c})\div{a}"
    return asked(
        text, keys, task("evaluate", expression=shown), solution, mistakes, as_choice=True, other_options=[upside_down]
    )


@calculator.difficulty(1)
def a_fraction_keyed_in(draw: Draw) -> Problem:
    a, b, c = draw.decimal(20, 90), draw.decimal(2, 9, 2), draw.decimal(2, 9)
    bottom = f"{decimal(b)}+{decimal(c)}"
    first = (_("The whole denominator divides, so key it in brackets."), worked(bottom))
    return _keyed(draw, fraction(decimal(a), bottom), a / (b + c), [first], a / b + c)


@calculator.difficulty(2)
def a_root_keyed_in(draw: Draw) -> Problem:
    a, b = draw.decimal(5, 15), draw.decimal(3, 20)
    inside = f"{decimal(a)}^2-{decimal(b)}"
    first = (_("The root is of everything under the sign, so key that in brackets."), worked(inside))
    return _keyed(draw, rf"\sqrt{{{inside}}}", math.sqrt(a * a - b), [first], a - b)


@calculator.difficulty(2)
def hours_on_the_display(draw: Draw) -> Problem:
    hours, part = draw.integer(1, 7), Fraction(draw.integer(2, 19), 20)
    shown = decimal(hours + part)
    text = _(
        "{name} works out a journey time in hours. The calculator shows ${shown}$. This is {hours} h {blank} min.",
        name=draw.person(),
        shown=shown,
        hours=hours,
        blank=BLANK,
    )
    solution: list[SolutionLine] = [
        (
            _("The digits after the point are a part of an hour, not minutes."),
            worked(f"{shown}-{hours}"),
            marked(draw, hours, hours + part, hours + 1),
        ),
        (_("An hour is 60 minutes."), worked(rf"{decimal(part)}\times60")),
    ]
    return asked(text, [part * 60], task("convert", amounts={"h": f"{shown}-{hours}"}, unit="min"), solution)


@calculator.difficulty(3)
def several_keys_together(draw: Draw) -> Problem:
    a, b, c, d = draw.decimal(2, 6), draw.decimal(10, 60), draw.decimal(6, 12), draw.decimal(1, 5, 2)
    bottom = f"{decimal(c)}-{decimal(d)}"
    steps = [
        (_("Use the power key for the cube."), worked(f"{decimal(a)}^3")),
        (_("The whole denominator divides, so key it in brackets."), worked(bottom)),
    ]
    shown = fraction(rf"{decimal(a)}^3+\sqrt{{{decimal(b)}}}", bottom)
    return _keyed(draw, shown, (a**3 + math.sqrt(b)) / (c - d), steps, a**3 + math.sqrt(b) / c - d)


@calculator.difficulty(3)
def an_exponent_on_the_display(draw: Draw) -> Problem:
    front, exponent = draw.decimal(1, 10, 2), draw.pick((-5, -4, -3, 5, 6, 7))
    value, shown = front * Fraction(10) ** exponent, rf"{decimal(front)}\times10^{{{exponent}}}"
    text = _(
        "A calculator shows {front} E {exponent}. Write this as an ordinary number.",
        front=decimal(front),
        exponent=pictures.written(exponent),
    )
    scaled = rf"{decimal(front)}\times{10**exponent}" if exponent > 0 else rf"{decimal(front)}\div{10**-exponent}"
    solution = [
        (DISPLAY_MISREAD.feedback, shown),
        (_("A positive exponent multiplies by tens, and a negative one divides by them."), f"={scaled}"),
        (_("Move the digits that many places."), f"={decimal(value)}"),
    ]
    mistakes = [
        DISPLAY_MISREAD.gives(front * exponent),
        POINT_MISPLACED.gives(value * 10),
        POINT_MISPLACED.gives(value / 10),
    ]
    check = task("calculator display", front=front, exponent=exponent)
    return asked(text, value, check, solution, mistakes, form="decimal", asks_for_decimal=True)
