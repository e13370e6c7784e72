"""Stories with a limit: at most, at least, cheaper than."""

import math
import re
from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.number.percentages import WRONG_WHOLE
from curriculum.generators.stories.asides import (
    QUIZ,
    RETURNS,
    SHOPPING,
    VISITS,
)
from curriculum.generators.stories.mistakes import (
    EXTRA_IGNORED,
    FIXED_COST_IGNORED,
    ROUNDED_AGAINST_STORY,
    WRONG_OPERATION,
)
from curriculum.generators.stories.modelling import solve, whole_number
from curriculum.generators.stories.settings import HOBBIES, VENUES
from curriculum.generators.stories.sketches import bar, bars
from curriculum.generators.stories.story import MONEY, Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

inequalities = story_skill(
    "inequality-problems",
    pgettext_lazy("skill", "Word problems with inequalities"),
    "inequalities",
    7,
    "7.EE.B.4b",
    "linear-inequalities",
    "linear-equation-problems",
    also_called=pgettext_lazy(
        "also called", "at least and at most, forming inequalities, budget problems, constraints, greatest whole number"
    ),
)


@inequalities.lesson(
    _(
        r"“At most” means $\le$, and “at least” means $\ge$. Write the inequality and solve it like an equation. Then "
        r"go back to the story for the whole number that it allows: that may not be the nearest one."
    ),
    drag=_("Change the number bought"),
    values=(2, 3, 4, 5),
)
def up_to_the_limit(draw: Draw, bought: int) -> tuple[Figure, Message]:
    figure = bars(draw, bar(7, *[9] * bought, shaded=1), bar(50))
    return figure, _(r"The limit is $7+9x\le50$. With $x={bought}$, the cost is {cost}.").with_values(
        bought=bought, cost=7 + 9 * bought
    )


GREATEST = _("$x$ is a whole number. Take the greatest that fits.")
LEAST = _("$x$ is a whole number. Take the least that fits.")


def _greatest(s: Story, reason: Message, statement: str) -> str:
    """Solves it, and gives conditions: x fits, and the next number does not."""
    solve(s, reason, statement)
    s.draw.require(s.key.denominator > 1)
    whole_number(s, GREATEST, math.floor(s.key))
    return f"{statement}; {_moved(statement, '+').replace('<=', '>')}"


def _least(s: Story, reason: Message, statement: str) -> str:
    solve(s, reason, statement)
    is_strict = "=" not in statement
    s.draw.require(is_strict or s.key.denominator > 1)
    whole_number(s, LEAST, math.floor(s.key) + 1)
    before = _moved(statement, "-")
    return f"{statement}; {before.replace('>', '<=') if is_strict else before.replace('>=', '<')}"


def _moved(statement: str, sign: str) -> str:
    return re.sub(r"\bx\b", f"(x{sign}1)", statement)


@inequalities.difficulty(1)
def within_a_budget(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.price, s.fee = draw.integer(s.cheapest, s.dearest), draw.integer(3, 9)
    s.funds = 10 * (s.price * draw.integer(5, 11) // 10 + 1)
    s.tell(
        _(
            "The {society} has {funds.money} to order {goods.many} at {price.money} each. Delivery costs {fee.money} "
            "for the order."
        ),
        _(
            "One {goods} costs {price.money}, and an order has a {fee.money} delivery charge. The {society} can spend "
            "at most {funds.money}."
        ),
        _("What is the greatest number that it can buy?"),
        SHOPPING,
    )
    s.note(
        _("Let it buy $x$ of them."), bar((f"{s.price}x", 5), (s.fee, 1), ("", Fraction(1, 2)), total=s.funds, shaded=2)
    )
    facts = _greatest(s, _("The total must not be more than the budget."), "price*x+fee<=funds")
    return s.problem(facts, ROUNDED_AGAINST_STORY.gives("key+1"), FIXED_COST_IGNORED.gives(s.funds // s.price))


@inequalities.difficulty(1)
def saving_up(draw: Draw) -> Problem:
    s = Story(draw)
    s.saved, s.weekly, s.price = 5 * draw.integer(4, 16), draw.integer(6, 18), 10 * draw.integer(14, 26)
    s.tell(
        _("{name} has {saved.money}, and saves {weekly.money} each week for a bicycle that costs {price.money}."),
        _("A bicycle costs {price.money}. {name} starts with {saved.money}, and adds {weekly.money} a week."),
        _("What is the least number of weeks until {name} has enough?"),
        Aside(_("None of the money is spent."), _("The bicycle has {spare} gears."), 6, 21),
    )
    s.note(
        _("Let {name} save for $x$ weeks."),
        bar((s.saved, 2), (f"{s.weekly}x", 5), shaded=1),
        bar((s.price, Fraction(13, 2))),
    )
    facts = _least(s, _("The savings must be at least the price."), "saved+weekly*x>=price")
    return s.problem(facts, ROUNDED_AGAINST_STORY.gives("key-1"), FIXED_COST_IGNORED.gives(-(-s.price // s.weekly)))


@inequalities.difficulty(2)
def worth_joining(draw: Draw) -> Problem:
    s = Story(draw, VENUES)
    s.usual, s.fee = draw.integer(s.cheapest, s.dearest), 5 * draw.integer(5, 14)
    s.member = s.usual - draw.integer(3, s.usual // 2)
    s.tell(
        _(
            "A visit to the {place} costs {usual.money}. Members pay {fee.money} to join, and then {member.money} a "
            "visit."
        ),
        _(
            "At the {place}, a {fee.money} membership card cuts the price of a visit from {usual.money} to "
            "{member.money}."
        ),
        _("What is the least number of visits for which joining is cheaper?"),
        VISITS,
    )
    s.note(_("Let there be $x$ visits."), bar((f"{s.usual}x", 7)), bar((s.fee, 2), (f"{s.member}x", 4), shaded=1))
    facts = _least(s, _("Paying each time must cost more than being a member."), "usual*x>fee+member*x")
    return s.problem(facts, ROUNDED_AGAINST_STORY.gives("key-1"), WRONG_OPERATION.gives(s.fee // s.usual + 1))


@inequalities.difficulty(2)
def two_kinds_within_a_budget(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.dear, s.cheap, s.prizes = draw.integer(s.cheapest + 2, s.dearest), draw.integer(2, 3), 5 * draw.integer(3, 6)
    s.funds = 10 * ((s.cheap * s.prizes + (s.dear - s.cheap) * draw.integer(4, 10)) // 10 + 1)
    s.tell(
        _(
            "The {society} buys {prizes} prizes for at most {funds.money}. Each is one {goods} at {dear.money} or one "
            "{things} at {cheap.money}."
        ),
        _(
            "One {goods} costs {dear.money}, and one {things} {cheap.money}. The {society} needs {prizes} items in "
            "all, and has {funds.money}."
        ),
        _("What is the greatest number of {goods.many} that it can buy?"),
        SHOPPING,
    )
    s.note(
        _("Let it buy $x$ {goods.many}, and so ${prizes}-x$ {things.many}."),
        bar(("x", 2), (f"{s.prizes}-x", 3), total=s.prizes, shaded=1),
    )
    facts = _greatest(s, _("The total must not be more than the budget."), "dear*x+cheap*(prizes-x)<=funds")
    draw.require(s.key < s.prizes)
    return s.problem(facts, ROUNDED_AGAINST_STORY.gives("key+1"), EXTRA_IGNORED.gives(s.funds // s.dear))


@inequalities.difficulty(3)
def enough_right_answers(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.asked, s.gain, s.loss = draw.pick((20, 25, 30)), draw.pick((4, 5, 10)), draw.integer(2, 3)
    s.target = 5 * (s.asked * s.gain * draw.integer(6, 8) // 50)
    s.tell(
        _(
            "The {society}'s quiz has {asked} questions. A right answer earns {gain} points, and any other loses "
            "{loss}. {name} wants at least {target} points."
        ),
        _(
            "{name} needs {target} points or more in the {society}'s quiz. Each of its {asked} questions adds {gain} "
            "points if right, and otherwise takes off {loss}."
        ),
        _("What is the least number of right answers needed?"),
        QUIZ,
    )
    s.note(
        _("Let $x$ answers be right. The other ${asked}-x$ lose points."),
        bar(("x", 3), (f"{s.asked}-x", 1), total=s.asked, shaded=1),
    )
    facts = _least(
        s, _("The points won, less the points lost, must reach the target."), "gain*x-loss*(asked-x)>=target"
    )
    return s.problem(facts, ROUNDED_AGAINST_STORY.gives("key-1"), EXTRA_IGNORED.gives(-(-s.target // s.gain)))


@inequalities.difficulty(3)
def the_largest_discount(draw: Draw) -> Problem:
    s = Story(draw)
    s.cost, s.margin, rate = 20 * draw.integer(8, 20), draw.pick((5, 10, 20)), draw.pick((10, 20, 25, 30, 40))
    s.marked = s.value("cost*(1+margin%)") / Fraction(100 - rate, 100)
    draw.require(s.marked.denominator == 1)
    s.tell(
        _(
            "A bicycle costs a shop {cost.money}, and is marked at {marked.money}. In a sale, the shop still wants a "
            "profit of at least {margin}% of its cost."
        ),
        _(
            "A shop buys a bicycle for {cost.money}, and will not sell it for less than {margin}% above that. The "
            "marked price is {marked.money}."
        ),
        _("What is the most that it can take off the marked price?"),
        RETURNS,
    )
    s.note(
        _("Let it take off $x$. The selling price is then ${marked}-x$."),
        bar((s.cost, 4), (f"{s.margin}%", 1), ("x", 2), total=s.marked, shaded=1),
    )
    solve(s, _("The profit must be at least {margin}% of the cost."), "marked-x-cost>=cost*margin%")
    s.step(_("The limit itself is allowed, so it is the most."), "x=key")
    return s.problem(
        "marked-x-cost=cost*margin%",
        WRONG_WHOLE.gives("marked-cost-marked*margin%"),
        EXTRA_IGNORED.gives("marked-cost"),
        unit=MONEY,
    )
