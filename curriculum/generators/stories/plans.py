"""Stories that compare two ways to pay."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.algebra.linear import SIGN_KEPT
from curriculum.generators.notation import decimal
from curriculum.generators.number.percentages import WRONG_WHOLE
from curriculum.generators.stories.asides import (
    COACH_TRIP,
    NO_OTHER_CHARGE,
    RETURNS,
    VISITS,
)
from curriculum.generators.stories.mistakes import (
    FIXED_COST_IGNORED,
    OTHER_QUANTITY,
    ROUNDED_AGAINST_STORY,
    STOPPED_EARLY,
)
from curriculum.generators.stories.modelling import solve
from curriculum.generators.stories.settings import OUTINGS, VENUES
from curriculum.generators.stories.sketches import bar, bars, equal, table
from curriculum.generators.stories.story import MONEY, Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

DEARER_PLAN = Mistake(
    "dearer-plan-chosen",
    _("Works out only one plan, or picks the dearer"),
    _("Work out the whole cost of each plan, and then compare."),
)

plans = story_skill(
    "choosing-a-plan",
    pgettext_lazy("skill", "Choosing the better plan"),
    "equations",
    8,
    "8.EE.C.7b",
    "linear-equation-problems",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "comparing plans, break-even point, phone tariffs, best deal, comparing linear costs, cheapest option",
    ),
)


@plans.lesson(
    _(
        "Write the cost of each plan for $x$ uses. Set the two equal, to find where they break even. Below that point "
        "the plan with the smaller fixed charge is cheaper. Above it, the plan with the lower rate wins."
    ),
    drag=_("Change the number of visits"),
    values=(2, 4, 6, 8, 10),
)
def two_costs_race(draw: Draw, visits: int) -> tuple[Figure, Message]:
    figure = bars(draw, bar(10 * visits, name="A"), bar(30, 5 * visits, name="B", shaded=1))
    return figure, _("For {visits} visits, plan A costs $10x={first}$ and plan B costs $30+5x={second}$.").with_values(
        visits=visits, first=10 * visits, second=30 + 5 * visits
    )


TWO_PLANS = _(
    "At the {place}, plan A costs {usual.money} a visit. Plan B costs {fee.money} for a card, and then {member.money} "
    "a visit."
)
WITH_A_CARD = _(
    "The {place} charges {usual.money} a visit (plan A). With a {fee.money} card, it charges {member.money} a visit "
    "(plan B)."
)
SAME_COST = _("Set the two costs equal.")
PHONE = Aside(NO_OTHER_CHARGE, _("Both plans include {spare} text messages."), 60, 60)


def _card(draw: Draw) -> Story:
    s = Story(draw, VENUES)
    s.usual, s.even = draw.integer(s.cheapest, s.dearest), draw.integer(6, 16)
    s.member = s.usual - draw.integer(3, s.usual // 2)
    s.fee = s.even * (s.usual - s.member)
    draw.require(s.fee % 5 == 0)
    return s


def _price_list(s: Story) -> Figure:
    return table(
        s.draw,
        ["", pgettext_lazy("plan", "Card"), pgettext_lazy("plan", "Each visit")],
        ["A", 0, s.usual],
        ["B", s.fee, s.member],
        heads="both",
    )


@plans.difficulty(1)
def the_cheaper_for_a_known_use(draw: Draw) -> Problem:
    s = _card(draw)
    s.visits = draw.integer(4, 24, but=[s.even])
    s.tell(
        TWO_PLANS,
        WITH_A_CARD,
        _("{name} will go {visits} times, and picks the cheaper plan. What does {name} pay in all?"),
        VISITS,
    )
    s.step(_("Plan A has only a charge for each visit."), "first: usual*visits")
    s.step(_("Plan B has the card once, and a charge for each visit."), "second: fee+member*visits")
    s.choose(
        _("Compare the two totals, and take the smaller."),
        min(s.first, s.second),
        bar(s.first, name="A"),
        bar(s.second, name="B"),
    )
    facts = "x=usual*visits or x=fee+member*visits; x<=usual*visits; x<=fee+member*visits"
    return s.problem(
        facts,
        DEARER_PLAN.gives(max(s.first, s.second)),
        FIXED_COST_IGNORED.gives("member*visits"),
        unit=MONEY,
        figure=_price_list(s),
    )


@plans.difficulty(1)
def breaking_even(draw: Draw) -> Problem:
    s = _card(draw)
    s.tell(TWO_PLANS, WITH_A_CARD, _("For how many visits do the two plans cost the same?"), VISITS)
    s.note(
        _("Let there be $x$ visits. The plans cost ${usual}x$ and ${fee}+{member}x$."),
        bar((f"{s.usual}x", s.usual * s.even), name="A"),
        bar(s.fee, (f"{s.member}x", s.member * s.even), name="B", shaded=1),
    )
    solve(s, SAME_COST, equation := "usual*x=fee+member*x")
    s.note(_("For fewer visits plan A is cheaper, and for more, plan B."))
    return s.problem(
        equation, SIGN_KEPT.gives("fee/(usual+member)"), OTHER_QUANTITY.gives("usual*key"), figure=_price_list(s)
    )


@plans.difficulty(2)
def the_most_for_the_money(draw: Draw) -> Problem:
    s = _card(draw)
    s.funds = math.lcm(s.usual, 10) * draw.integer(1, 8)
    draw.require(
        s.fee + 3 * s.member <= s.funds <= 30 * s.usual
        and (s.funds - s.fee) % s.member == 0
        and s.funds != s.usual * s.even
    )
    s.tell(
        TWO_PLANS,
        WITH_A_CARD,
        _("{name} has {funds.money} to spend. What is the greatest number of visits that this pays for?"),
        VISITS,
    )
    s.step(_("With plan A, all the money goes on visits."), "first: funds÷usual")
    s.step(
        _("With plan B, the card is paid for first."),
        "second: (funds-fee)÷member",
        bar(s.fee, ("?", s.funds - s.fee), total=s.funds, shaded=1),
    )
    s.choose(_("Take the plan that gives more visits."), max(s.first, s.second))
    facts = "usual*x=funds or fee+member*x=funds; usual*x>=funds; fee+member*x>=funds"
    return s.problem(facts, DEARER_PLAN.gives(min(s.first, s.second)), FIXED_COST_IGNORED.gives(s.funds // s.member))


@plans.difficulty(2)
def free_gifts_or_a_discount(draw: Draw) -> Problem:
    s = Story(draw)
    s.bat, s.box, s.bats, s.rate = (
        10 * draw.integer(3, 8),
        draw.pick((4, 5, 6, 8)),
        draw.integer(4, 8),
        draw.pick((10, 20)),
    )
    s.tenths = (100 - s.rate) // 10
    boxes = s.value("(box*bats-rate%*bat*bats)/(rate%*box)")
    draw.require(boxes.denominator == 1 and s.bats < boxes <= 40)
    s.tell(
        _(
            "A club needs {bats} bats at {bat.money} each, and more than {bats} boxes of balls at {box.money} each. "
            "Shop A gives a free box with each bat. Shop B takes {rate}% off everything."
        ),
        _(
            "In two shops a bat costs {bat.money}, and a box of balls {box.money}. The first gives a free box with "
            "each bat, and the second gives {rate}% off. A club buys {bats} bats, and more boxes than bats."
        ),
        _("For how many boxes do the two shops cost the same?"),
        RETURNS,
    )
    s.fixed, s.share = s.bat * s.bats, s.value("1-rate%")
    s.note(
        _("Let it need $x$ boxes. The bats are marked at {fixed.money}, and shop A charges for only $x-{bats}$ boxes."),
        bar((s.bats, 1), (f"x-{s.bats}", 2), total="x", shaded=1),
    )
    solve(s, SAME_COST, "fixed+box*(x-bats)=share*(fixed+box*x)")
    return s.problem(
        "bat*bats+box*(x-bats)=share*(bat*bats+box*x)",
        OTHER_QUANTITY.gives("key-bats"),
        WRONG_WHOLE.gives("bats/(rate%)"),
    )


@plans.difficulty(3)
def minutes_included(draw: Draw) -> Problem:
    s = Story(draw)
    s.low, s.rate, s.few = draw.integer(8, 19), Fraction(draw.pick((10, 20, 25)), 100), 50 * draw.integer(2, 4)
    s.many, s.high = s.few + 50 * draw.integer(3, 6), s.low + draw.integer(8, 25)
    draw.require(s.value("few+(high-low)/rate") < s.many)
    s.tell(
        _(
            "Phone plan A costs {low.money} a month, with {few} minutes included. Plan B costs {high.money}, with "
            "{many} minutes. On both, each extra minute costs {rate.money}."
        ),
        _(
            "{name} can pay {low.money} a month for {few} minutes of calls (plan A), or {high.money} for {many} (plan "
            "B). Any more minutes cost {rate.money} each."
        ),
        _("For how many minutes of calls in a month do they cost the same?"),
        PHONE,
    )
    s.note(
        _(
            "Up to {few} minutes, A is cheaper. Beyond {many}, both rise at one rate. So let $x$ minutes lie between "
            "them."
        ),
        table(
            draw,
            ["x", f"≤{s.few}", f"{s.few}–{s.many}"],
            ["A", s.low, f"{s.low}+{decimal(s.rate)}(x-{s.few})"],
            ["B", s.high, s.high],
            heads="both",
        ),
    )
    solve(s, SAME_COST, equation := "low+rate*(x-few)=high")
    return s.problem(
        f"{equation}; x<many", STOPPED_EARLY.gives("key-few"), FIXED_COST_IGNORED.gives("few+high/rate"), unit="min"
    )


@plans.difficulty(3)
def the_cheapest_mix_of_coaches(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    s.large, s.small, s.coaches = draw.pick((45, 50, 55)), draw.pick((25, 30, 35)), draw.integer(5, 8)
    s.dear, s.cheap, s.needed = 20 * draw.integer(19, 25), 20 * draw.integer(12, 16), draw.integer(2, s.coaches - 1)
    s.people = s.small * s.coaches + (s.large - s.small) * s.needed - draw.integer(2, s.large - s.small - 2)
    s.tell(
        _(
            "A school hires exactly {coaches} coaches to take {people} people to the {place}. A large one seats "
            "{large} and costs {dear.money}. A small one seats {small} and costs {cheap.money}."
        ),
        _(
            "Coaches of {large} seats cost {dear.money}, and coaches of {small} seats cost {cheap.money}. A trip to "
            "the {place} needs seats for {people}, in exactly {coaches} coaches."
        ),
        _("What is the lowest possible cost?"),
        COACH_TRIP,
    )
    s.step(_("Suppose that all the coaches are small. Count the people with no seat."), "short: people-small*coaches")
    s.step(_("Each swap to a large coach adds these seats."), "gain: large-small")
    s.step(
        _("Each swap also costs more, so make the fewest that seat everyone: {needed}."),
        "gain*needed",
        equal(s.coaches, total=s.coaches, shaded=s.needed),
    )
    s.step(_("Add the costs of the large coaches and the small ones."), "dear*needed+cheap*(coaches-needed)")
    facts = "x=dear*y+cheap*(coaches-y); large*y+small*(coaches-y)>=people; large*(y-1)+small*(coaches-y+1)<people"
    return s.problem(
        facts, ROUNDED_AGAINST_STORY.gives("key-dear+cheap"), DEARER_PLAN.gives("dear*coaches"), unit=MONEY, whole="y"
    )
