"""Stories that lead to one linear equation."""

from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.algebra.linear import SIGN_KEPT
from curriculum.generators.stories.asides import COLLECTION, MEMBERS, ROADWORKS, SHOPPING, WHOLE_THINGS
from curriculum.generators.stories.mistakes import (
    COMPARISON_REVERSED,
    EXTRA_IGNORED,
    FIXED_COST_IGNORED,
    ONE_PART_MISSED,
    OTHER_QUANTITY,
)
from curriculum.generators.stories.modelling import solve
from curriculum.generators.stories.settings import HOBBIES
from curriculum.generators.stories.sketches import bar, bars, equal
from curriculum.generators.stories.story import MONEY, Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

stories = story_skill(
    "linear-equation-problems",
    pgettext_lazy("skill", "Word problems with linear equations"),
    "equations",
    7,
    "7.EE.B.4a",
    "two-step-equations",
    also_called=pgettext_lazy(
        "also called",
        "forming and solving equations, writing equations from words, consecutive numbers, modelling with equations",
    ),
)


@stories.lesson(
    _(
        "Call the unknown amount $x$, and write the other amounts in terms of it. Find one thing that the story lets "
        "you say in two ways: that is your equation. Solve it, and check the answer in the story itself."
    ),
    drag=_("Try a value of x"),
    values=(5, 6, 7, 8, 9),
)
def trying_values(draw: Draw, price: int) -> tuple[Figure, Message]:
    figure = bars(draw, bar(price, price, price, 5, shaded=3), bar(26))
    return figure, _("Three at $x$ each, and 5 more, must make 26. Here $3x+5={total}$.").with_values(
        total=3 * price + 5
    )


@stories.difficulty(1)
def price_and_delivery(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.bought, price, s.fee = draw.integer(3, 6), draw.integer(s.cheapest, s.dearest), draw.integer(3, 9)
    s.total = s.bought * price + s.fee
    s.tell(
        _("{name} orders {bought.goods}. Delivery costs {fee.money}, and the total is {total.money}."),
        _("{name} pays {total.money} for {bought.goods}. That includes {fee.money} for delivery."),
        _("How much does one {goods} cost?"),
        SHOPPING,
    )
    s.note(
        _("Let $x$ be the price of one {goods}."),
        bar(*[("x", price)] * s.bought, s.fee, total=s.total, shaded=s.bought),
    )
    solve(s, _("The goods and the delivery make the total."), equation := "bought*x+fee=total")
    s.check("bought*key+fee")
    return s.problem(
        equation, FIXED_COST_IGNORED.gives("total/bought"), SIGN_KEPT.gives("(total+fee)/bought"), unit=MONEY
    )


@stories.difficulty(1)
def more_than_a_multiple(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.times, fewer, s.extra = draw.integer(2, 5), draw.integer(12, 40), draw.integer(3, 15)
    s.own = s.times * fewer + s.extra
    s.tell(
        _("{name} has {own.things}. That is {extra} more than {times} times as many as {friend} has."),
        _("If you multiply the number of {friend}'s {things.many} by {times} and add {extra}, you get {name}'s {own}."),
        _("How many {things.many} does {friend} have?"),
        COLLECTION,
    )
    s.note(
        _("Let $x$ be the number that {friend} has."),
        bar(("x", fewer), name=s.friend, shaded=1),
        bar(*[("x", fewer)] * s.times, s.extra, name=s.name, total=s.own, shaded=s.times),
    )
    solve(s, _("Write {name}'s number in two ways."), equation := "times*x+extra=own")
    s.check("times*key+extra")
    return s.problem(
        equation,
        EXTRA_IGNORED.gives("own/times"),
        COMPARISON_REVERSED.gives("own*times+extra"),
        SIGN_KEPT.gives("(own+extra)/times"),
    )


@stories.difficulty(2)
def two_collections(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.times, fewer, s.extra = draw.integer(2, 4), draw.integer(12, 40), draw.integer(3, 15)
    s.total = (s.times + 1) * fewer + s.extra
    s.tell(
        _("{name} has {extra} more than {times} times as many {things.many} as {friend}. Together they have {total}."),
        _(
            "{name} and {friend} have {total.things} in all. {name}'s number is {times} times {friend}'s, and {extra} "
            "more."
        ),
        _("How many {things.many} does {friend} have?"),
        COLLECTION,
    )
    s.note(
        _("Let $x$ be the number that {friend} has. Then {name} has ${times}x+{extra}$."),
        bar(("x", fewer), name=s.friend, shaded=1),
        bar(*[("x", fewer)] * s.times, s.extra, name=s.name, shaded=s.times),
    )
    solve(s, _("The two numbers make the total."), equation := "x+(times*x+extra)=total")
    return s.problem(
        equation,
        EXTRA_IGNORED.gives("total/(times+1)"),
        OTHER_QUANTITY.gives("total-key"),
        ONE_PART_MISSED.gives("(total-extra)/times"),
    )


@stories.difficulty(2)
def points_in_a_league(draw: Draw) -> Problem:
    s = Story(draw)
    wins, draws, s.lost, s.prize = draw.integer(4, 12), draw.integer(2, 7), draw.integer(2, 6), 3
    s.games, s.points = wins + draws + s.lost, s.prize * wins + draws
    s.open = s.games - s.lost
    s.tell(
        _(
            "A football team gets {prize} points for a win, 1 for a draw and none for a loss. In {games} games it "
            "loses {lost}, and gets {points} points."
        ),
        _(
            "A team has {points} points from {games} games, of which it lost {lost}. A win is worth {prize} points, a "
            "draw 1 and a loss 0."
        ),
        _("How many games does it win?"),
        Aside(_("No points are taken away."), _("The team has scored {spare} goals."), 21, 45),
    )
    s.note(
        _("Let $x$ be the number of wins. The {open} games that are not lost include ${open}-x$ draws."),
        bar(("x", wins), (f"{s.open}-x", 6), s.lost, total=s.games, shaded=1),
    )
    solve(s, _("The points for wins and for draws make the total."), "prize*x+(open-x)=points")
    return s.problem(
        "x+y+lost=games; prize*x+y=points", OTHER_QUANTITY.gives(draws), EXTRA_IGNORED.gives("points/prize")
    )


@stories.difficulty(2)
def three_dates_in_a_column(draw: Draw) -> Problem:
    s = Story(draw)
    s.week, s.total = 7, 3 * draw.integer(9, 23)
    s.tell(
        _(
            "On a calendar, {name} rings three dates, one under another. Each is {week} days after the one above, and "
            "they add up to {total}."
        ),
        _("Three dates in one month are each {week} days apart. {name} adds them, and gets {total}."),
        _("What is the earliest of the three dates?"),
        Aside(WHOLE_THINGS, _("The month has {spare} days."), 30, 31),
    )
    s.later = 2 * s.week
    s.note(
        _("Let $x$ be the earliest. The others are $x+{week}$ and $x+{later}$."),
        bar(("x", 12), shaded=1),
        bar(("x", 12), s.week, shaded=1),
        bar(("x", 12), s.week, s.week, shaded=1),
    )
    solve(s, _("Their sum is given."), "x+(x+week)+(x+later)=total")
    return s.problem(
        "x+(x+week)+(x+week+week)=total", OTHER_QUANTITY.gives("total/3"), EXTRA_IGNORED.gives("(total-week)/3")
    )


@stories.difficulty(3)
def too_many_or_too_few(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    people, s.few = draw.integer(12, 32), draw.integer(3, 6)
    s.many = s.few + draw.integer(1, 2)
    s.over = draw.integer(4, people - 4)
    s.short = (s.many - s.few) * people - s.over
    s.tell(
        _(
            "The {society} hands out some {things.many}. With {few} for each member, {over} are left over. To give "
            "each {many}, it would need {short} more."
        ),
        _(
            "The {society} is {short.things} short of giving each member {many}. If each gets {few}, there are {over} "
            "to spare."
        ),
        _("How many members are there?"),
        MEMBERS,
    )
    s.note(
        _("Let $x$ be the number of members."),
        bar((f"{s.few}x", s.few * people), s.over, shaded=2),
        bar(("", s.few * people + s.over), s.short, total=f"{s.many}x", shaded=1),
    )
    solve(s, _("The number of {things.many} is the same either way."), equation := "few*x+over=many*x-short")
    s.check("few*key+over")
    return s.problem(
        equation, SIGN_KEPT.gives(Fraction(abs(s.short - s.over), s.many - s.few)), OTHER_QUANTITY.gives("few*key+over")
    )


@stories.difficulty(3)
def parts_that_make_sets(draw: Draw) -> Problem:
    s = Story(draw)
    s.tops, s.legs, s.each = draw.integer(3, 8), 4 * draw.integer(3, 9), 4
    makers = draw.integer(4, 20)
    s.people = makers + s.value("each*tops/legs") * makers
    draw.require(s.people.denominator == 1 and s.people <= 45 and s.people != 2 * makers)
    s.tell(
        _(
            "A workshop has {people} workers. In a day, each can make {tops} table tops or {legs} legs. A table needs "
            "one top and {each} legs."
        ),
        _(
            "A table is one top and {each} legs. Each of {people} workers makes either {tops} tops a day or {legs} "
            "legs a day."
        ),
        _("How many workers should make tops, so that the parts match exactly?"),
        ROADWORKS,
    )
    s.note(
        _("Let $x$ workers make tops. Then ${people}-x$ make legs."),
        bar(("x", 2), (f"{s.people}-x", 3), total=s.people, shaded=1),
    )
    solve(s, _("There must be {each} times as many legs as tops."), equation := "each*tops*x=legs*(people-x)")
    return s.problem(
        equation, OTHER_QUANTITY.gives("people-key"), COMPARISON_REVERSED.gives("each*legs*people/(tops+each*legs)")
    )


@stories.difficulty(3)
def moving_between_groups(draw: Draw) -> Problem:
    s = Story(draw)
    s.times, after, moved = draw.integer(2, 3), draw.integer(9, 18), draw.integer(3, 9)
    s.first, s.second = s.times * after - moved, after + moved
    s.tell(
        _(
            "At a tree planting, {first} students work on the hill and {second} by the river. Some move from the "
            "river to the hill, which then has {times} times as many."
        ),
        _(
            "Team A has {first} students and team B has {second}. Some move from B to A, so that A is {times} times "
            "the size of B."
        ),
        _("How many students move?"),
        Aside(_("Nobody joins or leaves."), _("There are {spare} teachers with them."), 2, 6),
    )
    s.note(
        _("Let $x$ students move. The groups become ${first}+x$ and ${second}-x$."),
        equal(s.times, total=f"{s.first}+x"),
        equal(1, total=f"{s.second}-x", shaded=1),
    )
    solve(s, _("The larger is then {times} times the smaller."), equation := "first+x=times*(second-x)")
    return s.problem(equation, EXTRA_IGNORED.gives("times*second-first"), OTHER_QUANTITY.gives("second-key"))
