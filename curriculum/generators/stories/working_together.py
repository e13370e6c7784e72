"""Stories about rates of work."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.notation import number
from curriculum.generators.stories.asides import (
    JOB,
    ROADWORKS,
    TANK,
)
from curriculum.generators.stories.mistakes import (
    EXTRA_IGNORED,
    OTHER_QUANTITY,
    STOPPED_EARLY,
    TIMES_COMBINED,
    WRONG_OPERATION,
)
from curriculum.generators.stories.modelling import solve
from curriculum.generators.stories.sketches import bar, bars, equal
from curriculum.generators.stories.story import Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar

work = story_skill(
    "work-rate-problems",
    pgettext_lazy("skill", "Working together"),
    "equations",
    8,
    "8.EE.C.7b",
    "equations-with-fractions",
    "inverse-proportion-problems",
    also_called=pgettext_lazy(
        "also called", "work problems, combined rates, pipes and tanks, time and work, shared work"
    ),
)


@work.lesson(
    _(
        r"Call the whole job 1. Someone who needs 6 days does $\frac{1}{6}$ of it each day. Times cannot be added, "
        r"but these rates can. Work done is rate × time, and all the work done adds up to 1."
    ),
    drag=_("Let the days pass"),
    values=(1, 2, 3, 4),
)
def two_rates_fill_the_bar(draw: Draw, days: int) -> tuple[Figure, Message]:
    figure = bars(draw, equal(12, total=1, shaded=2 * days)._replace(also_shaded=days))
    return figure, _(
        "Alone they need 6 days and 12 days. By the end of day {days}, together they have done ${done}$."
    ).with_values(days=days, done=number(Fraction(days, 4)))


WORK_MAKES_ONE = _("All the work done adds up to one whole job.")
TWO_TEAMS = _("Team A can repair a road in {quick} days, and team B in {slow} days.")
_PAIRS = [
    (quick, slow) for quick in range(4, 31) for slow in range(quick + 1, 3 * quick + 1) if math.lcm(quick, slow) <= 60
]


def _two_rates(draw: Draw, *, whole_together: bool = False) -> Story:
    s = Story(draw, in_fractions=True)
    s.quick, s.slow = draw.pick([(a, b) for a, b in _PAIRS if not whole_together or a * b % (a + b) == 0])
    return s


def _shares(*labels: str) -> Bar:
    return bar(*((label, 1) for label in labels), total=1, shaded=1)


@work.difficulty(1)
def both_together(draw: Draw) -> Problem:
    s = _two_rates(draw, whole_together=True)
    s.tell(
        TWO_TEAMS,
        _("Working alone, one team would lay a pipeline in {slow} days. Another would need {quick}."),
        _("How many days do they take together?"),
        ROADWORKS,
    )
    s.note(
        _(r"Let them take $x$ days. Each day they do $\frac{{1}}{{{quick}}}$ and $\frac{{1}}{{{slow}}}$ of the job."),
        _shares(f"x/{s.quick}", f"x/{s.slow}"),
    )
    solve(s, WORK_MAKES_ONE, equation := "x/quick+x/slow=1")
    return s.problem(equation, TIMES_COMBINED.gives("(quick+slow)/2"), TIMES_COMBINED.gives("quick+slow"))


@work.difficulty(1)
def the_fraction_still_to_do(draw: Draw) -> Problem:
    s = _two_rates(draw)
    s.days = draw.integer(2, 5)
    draw.require(s.value("days/quick+days/slow") < 1)
    s.tell(
        _("Team A can repair a road in {quick} days, and team B in {slow} days. They work together for {days} days."),
        _("Two teams share a job for {days} days. Alone, they would need {quick} days and {slow} days for all of it."),
        _("What fraction of the job is left? Give it in its simplest form."),
        ROADWORKS,
    )
    s.step(_("Add the fractions of the job that they do in one day."), "rate: 1/quick+1/slow")
    s.step(_("Work done is rate times time."), "done: rate*days")
    s.step(_("Take it from the whole job."), "1-done", bar((str(s.done), s.done), ("?", 1 - s.done), total=1, shaded=1))
    return s.problem(
        "days/quick+days/slow+x=1", STOPPED_EARLY.gives("done"), TIMES_COMBINED.gives("1-days/(quick+slow)")
    )


@work.difficulty(2)
def one_starts_alone(draw: Draw) -> Problem:
    s = _two_rates(draw)
    s.lead = draw.integer(2, s.quick - 2)
    days = s.value("(1-lead/quick)/(1/quick+1/slow)")
    draw.require(days.denominator == 1 and days > 1)
    s.tell(
        _(
            "Team A can repair a road in {quick} days, and team B in {slow} days. A works alone for {lead} days, and "
            "then B joins in."
        ),
        _(
            "Team B joins a job after team A has worked on it for {lead} days. Alone, A would need {quick} days in "
            "all and B would need {slow}."
        ),
        _("For how many days do they work together?"),
        ROADWORKS,
    )
    s.note(
        _("Let them work together for $x$ days. Team A works for $x+{lead}$ days in all."),
        _shares(f"(x+{s.lead})/{s.quick}", f"x/{s.slow}"),
    )
    solve(s, WORK_MAKES_ONE, equation := "(x+lead)/quick+x/slow=1")
    return s.problem(equation, OTHER_QUANTITY.gives("key+lead"), EXTRA_IGNORED.gives("quick*slow/(quick+slow)"))


@work.difficulty(2)
def filling_while_it_drains(draw: Draw) -> Problem:
    s = _two_rates(draw)
    draw.require(
        s.quick <= 15 and s.quick * s.slow % (s.slow - s.quick) == 0 and s.value("quick*slow/(slow-quick)") <= 48
    )
    s.tell(
        _(
            "A pipe fills an empty pool in {quick} hours. The drain empties a full pool in {slow} hours. The pool is "
            "empty, and both are opened."
        ),
        _(
            "An empty pool usually fills in {quick} hours, but the drain is left open. The drain alone empties the "
            "full pool in {slow} hours."
        ),
        _("How many hours does the pool take to fill?"),
        TANK,
    )
    s.note(
        _("Let it take $x$ hours. The drain works against the pipe."),
        bar((1, 2), (f"x/{s.slow}", 1), total=f"x/{s.quick}", shaded=1),
    )
    solve(s, _("What flows in, less what flows out, is one full pool."), equation := "x/quick-x/slow=1")
    return s.problem(
        equation, WRONG_OPERATION.gives("quick*slow/(quick+slow)"), TIMES_COMBINED.gives("slow-quick"), unit="h"
    )


@work.difficulty(3)
def one_takes_time_off(draw: Draw) -> Problem:
    s = _two_rates(draw)
    s.days = draw.integer(s.quick // 2, s.quick - 1)
    off = s.days - s.value("quick*(1-days/slow)")
    draw.require(off.denominator == 1 and 1 < off < s.days - 1)
    s.tell(
        _(
            "Team A can repair a road in {quick} days, and team B in {slow} days. They start together, but A is "
            "called away for some days. The job takes {days} days."
        ),
        _(
            "A job takes {days} days, with team B there throughout. Team A misses some of the days. Alone, A would "
            "need {quick} days and B would need {slow}."
        ),
        _("How many days does team A miss?"),
        ROADWORKS,
    )
    s.note(
        _("Let team A be away for $x$ days. It works for ${days}-x$ days, and team B for all {days}."),
        _shares(f"({s.days}-x)/{s.quick}", f"{s.days}/{s.slow}"),
    )
    solve(s, WORK_MAKES_ONE, equation := "(days-x)/quick+days/slow=1")
    return s.problem(equation, OTHER_QUANTITY.gives("days-key"), TIMES_COMBINED.gives("quick-days"))


@work.difficulty(3)
def how_many_start(draw: Draw) -> Problem:
    s = Story(draw, in_fractions=True)
    people, s.joined, (s.first, s.second) = draw.integer(2, 8), draw.integer(2, 4), draw.sample(range(2, 6), 2)
    s.alone = people * s.first + (people + s.joined) * s.second
    s.tell(
        _(
            "One person would need {alone} hours to sort a library's new books. Some people work for {first} hours. "
            "Then {joined} more join, and all finish in another {second} hours."
        ),
        _(
            "A group sorts books for {first} hours, and then for {second} hours more with {joined} extra helpers. "
            "That finishes a job of {alone} hours for one person."
        ),
        _("How many people work at the start?"),
        JOB,
    )
    s.note(
        _(r"Let $x$ people start. One person does $\frac{{1}}{{{alone}}}$ of the job in an hour."),
        _shares(f"{s.first}x/{s.alone}", f"{s.second}(x+{s.joined})/{s.alone}"),
    )
    solve(s, WORK_MAKES_ONE, equation := "(first*x)/alone+(second*(x+joined))/alone=1")
    return s.problem(equation, OTHER_QUANTITY.gives("key+joined"), EXTRA_IGNORED.gives("alone/(first+second)"))
