"""Growth and decay by the same percentage again and again."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.filling import Gap, table
from curriculum.generators.notation import decimal, rounded, worked
from curriculum.generators.number.percentages import CHANGE_ONLY, as_a_percentage
from curriculum.generators.problem import SolutionLine
from curriculum.generators.proportion.common import (
    Steps,
    ask,
    ask_money,
    ask_percent,
    bars,
    difference,
    divide,
    minus,
    per_cent,
    rounding,
    times,
    to_places,
)
from curriculum.generators.proportion.percentage_change import (
    RESULT_FOR_CHANGE,
    chain,
    factor_of,
    multiplier,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar

SAME_EACH_TIME = Mistake(
    "compound-change-as-simple",
    _("Changes by the same amount each time, not the same percentage"),
    _("Each change is a percentage of the latest amount, so its size is different each time."),
)
ONCE_A_YEAR = _("Multiply by it once for each year. A power does that in one step.")

growth = Generator(
    "growth-and-decay",
    pgettext_lazy("skill", "Growth and decay"),
    topic="percentages",
    grade=9,
    common_core="HSF-LE.A.1",
    china_standard=china(4, "functions"),
    prerequisites=("percentage-change", "powers"),
    also_called=pgettext_lazy(
        "also called",
        "compound interest, depreciation, exponential growth, exponential decay, repeated percentage change, growth "
        "factor, half-life",
    ),
)


def _compounding(draw: Draw, start: int, percent: int, years: int, places: int) -> list[SolutionLine]:
    factor = factor_of(percent)
    end, product = start * factor**years, rf"{start}\times{decimal(factor)}^{years}"
    return [
        multiplier(percent),
        (ONCE_A_YEAR, product, chain(draw, [start, start * factor, "…"], percent, percent)),
        (_("Work it out, and round only at the end."), product + rounding(end, places)),
    ]


@growth.lesson(
    _(
        "When something grows by the same percentage each year, each rise is a percentage of a bigger amount than the "
        "last. So it does not go up in equal steps. It is multiplied by the same number again and again: $y=a\\times "
        "b^n$, where $a$ is the start and $b$ is the multiplier. For decay, $b$ is less than 1."
    ),
    drag=_("Let more years pass"),
    values=(1, 2, 3, 4),
)
def half_as_much_again(draw: Draw, years: int) -> tuple[Figure, Message]:
    sizes = [16 * Fraction(3, 2) ** year for year in range(years + 1)]
    picture = bars(draw, *(Bar([size], [size], 1, name=year) for year, size in enumerate(sizes)))
    return picture, _(
        "Up by {percent} each year: ${line}$.", percent=per_cent(50), line=worked(rf"16\times1.5^{years}")
    )


@growth.difficulty(1)
def year_by_year(draw: Draw) -> Problem:
    percent, start = draw.pick((10, 20, 30, 50, -10, -20, -30)), 1000 * draw.integer(2, 9)
    sizes = [int(start * factor_of(percent) ** year) for year in range(4)]
    text = (
        _("The number of fish in a lake rises by {percent} each year. Complete the table.")
        if percent > 0
        else _("The number of fish in a lake falls by {percent} each year. Complete the table.")
    )
    why = _("Multiply the latest number, not the first one.")
    return Problem(
        text.with_values(percent=per_cent(abs(percent))),
        part=table(
            draw,
            [
                [_("Years passed"), pgettext_lazy("how many there are", "Fish")],
                [0, start],
                *([year, Gap(sizes[year])] for year in (1, 2, 3)),
            ],
            heads="top",
        ),
        marks=3,
        check=task("calculate each", expressions=[f"{start}*(1{percent:+}/100)^{year}" for year in (1, 2, 3)]),
        solution=[
            multiplier(percent),
            (_("Multiply by it for the first year."), times(start, factor_of(percent))),
            *((why, times(size, factor_of(percent))) for size in sizes[1:3]),
        ],
        mistakes=[SAME_EACH_TIME.gives([start * factor_of(percent * year) for year in (1, 2, 3)])],
    )


@growth.difficulty(1)
def halving(draw: Draw) -> Problem:
    hours, halvings, end = draw.pick((3, 4, 6, 8)), draw.integer(3, 4), 5 * draw.integer(1, 9)
    start = end * 2**halvings
    text = _(
        "The amount of a medicine in the body halves every {hours} hours. A dose is {start} mg. How many milligrams "
        "are left after {time} hours?",
        hours=hours,
        start=start,
        time=hours * halvings,
    )
    steps: Steps = [
        (_("Count how many times it halves."), divide(hours * halvings, hours)),
        (
            _("Each halving acts on what is left, so the twos multiply."),
            worked(f"2^{halvings}"),
            bars(draw, *(Bar([""], [Fraction(1, 2**count)], 1, name=count * hours) for count in range(halvings + 1))),
        ),
        (_("Divide the dose by that."), divide(start, 2**halvings)),
    ]
    return ask(
        text,
        end,
        f"{start}/2^({hours * halvings}/{hours})",
        steps,
        SAME_EACH_TIME.gives(Fraction(start, 2 * halvings)),
        unit="mg",
    )


@growth.difficulty(2)
def compound_interest(draw: Draw) -> Problem:
    start, percent, years = 500 * draw.integer(2, 16), draw.integer(2, 6), draw.integer(3, 8)
    end = start * factor_of(percent) ** years
    text = _(
        "{name} saves {start} at {percent} a year compound interest. How much is in the account after {years} years? "
        "Give your answer to 2 decimal places.",
        name=draw.person(),
        start=draw.money(start),
        percent=per_cent(percent),
        years=years,
    )
    slips = SAME_EACH_TIME.gives(start * factor_of(percent * years)), CHANGE_ONLY.gives(end - start)
    return ask_money(
        draw,
        text,
        rounded(end, 2),
        f"{start}*(1+{percent}/100)^{years}",
        _compounding(draw, start, percent, years, 2),
        *slips,
        tolerance=to_places(2),
    )


@growth.difficulty(2)
def read_the_model(draw: Draw) -> Problem:
    start, percent = 100 * draw.integer(2, 40), draw.integer(2, 24) * draw.pick((1, -1))
    factor = factor_of(percent)
    text = (
        _("After $t$ years, the number of birds on an island is ${model}$. By what percentage does it rise each year?")
        if percent > 0
        else _(
            "After $t$ years, the number of birds on an island is ${model}$. By what percentage does it fall each year?"
        )
    )
    steps: Steps = [
        (
            _("The first number is the start. The number under the power is each year's multiplier."),
            "",
            chain(draw, [start, start * factor, "…"], percent, percent),
        ),
        (
            _("Multiplying by 1 would change nothing, so see how far the multiplier is from 1."),
            difference(factor, 1),
        ),
        as_a_percentage(abs(factor - 1)),
    ]
    return ask_percent(
        text.with_values(model=rf"{start}\times{decimal(factor)}^t"),
        abs(percent),
        f"abs({decimal(factor)}-1)*100",
        steps,
        RESULT_FOR_CHANGE.gives(100 + percent),
    )


@growth.difficulty(2)
def value_lost(draw: Draw) -> Problem:
    start, percent, years = 1000 * draw.integer(6, 30), draw.pick((10, 20, 30)), draw.integer(2, 3)
    end = start * factor_of(-percent) ** years
    text = _(
        "A new machine is worth {start}. Each year it loses {percent} of its value at the start of that year. How "
        "much value does it lose in {years} years?",
        start=draw.money(start),
        percent=per_cent(percent),
        years=years,
    )
    steps: Steps = [
        multiplier(-percent),
        (ONCE_A_YEAR, worked(rf"{start}\times{decimal(factor_of(-percent))}^{years}")),
        (_("That is what it is still worth. Subtract to find the loss."), minus(start, end)),
    ]
    return ask_money(
        draw,
        text,
        start - end,
        f"{start}-{start}*(1-{percent}/100)^{years}",
        steps,
        RESULT_FOR_CHANGE.gives(end),
        SAME_EACH_TIME.gives(start * percent * years // 100),
    )


@growth.difficulty(3)
def linear_or_exponential(draw: Draw) -> Problem:
    percent, start, later = draw.pick((20, 50, 100)), 2000 * draw.integer(1, 5), draw.integer(3, 5)
    factor, rise = factor_of(percent), start * percent // 100
    end = start * factor**later
    draw.require(end.denominator == 1)
    text = _(
        "Two channels each have {start} followers. One gains {rise} followers a year. The other grows by {percent} a "
        "year. After {years} years, how many more followers has the second?",
        start=start,
        rise=rise,
        percent=per_cent(percent),
        years=later,
    )
    steps: Steps = [
        (_("The first is linear: it adds the same number each year."), worked(rf"{start}+{rise}\times{later}")),
        multiplier(percent),
        (
            _("The second is exponential: it is multiplied by the same number each year."),
            worked(rf"{start}\times{decimal(factor)}^{later}"),
        ),
        (_("Find the difference."), minus(end, start + rise * later)),
    ]
    return ask(
        text,
        end - start - rise * later,
        f"{start}*(1+{percent}/100)^{later}-({start}+{rise}*{later})",
        steps,
        SAME_EACH_TIME.gives(0),
    )


@growth.difficulty(3)
def years_to_pass(draw: Draw) -> Problem:
    start, percent, years = 1000 * draw.integer(4, 30), draw.integer(4, 12), draw.integer(4, 8)
    before, after = (start * factor_of(percent) ** year for year in (years - 1, years))
    target = 1000 * int(after / 1000)
    draw.require(before + 1 < target < after - 1)
    text = _(
        "A town has {start} people, and grows by {percent} each year. After how many whole years will it first have "
        "more than {target} people?",
        start=start,
        percent=per_cent(percent),
        target=target,
    )
    power = rf"{start}\times{decimal(factor_of(percent))}^"
    steps: Steps = [
        multiplier(percent),
        (_("Try one power after another. This one is still too small."), f"{power}{years - 1}{rounding(before, 0)}"),
        (_("One more year takes it past the target."), f"{power}{years}{rounding(after, 0)}"),
        (_("The power is the number of years."), str(years)),
    ]
    simple = (target - start) * 100 // (start * percent) + 1
    return ask(
        text,
        years,
        task("years to pass", start=start, percent=percent, target=target),
        steps,
        SAME_EACH_TIME.gives(simple),
    )


@growth.difficulty(3)
def find_the_rate(draw: Draw) -> Problem:
    start, percent = 400 * draw.integer(2, 20), draw.pick((5, 10, 15, 20, 30, 40))
    factor = factor_of(percent)
    end = start * factor**2
    text = _(
        "In 2 years, a factory's output rose from {start} to {end} bicycles a month. It rose by the same percentage "
        "each year. What was that percentage?",
        start=start,
        end=end,
    )
    steps: Steps = [
        (_("Find the multiplier for both years together."), divide(end, start)),
        (
            _("That is one year's multiplier squared, so take the square root."),
            rf"\sqrt{{{decimal(factor**2)}}}={decimal(factor)}",
        ),
        (_("Multiplying by 1 would change nothing, so see how far the multiplier is from 1."), minus(factor, 1)),
        as_a_percentage(factor - 1),
    ]
    return ask_percent(text, percent, f"{start}*(1+x/100)^2={end}", steps, SAME_EACH_TIME.gives((factor**2 - 1) * 50))
