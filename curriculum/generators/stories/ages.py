"""Stories about ages."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.notation import decimal
from curriculum.generators.stories.asides import FAMILY
from curriculum.generators.stories.mistakes import EXTRA_IGNORED, ONE_PART_MISSED, OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.modelling import solve
from curriculum.generators.stories.sketches import bar, bars, equal, table
from curriculum.generators.stories.story import Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import jumps

ONLY_ONE_AGES = Mistake(
    "only-one-person-ages", _("Lets only one person grow older"), _("The years pass for both of them.")
)

ages = story_skill(
    "age-problems",
    pgettext_lazy("skill", "Age problems"),
    "equations",
    8,
    "8.EE.C.7b",
    "equations-both-sides",
    "linear-equation-problems",
    also_called=pgettext_lazy("also called", "age word problems, age puzzles, years ago, in years' time"),
)


@ages.lesson(
    _(
        "Everyone grows older at the same rate, so the gap between two ages never changes, although their ratio does. "
        "Write both ages now, and then add or take the same number of years for each."
    ),
    drag=_("Let the years pass"),
    values=(8, 12, 16, 24),
)
def the_gap_stays(draw: Draw, child: int) -> tuple[Figure, Message]:
    figure = bars(draw, bar(child, shaded=1), bar(child, 24, total=child + 24, shaded=1))
    return figure, _("The gap is still 24. One age is {times} times the other.").with_values(
        times=decimal(Fraction(child + 24, child))
    )


AGE_NOW = _("How old is {name} now?")


def _mother_and_child(draw: Draw) -> Story:
    s = Story(draw)
    s.child, s.gap = draw.integer(6, 15), draw.integer(23, 34)
    s.mother = s.child + s.gap
    return s


def _now_and_then(s: Story, child: tuple[int | str, str], mother: tuple[int | str, str]) -> Figure:
    return table(
        s.draw,
        ["", pgettext_lazy("age", "Now"), pgettext_lazy("age", "Then")],
        [s.name, *child],
        [pgettext_lazy("age", "Mother"), *mother],
        heads="both",
    )


@ages.difficulty(1)
def sum_of_ages(draw: Draw) -> Problem:
    s = _mother_and_child(draw)
    s.total = s.child + s.mother
    s.tell(
        _("{name}'s mother is {gap} years older than {name}. Their ages add up to {total}."),
        _("The ages of {name} and {name}'s mother make {total}. She was {gap} when {name} was born."),
        AGE_NOW,
        FAMILY,
    )
    s.note(
        _("Let {name} be $x$. Then the mother is $x+{gap}$."),
        bar(("x", s.child), shaded=1),
        bar(("x", s.child), s.gap, shaded=1),
    )
    solve(s, _("The two ages make the total."), equation := "x+(x+gap)=total")
    return s.problem(
        equation, OTHER_QUANTITY.gives("mother"), STOPPED_EARLY.gives("total-gap"), EXTRA_IGNORED.gives("total/2")
    )


@ages.difficulty(1)
def a_multiple_and_a_gap(draw: Draw) -> Problem:
    s = _mother_and_child(draw)
    s.times = s.value("mother/child")
    draw.require(s.times.denominator == 1)
    s.tell(
        _("{name}'s mother is {times} times as old as {name}, and {gap} years older."),
        _("{name} was born when {name}'s mother was {gap}. Now she is {times} times as old as {name}."),
        AGE_NOW,
        FAMILY,
    )
    s.note(
        _("Let {name} be $x$. Then the mother is ${times}x$."), equal(1, "x", shaded=1), equal(s.times, "x", shaded=1)
    )
    solve(s, _("The difference of the ages is given."), equation := "times*x-x=gap")
    return s.problem(equation, OTHER_QUANTITY.gives("mother"), ONE_PART_MISSED.gives("gap/times"))


@ages.difficulty(2)
def years_until(draw: Draw) -> Problem:
    s = _mother_and_child(draw)
    s.times = draw.integer(2, 3)
    draw.require(s.gap % (s.times - 1) == 0 and s.gap // (s.times - 1) > s.child + 1)
    s.tell(
        _("{name} is {child}, and {name}'s mother is {mother}."),
        _("This year {name}'s mother is {mother} years old, and {name} is {child}."),
        _("In how many years will she be {times} times as old as {name}?"),
        FAMILY,
    )
    s.note(
        _("Let it be in $x$ years. Both will be $x$ years older."),
        _now_and_then(s, (s.child, f"{s.child}+x"), (s.mother, f"{s.mother}+x")),
    )
    solve(s, _("Compare their ages in that year."), equation := "mother+x=times*(child+x)")
    return s.problem(equation, ONLY_ONE_AGES.gives("mother/times-child"), OTHER_QUANTITY.gives("child+key"))


@ages.difficulty(2)
def a_total_in_the_future(draw: Draw) -> Problem:
    s = _mother_and_child(draw)
    s.years = draw.integer(3, 9)
    s.total = s.child + s.mother + 2 * s.years
    s.tell(
        _("{name}'s mother is {gap} years older than {name}. In {years} years, their ages will add up to {total}."),
        _("In {years} years, the ages of {name} and {name}'s mother will make {total}. They differ by {gap}."),
        AGE_NOW,
        FAMILY,
    )
    s.ahead = s.gap + s.years
    s.note(
        _("Let {name} be $x$ now. Add {years} years to both ages."),
        _now_and_then(s, ("x", f"x+{s.years}"), (f"x+{s.gap}", f"x+{s.ahead}")),
    )
    solve(s, _("The two later ages make the total."), "(x+years)+(x+ahead)=total")
    return s.problem(
        "(x+years)+(x+gap+years)=total", ONLY_ONE_AGES.gives("(total-gap-years)/2"), OTHER_QUANTITY.gives("child+years")
    )


@ages.difficulty(3)
def now_and_earlier(draw: Draw) -> Problem:
    s = _mother_and_child(draw)
    s.times, s.years = s.value("mother/child"), draw.integer(2, s.child - 2)
    s.then = s.value("(mother-years)/(child-years)")
    draw.require(s.times.denominator == s.then.denominator == 1)
    s.tell(
        _("{name}'s mother is {times} times as old as {name}. She was {then} times as old {years} years ago."),
        _(
            "It is {years} years since {name}'s mother was {then} times as old as {name}. Now she is {times} times as "
            "old."
        ),
        AGE_NOW,
        FAMILY,
    )
    s.note(
        _("Let {name} be $x$ now. Take {years} years off both ages."),
        _now_and_then(s, ("x", f"x-{s.years}"), (f"{s.times}x", f"{s.times}x-{s.years}")),
    )
    solve(s, _("Compare their ages in that year."), equation := "times*x-years=then*(x-years)")
    return s.problem(
        equation,
        ONLY_ONE_AGES.gives("then*years/(then-times)"),
        OTHER_QUANTITY.gives("mother"),
        OTHER_QUANTITY.gives("child-years"),
    )


@ages.difficulty(3)
def when_i_was_your_age(draw: Draw) -> Problem:
    s = Story(draw)
    s.past, gap = draw.integer(2, 5), draw.integer(10, 13)
    s.future = s.past + 3 * gap
    s.tell(
        _("A teacher tells {name}: “When I was your age, you were {past}. When you are my age, I will be {future}.”"),
        _(
            "When a teacher was as old as {name} is now, {name} was {past}. When {name} reaches the teacher's present "
            "age, the teacher will be {future}."
        ),
        _("How many years older than {name} is the teacher?"),
        FAMILY,
    )
    line = jumps(
        [0, 1, 2, 3],
        ["x"] * 3,
        draw.language,
        names=[s.past, s.name, draw.say(pgettext_lazy("age", "Teacher")), s.future],
    )
    s.note(_("Let $x$ be the gap, which never changes. The four ages are each one gap apart."), line)
    solve(s, _("Three gaps lead from the youngest age to the oldest."), "past+3*x=future")
    return s.problem(
        "y-x=past; z=y+x; z+x=future",
        ONE_PART_MISSED.gives("(future-past)/2"),
        OTHER_QUANTITY.gives("past+key"),
        OTHER_QUANTITY.gives("past+2*key"),
    )
