"""What negative numbers mean, and how numbers of every kind are ordered."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.notation import bracketed, decimal, fraction, number, worked
from curriculum.generators.number.asking import SIGNS, asked, marked, ordering, ranked, walk, which_sign
from curriculum.generators.number.negatives import WRONG_DIRECTION, WRONG_SIGN
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import jumps

DIRECTION_IGNORED = Mistake(
    "opposite-direction-not-negative",
    _("Gives opposite quantities the same sign"),
    _("Opposite directions have opposite signs."),
)
ZERO_NOT_CROSSED = Mistake(
    "sizes-subtracted-across-zero",
    _("Subtracts the sizes of numbers on opposite sides of zero"),
    _("Count up to zero and then on from zero, and add the two distances."),
)
STANDARD_LEFT_OUT = Mistake(
    "standard-left-out",
    _("Leaves out the standard that differences are measured from"),
    _("The signed numbers only show the differences from the standard."),
)
ORDERED_BY_SIZE = Mistake(
    "negatives-ordered-by-size",
    _("Orders negative numbers as if they were positive"),
    _("The further a negative number is from zero, the smaller it is."),
)
LONGER_IS_LARGER = Mistake(
    "longer-decimal-taken-as-larger",
    _("Takes a decimal with more digits to be larger"),
    _("Compare the tenths first, then the hundredths."),
)
ZERO_FORGOTTEN = Mistake(
    "zero-not-counted-as-integer", _("Leaves zero out of the integers"), _("Zero is an integer too.")
)

in_context = Generator(
    "negatives-in-context",
    pgettext_lazy("skill", "Negative numbers in context"),
    topic="negatives",
    grade=6,
    common_core="6.NS.C.5",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("place-value",),
    also_called=pgettext_lazy(
        "also called", "directed numbers, integers, temperature, above and below zero, signed numbers"
    ),
)
OPPOSITES = (
    _("A deposit of {up} is recorded as $+{a}$. How is a withdrawal of {down} recorded?"),
    _("A profit of {up} is recorded as $+{a}$. How is a loss of {down} recorded?"),
)


@in_context.lesson(
    _(
        "Some quantities go two ways: above and below freezing, above and below sea level, money in and money out. "
        "Choose a zero, and call one way positive. The opposite way is then negative. On a number line a rise moves "
        "right, and a fall moves left."
    ),
    drag=_("Degrees that it falls"),
    values=(2, 3, 4, 5, 6, 7, 8),
)
def a_falling_temperature(draw: Draw, fall: int) -> tuple[Figure, Message]:
    figure = jumps([4, 4 - fall], [-fall], draw.language, also=[-4, 0])
    return figure, _("From 4 °C it falls to ${end}$ °C.", end=4 - fall)


@in_context.difficulty(1)
def the_opposite_quantity(draw: Draw) -> Problem:
    a, b = (5 * each for each in draw.sample(range(4, 60), 2))
    text = draw.shape(OPPOSITES).with_values(up=draw.money(a), down=draw.money(b), a=a)
    solution: list[SolutionLine] = [
        _("Zero means no change, and money coming in is positive."),
        _("Money going out is the opposite of money coming in."),
        (DIRECTION_IGNORED.feedback, f"-{b}", jumps([-b, a], [], draw.language, also=[0])),
    ]
    return asked(text, -b, f"-{b}", solution, [DIRECTION_IGNORED.gives(b)])


@in_context.difficulty(1)
def a_fall_through_zero(draw: Draw) -> Problem:
    start, below = draw.integer(2, 9), draw.integer(2, 9)
    fall = start + below
    text = _(
        "At noon it is {start} °C. By midnight it is {fall} °C colder. What is the temperature at midnight, in °C?",
        start=start,
        fall=fall,
    )
    solution: list[SolutionLine] = [
        (_("Colder means subtract."), f"{start}-{fall}"),
        (
            _("Go down to zero first, and see how much of the fall is left."),
            f"={start}-{start}-{below}",
            walk(draw, start, -start, -below),
        ),
        (_("The rest of the fall goes below zero."), f"=-{below}"),
    ]
    return asked(
        text, -below, f"{start}-{fall}", solution, [WRONG_SIGN.gives(below), WRONG_DIRECTION.gives(start + fall)]
    )


@in_context.difficulty(2)
def the_gap_across_sea_level(draw: Draw) -> Problem:
    high, low = draw.sample(range(8, 36), 2)
    text = _(
        "Measured from sea level in metres, a gull is at $+{high}$ and a diver directly below it is at $-{low}$. How "
        "many metres apart are they?",
        high=high,
        low=low,
    )
    solution: list[SolutionLine] = [
        _("Sea level is zero, so they are on opposite sides of it."),
        (ZERO_NOT_CROSSED.feedback, f"{low}+{high}", walk(draw, -low, low, high)),
        (_("A distance is positive."), f"={low + high}"),
    ]
    return asked(text, high + low, f"{high}-(-{low})", solution, [ZERO_NOT_CROSSED.gives(abs(high - low))], unit="m")


@in_context.difficulty(2)
def within_a_tolerance(draw: Draw) -> Problem:
    mass, margin, way = 50 * draw.integer(4, 18), draw.integer(3, 9), draw.pick((1, -1))
    label = _(r"A bag of flour is marked $({mass}\pm{margin})$ g.", mass=mass, margin=margin)
    ask = _("What is the most that it should weigh?") if way > 0 else _("What is the least that it should weigh?")
    solution: list[SolutionLine] = [
        _("The first number is the standard mass."),
        (
            _("Plus means over the standard, and minus means under it."),
            f"{mass}{way * margin:+}",
            marked(draw, mass - margin, mass, mass + margin),
        ),
        (_("That is the limit."), f"={mass + way * margin}"),
    ]
    mistakes = [DIRECTION_IGNORED.gives(mass - way * margin), STANDARD_LEFT_OUT.gives(way * margin)]
    return asked(
        draw.sentences(label, ask), mass + way * margin, f"{mass}{way * margin:+}", solution, mistakes, unit="g"
    )


@in_context.difficulty(3)
def the_temperature_before(draw: Draw) -> Problem:
    start, rise, fall = -draw.integer(2, 12), draw.integer(5, 16), draw.integer(3, 14)
    end = start + rise - fall
    draw.require(rise != fall and end and start + rise)
    text = _(
        "After dawn the temperature rose by {rise} °C, and then fell by {fall} °C to ${end}$ °C. What was it at dawn, "
        "in °C?",
        rise=rise,
        fall=fall,
        end=end,
    )
    solution: list[SolutionLine] = [
        _("Start from the last temperature, and work backwards."),
        (_("Before the fall it was warmer."), worked(f"{end}+{fall}")),
        (_("Before the rise it was colder."), worked(f"{end + fall}-{rise}"), walk(draw, end, fall, -rise)),
    ]
    return asked(
        text,
        start,
        f"{end}+{fall}-{rise}",
        solution,
        [WRONG_DIRECTION.gives(end + rise - fall), WRONG_SIGN.gives(-start)],
    )


@in_context.difficulty(3)
def a_total_from_differences(draw: Draw) -> Problem:
    standard, gaps = 5 * draw.integer(4, 10), draw.sample((-4, -3, -2, -1, 1, 2, 3), 5)
    added, total = "".join(f"{gap:+}" for gap in gaps).removeprefix("+"), 5 * standard + sum(gaps)
    draw.require(sum(gaps))
    text = _(
        "Five sacks of rice should each weigh {standard} kg. The kilograms over ($+$) or under ($-$) are {gaps}. What "
        "do they weigh altogether?",
        standard=standard,
        gaps=Listed([f"${gap:+}$" for gap in gaps]),
    )
    solution = [
        (_("Amounts over and under partly cancel, so total them."), worked(added)),
        (_("Find what five standard sacks weigh."), worked(rf"5\times{standard}")),
        (_("Adjust by the total difference."), worked(f"{5 * standard}{sum(gaps):+}")),
    ]
    mistakes = [STANDARD_LEFT_OUT.gives(sum(gaps)), DIRECTION_IGNORED.gives(5 * standard + sum(map(abs, gaps)))]
    return asked(text, total, f"5*{standard}+{bracketed(added)}", solution, mistakes, unit="kg")


in_order = Generator(
    "ordering-numbers",
    pgettext_lazy("skill", "Ordering numbers"),
    topic="negatives",
    grade=6,
    common_core="6.NS.C.7",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("negatives-in-context", "comparing-fractions"),
    also_called=pgettext_lazy(
        "also called", "comparing integers, ordering decimals, ascending order, comparing rational numbers"
    ),
)
LEFT_IS_LESS = _("On a number line, the number on the left is the smaller.")
NEGATIVES_FIRST = _("Every negative number is less than zero and every positive number.")
AS_DECIMALS = _("Write the fractions as decimals, so that they can be compared.")


@in_order.lesson(
    _(
        "Numbers get larger from left to right along a number line. So every negative number is less than zero, and "
        "of two negative numbers, the one further from zero is the smaller. To compare fractions with decimals, write "
        "them all in one form."
    ),
    drag=_("Move the number"),
    values=(-5, -4, -3, -1, 1, 3),
)
def either_side_of_minus_two(draw: Draw, value: int) -> tuple[Figure, Message]:
    figure = jumps([value, -2], [], draw.language, also=[-6, 0, 4])
    return figure, _("The smaller is on the left: ${statement}$.", statement=f"{min(value, -2)}<{max(value, -2)}")


@in_order.difficulty(1)
def integers_in_order(draw: Draw) -> Problem:
    values = sorted([*draw.sample(range(-12, 0), 3), *draw.sample(range(12), 2)])
    reasons: list[SolutionLine] = [NEGATIVES_FIRST, (ORDERED_BY_SIZE.feedback, "", marked(draw, *values))]
    mistakes = [ORDERED_BY_SIZE.gives([2, 1, 0, 3, 4]), ORDERED_BY_SIZE.gives(ranked([abs(each) for each in values]))]
    return ordering(draw, [str(each) for each in values], reasons, mistakes)


@in_order.difficulty(1)
def decimals_in_order(draw: Draw) -> Problem:
    whole, (a, b) = draw.integer(0, 9), sorted(draw.sample(range(1, 10), 2))
    digits = [f"0{b}", f"{a}", f"{a}0{b}", f"{a}{b}", f"{b}"]
    padded = "<".join(f"{whole}.{each:0<3}" for each in digits)
    reasons: list[SolutionLine] = [
        _("Zeros on the end change nothing, so give them all three decimal places."),
        (LONGER_IS_LARGER.feedback, padded),
    ]
    mistakes = [LONGER_IS_LARGER.gives(ranked([int(each) for each in digits]))]
    return ordering(draw, [f"{whole}.{each}" for each in digits], reasons, mistakes)


def _two_negatives(a: Fraction, b: Fraction, left: str, right: str, first: SolutionLine) -> Problem:
    """Compares the opposites of `a` and `b`, which are written `left` and `right`."""
    sizes, sign = ("<", ">") if a < b else (">", "<")
    reasons = [first, (_("Compare their distances from zero."), f"{left}{sizes}{right}")]
    return which_sign(
        f"-{left}", sign, f"-{right}", reasons, ORDERED_BY_SIZE.feedback, ORDERED_BY_SIZE.gives(SIGNS[sizes])
    )


@in_order.difficulty(2)
def two_negative_decimals(draw: Draw) -> Problem:
    short = draw.decimal(1, 9)
    a, b = draw.shuffled([short, short + Fraction(draw.either_sign(3, 19), 100)])
    return _two_negatives(a, b, decimal(a), decimal(b), (LEFT_IS_LESS, "", marked(draw, -a, -b)))


@in_order.difficulty(2)
def integers_between(draw: Draw) -> Problem:
    low, high = -draw.decimal(1, 6), draw.decimal(1, 5)
    first, last = int(low), int(high)
    text = _("How many integers are greater than ${low}$ and less than ${high}$?", low=decimal(low), high=decimal(high))
    solution: list[SolutionLine] = [
        (_("Find the first integer to the right of the smaller number."), f"{first - 1}<{decimal(low)}<{first}"),
        (_("Find the last integer to the left of the larger number."), f"{last}<{decimal(high)}<{last + 1}"),
        (
            _("Count the negative integers, zero and the positive integers."),
            worked(f"{-first}+1+{last}"),
            marked(draw, *range(first, last + 1)),
        ),
    ]
    check = task("count integers between", low=decimal(low), high=decimal(high))
    return asked(
        text,
        last - first + 1,
        check,
        solution,
        [ZERO_FORGOTTEN.gives(last - first)],
    )


@in_order.difficulty(3)
def two_negative_fractions(draw: Draw) -> Problem:
    a, b = (draw.proper_fraction((3, 4, 5, 6, 7, 8, 9)) for _side in range(2))
    draw.require(a.denominator != b.denominator and a.numerator != b.numerator and abs(a - b) < Fraction(1, 6))
    bottom = math.lcm(a.denominator, b.denominator)
    common = _(
        "Over a common denominator their sizes are ${first}$ and ${second}$.",
        first=fraction(a * bottom, bottom),
        second=fraction(b * bottom, bottom),
    )
    return _two_negatives(a, b, number(a), number(b), common)


@in_order.difficulty(3)
def fractions_among_decimals(draw: Draw) -> Problem:
    a, b = -draw.proper_fraction((4, 5, 8)), draw.proper_fraction((4, 5, 8))
    near = [Fraction(round(each * 10) + draw.pick((-1, 0, 1)), 10) for each in (a, b)]
    values = sorted({a, b, *near, -draw.decimal(1, 2)})
    draw.require(len(values) == 5 and 0 not in values)
    reasons: list[SolutionLine] = [
        (AS_DECIMALS, f"{number(a)}={decimal(a)}"),
        f"{number(b)}={decimal(b)}",
        (ORDERED_BY_SIZE.feedback, "<".join(map(decimal, values))),
    ]
    shown = [number(each) if each in (a, b) else decimal(each) for each in values]
    return ordering(draw, shown, reasons, [ORDERED_BY_SIZE.gives([2, 1, 0, 3, 4])])
