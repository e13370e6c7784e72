"""Spread about the mean: the mean absolute deviation and the variance."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, filling, task
from curriculum.generators.data.datasets import (
    DATA_COMMA,
    MARKS,
    NOT_ORDERED,
    OTHER_SIDE,
    about,
    divided,
    dots,
    in_a_row,
    list_of,
    mean_of,
    mean_worked,
    minus,
    ordered,
    summed,
    table,
    tidy,
    times,
)
from curriculum.generators.filling import Gap
from curriculum.generators.notation import decimal, rounded, terminates, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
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
SQUARING = Mistake(
    "deviations-and-squares",
    _("Confuses deviations and their squares"),
    _("The variance is the mean of the squares of the deviations."),
)
SPREAD_REVERSED = Mistake(
    "greater-spread-taken-as-steadier",
    _("Takes a greater spread as more consistent"),
    _("The smaller the spread, the more consistent the data."),
)
SHIFT_CHANGES_SPREAD = Mistake(
    "shift-changes-spread",
    _("Thinks that adding to every value changes the spread"),
    _("Adding the same to every value moves the mean too, so no deviation changes."),
)
_MEAN_FIRST = _("Spread is measured from the mean, so find that first.")
_AVERAGE_THEM = _("Divide by the number of values.")
_DISTANCES = _("Add each value's distance from the mean.")
_SQUARES = _("Square each value's distance from the mean, and add.")
_WHICH_VARIANCE = _("Divide by the number of values, as for a whole population.")
_FIND_MAD = _("Find the mean absolute deviation.")


def _distances(values: Sequence[int]) -> list[Fraction]:
    return [abs(value - mean_of(values)) for value in values]


def _squares(values: Sequence[int]) -> Fraction:
    return sum((each**2 for each in _distances(values)), Fraction())


def _squares_worked(values: Sequence[int]) -> str:
    return worked("+".join(f"{decimal(each)}^2" for each in _distances(values)))


def _steps(draw: Draw, values: Sequence[int], *, squared: bool) -> list[SolutionLine]:
    total = _squares(values) if squared else sum(_distances(values))
    draw.require(Fraction(100 * total, len(values)).denominator == 1)
    figure = deviations(values, mean_of(values), draw.language)
    return [
        (_MEAN_FIRST, mean_worked(values)),
        (_SQUARES, _squares_worked(values), figure) if squared else (_DISTANCES, summed(_distances(values)), figure),
        (_AVERAGE_THEM, divided(total, len(values))),
    ]


def _two_players(draw: Draw) -> tuple[Message, list[list[int]], Figure]:
    centre = draw.integer(12, 20)
    groups = draw.shuffled([about(draw, centre, 5, 3), about(draw, centre, 5, 6)])
    story = _("The table shows two players' points in five games. Each has a mean of {mean}.", mean=centre)
    return story, groups, table(draw, [[name, *group] for name, group in zip(NAMES, groups, strict=False)])


def _steadier(draw: Draw, question: Message, *, squared: bool) -> Problem:
    story, groups, figure = _two_players(draw)
    totals = [_squares(group) if squared else sum(_distances(group)) for group in groups]
    draw.require(totals[0] != totals[1])
    sums = [(_squares_worked(group) if squared else summed(_distances(group))).split("=")[0] for group in groups]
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
        part=filling.table(draw, [[heads[0], *values], [heads[1], *map(Gap, _distances(values))]]),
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
        answer=mean_of(_distances(values)),
        form="decimal",
        check=task("statistic", name="mean absolute deviation", data=values),
        solution=_steps(draw, values, squared=False),
        mistakes=[
            NOT_AVERAGED.gives(sum(_distances(values))),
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
    return _steadier(draw, _("Use the mean absolute deviation to decide who is more consistent."), squared=False)


@mad.difficulty(3)
def within_one_mad(draw: Draw) -> Problem:
    values = about(draw, centre := draw.integer(14, 25), 5, 8)
    spread = mean_of(_distances(values))
    draw.require(spread not in _distances(values))
    near = sum(each < spread for each in _distances(values))
    question = _("How many of the values are closer to the mean than one mean absolute deviation?")
    return Problem(
        draw.sentences(list_of(draw, values), question),
        answer=near,
        check=task("closer than the mean deviation", data=values),
        solution=[
            *_steps(draw, values, squared=False),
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


variance = Generator(
    "variance",
    pgettext_lazy("skill", "Variance and standard deviation"),
    topic="statistics",
    grade=8,
    common_core="HSS.ID.A.2",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("mean",),
    also_called=pgettext_lazy("also called", "standard deviation, sum of squared deviations, dispersion"),
    has_figures=True,
)


@variance.lesson(
    _(
        "A deviation is a value minus the mean. Deviations add up to 0, so we square them first. The mean of the "
        "squares is the variance, and its square root is the standard deviation. The smaller they are, the more "
        "consistent the data."
    ),
    drag=_("Spread the values out"),
    values=(2, 3, 4, 5, 6),
)
def squared_distances(draw: Draw, reach: int) -> tuple[Figure, Message]:
    working = worked(rf"({reach}^2+1^2+1^2+{reach}^2)\div4")
    figure = deviations([10 - reach, 9, 11, 10 + reach], 10, draw.language, reach=7)
    return figure, _("The mean stays at 10. The variance is ${working}$.", working=working)


@variance.difficulty(1)
def sum_of_squared_deviations(draw: Draw) -> Problem:
    values = about(draw, draw.integer(12, 20), 4, 4)
    return Problem(
        draw.sentences(list_of(draw, values), _("Find the sum of the squares of their deviations from the mean.")),
        answer=_squares(values),
        check=task("statistic", name="sum of squared deviations", data=values),
        solution=[
            (_MEAN_FIRST, mean_worked(values)),
            _(
                "Take the mean from each value: {deviations}",
                deviations=in_a_row([f"${value - mean_of(values)}$" for value in values]),
            ),
            (_("Square them, and add. No square is negative."), _squares_worked(values)),
        ],
        mistakes=[SQUARING.gives(sum(_distances(values))), SIGNS_KEPT.gives(0)],
    )


@variance.difficulty(1)
def picking_for_the_team(draw: Draw) -> Problem:
    top, tenths = draw.integer(88, 96), sorted(draw.sample(range(3, 25), 4))
    rows = [
        (top, tenths[1]),
        (top, tenths[3]),
        (top - draw.integer(4, 9), tenths[0]),
        (top - draw.integer(2, 9), tenths[2]),
    ]
    best, erratic, low, other = places = draw.shuffled(range(4))
    means, spreads = ([Fraction(rows[places.index(at)][column], 10) for at in range(4)] for column in (0, 1))
    heads = pgettext_lazy("heading", "Mean"), pgettext_lazy("heading", "Variance")
    return Problem(
        _(
            "The table sums up four archers' scores. The coach wants one who scores highly and is consistent. Who "
            "should be picked?"
        ),
        figure=table(draw, [["", *NAMES], [heads[0], *means], [heads[1], *spreads]]),
        answer=NAMES[best],
        check=task("best and steadiest", means=means, spreads=spreads),
        solution=[
            _("A high scorer has a high mean. Two share the highest."),
            SPREAD_REVERSED.feedback,
            _("Of those two, {name} has the smaller variance.", name=NAMES[best]),
        ],
        mistakes=[SPREAD_REVERSED.gives(NAMES[erratic])],
        other_options=[NAMES[low], NAMES[other]],
    )


def _variance_of(draw: Draw, text: str, values: list[int], check: Task, first: Sequence[SolutionLine] = ()) -> Problem:
    return Problem(
        draw.sentences(text, _("Find the variance."), _WHICH_VARIANCE),
        answer=_squares(values) / len(values),
        form="decimal",
        check=check,
        solution=[*first, *_steps(draw, values, squared=True)[bool(first) :]],
        mistakes=[
            NOT_AVERAGED.gives(_squares(values)),
            SQUARING.gives(tidy(mean_of(_distances(values)))),
            CENTRE_FOR_SPREAD.gives(mean_of(values)),
        ],
    )


@variance.difficulty(2)
def variance_of_a_list(draw: Draw) -> Problem:
    values = about(draw, draw.integer(12, 25), draw.integer(5, 6), 5)
    return _variance_of(draw, list_of(draw, values), values, task("statistic", name="variance", data=values))


@variance.difficulty(2)
def steadier_by_variance(draw: Draw) -> Problem:
    return _steadier(draw, _("Use the variance to decide who is more consistent."), squared=True)


@variance.difficulty(2)
def standard_deviation(draw: Draw) -> Problem:
    values = about(draw, draw.integer(12, 25), 5, 6)
    square = _squares(values) / 5
    root = rounded(math.sqrt(square), 1)
    draw.require(root**2 != square)
    question = _("Find the standard deviation, to 1 decimal place.")
    return Problem(
        draw.sentences(list_of(draw, values), question, _WHICH_VARIANCE),
        answer=root,
        form="decimal",
        tolerance={"decimal_places": 1},
        check=task("standard deviation", data=values),
        solution=[
            *_steps(draw, values, squared=True),
            (
                _("The standard deviation is the square root of the variance."),
                rf"\sqrt{{{decimal(square)}}}\approx{decimal(root, 1)}",
            ),
        ],
        mistakes=[SQUARING.gives(square, _("That is the variance. Take its square root."))],
    )


@variance.difficulty(3)
def variance_with_an_unknown(draw: Draw) -> Problem:
    *known, last = values = about(draw, centre := draw.integer(5, 12), 5, 4)
    text = _(
        "The values {values}, $x$ have a mean of {mean}.", values=Listed(known, DATA_COMMA, DATA_COMMA), mean=centre
    )
    first = (
        _("The mean gives the total, and so the missing value."),
        rf"{centre}\times5-({'+'.join(map(str, known))})={last}",
    )
    return _variance_of(draw, draw.say(text), values, task("variance with one more", data=known, mean=centre), [first])


@variance.difficulty(3)
def every_value_changed(draw: Draw) -> Problem:
    spread, factor, shift = draw.integer(2, 7), draw.integer(2, 5), draw.integer(1, 9)
    return Problem(
        _(
            "Some data have a variance of {variance}. Every value is multiplied by {factor}, and then {shift} is "
            "added to it. Find the new variance.",
            variance=spread,
            factor=factor,
            shift=shift,
        ),
        answer=spread * factor**2,
        check=task("variance after a change", variance=spread, factor=factor, shift=shift),
        solution=[
            SHIFT_CHANGES_SPREAD.feedback,
            (
                _(
                    "Every deviation is multiplied by {factor}, so its square is multiplied by the square of that.",
                    factor=factor,
                ),
                worked(f"{factor}^2"),
            ),
            (_("The mean of the squares grows in the same way."), times(spread, factor**2)),
        ],
        mistakes=[
            SQUARING.gives(spread * factor),
            SHIFT_CHANGES_SPREAD.gives(spread * factor**2 + shift),
            SHIFT_CHANGES_SPREAD.gives(spread * factor + shift),
        ],
    )


def _two_clusters(draw: Draw, sizes: tuple[int, int]) -> list[list[int]]:
    low = draw.integer(4, 12)
    groups = [
        sorted(draw.sample(range(start, start + 7), size)) for start, size in zip((low, low + 10), sizes, strict=True)
    ]
    draw.require(all(mean_of(group).denominator == 1 for group in groups))
    return groups


@variance.difficulty(2)
def squares_within_groups(draw: Draw) -> Problem:
    groups = _two_clusters(draw, (3, 3))
    first, second = (Listed(group, DATA_COMMA, DATA_COMMA) for group in groups)
    reason = _("The mean of group {number} is {mean}. Add the squares of its deviations.")
    return Problem(
        _(
            "Some data are split into two groups: ({first}) and ({second}). Square each value's deviation from the "
            "mean of its own group. Find the sum of all the squares.",
            first=first,
            second=second,
        ),
        answer=sum(map(_squares, groups)),
        check=task("squares within groups", groups=groups),
        solution=[
            *(
                (reason.with_values(number=number, mean=decimal(mean_of(group))), _squares_worked(group))
                for number, group in enumerate(groups, 1)
            ),
            (_("Add the two groups' sums."), summed(map(_squares, groups))),
        ],
        mistakes=[SQUARING.gives(sum(sum(_distances(group)) for group in groups))],
    )


@variance.difficulty(3)
def the_best_split(draw: Draw) -> Problem:
    low, high = _two_clusters(draw, draw.pick(((2, 2), (1, 3), (3, 1))))
    values = low + high
    splits = [(values[:cut], values[cut:]) for cut in (1, 2, 3)]
    draw.require(all(terminates(mean_of(group)) for split in splits for group in split))
    totals = [_squares(first) + _squares(second) for first, second in splits]
    shown = draw.shuffled(values)
    tried = _("Cut after {value}. The groups' means are {first} and {second}.")
    question = _(
        "Split these values into two groups, so that the squares of the deviations from each group's own mean have "
        "the least possible sum. What is that sum? {values}",
        values=in_a_row(shown),
    )
    return Problem(
        question,
        answer=min(totals),
        form="decimal",
        check=task("least squares within two groups", data=shown),
        hints=[_("Put the values in order, and try each place to cut the list.")],
        solution=[
            ordered(values),
            *(
                (
                    tried.with_values(value=a[-1], first=decimal(mean_of(a)), second=decimal(mean_of(b))),
                    worked("+".join(f"{decimal(each)}^2" for each in _distances(a) + _distances(b))),
                )
                for a, b in splits
            ),
            (_("Take the least of these sums."), decimal(min(totals))),
        ],
        mistakes=[NOT_ORDERED.gives(tidy(_squares(shown[:2]) + _squares(shown[2:])))],
    )
