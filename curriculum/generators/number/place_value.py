"""Place value, and rounding whole numbers and decimals."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.notation import decimal, fraction, rounded
from curriculum.generators.number.calculating import missing_number
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

DIGIT_FOR_VALUE = Mistake(
    "digit-instead-of-value",
    _("Gives a digit instead of its value"),
    _("A digit's value depends on the column that it stands in."),
)
WRONG_COLUMN = Mistake(
    "wrong-place-value", _("Miscounts the place-value columns"), _("Count the columns again, starting from the ones.")
)
ZERO_MISPLACED = Mistake(
    "zero-misplaced",
    _("Puts a zero in the wrong place"),
    _("A number cannot start with zero. Where does the zero do the most?"),
)
CUT_OFF = Mistake(
    "cut-off-instead-of-rounding",
    _("Cuts digits off instead of rounding"),
    _("Look at the next digit: 5 or more rounds up."),
)
ROUNDED_UP = Mistake(
    "rounded-up-needlessly",
    _("Rounds up when the next digit is below 5"),
    _("Only the very next digit decides, and below 5 it rounds down."),
)
WRONG_PRECISION = Mistake(
    "rounded-to-wrong-place", _("Rounds to the wrong place"), _("Check which place you are asked to round to.")
)
BOUNDARY = Mistake(
    "rounding-boundary",
    _("Misjudges where rounding changes"),
    _("Round your number to test it. A number exactly halfway rounds up."),
)

COLUMNS = (
    pgettext_lazy("place-value column", "ones"),
    pgettext_lazy("place-value column", "tens"),
    pgettext_lazy("place-value column", "hundreds"),
    pgettext_lazy("place-value column", "thousands"),
    pgettext_lazy("place-value column", "ten thousands"),
    pgettext_lazy("place-value column", "hundred thousands"),
)
NEXT_DIGIT = _("Look only at the next digit. Is it 5 or more?")

place_value = Generator(
    "place-value",
    pgettext_lazy("skill", "Place value"),
    topic="number",
    grade=4,
    common_core="4.NBT.A.2",
    china_standard=china(2, "numbers-and-operations"),
)


@place_value.difficulty(1)
def value_of_a_digit(draw: Draw) -> Problem:
    digits = draw.sample(range(1, 10), draw.integer(4, 6))
    whole, place = int("".join(map(str, digits))), draw.integer(1, len(digits) - 1)
    digit, column = digits[-1 - place], COLUMNS[place]
    return Problem(
        _("What is the value of the digit {digit} in ${number}$?", digit=digit, number=whole),
        answer=digit * 10**place,
        check=task("digit-value", number=whole, digit=digit),
        hints=[
            _("From the right, the columns are ones, tens, hundreds and so on."),
            _("The {digit} is in the {column} column.", digit=digit, column=column),
        ],
        solution=[
            (_("It is in the {column} column.", column=column), rf"{digit}\times{10**place}={digit * 10**place}")
        ],
        mistakes=[DIGIT_FOR_VALUE.gives(digit), WRONG_COLUMN.gives(digit * 10 ** (place + 1))],
    )


@place_value.difficulty(2)
def missing_column(draw: Draw) -> Problem:
    places = sorted(draw.sample(range(6), 4), reverse=True)
    values = [draw.integer(1, 9) * 10**place for place in places]
    hidden = values[draw.integer(1, 2)]
    others = [value for value in values if value != hidden]
    statement = f"{sum(values)}=" + "+".join(r"\square" if value == hidden else str(value) for value in values)
    return missing_number(
        statement,
        hidden,
        [_("Which digit has not been used yet, and what is it worth?")],
        [
            (_("Add the parts that are shown."), f"{'+'.join(map(str, others))}={sum(others)}"),
            (_("Find what is left."), f"{sum(values)}-{sum(others)}={hidden}"),
        ],
        [DIGIT_FOR_VALUE.gives(int(str(hidden)[0])), WRONG_COLUMN.gives(hidden * 10)],
    )


@place_value.difficulty(3)
def smallest_number(draw: Draw) -> Problem:
    lowest, *rest = sorted(draw.sample(range(1, 10), draw.integer(3, 5)))
    cards = draw.shuffled([0, lowest, *rest])
    tail = "".join(map(str, rest))
    return Problem(
        _(
            "Use each of the digits {digits} once. What is the smallest {count}-digit number you can make?",
            digits=Listed(cards),
            count=len(cards),
        ),
        answer=int(f"{lowest}0{tail}"),
        check=task("smallest-arrangement", digits=cards),
        hints=[_("Put small digits in the columns that are worth the most."), _("The first digit cannot be zero.")],
        solution=[
            _("Start with {lowest}, the smallest digit that is not zero.", lowest=lowest),
            (_("Then go from smallest to largest."), f"{lowest}0{tail}"),
        ],
        mistakes=[ZERO_MISPLACED.gives(int(f"{lowest}{tail}")), ZERO_MISPLACED.gives(int(f"{lowest}{tail}0"))],
    )


def deciding(value: Fraction, places: int) -> Message:
    digit = int(value * Fraction(10) ** (places + 1)) % 10
    if digit >= 5:
        return _("The next digit is {digit}, so round up.", digit=digit)
    return _("The next digit is {digit}, so round down.", digit=digit)


def _rounding(text: Message, shown: str, value: Fraction, places: int, where: Message, *, first: str = "") -> Problem:
    step = Fraction(10) ** -places
    answer, lower, decision = rounded(value, places), value // step * step, deciding(value, places)

    def written(number: Fraction, to: int = places) -> str:
        return decimal(number, max(to, 0))

    return Problem(
        text,
        answer=written(answer),
        form="decimal",
        given=shown,
        tolerance={"decimal_places": places} if places > 0 else None,
        check=task("round", expression=shown, places=places),
        hints=[where, NEXT_DIGIT],
        solution=[
            *([(pgettext_lazy("before rounding", "Divide."), first)] if first else []),
            (decision, rf"{shown}\approx{written(answer)}"),
        ],
        mistakes=[
            CUT_OFF.gives(written(lower)),
            ROUNDED_UP.gives(written(lower + step)),
            WRONG_PRECISION.gives(written(rounded(value, places + 1), places + 1)),
        ],
    )


def _to_the_nearest(whole: int, place: int) -> Problem:
    column = COLUMNS[place]
    text = _(
        # Translators: you may also use {column}.
        "Round ${number}$ to the nearest {size}.",
        number=whole,
        size=10**place,
        column=column,
    )
    where = _("Find the digit in the {column} column.", column=column)
    return _rounding(text, str(whole), Fraction(whole), -place, where)


rounding_whole_numbers = Generator(
    "rounding-whole-numbers",
    pgettext_lazy("skill", "Rounding whole numbers"),
    topic="number",
    grade=4,
    common_core="4.NBT.A.3",
    china_standard=china(2, "numbers-and-operations"),
    prerequisites=("place-value",),
)


@rounding_whole_numbers.difficulty(1)
def nearest_ten(draw: Draw) -> Problem:
    return _to_the_nearest(10 * draw.integer(11, 98) + draw.integer(1, 9), 1)


@rounding_whole_numbers.difficulty(2)
def rounding_that_may_carry(draw: Draw) -> Problem:
    place = draw.integer(2, 4)
    kept = 10 * draw.integer(2, 59) + draw.pick((9, 9, 0, 3, 6))
    return _to_the_nearest(kept * 10**place + 10 * draw.integer(1, 10 ** (place - 1) - 1) + draw.integer(1, 9), place)


@rounding_whole_numbers.difficulty(3)
def before_rounding(draw: Draw) -> Problem:
    place, largest = draw.integer(1, 3), draw.chance()
    step, half = 10**place, 10**place // 2
    result = draw.integer(12, 98) * step
    which = pgettext_lazy("possible number", "largest") if largest else pgettext_lazy("possible number", "smallest")
    working = f"{result}+{half}-1={result + half - 1}" if largest else f"{result}-{half}={result - half}"
    return Problem(
        _(
            # Translators: you may also use {column}.
            "A whole number rounded to the nearest {size} is ${result}$. "
            "What is the {largest_or_smallest} it could be?",
            size=step,
            result=result,
            largest_or_smallest=which,
            column=COLUMNS[place],
        ),
        answer=result + half - 1 if largest else result - half,
        check=task("rounds-to", rounded=result, step=step, largest=largest),
        hints=[
            _("Sketch a number line from {low} to {high}.", low=result - step, high=result + step),
            _("Mark the halfway points. Which way does each one round?"),
        ],
        solution=[(_("A number exactly halfway rounds up."), working)],
        mistakes=[
            BOUNDARY.gives(result + half if largest else result - half - 1),
            CUT_OFF.gives(result + step - 1 if largest else result),
        ],
    )


rounding_decimals = Generator(
    "rounding-decimals",
    pgettext_lazy("skill", "Rounding decimals"),
    topic="decimals",
    grade=5,
    common_core="5.NBT.A.4",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("rounding-whole-numbers", "adding-decimals"),
)


def _places(count: int) -> Message:
    return (pgettext_lazy("rounding", "1 decimal place"), pgettext_lazy("rounding", "2 decimal places"))[count - 1]


@rounding_decimals.difficulty(1)
def nearest_whole(draw: Draw) -> Problem:
    value = draw.decimal(1, 60, draw.integer(1, 2))
    shown = decimal(value)
    text = _("Round ${expression}$ to the nearest whole number.", expression=shown)
    return _rounding(text, shown, value, 0, _("Find the ones digit."))


@rounding_decimals.difficulty(2)
def to_decimal_places(draw: Draw) -> Problem:
    count = draw.integer(1, 2)
    value, places = draw.decimal(0, 30, count + draw.integer(1, 2)), _places(count)
    shown = decimal(value)
    text = _("Round ${expression}$ to {places}.", expression=shown, places=places)
    return _rounding(text, shown, value, count, _("Mark the last digit that you will keep."))


@rounding_decimals.difficulty(3)
def rounded_quotient(draw: Draw) -> Problem:
    bottom, count = draw.pick((3, 6, 7, 9, 11, 12, 13)), draw.integer(1, 2)
    top, places = draw.integer(5, 95), _places(count)
    draw.require(top * 1000 % bottom)
    shown = rf"{top}\div{bottom}"
    text = _("Work out ${expression}$ to {places}.", expression=shown, places=places)
    where = _("Divide until you have one more decimal place than you need.")
    value = Fraction(top, bottom)
    return _rounding(
        text, shown, value, count, where, first=rf"{fraction(top, bottom)}\approx{decimal(value, count + 3)}"
    )
