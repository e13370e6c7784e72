"""Sums of squared deviations, the variance and the standard deviation."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.data.datasets import (
    DATA_COMMA,
    NOT_ORDERED,
    about,
    in_a_row,
    list_of,
    mean_of,
    mean_worked,
    ordered,
    summed,
    table,
    tidy,
    times,
)
from curriculum.generators.data.deviations import (
    CENTRE_FOR_SPREAD,
    MEAN_FIRST,
    NOT_AVERAGED,
    SIGNS_KEPT,
    SPREAD_REVERSED,
    deviation_steps,
    distances,
    squares_worked,
    steadier,
    sum_of_squares,
)
from curriculum.generators.notation import decimal, rounded, terminates, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures.distributions import deviations
from questions.validator.tasks.distributions import NAMES

SQUARING = Mistake(
    "deviations-and-squares",
    _("Confuses deviations and their squares"),
    _("The variance is the mean of the squares of the deviations."),
)
SHIFT_CHANGES_SPREAD = Mistake(
    "shift-changes-spread",
    _("Thinks that adding to every value changes the spread"),
    _("Adding the same to every value moves the mean too, so no deviation changes."),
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
_WHICH_VARIANCE = _("Divide by the number of values, as for a whole population.")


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
        answer=sum_of_squares(values),
        check=task("statistic", name="sum of squared deviations", data=values),
        solution=[
            (MEAN_FIRST, mean_worked(values)),
            _(
                "Take the mean from each value: {deviations}",
                deviations=in_a_row([f"${value - mean_of(values)}$" for value in values]),
            ),
            (_("Square them, and add. No square is negative."), squares_worked(values)),
        ],
        mistakes=[SQUARING.gives(sum(distances(values))), SIGNS_KEPT.gives(0)],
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
        answer=sum_of_squares(values) / len(values),
        form="decimal",
        check=check,
        solution=[*first, *deviation_steps(draw, values, squared=True)[bool(first) :]],
        mistakes=[
            NOT_AVERAGED.gives(sum_of_squares(values)),
            SQUARING.gives(tidy(mean_of(distances(values)))),
            CENTRE_FOR_SPREAD.gives(mean_of(values)),
        ],
    )


@variance.difficulty(2)
def variance_of_a_list(draw: Draw) -> Problem:
    values = about(draw, draw.integer(12, 25), draw.integer(5, 6), 5)
    return _variance_of(draw, list_of(draw, values), values, task("statistic", name="variance", data=values))


@variance.difficulty(2)
def steadier_by_variance(draw: Draw) -> Problem:
    return steadier(draw, _("Use the variance to decide who is more consistent."), squared=True)


@variance.difficulty(2)
def standard_deviation(draw: Draw) -> Problem:
    values = about(draw, draw.integer(12, 25), 5, 6)
    square = sum_of_squares(values) / 5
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
            *deviation_steps(draw, values, squared=True),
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
        answer=sum(map(sum_of_squares, groups)),
        check=task("squares within groups", groups=groups),
        solution=[
            *(
                (reason.with_values(number=number, mean=decimal(mean_of(group))), squares_worked(group))
                for number, group in enumerate(groups, 1)
            ),
            (_("Add the two groups' sums."), summed(map(sum_of_squares, groups))),
        ],
        mistakes=[SQUARING.gives(sum(sum(distances(group)) for group in groups))],
    )


@variance.difficulty(3)
def the_best_split(draw: Draw) -> Problem:
    low, high = _two_clusters(draw, draw.pick(((2, 2), (1, 3), (3, 1))))
    values = low + high
    splits = [(values[:cut], values[cut:]) for cut in (1, 2, 3)]
    draw.require(all(terminates(mean_of(group)) for split in splits for group in split))
    totals = [sum_of_squares(first) + sum_of_squares(second) for first, second in splits]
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
                    worked("+".join(f"{decimal(each)}^2" for each in distances(a) + distances(b))),
                )
                for a, b in splits
            ),
            (_("Take the least of these sums."), decimal(min(totals))),
        ],
        mistakes=[NOT_ORDERED.gives(tidy(sum_of_squares(shown[:2]) + sum_of_squares(shown[2:])))],
    )
