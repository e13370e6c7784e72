"""Irrational numbers: telling them from rational ones, and finding where they lie."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.notation import decimal, fraction, number, surd, worked
from curriculum.generators.number.absolute_value import BARS_IGNORED
from curriculum.generators.number.asking import SIMPLIFY, asked, in_steps, ordering
from curriculum.generators.number.roots import HALVED_FOR_ROOT, ROOT_OVERSHOT, SQUARE_FREE, between_squares
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import BLANK, Figure
from questions.figures.pictures import jumps

EVERY_ROOT_IRRATIONAL = Mistake(
    "every-root-taken-as-irrational",
    _("Takes every root to be irrational"),
    _("A root that comes out exactly is rational."),
)
LONG_DECIMAL_IRRATIONAL = Mistake(
    "long-decimal-taken-as-irrational",
    _("Takes a fraction or a long decimal to be irrational"),
    _("Every fraction is rational, and so is every decimal that ends or repeats."),
)
STAYS_IRRATIONAL = Mistake(
    "irrational-result-taken-as-rational",
    _("Thinks that a rational number can cancel an irrational one"),
    _("Adding a rational number, or multiplying by one that is not zero, leaves a number irrational."),
)

irrationals = Generator(
    "irrational-numbers",
    pgettext_lazy("skill", "Irrational numbers"),
    topic="powers-and-roots",
    grade=8,
    common_core="8.NS.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("square-and-cube-roots",),
    also_called=pgettext_lazy(
        "also called", "real numbers, rational and irrational, estimating roots, approximating square roots"
    ),
)
NOT_A_FRACTION = _("An irrational number cannot be written as a fraction of whole numbers.")
LARGER_SQUARE = _("Of two positive numbers, the larger has the larger square.")


@irrationals.lesson(
    _(
        r"A rational number can be written as a fraction, and its decimal ends or repeats. The decimals of $\sqrt{2}$ "
        r"and $\pi$ go on for ever without repeating: they are irrational. Together the two kinds make the real "
        r"numbers, and there is no end to either. Squaring traps a root as closely as you like."
    ),
    drag=_("Zoom in"),
    values=(0, 1, 2, 3),
)
def trapping_root_two(draw: Draw, places: int) -> tuple[Figure, Message]:
    low = Fraction(math.isqrt(2 * 100**places), 10**places)
    high = low + Fraction(1, 10**places)
    figure = jumps([low, Fraction(math.sqrt(2)), high], [], draw.language, names=[decimal(low), "√2", decimal(high)])
    return figure, _(r"${low}^2<2<{high}^2$, so $\sqrt{{2}}$ is between them.", low=decimal(low), high=decimal(high))


def _not_a_square(draw: Draw, low: int, high: int) -> int:
    return draw.integer(low, high, but=[each**2 for each in range(high)])


@irrationals.difficulty(1)
def which_is_irrational(draw: Draw) -> Problem:
    root, ratio, ending = (
        draw.integer(2, 12),
        number(draw.proper_fraction((3, 7, 9, 11))),
        decimal(draw.decimal(1, 4, 4)),
    )
    answer, exact = (
        draw.pick((surd(draw.pick(SQUARE_FREE)), fraction(r"\pi", draw.integer(2, 6)))),
        rf"\sqrt{{{root**2}}}",
    )
    text = _("Which of these numbers is irrational?")
    solution: list[SolutionLine] = [
        LONG_DECIMAL_IRRATIONAL.feedback,
        (EVERY_ROOT_IRRATIONAL.feedback, f"{exact}={root}"),
        (NOT_A_FRACTION, answer),
    ]
    mistakes = [
        EVERY_ROOT_IRRATIONAL.gives(exact),
        LONG_DECIMAL_IRRATIONAL.gives(ratio),
        LONG_DECIMAL_IRRATIONAL.gives(ending),
    ]
    check = task("rational or not", offered=[answer, exact, ratio, ending], rational=False)
    return asked(text, answer, check, solution, mistakes, as_choice=True)


@irrationals.difficulty(1)
def between_two_integers(draw: Draw) -> Problem:
    square = _not_a_square(draw, 5, 140)
    below, shown = math.isqrt(square), rf"\sqrt{{{square}}}"
    text = _("Fill in two consecutive integers: {blank} $<{root}<$ {blank}", blank=BLANK, root=shown)
    return asked(
        text, [below, below + 1], task("integers either side", expression=shown), between_squares(draw, square), marks=2
    )


@irrationals.difficulty(2)
def counting_the_irrational(draw: Draw) -> Problem:
    root, cube = draw.integer(2, 9), draw.integer(2, 4)
    exact = [(rf"\sqrt{{{root**2}}}", root), (rf"\sqrt[3]{{-{cube**3}}}", -cube)]
    count = draw.integer(2, 4)
    endless = draw.sample(
        [
            surd(draw.pick(SQUARE_FREE), -1),
            rf"\sqrt[3]{{{draw.integer(2, 7)}}}",
            r"\pi",
            fraction(surd(draw.pick(SQUARE_FREE)), 2),
        ],
        count,
    )
    shown = draw.shuffled([*endless, *dict(exact), *draw.sample([fraction(22, 7), "3.14", "0"], 5 - count)])
    text = _("How many of {numbers} are irrational?", numbers=Listed([f"${each}$" for each in shown]))
    solution: list[SolutionLine] = [
        LONG_DECIMAL_IRRATIONAL.feedback,
        *(
            ("" if place else EVERY_ROOT_IRRATIONAL.feedback, f"{each}={value}")
            for place, (each, value) in enumerate(exact)
        ),
        (_("That leaves {numbers}.", numbers=Listed([f"${each}$" for each in endless])), str(count)),
    ]
    mistakes = [EVERY_ROOT_IRRATIONAL.gives(count + 2), LONG_DECIMAL_IRRATIONAL.gives(count + 1)]
    return asked(text, count, task("count irrational", numbers=shown), solution, mistakes)


@irrationals.difficulty(2)
def a_root_to_one_place(draw: Draw) -> Problem:
    square = _not_a_square(draw, 3, 40)
    low, shown = Fraction(math.isqrt(100 * square), 10), rf"\sqrt{{{square}}}"
    high, middle = low + Fraction(1, 10), low + Fraction(1, 20)
    answer, other = (low, high) if square < middle**2 else (high, low)
    text = _("By squaring decimals, find ${root}$ to 1 decimal place.", root=shown)
    solution: list[SolutionLine] = [
        between_squares(draw, square)[0],
        (_("Square tenths until you trap the number."), f"{decimal(low)}^2<{square}<{decimal(high)}^2"),
        (_("Square the halfway value, to see which is nearer."), worked(f"{decimal(middle)}^2")),
        (LARGER_SQUARE, rf"{shown}\approx{decimal(answer, 1)}"),
    ]
    mistakes = [ROOT_OVERSHOT.gives(other, LARGER_SQUARE), HALVED_FOR_ROOT.gives(Fraction(square, 2))]
    check = task("round a real number", expression=shown, places=1)
    return asked(text, answer, check, solution, mistakes, form="decimal", tolerance={"decimal_places": 1})


@irrationals.difficulty(2)
def real_numbers_in_order(draw: Draw) -> Problem:
    square, tenths, whole = _not_a_square(draw, 6, 15), draw.decimal(2, 4), draw.integer(3, 4)
    squares = {
        rf"\sqrt{{{square}}}": Fraction(square),
        decimal(tenths): tenths**2,
        str(whole): Fraction(whole**2),
        r"\pi": Fraction("9.87"),
    }
    reasons: list[SolutionLine] = [
        (LARGER_SQUARE, rf"(\sqrt{{{square}}})^2={square}"),
        worked(f"{decimal(tenths)}^2"),
        worked(f"{whole}^2"),
        r"\pi^2\approx9.87",
    ]
    return ordering(draw, sorted(squares, key=squares.__getitem__), reasons)


@irrationals.difficulty(3)
def a_rational_result(draw: Draw) -> Problem:
    (inside, other), times, added = draw.sample(SQUARE_FREE[:3], 2), draw.integer(2, 4), draw.integer(2, 9)
    root = surd(inside)
    answer = rf"{root}\times\sqrt{{{inside * times**2}}}"
    wrong, product = [f"{added}+{root}", f"{root}+{root}"], rf"{root}\times{surd(other)}"
    text = _("Which of these is rational?")
    solution: list[SolutionLine] = [
        STAYS_IRRATIONAL.feedback,
        (_("A root added to itself is twice the root."), f"{root}+{root}={surd(inside, 2)}"),
        (_("This product is the root of a number that is not a square."), f"{product}={surd(inside * other)}"),
        (
            _("A product of two irrational numbers can be rational."),
            rf"{answer}=\sqrt{{{(inside * times) ** 2}}}={inside * times}",
        ),
    ]
    check = task("rational or not", offered=[answer, product, *wrong], rational=True)
    return asked(
        text,
        answer,
        check,
        solution,
        [STAYS_IRRATIONAL.gives(each) for each in wrong],
        as_choice=True,
        other_options=[product],
    )


@irrationals.difficulty(3)
def the_part_after_the_point(draw: Draw) -> Problem:
    square, added = draw.pick((5, 6, 7, 10, 11, 13, 14, 15, 17, 19, 21, 23, 26, 29, 30)), draw.integer(1, 6)
    below, root = math.isqrt(square), surd(square)
    shown = f"{root}+{added}"
    text = _("${expression}$ is an integer plus a part between 0 and 1. Find that part exactly.", expression=shown)
    solution = [
        *between_squares(draw, square),
        (_("Add to find the integer part."), f"{below + added}<{shown}<{below + added + 1}"),
        (_("Take the integer part away from the number."), f"{shown}-{below + added}={root}-{below}"),
    ]
    return asked(
        text,
        f"{root}-{below}",
        task("fractional part", expression=shown),
        solution,
        [ROOT_OVERSHOT.gives(f"{root}-{below + 1}")],
    )


@irrationals.difficulty(3)
def the_size_of_an_irrational_difference(draw: Draw) -> Problem:
    square, times = draw.pick(SQUARE_FREE), draw.integer(2, 5)
    whole, root = math.isqrt(square) + draw.integer(1, 2), surd(square)
    negative = _(
        "${square}<{whole}^2$, so what is inside the bars is negative. Its absolute value is its opposite.",
        square=square,
        whole=whole,
    )
    steps = [
        (negative, f"-({root}-{whole})+{surd(square, times)}"),
        (_("A minus sign before a bracket changes each sign inside."), f"{whole}-{root}+{surd(square, times)}"),
        (_("Collect like surds."), f"{whole}+{surd(square, times - 1)}"),
    ]
    return in_steps(
        f"|{root}-{whole}|+{surd(square, times)}",
        steps,
        [BARS_IGNORED.gives(f"{surd(square, times + 1)}-{whole}")],
        SIMPLIFY,
    )
