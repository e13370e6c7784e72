"""The probability of one event, and what all questions on probability share."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, SeveralParts, china, conditions, task
from curriculum.generators.draw import Text
from curriculum.generators.notation import decimal, fraction, number, worked
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures import pictures
from questions.figures.charts import spinner
from questions.figures.pictures import Branch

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

COLOURS = (
    pgettext_lazy("colour of a ball", "red"),
    pgettext_lazy("colour of a ball", "blue"),
    pgettext_lazy("colour of a ball", "green"),
)
RULE = _("Divide the outcomes that you want by all the equally likely outcomes.")
SIMPLEST = _(
    # Translators: write one space if this goes without saying.
    "Give any fraction in its simplest form."
)
COUNT_ALL = _("How many equally likely outcomes are there altogether?")


def cancelled(top: int, bottom: int) -> str:
    return "=".join(dict.fromkeys((fraction(top, bottom), number(Fraction(top, bottom)))))


def bag_of(counts: list[int]) -> Message:
    balls = [
        pgettext_lazy("balls in a bag", "{count} {colour}", count=count, colour=colour)
        for count, colour in zip(counts, COLOURS, strict=False)
    ]
    return _("A bag holds {balls} balls.", balls=Listed(balls))


def spun(draw: Draw, sectors: int) -> tuple[list[int], Figure]:
    numbers = draw.sample(range(1, 10), sectors)
    return numbers, spinner(numbers, draw.language)


def share(wanted: int, total: int) -> SolutionLine:
    return RULE, cancelled(wanted, total)


def chance_of(
    draw: Draw,
    text: Sequence[Text],
    check: Task,
    wanted: int,
    total: int,
    counting: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer] = (),
    figure: Figure | None = None,
) -> Problem:
    """A probability found by counting: `counting` leads to `wanted` outcomes out of `total`."""
    draw.require(0 < wanted < total)
    return Problem(
        draw.sentences(*text, SIMPLEST),
        figure=figure,
        answer=Fraction(wanted, total),
        check=check,
        hints=[COUNT_ALL, RULE],
        solution=[*counting, share(wanted, total)],
        mistakes=[
            *mistakes,
            OPPOSITE_EVENT.gives(1 - Fraction(wanted, total)),
            ODDS_FOR_PROBABILITY.gives(Fraction(wanted, total - wanted)),
        ],
    )


def drawn_tree(draw: Draw, counts: Sequence[int], *, replaced: bool) -> Figure:
    def picks(left: Sequence[int], deeper: bool) -> tuple[Branch, ...]:
        return tuple(
            Branch(
                draw.say(COLOURS[kind]),
                f"{count}/{sum(left)}",
                picks([each - (not replaced and place == kind) for place, each in enumerate(left)], False)
                if deeper
                else (),
            )
            for kind, count in enumerate(left)
        )

    return pictures.tree(Branch("", "", picks(counts, True)), draw.language)


single = Generator(
    "probability-of-an-event",
    pgettext_lazy("skill", "Probability of an event"),
    topic="probability",
    grade=7,
    common_core="7.SP.C.7",
    china_standard=china(4, "probability"),
    prerequisites=("numbers-on-a-number-line",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "theoretical probability, equally likely outcomes, mutually exclusive, expected frequency, complement",
    ),
)


@single.lesson(
    _(
        "A probability says how likely something is, from 0 for impossible to 1 for certain. When all the "
        "outcomes are equally likely, count those that you want and divide by how many there are in all. "
        "Something either happens or does not, so those two probabilities add up to 1."
    ),
    drag=_("Shade more squares"),
    values=range(11),
)
def picking_a_square(draw: Draw, shaded: int) -> tuple[Figure, Message]:
    caption = _(
        "Pick a square at random. The probability that it is shaded is ${chance}$.", chance=cancelled(shaded, 10)
    )
    return pictures.squares(5, 2, draw.language, shaded=shaded), caption


@single.difficulty(1)
def from_numbered_cards(draw: Draw) -> Problem:
    last, step = draw.integer(10, 24), draw.integer(3, 6)
    found = Listed([str(each) for each in range(step, last + 1, step)])
    text = _(
        "Cards are numbered from 1 to {last}. One is picked at random. Find the probability that its number is a "
        "multiple of {step}.",
        last=last,
        step=step,
    )
    counting = [
        _("Each of the {total} cards is equally likely.", total=last),
        _("The cards that you want are {found}.", found=found),
    ]
    return chance_of(draw, [text], task("chance-of-a-multiple", last=last, step=step), last // step, last, counting)


@single.difficulty(1)
def on_a_spinner(draw: Draw) -> Problem:
    numbers, figure = spun(draw, draw.pick((5, 6, 8)))
    limit = draw.integer(2, 7)
    wanted = sum(value > limit for value in numbers)
    draw.require(0 < wanted < len(numbers))
    question = _(
        "This fair spinner is spun once. Find the probability that it lands on a number greater than {limit}.",
        limit=limit,
    )
    counting = [
        _("The sectors are the same size, so each is equally likely."),
        _(
            "The number is greater than {limit} in {wanted} of the {sectors} sectors.",
            limit=limit,
            wanted=wanted,
            sectors=len(numbers),
        ),
    ]
    check = task("probability", event="a>n", outcomes=numbers, n=limit)
    return chance_of(draw, [question], check, wanted, len(numbers), counting, figure=figure)


def _from_a_bag(counts: list[int], place: int, text: str, *, avoided: bool) -> Problem:
    total = sum(counts)
    wanted = total - counts[place] if avoided else counts[place]
    return Problem(
        text,
        answer=Fraction(wanted, total),
        check=task("probability", event=f"a{'!=' if avoided else '='}{place}", counts=counts),
        hints=[COUNT_ALL, RULE],
        solution=[
            (_("Count all the balls."), f"{'+'.join(map(str, counts))}={total}"),
            _("Of these, {wanted} will do.", wanted=wanted),
            share(wanted, total),
        ],
        mistakes=[
            OPPOSITE_EVENT.gives(1 - Fraction(wanted, total)),
            ODDS_FOR_PROBABILITY.gives(Fraction(wanted, total - wanted)),
        ],
    )


@single.difficulty(2)
def not_happening(draw: Draw) -> Problem:
    counts, place = [draw.integer(2, 9) for _ in range(3)], draw.integer(0, 2)
    question = _("One is picked at random. Find the probability that it is not {colour}.", colour=COLOURS[place])
    return _from_a_bag(counts, place, draw.sentences(bag_of(counts), question, SIMPLEST), avoided=True)


@single.difficulty(3)
def expected_number(draw: Draw) -> SeveralParts:
    counts, place = [draw.integer(2, 9) for _ in range(3)], draw.integer(0, 2)
    colour, chance, trials = COLOURS[place], Fraction(counts[place], sum(counts)), 20 * draw.integer(3, 20)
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
    stem = draw.sentences(bag_of(counts), _("One is picked at random, and then put back."))
    return SeveralParts(stem, [_from_a_bag(counts, place, draw.sentences(first, SIMPLEST), avoided=False), second])


@single.difficulty(2)
def the_missing_probability(draw: Draw) -> Problem:
    win, tie = Fraction(draw.integer(3, 11), 20), Fraction(draw.integer(2, 7), 20)
    known = f"{decimal(win)}+{decimal(tie)}"
    return Problem(
        _(
            "A team can win, draw or lose. The probability that it wins is {win}, and that it draws is {tie}. "
            "Find the probability that it loses.",
            win=decimal(win),
            tie=decimal(tie),
        ),
        answer=1 - win - tie,
        form="decimal",
        check=conditions(f"{known}+p=1", unknowns={"p": "positive"}, answer={"p": 1 - win - tie}),
        solution=[
            _("Exactly one of these must happen, so their probabilities add up to 1."),
            (_("Add the two that you know."), worked(known)),
            (_("Take that from 1."), worked(f"1-{decimal(win + tie)}")),
        ],
        mistakes=[OPPOSITE_EVENT.gives(win + tie)],
    )


@single.difficulty(3)
def how_many_from_the_probability(draw: Draw) -> Problem:
    chance, times = draw.proper_fraction((3, 4, 5, 7, 8)), draw.integer(2, 6)
    red, total = chance.numerator * times, chance.denominator * times
    return Problem(
        _(
            "A bag holds {red} red balls and some blue ones. The probability of picking a red ball is ${chance}$. "
            "How many blue balls are there?",
            red=red,
            chance=number(chance),
        ),
        answer=total - red,
        check=conditions(f"{red}/({red}+b)={chance}", unknowns={"b": "positive_integer"}, answer={"b": total - red}),
        solution=[
            _("The red balls are that fraction of all the balls."),
            (_("Divide by the fraction to find how many there are in all."), rf"{red}\div{number(chance)}={total}"),
            (_("The rest are blue."), f"{total}-{red}={total - red}"),
        ],
        mistakes=[ODDS_FOR_PROBABILITY.gives(total, _("That is all the balls, the red ones included."))],
    )
