"""Significant figures, and the bounds of what has been rounded."""

from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.filling import Entry, Gap, table
from curriculum.generators.notation import Number, decimal, rounded, worked
from curriculum.generators.number.asking import asked, marked
from curriculum.generators.number.place_value import CUT_OFF, ROUNDED_UP, deciding
from curriculum.generators.problem import SolutionLine
from i18n import Message, ngettext_lazy, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import BLANK, Figure
from questions.figures import pictures

SIZE_LOST = Mistake(
    "place-holders-dropped",
    _("Drops the zeros that hold the places"),
    _("A rounded number is about the same size as before. Fill the empty places with zeros."),
)
PLACES_FOR_FIGURES = Mistake(
    "places-counted-for-figures",
    _("Counts decimal places instead of significant figures"),
    _("Start counting at the first digit that is not zero, wherever the point is."),
)
ZERO_NOT_COUNTED = Mistake(
    "significant-zero-skipped",
    _("Skips a zero that is significant"),
    _("Once you have started counting, zeros count too."),
)
WHOLE_STEP = Mistake(
    "bound-a-whole-unit-away",
    _("Goes a whole unit from the rounded value, not half"),
    _("Rounding changes halfway to the next value, so go half a unit each way."),
)
JUST_BELOW = Mistake(
    "upper-bound-stops-short",
    _("Stops short of the upper bound"),
    _("Larger values than yours still round down. The bound is the halfway value itself."),
)
BOUNDS_NOT_USED = Mistake(
    "rounded-values-used-for-bound",
    _("Calculates with the rounded values"),
    _("Find the bounds of each measurement first, and calculate with those."),
)
SAME_BOUNDS = Mistake(
    "same-bound-for-both",
    _("Uses two upper bounds to subtract or divide"),
    _("Taking away more, or dividing by more, makes the result smaller."),
)


def places_for(value: Number, figures: int) -> int:
    """The decimal place of the last of so many significant figures: -2 for hundreds."""
    return figures - 1 - next(power for power in range(15, -15, -1) if Fraction(10) ** power <= abs(Fraction(value)))


def to_figures(value: Number, figures: int) -> str:
    result = rounded(value, places_for(value, figures))
    return decimal(result, max(places_for(result, figures), 0))


def figures_named(count: int) -> Message:
    return ngettext_lazy("{count} significant figure", "{count} significant figures", count=count)


significant = Generator(
    "significant-figures",
    pgettext_lazy("skill", "Significant figures"),
    topic="decimals",
    grade=7,
    common_core="HSN.Q.A.3",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("rounding-decimals",),
    also_called=pgettext_lazy("also called", "sig figs, s.f., significant digits, degree of accuracy"),
)
FIRST_FIGURE = _("The first significant figure is the first digit that is not zero.")


@significant.lesson(
    _(
        "The digits on the left of a number are worth the most. Significant figures are counted from the first digit "
        "that is not zero. Keep as many as you are asked for, and let the next digit decide whether to round up. "
        "Zeros hold any empty places, so the number keeps its size."
    ),
    drag=_("Significant figures kept"),
    values=(1, 2, 3),
)
def keeping_more_figures(draw: Draw, figures: int) -> tuple[Figure, Message]:
    rows = [[decimal(value), "≈", to_figures(value, figures)] for value in map(Fraction, ("4726", "47.26", "0.04726"))]
    caption = _("Each is rounded to {figures}.", figures=figures_named(figures))
    return pictures.table(rows, draw.language, head_row=False, head_column=True), caption


def _to_figures(draw: Draw, value: Fraction, figures: int, text: Message | None = None, **details: Any) -> Problem:
    shown, places, answer = decimal(value), places_for(value, figures), to_figures(value, figures)
    step = Fraction(10) ** -places
    lower, kept = value // step * step, max(places, 0)
    draw.require(lower != value)
    between = _("Keeping {figures}, it lies between these two numbers.", figures=figures_named(figures))
    solution: list[SolutionLine] = [
        FIRST_FIGURE,
        (
            between,
            f"{decimal(lower, kept)}<{shown}<{decimal(lower + step, kept)}",
            marked(draw, lower, value, lower + step),
        ),
        (deciding(value, places), rf"{shown}\approx{answer}"),
    ]
    mistakes = [
        CUT_OFF.gives(decimal(lower, kept)),
        ROUNDED_UP.gives(decimal(lower + step, kept)),
        SIZE_LOST.gives(decimal(rounded(value / step)) if places < 0 else None),
        PLACES_FOR_FIGURES.gives(decimal(value, figures) if value % 1 else None),
    ]
    text = (text or _("Round ${number}$ to {figures}.")).with_values(number=shown, figures=figures_named(figures))
    check = task("round to figures", expression=shown, figures=figures)
    tolerance = {"significant_figures": figures} if places > 0 else None
    return asked(text, answer, check, solution, mistakes, form="decimal", given=shown, tolerance=tolerance, **details)


@significant.difficulty(1)
def a_whole_number_to_one_figure(draw: Draw) -> Problem:
    return _to_figures(draw, Fraction(draw.integer(120, 9400)), 1)


@significant.difficulty(1)
def counting_the_figures(draw: Draw) -> Problem:
    digits = f"{draw.integer(1, 9)}{draw.pick(('', '0', '00'))}{draw.integer(1, 9)}{draw.pick(('', '0'))}"
    shown = f"0.{'0' * draw.integer(1, 3)}{digits}"
    text = _("How many significant figures does ${number}$ have?", number=shown)
    counted = _("Count the digits {digits}.", digits=", ".join(digits))
    solution: list[SolutionLine] = [FIRST_FIGURE, ZERO_NOT_COUNTED.feedback, (counted, str(len(digits)))]
    mistakes = [PLACES_FOR_FIGURES.gives(len(shown) - 2), ZERO_NOT_COUNTED.gives(2)]
    return asked(text, len(digits), task("count significant figures", number=shown), solution, mistakes)


@significant.difficulty(2)
def a_crowd_in_a_headline(draw: Draw) -> Problem:
    text = _(
        "${number}$ people watched a football match. A newspaper gives this to {figures}. What number does it print?"
    )
    return _to_figures(draw, Fraction(draw.integer(10500, 79000)), draw.integer(2, 3), text)


@significant.difficulty(2)
def with_leading_zeros(draw: Draw) -> Problem:
    return _to_figures(draw, draw.decimal(1, 9, 3) / 10 ** draw.integer(2, 3), 2)


@significant.difficulty(3)
def a_carry_leaves_a_zero(draw: Draw) -> Problem:
    digits = 1000 * draw.integer(11, 89) + 900 + 10 * draw.integer(5, 8) + draw.integer(1, 9)
    return _to_figures(draw, Fraction(digits, 10 ** draw.integer(3, 5)), 3)


@significant.difficulty(3)
def figures_beside_places(draw: Draw) -> Problem:
    value = draw.decimal(1, 9, 3) / 100
    shown, by_places, by_figures = decimal(value), decimal(value, 2), to_figures(value, 2)
    draw.require(not by_figures.endswith("0"))
    rows: list[list[Entry]] = [[_("2 decimal places"), Gap(by_places)], [figures_named(2), Gap(by_figures)]]
    solution: list[SolutionLine] = [
        (_("Decimal places are counted from the point."), rf"{shown}\approx{by_places}"),
        (FIRST_FIGURE, rf"{shown}\approx{by_figures}"),
    ]
    text = _("Round ${number}$ in each of these ways.", number=shown)
    check = task("round two ways", expression=shown, places=2, figures=2)
    mistakes = [PLACES_FOR_FIGURES.gives([None, by_places])]
    return asked(text, None, check, solution, mistakes, part=table(draw, rows), marks=2)


bounds = Generator(
    "bounds",
    pgettext_lazy("skill", "Bounds and error intervals"),
    topic="decimals",
    grade=8,
    common_core="HSN.Q.A.3",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("significant-figures",),
    also_called=pgettext_lazy(
        "also called", "upper and lower bounds, limits of accuracy, truncation, measurement error"
    ),
)
HALF_A_UNIT = _("Rounding moves a number by at most half of the unit that it is rounded to.")
LOWER = _("Subtract the half for the lower bound.")
UPPER = _("Add the half for the upper bound.")
HALF, TENTH = Fraction(1, 2), Fraction(1, 10)


@bounds.lesson(
    _(
        r"A length of 7 cm, to the nearest centimetre, may really be anything from 6.5 cm up to 7.5 cm. These are its "
        r"lower and upper bounds, half a unit each way. Since 7.5 itself rounds up to 8, the error interval is "
        r"$6.5\le x<7.5$."
    ),
    drag=_("The true length"),
    values=("6.3", "6.5", "6.8", "7.2", "7.49", "7.5", "7.7"),
)
def what_rounds_to_seven(draw: Draw, length: str) -> tuple[Figure, Message]:
    figure = pictures.jumps([Fraction(length)], [], draw.language, also=[6, 7, 8])
    return figure, _("{length} rounds to {result}.", length=length, result=rounded(Fraction(length)))


def _halving(step: Number) -> SolutionLine:
    return HALF_A_UNIT, worked(rf"{decimal(step)}\div2")


def _one_bound(draw: Draw, text: Message, value: int, step: int, unit: str, *, upper: bool) -> Problem:
    half, way = Fraction(step, 2), 1 if upper else -1
    found = worked(f"{value}{'+' if upper else '-'}{decimal(half)}")
    solution = [_halving(step), (UPPER if upper else LOWER, found, marked(draw, value - half, value, value + half))]
    mistakes = [WHOLE_STEP.gives(value + way * step), JUST_BELOW.gives(value + half - 1 if upper else None)]
    check = task("bound", formula="a", values={"a": value}, steps={"a": step}, upper=upper)
    text = text.with_values(value=draw.measure(value, unit), step=draw.measure(step, unit))
    return asked(text, value + way * half, check, solution, mistakes, form="decimal", unit=draw.unit(unit))


@bounds.difficulty(1)
def the_least_it_could_be(draw: Draw) -> Problem:
    text = _("A ribbon is {value} long, to the nearest {step}. What is the shortest it could be?")
    return _one_bound(draw, text, draw.integer(12, 95), 1, "cm", upper=False)


@bounds.difficulty(1)
def the_upper_bound(draw: Draw) -> Problem:
    step = draw.pick((10, 10, 20, 100))
    text = _("A path is {value} long, to the nearest {step}. Find the upper bound of its length.")
    return _one_bound(draw, text, step * draw.integer(11, 39), step, "m", upper=True)


def _interval(
    draw: Draw, fact: Message, value: Number, step: Number, first: SolutionLine, *, cut: bool = False
) -> Problem:
    half = Fraction(step) / 2
    low, high = (value, value + step) if cut else (value - half, value + half)
    ends: list[SolutionLine] = [
        (LOWER, worked(f"{decimal(value)}-{decimal(half)}")),
        (UPPER, worked(f"{decimal(value)}+{decimal(half)}")),
    ]
    if cut:
        ends = [
            (_("The digits kept stay the same until the next value up."), worked(f"{decimal(value)}+{decimal(step)}"))
        ]
    interval = _("The lower bound is possible, and the upper bound is not.")
    solution = [first, *ends, (interval, rf"{decimal(low)}\le x<{decimal(high)}", marked(draw, low, value, high))]
    ask = _(r"Complete the error interval: {blank} $\le x<$ {blank}", blank=BLANK)
    check = task("error interval", value=value, step=step, truncated=cut)
    return asked(draw.sentences(fact, ask), [low, high], check, solution, form="decimal", marks=2)


@bounds.difficulty(2)
def an_error_interval(draw: Draw) -> Problem:
    value = draw.decimal(1, 30)
    fact = _("$x$ rounded to 1 decimal place is ${value}$.", value=decimal(value))
    return _interval(draw, fact, value, TENTH, _halving(TENTH))


@bounds.difficulty(2)
def an_interval_from_figures(draw: Draw) -> Problem:
    step = 10 ** draw.integer(1, 3)
    value = step * int(10 * draw.decimal(1, 10))
    fact = _("$x$ rounded to 2 significant figures is ${value}$.", value=value)
    unit = _("The second figure counts {step}s, so halve {step}.", step=step)
    return _interval(draw, fact, value, step, (unit, worked(rf"{step}\div2")))


@bounds.difficulty(2)
def a_truncated_number(draw: Draw) -> Problem:
    value = draw.decimal(1, 30)
    fact = _("$x$ truncated to 1 decimal place is ${value}$.", value=decimal(value))
    cut_off = _("Truncating cuts digits off and never rounds up, so $x$ is no less than the value given.")
    return _interval(draw, fact, value, TENTH, cut_off, cut=True)


def _of_two(text: Message, a: int, operator: str, b: int, reason: Message, *, upper: bool, **details: Any) -> Problem:
    """The bound of a sum, difference, product or quotient of two values that are rounded to whole numbers."""
    a_way = 1 if upper else -1
    b_way = -a_way if operator in ("-", r"\div") else a_way

    def result(a_by: int, b_by: int) -> Fraction:
        x, y = a + a_by * HALF, b + b_by * HALF
        return {"+": x + y, "-": x - y, r"\times": x * y, r"\div": x / y}[operator]

    answer, last = result(a_way, b_way), f"{decimal(a + a_way * HALF)}{operator}{decimal(b + b_way * HALF)}"
    ends = [
        (UPPER, worked(f"{n}+0.5")) if way > 0 else (LOWER, worked(f"{n}-0.5")) for n, way in ((a, a_way), (b, b_way))
    ]
    last = rf"{last}\approx{decimal(answer, 2)}" if "tolerance" in details else worked(last)
    mistakes = [BOUNDS_NOT_USED.gives(result(0, 0)), SAME_BOUNDS.gives(result(a_way, a_way))]
    check = task("bound", formula=f"a{operator} b", values={"a": a, "b": b}, steps={"a": 1, "b": 1}, upper=upper)
    solution: list[SolutionLine] = [reason, *ends, (_("Calculate with these bounds."), last)]
    return asked(text, answer, check, solution, mistakes, form="decimal", **details)


@bounds.difficulty(3)
def the_least_area(draw: Draw) -> Problem:
    a, b = draw.integer(9, 20), draw.integer(4, 8)
    text = _(
        "A rectangular lawn is {length} by {width}, each to the nearest {step}. Find the lower bound of its area.",
        length=draw.measure(a, "m"),
        width=draw.measure(b, "m"),
        step=draw.measure(1, "m"),
    )
    reason = _("The area is least when both sides are as short as they can be.")
    return _of_two(text, a, r"\times", b, reason, upper=False, unit=draw.unit("m^2"))


@bounds.difficulty(3)
def the_most_that_is_left(draw: Draw) -> Problem:
    a, b = draw.integer(70, 140), draw.integer(15, 55)
    text = _(
        "A piece {piece} long is cut from a plank {plank} long. Both are measured to the nearest {step}. Find the "
        "upper bound of the length that is left.",
        plank=draw.measure(a, "cm"),
        piece=draw.measure(b, "cm"),
        step=draw.measure(1, "cm"),
    )
    reason = _("The most is left when the plank is longest and the piece is shortest.")
    return _of_two(text, a, "-", b, reason, upper=True, unit=draw.unit("cm"))


@bounds.difficulty(3)
def the_greatest_speed(draw: Draw) -> Problem:
    seconds = draw.integer(11, 30)
    metres = draw.integer(5 * seconds, 7 * seconds)
    text = _(
        "{name} runs {metres} metres in {seconds} seconds. Both are rounded to the nearest whole number. Find the "
        "upper bound of the average speed in m/s, to 2 decimal places.",
        name=draw.person(),
        metres=metres,
        seconds=seconds,
    )
    draw.require((metres + HALF) / (seconds - HALF) * 100 % 1)
    reason = _("The speed is greatest for the longest distance in the shortest time.")
    return _of_two(text, metres, r"\div", seconds, reason, upper=True, unit="m/s", tolerance={"decimal_places": 2})
