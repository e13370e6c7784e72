"""Distances from the mean, and the mean absolute deviation."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, filling, task
from curriculum.generators.data.datasets import (
    MARKS,
    OTHER_SIDE,
    about,
    divided,
    dots,
    list_of,
    mean_of,
    mean_worked,
    minus,
    summed,
    table,
)
from curriculum.generators.filling import Gap
from curriculum.generators.notation import decimal, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.distributions import deviations
from questions.validator.tasks.distributions import NAMES

NOT_AVERAGED = Mistake(
    "deviations-not-averaged",
    _("Adds the deviations but does not divide"),
    _("That is the sum. Now divide by the number of values."),
)
SIGNS_KEPT = Mistake(
    "deviations-cancelled",
    _("Lets deviations above and below the mean cancel"),
    _("A distance from the mean is never negative."),
)
CENTRE_FOR_SPREAD = Mistake(
    "centre-instead-of-spread",
    _("Gives the mean instead of the spread"),
    _("That is the mean. Now see how far the values are from it."),
)
SPREAD_REVERSED = Mistake(
    "greater-spread-taken-as-steadier",
    _("Takes a greater spread as more consistent"),
    _("The smaller the spread, the more consistent the data."),
)
MEAN_FIRST = _("Spread is measured from the mean, so find that first.")
_AVERAGE_THEM = _("Divide by the number of values.")
_DISTANCES = _("Add each value's distance from the mean.")
_SQUARES = _("Square each value's distance from the mean, and add.")
_FIND_MAD = _("Find the mean absolute deviation.")


def distances(values: Sequence[int]) -> list[Fraction]:
    return [abs(value - mean_of(values)) for value in values]


def sum_of_squares(values: Sequence[int]) -> Fraction:
    return sum((each**2 for each in distances(values)), Fraction())


def squares_worked(values: Sequence[int]) -> str:
    return worked("+".join(f"{decimal(each)}^2" for each in distances(values)))


def deviation_steps(draw: Draw, values: Sequence[int], *, squared: bool) -> list[SolutionLine]:
    total = sum_of_squares(values) if squared else sum(distances(values))
    draw.require(Fraction(100 * total, len(values)).denominator == 1)
    figure = deviations(values, mean_of(values), draw.language)
    return [
        (MEAN_FIRST, mean_worked(values)),
        (_SQUARES, squares_worked(values), figure) if squared else (_DISTANCES, summed(distances(values)), figure),
        (_AVERAGE_THEM, divided(total, len(values))),
    ]


def _two_players(draw: Draw) -> tuple[Message, list[list[int]], Figure]:
    centre = draw.integer(12, 20)
    groups = draw.shuffled([about(draw, centre, 5, 3), about(draw, centre, 5, 6)])
    story = _("The table shows two players' points in five games. Each has a mean of {mean}.", mean=centre)
    return story, groups, table(draw, [[name, *group] for name, group in zip(NAMES, groups, strict=False)])


def steadier(draw: Draw, question: Message, *, squared: bool) -> Problem:
    story, groups, figure = _two_players(draw)
    totals = [sum_of_squares(group) if squared else sum(distances(group)) for group in groups]
    draw.require(totals[0] != totals[1])
    sums = [(squares_worked(group) if squared else summed(distances(group))).split("=")[0] for group in groups]
    reason = _("Find the variance for {name}.") if squared else _("Find the mean distance from the mean for {name}.")
    best = totals.index(min(totals))
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=NAMES[best],
        check=task("least spread", name="variance" if squared else "mean absolute deviation", groups=groups),
        solution=[
            *(
                (reason.with_values(name=name), worked(rf"({each})\div5"))
                for name, each in zip(NAMES, sums, strict=False)
            ),
            _("The spread of {name} is smaller, so {name} is more consistent.", name=NAMES[best]),
        ],
        mistakes=[SPREAD_REVERSED.gives(NAMES[1 - best])],
    )


mad = Generator(
    "mean-absolute-deviation",
    pgettext_lazy("skill", "Mean absolute deviation"),
    topic="statistics",
    grade=6,
    common_core="6.SP.B.5c",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("mean",),
    also_called=pgettext_lazy("also called", "MAD, mean deviation, variability, distance from the mean"),
    has_figures=True,
)


@mad.lesson(
    _(
        "Two sets of data can have the same mean and yet be spread very differently. Find how far each value is from "
        "the mean, then take the mean of those distances. This is the mean absolute deviation. The smaller it is, the "
        "closer together the values are."
    ),
    drag=_("Spread the values out"),
    values=(2, 3, 4, 5, 6),
)
def distances_from_the_mean(draw: Draw, reach: int) -> tuple[Figure, Message]:
    values = [10 - reach, 9, 11, 10 + reach]
    caption = _(
        "The mean stays at 10. The mean distance from it is ${working}$.",
        working=worked(rf"({reach}+1+1+{reach})\div4"),
    )
    return deviations(values, 10, draw.language, reach=7), caption


@mad.difficulty(1)
def table_of_distances(draw: Draw) -> Problem:
    values = about(draw, centre := draw.integer(12, 25), 4, 7)
    heads = pgettext_lazy("heading", "Value"), pgettext_lazy("heading", "Distance")
    above, below = _("{value} is above the mean."), _("{value} is below the mean.")
    draw.require(centre not in values)
    return Problem(
        _("The mean of these values is {mean}. Fill in each one's distance from the mean.", mean=centre),
        part=filling.table(draw, [[heads[0], *values], [heads[1], *map(Gap, distances(values))]]),
        marks=2,
        check=task("table of values", rule=f"y=|x-{centre}|"),
        hints=[SIGNS_KEPT.feedback, _("Take the smaller number from the greater.")],
        solution=[
            ((above if x > centre else below).with_values(value=x), minus(max(x, centre), min(x, centre)))
            for x in values
        ],
        mistakes=[SIGNS_KEPT.gives([value - centre for value in values])],
    )


def _mad_of(draw: Draw, text: str, values: list[int], figure: Figure | None = None) -> Problem:
    return Problem(
        draw.sentences(text, _FIND_MAD),
        figure=figure,
        answer=mean_of(distances(values)),
        form="decimal",
        check=task("statistic", name="mean absolute deviation", data=values),
        solution=deviation_steps(draw, values, squared=False),
        mistakes=[
            NOT_AVERAGED.gives(sum(distances(values))),
            SIGNS_KEPT.gives(0),
            CENTRE_FOR_SPREAD.gives(mean_of(values)),
        ],
    )


@mad.difficulty(2)
def mad_of_a_list(draw: Draw) -> Problem:
    values = about(draw, draw.integer(14, 25), draw.integer(4, 6), 7)
    return _mad_of(draw, list_of(draw, values), values)


@mad.difficulty(3)
def mad_of_a_dot_plot(draw: Draw) -> Problem:
    values = sorted(about(draw, draw.integer(4, 7), draw.pick((8, 10)), 3))
    return _mad_of(
        draw, draw.say(_("The dot plot shows some students' marks in a quiz.")), values, dots(draw, values, MARKS)
    )


@mad.difficulty(2)
def steadier_by_mad(draw: Draw) -> Problem:
    return steadier(draw, _("Use the mean absolute deviation to decide who is more consistent."), squared=False)


@mad.difficulty(3)
def within_one_mad(draw: Draw) -> Problem:
    values = about(draw, centre := draw.integer(14, 25), 5, 8)
    spread = mean_of(distances(values))
    draw.require(spread not in distances(values))
    near = sum(each < spread for each in distances(values))
    question = _("How many of the values are closer to the mean than one mean absolute deviation?")
    return Problem(
        draw.sentences(list_of(draw, values), question),
        answer=near,
        check=task("closer than the mean deviation", data=values),
        solution=[
            *deviation_steps(draw, values, squared=False),
            (
                _(
                    "Count the values between {low} and {high}.",
                    low=decimal(centre - spread),
                    high=decimal(centre + spread),
                ),
                str(near),
            ),
        ],
        mistakes=[OTHER_SIDE.gives(5 - near)],
    )
