"""Arithmetic with decimals, and changing units."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import Number, decimal
from curriculum.generators.number.calculating import calculation, missing_number
from curriculum.generators.number.whole_numbers import CARRY_LOST
from curriculum.generators.problem import WrongAnswer
from curriculum.generators.vocabulary import UNITS
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

POINTS_NOT_ALIGNED = Mistake(
    "decimal-points-not-aligned",
    _("Lines up the last digits, not the decimal points"),
    _("Line up the decimal points, so that tenths meet tenths."),
)
DECIMALS_KEPT = Mistake(
    "decimal-part-not-subtracted",
    _("Brings the decimal part down unchanged"),
    _("Write zeros after the point, and exchange from the ones."),
)
POINT_MISPLACED = Mistake(
    "decimal-point-misplaced",
    _("Puts the decimal point in the wrong place"),
    _("The digits are right. Estimate the size, and check the decimal point."),
)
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

LINE_UP = _("Line up the decimal points.")
FILL_ZEROS = _("Fill empty places with zeros.")

adding = Generator(
    "adding-decimals",
    pgettext_lazy("skill", "Adding and subtracting decimals"),
    topic="decimals",
    grade=4,
    common_core="5.NBT.B.7",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("place-value",),
)


@adding.difficulty(1)
def tenths(draw: Draw) -> Problem:
    a, b = draw.decimal(1, 20), draw.decimal(1, 10)
    draw.require(a % 1 + b % 1 > 1)
    return calculation(
        f"{decimal(a)}+{decimal(b)}",
        a + b,
        [LINE_UP, _("Ten tenths make one whole.")],
        [
            (_("Add the tenths."), f"{decimal(a % 1)}+{decimal(b % 1)}={decimal(a % 1 + b % 1)}"),
            (_("Add the ones."), f"{a // 1}+{b // 1}+{decimal(a % 1 + b % 1)}={decimal(a + b)}"),
        ],
        [CARRY_LOST.gives(a + b - 1)],
        form="decimal",
    )


@adding.difficulty(2)
def different_lengths(draw: Draw) -> Problem:
    a, b = draw.decimal(5, 40), draw.decimal(1, 10, 2)
    return calculation(
        f"{decimal(a)}+{decimal(b)}",
        a + b,
        [LINE_UP, FILL_ZEROS],
        [(FILL_ZEROS, f"{decimal(a, 2)}+{decimal(b)}={decimal(a + b)}")],
        [POINTS_NOT_ALIGNED.gives(a / 10 + b)],
        form="decimal",
    )


@adding.difficulty(3)
def complement(draw: Draw) -> Problem:
    total, known = draw.integer(10, 30), draw.decimal(1, 9, 2)
    return missing_number(
        rf"{decimal(known)}+\square={total}",
        total - known,
        [_("Subtract to find what is missing."), FILL_ZEROS],
        [(FILL_ZEROS, f"{decimal(total, 2)}-{decimal(known)}={decimal(total - known)}")],
        [
            DECIMALS_KEPT.gives(total - known // 1 + known % 1),
            CARRY_LOST.gives(total - known + 1, DECIMALS_KEPT.feedback),
        ],
        form="decimal",
    )


multiplying = Generator(
    "multiplying-decimals",
    pgettext_lazy("skill", "Multiplying decimals"),
    topic="decimals",
    grade=5,
    common_core="5.NBT.B.7",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("adding-decimals", "multiplying-whole-numbers"),
)


def _point_slips(answer: Fraction) -> list[WrongAnswer]:
    return [POINT_MISPLACED.gives(answer * 10), POINT_MISPLACED.gives(answer / 10)]


def _product(a: int, a_places: int, b: int, b_places: int) -> Problem:
    scale = 10 ** (a_places + b_places)
    answer = Fraction(a * b, scale)
    as_whole = _("Multiply as if there were no decimal points.")
    return calculation(
        rf"{decimal(Fraction(a, 10**a_places))}\times{decimal(Fraction(b, 10**b_places))}",
        answer,
        [as_whole, _("Count the decimal places in both numbers together.")],
        [(as_whole, rf"{a}\times{b}={a * b}"), (_("Put the point back."), rf"{a * b}\div{scale}={decimal(answer)}")],
        _point_slips(answer),
        form="decimal",
    )


@multiplying.difficulty(1)
def by_a_power_of_ten(draw: Draw) -> Problem:
    value, zeros = draw.decimal(0, 20, draw.integer(2, 3)), draw.integer(1, 3)
    shown, answer = rf"{decimal(value)}\times{10**zeros}", value * 10**zeros
    rule = _("Each zero moves every digit one place to the left.")
    return calculation(
        shown, answer, [rule], [(rule, f"{shown}={decimal(answer)}")], _point_slips(answer), form="decimal"
    )


@multiplying.difficulty(2)
def by_a_whole_number(draw: Draw) -> Problem:
    return _product(10 * draw.integer(1, 29) + draw.integer(1, 9), draw.integer(1, 2), draw.integer(3, 9), 0)


@multiplying.difficulty(3)
def by_a_decimal(draw: Draw) -> Problem:
    a = 10 * draw.integer(1, 8) + draw.integer(1, 9)
    return _product(a, draw.integer(1, 2), draw.integer(2, 25, but=(10, 20)), 1)


dividing = Generator(
    "dividing-decimals",
    pgettext_lazy("skill", "Dividing decimals"),
    topic="decimals",
    grade=5,
    common_core="6.NS.B.3",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("multiplying-decimals", "dividing-whole-numbers"),
)


@dividing.difficulty(1)
def dividing_by_a_power_of_ten(draw: Draw) -> Problem:
    value, zeros = draw.decimal(1, 99), draw.integer(1, 2)
    shown, answer = rf"{decimal(value)}\div{10**zeros}", value / 10**zeros
    rule = _("Each zero moves every digit one place to the right.")
    return calculation(
        shown, answer, [rule], [(rule, f"{shown}={decimal(answer)}")], _point_slips(answer), form="decimal"
    )


@dividing.difficulty(2)
def dividing_by_a_whole_number(draw: Draw) -> Problem:
    places, divisor = draw.integer(1, 2), draw.integer(3, 9)
    answer, scale = draw.decimal(1, 9, places), 10**places
    draw.require(answer * divisor % 1)
    as_whole = _("Divide as if there were no decimal point.")
    return calculation(
        rf"{decimal(answer * divisor)}\div{divisor}",
        answer,
        [as_whole, _("The point in the answer sits above the point in the number.")],
        [
            (as_whole, rf"{answer * divisor * scale}\div{divisor}={answer * scale}"),
            (_("Put the point back."), rf"{answer * scale}\div{scale}={decimal(answer)}"),
        ],
        _point_slips(answer),
        form="decimal",
    )


@dividing.difficulty(3)
def dividing_by_a_decimal(draw: Draw) -> Problem:
    scale, whole_divisor = 10 ** draw.integer(1, 2), draw.pick((3, 4, 6, 7, 8, 9, 12, 15, 25))
    answer = Fraction(draw.integer(12, 95), draw.pick((1, 10)))
    divisor = Fraction(whole_divisor, scale)
    shown = rf"{decimal(answer * divisor)}\div{decimal(divisor)}"
    scaled = _("Multiply both numbers by {scale}.", scale=scale)
    return calculation(
        shown,
        answer,
        [_("Make the divisor a whole number first."), scaled],
        [
            (scaled, rf"{shown}={decimal(answer * whole_divisor)}\div{whole_divisor}"),
            (pgettext_lazy("after scaling both numbers", "Divide."), f"={decimal(answer)}"),
        ],
        _point_slips(answer),
        form="decimal",
    )


converting = Generator(
    "converting-units",
    pgettext_lazy("skill", "Changing metric units and time"),
    topic="decimals",
    grade=5,
    common_core="5.MD.A.1",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("dividing-decimals",),
)
STEPS = (("cm", "mm", 10), ("m", "cm", 100), ("km", "m", 1000), ("kg", "g", 1000), ("L", "mL", 1000))


def _conversion(
    draw: Draw,
    amounts: dict[str, Number],
    unit: str,
    step: tuple[str, str, int],
    working: str,
    answer: Number,
    wrong: list[WrongAnswer],
) -> Problem:
    large, small, factor = step
    given = draw.sentences(*(draw.count(amount, UNITS[name]) for name, amount in amounts.items()))
    fact = _(
        "One {large_unit} is {factor} {small_unit.many}.",
        large_unit=UNITS[large],
        factor=factor,
        small_unit=UNITS[small],
    )
    return Problem(
        _("How many {unit.many} is {quantity}?", unit=UNITS[unit], quantity=given),
        answer=answer,
        form="decimal",
        unit=unit,
        given=" ".join(f"{decimal(amount)} {name}" for name, amount in amounts.items()),
        check=task("convert", amounts=amounts, unit=unit),
        hints=[_("Will the number get larger or smaller?"), fact],
        solution=[(fact, f"{working}={decimal(answer)}")],
        mistakes=wrong,
    )


@converting.difficulty(1)
def to_a_smaller_unit(draw: Draw) -> Problem:
    large, small, factor = step = draw.pick(STEPS)
    value = draw.decimal(1, 12)
    wrong = [CONVERTED_BACKWARDS.gives(value / factor), WRONG_FACTOR.gives(value * (1000 if factor == 100 else 100))]
    return _conversion(draw, {large: value}, small, step, rf"{decimal(value)}\times{factor}", value * factor, wrong)


@converting.difficulty(2)
def two_units_to_one(draw: Draw) -> Problem:
    large, small, factor = step = draw.pick(STEPS[1:])
    whole, rest = draw.integer(2, 9), draw.integer(2, factor // 10 - 1)
    wrong = [WRONG_FACTOR.gives(whole + Fraction(rest * 10, factor))]
    answer = whole + Fraction(rest, factor)
    return _conversion(draw, {large: whole, small: rest}, large, step, rf"{whole}+{rest}\div{factor}", answer, wrong)


@converting.difficulty(3)
def time_as_a_decimal(draw: Draw) -> Problem:
    large, small, _factor = step = draw.pick((("h", "min", 60), ("min", "s", 60)))
    whole, rest = draw.integer(1, 6), draw.pick((6, 12, 15, 18, 24, 30, 36, 42, 45, 48, 54))
    wrong = [WRONG_FACTOR.gives(whole + Fraction(rest, 100))]
    return _conversion(
        draw, {large: whole, small: rest}, large, step, rf"{whole}+{rest}\div60", whole + Fraction(rest, 60), wrong
    )
