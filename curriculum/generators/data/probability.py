"""The probability of one event, and of two together."""

from fractions import Fraction
from itertools import product

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, SeveralParts, china, task
from curriculum.generators.filling import Fork, Gap, tree
from curriculum.generators.notation import fraction, number
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.charts import spinner

ODDS_FOR_PROBABILITY = Mistake(
    "odds-for-probability",
    _("Compares with the other outcomes instead of all of them"),
    _("Divide by the number of all the outcomes, including those that you want."),
)
OPPOSITE_EVENT = Mistake(
    "opposite-event", _("Finds the probability of the opposite event"), _("That is the chance that it does not happen.")
)
ADDED_PROBABILITIES = Mistake(
    "added-instead-of-multiplying",
    _("Adds probabilities that should be multiplied"),
    _("Both things must happen, which is less likely than either alone."),
)
REPLACEMENT = Mistake(
    "replacement-overlooked",
    _("Overlooks whether an item is put back"),
    _("Think about what is in the bag for the second pick."),
)
UNEQUAL_OUTCOMES = Mistake(
    "outcomes-not-equally-likely",
    _("Counts outcomes that are not equally likely"),
    _("List the pairs in a table. The same numbers in the other order are another outcome."),
)

_COLOURS = (
    pgettext_lazy("colour of a ball", "red"),
    pgettext_lazy("colour of a ball", "blue"),
    pgettext_lazy("colour of a ball", "green"),
)
_RULE = _("Divide the outcomes that you want by all the equally likely outcomes.")
_SIMPLEST = _(
    # Translators: write one space if this goes without saying.
    "Give any fraction in its simplest form."
)
_COUNT_ALL = _("How many equally likely outcomes are there altogether?")


def _cancelled(top: int, bottom: int) -> str:
    return "=".join(dict.fromkeys((fraction(top, bottom), number(Fraction(top, bottom)))))


def _bag(counts: list[int]) -> Message:
    balls = [
        pgettext_lazy("balls in a bag", "{count} {colour}", count=count, colour=colour)
        for count, colour in zip(counts, _COLOURS, strict=False)
    ]
    return _("A bag holds {balls} balls.", balls=Listed(balls))


def _spinner(draw: Draw, sectors: int) -> tuple[list[int], Figure]:
    numbers = draw.sample(range(1, 10), sectors)
    return numbers, spinner(numbers, draw.language)


single = Generator(
    "probability-of-an-event",
    pgettext_lazy("skill", "Probability of an event"),
    topic="probability",
    grade=7,
    common_core="7.SP.C.7",
    china_standard=china(4, "probability"),
    prerequisites=("numbers-on-a-number-line",),
    has_figures=True,
)


@single.difficulty(1)
def on_a_spinner(draw: Draw) -> Problem:
    numbers, figure = _spinner(draw, draw.pick((5, 6, 8)))
    limit = draw.integer(2, 7)
    wanted = sum(value > limit for value in numbers)
    draw.require(0 < wanted < len(numbers))
    question = _(
        "This fair spinner is spun once. Find the probability that it lands on a number greater than {limit}.",
        limit=limit,
    )
    return Problem(
        draw.sentences(question, _SIMPLEST),
        figure=figure,
        answer=Fraction(wanted, len(numbers)),
        check=task("probability", event="a>n", outcomes=numbers, n=limit),
        hints=[_COUNT_ALL, _RULE],
        solution=[
            (
                _(
                    "The number is greater than {limit} in {wanted} of the {sectors} sectors.",
                    limit=limit,
                    wanted=wanted,
                    sectors=len(numbers),
                ),
                _cancelled(wanted, len(numbers)),
            )
        ],
        mistakes=[
            ODDS_FOR_PROBABILITY.gives(Fraction(wanted, len(numbers) - wanted)),
            OPPOSITE_EVENT.gives(1 - Fraction(wanted, len(numbers))),
        ],
    )


def _from_a_bag(counts: list[int], place: int, text: str, *, avoided: bool) -> Problem:
    total = sum(counts)
    wanted = total - counts[place] if avoided else counts[place]
    return Problem(
        text,
        answer=Fraction(wanted, total),
        check=task("probability", event=f"a{'!=' if avoided else '='}{place}", counts=counts),
        hints=[_COUNT_ALL, _RULE],
        solution=[
            (_("Count all the balls."), f"{'+'.join(map(str, counts))}={total}"),
            (_("Of these, {wanted} will do.", wanted=wanted), _cancelled(wanted, total)),
        ],
        mistakes=[
            OPPOSITE_EVENT.gives(1 - Fraction(wanted, total)),
            ODDS_FOR_PROBABILITY.gives(Fraction(wanted, total - wanted)),
        ],
    )


@single.difficulty(2)
def not_happening(draw: Draw) -> Problem:
    counts, place = [draw.integer(2, 9) for _ in range(3)], draw.integer(0, 2)
    question = _("One is picked at random. Find the probability that it is not {colour}.", colour=_COLOURS[place])
    return _from_a_bag(counts, place, draw.sentences(_bag(counts), question, _SIMPLEST), avoided=True)


@single.difficulty(3)
def expected_number(draw: Draw) -> SeveralParts:
    counts, place = [draw.integer(2, 9) for _ in range(3)], draw.integer(0, 2)
    colour, chance, trials = _COLOURS[place], Fraction(counts[place], sum(counts)), 20 * draw.integer(3, 20)
    draw.require(trials % chance.denominator == 0 and chance != Fraction(1, 3))
    first = _("Find the probability that the ball is {colour}.", colour=colour)
    unequal = _("The colours are not equally likely. Use your probability.")
    rule = _("Multiply the number of trials by the probability.")
    second = Problem(
        _(
            "This is done {trials} times. How many times would you expect a {colour} ball?",
            trials=trials,
            colour=colour,
        ),
        answer=trials * chance,
        follow_through=f"{trials}*a",
        check=task("probability", event=f"a={place}", counts=counts, trials=trials),
        hints=[_("The probability is the fraction of the time that it should happen."), rule],
        solution=[(rule, rf"{trials}\times{number(chance)}={trials * chance}")],
        mistakes=[OPPOSITE_EVENT.gives(trials * (1 - chance)), UNEQUAL_OUTCOMES.gives(trials // 3, unequal)],
    )
    stem = draw.sentences(_bag(counts), _("One is picked at random, and then put back."))
    return SeveralParts(stem, [_from_a_bag(counts, place, draw.sentences(first, _SIMPLEST), avoided=False), second])


combined = Generator(
    "probability-of-combined-events",
    pgettext_lazy("skill", "Probability of combined events"),
    topic="probability",
    grade=9,
    common_core="7.SP.C.8",
    china_standard=china(4, "probability"),
    prerequisites=("probability-of-an-event", "multiplying-fractions"),
    has_figures=True,
)

_TREE = _("Draw a tree diagram for the two picks.")


@combined.difficulty(1)
def two_spins(draw: Draw) -> Problem:
    numbers, figure = _spinner(draw, draw.integer(3, 4))
    target = sum(draw.sample(numbers, 2))
    pairs = [(a, b) for a, b in product(numbers, repeat=2) if a + b == target]
    outcomes, listed = len(numbers) ** 2, Listed([f"${a}+{b}$" for a, b in pairs])
    question = _(
        "This fair spinner is spun twice. Find the probability that the two numbers add up to {target}.", target=target
    )
    return Problem(
        draw.sentences(question, _SIMPLEST),
        figure=figure,
        answer=Fraction(len(pairs), outcomes),
        check=task("probability", event="a+b=n", outcomes=numbers, draws=2, n=target),
        hints=[_("Make a table of the first spin against the second."), _RULE],
        solution=[
            (_("Count the equally likely pairs."), rf"{len(numbers)}\times{len(numbers)}={outcomes}"),
            (_("Those that make {target} are {pairs}.", target=target, pairs=listed), _cancelled(len(pairs), outcomes)),
        ],
        mistakes=[
            UNEQUAL_OUTCOMES.gives(Fraction(sum(a <= b for a, b in pairs), outcomes)),
            ODDS_FOR_PROBABILITY.gives(Fraction(len(pairs), outcomes - len(pairs))),
        ],
    )


@combined.difficulty(2)
def with_replacement(draw: Draw) -> Problem:
    counts, place = draw.sample(range(2, 8), 2), draw.integer(0, 1)
    wanted, total, colour = counts[place], sum(counts), _COLOURS[place]
    once = Fraction(wanted, total)
    question = _(
        "One is picked at random and put back, and then another. Find the probability that both are {colour}.",
        colour=colour,
    )
    return Problem(
        draw.sentences(_bag(counts), question, _SIMPLEST),
        answer=once**2,
        check=task("probability", event=f"a={place} and b={place}", counts=counts, draws=2),
        hints=[_TREE, _("The bag is the same for both picks.")],
        solution=[
            (
                _("The chance is the same each time. Multiply."),
                rf"{fraction(wanted, total)}\times{fraction(wanted, total)}={number(once**2)}",
            )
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
        Fork(_COLOURS[taken], Gap(first[taken]), *(Fork(_COLOURS[kind], Gap(second[taken][kind])) for kind in kinds))
        for taken in kinds
    )
    after = _("After a {colour} ball, there is one fewer of that colour and {left} balls in all.", left=total - 1)
    return Problem(
        draw.sentences(
            _bag(counts), _("Two are picked at random, without putting the first back. Complete the tree diagram.")
        ),
        part=tree(draw, Fork("", "", *picks), "probabilities"),
        marks=3,
        check=task("tree", counts=counts, replaced=False),
        hints=[_COUNT_ALL, _("Think about what is in the bag for the second pick.")],
        solution=[
            (
                _("The first pick is from {total} balls. Each pair of branches adds up to 1.", total=total),
                f"{'+'.join(first)}=1",
            ),
            *((after.with_values(colour=_COLOURS[taken]), f"{'+'.join(second[taken])}=1") for taken in kinds),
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
    branches = "+".join(
        rf"{fraction(first, total)}\times{fraction(second, total - 1)}"
        for first, second in ((red, after_red), (blue, after_blue))
    )
    return Problem(
        draw.sentences(_bag([red, blue]), question, _SIMPLEST),
        answer=answer,
        check=task("probability", event="a=b" if same else "a!=b", counts=[red, blue], draws=2, replaced=False),
        hints=[_TREE, _("There is one ball fewer for the second pick, and either colour may come first.")],
        solution=[
            (_("Add the branch that starts with red to the one that starts with blue."), f"{branches}={number(answer)}")
        ],
        mistakes=[
            REPLACEMENT.gives(Fraction(red**2 + blue**2 if same else 2 * red * blue, total**2)),
            OPPOSITE_EVENT.gives(1 - answer),
            UNEQUAL_OUTCOMES.gives(
                Fraction(red * after_red, total * (total - 1)), _("That is only the case where red comes first.")
            ),
        ],
    )
