"""Place value, and rounding whole numbers and decimals."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.notation import Number, decimal, rounded, worked
from curriculum.generators.number.asking import asked, boxed, marked, ordering
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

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
TEN_TIMES = _("Each column is worth ten times the one on its right.")

place_value = Generator(
    "place-value",
    pgettext_lazy("skill", "Place value"),
    topic="number",
    grade=4,
    common_core="4.NBT.A.2",
    china_standard=china(2, "numbers-and-operations"),
    also_called=pgettext_lazy(
        "also called", "value of a digit, partitioning, expanded form, large numbers, ordering whole numbers"
    ),
)


def _columns(draw: Draw, whole: int) -> Figure:
    digits = list(str(whole))
    return pictures.table([[10**place for place in range(len(digits))][::-1], digits], draw.language)


@place_value.lesson(
    _(
        "A digit's value depends on its column. From the right, the columns count ones, tens, hundreds and thousands: "
        "each is worth ten times the one before. A zero keeps a column empty, so that the other digits stay in their "
        "places."
    ),
    drag=_("Move the 7"),
    values=(0, 1, 2, 3),
)
def one_digit_in_each_column(draw: Draw, place: int) -> tuple[Figure, Message]:
    return _columns(draw, 22222 + 5 * 10**place), _("Here the 7 is worth {value}.", value=7 * 10**place)


@place_value.difficulty(1)
def value_of_a_digit(draw: Draw) -> Problem:
    digits = draw.sample(range(1, 10), draw.integer(4, 6))
    whole, place = int("".join(map(str, digits))), draw.integer(1, len(digits) - 1)
    digit = digits[-1 - place]
    solution: list[SolutionLine] = [
        (_("From the right, the columns are ones, tens, hundreds and so on."), "", _columns(draw, whole)),
        _("The {digit} is in the {column} column.", digit=digit, column=COLUMNS[place]),
        (_("Multiply the digit by what its column is worth."), worked(rf"{digit}\times{10**place}")),
    ]
    text = _("What is the value of the digit {digit} in ${number}$?", digit=digit, number=whole)
    mistakes = [DIGIT_FOR_VALUE.gives(digit), WRONG_COLUMN.gives(digit * 10 ** (place + 1))]
    return asked(text, digit * 10**place, task("digit-value", number=whole, digit=digit), solution, mistakes)


@place_value.difficulty(1)
def built_from_its_columns(draw: Draw) -> Problem:
    a, b, c = draw.sample(range(2, 10), 3)
    whole = 1000 * a + 10 * b + c
    text = _("Which number is made of {a} thousands, {b} tens and {c} ones?", a=a, b=b, c=c)
    solution: list[SolutionLine] = [
        (_("Write what each part is worth."), f"{1000 * a}+{10 * b}+{c}"),
        (_("There are no hundreds, so a zero holds that column."), f"={whole}", _columns(draw, whole)),
    ]
    empty = _("Every empty column needs a zero.")
    mistakes = [ZERO_MISPLACED.gives(100 * a + 10 * b + c, empty), WRONG_COLUMN.gives(1000 * a + 100 * b + c)]
    return asked(text, whole, task("number from columns", digits=[a, 0, b, c]), solution, mistakes)


@place_value.difficulty(2)
def missing_column(draw: Draw) -> Problem:
    values = [draw.integer(1, 9) * 10**place for place in sorted(draw.sample(range(6), 4), reverse=True)]
    hidden, whole = values[draw.integer(1, 2)], sum(values)
    solution: list[SolutionLine] = [
        (_("Which digit has not been used yet, and what is it worth?"), "", _columns(draw, whole)),
        (_("Add the parts that are shown."), worked("+".join(str(each) for each in values if each != hidden))),
        (_("Find what is left."), worked(f"{whole}-{whole - hidden}")),
    ]
    statement = f"{whole}=" + "+".join(r"\square" if value == hidden else str(value) for value in values)
    return boxed(
        statement, hidden, solution, [DIGIT_FOR_VALUE.gives(int(str(hidden)[0])), WRONG_COLUMN.gives(hidden * 10)]
    )


@place_value.difficulty(2)
def the_same_digits_in_order(draw: Draw) -> Problem:
    a, b, c = sorted(draw.sample(range(1, 10), 3))
    shown = [f"{c}{b}{a}0", f"{a}0{b}{c}0", f"{a}0{c}0{b}", f"{a}{b}00{c}"]
    reasons: list[SolutionLine] = [
        (_("A whole number with fewer digits is smaller."), f"{shown[0]}<10000"),
        (
            _("For the others, find the first column from the left in which they differ."),
            "",
            pictures.table([list(each) for each in shown[1:]], draw.language, head_row=False),
        ),
    ]
    return ordering(draw, shown, reasons, [DIGIT_FOR_VALUE.gives([1, 2, 3, 0])])


@place_value.difficulty(3)
def smallest_number(draw: Draw) -> Problem:
    lowest, *rest = sorted(draw.sample(range(1, 10), draw.integer(3, 5)))
    cards, tail = draw.shuffled([0, lowest, *rest]), "".join(map(str, rest))
    text = _(
        "Use each of the digits {digits} once. What is the smallest {count}-digit number you can make?",
        digits=Listed(cards),
        count=len(cards),
    )
    solution: list[SolutionLine] = [
        _("Put small digits in the columns that are worth the most."),
        _("Start with {lowest}, the smallest digit that is not zero.", lowest=lowest),
        (_("Then go from smallest to largest."), f"{lowest}0{tail}"),
    ]
    mistakes = [ZERO_MISPLACED.gives(int(f"{lowest}{tail}")), ZERO_MISPLACED.gives(int(f"{lowest}{tail}0"))]
    return asked(text, int(f"{lowest}0{tail}"), task("smallest-arrangement", digits=cards), solution, mistakes)


@place_value.difficulty(3)
def how_many_hundreds(draw: Draw) -> Problem:
    thousands, hundreds = draw.integer(11, 89), draw.integer(1, 9)
    count = 10 * thousands + hundreds
    text = _("${number}$ sheets of paper are put in packs of 100. How many packs are there?", number=100 * count)
    solution: list[SolutionLine] = [
        (_("Split the number into thousands and hundreds."), f"{100 * count}={1000 * thousands}+{100 * hundreds}"),
        (_("Each thousand is ten hundreds."), worked(rf"{thousands}\times10")),
        (_("Add the hundreds that are left."), worked(f"{10 * thousands}+{hundreds}")),
    ]
    return asked(
        text,
        count,
        f"{100 * count}/100",
        solution,
        [DIGIT_FOR_VALUE.gives(hundreds, TEN_TIMES), WRONG_COLUMN.gives(10 * count)],
    )


def deciding(value: Fraction, places: int) -> Message:
    digit = int(value * Fraction(10) ** (places + 1)) % 10
    if digit >= 5:
        return _("The next digit is {digit}, so round up.", digit=digit)
    return _("The next digit is {digit}, so round down.", digit=digit)


def _rounding(
    draw: Draw, text: Message, shown: str, value: Fraction, places: int, where: Message, *first: SolutionLine
) -> Problem:
    step = Fraction(10) ** -places
    lower = value // step * step

    def written(amount: Fraction, to: int = places) -> str:
        return decimal(rounded(amount, to), max(to, 0))

    draw.require(lower != value)
    line = pictures.jumps(
        [lower, value, lower + step],
        [],
        draw.language,
        names=[written(lower), "" if first else shown, written(lower + step)],
    )
    solution: list[SolutionLine] = [
        *(first or [where]),
        (_("Find the two numbers that it could round to."), f"{written(lower)}<{shown}<{written(lower + step)}", line),
        (deciding(value, places), rf"{shown}\approx{written(value)}"),
    ]
    mistakes = [
        CUT_OFF.gives(written(lower)),
        ROUNDED_UP.gives(written(lower + step)),
        WRONG_PRECISION.gives(written(value, places + 1)),
    ]
    check, tolerance = (
        task("round", expression=shown, places=places),
        {"decimal_places": places} if places > 0 else None,
    )
    return asked(
        text,
        written(value),
        check,
        solution,
        mistakes,
        form="decimal",
        given=shown,
        tolerance=tolerance,
        hints=[where, NEXT_DIGIT],
    )


def _to_the_nearest(draw: Draw, whole: int, place: int) -> Problem:
    text = _(
        # Translators: you may also use {column}.
        "Round ${number}$ to the nearest {size}.",
        number=whole,
        size=10**place,
        column=COLUMNS[place],
    )
    return _rounding(
        draw,
        text,
        str(whole),
        Fraction(whole),
        -place,
        _("Find the digit in the {column} column.", column=COLUMNS[place]),
    )


def _which_rounds_to(text: Message, result: Number, places: int, offset: Fraction) -> Problem:
    """`offset` is how far the right option is from `result`, in units of the place that is rounded to."""
    step = Fraction(10) ** -places
    low, high, answer = result - step / 2, result + step / 2, result + offset * step
    under, over, far = low - step / 100, high, result + step * (1 - abs(offset))
    solution: list[SolutionLine] = [
        (_("Rounding up to it starts halfway from the value below."), worked(f"{decimal(result)}-{decimal(step / 2)}")),
        (
            _("From halfway to the value above, numbers round up again."),
            worked(f"{decimal(result)}+{decimal(step / 2)}"),
        ),
        (_("Only one of the numbers lies between these."), decimal(answer)),
    ]
    check = task("one that rounds to", offered=[answer, under, over, far], result=result, places=places)
    mistakes = [BOUNDARY.gives(over), ROUNDED_UP.gives(under), CUT_OFF.gives(far)]
    return asked(text, answer, check, solution, mistakes, form="decimal", as_choice=True)


rounding_whole_numbers = Generator(
    "rounding-whole-numbers",
    pgettext_lazy("skill", "Rounding whole numbers"),
    topic="number",
    grade=4,
    common_core="4.NBT.A.3",
    china_standard=china(2, "numbers-and-operations"),
    prerequisites=("place-value",),
    also_called=pgettext_lazy("also called", "rounding off, nearest ten, nearest hundred, nearest thousand"),
)


@rounding_whole_numbers.lesson(
    _(
        "Rounding replaces a number with the nearest round one. To round to the nearest ten, find the tens on either "
        "side, and see which is nearer. The next digit tells you: 0 to 4 rounds down, and 5 to 9 rounds up."
    ),
    drag=_("Move the number"),
    values=(41, 43, 44, 45, 47, 49),
)
def between_forty_and_fifty(draw: Draw, value: int) -> tuple[Figure, Message]:
    result = rounded(value, -1)
    return pictures.jumps([value, result], ["≈"], draw.language, also=[40, 45, 50]), _(
        "{length} rounds to {result}.", length=value, result=result
    )


@rounding_whole_numbers.difficulty(1)
def nearest_ten(draw: Draw) -> Problem:
    return _to_the_nearest(draw, 10 * draw.integer(11, 98) + draw.integer(1, 9), 1)


@rounding_whole_numbers.difficulty(2)
def rounding_that_may_carry(draw: Draw) -> Problem:
    place = draw.integer(2, 4)
    kept = 10 * draw.integer(2, 59) + draw.pick((9, 9, 0, 3, 6))
    return _to_the_nearest(
        draw, kept * 10**place + 10 * draw.integer(1, 10 ** (place - 1) - 1) + draw.integer(1, 9), place
    )


@rounding_whole_numbers.difficulty(2)
def which_whole_number_rounds_to_it(draw: Draw) -> Problem:
    result = 100 * draw.integer(12, 98)
    text = _("Which of these is ${result}$ when it is rounded to the nearest 100?", result=result)
    return _which_rounds_to(text, result, -2, Fraction(draw.either_sign(21, 48), 100))


@rounding_whole_numbers.difficulty(3)
def before_rounding(draw: Draw) -> Problem:
    place, largest = draw.integer(1, 3), draw.chance()
    step, half = 10**place, 10**place // 2
    result = draw.integer(12, 98) * step
    which = pgettext_lazy("possible number", "largest") if largest else pgettext_lazy("possible number", "smallest")
    text = _(
        # Translators: you may also use {column}.
        "A whole number rounded to the nearest {size} is ${result}$. What is the {largest_or_smallest} it could be?",
        size=step,
        result=result,
        largest_or_smallest=which,
        column=COLUMNS[place],
    )
    solution: list[SolutionLine] = [
        (
            _("Sketch a number line from {low} to {high}.", low=result - step, high=result + step),
            "",
            marked(draw, result - step, result, result + step),
        ),
        (_("Mark the halfway points. Which way does each one round?"), worked(rf"{step}\div2")),
        (_("A number exactly halfway rounds up."), worked(f"{result}+{half}-1" if largest else f"{result}-{half}")),
    ]
    mistakes = [
        BOUNDARY.gives(result + half if largest else result - half - 1),
        CUT_OFF.gives(result + step - 1 if largest else result),
    ]
    check = task("rounds-to", rounded=result, step=step, largest=largest)
    return asked(text, result + half - 1 if largest else result - half, check, solution, mistakes)


@rounding_whole_numbers.difficulty(3)
def a_total_from_rounded_numbers(draw: Draw) -> Problem:
    a, b = (100 * draw.integer(11, 48) + draw.integer(11, 89) for _day in range(2))
    x, y = rounded(a, -2), rounded(b, -2)
    text = _(
        "A zoo has ${a}$ visitors on Saturday and ${b}$ on Sunday. Round each to the nearest 100, and so estimate the "
        "total.",
        a=a,
        b=b,
    )
    solution = [
        (deciding(Fraction(a), -2), rf"{a}\approx{x}"),
        (deciding(Fraction(b), -2), rf"{b}\approx{y}"),
        (_("Calculate with the rounded numbers."), worked(f"{x}+{y}")),
    ]
    mistakes = [CUT_OFF.gives(a // 100 * 100 + b // 100 * 100), WRONG_PRECISION.gives(a + b)]
    return asked(text, x + y, task("total of rounded numbers", numbers=[a, b], places=-2), solution, mistakes)


rounding_decimals = Generator(
    "rounding-decimals",
    pgettext_lazy("skill", "Rounding decimals"),
    topic="decimals",
    grade=5,
    common_core="5.NBT.A.4",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("rounding-whole-numbers",),
    also_called=pgettext_lazy("also called", "decimal places, d.p., nearest tenth, nearest hundredth"),
)


@rounding_decimals.lesson(
    _(
        "Decimals round as whole numbers do. To round to 1 decimal place, find the tenths on either side, and let the "
        "hundredths digit decide. If the answer ends in a zero, keep it: it shows how accurate the number is."
    ),
    drag=_("Move the number"),
    values=("2.91", "2.93", "2.95", "2.97", "2.99"),
)
def between_two_tenths(draw: Draw, shown: str) -> tuple[Figure, Message]:
    value = Fraction(shown)
    figure = pictures.jumps([value, rounded(value, 1)], ["≈"], draw.language, also=[Fraction("2.9"), 3])
    return figure, _("{length} rounds to {result}.", length=shown, result=decimal(value, 1))


def _places(count: int) -> Message:
    return (pgettext_lazy("rounding", "1 decimal place"), pgettext_lazy("rounding", "2 decimal places"))[count - 1]


@rounding_decimals.difficulty(1)
def nearest_whole(draw: Draw) -> Problem:
    value = draw.decimal(1, 60, draw.integer(1, 2))
    text = _("Round ${expression}$ to the nearest whole number.", expression=decimal(value))
    return _rounding(draw, text, decimal(value), value, 0, _("Find the ones digit."))


def _to_places(draw: Draw, value: Fraction, count: int) -> Problem:
    text = _("Round ${expression}$ to {places}.", expression=decimal(value), places=_places(count))
    return _rounding(draw, text, decimal(value), value, count, _("Mark the last digit that you will keep."))


@rounding_decimals.difficulty(2)
def to_decimal_places(draw: Draw) -> Problem:
    count = draw.integer(1, 2)
    return _to_places(draw, draw.decimal(0, 30, count + draw.integer(1, 2)), count)


@rounding_decimals.difficulty(2)
def which_decimal_rounds_to_it(draw: Draw) -> Problem:
    result = draw.decimal(1, 20)
    text = _("Which of these is ${result}$ when it is rounded to 1 decimal place?", result=decimal(result))
    return _which_rounds_to(text, result, 1, Fraction(draw.either_sign(21, 48), 100))


@rounding_decimals.difficulty(3)
def a_nine_that_carries(draw: Draw) -> Problem:
    return _to_places(draw, draw.decimal(1, 30) + Fraction(draw.integer(95, 99), 1000), 2)


@rounding_decimals.difficulty(3)
def rounded_quotient(draw: Draw) -> Problem:
    top, bottom, count = draw.integer(5, 95), draw.pick((3, 6, 7, 9, 11, 12, 13)), draw.integer(1, 2)
    draw.require(top * 1000 % bottom)
    shown, value = rf"{top}\div{bottom}", Fraction(top, bottom)
    text = _("Work out ${expression}$ to {places}.", expression=shown, places=_places(count))
    where = _("Divide until you have one more decimal place than you need.")
    return _rounding(
        draw,
        text,
        shown,
        value,
        count,
        where,
        (pgettext_lazy("before rounding", "Divide."), rf"{shown}\approx{decimal(value, count + 3)}"),
    )
