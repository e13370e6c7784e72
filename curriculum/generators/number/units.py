"""Changing between metric units, and between units of time."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.filling import order
from curriculum.generators.notation import Number, decimal, worked
from curriculum.generators.number.asking import asked, ranked
from curriculum.generators.problem import SolutionLine, WrongAnswer
from curriculum.generators.vocabulary import UNITS
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

CONVERTED_BACKWARDS = Mistake(
    "unit-converted-backwards",
    _("Multiplies instead of dividing, or the reverse, when changing units"),
    _("A smaller unit needs more of them, and a larger unit fewer."),
)
WRONG_FACTOR = Mistake(
    "wrong-conversion-factor",
    _("Uses the wrong conversion factor"),
    _("Check how many of the smaller unit make one of the larger."),
)
UNITS_NOT_MATCHED = Mistake(
    "numbers-used-without-their-units",
    _("Uses the numbers without changing them to one unit"),
    _("Change every amount to the same unit first."),
)

converting = Generator(
    "converting-units",
    pgettext_lazy("skill", "Changing metric units and time"),
    topic="decimals",
    grade=5,
    common_core="5.MD.A.1",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("multiplying-whole-numbers",),
    also_called=pgettext_lazy(
        "also called", "metric conversions, converting measures, units of length, mass and capacity"
    ),
)
Step = tuple[str, str, int]
STEPS = (("cm", "mm", 10), ("m", "cm", 100), ("km", "m", 1000), ("kg", "g", 1000), ("L", "mL", 1000))
MORE_OF_THEM = _("A smaller unit needs more of them, so multiply.")
FEWER_OF_THEM = _("A larger unit needs fewer of them, so divide.")


@converting.lesson(
    _(
        "The same amount takes many small units, or a few large ones. Find how many small units make one large unit. "
        "Multiply by that to change to the small unit, and divide to change back. Metric units go in 10s, 100s and "
        "1000s, but time goes in 60s."
    ),
    drag=_("Change the length"),
    values=("0.05", "0.5", "1", "1.5", "2.75"),
)
def metres_and_centimetres(draw: Draw, metres: str) -> tuple[Figure, Message]:
    small = Fraction(metres) * 100
    figure = pictures.machine([f"{metres} m", f"{small} cm"], ["×100"], draw.language, undo=["÷100"])
    return figure, _("Both are the same length.")


def _fact(draw: Draw, step: Step) -> SolutionLine:
    large, small, factor = step
    fact = _(
        "One {large_unit} is {factor} {small_unit.many}.",
        large_unit=UNITS[large],
        factor=factor,
        small_unit=UNITS[small],
    )
    return (
        fact,
        "",
        pictures.machine([f"1 {large}", f"{factor} {small}"], [f"×{factor}"], draw.language, undo=[f"÷{factor}"]),
    )


def _conversion(
    draw: Draw,
    amounts: dict[str, Number],
    unit: str,
    answer: Number,
    steps: Sequence[SolutionLine],
    *wrong: WrongAnswer,
) -> Problem:
    quantity = draw.sentences(*(draw.count(amount, UNITS[name]) for name, amount in amounts.items()))
    text = _("How many {unit.many} is {quantity}?", unit=UNITS[unit], quantity=quantity)
    given = " ".join(f"{decimal(amount)} {name}" for name, amount in amounts.items())
    return asked(
        text, answer, task("convert", amounts=amounts, unit=unit), steps, wrong, form="decimal", unit=unit, given=given
    )


@converting.difficulty(1)
def to_a_smaller_unit(draw: Draw) -> Problem:
    large, small, factor = step = draw.pick(STEPS)
    value = draw.decimal(1, 12)
    steps = [_fact(draw, step), (MORE_OF_THEM, worked(rf"{decimal(value)}\times{factor}"))]
    wrong = [CONVERTED_BACKWARDS.gives(value / factor), WRONG_FACTOR.gives(value * (1000 if factor == 100 else 100))]
    return _conversion(draw, {large: value}, small, value * factor, steps, *wrong)


@converting.difficulty(1)
def to_a_larger_unit(draw: Draw) -> Problem:
    large, small, factor = step = draw.pick(STEPS)
    value = draw.decimal(0, 9, 1 if factor == 10 else 2) * factor
    steps = [_fact(draw, step), (FEWER_OF_THEM, worked(rf"{value}\div{factor}"))]
    wrong = [CONVERTED_BACKWARDS.gives(value * factor), WRONG_FACTOR.gives(value / (1000 if factor == 100 else 100))]
    return _conversion(draw, {small: value}, large, value / factor, steps, *wrong)


def _two_units(draw: Draw, step: Step, whole: int, rest: int, wrong_factor: int) -> Problem:
    large, small, factor = step
    part = Fraction(rest, factor)
    steps = [
        _fact(draw, step),
        (FEWER_OF_THEM, worked(rf"{rest}\div{factor}")),
        (_("Add the whole units."), worked(f"{whole}+{decimal(part)}")),
    ]
    return _conversion(
        draw,
        {large: whole, small: rest},
        large,
        whole + part,
        steps,
        WRONG_FACTOR.gives(whole + Fraction(rest, wrong_factor)),
    )


@converting.difficulty(2)
def two_units_to_one(draw: Draw) -> Problem:
    step = draw.pick(STEPS[1:])
    return _two_units(draw, step, draw.integer(2, 9), draw.integer(2, step[2] // 10 - 1), step[2] // 10)


@converting.difficulty(2)
def measures_in_order(draw: Draw) -> Problem:
    large, small, factor = step = draw.pick(STEPS[1:])
    sizes = sorted(draw.sample(range(factor // 2, 3 * factor, factor // 20), 4))
    in_large = draw.pick(((1, 3), (0, 2), (1, 2), (2, 3)))
    amounts = [
        (Fraction(size, factor), large) if place in in_large else (Fraction(size), small)
        for place, size in enumerate(sizes)
    ]
    changes = [worked(rf"{decimal(amounts[place][0])}\times{factor}") for place in in_large]
    solution = [
        _fact(draw, step),
        (UNITS_NOT_MATCHED.feedback, changes[0]),
        changes[1],
        (_("Now the numbers can be compared."), "<".join(map(str, sizes))),
    ]
    part = order(
        draw,
        [draw.count(amount, UNITS[unit]) for amount, unit in amounts],
        [f"{decimal(amount)}*{factor if unit == large else 1}" for amount, unit in amounts],
    )
    mistakes = [UNITS_NOT_MATCHED.gives(ranked([amount for amount, _unit in amounts]))]
    return asked(_("Put these amounts in order, smallest first."), None, task("order"), solution, mistakes, part=part)


@converting.difficulty(3)
def time_as_a_decimal(draw: Draw) -> Problem:
    step = draw.pick((("h", "min", 60), ("min", "s", 60)))
    return _two_units(draw, step, draw.integer(1, 6), draw.pick((6, 12, 15, 18, 24, 30, 36, 42, 45, 48, 54)), 100)


@converting.difficulty(3)
def what_is_left_in_the_jug(draw: Draw) -> Problem:
    litres, cups, each = draw.decimal(1, 3), draw.integer(3, 6), 25 * draw.integer(6, 10)
    total = litres * 1000
    draw.require(total > cups * each)
    text = _(
        "A jug holds {litres} litres of juice. {name} pours {cups} cups of {each} millilitres each. How many "
        "millilitres are left?",
        litres=decimal(litres),
        name=draw.person(),
        cups=cups,
        each=each,
    )
    solution = [
        (UNITS_NOT_MATCHED.feedback, worked(rf"{decimal(litres)}\times1000")),
        (_("Find how much is poured out."), worked(rf"{cups}\times{each}")),
        (_("Find what is left."), worked(f"{total}-{cups * each}")),
    ]
    check = task("convert", amounts={"L": litres, "mL": f"-{cups}*{each}"}, unit="mL")
    return asked(text, total - cups * each, check, solution, [WRONG_FACTOR.gives(10 * total - cups * each)], unit="mL")
