"""The laws of arithmetic, and the short cuts that they allow."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import worked
from curriculum.generators.number.asking import Rewriting, asked, boxed, in_steps
from curriculum.generators.number.whole_numbers import ADD_THEM, CARRY_LOST
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import area_model, machine

ONE_PART_MULTIPLIED = Mistake(
    "only-one-part-multiplied",
    _("Multiplies only one part of a split number"),
    _("When you split a number, multiply both of its parts."),
)
LAWS_CONFUSED = Mistake(
    "laws-of-arithmetic-confused",
    _("Confuses the laws of arithmetic"),
    _(
        "Commutative changes the order, associative changes the grouping, and distributive multiplies each part of a "
        "sum."
    ),
)
SUBTRACTION_REGROUPED = Mistake(
    "subtraction-regrouped",
    _("Regroups a subtraction as if it were an addition"),
    _("Taking away one number and then another takes away their sum."),
)
NOT_THE_INVERSE = Mistake(
    "operation-repeated-not-undone",
    _("Repeats an operation instead of undoing it"),
    _("Subtracting undoes adding, and multiplying undoes dividing."),
)

laws = Generator(
    "laws-of-arithmetic",
    pgettext_lazy("skill", "Laws of arithmetic"),
    topic="number",
    grade=5,
    common_core="6.EE.A.3",
    china_standard=china(2, "numbers-and-operations"),
    prerequisites=("order-of-operations",),
    also_called=pgettext_lazy(
        "also called",
        "commutative, associative, distributive property, properties of operations, mental methods, inverse operations",
    ),
)
QUICKLY = _("Use a quick method to work out ${expression}$.")
ROUND_NUMBER = _("That pair makes a round number.")
EASY_NOW = _("A round number is easy to calculate with.")
COMMUTATIVE = _("The commutative law")
ASSOCIATIVE = _("The associative law")
DISTRIBUTIVE = _("The distributive law")


@laws.lesson(
    _(
        "You may add or multiply numbers in any order (the commutative law) and group them as you like (the "
        "associative law). You may also split a number and multiply each part (the distributive law). Use these to "
        "make round numbers. Order does matter when you subtract or divide."
    ),
    drag=_("Move the split"),
    values=(7, 8, 9, 10),
)
def splitting_a_rectangle(draw: Draw, part: int) -> tuple[Figure, Message]:
    figure = area_model([part, 13 - part], [6], [[6 * part, 6 * (13 - part)]], draw.language)
    return figure, _("The total stays the same: ${working}$.", working=worked(rf"6\times{part}+6\times{13 - part}"))


@laws.difficulty(1)
def pairing_to_a_hundred(draw: Draw) -> Problem:
    a, b, total = 10 * draw.integer(1, 8) + draw.integer(1, 9), draw.integer(117, 489), 100 * draw.integer(1, 3)
    swap = _("Numbers can be added in any order, so put the pair that makes hundreds first.")
    steps: list[Rewriting] = [(swap, f"{a}+{total - a}+{b}"), (ROUND_NUMBER, f"{total}+{b}"), (EASY_NOW, total + b)]
    return in_steps(f"{a}+{b}+{total - a}", steps, [CARRY_LOST.gives(total + b - 10)], QUICKLY)


@laws.difficulty(1)
def naming_the_law(draw: Draw) -> Problem:
    (a, b, c), sign = draw.sample(range(3, 30), 3), draw.pick(("+", r"\times"))
    examples = [
        (COMMUTATIVE, f"{a}{sign}{b}={b}{sign}{a}", _("The numbers have changed places.")),
        (
            ASSOCIATIVE,
            f"({a}{sign}{b}){sign}{c}={a}{sign}({b}{sign}{c})",
            _("The order is the same, and only the brackets have moved."),
        ),
        (
            DISTRIBUTIVE,
            rf"{a}\times({b}+{c})={a}\times{b}+{a}\times{c}",
            _("Each part of the sum has been multiplied."),
        ),
    ]
    (law, statement, reason), *others = draw.shuffled(examples)
    text = _("Which law does ${statement}$ show?", statement=statement)
    solution: list[SolutionLine] = [(_("Compare the two sides."), statement), reason, LAWS_CONFUSED.feedback]
    return asked(
        text,
        law,
        task("law of arithmetic", statement=statement),
        solution,
        [LAWS_CONFUSED.gives(each[0]) for each in others],
    )


@laws.difficulty(1)
def undoing_two_operations(draw: Draw) -> Problem:
    by, share, added = draw.integer(3, 9), draw.integer(6, 25), draw.integer(11, 48)
    total = share + added
    undone = machine(["?", share, total], [f"÷{by}", f"+{added}"], draw.language, undo=[f"×{by}", f"-{added}"])
    solution: list[SolutionLine] = [
        (_("Work backwards. Subtracting undoes the adding."), worked(f"{total}-{added}"), undone),
        (_("Multiplying undoes the dividing."), worked(rf"{share}\times{by}")),
    ]
    return boxed(
        rf"\square\div{by}+{added}={total}", share * by, solution, [NOT_THE_INVERSE.gives((total + added) * by)]
    )


@laws.difficulty(2)
def pairing_factors(draw: Draw) -> Problem:
    (a, c), b = draw.pick(((25, 4), (50, 2), (125, 8), (20, 5), (250, 4))), draw.integer(13, 89, but=(20, 25, 50))
    swap = _("Numbers can be multiplied in any order, so put the easy pair first.")
    steps: list[Rewriting] = [
        (swap, rf"{a}\times{c}\times{b}"),
        (ROUND_NUMBER, rf"{a * c}\times{b}"),
        (EASY_NOW, a * b * c),
    ]
    return in_steps(rf"{a}\times{b}\times{c}", steps, [LAWS_CONFUSED.gives(a * c + b * c)], QUICKLY)


@laws.difficulty(2)
def two_subtractions(draw: Draw) -> Problem:
    start, total = draw.integer(421, 989), 100 * draw.integer(1, 3)
    small = 10 * draw.integer(1, 4) + draw.integer(1, 9)
    large = total - small
    steps: list[Rewriting] = [
        (SUBTRACTION_REGROUPED.feedback, f"{start}-({large}+{small})"),
        (ROUND_NUMBER, f"{start}-{total}"),
        (EASY_NOW, start - total),
    ]
    return in_steps(f"{start}-{large}-{small}", steps, [SUBTRACTION_REGROUPED.gives(start - large + small)], QUICKLY)


@laws.difficulty(2)
def just_over_a_hundred(draw: Draw) -> Problem:
    a, extra = draw.integer(13, 48), draw.integer(1, 4)
    pieces = area_model([100, extra], [a], [[100 * a, extra * a]], draw.language)
    steps: list[Rewriting] = [
        (_("Split the number that is close to 100."), rf"{a}\times(100+{extra})"),
        (ONE_PART_MULTIPLIED.feedback, f"{100 * a}+{extra * a}", pieces),
        (ADD_THEM, a * (100 + extra)),
    ]
    return in_steps(rf"{a}\times{100 + extra}", steps, [ONE_PART_MULTIPLIED.gives(100 * a + extra)], QUICKLY)


SHARED_FACTOR = _("Both products have the same factor, so use the distributive law backwards.")


@laws.difficulty(3)
def a_shared_factor(draw: Draw) -> Problem:
    a, b, way = draw.integer(13, 89), draw.integer(12, 88), draw.pick((1, -1))
    first, sign = 100 - way * b, "+" if way > 0 else "-"
    draw.require(len({a, b, first}) == 3)
    steps: list[Rewriting] = [
        (SHARED_FACTOR, rf"{a}\times({first}{sign}{b})"),
        (ROUND_NUMBER, rf"{a}\times100"),
        (EASY_NOW, 100 * a),
    ]
    return in_steps(
        rf"{a}\times{first}{sign}{b}\times{a}", steps, [LAWS_CONFUSED.gives(200 * a, SHARED_FACTOR)], QUICKLY
    )


@laws.difficulty(3)
def from_a_known_product(draw: Draw) -> Problem:
    a, b, fewer = draw.integer(123, 489), draw.integer(23, 79), draw.integer(1, 2)
    shown = rf"{a}\times{b - fewer}"
    ask = _("You are told that ${fact}$. Use this to work out ${expression}$.", fact=worked(rf"{a}\times{b}"))
    steps: list[Rewriting] = [
        (_("Write the new factor using the one that you know."), rf"{a}\times({b}-{fewer})"),
        (ONE_PART_MULTIPLIED.feedback, f"{a * b}-{a * fewer}"),
        (_("Take the extra away from the known product."), a * (b - fewer)),
    ]
    return in_steps(shown, steps, [ONE_PART_MULTIPLIED.gives(a * b - fewer)], ask)
