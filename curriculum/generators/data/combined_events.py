"""The probability of two events together."""

from fractions import Fraction
from itertools import product

from curriculum.generators import Draw, Generator, Listed, Problem, china, task
from curriculum.generators.data.probability import (
    ADDED_PROBABILITIES,
    COLOURS,
    COUNT_ALL,
    ODDS_FOR_PROBABILITY,
    OPPOSITE_EVENT,
    REPLACEMENT,
    RULE,
    SIMPLEST,
    UNEQUAL_OUTCOMES,
    bag_of,
    drawn_tree,
    share,
    spun,
)
from curriculum.generators.filling import Fork, Gap, tree
from curriculum.generators.notation import fraction, number, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

combined = Generator(
    "probability-of-combined-events",
    pgettext_lazy("skill", "Probability of combined events"),
    topic="probability",
    grade=9,
    common_core="7.SP.C.8",
    china_standard=china(4, "probability"),
    prerequisites=("probability-of-an-event", "multiplying-fractions"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "compound events, independent events, dependent events, with and without replacement"
    ),
)

TREE = _("Draw a tree diagram for the two picks.")


@combined.lesson(
    _(
        "For one thing and then another, multiply their probabilities. If there are several ways to get what you "
        "want, work out each way and add them. Ask whether the first thing changes the second. A ball that is "
        "not put back leaves one fewer in the bag."
    )
)
def two_picks_on_a_tree(draw: Draw) -> tuple[Figure, Message]:
    return drawn_tree(draw, (3, 2), replaced=False), _(
        r"From 3 red and 2 blue, the chance of two reds is $\frac{3}{5}\times\frac{2}{4}=\frac{3}{10}$."
    )


ALONG = _("Both must happen, so multiply along the branches.")
ACROSS = _("Either way will do, so add them.")
DRAW_THE_TREE = _("Put each probability on its branch of a tree.")


@combined.difficulty(3)
def at_least_one(draw: Draw) -> Problem:
    counts = draw.sample(range(2, 7), 2)
    miss = fraction(counts[1], sum(counts))
    neither = Fraction(counts[1], sum(counts)) ** 2
    question = _(
        "One is picked at random and put back, and then another. Find the probability that at least one is red."
    )
    return Problem(
        draw.sentences(bag_of(counts), question, SIMPLEST),
        answer=1 - neither,
        check=task("probability", event="a=0 or b=0", counts=counts, draws=2),
        solution=[
            (_("The only way to fail is to pick blue both times."), "", drawn_tree(draw, counts, replaced=True)),
            (ALONG, rf"{miss}\times{miss}={number(neither)}"),
            (_("Take that from 1."), f"1-{number(neither)}={number(1 - neither)}"),
        ],
        mistakes=[OPPOSITE_EVENT.gives(neither), ADDED_PROBABILITIES.gives(Fraction(2 * counts[0], sum(counts)))],
    )


@combined.difficulty(1)
def two_spins(draw: Draw) -> Problem:
    numbers, figure = spun(draw, draw.integer(3, 4))
    target = sum(draw.sample(numbers, 2))
    pairs = [(a, b) for a, b in product(numbers, repeat=2) if a + b == target]
    outcomes, listed = len(numbers) ** 2, Listed([f"${a}+{b}$" for a, b in pairs])
    sums = pictures.table(
        [["+", *numbers], *([a, *(a + b for b in numbers)] for a in numbers)], draw.language, head_column=True
    )
    question = _(
        "This fair spinner is spun twice. Find the probability that the two numbers add up to {target}.", target=target
    )
    return Problem(
        draw.sentences(question, SIMPLEST),
        figure=figure,
        answer=Fraction(len(pairs), outcomes),
        check=task("probability", event="a+b=n", outcomes=numbers, draws=2, n=target),
        hints=[_("Make a table of the first spin against the second."), RULE],
        solution=[
            (_("Count the equally likely pairs."), rf"{len(numbers)}\times{len(numbers)}={outcomes}"),
            (_("Those that make {target} are {pairs}.", target=target, pairs=listed), "", sums),
            share(len(pairs), outcomes),
        ],
        mistakes=[
            UNEQUAL_OUTCOMES.gives(Fraction(sum(a <= b for a, b in pairs), outcomes)),
            ODDS_FOR_PROBABILITY.gives(Fraction(len(pairs), outcomes - len(pairs))),
        ],
    )


@combined.difficulty(2)
def with_replacement(draw: Draw) -> Problem:
    counts, place = draw.sample(range(2, 8), 2), draw.integer(0, 1)
    wanted, total, colour = counts[place], sum(counts), COLOURS[place]
    once = Fraction(wanted, total)
    question = _(
        "One is picked at random and put back, and then another. Find the probability that both are {colour}.",
        colour=colour,
    )
    return Problem(
        draw.sentences(bag_of(counts), question, SIMPLEST),
        answer=once**2,
        check=task("probability", event=f"a={place} and b={place}", counts=counts, draws=2),
        hints=[TREE, _("The bag is the same for both picks.")],
        solution=[
            _("The bag is the same for both picks."),
            (DRAW_THE_TREE, "", drawn_tree(draw, counts, replaced=True)),
            (
                ALONG,
                rf"{fraction(wanted, total)}\times{fraction(wanted, total)}={number(once**2)}",
            ),
        ],
        mistakes=[ADDED_PROBABILITIES.gives(2 * once), REPLACEMENT.gives(once * Fraction(wanted - 1, total - 1))],
    )


@combined.difficulty(2)
def tree_for_two_picks(draw: Draw) -> Problem:
    counts = draw.sample(range(2, 8), 2)
    total, kinds = sum(counts), (0, 1)
    first = [fraction(count, total) for count in counts]
    second = [[fraction(counts[kind] - (kind == taken), total - 1) for kind in kinds] for taken in kinds]
    picks = (
        Fork(COLOURS[taken], Gap(first[taken]), *(Fork(COLOURS[kind], Gap(second[taken][kind])) for kind in kinds))
        for taken in kinds
    )
    after = _("After a {colour} ball, there is one fewer of that colour and {left} balls in all.", left=total - 1)
    return Problem(
        draw.sentences(
            bag_of(counts), _("Two are picked at random, without putting the first back. Complete the tree diagram.")
        ),
        part=tree(draw, Fork("", "", *picks), "probabilities"),
        marks=3,
        check=task("tree", counts=counts, replaced=False),
        hints=[COUNT_ALL, _("Think about what is in the bag for the second pick.")],
        solution=[
            (
                _("The first pick is from {total} balls. Each pair of branches adds up to 1.", total=total),
                f"{'+'.join(first)}=1",
            ),
            *((after.with_values(colour=COLOURS[taken]), f"{'+'.join(second[taken])}=1") for taken in kinds),
        ],
        mistakes=[REPLACEMENT.gives([None, *first] * 2)],
    )


@combined.difficulty(3)
def without_replacement(draw: Draw) -> Problem:
    (red, blue), same = (draw.integer(2, 7), draw.integer(2, 7)), draw.chance()
    total = red + blue
    after_red, after_blue = (red - 1, blue - 1) if same else (blue, red)
    answer = Fraction(red * after_red + blue * after_blue, total * (total - 1))
    colours = (
        pgettext_lazy("two balls are", "the same colour")
        if same
        else pgettext_lazy("two balls are", "different colours")
    )
    question = _(
        "Two are picked at random, without putting the first back. Find the probability that they are {colours}.",
        colours=colours,
    )
    ways = [
        worked(rf"{fraction(first, total)}\times{fraction(second, total - 1)}")
        for first, second in ((red, after_red), (blue, after_blue))
    ]
    return Problem(
        draw.sentences(bag_of([red, blue]), question, SIMPLEST),
        answer=answer,
        check=task("probability", event="a=b" if same else "a!=b", counts=[red, blue], draws=2, replaced=False),
        hints=[TREE, _("There is one ball fewer for the second pick, and either colour may come first.")],
        solution=[
            (DRAW_THE_TREE, "", drawn_tree(draw, (red, blue), replaced=False)),
            (_("Multiply along the branches that start with red."), ways[0]),
            (_("Do the same for those that start with blue."), ways[1]),
            (ACROSS, worked("+".join(way.split("=")[1] for way in ways))),
        ],
        mistakes=[
            REPLACEMENT.gives(Fraction(red**2 + blue**2 if same else 2 * red * blue, total**2)),
            OPPOSITE_EVENT.gives(1 - answer),
            UNEQUAL_OUTCOMES.gives(
                Fraction(red * after_red, total * (total - 1)), _("That is only the case where red comes first.")
            ),
        ],
    )
