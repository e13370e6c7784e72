"""Stories that lead to an inequality or to a quadratic equation."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.notation import decimal, polynomial
from curriculum.generators.number.percentages import PERCENTAGES_ADDED
from curriculum.generators.stories.mistakes import FIXED_COST_IGNORED, OTHER_QUANTITY, ROUNDED_AGAINST_STORY
from curriculum.generators.stories.telling import (
    SAME_PRICE,
    WHOLE,
    WHOLE_THINGS,
    Story,
    age_of,
    founding_of,
    scene,
    story_skill,
    word_problem,
)
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

IMPOSSIBLE_ROOT = Mistake(
    "impossible-root-kept",
    _("Keeps a root that the story rules out"),
    _("That solves the equation, but it cannot happen in the story."),
)

# A greatest or least whole number is the one whose slack, s, is less than one more step would use.
SLACK = {"s": "nonnegative"}
ROUND_FOR_THE_STORY = _("Take the nearest whole number that fits.")

inequalities = story_skill(
    "inequality-problems",
    pgettext_lazy("skill", "Word problems with inequalities"),
    "inequalities",
    7,
    "7.EE.B.4b",
    "linear-inequalities",
    "linear-equation-problems",
)


@inequalities.difficulty(1)
def within_a_budget(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    goods, price, delivery = hobby.goods, draw.integer(hobby.cheapest, hobby.dearest), draw.integer(4, 9)
    budget = 10 * draw.integer(7, 20)
    most, spare = divmod(budget - delivery, price)
    draw.require(spare and most > 2)
    story = Story(
        _(
            "{name} has {budget} to order {goods.many} at {price} each. Delivery costs {delivery} for the order.",
            name=name,
            budget=draw.money(budget),
            goods=goods,
            price=draw.money(price),
            delivery=draw.money(delivery),
        ),
        _(
            "Each {goods} costs {price}, and there is one delivery charge of {delivery}. "
            "{name} can spend up to {budget}.",
            goods=goods,
            price=draw.money(price),
            delivery=draw.money(delivery),
            name=name,
            budget=draw.money(budget),
        ),
        _(
            # Translators: you may also use {goods}.
            "What is the greatest number that {name} can buy?",
            name=name,
            goods=goods,
        ),
        SAME_PRICE,
        age_of(draw, name),
    )
    naming = _(
        # Translators: you may also use {goods}.
        "Call the number bought $x$.",
        goods=goods,
    )
    return word_problem(
        draw,
        story,
        f"{price}*x+{delivery}+s={budget}",
        most,
        domain=WHOLE,
        others=SLACK,
        constraints=[f"s<{price}"],
        hints=[naming, _("The total cost must not be more than the budget.")],
        solution=[
            (naming, rf"{price}x+{delivery}\le{budget}"),
            rf"{price}x\le{budget - delivery}",
            (ROUND_FOR_THE_STORY, f"x={most}"),
        ],
        mistakes=[ROUNDED_AGAINST_STORY.gives(most + 1), FIXED_COST_IGNORED.gives(budget // price)],
    )


@inequalities.difficulty(2)
def worth_joining(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    place, reduced, saving, fee = hobby.club, draw.integer(4, 12), draw.integer(3, 7), 5 * draw.integer(4, 14)
    draw.require(fee % saving)
    least, full = fee // saving + 1, reduced + saving
    story = Story(
        _(
            "A visit to the {place} costs {full}. Members pay {fee} to join, and then {reduced} a visit.",
            place=place,
            full=draw.money(full),
            fee=draw.money(fee),
            reduced=draw.money(reduced),
        ),
        _(
            "A pass for the {place} costs {fee}, and cuts {name}'s price for each visit from {full} to {reduced}.",
            place=place,
            fee=draw.money(fee),
            name=name,
            full=draw.money(full),
            reduced=draw.money(reduced),
        ),
        _("What is the least number of visits for which that works out cheaper?"),
        _("The prices do not change."),
        age_of(draw, name),
    )
    naming = _("Call the number of visits $x$.")
    return word_problem(
        draw,
        story,
        f"{reduced}*x+{fee}+s={full}*x",
        least,
        domain=WHOLE,
        others={"s": "positive"},
        constraints=[f"s<={full}-{reduced}"],
        hints=[naming, _("Write the total cost of each way, and compare them.")],
        solution=[(naming, f"{reduced}x+{fee}<{full}x"), f"{saving}x>{fee}", (ROUND_FOR_THE_STORY, f"x={least}")],
        mistakes=[ROUNDED_AGAINST_STORY.gives(least - 1)],
    )


@inequalities.difficulty(3)
def enough_right_answers(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    society, asked, gain, loss = hobby.society, draw.pick((20, 25, 30)), draw.pick((4, 5, 10)), draw.integer(2, 3)
    target = 5 * draw.integer(asked * gain // 10, asked * gain * 4 // 25)
    below, spare = divmod(target + loss * asked, gain + loss)
    draw.require(spare)
    story = Story(
        _(
            "The {society}'s quiz has {questions} questions. "
            "A right answer earns {gain} points, and any other loses {loss}. {name} wants at least {target} points.",
            society=society,
            questions=asked,
            gain=gain,
            loss=loss,
            name=name,
            target=target,
        ),
        _(
            "{name} needs {target} points or more from {questions} questions in the {society}'s quiz. "
            "Each gains {gain} points if right, and otherwise costs {loss}.",
            name=name,
            target=target,
            questions=asked,
            society=society,
            gain=gain,
            loss=loss,
        ),
        _("What is the least number of right answers needed?"),
        WHOLE_THINGS,
        age_of(draw, name),
    )
    naming = _("Call the number of right answers $x$.")
    return word_problem(
        draw,
        story,
        f"{gain}*x-{loss}*({asked}-x)={target}+s",
        below + 1,
        domain=WHOLE,
        others=SLACK,
        constraints=[f"s<{gain}+{loss}"],
        hints=[naming, _("How many answers are not right, and what do they cost?")],
        solution=[
            (naming, rf"{gain}x-{loss}({asked}-x)\ge{target}"),
            rf"{gain + loss}x\ge{target + loss * asked}",
            (ROUND_FOR_THE_STORY, f"x={below + 1}"),
        ],
        mistakes=[
            ROUNDED_AGAINST_STORY.gives(below),
            FIXED_COST_IGNORED.gives(-(-target // gain), _("Remember the points that are lost.")),
        ],
    )


quadratics = story_skill(
    "quadratic-problems",
    pgettext_lazy("skill", "Word problems with quadratics"),
    "quadratics",
    9,
    "HSA.CED.A.1",
    "quadratics-by-factoring",
    "linear-equation-problems",
)
POSITIVE_ROOT = _("Only the positive root fits the story.")


@quadratics.difficulty(1)
def sides_from_area(draw: Draw) -> Problem:
    hobby, _name, _friend = scene(draw)
    ground, width, more = hobby.ground, draw.integer(4, 14), draw.integer(2, 9)
    size = width * (width + more)
    area, longer = draw.measure(size, "m^2"), draw.measure(more, "m")
    story = Story(
        _(
            "A rectangular {ground} has an area of {area}. Its length is {difference} more than its width.",
            ground=ground,
            area=area,
            difference=longer,
        ),
        _(
            "The width of a rectangular {ground} is {difference} less than its length, and it covers {area}.",
            ground=ground,
            difference=longer,
            area=area,
        ),
        _("How wide is it?"),
        _("Lengths are positive."),
        founding_of(draw, hobby.society),
    )
    naming = _("Call the width $x$.")
    return word_problem(
        draw,
        story,
        f"x*(x+{more})={size}",
        width,
        unit=draw.unit("m"),
        hints=[naming, _("Write the area with $x$, and solve.")],
        solution=[
            (naming, f"x(x+{more})={size}"),
            f"{polynomial(1, more, -size)}=0",
            f"(x-{width})(x+{width + more})=0",
            (POSITIVE_ROOT, f"x={width}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(width + more), IMPOSSIBLE_ROOT.gives(-width - more)],
    )


@quadratics.difficulty(2)
def everyone_swaps(draw: Draw) -> Problem:
    hobby, _name, _friend = scene(draw)
    things, society, members = hobby.collectable, hobby.society, draw.integer(6, 30)
    gifts = members * (members - 1)
    given = draw.count(gifts, things)
    story = Story(
        _(
            "Each member of the {society} gives one {things} to every other member. In all, {all_things} are given.",
            society=society,
            things=things,
            all_things=given,
        ),
        _(
            # Translators: you may also use {things}.
            "At a party of the {society}, {all_things} change hands when everyone gives one to everyone else.",
            society=society,
            all_things=given,
            things=things,
        ),
        _(
            # Translators: you may also use {society}.
            "How many members are there?",
            society=society,
        ),
        _("The number of members is positive."),
        founding_of(draw, society),
    )
    naming = _("Let there be $x$ members.")
    return word_problem(
        draw,
        story,
        f"x*(x-1)={gifts}",
        members,
        domain=WHOLE,
        hints=[naming, _("How many does each member give?")],
        solution=[
            (naming, f"x(x-1)={gifts}"),
            f"{polynomial(1, -1, -gifts)}=0",
            f"(x-{members})(x+{members - 1})=0",
            (POSITIVE_ROOT, f"x={members}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(members - 1), IMPOSSIBLE_ROOT.gives(1 - members)],
    )


@quadratics.difficulty(3)
def steady_growth(draw: Draw) -> Problem:
    place = scene(draw)[0].club
    rate, start = draw.pick((10, 20, 30, 40, 50)), 100 * draw.integer(2, 30)
    factor = Fraction(100 + rate, 100)
    end = start * factor**2
    story = Story(
        _(
            "The {place} had {start} visitors in March and {end} in May. "
            "The number grew by the same percentage each month.",
            place=place,
            start=start,
            end=end,
        ),
        _(
            "Over two months of equal percentage growth, the {place}'s monthly visitors rose from {start} to {end}.",
            place=place,
            start=start,
            end=end,
        ),
        _("What was the monthly percentage growth?"),
        _("The growth rate is positive."),
        founding_of(draw, place),
    )
    naming = _(r"Call the growth $x\%$.")
    grown = r"1+\frac{x}{100}"
    return word_problem(
        draw,
        story,
        f"{start}*(1+x/100)^2={end}",
        rate,
        unit="%",
        hints=[naming, _("The number is multiplied by the same factor twice.")],
        solution=[
            (naming, rf"{start}\left({grown}\right)^2={end}"),
            rf"\left({grown}\right)^2={decimal(factor**2)}",
            (POSITIVE_ROOT, f"{grown}={decimal(factor)}"),
            f"x={rate}",
        ],
        mistakes=[PERCENTAGES_ADDED.gives(50 * (factor**2 - 1)), OTHER_QUANTITY.gives(100 * (factor**2 - 1))],
    )
