"""Bar charts and pictograms."""

from fractions import Fraction
from typing import NamedTuple

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, SeveralParts, china, filling, task
from curriculum.generators.data.datasets import divided, minus, scale, summed, times
from curriculum.generators.draw import Text
from curriculum.generators.filling import Axis, Gap
from curriculum.generators.notation import decimal
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.charts import bar_chart
from questions.figures.distributions import paired_bars, pictogram

MISREAD_SCALE = Mistake(
    "misread-scale", _("Misreads the scale of a chart"), _("Check how much each step of the scale is worth.")
)
WRONG_VALUES_USED = Mistake(
    "wrong-values-from-chart",
    _("Combines the wrong values from a chart"),
    _("Read the question again. Which values does it need, and should they be added or subtracted?"),
)


class Survey(NamedTuple):
    subject: Message
    choices: tuple[Message, ...]


SURVEYS = {
    "sport": Survey(
        pgettext_lazy("subject of a survey", "sport"),
        (
            pgettext_lazy("choice in a survey", "Football"),
            pgettext_lazy("choice in a survey", "Tennis"),
            pgettext_lazy("choice in a survey", "Running"),
            pgettext_lazy("choice in a survey", "Cycling"),
        ),
    ),
    "animals": Survey(
        pgettext_lazy("subject of a survey", "animal"),
        (
            pgettext_lazy("choice in a survey", "Panda"),
            pgettext_lazy("choice in a survey", "Tiger"),
            pgettext_lazy("choice in a survey", "Dolphin"),
            pgettext_lazy("choice in a survey", "Rabbit"),
        ),
    ),
    "music": Survey(
        pgettext_lazy("subject of a survey", "instrument"),
        (
            pgettext_lazy("choice in a survey", "Piano"),
            pgettext_lazy("choice in a survey", "Guitar"),
            pgettext_lazy("choice in a survey", "Drums"),
            pgettext_lazy("choice in a survey", "Flute"),
        ),
    ),
    "space": Survey(
        pgettext_lazy("subject of a survey", "planet"),
        (
            pgettext_lazy("choice in a survey", "Mars"),
            pgettext_lazy("choice in a survey", "Venus"),
            pgettext_lazy("choice in a survey", "Jupiter"),
            pgettext_lazy("choice in a survey", "Saturn"),
        ),
    ),
    "games": Survey(
        pgettext_lazy("subject of a survey", "game"),
        (
            pgettext_lazy("choice in a survey", "Chess"),
            pgettext_lazy("choice in a survey", "Cards"),
            pgettext_lazy("choice in a survey", "Jigsaws"),
            pgettext_lazy("choice in a survey", "Tag"),
        ),
    ),
    "food": Survey(
        pgettext_lazy("subject of a survey", "fruit"),
        (
            pgettext_lazy("choice in a survey", "Apple"),
            pgettext_lazy("choice in a survey", "Banana"),
            pgettext_lazy("choice in a survey", "Mango"),
            pgettext_lazy("choice in a survey", "Pear"),
        ),
    ),
}
_STUDENTS = pgettext_lazy("axis", "Number of students")
_ACROSS = _("Find the top of the bar, and go across to the scale.")
READ_THE_SCALE = _("What is each step of the scale worth?")


def survey_story(draw: Draw, survey: Survey, students: int = 0) -> str:
    if students:
        return draw.say(
            _(
                "In a survey, {students} students each chose their favourite {subject}. The chart shows the results.",
                students=students,
                subject=survey.subject,
            )
        )
    return draw.say(
        _("Some students each chose their favourite {subject}. The chart shows the results.", subject=survey.subject)
    )


bars = Generator(
    "bar-charts",
    pgettext_lazy("skill", "Bar charts"),
    topic="statistics",
    grade=4,
    common_core="3.MD.B.3",
    china_standard=china(2, "handling-data"),
    prerequisites=("place-value",),
    also_called=pgettext_lazy("also called", "bar graphs, column graphs, dual bar charts, pictograms, picture graphs"),
    version=3,
    has_figures=True,
)


def _bars(draw: Draw) -> tuple[str, list[str], list[int], int, Figure]:
    survey, step = draw.for_interest(SURVEYS), draw.pick((2, 5, 10))
    names, counts = list(map(draw.say, survey.choices)), [step * steps for steps in draw.sample(range(2, 10), 4)]
    title = draw.say(_STUDENTS)
    return (
        survey_story(draw, survey),
        names,
        counts,
        step,
        bar_chart(list(zip(names, counts, strict=True)), step, draw.language, title),
    )


def reading(name: Text, count: int, step: int) -> SolutionLine:
    return _("Count the steps up to “{choice}”, and multiply.", choice=name), times(count // step, step)


def each_step(step: int) -> Message:
    return _("Each step of the scale is {step}.", step=step)


@bars.lesson(
    _(
        "A bar's height shows how many. Before you read a bar, work out what one step of the scale is worth: it is "
        "not always 1. Then count the steps and multiply."
    ),
    drag=_("Change the scale"),
    values=(1, 2, 5, 10),
)
def the_same_bars_on_another_scale(draw: Draw, step: int) -> tuple[Figure, Message]:
    names = map(draw.say, SURVEYS["food"].choices)
    figure = bar_chart(
        [(name, step * steps) for name, steps in zip(names, (7, 4, 6, 3), strict=True)],
        step,
        draw.language,
        draw.say(_STUDENTS),
    )
    return figure, _("The first bar is 7 steps high: ${working}$.", working=times(7, step))


@bars.difficulty(1)
def one_bar(draw: Draw) -> Problem:
    story, names, counts, step, figure = _bars(draw)
    place = draw.integer(0, 3)
    count = counts[place]
    return Problem(
        draw.sentences(story, _("How many chose “{choice}”?", choice=names[place])),
        figure=figure,
        answer=count,
        check=task("chart reading", chart=counts, add=[place]),
        hints=[_ACROSS, READ_THE_SCALE],
        solution=[_ACROSS, each_step(step), reading(names[place], count, step)],
        mistakes=[MISREAD_SCALE.gives(count // step), MISREAD_SCALE.gives(count - step + 1)],
    )


@bars.difficulty(1)
def a_pictogram(draw: Draw) -> Problem:
    survey, worth, place = draw.for_interest(SURVEYS), draw.pick((4, 6, 8, 10)), draw.integer(0, 3)
    circles = [Fraction(halves, 2) for halves in draw.sample(range(3, 13), 4)]
    whole = int(circles[place])
    draw.require(whole != circles[place])
    text = _(
        "Some students each chose their favourite {subject}. Each whole circle stands for {worth} students. How many "
        "chose “{choice}”?",
        subject=survey.subject,
        worth=worth,
        choice=survey.choices[place],
    )
    return Problem(
        text,
        figure=pictogram(list(zip(map(draw.say, survey.choices), circles, strict=True)), draw.language),
        answer=circles[place] * worth,
        check=task("calculate", expression=f"{decimal(circles[place])}*{worth}"),
        solution=[
            (_("Start with the whole circles."), times(whole, worth)),
            (_("Half a circle stands for half as many."), divided(worth, 2)),
            (_("Add the two parts."), summed([whole * worth, worth // 2])),
        ],
        mistakes=[
            MISREAD_SCALE.gives(each, _("Check what a whole circle and a half circle stand for."))
            for each in (whole * worth + 1, (whole + 1) * worth, whole + 1)
        ],
    )


@bars.difficulty(3)
def bars_in_pairs(draw: Draw) -> Problem:
    survey, groups = (
        draw.for_interest(SURVEYS),
        [[2 * steps for steps in draw.sample(range(1, 8), 4)] for _group in range(2)],
    )
    fewer, more = sorted(groups, key=sum)
    draw.require(sum(fewer) != sum(more))
    names = [draw.say(pgettext_lazy("heading", "Class {number}", number=number)) for number in (1, 2)]
    up, reason = scale(draw, Axis(_STUDENTS, 16, 2)), _("Add the four bars of {name}.")
    return Problem(
        _(
            "Everyone in two classes chose their favourite {subject}. How many more students are in the larger class?",
            subject=survey.subject,
        ),
        figure=paired_bars(
            list(map(draw.say, survey.choices)), list(zip(names, groups, strict=True)), up, draw.language
        ),
        answer=sum(more) - sum(fewer),
        check=task("chart reading", chart=more + fewer, add=[0, 1, 2, 3], subtract=[4, 5, 6, 7]),
        solution=[
            _("The key shows which bars belong to which class."),
            *((reason.with_values(name=name), summed(group)) for name, group in zip(names, groups, strict=True)),
            (_("Find the difference."), minus(sum(more), sum(fewer))),
        ],
        mistakes=[WRONG_VALUES_USED.gives(sum(more) + sum(fewer)), MISREAD_SCALE.gives((sum(more) - sum(fewer)) // 2)],
    )


@bars.difficulty(2)
def draw_the_bars(draw: Draw) -> Problem:
    survey, step = draw.for_interest(SURVEYS), draw.pick((2, 5, 10))
    counts = [step * steps for steps in draw.sample(range(2, 10), 4)]
    results = [f"{draw.say(name)} {count}" for name, count in zip(survey.choices, counts, strict=True)]
    up = Axis(_STUDENTS, high=10 * step, step=step)
    height = _("“{choice}” is this many steps high.")
    return Problem(
        _(
            "Some students each chose their favourite {subject}: {results}. Finish the bar chart.",
            subject=survey.subject,
            results=Listed(results),
        ),
        part=filling.bar_chart(draw, survey.choices, [counts[0], *map(Gap, counts[1:])], up),
        marks=2,
        check=task("calculate each", expressions=counts[1:]),
        hints=[READ_THE_SCALE, _("See how the first bar matches its number.")],
        solution=[
            _("Each step of the scale is {step}.", step=step),
            *(
                (height.with_values(choice=name), rf"{count}\div{step}={count // step}")
                for name, count in zip(survey.choices[1:], counts[1:], strict=True)
            ),
        ],
        mistakes=[MISREAD_SCALE.gives([count + step for count in counts[1:]])],
    )


@bars.difficulty(2)
def two_bars_compared(draw: Draw) -> Problem:
    story, names, counts, step, figure = _bars(draw)
    fewer, more = sorted(draw.sample(range(4), 2), key=counts.__getitem__)
    difference = counts[more] - counts[fewer]
    question = _("How many more chose “{popular}” than “{unpopular}”?", popular=names[more], unpopular=names[fewer])
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=difference,
        check=task("chart reading", chart=counts, add=[more], subtract=[fewer]),
        hints=[READ_THE_SCALE, _("Read both bars, then find the difference.")],
        solution=[
            each_step(step),
            *(reading(names[at], counts[at], step) for at in (more, fewer)),
            (_("Find the difference."), minus(counts[more], counts[fewer])),
        ],
        mistakes=[MISREAD_SCALE.gives(difference // step), WRONG_VALUES_USED.gives(counts[more] + counts[fewer])],
    )


@bars.difficulty(3)
def all_the_bars(draw: Draw) -> SeveralParts:
    story, names, counts, step, figure = _bars(draw)
    place, total = draw.integer(0, 3), sum(counts)
    first = Problem(
        _("How many students were asked altogether?"),
        answer=total,
        check=task("statistic", name="total", data=counts),
        hints=[READ_THE_SCALE, _("Read every bar, then add.")],
        solution=[
            each_step(step),
            _("From left to right, the bars show {counts}.", counts=Listed(counts)),
            (_("Add all the bars."), f"{'+'.join(map(str, counts))}={total}"),
        ],
        mistakes=[MISREAD_SCALE.gives(total // step), WRONG_VALUES_USED.gives(max(counts))],
    )
    second = Problem(
        _("How many did not choose “{choice}”?", choice=names[place]),
        answer=total - counts[place],
        follow_through=f"a-{counts[place]}",
        check=task("chart reading", chart=counts, add=[other for other in range(4) if other != place]),
        hints=[_("Start from your total."), _("Take away those who did choose it.")],
        solution=[(_("Take that bar from the total."), f"{total}-{counts[place]}={total - counts[place]}")],
        mistakes=[WRONG_VALUES_USED.gives(counts[place])],
    )
    return SeveralParts(story, [first, second], figure)
