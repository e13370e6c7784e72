"""Stories about a percentage of a group."""

from curriculum.generators import Draw, Problem
from curriculum.generators.number.percentages import NOT_OUT_OF_HUNDRED, WRONG_WHOLE
from curriculum.generators.stories.asides import (
    COLLECTION,
    MEMBERS,
    READING,
)
from curriculum.generators.stories.mistakes import AVERAGES_AVERAGED, OTHER_QUANTITY, STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.settings import HOBBIES
from curriculum.generators.stories.sketches import bar, bars, equal
from curriculum.generators.stories.story import PERCENT, Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

groups = story_skill(
    "percentage-problems",
    pgettext_lazy("skill", "Percentages in stories"),
    "percentages",
    6,
    "6.RP.A.3c",
    "percentage-of-amount",
    "dividing-problems",
    also_called=pgettext_lazy(
        "also called", "percent word problems, percent of a number, find the whole, part-whole-percent, attendance rate"
    ),
)


@groups.lesson(
    _(
        "Every percentage is a percentage of something. Find that whole, and call it 100%. Then the part is the whole "
        "times the percentage, and the percentage is the part divided by the whole."
    ),
    drag=_("Change the percentage"),
    values=(10, 30, 50, 70, 90),
)
def tenths_of_sixty(draw: Draw, rate: int) -> tuple[Figure, Message]:
    figure = bars(draw, equal(10, total="100% = 60", shaded=rate // 10))
    return figure, _("Each part is 10%, or 6. So {rate}% of 60 is {part}.").with_values(
        rate=rate, part=60 * rate // 100
    )


SCHOOL = Aside(_("Each student is counted once."), _("The students are in {spare} classes."), 7, 9)
SEEDS = Aside(_("Each seed gives at most one plant."), _("The test lasts {spare} days."), 7, 14)


@groups.difficulty(1)
def part_of_a_year_group(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.total, s.rate = 20 * draw.integer(10, 15), 5 * draw.integer(1, 4)
    s.tell(
        _("A year group has {total} students, and {rate}% of them are in the {society}."),
        _("The {society} is made up of {rate}% of the {total} students in a year group."),
        _("How many students are in the {society}?"),
        SCHOOL,
    )
    s.note(_("The whole year group is 100%."), bar((f"{s.rate}%", s.rate), ("", 100 - s.rate), total=s.total, shaded=1))
    s.step(_("Per cent means hundredths, so write it as a decimal."), "share: rate÷100")
    s.step(_("To find that share of the whole, multiply."), "total*share")
    return s.problem("x=rate%*total", OTHER_QUANTITY.gives("total-key"), NOT_OUT_OF_HUNDRED.gives("total/rate"))


@groups.difficulty(1)
def a_success_rate(draw: Draw) -> Problem:
    s = Story(draw)
    s.total = draw.pick((20, 25, 40, 50, 200, 300))
    s.grown = draw.integer(s.total * 3 // 4, s.total - 1)
    draw.require(100 * s.grown % s.total == 0)
    s.tell(
        _("{name} sows {total} seeds in a test, and {grown} of them sprout."),
        _("In a test, {grown} seeds sprout out of the {total} that {name} sowed."),
        _("What percentage of the seeds sprout?"),
        SEEDS,
    )
    s.note(_("All the seeds are the whole, 100%."), bar(s.grown, ("", s.total - s.grown), total=s.total, shaded=1))
    s.step(_("Divide the part by the whole."), "share: grown÷total")
    s.percentage(_("Write it in hundredths, as a percentage."), "share")
    return s.problem(
        "x%*total=grown", OTHER_QUANTITY.gives("100-key"), WRONG_WHOLE.gives("100*total/grown"), unit=PERCENT
    )


@groups.difficulty(2)
def percentage_who_came(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    total, s.away = draw.pick((20, 25, 40, 50)), draw.integer(2, 8)
    s.came = total - s.away
    s.tell(
        _("At a meeting of the {society}, {came} members are present and {away} are away."),
        _("All but {away} members of the {society} come to a meeting, and so {came} are there."),
        _("What percentage of the members are present?"),
        MEMBERS._replace(constraint=_("Nobody joins or leaves.")),
    )
    s.note(_("The whole is all the members, and it is not given."), bar(s.came, s.away, total="100%", shaded=1))
    s.step(_("Add those present and those away."), "total: came+away")
    s.percentage(_("Divide the part by the whole, and write it as a percentage."), "came÷total")
    return s.problem(
        "x%*(came+away)=came", OTHER_QUANTITY.gives("100-key"), WRONG_WHOLE.gives("100-100*away/came"), unit=PERCENT
    )


@groups.difficulty(2)
def how_much_more_in_per_cent(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.before = draw.pick((20, 25, 30, 40, 50, 60))
    s.now = s.before + draw.integer(3, s.before // 2)
    draw.require(100 * s.now % s.before == 0)
    s.tell(
        _("The {society} had {before} members last year. This year it has {now}."),
        _("This year the {society} has {now} members, up from {before} last year."),
        _("By what percentage has it grown?"),
        MEMBERS,
    )
    s.note(
        _("Growth is compared with the starting number, so that is 100%."),
        bar(s.before, total="100%", shaded=1),
        bar(("", s.before), ("?", s.now - s.before), total=s.now, shaded=1),
    )
    s.step(_("Find the growth."), "gain: now-before")
    s.percentage(_("Divide it by the starting number, and write it as a percentage."), "gain÷before")
    return s.problem(
        "before+x%*before=now",
        WRONG_WHOLE.gives("100*gain/now"),
        STOPPED_EARLY.gives("gain"),
        OTHER_QUANTITY.gives("100+key"),
        unit=PERCENT,
    )


@groups.difficulty(3)
def collection_from_the_rest(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.rate = draw.pick((15, 20, 25, 30, 35, 40, 45))
    s.left = draw.integer(3, 12) * (100 - s.rate) // 5
    s.tell(
        _("{name} gives away {rate}% of a collection of {things.many}, and has {left} left."),
        _("{name} has {left.things} left after giving {rate}% of them to {friend}."),
        _("How many {things.many} did {name} have at first?"),
        COLLECTION,
    )
    s.step(
        _("The number left is not {rate}%. Find what share it is."),
        "share: 1-rate%",
        bar((f"{s.rate}%", s.rate), (s.left, 100 - s.rate), total="?", shaded=1),
    )
    s.step(_("Divide the amount by its share, to get back to the whole."), "left÷share")
    s.check("key-key*rate%")
    return s.problem("x-rate%*x=left", WRONG_WHOLE.gives("left*(1+rate%)"), OTHER_QUANTITY.gives("key-left"))


@groups.difficulty(3)
def the_whole_from_a_difference(draw: Draw) -> Problem:
    s = Story(draw)
    s.less, s.more = sorted(draw.sample((10, 15, 20, 25, 30, 35, 40, 45), 2))
    s.gap = draw.integer(6, 16) * (s.more - s.less) // 5
    s.tell(
        _(
            "{name} reads {less}% of a book in one week, and {more}% of it in the next. That is {gap} pages more than "
            "in the first week."
        ),
        _("{name} has read {more}% of a book, and {friend} {less}% of the same book. {name} is {gap} pages ahead."),
        _("How many pages does the book have?"),
        READING,
    )
    s.step(
        _("Both percentages are of the same book. Find the share that the difference is."),
        "share: more%-less%",
        bar((f"{s.less}%", s.less), shaded=1),
        bar(("", s.less), (s.gap, s.more - s.less), total=f"{s.more}%", shaded=1),
    )
    s.step(_("Divide the amount by its share, to get back to the whole."), "gap÷share")
    s.check("key*more%-key*less%")
    return s.problem(
        "more%*x-less%*x=gap", WRONG_WHOLE.gives("gap/(more%)"), WRONG_OPERATION.gives("gap/(more%+less%)")
    )


@groups.difficulty(3)
def two_groups_with_different_rates(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    (s.first, s.second), (s.low, s.high) = (
        draw.sample((80, 100, 120, 160, 200), 2),
        sorted(draw.sample((5, 10, 15, 20, 25), 2)),
    )
    draw.require((s.first * s.low + s.second * s.high) % (s.first + s.second) == 0)
    s.tell(
        _(
            "Of the {first} students in one year group, {low}% are in the {society}. Of the {second} in another, "
            "{high}% are."
        ),
        _(
            "Two year groups have {first} and {second} students. The {society} takes {low}% of the first, and {high}% "
            "of the second."
        ),
        _("What percentage of all these students are in the {society}?"),
        SCHOOL,
    )
    s.note(
        _("The two percentages are of different wholes, so turn each into students."),
        bar(s.first, s.second, total="100%", shaded=1),
    )
    s.step(_("Count the members from both year groups."), "members: first*low%+second*high%")
    s.step(_("The new whole is all the students."), "total: first+second")
    s.percentage(_("Divide the members by that whole, and write it as a percentage."), "members÷total")
    return s.problem(
        "x%*(first+second)=low%*first+high%*second",
        AVERAGES_AVERAGED.gives("(low+high)/2"),
        WRONG_OPERATION.gives("low+high"),
        unit=PERCENT,
    )
