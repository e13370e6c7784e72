"""Stories of direct and inverse proportion."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.geometry.similarity import (
    AREA_SCALED_AS_LENGTH,
)
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION, coprime_pair
from curriculum.generators.stories.asides import (
    JOB,
    READING,
    SHOPPING,
    STEADY_WORK,
)
from curriculum.generators.stories.mistakes import (
    OTHER_QUANTITY,
    STOPPED_EARLY,
    WRONG_OPERATION,
)
from curriculum.generators.stories.settings import GROUNDS, HOBBIES
from curriculum.generators.stories.sketches import bar, bars, equal, route, table
from curriculum.generators.stories.story import MONEY, Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import squares

SCALED_DIRECTLY = Mistake(
    "inverse-treated-as-direct",
    pgettext_lazy("in a word problem", "Treats inverse proportion as direct"),
    _("Here, when one amount goes up the other goes down. It is their product that stays the same."),
)

direct = story_skill(
    "direct-proportion-problems",
    pgettext_lazy("skill", "Direct proportion in stories"),
    "ratio",
    6,
    "6.RP.A.3b",
    "ratio-problems",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "unitary method, unit rate problems, recipes, scaling up, exchange rates, proportional reasoning"
    ),
)


@direct.lesson(
    _(
        "Two amounts are in direct proportion if doubling one doubles the other. The amount for one stays the same. "
        "So divide to find it, and then multiply by the number that you want."
    ),
    drag=_("Change the number bought"),
    values=(2, 4, 5, 6, 7),
)
def through_one(draw: Draw, bought: int) -> tuple[Figure, Message]:
    figure = bars(draw, equal(3, 4, total=12, shaded=1), equal(bought, 4, total=4 * bought, shaded=1))
    return figure, _("If 3 cost 12, then one costs 4, and {bought} cost {total}.").with_values(
        bought=bought, total=4 * bought
    )


PRINTING = Aside(STEADY_WORK, _("A printer's tray holds {spare} sheets."), 150, 300)
BAKING = Aside(_("All the pancakes are the same size."), _("Each pancake takes {spare} minutes to cook."), 2, 5)


@direct.difficulty(1)
def more_of_the_same(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.few, s.many = coprime_pair(draw, 7)
    s.cost = s.few * draw.integer(s.cheapest, s.dearest)
    s.tell(
        _("In a shop, {few.goods} cost {cost.money}."),
        _("{name} pays {cost.money} for {few.goods}."),
        _("At the same price, how much do {many} cost?"),
        SHOPPING,
    )
    s.note(
        _("The price of one stays the same."), equal(s.few, total=s.cost, shaded=1), equal(s.many, total="?", shaded=1)
    )
    s.step(_("Divide to find the price of one."), "each: cost÷few")
    s.step(_("Multiply by the number wanted."), "each*many")
    return s.problem(
        "x/many=cost/few", ADDED_IN_PROPORTION.gives("cost+many-few"), STOPPED_EARLY.gives("each"), unit=MONEY
    )


@direct.difficulty(1)
def a_recipe_scaled(draw: Draw) -> Problem:
    s = Story(draw, metric=True)
    s.made, s.wanted = draw.sample((4, 6, 8, 10, 12, 15, 20), 2)
    draw.require(s.wanted % s.made)
    s.flour, s.milk = s.made * draw.pick((15, 20, 25)), s.made * draw.pick((30, 35, 40))
    s.tell(
        _("A recipe for {made} pancakes uses {flour.g} of flour. {name} makes {wanted} pancakes."),
        _("{name} wants {wanted} pancakes. The recipe makes {made}, with {flour.g} of flour."),
        _("How much flour is needed?"),
        BAKING,
    )
    s.note(
        _("Every pancake takes the same amount of flour."),
        table(
            draw,
            [pgettext_lazy("recipe", "Pancakes"), s.made, 1, s.wanted],
            [pgettext_lazy("recipe", "Flour"), s.flour, "", "?"],
        ),
    )
    s.step(_("Find the flour for one."), "each: flour÷made")
    s.step(_("Multiply by the number to be made."), "each*wanted")
    return s.problem(
        "x/wanted=flour/made", ADDED_IN_PROPORTION.gives("flour+wanted-made"), STOPPED_EARLY.gives("each"), unit="g"
    )


@direct.difficulty(2)
def how_much_longer(draw: Draw) -> Problem:
    s = Story(draw)
    s.days, each = draw.integer(3, 6), draw.integer(12, 25)
    s.done, s.pages = s.days * each, each * (s.days + draw.integer(4, 9))
    s.tell(
        _("{name} reads {done} pages of a book in the first {days} days. The book has {pages} pages."),
        _("A book has {pages} pages. After {days} days, {name} has read {done} of them."),
        _("At this rate, how many more days are needed?"),
        READING,
    )
    s.step(_("The number of pages a day stays the same. Find it."), "each: done÷days")
    s.step(
        _("Find the pages still to read."),
        "left: pages-done",
        bar(s.done, ("?", s.pages - s.done), total=s.pages, shaded=1),
    )
    s.step(_("Find how many days' reading that is."), "left÷each")
    return s.problem("done*(days+x)=pages*days", OTHER_QUANTITY.gives("key+days"), STOPPED_EARLY.gives("each"))


@direct.difficulty(2)
def counting_by_weighing(draw: Draw) -> Problem:
    s = Story(draw, metric=True)
    s.counted, each = draw.pick((20, 40, 50)), Fraction(draw.pick((5, 15, 25, 35)), 10)
    s.sample, s.mass = s.counted * each, 20 * draw.integer(11, 45) * each
    s.tell(
        _(
            "{name} weighs {counted} nails, and finds that they are {sample.g}. A pile of the same nails weighs "
            "{mass.g}."
        ),
        _(
            "A heap of nails weighs {mass.g}. To save counting, {name} weighs {counted} of them, which come to "
            "{sample.g}."
        ),
        _("How many nails weigh {mass.g}?"),
        Aside(_("Every nail weighs the same."), _("Each nail is {spare.mm} long."), 25, 50),
    )
    s.note(
        _("The mass is in proportion to the number of nails."),
        table(draw, [pgettext_lazy("things", "Nails"), s.counted, 1, "?"], ["g", s.sample, "", s.mass]),
    )
    s.step(_("Find the mass of one."), "each: sample÷counted")
    s.step(_("Find how many times that fits into the whole mass."), "mass÷each")
    return s.problem("x*sample=counted*mass", WRONG_OPERATION.gives("mass*each"), STOPPED_EARLY.gives("mass/sample"))


@direct.difficulty(3)
def two_things_scale(draw: Draw) -> Problem:
    s = Story(draw)
    (s.few, s.many), (s.short, s.long) = coprime_pair(draw, 5), coprime_pair(draw, 9)
    s.pages = s.few * s.short * draw.integer(12, 30)
    s.tell(
        _("In {short} minutes, {few} printers print {pages} pages."),
        _("It takes {few} printers {short} minutes to print {pages} pages."),
        _("At this rate, how many pages do {many} printers print in {long} minutes?"),
        PRINTING,
    )
    s.note(
        _("Two things change, so go through one printer for one minute."), equal(s.few, "?", total=s.pages, shaded=1)
    )
    s.step(_("Divide by the printers, and by the minutes."), "each: pages÷few÷short")
    s.step(_("Multiply by the new printers, and by the new minutes."), "each*many*long")
    return s.problem(
        "x/(many*long)=pages/(few*short)",
        STOPPED_EARLY.gives("pages*many/few"),
        STOPPED_EARLY.gives("pages*long/short"),
    )


@direct.difficulty(3)
def the_ingredient_that_runs_out(draw: Draw) -> Problem:
    s = Story(draw, metric=True)
    s.made, flour, milk = draw.pick((4, 6, 8)), draw.pick((15, 20, 25)), draw.pick((30, 40, 50))
    by_flour, by_milk = draw.sample(range(10, 31), 2)
    s.flour, s.milk, s.bag, s.jug = s.made * flour, s.made * milk, by_flour * flour, by_milk * milk
    s.tell(
        _(
            "A recipe for {made} pancakes uses {flour.g} of flour and {milk.ml} of milk. {name} has {bag.g} of flour "
            "and {jug.ml} of milk."
        ),
        _(
            "{name} has {bag.g} of flour and {jug.ml} of milk. It takes {flour.g} and {milk.ml} to make {made} "
            "pancakes."
        ),
        _("What is the greatest number of pancakes that {name} can make?"),
        BAKING,
    )
    s.step(_("Find the flour for one, and so how many the flour would make."), "first: bag÷(flour÷made)")
    s.step(_("Do the same for the milk."), "second: jug÷(milk÷made)")
    s.choose(
        _("Whichever runs out first sets the limit, so take the smaller."),
        min(s.first, s.second),
        bar(s.first),
        bar(s.second),
    )
    facts = "x*flour=bag*made or x*milk=jug*made; x*flour<=bag*made; x*milk<=jug*made"
    figure = table(
        draw,
        ["", pgettext_lazy("recipe", "Flour"), pgettext_lazy("recipe", "Milk")],
        [pgettext_lazy("recipe", "Recipe"), f"{s.flour} g", f"{s.milk} mL"],
        [s.name, f"{s.bag} g", f"{s.jug} mL"],
        heads="both",
    )
    return s.problem(
        facts, OTHER_QUANTITY.gives(max(s.first, s.second)), WRONG_OPERATION.gives("first+second"), figure=figure
    )


inverse = story_skill(
    "inverse-proportion-problems",
    pgettext_lazy("skill", "Inverse proportion in stories"),
    "ratio",
    7,
    "7.RP.A.2",
    "direct-proportion-problems",
    theme="functions",
    has_figures=True,
    also_called=pgettext_lazy("also called", "inverse variation, indirect proportion, workers and days, gears, levers"),
)


@inverse.lesson(
    _(
        "Two amounts are in inverse proportion if doubling one halves the other. Their product stays the same: it is "
        "the size of the job, the journey or the floor. Multiply to find it, and then divide by the new amount."
    ),
    drag=_("Change the number of people"),
    values=(2, 3, 4, 6),
)
def the_same_job(draw: Draw, people: int) -> tuple[Figure, Message]:
    figure = squares(24 // people, people, draw.language, rows=1)
    return figure, _("Each square is an hour's work. With {people} people, each works for {hours} hours.").with_values(
        people=people, hours=24 // people
    )


ALL_THE_WORK = _("The job stays the same size. Find how long one person would take.")


def _team(draw: Draw) -> Story:
    s = Story(draw, GROUNDS)
    s.few, s.many = sorted(draw.sample((2, 3, 4, 5, 6, 8, 9, 10, 12), 2))
    work = math.lcm(s.few, s.many) * draw.integer(2, 30)
    s.slow, s.quick = work // s.few, work // s.many
    draw.require(15 <= s.quick < s.slow <= 90 and s.many - s.few > 1)
    return s


@inverse.difficulty(1)
def a_bigger_team(draw: Draw) -> Problem:
    s = _team(draw)
    s.tell(
        _("It takes {few} people {slow} minutes to tidy the {ground}."),
        _("A team of {few} can tidy the {ground} in {slow} minutes."),
        _("At the same rate, how many minutes would {many} people take?"),
        JOB,
    )
    s.note(
        _("More people will need less time."),
        bar(*[(s.slow if s.few < 6 else "", s.many)] * s.few),
        bar(*[("", s.few)] * s.many, shaded=1),
    )
    s.step(ALL_THE_WORK, "work: few*slow")
    s.step(_("Share that work among the new team."), "work÷many")
    return s.problem("many*x=few*slow", SCALED_DIRECTLY.gives("slow*many/few"), STOPPED_EARLY.gives("work"), unit="min")


@inverse.difficulty(1)
def the_same_money(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.cheap, s.dear = sorted(draw.sample(range(s.cheapest, s.dearest + 1), 2))
    s.bought = math.lcm(s.cheap, s.dear) * draw.integer(1, 4) // s.dear
    draw.require(4 <= s.bought <= 24)
    s.tell(
        _(
            "The {society} has just enough money for {bought.goods} at {dear.money} each. It finds some at "
            "{cheap.money} each instead."
        ),
        _(
            "The price of one {goods} falls from {dear.money} to {cheap.money}. The {society} had exactly enough for "
            "{bought} at the old price."
        ),
        _("How many can it buy now?"),
        SHOPPING,
    )
    s.note(_("The money stays the same, so a lower price buys more."))
    s.step(_("Find how much money there is."), "funds: dear*bought")
    s.step(
        _("Divide it by the new price."),
        "funds÷cheap",
        bar((s.cheap, 1), (s.cheap, 1), ("…", 3), (s.cheap, 1), total=s.funds),
    )
    return s.problem("cheap*x=dear*bought", SCALED_DIRECTLY.gives("bought*cheap/dear"), STOPPED_EARLY.gives("funds"))


@inverse.difficulty(2)
def extra_helpers(draw: Draw) -> Problem:
    s = _team(draw)
    s.tell(
        _("A team of {few} can tidy the {ground} in {slow} minutes."),
        _("It takes {few} people {slow} minutes to tidy the {ground}."),
        _("How many more people are needed to do it in {quick} minutes?"),
        JOB,
    )
    s.step(ALL_THE_WORK, "work: few*slow")
    s.step(_("Divide by the time allowed, to find the size of the team."), "work÷quick")
    s.step(_("Some of them are there already."), "many-few", equal(s.many, total=s.many, shaded=s.few))
    return s.problem("(few+x)*quick=few*slow", STOPPED_EARLY.gives("many"), SCALED_DIRECTLY.gives("few*quick/slow"))


@inverse.difficulty(2)
def a_balanced_seesaw(draw: Draw) -> Problem:
    s = Story(draw, metric=True)
    s.light, s.heavy = sorted(draw.sample((24, 25, 30, 32, 35, 36, 40, 42, 45, 48), 2))
    s.near = 10 * draw.integer(9, 16)
    far = s.value("heavy*near/light")
    draw.require(far.denominator == 1 and far <= 220)
    s.tell(
        _(
            "A seesaw balances when mass × distance from the middle is the same on both sides. {name} weighs "
            "{heavy.kg}, and sits {near.cm} from the middle. {friend} weighs {light.kg}."
        ),
        _(
            "On a balanced seesaw, distance from the middle is inversely proportional to mass. {friend}, at "
            "{light.kg}, balances {name}, who is {heavy.kg} and sits {near.cm} out."
        ),
        _("How far from the middle must {friend} sit?"),
        Aside(
            _("The seesaw balances when it is empty."),
            _("The middle of the seesaw is {spare.cm} above the ground."),
            50,
            70,
        ),
    )
    s.note(_("The lighter child must sit further out."))
    s.step(_("Find the product on the side that you know."), "product: heavy*near")
    s.step(_("The other side has the same product. Divide by its mass."), "product÷light")
    middle = float(s.near / (s.near + far))
    figure = route(
        draw,
        {0: f"{s.heavy} kg", middle: "▲", 1: f"{s.light} kg"},
        [(middle, 0, f"{s.near} cm"), (middle, 1, "?")],
        about=_("A seesaw, with a child at each end."),
    )
    return s.problem(
        "light*x=heavy*near",
        SCALED_DIRECTLY.gives("near*light/heavy"),
        ADDED_IN_PROPORTION.gives("near+heavy-light"),
        unit="cm",
        figure=figure,
    )


@inverse.difficulty(3)
def help_arrives(draw: Draw) -> Problem:
    s = _team(draw)
    s.joined, s.spent = s.many - s.few, 5 * draw.integer(2, 6)
    draw.require(s.slow - s.spent >= 15 and s.few * s.spent % s.many == 0)
    s.tell(
        _(
            "A team of {few} can tidy the {ground} in {slow} minutes. After {spent} minutes, {joined} more people "
            "join in."
        ),
        _(
            "A team of {few} starts to tidy the {ground}, and {joined} helpers arrive {spent} minutes later. The team "
            "alone needed {slow} minutes in all."
        ),
        _("How many more minutes does the job take?"),
        JOB,
    )
    s.step(
        _("Find how long the first team still needed."),
        "left: slow-spent",
        bar(s.spent, ("?", s.slow - s.spent), total=s.slow, shaded=1),
    )
    s.step(_("Find how long that work would take one person."), "work: few*left")
    s.step(_("Share that work among the new team."), "work÷(few+joined)")
    return s.problem(
        "few*spent+(few+joined)*x=few*slow",
        OTHER_QUANTITY.gives("key+spent"),
        STOPPED_EARLY.gives("quick"),
        SCALED_DIRECTLY.gives("left*many/few"),
        unit="min",
    )


@inverse.difficulty(3)
def larger_tiles(draw: Draw) -> Problem:
    s = Story(draw, metric=True)
    s.small, s.large = sorted(draw.sample((20, 30, 40, 50, 60, 80), 2))
    s.tiles = (s.large // math.gcd(s.small, s.large)) ** 2 * draw.integer(2, 40)
    draw.require(10 <= s.tiles * s.small**2 // 10_000 <= 60)
    s.tell(
        _(
            "A floor needs {tiles} square tiles of side {small.cm}. It is laid with square tiles of side {large.cm} "
            "instead."
        ),
        _("Square tiles of side {large.cm} replace the {tiles} square tiles of side {small.cm} that cover a floor."),
        _("How many of the larger tiles are needed?"),
        Aside(_("No tile is wasted."), _("Each tile is {spare.mm} thick."), 7, 12),
    )
    s.step(_("The area of the floor stays the same. Find it."), "floor: small^2*tiles")
    s.step(_("The number of tiles depends on a tile's area, not its side."), "each: large^2")
    s.step(_("Divide the floor by the area of one new tile."), "floor÷each")
    return s.problem(
        "x*large^2=tiles*small^2",
        AREA_SCALED_AS_LENGTH.gives("tiles*small/large"),
        SCALED_DIRECTLY.gives("tiles*large^2/small^2"),
    )
