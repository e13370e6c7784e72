"""Numbers on a number line."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.data.charts import MISREAD_SCALE
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.graphs.placing import COORDINATE_SIGN, on_grid, right_or_left
from curriculum.generators.notation import decimal, fraction, mixed, number
from i18n import Message, ngettext_lazy, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import number_line
from questions.figures.marked_lines import numbers_marked
from questions.figures.pictures import jumps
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
    also_called=pgettext_lazy("also called", "fractions on a number line, decimals on a number line, reading scales"),
)


@numbers.lesson(
    _(
        "First see how many equal steps make one whole. If there are 4, each step is a quarter. Then count steps from "
        "a whole number. Count the jumps between the marks, not the marks themselves."
    ),
    drag=_("Count the steps"),
    values=range(1, 9),
)
def counting_in_quarters(draw: Draw, count: int) -> tuple[Figure, Message]:
    return numbers_marked(0, 2, 4, {"A": Fraction(count, 4)}, draw.language), _(
        "$A$ is at ${number}$.", number=fraction(count, 4)
    )


def _read(draw: Draw, low: int, high: int, parts: int, value: Fraction) -> Problem:
    draw.require(value % 1)
    whole, count, way = int(value), int(abs(value) % 1 * parts), 1 if value > 0 else -1
    step, is_decimal = Fraction(1, parts), parts % 5 == 0
    size = decimal(step) if is_decimal else fraction(1, parts)
    moved = rf"{whole}{'+' if value > 0 else '-'}{count}\times{size}={decimal(value) if is_decimal else number(value)}"
    return Problem(
        _("What number does $A$ stand for?"),
        figure=numbers_marked(low, high, parts, {"A": value}, draw.language),
        answer=value,
        form="decimal" if is_decimal else "simplified",
        check=task("number at a step", ends=(low, high), steps=(high - low) * parts, step=int((value - low) * parts)),
        solution=[
            _("How many small steps make one whole?"),
            _("Each step is ${fraction}$.", fraction=size),
            (_("Count the steps from ${whole}$ to $A$.", whole=whole), moved),
        ],
        mistakes=[
            COUNTED_TICKS.gives(value + way * step),
            WRONG_WAY_FROM_WHOLE.gives(value - 2 * (value % 1) if value < 0 else None),
            MISREAD_SCALE.gives(whole + Fraction(way * count, 10)),
        ],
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
        solution=[
            _("Each step is ${fraction}$.", fraction=fraction(1, parts)),
            *map(steps, written),
            (
                _("Mark where each count ends."),
                "",
                numbers_marked(
                    low,
                    high,
                    parts,
                    {f"{float(value):g}" if parts % 5 == 0 else str(value): value for value in written},
                    draw.language,
                ),
            ),
        ],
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


@numbers.difficulty(1)
def read_a_fraction(draw: Draw) -> Problem:
    value = draw.proper_fraction((3, 4, 6, 7, 8, 9))
    return _read(draw, 0, 1, value.denominator, value)


@numbers.difficulty(3)
def a_line_with_few_numbers(draw: Draw) -> Problem:
    step, steps, start = draw.pick((2, 4, 5, 20, 25, 50)), draw.pick((4, 5)), 100 * draw.integer(1, 8)
    count, end = draw.integer(1, steps - 1), start + step * steps
    stops = range(start, end + 1, step)
    names = [{0: str(start), count: "A", steps: str(end)}.get(place, " ") for place in range(steps + 1)]
    return Problem(
        _(
            "The line from {start} to {end} is cut into {steps} equal steps. $A$ is at the end of step {count}. What "
            "number is it?",
            start=start,
            end=end,
            steps=steps,
            count=count,
        ),
        figure=jumps(stops, (), draw.language, names=names),
        answer=stops[count],
        check=task("number at a step", ends=(start, end), steps=steps, step=count),
        solution=[
            (_("Find the length of the whole line."), f"{end}-{start}={end - start}"),
            (_("Share it among the steps."), rf"{end - start}\div{steps}={step}"),
            (_("Count on from the left-hand end."), rf"{start}+{count}\times{step}={stops[count]}"),
        ],
        mistakes=[
            MISREAD_SCALE.gives(start + count),
            MISREAD_SCALE.gives(start + 10 * count),
            COUNTED_TICKS.gives(stops[count + 1]),
        ],
    )


negatives = Generator(
    "negatives-on-a-number-line",
    pgettext_lazy("skill", "Negative numbers on a number line"),
    topic="negatives",
    grade=6,
    common_core="6.NS.C.6",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("numbers-on-a-number-line",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "integers on a number line, rational numbers on a number line, opposites, directed numbers"
    ),
)


@negatives.lesson(
    _(
        "The number line carries on to the left of zero, with the negative numbers. They are a mirror image of the "
        "positive ones: $-1.5$ is as far left of zero as $1.5$ is right. Two such numbers are opposites."
    ),
    drag=_("Move away from zero"),
    values=range(1, 7),
)
def a_number_and_its_opposite(draw: Draw, halves: int) -> tuple[Figure, Message]:
    size = Fraction(halves, 2)
    figure = numbers_marked(-3, 3, 2, {decimal(value): value for value in (-size, size)}, draw.language)
    return figure, _("$-{size}$ and ${size}$ are equally far from zero.", size=decimal(size))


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
    reasons = (
        _("The opposite of a negative number is positive."),
        _("The bars give a positive size, and the minus sign outside makes it negative."),
    )
    simplified = [
        (why, f"{text}={decimal(value)}") for why, (value, text) in zip(reasons, written.items(), strict=True)
    ]
    return replace(problem, hints=[simplify, *problem.hints], solution=[*simplified, *problem.solution])


@negatives.difficulty(2)
def read_a_negative_number(draw: Draw) -> Problem:
    low = draw.integer(-6, -2)
    return _read(draw, low, low + 2, 5, low + Fraction(draw.integer(1, 9), 5))


@negatives.difficulty(3)
def halfway_across_zero(draw: Draw) -> Problem:
    left, right = -draw.integer(4, 15), draw.integer(1, 9)
    half, middle = (right - left) // 2, (left + right) // 2
    draw.require((left + right) % 2 == 0 and middle < -1)
    return Problem(
        _("Which number is halfway between ${left}$ and ${right}$ on a number line?", left=left, right=right),
        answer=middle,
        check=task("statistic", name="mean", data=[left, right]),
        solution=[
            (
                _("They are on opposite sides of zero, so add their distances from it."),
                f"{-left}+{right}={right - left}",
            ),
            (_("Halve that distance."), rf"{right - left}\div2={half}"),
            (
                _("Go that far to the right from the lower number."),
                f"{left}+{half}={middle}",
                jumps([left, middle, right], [half, half], draw.language, also=[0]),
            ),
        ],
        mistakes=[
            STOPPED_EARLY.gives(half, _("That is the distance to the middle. Where do you land?")),
            COORDINATE_SIGN.gives(
                -middle, _("The middle is nearer to the number that is further from zero, so it is on that side.")
            ),
        ],
    )
