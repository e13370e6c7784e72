"""Stories that lead to an equation with the unknown in a denominator."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.notation import Number, decimal
from curriculum.generators.stories.asides import BOAT, RETURNS, ROADWORKS, WALKING
from curriculum.generators.stories.mistakes import (
    EXTRA_IGNORED,
    OTHER_QUANTITY,
    STOPPED_EARLY,
    TIMES_COMBINED,
    UNITS_MIXED,
)
from curriculum.generators.stories.modelling import solve
from curriculum.generators.stories.settings import HOBBIES, OUTINGS
from curriculum.generators.stories.sketches import bar, table
from curriculum.generators.stories.story import MONEY, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

GAP_ON_THE_WRONG_SIDE = Mistake(
    "difference-of-times-as-rate",
    _("Divides the whole amount by the difference in time"),
    _("The difference is between two times. Write each time as an amount divided by a rate."),
)

fractional = story_skill(
    "fractional-equation-problems",
    pgettext_lazy("skill", "Word problems with an unknown in a denominator"),
    "equations",
    9,
    "HSA.CED.A.1",
    "fractional-equations",
    "linear-equation-problems",
    also_called=pgettext_lazy(
        "also called",
        "rational equation word problems, applications of rational equations, algebraic fractions in context, rate "
        "problems",
    ),
)


@fractional.lesson(
    _(
        "If the unknown is a speed, a rate or a price, then a time or a quantity is a total divided by $x$. Put both "
        "cases in a table, and compare them to get the equation. Clear the denominators and solve. Check that no "
        "denominator is 0, and that the root fits the story."
    ),
    drag=_("Try a value of x"),
    values=(3, 4, 5, 6, 10),
)
def two_journey_times(draw: Draw, speed: int) -> tuple[Figure, Message]:
    figure = _cases(draw, JOURNEY, ("A", 60, speed, 60 // speed), ("B", 60, 2 * speed, Fraction(30, speed)))
    return figure, _(
        r"We want $\frac{{60}}{{x}}-\frac{{60}}{{2x}}=5$. With $x={speed}$, the times differ by {gap}."
    ).with_values(speed=speed, gap=decimal(Fraction(30, speed)))


JOURNEY = (pgettext_lazy("column", "Distance"), pgettext_lazy("column", "Speed"), pgettext_lazy("column", "Time"))
WORK = (pgettext_lazy("column", "Work"), pgettext_lazy("column", "Rate"), pgettext_lazy("column", "Time"))
BUYING = (pgettext_lazy("column", "Cost"), pgettext_lazy("column", "Price"), pgettext_lazy("column", "Number"))
SAME_TIME = _("The two times are equal.")
TIMES_DIFFER = _("The longer time less the shorter is the difference given.")


def _cases(draw: Draw, heads: tuple[Message, ...], *rows: tuple[Message | Number | str, ...]) -> Figure:
    return table(draw, ["", *heads], *rows, heads="both")


def _solve(s: Story, reason: Message, equation: str, denominator: str, cleared: str) -> str:
    s.step(reason, equation)
    why = _("Multiply both sides by ${denominator}$, to clear the denominators.")
    solve(s, why.with_values(denominator=s.latex(denominator)), cleared)
    s.note(_("Check: this makes no denominator 0, and it fits the story."))
    return equation


@fractional.difficulty(1)
def the_same_time(draw: Draw) -> Problem:
    s = Story(draw)
    rate, s.gap, hours = draw.integer(8, 24), draw.integer(2, 8), draw.integer(4, 9)
    s.less, s.more = rate * hours, (rate + s.gap) * hours
    s.tell(
        _(
            "Machine A makes {gap} more parts an hour than machine B. A makes {more} parts in the time that B takes "
            "to make {less}."
        ),
        _("Machine B makes {less} parts while machine A makes {more}. Each hour, B makes {gap} fewer than A."),
        _("How many parts does B make in an hour?"),
        ROADWORKS._replace(unneeded=_("Each part weighs {spare.g}."), least=31, most=60),
    )
    s.note(
        _("Let B make $x$ parts an hour. Then A makes $x+{gap}$."),
        _cases(draw, WORK[:2], ("A", s.more, f"x+{s.gap}"), ("B", s.less, "x")),
    )
    equation = _solve(s, SAME_TIME, "more/(x+gap)=less/x", "x*(x+gap)", "more*x=less*(x+gap)")
    return s.problem(equation, OTHER_QUANTITY.gives("key+gap"), OTHER_QUANTITY.gives(hours))


@fractional.difficulty(1)
def the_same_number_bought(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    price, s.gap, bought = draw.integer(s.cheapest, s.dearest), draw.integer(2, 5), 5 * draw.integer(2, 8)
    s.less, s.more = price * bought, (price + s.gap) * bought
    s.tell(
        _(
            "The {society} spends {less.money} on plain {goods.many}, and {more.money} on the same number of better "
            "ones. A better one costs {gap.money} more."
        ),
        _(
            "A plain {goods} is {gap.money} cheaper than a better one. You get as many plain ones for {less.money} as "
            "better ones for {more.money}."
        ),
        _("What does a plain one cost?"),
        RETURNS,
    )
    s.note(
        _("Let a plain one cost $x$. Then a better one costs $x+{gap}$."),
        _cases(
            draw,
            BUYING[:2],
            (pgettext_lazy("case", "Plain"), s.less, "x"),
            (pgettext_lazy("case", "Better"), s.more, f"x+{s.gap}"),
        ),
    )
    equation = _solve(
        s,
        _("Cost divided by price gives the number bought, which is the same for both."),
        "less/x=more/(x+gap)",
        "x*(x+gap)",
        "less*(x+gap)=more*x",
    )
    return s.problem(equation, OTHER_QUANTITY.gives("key+gap"), OTHER_QUANTITY.gives(bought), unit=MONEY)


@fractional.difficulty(2)
def finished_early(draw: Draw) -> Problem:
    s = Story(draw)
    rate, s.times, days = s.between(40, 120, step=10), Fraction(draw.pick((12, 15, 20)), 10), draw.integer(10, 30)
    s.length, s.early = rate * days, days - days / s.times
    draw.require(s.early.denominator == 1)
    s.tell(
        _(
            "A team must lay {length.m} of pipe. It lays {times} times as much each day as planned, and finishes "
            "{early} days early."
        ),
        _(
            "By working at {times} times the planned rate, a team lays {length.m} of pipe in {early} days fewer than "
            "planned."
        ),
        _("How much did it plan to lay each day?"),
        ROADWORKS,
    )
    s.note(
        _("Let the plan be $x$ a day. The real rate is ${times}x$."),
        _cases(
            draw,
            WORK[:2],
            (pgettext_lazy("case", "Planned"), s.length, "x"),
            (pgettext_lazy("case", "Real"), s.length, f"{decimal(s.times)}x"),
        ),
    )
    equation = _solve(
        s, TIMES_DIFFER, "length/x-length/(times*x)=early", "times*x", "times*length-length=early*times*x"
    )
    return s.problem(equation, OTHER_QUANTITY.gives("times*key"), GAP_ON_THE_WRONG_SIDE.gives("length/early"), unit="m")


@fractional.difficulty(2)
def the_speed_of_the_current(draw: Draw) -> Problem:
    s = Story(draw)
    s.still, flow, hours = s.between(18, 32, "km/h"), draw.integer(2, 5), draw.integer(2, 4)
    s.down, s.up = (s.still + flow) * hours, (s.still - flow) * hours
    s.tell(
        _(
            "A boat's speed in still water is {still.kmh}. It goes {down.km} downstream in the time that it takes to "
            "go {up.km} upstream."
        ),
        _(
            "A boat takes as long to go {up.km} up a river as to go {down.km} down it. In still water it does "
            "{still.kmh}."
        ),
        _("How fast does the river flow?"),
        BOAT,
    )
    s.note(
        _("Let the river flow at $x$. It adds to the boat's speed one way, and takes from it the other."),
        _cases(draw, JOURNEY[:2], ("→", s.down, f"{s.still}+x"), ("←", s.up, f"{s.still}-x")),
    )
    equation = _solve(s, SAME_TIME, "down/(still+x)=up/(still-x)", "(still+x)*(still-x)", "down*(still-x)=up*(still+x)")
    return s.problem(equation, OTHER_QUANTITY.gives("still+key"), STOPPED_EARLY.gives("2*key"), unit="km/h")


@fractional.difficulty(3)
def a_head_start_in_minutes(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    speed, s.times, s.lead = s.between(12, 18, "km/h"), draw.integer(2, 4), draw.pick((15, 20, 30, 40, 45))
    s.gap = Fraction(s.lead, 60)
    s.far = speed * s.gap * s.times / (s.times - 1)
    draw.require(s.far.denominator == 1)
    s.tell(
        _(
            "Some students cycle {far.km} from school to the {place}. The rest leave {lead} minutes later by bus, at "
            "{times} times the speed. All arrive together."
        ),
        _(
            "The {place} is {far.km} from school. A bus goes {times} times as fast as a cyclist, and takes {lead} "
            "minutes less to get there."
        ),
        _("What is the cycling speed, in {unit}?"),
        WALKING,
    )
    s.note(
        _(
            r"Let the cycling speed be $x$. It is per hour, so write {lead} minutes as $\frac{{{lead}}}{{60}}$ of an "
            r"hour."
        ),
        _cases(
            draw,
            JOURNEY[:2],
            (pgettext_lazy("case", "Bicycle"), s.far, "x"),
            (pgettext_lazy("case", "Bus"), s.far, f"{s.times}x"),
        ),
    )
    s.common = 60 * s.times
    equation = _solve(s, TIMES_DIFFER, "far/x-far/(times*x)=lead/60", "common*x", "common*far-60*far=lead*times*x")
    return s.problem(
        equation,
        OTHER_QUANTITY.gives("times*key"),
        UNITS_MIXED.gives("key/60"),
        GAP_ON_THE_WRONG_SIDE.gives("far/gap"),
        unit="km/h",
    )


@fractional.difficulty(3)
def the_other_team_alone(draw: Draw) -> Problem:
    s = Story(draw)
    s.alone, s.lead, s.together = draw.pick((12, 15, 18, 20, 24, 30, 36, 40)), draw.integer(2, 10), draw.integer(3, 12)
    s.days = s.lead + s.together
    draw.require(s.days < s.alone)
    other = s.value("together*alone/(alone-days)")
    draw.require(other.denominator == 1 and s.alone <= 2 * other <= 120)
    s.tell(
        _(
            "Team A could build a road alone in {alone} days. It works alone for {lead} days. Then team B joins in, "
            "and they finish in {together} more days."
        ),
        _(
            "Team A works on a road for {lead} days, and then finishes it with team B in {together} more days. Team A "
            "would have needed {alone} days on its own."
        ),
        _("How many days would team B need on its own?"),
        ROADWORKS,
    )
    s.note(
        _(
            r"Let team B need $x$ days, so it does $\frac{{1}}{{x}}$ of the job a day. Team A works for {days} days "
            r"in all."
        ),
        bar((f"{s.days}/{s.alone}", 1), (f"{s.together}/x", 1), total=1, shaded=1),
    )
    _solve(
        s,
        _("All the work done adds up to one whole job."),
        "days/alone+together/x=1",
        "alone*x",
        "days*x+together*alone=alone*x",
    )
    return s.problem(
        "(lead+together)/alone+together/x=1",
        TIMES_COMBINED.gives("alone-days"),
        EXTRA_IGNORED.gives("together*alone/(alone-together)"),
    )
