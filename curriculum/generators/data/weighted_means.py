"""Means in which some values count for more than others."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.data.datasets import (
    TOTAL_FOR_MEAN,
    divided,
    mean_of,
    minus,
    products,
    summed,
    table,
    tidy,
    times,
    weighted_total,
)
from curriculum.generators.draw import Text
from curriculum.generators.notation import decimal, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures
from questions.validator.tasks.distributions import NAMES

WEIGHTS_IGNORED = Mistake(
    "weights-ignored",
    _("Takes a plain mean where the weights differ"),
    _("The values do not count equally. Multiply each by its weight."),
)
WEIGHTS_SWAPPED = Mistake(
    "weights-swapped",
    _("Matches the weights to the wrong values"),
    _("Check which weight belongs to which value."),
)

weighted = Generator(
    "weighted-mean",
    pgettext_lazy("skill", "Weighted means"),
    topic="statistics",
    grade=8,
    common_core="HSS.ID.A.2",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("mean", "percentage-of-amount"),
    also_called=pgettext_lazy("also called", "weighted average, combined mean, weighting"),
    has_figures=True,
)
_SKILLS = (
    pgettext_lazy("heading", "Listening"),
    pgettext_lazy("heading", "Speaking"),
    pgettext_lazy("heading", "Writing"),
)


@weighted.lesson(
    _(
        "When some values matter more than others, give each a weight. Multiply each value by its weight, add, and "
        "divide by the sum of the weights. A weight can be a count, a part of a ratio or a percentage. The mean is "
        "pulled towards the value with the greatest weight."
    ),
    drag=_("Change the weights"),
    values=range(1, 5),
)
def pulled_by_the_weight(draw: Draw, weight: int) -> tuple[Figure, Message]:
    bar = pictures.Bar([90] * weight + [60] * (5 - weight), shaded=weight, also_shaded=5 - weight)
    working = worked(rf"(90\times{weight}+60\times{5 - weight})\div5")
    return pictures.bar_model([bar], draw.language), _("The weighted mean is ${working}$.", working=working)


def _weighted(draw: Draw, text: Text, values: list[int], weights: list[int], figure: Figure | None = None) -> Problem:
    total, size = weighted_total(values, weights), sum(weights)
    draw.require(100 * total % size == 0 and Fraction(total, size) not in (mean_of(values), *values))
    return Problem(
        text,
        figure=figure,
        answer=Fraction(total, size),
        form="decimal",
        check=task("weighted mean", data=values, weights=weights),
        solution=[
            (_("Multiply each value by its weight, and add."), products(values, weights)),
            (_("Add the weights."), summed(weights)),
            (_("Divide by the sum of the weights."), divided(total, size)),
        ],
        mistakes=[
            WEIGHTS_IGNORED.gives(tidy(mean_of(values))),
            WEIGHTS_SWAPPED.gives(tidy(Fraction(weighted_total(values, weights[::-1]), size))),
            TOTAL_FOR_MEAN.gives(total),
        ],
    )


@weighted.difficulty(1)
def two_classes_together(draw: Draw) -> Problem:
    sizes, means = (
        draw.shuffled(draw.pick(((20, 30), (24, 36), (25, 35), (28, 22), (18, 32)))),
        draw.sample(range(65, 90), 2),
    )
    text = _(
        "A class of {first} students has a mean mark of {one}. A class of {second} has a mean mark of {other}. Find "
        "the mean mark of all the students.",
        first=sizes[0],
        one=means[0],
        second=sizes[1],
        other=means[1],
    )
    return _weighted(draw, text, means, sizes)


@weighted.difficulty(1)
def weights_as_percentages(draw: Draw) -> Problem:
    marks, share = draw.sample(range(60, 100, 5), 2), draw.pick((20, 30, 40))
    parts = [Fraction(marks[0] * share, 100), Fraction(marks[1] * (100 - share), 100)]
    return Problem(
        _(
            "Coursework counts for {share}% of a final mark, and the exam for {rest}%. {name} gets {first} for "
            "coursework and {second} in the exam. Find the final mark.",
            share=share,
            rest=100 - share,
            name=draw.person(),
            first=marks[0],
            second=marks[1],
        ),
        answer=sum(parts),
        form="decimal",
        check=task("weighted mean", data=marks, weights=[share, 100 - share]),
        solution=[
            (_("Find what the coursework gives."), times(marks[0], Fraction(share, 100))),
            (_("Find what the exam gives."), times(marks[1], Fraction(100 - share, 100))),
            (_("The weights make one whole, so just add."), summed(parts)),
        ],
        mistakes=[WEIGHTS_IGNORED.gives(mean_of(marks)), WEIGHTS_SWAPPED.gives(sum(marks) - sum(parts))],
    )


def _ratio(draw: Draw) -> tuple[list[int], Message]:
    weights = draw.shuffled(draw.pick(((2, 3, 5), (1, 2, 2), (3, 3, 4), (1, 3, 6), (1, 1, 3))))
    rule = _(
        "In a language test, listening, speaking and writing are weighted in the ratio ${ratio}$.",
        ratio=":".join(map(str, weights)),
    )
    return weights, rule


@weighted.difficulty(2)
def weights_as_a_ratio(draw: Draw) -> Problem:
    (weights, rule), marks = _ratio(draw), draw.sample(range(65, 98), 3)
    text = draw.sentences(rule, _("Find the weighted mean of these marks."))
    return _weighted(draw, text, marks, weights, table(draw, [_SKILLS, marks], heads_on_top=True))


@weighted.difficulty(2)
def who_comes_first(draw: Draw) -> Problem:
    (weights, rule), groups = _ratio(draw), [draw.sample(range(60, 100, 5), 3) for _name in range(3)]
    totals, plain = [weighted_total(group, weights) for group in groups], list(map(sum, groups))
    best, decoy = totals.index(max(totals)), plain.index(max(plain))
    draw.require(len(set(totals)) == 3 and plain[best] < plain[decoy])
    reason = _("Find the weighted mean for {name}.")
    rows: list[list[Text | int]] = [["", *_SKILLS]]
    rows += [[NAMES[at], *group] for at, group in enumerate(groups)]
    sums = [products(group, weights).split("=")[0] for group in groups]
    return Problem(
        draw.sentences(rule, _("Who has the highest weighted mean?")),
        figure=table(draw, rows, heads_on_top=True),
        answer=NAMES[best],
        check=task("highest weighted mean", groups=groups, weights=weights),
        hints=[WEIGHTS_IGNORED.feedback],
        solution=[
            *(
                (reason.with_values(name=name), worked(rf"({each})\div{sum(weights)}"))
                for name, each in zip(NAMES, sums, strict=False)
            ),
            _("{name} has the highest.", name=NAMES[best]),
        ],
        mistakes=[WEIGHTS_IGNORED.gives(NAMES[decoy])],
        other_options=NAMES[:3],
    )


@weighted.difficulty(3)
def mark_that_is_needed(draw: Draw) -> Problem:
    (first, exam), share = draw.sample(range(60, 100, 5), 2), Fraction(draw.pick((2, 3, 4)), 10)
    target = first * share + exam * (1 - share)
    draw.require(target.denominator == 1)
    return Problem(
        _(
            "Coursework counts for {share}% of a final mark, and the exam for {rest}%. {name} has {first} for "
            "coursework. What exam mark will make the final mark exactly {target}?",
            share=int(100 * share),
            rest=int(100 - 100 * share),
            name=draw.person(),
            first=first,
            target=int(target),
        ),
        answer=exam,
        check=conditions(
            f"{decimal(share)}*{first}+{decimal(1 - share)}*x={target}", unknowns={"x": "positive"}, answer={"x": exam}
        ),
        solution=[
            (_("Find what the coursework gives."), times(first, share)),
            (_("The exam must give the rest."), minus(target, first * share)),
            (_("Divide by the exam's weight."), divided(target - first * share, 1 - share)),
        ],
        mistakes=[
            WEIGHTS_IGNORED.gives(2 * target - first),
            WEIGHTS_IGNORED.gives(
                target - first * share, _("Only part of the exam mark counts. Divide by its weight.")
            ),
        ],
    )


@weighted.difficulty(3)
def size_of_the_other_group(draw: Draw) -> Problem:
    (above, below), mean, each = draw.sample(range(2, 7), 2), draw.integer(70, 84), draw.integer(4, 6)
    boys, girls = above * each, below * each
    return Problem(
        _(
            "In a test, the {boys} boys have a mean mark of {low}, and the girls have a mean mark of {high}. The mean "
            "of them all is {mean}. How many girls are there?",
            boys=boys,
            low=mean - below,
            high=mean + above,
            mean=mean,
        ),
        answer=girls,
        check=conditions(
            f"{boys}*{mean - below}+{mean + above}*n={mean}*({boys}+n)",
            unknowns={"n": "positive_integer"},
            answer={"n": girls},
        ),
        solution=[
            (
                _("Find how far the boys fall short of the overall mean, in all."),
                worked(rf"({mean}-{mean - below})\times{boys}"),
            ),
            (_("Find how far each girl is above it, on average."), minus(mean + above, mean)),
            (_("The girls must make up the whole shortfall."), divided(below * boys, above)),
        ],
        mistakes=[WEIGHTS_IGNORED.gives(boys), WEIGHTS_SWAPPED.gives(tidy(Fraction(boys * above, below)))],
    )
