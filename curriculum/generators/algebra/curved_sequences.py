"""Geometric and quadratic sequences."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.expressions import COEFFICIENT_SQUARED, FINISH, SQUARE_AS_DOUBLE
from curriculum.generators.algebra.factoring import FACTOR_SIGNS
from curriculum.generators.algebra.sequences import (
    FIND_RULE,
    GAP_REPEATED,
    ONE_STEP_OUT,
    PAIRS_MISCOUNTED,
    about,
    asking_for,
    gaps_of,
    listed,
)
from curriculum.generators.notation import bracketed, number, polynomial, term, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import machine, squares

SECOND_DIFFERENCE_NOT_HALVED = Mistake(
    "second-difference-not-halved",
    _("Does not halve the second difference"),
    _("The coefficient of $n^2$ is half the second difference."),
)
RATIO_AS_GAP = Mistake(
    "difference-as-common-ratio",
    _("Subtracts terms to find a common ratio"),
    _("Each term is multiplied to give the next, so divide to find the ratio."),
)
RATIO_INVERTED = Mistake(
    "common-ratio-inverted",
    _("Divides a term by the one after it"),
    _("Divide a term by the one before it."),
)

geometric = Generator(
    "geometric-sequences",
    pgettext_lazy("skill", "Geometric sequences"),
    topic="sequences",
    grade=9,
    common_core="HSF.BF.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("nth-term", "powers"),
    also_called=pgettext_lazy("also called", "geometric progression, common ratio, doubling"),
)


@geometric.lesson(
    _(
        "In a geometric sequence you multiply by the same number each time. That number is the common ratio: divide "
        "any term by the one before to find it. To reach the $n$th term from the first, you multiply $n-1$ times."
    ),
    drag=_("Change the ratio"),
    values=(2, 3, 4, 5),
)
def multiplying_each_time(draw: Draw, ratio: int) -> tuple[Figure, Message]:
    figure = machine([2 * ratio**place for place in range(4)], [f"×{ratio}"] * 3, draw.language)
    return figure, _("The $n$th term is ${rule}$.", rule=rf"2\times{ratio}^{{n-1}}")


def _growing(draw: Draw) -> tuple[list[int], int]:
    first, ratio = draw.integer(2, 7), draw.integer(2, 4)
    draw.require(first != ratio)
    return [first * ratio**place for place in range(4)], ratio


def _ratio_of(shown: list[int]) -> SolutionLine:
    return RATIO_INVERTED.feedback, rf"{shown[1]}\div{bracketed(shown[0])}={number(Fraction(shown[1], shown[0]))}"


@geometric.difficulty(1)
def the_common_ratio(draw: Draw) -> Problem:
    shown, _ratio = _growing(draw)
    shown = shown[:: draw.pick((1, -1))]
    ratio = Fraction(shown[1], shown[0])
    return Problem(
        about(shown, _("Find its common ratio.")),
        answer=ratio,
        check=task("common-ratio", terms=shown),
        solution=[_ratio_of(shown), (_("Check with the next pair."), rf"{shown[2]}\div{shown[1]}={number(ratio)}")],
        mistakes=[RATIO_AS_GAP.gives(shown[1] - shown[0]), RATIO_INVERTED.gives(1 / ratio)],
    )


@geometric.difficulty(1)
def signs_that_alternate(draw: Draw) -> Problem:
    sizes, ratio = _growing(draw)
    shown = [size * (-1) ** place for place, size in enumerate(sizes)]
    return Problem(
        _("What is the next number in this sequence? {terms}", terms=listed(shown)),
        answer=-ratio * shown[-1],
        check=task("next-term", terms=shown),
        solution=[
            _("The signs take turns, so the common ratio is negative."),
            _ratio_of(shown),
            (_("Multiply the last term by the ratio."), worked(rf"({shown[-1]})\times(-{ratio})")),
        ],
        mistakes=[GAP_REPEATED.gives(2 * shown[-1] - shown[-2])],
    )


@geometric.difficulty(2)
def a_later_term(draw: Draw) -> Problem:
    (shown, ratio), position = _growing(draw), draw.integer(6, 8)
    value = shown[0] * ratio ** (position - 1)
    draw.require(value < 6000)
    return Problem(
        about(shown, asking_for(draw, position)),
        answer=value,
        check=task("term-at", terms=shown, position=position),
        solution=[
            _ratio_of(shown),
            (ONE_STEP_OUT.feedback, worked(f"{ratio}^{position - 1}")),
            (_("Multiply the first term by that."), worked(rf"{shown[0]}\times{ratio ** (position - 1)}")),
        ],
        mistakes=[
            ONE_STEP_OUT.gives(value * ratio),
            RATIO_AS_GAP.gives(shown[0] + (position - 1) * (shown[1] - shown[0])),
        ],
    )


@geometric.difficulty(3)
def a_rule_with_a_power(draw: Draw) -> Problem:
    shown, ratio = _growing(draw)
    rule = rf"{shown[0]}\times{ratio}^{{n-1}}"
    return Problem(
        about(shown, _("Find an expression for the $n$th term.")),
        answer=rule,
        form=None,
        check=task("nth-term", terms=shown),
        solution=[
            _ratio_of(shown),
            ONE_STEP_OUT.feedback,
            (_("Multiply the first term by the ratio that many times."), rule),
        ],
        mistakes=[ONE_STEP_OUT.gives(rf"{shown[0]}\times{ratio}^n")],
    )


@geometric.difficulty(3)
def a_ratio_that_is_a_surd(draw: Draw) -> Problem:
    first, square = draw.integer(2, 9), draw.pick((2, 3, 5, 6, 7))
    ratio = rf"\sqrt{{{square}}}"
    return Problem(
        _(
            "A geometric sequence has first term {first} and common ratio ${ratio}$. Find its fifth term.",
            first=first,
            ratio=ratio,
        ),
        answer=first * square**2,
        check=task("after-operations", start=str(first), operations=[f"*{ratio}"] * 4),
        solution=[
            (ONE_STEP_OUT.feedback, rf"{first}\times({ratio})^4"),
            (_("A square root times itself is the number under it."), rf"{first}\times{square}\times{square}"),
            (FINISH, str(first * square**2)),
        ],
        mistakes=[ONE_STEP_OUT.gives(f"{first * square**2}{ratio}")],
    )


quadratic = Generator(
    "quadratic-sequences",
    pgettext_lazy("skill", "Quadratic sequences"),
    topic="sequences",
    grade=10,
    common_core="HSF.IF.A.3",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("nth-term", "powers"),
    also_called=pgettext_lazy("also called", "second differences, square numbers, triangular numbers"),
)


@quadratic.lesson(
    _(
        "The square numbers 1, 4, 9, 16 have gaps of 3, 5, 7, and those gaps go up by 2. A sequence whose gaps change "
        "by the same amount each time is quadratic. Its rule has an $n^2$, and half of that second difference is the "
        "coefficient."
    ),
    drag=_("Grow the square"),
    values=(2, 3, 4, 5, 6),
)
def growing_squares(draw: Draw, n: int) -> tuple[Figure, Message]:
    figure = squares(n, n, draw.language, columns=1, rows=1)
    return figure, _("The shaded squares are new: ${sum}$.", sum=f"{(n - 1) ** 2}+{2 * n - 1}={n * n}")


@quadratic.difficulty(1)
def a_term_from_the_rule(draw: Draw) -> Problem:
    a, c, n = draw.integer(2, 5), draw.either_sign(1, 9), draw.integer(4, 10)
    rule = polynomial(a, 0, c, letter="n")
    return Problem(
        draw.sentences(_("The $n$th term is ${rule}$.", rule=rule), _("Find the term for which $n={n}$.", n=n)),
        answer=a * n * n + c,
        check=task("evaluate", expression=rule, values={"n": n}),
        solution=[
            (_("Put $n={n}$ into the rule.", n=n), rf"{a}\times{n}^2{c:+}"),
            (COEFFICIENT_SQUARED.feedback, rf"{a}\times{n * n}{c:+}"),
            (FINISH, str(a * n * n + c)),
        ],
        mistakes=[COEFFICIENT_SQUARED.gives((a * n) ** 2 + c), SQUARE_AS_DOUBLE.gives(2 * a * n + c)],
    )


@quadratic.difficulty(1)
def triangular_numbers(draw: Draw) -> Problem:
    rows = draw.integer(7, 20)
    total = rows * (rows + 1) // 2
    return Problem(
        _(
            "Tins are stacked in a triangle. From the top, the rows hold 1, 2, 3, 4 tins and so on. How many tins are "
            "in {rows} rows?",
            rows=rows,
        ),
        answer=total,
        check=task("sum-of-terms", terms=[1, 2, 3, 4], count=rows),
        solution=[
            (_("Put a second stack upside down beside it. Every row then holds the same number."), worked(f"{rows}+1")),
            (_("Count the tins in both stacks."), worked(rf"{rows}\times{rows + 1}")),
            (_("One stack is half of that."), worked(rf"{2 * total}\div2")),
        ],
        mistakes=[PAIRS_MISCOUNTED.gives(2 * total)],
    )


@quadratic.difficulty(2)
def square_numbers_moved_along(draw: Draw) -> Problem:
    c = draw.integer(-3, 12, but=(0,))
    shown, rule = [n * n + c for n in range(1, 6)], f"n^2{c:+}"
    return Problem(
        about(shown, FIND_RULE),
        answer=rule,
        form="expanded",
        check=task("nth-term", terms=shown),
        solution=[
            gaps_of(draw, shown),
            (_("The gaps go up by 2, so compare with the square numbers 1, 4, 9, 16."), worked(f"{shown[2]}-9")),
            (_("Every term differs from it by that much."), rule),
        ],
        mistakes=[SECOND_DIFFERENCE_NOT_HALVED.gives(f"2n^2{c:+}")],
    )


@quadratic.difficulty(3)
def a_quadratic_rule(draw: Draw) -> Problem:
    a, b, c = draw.integer(1, 3), draw.integer(0, 4), draw.either_sign(1, 6)
    draw.require(a + b + c > 0)
    shown = [a * n * n + b * n + c for n in range(1, 6)]
    rest, leading = [b * n + c for n in range(1, 5)], term(a, "n^2")
    return Problem(
        about(shown, FIND_RULE),
        answer=polynomial(a, b, c, letter="n"),
        form="expanded",
        check=task("nth-term", terms=shown),
        hints=[_("Find the gaps, and then the gaps between the gaps."), SECOND_DIFFERENCE_NOT_HALVED.feedback],
        solution=[
            _(
                "The second difference is {difference}, so the rule starts with ${leading_term}$.",
                difference=2 * a,
                leading_term=leading,
            ),
            _(
                "Taking ${leading_term}$ from each term leaves {remainders}",
                leading_term=leading,
                remainders=listed(rest),
            ),
            (
                _("That is ${expression}$, so the rule is:", expression=polynomial(b, c, letter="n")),
                polynomial(a, b, c, letter="n"),
            ),
        ],
        mistakes=[SECOND_DIFFERENCE_NOT_HALVED.gives(polynomial(2 * a, b, c, letter="n"))],
    )


@quadratic.difficulty(3)
def which_term_is_it(draw: Draw) -> Problem:
    b, n = draw.integer(2, 6), draw.integer(5, 12)
    rule, value = f"n^2+{b}n", n * (n + b)
    return Problem(
        _(
            "The $n$th term of a sequence is ${rule}$. One term is {value}. Find its position $n$.",
            rule=rule,
            value=value,
        ),
        answer=n,
        check=conditions(f"n^2+{b}*n={value}", unknowns={"n": "positive_integer"}, answer={"n": n}),
        solution=[
            (_("Write what you know as an equation."), f"{rule}={value}"),
            (_("Bring every term to one side."), f"{rule}-{value}=0"),
            (_("Factorise."), f"(n-{n})(n+{n + b})=0"),
            (_("A position cannot be negative."), f"n={n}"),
        ],
        mistakes=[FACTOR_SIGNS.gives(n + b)],
    )
