"""Stories that need a common multiple or a common factor."""

import math

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.number.factors import FACTOR_OR_MULTIPLE
from curriculum.generators.stories.asides import (
    COLLECTION,
)
from curriculum.generators.stories.drawings import (
    rectangle,
)
from curriculum.generators.stories.mistakes import (
    OTHER_QUANTITY,
    STOPPED_EARLY,
    WRONG_OPERATION,
)
from curriculum.generators.stories.settings import HOBBIES, OUTINGS
from curriculum.generators.stories.sketches import bar, bars, equal, table
from curriculum.generators.stories.story import Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import squares

PRODUCT_TAKEN = Mistake(
    "product-for-least-multiple-in-story",
    _("Multiplies the numbers, and misses an earlier common multiple"),
    _("That is a common multiple, but a smaller one comes first."),
)

multiples = story_skill(
    "common-multiple-problems",
    pgettext_lazy("skill", "Common multiples in stories"),
    "number",
    6,
    "6.NS.B.4",
    "hcf-and-lcm",
    theme="numbers-and-operations",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "LCM and HCF word problems, GCF word problems, lowest common multiple, bus timetable problems, tiling",
    ),
)


@multiples.lesson(
    _(
        "When things repeat and you want them to line up, the answer is a common multiple. When you cut things into "
        "equal pieces with none left over, the answer is a common factor. Ask whether it should be bigger or smaller "
        "than the numbers given."
    )
)
def fours_and_sixes(draw: Draw) -> tuple[Figure, Message]:
    figure = bars(draw, bar(4, 4, 4, total=12), bar(6, 6, shaded=2))
    return figure, _("Steps of 4 and steps of 6 first end together at 12.")


HOW_MANY = _("How many {things.many} are there?")


def _two_sizes(s: Story, sizes: tuple[int, ...]) -> None:
    s.small, s.large = sorted(s.draw.sample(sizes, 2))
    s.draw.require(s.large % s.small and math.gcd(s.small, s.large) > 1)


def _first_common_multiple(s: Story, *others: int) -> None:
    s.times = math.lcm(s.large, *others) // s.large
    multiples = table(s.draw, [s.large * step for step in range(1, s.times + 1)], heads="top")
    s.step(
        _("List the multiples of {large}, and stop at the first that the smaller numbers go into."),
        "least: large*times",
        multiples,
    )


def _highest_common_factor(s: Story) -> None:
    s.factor = math.gcd(s.small, s.large)
    s.few, s.many = s.small // s.factor, s.large // s.factor
    s.step(_("Split off the largest factor that the two numbers share."), "small=factor*few")
    s.step(_("No larger factor is shared, since {few} and {many} have no common factor above 1."), "large=factor*many")


@multiples.difficulty(1)
def leaving_together(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    _two_sizes(s, (4, 6, 8, 9, 10, 12, 15, 20))
    s.tell(
        _(
            "Buses to the {place} leave every {small} minutes, and buses to the station every {large} minutes. One of "
            "each has just left together."
        ),
        _(
            "Two buses leave a stop together. The one for the {place} runs every {small} minutes, and the other every "
            "{large} minutes."
        ),
        _("After how many minutes do they next leave together?"),
        Aside(_("Both buses run on time."), _("Each bus has {spare} seats."), 25, 45),
    )
    least = math.lcm(s.small, s.large)
    s.note(
        _("The wait must be a multiple of both gaps, and the smallest such number."),
        bar(*[(s.small if least <= 6 * s.small else "", s.small)] * (least // s.small)),
        bar(*[s.large] * (least // s.large), shaded=least // s.large),
    )
    _first_common_multiple(s, s.small)
    s.check("key÷small")
    return s.problem(
        "x=lcm(small, large)",
        PRODUCT_TAKEN.gives("small*large"),
        FACTOR_OR_MULTIPLE.gives("gcd(small, large)"),
        unit="min",
    )


@multiples.difficulty(1)
def the_longest_equal_pieces(draw: Draw) -> Problem:
    s = Story(draw)
    _two_sizes(s, (12, 16, 18, 20, 24, 30, 32, 36, 40, 42, 45, 48))
    draw.require(math.gcd(s.small, s.large) > 3)
    s.tell(
        _(
            "{name} cuts two ribbons, {small.cm} and {large.cm} long, into pieces of one length, with nothing left "
            "over."
        ),
        _(
            "One ribbon is {large.cm} long and another is {small.cm}. {name} cuts both into equal pieces, and wastes "
            "none."
        ),
        _("What is the longest that each piece can be?"),
        Aside(_("Cutting takes nothing off the length."), _("Both ribbons are {spare.mm} wide."), 8, 25),
    )
    s.note(_("The length of a piece must divide both ribbons, so it is a common factor."), bar(s.small), bar(s.large))
    _highest_common_factor(s)
    s.step(_("So this is the longest piece."), "small÷few")
    return s.problem(
        "x=gcd(small, large)",
        FACTOR_OR_MULTIPLE.gives("lcm(small, large)"),
        OTHER_QUANTITY.gives("few+many"),
        unit="cm",
    )


@multiples.difficulty(2)
def some_left_over(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    _two_sizes(s, (4, 6, 8, 9, 10, 12, 15))
    s.over = draw.integer(1, 3)
    s.limit = 10 * (math.lcm(s.small, s.large) // 10 + 2)
    draw.require(s.limit <= 2 * math.lcm(s.small, s.large))
    s.tell(
        _(
            "{name} has more than {large} {things.many}, but fewer than {limit}. In piles of {small} or in piles of "
            "{large}, the number left over is {over}."
        ),
        _(
            "Whether {name} counts some {things.many} {small} at a time or {large} at a time, the number left over is "
            "{over}. The total is between {large} and {limit}."
        ),
        HOW_MANY,
        COLLECTION,
    )
    s.note(_("Set aside what is left over. The rest is a multiple of both numbers."))
    _first_common_multiple(s, s.small)
    s.step(_("The next common multiple is too big. Put back what was set aside."), "least+over")
    return s.problem(
        "x=small*y+over; x=large*z+over; x<limit",
        STOPPED_EARLY.gives("least"),
        PRODUCT_TAKEN.gives("small*large+over"),
        whole="yz",
    )


@multiples.difficulty(2)
def packs_that_match(draw: Draw) -> Problem:
    s = Story(draw)
    _two_sizes(s, (4, 6, 8, 9, 10, 12, 15, 20))
    s.tell(
        _(
            "Cups come in packs of {small}, and plates in packs of {large}. {name} wants the same number of cups as "
            "plates, with none spare."
        ),
        _("For a party, {name} buys equal numbers of cups and plates. A pack holds {small} cups or {large} plates."),
        _("What is the least number of packs of cups that will do?"),
        Aside(_("Packs cannot be split."), _("A pack of plates costs {spare.money}."), 2, 9),
    )
    s.note(_("The number of cups must be a multiple of both pack sizes."))
    _first_common_multiple(s, s.small)
    s.step(
        _("That is the number of cups. The question asks for packs."),
        "least÷small",
        equal(s.least // s.small, s.small, total=s.least),
    )
    return s.problem(
        "small*x=lcm(small, large)",
        STOPPED_EARLY.gives("least"),
        OTHER_QUANTITY.gives("times"),
        PRODUCT_TAKEN.gives("large"),
    )


@multiples.difficulty(3)
def the_fewest_square_tiles(draw: Draw) -> Problem:
    s = Story(draw)
    _two_sizes(s, (24, 30, 36, 40, 42, 45, 48, 54, 60, 72))
    draw.require(math.gcd(s.small, s.large) > 5 and s.large < 2 * s.small)
    s.tell(
        _(
            "{name} cuts a sheet of card {large.cm} by {small.cm} into equal squares, as large as possible, with none "
            "left over."
        ),
        _(
            "A board {large.cm} long and {small.cm} wide is covered exactly with equal square tiles. They are the "
            "largest that will fit."
        ),
        _("How many squares are there?"),
        Aside(_("The squares do not overlap."), _("Each square is {spare.mm} thick."), 2, 4),
    )
    s.note(_("The side of a square must divide both the length and the width."))
    _highest_common_factor(s)
    s.step(
        _("Multiply the squares in a row by the number of rows."),
        "many*few",
        squares(s.many, s.few, draw.language, rows=1),
    )
    figure = rectangle(s, s.large, s.small, s.label(s.large, "cm"), s.label(s.small, "cm"))
    return s.problem(
        "x=small*large/gcd(small, large)^2",
        STOPPED_EARLY.gives("factor"),
        WRONG_OPERATION.gives("few+many"),
        figure=figure,
    )


@multiples.difficulty(3)
def always_one_short(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.small, s.middle, s.large = sorted(draw.sample((3, 4, 5, 6, 8, 9, 10, 12), 3))
    s.short = draw.integer(1, 2)
    draw.require(2 * s.large < math.lcm(s.small, s.middle, s.large) <= min(120, 8 * s.large))
    s.tell(
        _(
            "{name} puts some {things.many} into piles of {small}, then of {middle}, then of {large}. Each time, the "
            "last pile is {short} short."
        ),
        _("With {short} more, {name}'s {things.many} would make exact piles of {small}, of {middle} or of {large}."),
        _("What is the least number of {things.many} that {name} could have?"),
        COLLECTION,
    )
    s.note(_("Lend what is missing. Then the number is a multiple of all three."))
    _first_common_multiple(s, s.small, s.middle)
    s.step(_("Take back what was lent."), "least-short")
    return s.problem(
        "x+short=lcm(lcm(small, middle), large)",
        STOPPED_EARLY.gives("least"),
        WRONG_OPERATION.gives("least+short"),
        PRODUCT_TAKEN.gives("small*middle*large-short"),
    )
