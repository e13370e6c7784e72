"""Recurring decimals, to and from fractions."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.filling import order
from curriculum.generators.notation import fraction, number, worked
from curriculum.generators.number.fraction_arithmetic import cancelling
from curriculum.generators.problem import SolutionLine
from curriculum.generators.proportion.common import Steps, ask, ask_fraction, columns
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

TREATED_AS_STOPPING = Mistake(
    "recurring-decimal-cut-short",
    _("Treats a recurring decimal as one that stops"),
    _("The marked digits repeat for ever, so the number is a little more than that."),
)
WRONG_DIGITS_REPEAT = Mistake(
    "wrong-digits-recur",
    _("Repeats the wrong digits"),
    _("Write out the first six decimal places, and see which digits come round again."),
)
DIVIDE_UNTIL_IT_REPEATS = _("Divide the top by the bottom. When a remainder comes round again, so do the digits.")

recurring = Generator(
    "recurring-decimals",
    pgettext_lazy("skill", "Recurring decimals"),
    topic="decimals",
    grade=8,
    common_core="8.NS.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("fractions-decimals-percentages", "equations-both-sides"),
    also_called=pgettext_lazy(
        "also called",
        "repeating decimals, terminating decimals, dot notation, bar notation, repeating decimals to fractions",
    ),
)


def _marked(draw: Draw, start: str, block: str) -> str:
    """With dots on the ends of the block, or a bar over it where the school follows US custom."""
    if draw.conventions.us_units:
        return rf"{start}\overline{{{block}}}"
    return start + "".join(
        rf"\dot{{{digit}}}" if place in (0, len(block) - 1) else digit for place, digit in enumerate(block)
    )


def _long_division(value: Fraction) -> tuple[str, list[int]]:
    """The digits after the point, up to the end of the first block, and the remainder after each."""
    digits, remainders, left = "", list[int](), value.numerator
    while left not in [value.numerator, *remainders][:-1]:
        digit, left = divmod(10 * left, value.denominator)
        digits += str(digit)
        remainders.append(left)
    return digits, remainders


def _dividing(draw: Draw, value: Fraction) -> Figure:
    digits, remainders = _long_division(value)
    shown = len(digits) * (2 if len(digits) < 4 else 1)
    return columns(
        draw,
        [pgettext_lazy("of a quotient", "Digit"), *(digits * 2)[:shown]],
        [pgettext_lazy("of a division", "Remainder"), *(remainders * 2)[:shown]],
    )


@recurring.lesson(
    _(
        "When you divide, there are only so many possible remainders. Either you reach 0 and the decimal stops, or a "
        "remainder comes round again and the digits repeat for ever. Dots or a bar mark the digits that repeat. To go "
        "back to a fraction, multiply by 10, 100 or 1000 so that the repeating tails match, and subtract them away."
    ),
    drag=_("Change the numerator"),
    values=(1, 2, 3, 4, 5, 6),
)
def elevenths(draw: Draw, top: int) -> tuple[Figure, Message]:
    value = Fraction(top, 11)
    line = f"{number(value)}={_marked(draw, '0.', _long_division(value)[0])}"
    return _dividing(draw, value), _("The remainders take turns, so the digits do too: ${line}$.", line=line)


@recurring.difficulty(1)
def fraction_to_recurring(draw: Draw) -> Problem:
    value = draw.proper_fraction((11, 11, 33))
    block = _long_division(value)[0]
    answer = _marked(draw, "0.", block)
    steps: Steps = [
        (DIVIDE_UNTIL_IT_REPEATS, "", _dividing(draw, value)),
        _("The remainder is never 0, and it comes round after two digits."),
        (_("Mark both digits as repeating."), f"{number(value)}={answer}"),
    ]
    slips = (
        TREATED_AS_STOPPING.gives(f"0.{block}"),
        WRONG_DIGITS_REPEAT.gives(_marked(draw, f"0.{block[0]}", block[1])),
        WRONG_DIGITS_REPEAT.gives(_marked(draw, "0.", block[::-1])),
    )
    text = _("Which decimal is exactly equal to ${value}$?", value=number(value))
    return ask(text, answer, task("evaluate", expression=number(value)), steps, *slips, as_choice=True, form=None)


@recurring.difficulty(1)
def which_one_recurs(draw: Draw) -> Problem:
    stops = [draw.proper_fraction((bottom,)) for bottom in draw.sample((8, 16, 20, 25, 40), 2)]
    value, disguised = draw.proper_fraction((6, 12, 14, 15, 18, 22)), draw.proper_fraction((4, 5))
    others = [*map(number, stops), fraction(3 * disguised.numerator, 3 * disguised.denominator)]
    prime = next(prime for prime in (3, 7, 11) if value.denominator % prime == 0)
    steps: Steps = [
        (_("First put each fraction in its simplest form."), f"{others[2]}={number(disguised)}"),
        _("Ten is 2 times 5. So a decimal stops only if the denominator has no prime factors but 2 and 5."),
        (_("Only this denominator has another prime factor, {prime}.", prime=prime), number(value)),
    ]
    shown = draw.shuffled([number(value), *others])
    text = _("Which of these is a recurring decimal? {fractions}", fractions="$" + r",\quad ".join(shown) + "$")
    return ask(
        text,
        value,
        task("the one that recurs", fractions=shown),
        steps,
        as_choice=True,
        other_options=others,
        form=None,
    )


@recurring.difficulty(2)
def a_far_digit(draw: Draw) -> Problem:
    value, place = draw.proper_fraction((27, 37, 41)), draw.integer(20, 100)
    block = _long_division(value)[0]
    rounds, left = divmod(place - 1, len(block))
    steps: Steps = [
        (DIVIDE_UNTIL_IT_REPEATS, f"{number(value)}={_marked(draw, '0.', block)}", _dividing(draw, value)),
        (
            _(
                "The block has {length} digits. Take away the full blocks that come before this place.",
                length=len(block),
            ),
            worked(rf"{place}-{rounds}\times{len(block)}"),
        ),
        (_("Count that far into the block."), block[left]),
    ]
    text = _(
        "${value}$ is written as a decimal. What is the {place} digit after the point?",
        value=number(value),
        place=draw.ordinal(place),
    )
    return ask(text, int(block[left]), task("digit after the point", fraction=number(value), place=place), steps)


def _to_a_fraction(draw: Draw, lead: str, block: str) -> Problem:
    """`lead` is the digits between the point and the block."""
    near, far = 10 ** len(lead), 10 ** len(lead + block)
    shown, top = _marked(draw, f"0.{lead}", block), int(lead + block) - int(lead or 0)
    value = Fraction(top, far - near)
    past_the_lead: list[SolutionLine] = [
        (
            _("Multiply by {scale}, so that only repeating digits follow the point.", scale=near),
            f"{near}x={_marked(draw, f'{int(lead or 0)}.', block)}",
        )
    ]
    steps = [
        (_("Call the decimal $x$."), f"x={shown}"),
        *(past_the_lead if lead else []),
        (
            _("Multiply $x$ by {scale}, to move one whole block past the point.", scale=far),
            f"{far}x={_marked(draw, f'{int(lead + block)}.', block)}",
        ),
        (_("The endless tails match, so subtracting these two lines removes them."), f"{far - near}x={top}"),
        (_("Divide, and simplify if you can."), f"x={number(value)}"),
    ]
    text = _("Write ${number}$ as a fraction in its lowest terms.", number=shown)
    slips = (
        TREATED_AS_STOPPING.gives(Fraction(int(lead + block), far)),
        WRONG_DIGITS_REPEAT.gives(Fraction(int(lead + block), far - 1)),
    )
    return ask_fraction(text, value, task("evaluate", expression=shown), steps, *slips)


def _two_digits(draw: Draw) -> str:
    return "".join(map(str, draw.sample(range(1, 9), 2)))


@recurring.difficulty(2)
def repeating_from_the_point(draw: Draw) -> Problem:
    return _to_a_fraction(draw, "", _two_digits(draw)[: draw.pick((1, 2, 2))])


@recurring.difficulty(2)
def recurring_in_order(draw: Draw) -> Problem:
    block = _two_digits(draw)
    a, b = block[0], block[1]
    sizes = {
        f"0.{block}": f"0.{block}00",
        _marked(draw, "0.", block): f"0.{block * 2}",
        _marked(draw, f"0.{a}", b): f"0.{a}{b * 3}",
        _marked(draw, "0.", a): f"0.{a * 4}",
    }
    shown = sorted(sizes, key=sizes.__getitem__)
    return Problem(
        _("Put these numbers in order, starting with the smallest."),
        part=order(draw, [f"${each}$" for each in shown]),
        marks=2,
        check=task("order"),
        solution=[
            _("Only the marked digits repeat. A decimal that stops goes on with zeros."),
            _("Write out the first four places of each: {numbers}.", numbers=", ".join(sizes.values())),
            (_("Compare them place by place, from the left."), "<".join(shown)),
        ],
    )


@recurring.difficulty(3)
def repeating_after_a_delay(draw: Draw) -> Problem:
    digits = "".join(map(str, draw.sample(range(1, 9), 3)))
    return _to_a_fraction(draw, digits[0], digits[1 : draw.pick((2, 3))])


@recurring.difficulty(3)
def multiplying_recurring_decimals(draw: Draw) -> Problem:
    digit, pair = draw.integer(2, 8), 9 * draw.integer(2, 9)
    first, second = Fraction(digit, 9), Fraction(pair, 99)
    left, right = _marked(draw, "0.", str(digit)), _marked(draw, "0.", str(pair))
    top, bottom = first.numerator * second.numerator, first.denominator * second.denominator
    steps = [
        (_("With one repeating digit, subtracting $x$ from $10x$ gives ninths."), f"{left}={fraction(digit, 9)}"),
        (_("With two, subtracting $x$ from $100x$ gives a denominator of 99."), f"{right}={fraction(pair, 99)}"),
        (
            _("Simplify the two fractions, and multiply them."),
            rf"{number(first)}\times{number(second)}={fraction(top, bottom)}",
        ),
        *cancelling(top, bottom),
    ]
    shown = rf"{left}\times{right}"
    text = _("Work out ${expression}$. Give a fraction in its simplest form.", expression=shown)
    return ask_fraction(
        text,
        first * second,
        task("evaluate", expression=shown),
        steps,
        TREATED_AS_STOPPING.gives(Fraction(digit * pair, 1000)),
    )
