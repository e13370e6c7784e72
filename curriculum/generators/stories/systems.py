"""Stories that lead to two equations in two unknowns."""

from curriculum.generators import Draw, Problem
from curriculum.generators.stories.asides import COACH_TRIP, SHOPPING, TICKETS
from curriculum.generators.stories.mistakes import AVERAGES_AVERAGED, EXTRA_IGNORED, OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.modelling import solve_system, write_system
from curriculum.generators.stories.settings import HOBBIES, OUTINGS
from curriculum.generators.stories.sketches import bar, bars, table
from curriculum.generators.stories.story import MONEY, Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

systems = story_skill(
    "system-problems",
    pgettext_lazy("skill", "Word problems with two unknowns"),
    "systems",
    8,
    "8.EE.C.8c",
    "systems-by-elimination",
    "linear-equation-problems",
    also_called=pgettext_lazy(
        "also called",
        "simultaneous equations word problems, systems of equations word problems, mixture problems, ticket problems, "
        "digit problems",
    ),
)


@systems.lesson(
    _(
        "Two unknown amounts need two letters and two facts. Often one fact counts the things and the other totals "
        "their cost. Write an equation for each fact, and then combine them so that one letter cancels."
    )
)
def what_differs(draw: Draw) -> tuple[Figure, Message]:
    x, y = ("x", 5), ("y", 4)
    figure = bars(draw, bar(y, y, x, total=13, shaded=2), bar(y, y, x, x, x, total=23, shaded=2))
    return figure, _("The bars differ by $2x$, and the totals by 10. So $x=5$, and then $y=4$.")


@systems.difficulty(1)
def two_kinds_of_ticket(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    adults, children, s.child = draw.integer(3, 9), draw.integer(22, 45), draw.integer(s.cheapest, s.dearest)
    s.adult = s.child + draw.integer(3, 9)
    s.tickets, s.total = adults + children, adults * s.adult + children * s.child
    s.tell(
        _(
            "A school buys {tickets} tickets for the {place}, for {total.money}. An adult's costs {adult.money}, and "
            "a child's costs {child.money}."
        ),
        _(
            "The {place} charges adults {adult.money} and children {child.money}. A group of {tickets} pays "
            "{total.money}."
        ),
        _("How many adults' tickets are bought?"),
        TICKETS,
    )
    s.note(
        _("Let there be $x$ adults' tickets and $y$ children's."),
        bar(("x", 1), ("y", 3), total=s.tickets, shaded=1),
        bar((f"{s.adult}x", 1), (f"{s.child}y", 3), total=s.total, shaded=1),
    )
    solve_system(
        s,
        _("One equation counts the tickets, and the other totals their cost."),
        *(both := ("x+y=tickets", "adult*x+child*y=total")),
    )
    return s.problem(
        "; ".join(both), OTHER_QUANTITY.gives(children), STOPPED_EARLY.gives("total-child*tickets"), whole="y"
    )


@systems.difficulty(1)
def heads_and_legs(draw: Draw) -> Problem:
    s = Story(draw)
    rabbits, hens, s.four, s.two = draw.integer(6, 20), draw.integer(8, 28), 4, 2
    s.heads, s.legs = rabbits + hens, 4 * rabbits + 2 * hens
    s.tell(
        _("A pen holds hens and rabbits. There are {heads} heads and {legs} legs."),
        _("A farmer keeps {heads} animals, all hens or rabbits. Between them they have {legs} legs."),
        _("How many rabbits are there?"),
        Aside(_("A hen has two legs, and a rabbit has four."), _("Of the hens, {spare} are white."), 3, 7),
    )
    s.note(
        _("Let there be $x$ rabbits and $y$ hens."),
        bar(("x", 1), ("y", 1), total=s.heads, shaded=1),
        bar(("4x", 2), ("2y", 1), total=s.legs, shaded=1),
    )
    solve_system(
        s,
        _("One equation counts the heads, and the other counts the legs."),
        *(both := ("x+y=heads", "four*x+two*y=legs")),
    )
    return s.problem("; ".join(both), OTHER_QUANTITY.gives(hens), STOPPED_EARLY.gives("legs-2*heads"), whole="y")


@systems.difficulty(2)
def two_purchases(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    dear, cheap = draw.integer(s.cheapest, s.dearest), draw.integer(1, 3)
    (s.first, s.third), (s.second, s.fourth) = draw.sample(range(2, 6), 2), draw.sample(range(2, 8), 2)
    s.bill, s.other = s.first * dear + s.second * cheap, s.third * dear + s.fourth * cheap
    s.tell(
        _(
            "In a shop, {first.goods} and {second.things} cost {bill.money}, and {third.goods} and {fourth.things} "
            "cost {other.money}."
        ),
        _(
            "{name} pays {bill.money} for {first.goods} and {second.things}. {friend} pays {other.money} for "
            "{third.goods} and {fourth.things}."
        ),
        _("How much does one {goods} cost?"),
        SHOPPING,
    )
    s.note(
        _("Let one {goods} cost $x$, and one {things} cost $y$."),
        bar((f"{s.first}x", s.first), (f"{s.second}y", 1), total=s.bill, shaded=1),
        bar((f"{s.third}x", s.third), (f"{s.fourth}y", 1), total=s.other, shaded=1),
    )
    solve_system(
        s, _("Each purchase gives an equation."), *(both := ("first*x+second*y=bill", "third*x+fourth*y=other"))
    )
    return s.problem("; ".join(both), OTHER_QUANTITY.gives(cheap), EXTRA_IGNORED.gives("bill/first"), unit=MONEY)


@systems.difficulty(2)
def coaches(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    s.small, coaches = draw.integer(35, 48), draw.integer(3, 7)
    s.large = s.small + draw.integer(2, 6)
    s.over = (s.large - s.small) * coaches
    draw.require(s.over < s.small)
    s.tell(
        _(
            "For a trip to the {place}, coaches of {small} seats leave {over} students without a seat. The same "
            "number of coaches of {large} seats are filled exactly."
        ),
        _(
            "Some coaches will take students to the {place}. With {large} in each, they are just full. With {small} "
            "in each, {over} students are left behind."
        ),
        _("How many students are there?"),
        COACH_TRIP,
    )
    s.note(
        _("Let there be $x$ students and $y$ coaches."),
        bar((f"{s.small}y", 5), (s.over, 1), total="x", shaded=1),
        bar((f"{s.large}y", 6)),
    )
    both = ("x=small*y+over", "x=large*y")
    write_system(s, _("Each way of seating them gives the number of students."), *both)
    s.coaches = coaches
    s.step(_("Both are equal to $x$, so they are equal to each other."), "large*y=small*y+over")
    s.step(_("Solve for the number of coaches."), "y=coaches")
    s.key = s.large * coaches
    s.step(_("Put it into the second equation, to count the students."), "x=key")
    return s.problem("; ".join(both), OTHER_QUANTITY.gives(coaches), EXTRA_IGNORED.gives(s.small * coaches), whole="y")


@systems.difficulty(3)
def digits_swapped(draw: Draw) -> Problem:
    s = Story(draw)
    tens, ones = sorted(draw.sample(range(1, 10), 2))
    s.total, s.rise = tens + ones, 9 * (ones - tens)
    s.tell(
        _("The digits of a two-digit number add up to {total}. Swapping them makes the number {rise} bigger."),
        _("{name} reverses a two-digit number, and it goes up by {rise}. The sum of its digits is {total}."),
        _("What is the tens digit of the original number?"),
        Aside(_("Neither digit is zero."), _("The number is less than {spare}."), 90, 99),
    )
    s.note(
        _("Let the tens digit be $x$ and the ones digit $y$. The number is $10x+y$."),
        table(draw, ["10", "1", ""], ["x", "y", "10x+y"], ["y", "x", "10y+x"], heads="top"),
    )
    solve_system(
        s,
        _("One equation adds the digits, and the other compares the two numbers."),
        *(both := ("x+y=total", "(10*y+x)-(10*x+y)=rise")),
    )
    return s.problem("; ".join(both), OTHER_QUANTITY.gives(ones), OTHER_QUANTITY.gives(10 * tens + ones), whole="y")


@systems.difficulty(3)
def a_mixture(draw: Draw) -> Problem:
    s = Story(draw, metric=True)
    s.weak, s.mixed, s.strong = sorted(draw.sample((4, 5, 10, 12, 15, 20, 25), 3))
    s.mass = 100 * draw.integer(2, 9)
    strong = s.value("mass*(mixed-weak)/(strong-weak)")
    draw.require(strong % 10 == 0 and 2 * strong != s.mass)
    s.tell(
        _(
            "{name} mixes water that is {strong}% salt with water that is {weak}% salt, to make {mass.g} that is "
            "{mixed}% salt."
        ),
        _(
            "An experiment needs {mass.g} of a {mixed}% salt solution. {name} makes it from a {strong}% solution and "
            "a {weak}% solution."
        ),
        _("How much of the stronger one is used?"),
        Aside(_("Nothing is spilt."), _("The empty beaker weighs {spare.g}."), 85, 140),
    )
    s.note(
        _("Let $x$ be the mass of the stronger one, and $y$ that of the weaker."),
        bar(("x", strong), ("y", s.mass - strong), total=s.mass, shaded=1),
    )
    solve_system(
        s,
        _("The masses add up, and so does the salt. Multiply the salt's equation by 100."),
        *(both := ("x+y=mass", "strong*x+weak*y=mixed*mass")),
    )
    return s.problem("; ".join(both), OTHER_QUANTITY.gives("mass-key"), AVERAGES_AVERAGED.gives("mass/2"), unit="g")
