"""Comparing two sets of data by an average and a measure of spread."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.data.box_plots import MARK_AXIS, five_marks
from curriculum.generators.data.datasets import (
    MARKS,
    TOTAL_FOR_MEAN,
    WRONG_AVERAGE,
    about,
    divided,
    list_of,
    mean_of,
    mean_worked,
    median_of,
    minus,
    scale,
    table,
)
from curriculum.generators.data.deviations import SPREAD_REVERSED
from curriculum.generators.filling import Axis
from curriculum.generators.notation import Number, decimal
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures import distributions
from questions.validator.tasks.distributions import AVERAGES, COMPARISON, NAMES

EXTREME_FOR_AVERAGE = Mistake(
    "compares-extremes",
    _("Compares single values instead of averages"),
    _("One high or low value does not speak for a group. Compare the averages."),
)
GAP_NOT_SCALED = Mistake(
    "gap-not-measured-in-spreads",
    _("Does not compare a gap with the spread"),
    _("That is the gap between the means. How many times does the spread fit into it?"),
)

comparing = Generator(
    "comparing-distributions",
    pgettext_lazy("skill", "Comparing distributions"),
    topic="statistics",
    grade=7,
    common_core="7.SP.B.4",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("mean", "range-and-quartiles"),
    also_called=pgettext_lazy(
        "also called", "comparing data sets, comparing populations, consistency, comparing box plots, overlap"
    ),
    has_figures=True,
)


def _dots(draw: Draw, groups: Sequence[Sequence[int]]) -> Figure:
    named = list(zip(map(draw.say, NAMES), groups, strict=False))
    return distributions.dot_plots(named, scale(draw, Axis(MARKS, 20, 1, 4)), draw.language)


@comparing.lesson(
    _(
        "Make two comparisons. An average says which group is higher on the whole. A measure of spread says which is "
        "more consistent: the smaller, the more so. A gap between the averages matters more when it is large compared "
        "with the spread, since the groups then overlap less."
    ),
    drag=_("Move group Q"),
    values=range(8, 18, 2),
)
def sliding_apart(draw: Draw, centre: int) -> tuple[Figure, Message]:
    groups = [[middle + step for step in (-2, -1, -1, 0, 0, 0, 1, 1, 2)] for middle in (8, centre)]
    return _dots(draw, groups), _("The means are 8 and {mean}. Each group has a range of 4.", mean=centre)


def _verdict(
    draw: Draw,
    text: Message,
    figure: Figure,
    centres: Sequence[Number],
    spreads: Sequence[int],
    check: Task,
    steps: Sequence[SolutionLine],
) -> Problem:
    draw.require(centres[0] != centres[1] and abs(spreads[0] - spreads[1]) >= 2)
    higher, steadier = centres[1] > centres[0], spreads[1] < spreads[0]

    def saying(first: bool, second: bool) -> Message:
        return COMPARISON.with_values(higher=NAMES[first], steadier=NAMES[second])

    return Problem(
        draw.sentences(text, _("Which is true?")),
        figure=figure,
        answer=saying(higher, steadier),
        check=check,
        hints=[EXTREME_FOR_AVERAGE.feedback, SPREAD_REVERSED.feedback],
        solution=[*steps, saying(higher, steadier)],
        mistakes=[
            SPREAD_REVERSED.gives(saying(higher, not steadier)),
            EXTREME_FOR_AVERAGE.gives(saying(not higher, steadier)),
        ],
        other_options=[saying(not higher, not steadier)],
    )


@comparing.difficulty(1)
def gap_between_medians(draw: Draw) -> Problem:
    groups = [sorted(about(draw, centre, 9, 3)) for centre in draw.sample(range(8, 17), 2)]
    medians = [group[4] for group in groups]
    draw.require(abs(medians[0] - medians[1]) > 1)
    reason = _("{name} has 9 dots, so its median is the fifth: {median}.")
    return Problem(
        _("The dot plots show two groups' marks in a quiz. How far apart are their medians?"),
        figure=_dots(draw, groups),
        answer=max(medians) - min(medians),
        check=task("gap between groups", name="median", groups=groups),
        solution=[
            *(reason.with_values(name=name, median=median) for name, median in zip(NAMES, medians, strict=False)),
            (_("Find the difference."), minus(max(medians), min(medians))),
        ],
        mistakes=[
            EXTREME_FOR_AVERAGE.gives(abs(groups[0][-1] - groups[1][-1])),
            WRONG_AVERAGE.gives(abs(mean_of(groups[0]) - mean_of(groups[1]))),
        ],
    )


@comparing.difficulty(1)
def who_varies_less(draw: Draw) -> Problem:
    groups = draw.shuffled([sorted(about(draw, draw.integer(9, 15), 9, reach)) for reach in (2, 5)])
    ranges = [group[-1] - group[0] for group in groups]
    draw.require(abs(ranges[0] - ranges[1]) > 2)
    best = ranges.index(min(ranges))
    return Problem(
        _("The dot plots show two groups' marks in a quiz. Going by the range, which group is more consistent?"),
        figure=_dots(draw, groups),
        answer=NAMES[best],
        check=task("least spread", name="range", groups=groups),
        solution=[
            *_ranges(groups),
            _("The spread of {name} is smaller, so {name} is more consistent.", name=NAMES[best]),
        ],
        mistakes=[SPREAD_REVERSED.gives(NAMES[1 - best])],
    )


def _ranges(groups: Sequence[Sequence[int]]) -> list[SolutionLine]:
    reason = _("Find the range for {name}.")
    return [
        (reason.with_values(name=name), minus(max(group), min(group)))
        for name, group in zip(NAMES, groups, strict=False)
    ]


def _means(groups: Sequence[Sequence[int]]) -> list[SolutionLine]:
    reason = _("Find the mean for {name}.")
    return [(reason.with_values(name=name), mean_worked(group)) for name, group in zip(NAMES, groups, strict=False)]


def _rows(draw: Draw, groups: Sequence[Sequence[int]]) -> Figure:
    return table(draw, [[name, *group] for name, group in zip(NAMES, groups, strict=False)])


@comparing.difficulty(2)
def mean_and_range(draw: Draw) -> Problem:
    groups = draw.shuffled([about(draw, draw.integer(14, 20), 5, reach) for reach in (3, 8)])
    text = _("The table shows two players' points in five games. Compare their means and ranges.")
    check = task("comparison", groups=groups, centre="mean", spread="range")
    spreads = [max(group) - min(group) for group in groups]
    return _verdict(
        draw, text, _rows(draw, groups), list(map(mean_of, groups)), spreads, check, _means(groups) + _ranges(groups)
    )


@comparing.difficulty(3)
def two_box_plots(draw: Draw) -> Problem:
    groups = [five_marks(draw), five_marks(draw)]
    figure = distributions.box_plots(
        list(zip(map(draw.say, NAMES), groups, strict=False)), scale(draw, MARK_AXIS), draw.language
    )
    reason = _("The length of the box is the interquartile range for {name}.")
    steps: list[SolutionLine] = [
        _(
            "The lines inside the boxes give the medians: {first} for P and {second} for Q.",
            first=groups[0][2],
            second=groups[1][2],
        ),
        *(
            (reason.with_values(name=name), minus(group[3], group[1]))
            for name, group in zip(NAMES, groups, strict=False)
        ),
    ]
    text = _("The box plots show two classes' marks. Compare their medians and interquartile ranges.")
    check = task("comparison", groups=groups, centre="median", spread="interquartile range", are_box_plots=True)
    return _verdict(
        draw, text, figure, [group[2] for group in groups], [group[3] - group[1] for group in groups], check, steps
    )


@comparing.difficulty(3)
def gap_in_mean_deviations(draw: Draw) -> Problem:
    low, spread, multiple = draw.integer(20, 40), draw.pick((2, 4)), Fraction(draw.integer(3, 8), 2)
    patterns = draw.sample(((-4, -1, 0, 2, 3), (-3, -2, 0, 1, 4), (-5, 0, 1, 1, 3), (-2, -2, -1, 2, 3)), 2)
    centres = low, low + int(spread * multiple)
    groups = [
        draw.shuffled(centre + step * spread // 2 for step in pattern)
        for centre, pattern in zip(centres, patterns, strict=True)
    ]
    return Problem(
        _(
            "The table shows the heights, in centimetres, of random samples of two kinds of plant. Each has a mean "
            "absolute deviation of {spread}. How many mean absolute deviations apart are the two means?",
            spread=spread,
        ),
        figure=_rows(draw, groups),
        answer=multiple,
        form="decimal",
        check=task("gap between groups", name="mean", groups=groups, unit=spread),
        solution=[
            *_means(groups),
            (_("Find the difference."), minus(centres[1], low)),
            (_("Measure that gap in mean absolute deviations."), divided(centres[1] - low, spread)),
        ],
        mistakes=[GAP_NOT_SCALED.gives(centres[1] - low), TOTAL_FOR_MEAN.gives(5 * multiple)],
    )


@comparing.difficulty(2)
def with_and_without_an_outlier(draw: Draw) -> Problem:
    low, mode, middle, high = sorted(draw.sample(range(10, 20), 4))
    values, extra = draw.shuffled([low, mode, mode, middle, high]), draw.integer(45, 70)
    draw.require(sum(values) % 5 == 0 and (sum(values) + extra) % 6 == 0)
    most = _("The next value is {extra}. Which average changes most when it is included?", extra=extra)
    least = _("The next value is {extra}. Which average changes least when it is included?", extra=extra)
    question, wanted = draw.pick(((most, "mean"), (least, "mode")))
    changes = _(
        "The mean goes from {before} to {after}.",
        before=decimal(mean_of(values)),
        after=decimal(mean_of([*values, extra])),
    )
    return Problem(
        draw.sentences(list_of(draw, values), question),
        answer=AVERAGES[wanted],
        check=task("average most changed", data=values, extra=extra, least=question is least),
        hints=[_("Find each average without the new value, and then with it.")],
        solution=[
            _(
                "The mode stays at {mode}, and the median goes from {mode} to {median}.",
                mode=mode,
                median=decimal(median_of([*values, extra])),
            ),
            changes,
            _("The mean uses the size of every value, so an outlier pulls it most. With an outlier, compare medians."),
        ],
        mistakes=[WRONG_AVERAGE.gives(each) for each in AVERAGES.values()],
    )
