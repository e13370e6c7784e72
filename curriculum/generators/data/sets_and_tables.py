"""People sorted in two ways at once: Venn diagrams and two-way tables."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, conditions, task
from curriculum.generators.data.probability import (
    chance_of,
)
from curriculum.generators.filling import Gap, table, venn
from curriculum.generators.notation import decimal, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

OVERLAP_TWICE = Mistake(
    "overlap-counted-twice",
    _("Counts those in both sets twice"),
    _("Those in both groups are already part of each group's total."),
)
OVERLAP_LEFT_OUT = Mistake(
    "overlap-left-out",
    _("Leaves out those in both sets"),
    _("The overlap is inside both circles, so it belongs to each."),
)
WRONG_TOTAL = Mistake(
    "out-of-the-wrong-total",
    _("Divides by the wrong group's total"),
    _("Who is being chosen from? Divide by the size of that group."),
)
FOOTBALL, CHESS = _("Football"), _("Chess")
WALK, BUS = pgettext_lazy("way to school", "Walk"), pgettext_lazy("way to school", "Bus")
BOYS, GIRLS, TOTAL = _("Boys"), _("Girls"), pgettext_lazy("of a table", "Total")
CLUBS = _("The diagram shows how many students play football and chess.")
TRAVEL = _("The table shows how some students come to school.")
EVERYONE = _("Add every number, to count everyone.")
_ONLY = _("Take those who do both from a group, to leave those who do only that.")


def four_counts(draw: Draw) -> list[int]:
    return draw.sample(range(2, 15), 4)


def club_diagram(draw: Draw, regions: Sequence[Any]) -> Figure:
    return pictures.venn((draw.say(FOOTBALL), draw.say(CHESS)), regions, draw.language)


def travel_table(draw: Draw, counts: Sequence[int]) -> Figure:
    rows: list[list[Any]] = [
        ["", draw.say(WALK), draw.say(BUS)],
        [draw.say(BOYS), *counts[:2]],
        [draw.say(GIRLS), *counts[2:]],
    ]
    return pictures.table(rows, draw.language, head_column=True)


def added(*counts: int) -> str:
    return worked("+".join(map(str, counts)))


venns = Generator(
    "venn-diagrams",
    pgettext_lazy("skill", "Venn diagrams"),
    topic="probability",
    grade=6,
    common_core="HSS.CP.A.1",
    china_standard=china(4, "probability"),
    prerequisites=("adding-problems",),
    also_called=pgettext_lazy("also called", "sets, set notation, union, intersection"),
    has_figures=True,
)


@venns.lesson(
    _(
        r"A Venn diagram sorts things into overlapping circles. The overlap, $A\cap B$, holds what is in both. "
        r"Everything in either circle is $A\cup B$, and what is in neither goes outside. Each thing is counted in "
        r"one place only, so fill in the overlap first."
    )
)
def two_clubs(draw: Draw) -> tuple[Figure, Message]:
    return club_diagram(draw, [7, 3, 5, 4]), _("$7+3=10$ play football, and 3 of them also play chess. 4 play neither.")


@venns.difficulty(1)
def reading_one_circle(draw: Draw) -> Problem:
    only, both, *_rest = regions = four_counts(draw)
    return Problem(
        draw.sentences(CLUBS, _("How many play football?")),
        figure=club_diagram(draw, regions),
        answer=only + both,
        check=task("calculate", expression=f"{only}+{both}"),
        solution=[
            _("Look at the whole of the football circle."),
            OVERLAP_LEFT_OUT.feedback,
            (_("Add its two parts."), added(only, both)),
        ],
        mistakes=[OVERLAP_LEFT_OUT.gives(only)],
    )


@venns.difficulty(1)
def sorting_numbers(draw: Draw) -> Problem:
    step, numbers = draw.pick((3, 5)), sorted(draw.sample(range(2, 31), 7))
    regions = [
        [each for each in numbers if (each % 2 == 0, each % step == 0) == kind]
        for kind in ((True, False), (True, True), (False, True), (False, False))
    ]
    draw.require(all(regions))
    whys = (
        _("Even, but not multiples: {numbers}."),
        _("In the overlap, since they are both: {numbers}."),
        _("Multiples, but odd: {numbers}."),
        _("Outside, since they are neither: {numbers}."),
    )
    return Problem(
        _(
            "Put the numbers {numbers} into the Venn diagram. $A$ is the even numbers, and $B$ is the multiples "
            "of {step}.",
            numbers=Listed([str(each) for each in numbers]),
            step=step,
        ),
        part=venn(draw, ["A", "B"], [Gap(each) for each in regions]),
        marks=2,
        check=task("sort into sets", sets=["even", f"multiple of {step}"]),
        hints=[_("Ask both questions of each number in turn.")],
        solution=[
            why.with_values(numbers=Listed([str(each) for each in found]))
            for why, found in zip(whys, regions, strict=True)
        ],
    )


@venns.difficulty(2)
def filling_in_from_totals(draw: Draw) -> Problem:
    only, both, other, neither = regions = four_counts(draw)
    total = sum(regions)
    return Problem(
        _(
            "Of {total} students, {first} play football, {second} play chess, and {both} play both. Complete the "
            "Venn diagram.",
            total=total,
            first=only + both,
            second=other + both,
            both=both,
        ),
        part=venn(draw, [FOOTBALL, CHESS], [Gap(only), both, Gap(other), Gap(neither)]),
        marks=3,
        check=task("venn", totals={"A": only + both, "B": other + both, "all": total}),
        solution=[
            (_ONLY, worked(f"{only + both}-{both}")),
            (_("Do the same for chess."), worked(f"{other + both}-{both}")),
            (_("The rest go outside the circles."), worked(f"{total}-{only}-{both}-{other}")),
        ],
        mistakes=[OVERLAP_TWICE.gives([only + both, other + both, None])],
    )


@venns.difficulty(2)
def the_chance_of_either(draw: Draw) -> Problem:
    regions = four_counts(draw)
    question = _("One is picked at random. Find the probability that they play at least one of the two.")
    counting = [
        (EVERYONE, added(*regions)),
        (_("Add all that is inside the circles, the overlap once."), added(*regions[:3])),
    ]
    slips = [OVERLAP_LEFT_OUT.gives(Fraction(regions[0] + regions[2], sum(regions)))]
    return chance_of(
        draw,
        [CLUBS, question],
        task("probability", event="a<3", counts=regions),
        sum(regions[:3]),
        sum(regions),
        counting,
        slips,
        club_diagram(draw, regions),
    )


@venns.difficulty(3)
def finding_the_overlap(draw: Draw) -> Problem:
    only, both, other, neither = regions = four_counts(draw)
    first, second, total = only + both, other + both, sum(regions)
    return Problem(
        _(
            "Of {total} students, {first} play football, {second} play chess, and {neither} play neither. How "
            "many play both?",
            total=total,
            first=first,
            second=second,
            neither=neither,
        ),
        answer=both,
        check=conditions(
            f"({first}-b)+b+({second}-b)+{neither}={total}", unknowns={"b": "positive_integer"}, answer={"b": both}
        ),
        solution=[
            (_("Find how many play something."), worked(f"{total}-{neither}")),
            (_("Adding the two groups counts the overlap twice."), added(first, second)),
            (
                _("So the extra is the overlap."),
                worked(f"{first + second}-{total - neither}"),
                club_diagram(draw, regions),
            ),
        ],
        mistakes=[OVERLAP_TWICE.gives(total - neither)],
    )


tables = Generator(
    "two-way-tables",
    pgettext_lazy("skill", "Two-way tables"),
    topic="probability",
    grade=7,
    common_core="8.SP.A.4",
    china_standard=china(4, "probability"),
    prerequisites=("probability-of-an-event",),
    also_called=pgettext_lazy(
        "also called", "two-way frequency tables, contingency tables, bivariate categorical data, association"
    ),
    has_figures=True,
)


@tables.lesson(
    _(
        "A two-way table sorts people by two things at once. Each person is in one row and one column. Rows and "
        "columns add to their totals, so a missing number can be found by subtracting. To compare groups of "
        "different sizes, compare their percentages."
    )
)
def two_groups_compared(draw: Draw) -> tuple[Figure, Message]:
    return travel_table(draw, [12, 28, 10, 10]), _(
        "More boys walk, but they are 30% of the boys, against 50% of the girls."
    )


@tables.difficulty(1)
def the_chance_of_one_cell(draw: Draw) -> Problem:
    counts = four_counts(draw)
    question = _("One is picked at random. Find the probability that it is a girl who walks.")
    counting: list[SolutionLine] = [
        (EVERYONE, added(*counts)),
        _("Read the cell in the girls' row and the walkers' column."),
    ]
    slips = [WRONG_TOTAL.gives(Fraction(counts[2], sum(counts[2:])))]
    return chance_of(
        draw,
        [TRAVEL, question],
        task("probability", event="a=2", counts=counts),
        counts[2],
        sum(counts),
        counting,
        slips,
        travel_table(draw, counts),
    )


def _completing(draw: Draw, hidden: set[int], steps: Callable[[int, int, int, int], list[SolutionLine]]) -> Problem:
    a, b, c, d = four_counts(draw)
    values = [a, b, a + b, c, d, c + d, a + c, b + d, a + b + c + d]
    cells = [Gap(value) if place in hidden else value for place, value in enumerate(values)]
    return Problem(
        draw.sentences(TRAVEL, _("Complete it.")),
        part=table(
            draw, [["", WALK, BUS, TOTAL], [BOYS, *cells[:3]], [GIRLS, *cells[3:6]], [TOTAL, *cells[6:]]], heads="both"
        ),
        marks=2,
        check=task("two-way table"),
        hints=[_("Start with a row or column that has only one gap.")],
        solution=steps(a, b, c, d),
    )


_ROW, _COLUMN = _("A row adds up to its total."), _("A column adds up to its total.")


@tables.difficulty(1)
def adding_up_the_totals(draw: Draw) -> Problem:
    return _completing(
        draw,
        {2, 6, 8},
        lambda a, b, c, d: [(_ROW, added(a, b)), (_COLUMN, added(a, c)), (_COLUMN, added(a + b, c + d))],
    )


@tables.difficulty(2)
def working_back_from_totals(draw: Draw) -> Problem:
    def steps(a: int, b: int, c: int, d: int) -> list[SolutionLine]:
        return [
            (_ROW, worked(f"{a + b}-{a}")),
            (_COLUMN, worked(f"{a + c}-{a}")),
            (_COLUMN, worked(f"{a + b + c + d}-{a + b}")),
            (_ROW, worked(f"{c + d}-{c}")),
            (_COLUMN, added(b, d)),
        ]

    return _completing(draw, {1, 3, 4, 5, 7}, steps)


def _percentages(draw: Draw) -> tuple[list[int], list[int]]:
    sizes, shares = draw.sample((20, 40, 60, 80), 2), [5 * each for each in draw.sample(range(3, 16), 2)]
    walkers = [size * percent // 100 for size, percent in zip(sizes, shares, strict=True)]
    return [walkers[0], sizes[0] - walkers[0], walkers[1], sizes[1] - walkers[1]], shares


@tables.difficulty(2)
def a_percentage_of_one_row(draw: Draw) -> Problem:
    (a, b, c, d), (percent, _other) = _percentages(draw)
    return Problem(
        draw.sentences(TRAVEL, _("What percentage of the boys walk?")),
        figure=travel_table(draw, [a, b, c, d]),
        answer=percent,
        unit="%",
        check=task("calculate", expression=f"{a}/({a}+{b})*100"),
        solution=[
            (_("Only the boys matter, so total their row."), added(a, b)),
            (_("Divide the walkers by that total."), worked(rf"{a}\div{a + b}")),
            (_("Multiply by 100 for a percentage."), worked(rf"{decimal(Fraction(percent, 100))}\times100")),
        ],
        mistakes=[WRONG_TOTAL.gives(Fraction(100 * a, a + b + c + d)), WRONG_TOTAL.gives(Fraction(100 * a, a + c))],
    )


@tables.difficulty(3)
def is_there_an_association(draw: Draw) -> Problem:
    (a, b, c, d), (boys, girls) = _percentages(draw)
    draw.require(girls > boys + 10)
    question = _(
        "To see whether walking is more common among girls, compare the percentage of each group who walk. By "
        "how many percentage points is the girls' higher?"
    )
    return Problem(
        draw.sentences(TRAVEL, question),
        figure=travel_table(draw, [a, b, c, d]),
        answer=girls - boys,
        check=task("calculate", expression=f"({c}/({c}+{d})-{a}/({a}+{b}))*100"),
        solution=[
            (_("Find the percentage of the girls who walk."), worked(rf"{c}\div({c}+{d})\times100")),
            (_("Do the same for the boys."), worked(rf"{a}\div({a}+{b})\times100")),
            (_("Subtract. A large gap suggests that the two things are linked."), worked(f"{girls}-{boys}")),
        ],
        mistakes=[
            WRONG_TOTAL.gives(abs(c - a), _("The groups are of different sizes, so compare percentages, not counts."))
        ],
    )
