"""Stories that lead to a quadratic equation, of whose roots only one can happen."""

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.number.percentages import PERCENTAGES_ADDED
from curriculum.generators.stories.asides import (
    BY_THE_WALL,
    GROUND,
    MEMBERS,
    RETURNS,
)
from curriculum.generators.stories.drawings import against_a_wall, bordered, rectangle
from curriculum.generators.stories.mistakes import HALF_THE_EDGE, OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.modelling import solve_quadratic
from curriculum.generators.stories.rectangles import rectangular_ground
from curriculum.generators.stories.settings import GARDENS, HOBBIES, OUTINGS, PLOTS
from curriculum.generators.stories.sketches import bar
from curriculum.generators.stories.story import MONEY, PERCENT, Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import machine, squares

IMPOSSIBLE_ROOT = Mistake(
    "impossible-root-kept",
    _("Keeps a root that the story rules out"),
    _("That solves the equation, but it cannot happen in the story."),
)

quadratics = story_skill(
    "quadratic-problems",
    pgettext_lazy("skill", "Word problems with quadratics"),
    "quadratics",
    9,
    "HSA.CED.A.1",
    "quadratics-by-factoring",
    "linear-equation-problems",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "forming and solving quadratic equations, area problems, handshake problem, quadratic applications",
    ),
)


@quadratics.lesson(
    _(
        "When two amounts that both depend on $x$ are multiplied, the equation is quadratic. Make one side 0, and "
        "solve. There are usually two roots, so try each in the story: a length or a number of people cannot be "
        "negative."
    ),
    drag=_("Try a value of x"),
    values=(2, 3, 4, 5, 6),
)
def a_growing_rectangle(draw: Draw, width: int) -> tuple[Figure, Message]:
    figure = squares(width + 3, width, draw.language, columns=width)
    return figure, _("We want $x(x+3)=40$. With $x={width}$, the area is {area}.").with_values(
        width=width, area=width * (width + 3)
    )


NOT_NEGATIVE = _("The other root, ${rejected}$, is negative, which cannot happen here.")
LENGTH_BY_WIDTH = _("Length times width gives the area.")


@quadratics.difficulty(1)
def sides_from_area(draw: Draw) -> Problem:
    s = rectangular_ground(draw, PLOTS, metric=True)
    s.gap, s.area = s.length - s.width, s.length * s.width
    draw.require(s.gap <= 12)
    s.tell(
        _("A rectangular {ground} is {gap.m} longer than it is wide. Its area is {area.m2}."),
        _("The width of a rectangular {ground} is {gap.m} less than its length, and it covers {area.m2}."),
        _("How wide is the {ground}?"),
        GROUND,
    )
    s.note(_("Let the width be $x$. Then the length is $x+{gap}$."), rectangle(s, s.length, s.width, f"x+{s.gap}", "x"))
    solve_quadratic(s, LENGTH_BY_WIDTH, equation := "x*(x+gap)=area", s.width, NOT_NEGATIVE)
    return s.problem(equation, OTHER_QUANTITY.gives("length"), IMPOSSIBLE_ROOT.gives("rejected"), unit="m")


@quadratics.difficulty(1)
def everyone_swaps(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    members = draw.integer(7, 20)
    s.total = members * (members - 1)
    s.tell(
        _("Each member of the {society} gives one {things} to every other member. In all, {total.things} are given."),
        _("At the {society}, {total.things} change hands when everyone gives one to everyone else."),
        _("How many members are there?"),
        MEMBERS,
    )
    s.note(_("Let there be $x$ members. Each gives to the other $x-1$."))
    solve_quadratic(
        s, _("Multiply the givers by the number that each gives."), equation := "x*(x-1)=total", members, NOT_NEGATIVE
    )
    return s.problem(equation, OTHER_QUANTITY.gives("key-1"), IMPOSSIBLE_ROOT.gives("rejected"))


@quadratics.difficulty(2)
def news_that_spreads(draw: Draw) -> Problem:
    s = Story(draw)
    told = draw.integer(5, 14)
    s.total = (1 + told) ** 2
    s.tell(
        _(
            "One person knows some news. In each round, everyone who knows it tells the same number of new people. "
            "After two rounds, {total} people know."
        ),
        _(
            "At first only {name} knows some news, but after two rounds {total} people do. In a round, each person "
            "who knows it tells equally many others."
        ),
        _("How many people does each one tell in a round?"),
        Aside(_("Nobody is told twice."), _("Each round takes {spare} minutes."), 15, 40),
    )
    s.note(
        _("Let each tell $x$ people. After one round $1+x$ know, and each of those tells $x$ more."),
        bar(("1", 1), ("x", 2), ("x(1+x)", 5), total=s.total, shaded=2),
    )
    solve_quadratic(
        s, _("Add the first, and the new ones from both rounds."), equation := "1+x+x*(1+x)=total", told, NOT_NEGATIVE
    )
    return s.problem(equation, STOPPED_EARLY.gives("key+1"), IMPOSSIBLE_ROOT.gives("rejected"))


@quadratics.difficulty(2)
def steady_growth(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    s.before, s.rate = 100 * draw.integer(20, 80), draw.pick((10, 20, 30))
    s.after = s.value("before*(1+rate%)^2")
    s.tell(
        _(
            "The {place} had {before} visitors in March and {after} in May. The number grew by the same percentage in "
            "each of the two months."
        ),
        _(
            "Over two months of equal percentage growth, the monthly visitors to the {place} rose from {before} to "
            "{after}."
        ),
        _("What was the monthly percentage growth?"),
        Aside(_("Each month's growth is on the month before."), _("A ticket costs {spare.money}."), 8, 15),
    )
    s.note(
        _(r"Let the growth be $x\%$. Each month multiplies the number by $1+x\%$."),
        machine([s.before, "", s.after], ["×(1+x%)"] * 2, draw.language),
    )
    s.step(_("So two months multiply by it twice."), equation := "before*(1+x%)^2=after")
    s.square, s.times, s.key = s.value("after/before"), s.value("1+rate%"), s.rate
    s.step(_("Divide both sides by the starting number."), "(1+x%)^2=square")
    s.step(_("Take the square root. The negative one cannot happen here."), "1+x%=times")
    s.step(_("Take off the 1, and count the hundredths."), "x=key")
    return s.problem(
        equation, PERCENTAGES_ADDED.gives("50*(square-1)"), STOPPED_EARLY.gives("100*(square-1)"), unit=PERCENT
    )


@quadratics.difficulty(2)
def the_width_of_a_path(draw: Draw) -> Problem:
    s = rectangular_ground(draw, GARDENS)
    path = draw.integer(*s.bounds(1, 3))
    draw.require(s.width >= 4 * path and (s.length + s.width) % 2 == 0)
    s.area = (s.length - 2 * path) * (s.width - 2 * path)
    s.tell(
        _(
            "A rectangular {ground} measures {length.m} by {width.m}. A path of even width is laid all round the "
            "inside of its edge, and leaves {area.m2}."
        ),
        _(
            "A path of even width runs round the inside edge of a {ground} that is {length.m} long and {width.m} "
            "wide. The rectangle inside the path covers {area.m2}."
        ),
        _("How wide is the path?"),
        GROUND,
    )
    s.note(_("Let the path be $x$ wide. It takes $2x$ off the length, and $2x$ off the width."))
    solve_quadratic(
        s, LENGTH_BY_WIDTH, "(length-2*x)*(width-2*x)=area", path, _("The other root, {rejected}, is too wide to fit.")
    )
    figure = bordered(s, s.length, s.width, path, s.along, s.up, "")
    return s.problem(
        "(length-x-x)*(width-x-x)=area; x+x<width",
        IMPOSSIBLE_ROOT.gives("rejected"),
        HALF_THE_EDGE.gives("2*key"),
        unit="m",
        figure=figure,
    )


@quadratics.difficulty(3)
def a_wall_that_is_too_short(draw: Draw) -> Problem:
    s = rectangular_ground(draw, PLOTS, metric=True)
    s.fence, s.area = s.length + 2 * s.width, s.length * s.width
    draw.require(s.length % 2 == 0 and s.length + 2 < 2 * s.width)
    s.wall = draw.integer(s.length + 1, 2 * s.width - 1)
    s.tell(
        _(
            "A rectangular {ground} of {area.m2} is made against a wall {wall.m} long. Its other three sides use "
            "{fence.m} of fence."
        ),
        _(
            "With {fence.m} of fence for three sides, and part of a wall {wall.m} long for the fourth, {name} "
            "encloses a rectangular {ground} of {area.m2}."
        ),
        _("How long is each side that meets the wall?"),
        BY_THE_WALL,
    )
    s.note(_("Let each side that meets the wall be $x$. The third side is ${fence}-2x$."))
    solve_quadratic(
        s,
        LENGTH_BY_WIDTH,
        "x*(fence-2*x)=area",
        s.width,
        _("The other root, {rejected}, makes the third side longer than the wall."),
    )
    return s.problem(
        "x*y=area; x+x+y=fence; y<=wall",
        IMPOSSIBLE_ROOT.gives("rejected"),
        OTHER_QUANTITY.gives("length"),
        unit="m",
        figure=against_a_wall(s, s.length, s.width, "", "?"),
    )


@quadratics.difficulty(3)
def a_price_cut_for_more_sales(draw: Draw) -> Problem:
    s = Story(draw)
    s.more, small, large = draw.integer(2, 5), *sorted(draw.sample(range(2, 16), 2))
    start = draw.integer(5, 15)
    s.sold, s.margin = s.more * start, start + small + large
    s.target = (s.margin - large) * (s.sold + s.more * large)
    s.one = 1
    s.tell(
        _(
            "A shop sells {sold} jackets a day, and makes {margin.money} on each. For every {one.money} off the "
            "price, it sells {more} more a day. It wants to make {target.money} a day, and to sell as many as it can."
        ),
        _(
            "Each {one.money} cut in the price of a jacket adds {more} to the {sold} sold each day. The profit on one "
            "is now {margin.money}. The shop wants a daily profit of {target.money}, with the larger sales."
        ),
        _("By how much should it cut the price?"),
        RETURNS,
    )
    s.note(_("Let the cut be $x$. It makes ${margin}-x$ on each of ${sold}+{more}x$ jackets."))
    solve_quadratic(
        s,
        _("The profit on one, times the number sold, is the daily profit."),
        equation := "(margin-x)*(sold+more*x)=target",
        large,
        _("The other root, {rejected}, gives the same profit but sells fewer."),
    )
    return s.problem(
        f"{equation}; (margin-y)*(sold+more*y)=target; x>y",
        IMPOSSIBLE_ROOT.gives("rejected"),
        OTHER_QUANTITY.gives("margin-key"),
        unit=MONEY,
    )
