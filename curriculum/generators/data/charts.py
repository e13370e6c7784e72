"""Reading bar charts and line graphs."""

from typing import NamedTuple

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, SeveralParts, china, filling, task
from curriculum.generators.filling import Axis, Gap
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.charts import bar_chart, line_graph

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
_READ_THE_SCALE = _("What is each step of the scale worth?")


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
    has_figures=True,
)


def _bars(draw: Draw) -> tuple[str, list[str], list[int], int, Figure]:
    survey, step = draw.for_interest(SURVEYS), draw.pick((2, 5, 10))
    names, counts = list(map(draw.say, survey.choices)), [step * steps for steps in draw.sample(range(2, 10), 4)]
    title = draw.say(pgettext_lazy("axis", "Number of students"))
    return (
        survey_story(draw, survey),
        names,
        counts,
        step,
        bar_chart(list(zip(names, counts, strict=True)), step, draw.language, title),
    )


@bars.difficulty(1)
def one_bar(draw: Draw) -> Problem:
    story, names, counts, step, figure = _bars(draw)
    place = draw.integer(0, 3)
    name, count = names[place], counts[place]
    return Problem(
        draw.sentences(story, _("How many chose “{choice}”?", choice=name)),
        figure=figure,
        answer=count,
        check=task("chart reading", chart=counts, add=[place]),
        hints=[_("Follow the top of the bar across to the scale."), _READ_THE_SCALE],
        solution=[
            (
                _("The bar is {steps} steps high, and each step is {step}.", steps=count // step, step=step),
                rf"{count // step}\times{step}={count}",
            )
        ],
        mistakes=[MISREAD_SCALE.gives(count // step), MISREAD_SCALE.gives(count - step + 1)],
    )


@bars.difficulty(2)
def draw_the_bars(draw: Draw) -> Problem:
    survey, step = draw.for_interest(SURVEYS), draw.pick((2, 5, 10))
    counts = [step * steps for steps in draw.sample(range(2, 10), 4)]
    results = [f"{draw.say(name)} {count}" for name, count in zip(survey.choices, counts, strict=True)]
    up = Axis(pgettext_lazy("axis", "Number of students"), high=10 * step, step=step)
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
        hints=[_READ_THE_SCALE, _("See how the first bar matches its number.")],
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
        hints=[_READ_THE_SCALE, _("Read both bars, then find the difference.")],
        solution=[(_("Read both bars and subtract."), f"{counts[more]}-{counts[fewer]}={difference}")],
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
        hints=[_READ_THE_SCALE, _("Read every bar, then add.")],
        solution=[(_("Add all the bars."), f"{'+'.join(map(str, counts))}={total}")],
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


lines = Generator(
    "line-graphs",
    pgettext_lazy("skill", "Line graphs"),
    topic="statistics",
    grade=5,
    common_core="5.G.A.2",
    china_standard=china(3, "handling-data"),
    prerequisites=("bar-charts",),
    has_figures=True,
)

_TALLIES = {
    "sport": (pgettext_lazy("what a chart shows", "laps that a running club ran"), pgettext_lazy("axis", "Laps")),
    "animals": (pgettext_lazy("what a chart shows", "birds seen at a feeder"), pgettext_lazy("axis", "Birds")),
    "space": (pgettext_lazy("what a chart shows", "meteors that a club counted"), pgettext_lazy("axis", "Meteors")),
    "food": (pgettext_lazy("what a chart shows", "pies that a café sold"), pgettext_lazy("axis", "Pies")),
    "music": (pgettext_lazy("what a chart shows", "concert tickets sold"), pgettext_lazy("axis", "Tickets")),
}


def _days(draw: Draw) -> tuple[str, list[int], int, Figure]:
    (what, title), step = draw.for_interest(_TALLIES), draw.pick((2, 5))
    counts = [step * steps for steps in draw.sample(range(2, 12), 6)]
    story = _("The graph shows the number of {subject} on each of six days.", subject=what)
    figure = line_graph(
        list(enumerate(counts, 1)), (1, step), draw.language, draw.say(pgettext_lazy("axis", "Day")), draw.say(title)
    )
    return draw.say(story), counts, step, figure


@lines.difficulty(1)
def one_day(draw: Draw) -> Problem:
    story, counts, step, figure = _days(draw)
    day = draw.integer(1, 6)
    count = counts[day - 1]
    return Problem(
        draw.sentences(story, _("How many were there on day {day}?", day=day)),
        figure=figure,
        answer=count,
        check=task("chart reading", chart=counts, add=[day - 1]),
        hints=[_("Go up from that day to its point, then across to the scale."), _READ_THE_SCALE],
        solution=[
            (
                _("The point is {steps} steps up, and each step is {step}.", steps=count // step, step=step),
                rf"{count // step}\times{step}={count}",
            )
        ],
        mistakes=[MISREAD_SCALE.gives(count // step), MISREAD_SCALE.gives(count - step + 1)],
    )


@lines.difficulty(2)
def change_between_days(draw: Draw) -> Problem:
    story, counts, step, figure = _days(draw)
    day = draw.integer(1, 5)
    low, high = sorted((day - 1, day), key=counts.__getitem__)
    change = counts[high] - counts[low]
    question = (
        _("By how much did the number rise from day {day} to day {next_day}?", day=day, next_day=day + 1)
        if high == day
        else _("By how much did the number fall from day {day} to day {next_day}?", day=day, next_day=day + 1)
    )
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=change,
        check=task("chart reading", chart=counts, add=[high], subtract=[low]),
        hints=[_READ_THE_SCALE, _("Read both days, then find the difference.")],
        solution=[(_("Read both points and subtract."), f"{counts[high]}-{counts[low]}={change}")],
        mistakes=[MISREAD_SCALE.gives(change // step), WRONG_VALUES_USED.gives(counts[day])],
    )


@lines.difficulty(3)
def highest_and_lowest(draw: Draw) -> Problem:
    story, counts, step, figure = _days(draw)
    spread = max(counts) - min(counts)
    question = _("How many more were there on the best day than on the worst?")
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=spread,
        check=task("statistic", name="range", data=counts),
        hints=[_("Find the highest point and the lowest point."), _READ_THE_SCALE],
        solution=[(_("Subtract the lowest from the highest."), f"{max(counts)}-{min(counts)}={spread}")],
        mistakes=[MISREAD_SCALE.gives(spread // step), WRONG_VALUES_USED.gives(abs(counts[-1] - counts[0]))],
    )
