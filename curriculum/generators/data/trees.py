"""Tree diagrams, and the probability of one thing given another."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china, conditions, task
from curriculum.generators.data.combined_events import ACROSS, ALONG
from curriculum.generators.data.probability import (
    ADDED_PROBABILITIES,
    OPPOSITE_EVENT,
    REPLACEMENT,
    UNEQUAL_OUTCOMES,
    bag_of,
    chance_of,
)
from curriculum.generators.data.sets_and_tables import (
    BOYS,
    BUS,
    CLUBS,
    GIRLS,
    TRAVEL,
    WALK,
    WRONG_TOTAL,
    added,
    club_diagram,
    four_counts,
    travel_table,
)
from curriculum.generators.draw import Text
from curriculum.generators.filling import Fork, Gap, tree
from curriculum.generators.notation import decimal, number, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures
from questions.figures.pictures import Branch

trees = Generator(
    "tree-diagrams",
    pgettext_lazy("skill", "Tree diagrams"),
    topic="probability",
    grade=9,
    common_core="7.SP.C.8b",
    china_standard=china(4, "probability"),
    prerequisites=("probability-of-combined-events", "multiplying-decimals"),
    also_called=pgettext_lazy("also called", "probability trees, frequency trees"),
)
RAIN, DRY = pgettext_lazy("weather", "Rain"), pgettext_lazy("weather", "Dry")
LATE, ON_TIME = pgettext_lazy("a bus", "Late"), pgettext_lazy("a bus", "On time")
TO_ONE = _("The branches from one point add up to 1.")


def _weather(draw: Draw) -> tuple[Fraction, Fraction, Fraction]:
    """The chance of rain, and of a late bus with rain and without."""
    return Fraction(draw.integer(2, 4), 10), Fraction(draw.integer(6, 8), 10), Fraction(draw.integer(1, 3), 10)


def _forecast(rain: Fraction, wet: Fraction, dry: Fraction) -> Message:
    return _(
        "The probability of rain is {rain}. The probability that the bus is late is {wet} if it rains, and {dry} "
        "if it does not.",
        rain=decimal(rain),
        wet=decimal(wet),
        dry=decimal(dry),
    )


def _weather_tree(draw: Draw, rain: Fraction, wet: Fraction, dry: Fraction) -> Figure:
    def bus(late: Fraction) -> tuple[Branch, ...]:
        return Branch(draw.say(LATE), late), Branch(draw.say(ON_TIME), 1 - late)

    return pictures.tree(
        Branch("", "", (Branch(draw.say(RAIN), rain, bus(wet)), Branch(draw.say(DRY), 1 - rain, bus(dry)))),
        draw.language,
    )


def _times(first: Fraction, second: Fraction) -> str:
    return worked(rf"{decimal(first)}\times{decimal(second)}")


def _late_either_way(draw: Draw, rain: Fraction, wet: Fraction, dry: Fraction) -> list[SolutionLine]:
    return [
        (ALONG, _times(rain, wet), _weather_tree(draw, rain, wet, dry)),
        (_("Do the same for a late bus on a dry day."), worked(rf"(1-{decimal(rain)})\times{decimal(dry)}")),
        (ACROSS, worked(f"{decimal(rain * wet)}+{decimal((1 - rain) * dry)}")),
    ]


@trees.lesson(
    _(
        "A tree diagram shows what can happen, one stage at a time. Each branch carries its probability, and the "
        "branches from one point add up to 1. Multiply along a path to find the chance of that whole path. Add "
        "the paths that give what you want."
    )
)
def rain_and_a_late_bus(draw: Draw) -> tuple[Figure, Message]:
    figure = _weather_tree(draw, Fraction(3, 10), Fraction(3, 5), Fraction(1, 10))
    return figure, _(r"The chance of a late bus is $0.3\times0.6+0.7\times0.1=0.25$.")


@trees.difficulty(1)
def a_frequency_tree(draw: Draw) -> Problem:
    a, b, c, d = counts = four_counts(draw)
    root = Fork(
        "",
        sum(counts),
        Fork(BOYS, a + b, Fork(WALK, a), Fork(BUS, Gap(b))),
        Fork(GIRLS, Gap(c + d), Fork(WALK, Gap(c)), Fork(BUS, d)),
    )
    splits = _("The two branches share out the number before them.")
    return Problem(
        _("The frequency tree shows how some students come to school. Complete it."),
        part=tree(draw, root, "frequencies"),
        marks=2,
        check=task("tree"),
        hints=[splits],
        solution=[
            (splits, worked(f"{a + b}-{a}")),
            (_("The students who are not boys are girls."), worked(f"{sum(counts)}-{a + b}")),
            (splits, worked(f"{c + d}-{d}")),
        ],
    )


@trees.difficulty(1)
def the_other_branches(draw: Draw) -> Problem:
    rain, wet, dry = chances = _weather(draw)
    shown = [f"${decimal(each)}$" for each in chances]
    others = [Gap(decimal(1 - each)) for each in chances]
    root = Fork(
        "",
        "",
        Fork(RAIN, shown[0], Fork(LATE, shown[1]), Fork(ON_TIME, others[1])),
        Fork(DRY, others[0], Fork(LATE, shown[2]), Fork(ON_TIME, others[2])),
    )
    return Problem(
        draw.sentences(_forecast(rain, wet, dry), _("Complete the tree diagram.")),
        part=tree(draw, root, "probabilities"),
        marks=2,
        check=task("tree"),
        hints=[TO_ONE],
        solution=[(TO_ONE, worked(f"1-{decimal(each)}")) for each in chances],
    )


@trees.difficulty(2)
def along_one_path(draw: Draw) -> Problem:
    rain, wet, dry = _weather(draw)
    return Problem(
        draw.sentences(_forecast(rain, wet, dry), _("Find the probability that it is dry and the bus is on time.")),
        answer=(1 - rain) * (1 - dry),
        form="decimal",
        check=task("calculate", expression=f"(1-{decimal(rain)})*(1-{decimal(dry)})"),
        solution=[
            (TO_ONE, worked(f"1-{decimal(rain)}"), _weather_tree(draw, rain, wet, dry)),
            (_("On a dry day, the bus is either late or on time."), worked(f"1-{decimal(dry)}")),
            (ALONG, _times(1 - rain, 1 - dry)),
        ],
        mistakes=[ADDED_PROBABILITIES.gives(2 - rain - dry), OPPOSITE_EVENT.gives((1 - rain) * dry)],
    )


@trees.difficulty(3)
def adding_two_paths(draw: Draw) -> Problem:
    rain, wet, dry = _weather(draw)
    return Problem(
        draw.sentences(_forecast(rain, wet, dry), _("Find the probability that the bus is late.")),
        answer=rain * wet + (1 - rain) * dry,
        form="decimal",
        check=task("calculate", expression=f"{decimal(rain)}*{decimal(wet)}+(1-{decimal(rain)})*{decimal(dry)}"),
        solution=_late_either_way(draw, rain, wet, dry),
        mistakes=[
            ADDED_PROBABILITIES.gives(wet + dry),
            UNEQUAL_OUTCOMES.gives(rain * wet, _("The bus can be late on a dry day too.")),
        ],
    )


@trees.difficulty(3)
def a_branch_from_its_path(draw: Draw) -> Problem:
    rain, wet, _dry = _weather(draw)
    both = decimal(rain * wet)
    text = _(
        "The probability of rain is {rain}. The probability that it rains and the bus is late is {both}. Find "
        "the probability that the bus is on time, if it rains.",
        rain=decimal(rain),
        both=both,
    )
    return Problem(
        text,
        answer=1 - wet,
        form="decimal",
        check=conditions(f"{decimal(rain)}*(1-p)={both}", unknowns={"p": "positive"}, answer={"p": 1 - wet}),
        solution=[
            _("A whole path is the product of its two branches."),
            (_("So divide, to find the second branch."), worked(rf"{both}\div{decimal(rain)}")),
            (TO_ONE, worked(f"1-{decimal(wet)}")),
        ],
        mistakes=[OPPOSITE_EVENT.gives(wet), WRONG_TOTAL.gives(1 - rain * wet)],
    )


conditional = Generator(
    "conditional-probability",
    pgettext_lazy("skill", "Conditional probability"),
    topic="probability",
    grade=10,
    common_core="HSS.CP.B.6",
    china_standard=china(4, "probability"),
    prerequisites=("tree-diagrams", "two-way-tables", "venn-diagrams"),
    also_called=pgettext_lazy("also called", "given that, P(A|B), dependent events"),
    has_figures=True,
)


@conditional.lesson(
    _(
        "“Given that” tells you that something has already happened. So throw away every outcome in which it did "
        "not. The outcomes that are left become your new total. Then find what fraction of them you want."
    )
)
def only_one_circle_counts(draw: Draw) -> tuple[Figure, Message]:
    return club_diagram(draw, [7, 3, 5, 4]), _(
        r"Given that a student plays football, only those 10 count. The chance that they play chess is $\frac{3}{10}$."
    )


_ONLY_THESE = _("Keep only the outcomes that fit what you are told.")


def _among(draw: Draw, text: list[Text], counts: list[int], wanted: int, other: int, figure: Figure) -> Problem:
    """The chance of one of four groups, given that it is that one or another."""
    total = counts[wanted] + counts[other]
    counting: list[SolutionLine] = [
        (_ONLY_THESE, added(counts[wanted], counts[other])),
        _("Of these, {wanted} will do.", wanted=counts[wanted]),
    ]
    check = task("probability-given", event=f"a={wanted}", given=f"(a-{wanted})(a-{other})=0", counts=counts)
    return chance_of(
        draw,
        text,
        check,
        counts[wanted],
        total,
        counting,
        [WRONG_TOTAL.gives(Fraction(counts[wanted], sum(counts)))],
        figure,
    )


@conditional.difficulty(1)
def within_a_column(draw: Draw) -> Problem:
    counts = four_counts(draw)
    question = _("One is picked at random. Given that they walk, find the probability that it is a girl.")
    return _among(draw, [TRAVEL, question], counts, 2, 0, travel_table(draw, counts))


@conditional.difficulty(2)
def outside_one_circle(draw: Draw) -> Problem:
    counts = four_counts(draw)
    question = _(
        "One is picked at random. Given that they do not play football, find the probability that they play chess."
    )
    return _among(draw, [CLUBS, question], counts, 2, 3, club_diagram(draw, counts))


@conditional.difficulty(1)
def after_the_first_pick(draw: Draw) -> Problem:
    red, blue = counts = draw.sample(range(3, 10), 2)
    question = _(
        "Two are picked at random, without putting the first back. Given that the first is red, find the "
        "probability that the second is red."
    )
    counting = [
        (_("One ball has gone from the bag."), worked(f"{red}+{blue}-1")),
        (_("It was a red one."), worked(f"{red}-1")),
    ]
    check = task("probability-given", event="b=0", given="a=0", counts=counts, draws=2, replaced=False)
    return chance_of(
        draw,
        [bag_of(counts), question],
        check,
        red - 1,
        red + blue - 1,
        counting,
        [REPLACEMENT.gives(Fraction(red, red + blue))],
    )


@conditional.difficulty(3)
def back_along_a_tree(draw: Draw) -> Problem:
    rain, wet, dry = _weather(draw)
    path, late = rain * wet, rain * wet + (1 - rain) * dry
    first = f"{decimal(rain)}*{decimal(wet)}"
    return Problem(
        draw.sentences(
            _forecast(rain, wet, dry),
            _("Given that the bus is late, find the probability that it is raining. Give a fraction."),
        ),
        answer=path / late,
        check=task("calculate", expression=f"{first}/({first}+(1-{decimal(rain)})*{decimal(dry)})"),
        solution=[
            *_late_either_way(draw, rain, wet, dry),
            (
                _("Divide the rainy path by both late paths together."),
                rf"{decimal(path)}\div{decimal(late)}={number(path / late)}",
            ),
        ],
        mistakes=[WRONG_TOTAL.gives(path), WRONG_TOTAL.gives(wet)],
    )
