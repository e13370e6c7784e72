"""Stories about the mean."""

from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.stories.asides import QUIZ, READING
from curriculum.generators.stories.mistakes import AVERAGES_AVERAGED, OTHER_QUANTITY, STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.settings import HOBBIES
from curriculum.generators.stories.sketches import bar, bars, equal, table
from curriculum.generators.stories.story import Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.charts import bar_chart

averages = story_skill(
    "average-problems",
    pgettext_lazy("skill", "Averages in stories"),
    "statistics",
    6,
    "6.SP.B.5c",
    "mean",
    "dividing-problems",
    theme="handling-data",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "mean word problems, reverse mean, missing value, combined mean, weighted average"
    ),
)


@averages.lesson(
    _(
        "The mean is what each would have if the total were shared equally. So mean × how many = total. When a story "
        "gives you a mean, turn it into a total first: totals can be added and subtracted, but means cannot."
    ),
    drag=_("Even out the bars"),
    values=(0, 1, 2, 3),
)
def levelling(draw: Draw, moved: int) -> tuple[Figure, Message]:
    figure = bars(draw, *(equal(length, shaded=min(length, 6)) for length in (9 - moved, 6, 3 + moved)))
    return figure, _(r"The total is still 18, so the mean is still $18\div3=6$.")


SHARE_THE_TOTAL = _("The mean is the total shared equally.")
TESTS = Aside(_("Every test counts equally."), _("Each test lasts {spare} minutes."), 30, 50)


@averages.difficulty(1)
def mean_of_four_days(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.days, times = 4, [5 * draw.integer(3, 12) for _day in range(4)]
    s.first, s.second, s.third, s.fourth = times
    draw.require(sum(times) % s.days == 0)
    s.tell(
        _("On {days} days, {name} spends {first}, {second}, {third} and {fourth} minutes {pastime}."),
        _("{name} records the minutes spent {pastime} on {days} days: {first}, {second}, {third} and {fourth}."),
        _("What is the mean time a day, in minutes?"),
        Aside(_("All of this time counts."), _("{friend}'s mean for the same days is {spare} minutes."), 21, 59),
    )
    s.step(_("Add the times."), "total: first+second+third+fourth")
    s.step(SHARE_THE_TOTAL, "total÷days", equal(s.days, "?", total=s.total))
    s.note(_("That lies between the shortest time and the longest, as a mean must."))
    figure = bar_chart(
        [(str(day), time) for day, time in enumerate(times, 1)],
        10,
        draw.language,
        draw.say(pgettext_lazy("chart", "Minutes")),
        draw.say(pgettext_lazy("chart", "Day")),
    )
    return s.problem(
        "days*x=first+second+third+fourth",
        STOPPED_EARLY.gives("total"),
        OTHER_QUANTITY.gives(Fraction(max(times) + min(times), 2)),
        unit="min",
        figure=figure,
    )


@averages.difficulty(1)
def the_total_from_the_mean(draw: Draw) -> Problem:
    s = Story(draw)
    s.days, s.mean, s.left = draw.integer(4, 7), draw.integer(14, 32), draw.integer(25, 90)
    s.tell(
        _("{name} reads a mean of {mean} pages a day for {days} days, and has {left} pages of the book left."),
        _("After {days} days, {name} has {left} pages of a book to go. The mean so far is {mean} pages a day."),
        _("How many pages does the book have?"),
        READING,
    )
    s.note(
        _("The total is the same as if {name} had read the mean on every day."),
        bar(*[(s.mean if s.days < 6 else "", s.mean)] * s.days, s.left, total="?", shaded=s.days),
    )
    s.step(_("Turn the mean into a total."), "done: mean*days")
    s.step(_("Add the pages left."), "done+left")
    return s.problem("(x-left)/days=mean", STOPPED_EARLY.gives("done"), WRONG_OPERATION.gives("mean+left"))


@averages.difficulty(2)
def score_needed(draw: Draw) -> Problem:
    s = Story(draw)
    s.tests, s.mean = draw.integer(3, 5), draw.integer(68, 88)
    s.target = s.mean + draw.integer(1, 3)
    draw.require(s.value("target*(tests+1)-mean*tests") <= 100)
    s.tell(
        _("{name}'s mean score in {tests} tests is {mean}. After one more test, the mean is {target}."),
        _("One more test lifts {name}'s mean score to {target}. For the {tests} tests before it, the mean was {mean}."),
        _("What is the score in the last test?"),
        TESTS,
    )
    s.step(_("Turn the old mean into a total."), "before: mean*tests")
    s.step(_("The new mean is for one more test. Turn it into a total too."), "after: target*(tests+1)")
    s.step(
        _("The last score is what the total grew by."),
        "after-before",
        bar(*[s.mean] * s.tests, ("?", s.mean), total=s.after, shaded=s.tests),
    )
    return s.problem(
        "(mean*tests+x)/(tests+1)=target", AVERAGES_AVERAGED.gives("2*target-mean"), STOPPED_EARLY.gives("after")
    )


@averages.difficulty(2)
def highest_and_lowest_dropped(draw: Draw) -> Problem:
    s = Story(draw)
    scores = draw.sample(range(78, 99), 5)
    s.first, s.second, s.third, s.fourth, s.fifth = scores
    s.lowest, s.low, s.middle, s.high, s.highest = sorted(scores)
    s.kept = len(scores) - 2
    draw.require((s.low + s.middle + s.high) % s.kept == 0)
    s.tell(
        _(
            "In a talent show, the judges give {name} {first}, {second}, {third}, {fourth} and {fifth}. The highest "
            "and the lowest are dropped."
        ),
        _(
            "A contest ignores the top mark and the bottom mark. {name}'s marks are {first}, {second}, {third}, "
            "{fourth} and {fifth}."
        ),
        _("What is the mean of the other {kept} marks?"),
        Aside(_("Every judge counts equally."), _("There are {spare} contestants."), 12, 30),
    )
    s.note(
        _("Put the marks in order, and drop the two at the ends."),
        table(draw, sorted(scores), ["×", "", "", "", "×"], heads="top"),
    )
    s.step(_("Add the marks that are left."), "total: low+middle+high")
    s.step(_("Divide by how many are left, not by how many judges there are."), "total÷kept")
    return s.problem(
        "kept*x=first+second+third+fourth+fifth-highest-lowest",
        OTHER_QUANTITY.gives(Fraction(sum(scores), len(scores))),
        WRONG_OPERATION.gives("total/5"),
    )


@averages.difficulty(3)
def two_groups(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.few, s.many = sorted(draw.sample((8, 10, 12, 15, 16, 18, 20, 24), 2))
    s.first, s.second = draw.sample(range(66, 93), 2)
    draw.require((s.few * s.first + s.many * s.second) % (s.few + s.many) == 0)
    s.tell(
        _(
            "In the {society}'s quiz, a team of {few} has a mean score of {first}. A team of {many} has a mean of "
            "{second}."
        ),
        _(
            "The {society} splits into teams of {few} and {many} for a quiz. Their mean scores are {first} and "
            "{second}, in that order."
        ),
        _("What is the mean score of them all?"),
        QUIZ,
    )
    s.step(
        _("The teams differ in size, so turn each mean into a total, and add."),
        "total: first*few+second*many",
        bar((f"{s.first}×{s.few}", s.few + 6), (f"{s.second}×{s.many}", s.many + 6), total="?", shaded=1),
    )
    s.step(_("Count everyone."), "people: few+many")
    s.step(SHARE_THE_TOTAL, "total÷people")
    return s.problem(
        "x*(few+many)=few*first+many*second", AVERAGES_AVERAGED.gives("(first+second)/2"), STOPPED_EARLY.gives("total")
    )


@averages.difficulty(3)
def a_score_copied_wrongly(draw: Draw) -> Problem:
    s = Story(draw)
    ones, tens = sorted(draw.sample(range(5, 10), 2))
    s.right, s.wrong, s.people, s.mean = (
        10 * tens + ones,
        10 * ones + tens,
        draw.pick((6, 9, 12, 18)),
        draw.integer(72, 88),
    )
    draw.require((s.right - s.wrong) % s.people == 0)
    s.tell(
        _(
            "The mean of {people} test scores is worked out as {mean}. Then a score of {right} is found to have been "
            "copied as {wrong}."
        ),
        _("{name} writes {wrong} in place of {right} in a list of {people} test scores, and so gets a mean of {mean}."),
        _("What is the correct mean?"),
        TESTS,
    )
    s.step(_("Find how much the total is too small by."), "missing: right-wrong")
    s.step(
        _("That amount is shared among all the scores."),
        "each: missing÷people",
        equal(s.people, total=s.missing, shaded=1),
    )
    s.step(_("So the mean goes up by that share."), "mean+each")
    return s.problem(
        "people*x=people*mean-wrong+right", STOPPED_EARLY.gives("mean+missing"), WRONG_OPERATION.gives("mean-each")
    )
