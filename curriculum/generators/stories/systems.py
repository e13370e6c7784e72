"""Stories that lead to a pair of equations."""

from curriculum.generators import Draw, Listed, Problem
from curriculum.generators.algebra.linear import SIGN_KEPT, linear_steps
from curriculum.generators.notation import term
from curriculum.generators.stories.mistakes import OTHER_QUANTITY
from curriculum.generators.stories.telling import (
    SAME_PRICE,
    WHOLE,
    Story,
    age_of,
    founding_of,
    scene,
    story_skill,
    word_problem,
)
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

systems = story_skill(
    "system-problems",
    pgettext_lazy("skill", "Word problems with two unknowns"),
    "systems",
    8,
    "8.EE.C.8c",
    "systems-by-elimination",
    "linear-equation-problems",
)
TWO_FACTS = _("The story gives two facts. Write an equation for each.")


@systems.difficulty(1)
def two_kinds_of_ticket(draw: Draw) -> Problem:
    place = scene(draw)[0].club
    adults, children, cheap = draw.integer(3, 12), draw.integer(13, 35), draw.integer(4, 12)
    dear, people = cheap + draw.integer(3, 9), adults + children
    cost = adults * dear + children * cheap
    story = Story(
        _(
            "The {place} charges {adult_price} for an adult and {child_price} for a child. "
            "A group of {people} pays {cost}.",
            place=place,
            adult_price=draw.money(dear),
            child_price=draw.money(cheap),
            people=people,
            cost=draw.money(cost),
        ),
        _(
            "A school spends {cost} on {people} tickets for the {place}. "
            "Adults' tickets are {adult_price} each, and children's are {child_price}.",
            cost=draw.money(cost),
            people=people,
            place=place,
            adult_price=draw.money(dear),
            child_price=draw.money(cheap),
        ),
        _("How many adults are there?"),
        _("Everyone has one ticket."),
        founding_of(draw, place),
    )
    naming = _("Let there be $x$ adults and $y$ children.")
    return word_problem(
        draw,
        story,
        f"x+y={people}; {dear}*x+{cheap}*y={cost}",
        adults,
        domain=WHOLE,
        others={"y": WHOLE},
        hints=[naming, TWO_FACTS],
        solution=[
            (naming, rf"x+y={people},\ {dear}x+{cheap}y={cost}"),
            (_("Substitute for $y$."), f"{dear}x+{cheap}({people}-x)={cost}"),
            f"{dear - cheap}x={cost - cheap * people}",
            f"x={adults}",
        ],
        mistakes=[OTHER_QUANTITY.gives(children)],
    )


@systems.difficulty(2)
def two_purchases(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    goods, things, price, small = (
        hobby.goods,
        hobby.collectable,
        draw.integer(hobby.cheapest, hobby.dearest),
        draw.integer(2, 3),
    )
    a, b, scale, c = draw.integer(2, 5), draw.integer(2, 4), draw.integer(2, 3), draw.integer(2, 3)
    draw.require(a * scale > c)
    first, second = a * price + b * small, c * price + b * scale * small
    one, two = (Listed([draw.count(m, goods), draw.count(n, things)]) for m, n in ((a, b), (c, b * scale)))
    story = Story(
        _(
            "{name} pays {first_cost} for {first_purchase}. {friend} pays {second_cost} for {second_purchase}.",
            name=name,
            first_cost=draw.money(first),
            first_purchase=one,
            friend=friend,
            second_cost=draw.money(second),
            second_purchase=two,
        ),
        _(
            "In a shop, {first_purchase} cost {first_cost}, and {second_purchase} cost {second_cost}.",
            first_purchase=one,
            first_cost=draw.money(first),
            second_purchase=two,
            second_cost=draw.money(second),
        ),
        pgettext_lazy("one of two kinds", "How much does one {goods} cost?", goods=goods),
        SAME_PRICE,
        age_of(draw, name),
    )
    naming = _("Let one {goods} cost $x$, and one {things} $y$.", goods=goods, things=things)
    return word_problem(
        draw,
        story,
        f"{a}*x+{b}*y={first}; {c}*x+{b * scale}*y={second}",
        price,
        others={"y": "positive"},
        unit=draw.currency.symbol,
        marks=3,
        hints=[naming, TWO_FACTS],
        solution=[
            (naming, rf"{a}x+{b}y={first},\ {c}x+{b * scale}y={second}"),
            (_("Multiply the first by {scale}.", scale=scale), f"{a * scale}x+{b * scale}y={first * scale}"),
            (_("Subtract the second."), f"{term(a * scale - c, 'x')}={first * scale - second}"),
            *linear_steps(a * scale - c, 0, 0, first * scale - second),
        ],
        mistakes=[OTHER_QUANTITY.gives(small)],
    )


@systems.difficulty(3)
def coaches(draw: Draw) -> Problem:
    place = scene(draw)[0].club
    seats, extra, count = draw.pick((30, 35, 40, 42, 45, 48)), draw.integer(3, 6), draw.integer(3, 6)
    standing, bigger = extra * count, seats + extra
    draw.require(standing < seats)
    story = Story(
        _(
            "For a trip to the {place}, coaches of {seats} seats leave {standing} students without a seat. "
            "The same number of coaches of {more_seats} seats are filled exactly.",
            place=place,
            seats=seats,
            standing=standing,
            more_seats=bigger,
        ),
        _(
            "Students going to the {place} exactly fill some coaches of {more_seats} seats. "
            "With as many coaches of {seats} seats, {standing} of them would be left behind.",
            place=place,
            more_seats=bigger,
            seats=seats,
            standing=standing,
        ),
        _("How many students are there?"),
        _("Each seat holds one student."),
        founding_of(draw, place),
    )
    naming = _("Let there be $x$ students and $y$ coaches.")
    return word_problem(
        draw,
        story,
        f"{seats}*y+{standing}=x; {bigger}*y=x",
        bigger * count,
        domain=WHOLE,
        others={"y": WHOLE},
        marks=3,
        hints=[naming, TWO_FACTS],
        solution=[
            (naming, rf"x={seats}y+{standing},\ x={bigger}y"),
            f"{bigger}y={seats}y+{standing}",
            *linear_steps(bigger, 0, seats, standing, "y"),
            (_("Substitute back."), rf"x={bigger}\times{count}={bigger * count}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(count), SIGN_KEPT.gives(seats * count - standing)],
    )
