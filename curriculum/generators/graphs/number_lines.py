"""Numbers on a number line."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.graphs.placing import on_grid, right_or_left
from curriculum.generators.notation import decimal, fraction, mixed
from i18n import Message, ngettext_lazy, pgettext_lazy
from i18n import gettext_lazy as _
from questions.figures.axes import number_line
from questions.grids import Grid, Shape

COUNTED_TICKS = Mistake(
    "counted-ticks-not-steps",
    _("Counts the marks instead of the steps"),
    _("Count the steps between the marks. The mark that you start on is not a step."),
)
WRONG_WAY_FROM_WHOLE = Mistake(
    "negative-fraction-direction",
    _("Counts a negative number's fraction towards zero"),
    _("For a negative number, the fraction takes you further left, away from zero."),
)

numbers = Generator(
    "numbers-on-a-number-line",
    pgettext_lazy("skill", "Numbers on a number line"),
    topic="fractions",
    grade=4,
    common_core="4.NF.C.6",
    china_standard=china(2, "numbers-and-operations"),
    prerequisites=("equivalent-fractions",),
    has_figures=True,
)


def _mark(draw: Draw, low: int, high: int, parts: int, written: dict[Fraction, str]) -> Problem:
    def steps(value: Fraction) -> Message:
        whole, count = int(value), int(abs(value) % 1 * parts)
        return ngettext_lazy(
            "For ${number}$, start at ${whole}$ and go {count} step {right_or_left}.",
            "For ${number}$, start at ${whole}$ and go {count} steps {right_or_left}.",
            number=written[value],
            whole=whole,
            count=count,
            right_or_left=right_or_left(value),
        )

    listed = Listed([f"${text}$" for text in written.values()])
    return Problem(
        _("Mark {numbers} on the number line.", numbers=listed),
        figure=number_line(low, high, parts, draw.language),
        check=task("mark numbers", numbers=list(written.values())),
        hints=[
            _("How many small steps make one whole?"),
            _("Work out what one step is worth, then count on from a whole number."),
        ],
        solution=[_("Each step is ${fraction}$.", fraction=fraction(1, parts)), *map(steps, written)],
        **on_grid(
            Grid(shape=Shape.NUMBERS, low=low, high=high, parts=parts, answer=", ".join(map(str, written))),
            COUNTED_TICKS.gives(", ".join(str(value - Fraction(1 if value > 0 else -1, parts)) for value in written)),
            WRONG_WAY_FROM_WHOLE.gives(
                ", ".join(str(2 * int(value) - value if value < 0 else value) for value in written)
            ),
        ),
    )


@numbers.difficulty(1)
def a_fraction(draw: Draw) -> Problem:
    parts = draw.pick((4, 5, 6, 8, 10, 12))
    top = draw.integer(1, parts - 1)
    return _mark(draw, 0, 1, parts, {Fraction(top, parts): fraction(top, parts)})


@numbers.difficulty(2)
def two_decimals(draw: Draw) -> Problem:
    low, parts = draw.integer(0, 7), draw.pick((5, 10))
    high = low + 10 // parts
    steps = draw.sample([step for step in range(1, 10) if step % parts], 2)
    return _mark(draw, low, high, parts, {(value := low + Fraction(step, parts)): decimal(value) for step in steps})


@numbers.difficulty(3)
def beyond_one_whole(draw: Draw) -> Problem:
    parts = draw.pick((3, 4, 5))
    first, second = draw.sample([top for top in range(parts + 1, 3 * parts) if top % parts], 2)
    written = {Fraction(first, parts): fraction(first, parts), Fraction(second, parts): mixed(Fraction(second, parts))}
    return _mark(draw, 0, 3, parts, written)


negatives = Generator(
    "negatives-on-a-number-line",
    pgettext_lazy("skill", "Negative numbers on a number line"),
    topic="negatives",
    grade=6,
    common_core="6.NS.C.6",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("numbers-on-a-number-line",),
    has_figures=True,
)


@negatives.difficulty(1)
def a_negative_decimal(draw: Draw) -> Problem:
    low = draw.integer(-6, -2)
    value = low + Fraction(draw.integer(1, 9, but=(5,)), 5)
    return _mark(draw, low, low + 2, 5, {value: decimal(value)})


@negatives.difficulty(2)
def either_side_of_zero(draw: Draw) -> Problem:
    parts = draw.pick((3, 4))
    values = [-1 - Fraction(draw.integer(1, parts - 1), parts), Fraction(draw.integer(-parts, 2 * parts), parts)]
    draw.require(values[1].denominator > 1)
    return _mark(draw, -2, 2, parts, {value: mixed(value) for value in values})


@negatives.difficulty(3)
def opposites_and_absolute_values(draw: Draw) -> Problem:
    first, second = (Fraction(top, 4) for top in draw.sample((1, 2, 3, 5, 6, 7), 2))
    written = {first: f"-(-{decimal(first)})", -second: f"-|-{decimal(second)}|"}
    problem = _mark(draw, -2, 2, 4, written)
    simplify = _("Simplify each number first.")
    simplified = [f"{text}={decimal(value)}" for value, text in written.items()]
    return replace(problem, hints=[simplify, *problem.hints], solution=[simplify, *simplified, *problem.solution])
