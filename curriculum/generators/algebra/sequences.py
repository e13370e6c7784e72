"""Continuing sequences, and their nth terms."""

from collections.abc import Sequence

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, task
from curriculum.generators.notation import polynomial, signed, term
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

GAP_REPEATED = Mistake(
    "last-gap-repeated",
    _("Repeats the last gap when the gaps are changing"),
    _("The gaps are not all the same. Look at how they change."),
)
WRONG_WAY = Mistake(
    "sequence-continued-backwards",
    _("Continues a sequence in the wrong direction"),
    _("Check whether the numbers are going up or down."),
)
ONE_STEP_OUT = Mistake(
    "one-step-too-many",
    _("Counts terms instead of the steps between them"),
    _("From the first term to a later one, there is one step fewer than its position."),
)
GAP_AS_RULE = Mistake(
    "term-to-term-as-nth-term",
    _("Gives the term-to-term rule as the nth term"),
    _("The common difference multiplies $n$. Try your rule with $n=1$ and $n=2$."),
)
FIRST_TERM_AS_CONSTANT = Mistake(
    "first-term-as-constant",
    _("Uses the first term as the constant of the nth term"),
    _("Put $n=1$ into your rule: it should give the first term."),
)
SECOND_DIFFERENCE_NOT_HALVED = Mistake(
    "second-difference-not-halved",
    _("Does not halve the second difference"),
    _("The coefficient of $n^2$ is half the second difference."),
)
PAIRS_MISCOUNTED = Mistake(
    "pairs-not-halved", _("Counts every term as a pair when summing"), _("There are half as many pairs as terms.")
)

LOOK_AT_GAPS = _("Work out the gap between each number and the next.")


def _listed(values: Sequence[int]) -> str:
    return "$" + r",\ ".join(map(str, values)) + r",\ \ldots$"


continuing = Generator(
    "continuing-sequences",
    pgettext_lazy("skill", "Continuing sequences"),
    topic="sequences",
    grade=4,
    common_core="4.OA.C.5",
    china_standard=china(2, "quantitative-relations"),
    prerequisites=("multiplying-whole-numbers",),
)


def _next_term(values: list[int], hint: Message, step: SolutionLine, mistakes: list[WrongAnswer]) -> Problem:
    *shown, following = values
    return Problem(
        _("What is the next number in this sequence? {terms}", terms=_listed(shown)),
        answer=following,
        check=task("next-term", terms=shown),
        hints=[LOOK_AT_GAPS, hint],
        solution=[step],
        mistakes=mistakes,
    )


@continuing.difficulty(1)
def equal_steps(draw: Draw) -> Problem:
    lowest, gap = draw.integer(1, 40), draw.integer(3, 12)
    values = [lowest + gap * place for place in range(5)]
    if draw.chance(0.4):
        values.reverse()
        gap, rule = -gap, _("Each number is {gap} less than the one before.", gap=gap)
    else:
        rule = _("Each number is {gap} more than the one before.", gap=gap)
    return _next_term(
        values,
        _("Use the same gap once more."),
        (rule, f"{values[3]}{gap:+}={values[4]}"),
        [WRONG_WAY.gives(values[3] - gap)],
    )


@continuing.difficulty(2)
def equal_multiples(draw: Draw) -> Problem:
    first, ratio = draw.integer(1, 12), draw.integer(2, 4)
    values = [first * ratio**place for place in range(5)]
    draw.require(values[-1] < 1000)
    return _next_term(
        values,
        _("The gaps grow quickly. Try multiplying."),
        (_("Each number is {ratio} times the one before.", ratio=ratio), rf"{values[3]}\times{ratio}={values[4]}"),
        [GAP_REPEATED.gives(2 * values[3] - values[2])],
    )


@continuing.difficulty(3)
def growing_steps(draw: Draw) -> Problem:
    first, gap, growth = draw.integer(1, 15), draw.integer(1, 6), draw.integer(1, 4)
    values = [first + gap * place + growth * place * (place - 1) // 2 for place in range(6)]
    next_gap = gap + 4 * growth
    return _next_term(
        values,
        _("The gaps follow a pattern of their own."),
        (
            _("The gaps go up by {growth} each time, so the next is {next_gap}.", growth=growth, next_gap=next_gap),
            f"{values[4]}+{next_gap}={values[5]}",
        ),
        [GAP_REPEATED.gives(values[5] - growth)],
    )


nth_term = Generator(
    "nth-term",
    pgettext_lazy("skill", "The nth term of a sequence"),
    topic="sequences",
    grade=8,
    common_core="8.F.B.4",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("continuing-sequences", "substitution", "expanding-brackets"),
)
FIND_RULE = _("Find an expression for the $n$th term, in its simplest form.")


def _about(shown: Sequence[int], asking: Message | None = None) -> Message:
    opening = _("A sequence begins {terms}", terms=_listed(shown))
    return _("{opening}\n\n{question}", opening=opening, question=asking) if asking else opening


def _far_term(shown: list[int], position: int, text: Message) -> Problem:
    gap = shown[1] - shown[0]
    value = shown[0] + (position - 1) * gap
    steps = _("There are {steps} steps of ${gap}$ after the first term.", steps=position - 1, gap=gap)
    return Problem(
        text,
        answer=value,
        check=task("term-at", terms=shown, position=position),
        hints=[LOOK_AT_GAPS, _("How many steps lead there from the first term?")],
        solution=[(steps, rf"{shown[0]}{'+' if gap > 0 else '-'}{position - 1}\times{abs(gap)}={value}")],
        mistakes=[ONE_STEP_OUT.gives(value + gap)],
    )


def _asking_for(draw: Draw, position: int) -> Message:
    return _("Find the {nth} term.", nth=draw.ordinal(position))


@nth_term.difficulty(1)
def a_distant_term(draw: Draw) -> Problem:
    first, gap, position = draw.integer(1, 20), draw.integer(2, 9), draw.pick((10, 12, 15, 20, 25, 30, 50))
    shown = [first + gap * place for place in range(4)]
    return _far_term(shown, position, _about(shown, _asking_for(draw, position)))


@nth_term.difficulty(2)
def a_linear_rule(draw: Draw) -> Problem:
    gap, constant = draw.integer(-6, 9, but=(-1, 0, 1)), draw.integer(-8, 30, but=(0,))
    draw.require(gap + constant > 0 and (gap < 0 or constant < 10))
    shown = [gap * place + constant for place in range(1, 5)]
    rule = polynomial(gap, constant, letter="n")
    return Problem(
        _about(shown, FIND_RULE),
        answer=rule,
        form="expanded",
        check=task("nth-term", terms=shown),
        hints=[LOOK_AT_GAPS, _("Compare the sequence with ${gap}n$.", gap=gap)],
        solution=[
            (
                _("Start at ${first}$, and take $n-1$ steps of ${gap}$.", first=shown[0], gap=gap),
                f"{shown[0]}{signed(gap, '(n-1)')}={rule}",
            )
        ],
        mistakes=[GAP_AS_RULE.gives(f"n{gap:+}"), FIRST_TERM_AS_CONSTANT.gives(polynomial(gap, shown[0], letter="n"))],
    )


@nth_term.difficulty(3)
def a_quadratic_rule(draw: Draw) -> Problem:
    a, b, c = draw.integer(1, 3), draw.integer(0, 4), draw.either_sign(1, 6)
    draw.require(a + b + c > 0)
    shown = [a * n * n + b * n + c for n in range(1, 6)]
    rest, leading = [b * n + c for n in range(1, 5)], term(a, "n^2")
    return Problem(
        _about(shown, FIND_RULE),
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
                remainders=_listed(rest),
            ),
            (
                _("That is ${expression}$, so the rule is:", expression=polynomial(b, c, letter="n")),
                polynomial(a, b, c, letter="n"),
            ),
        ],
        mistakes=[SECOND_DIFFERENCE_NOT_HALVED.gives(polynomial(2 * a, b, c, letter="n"))],
    )


@nth_term.difficulty(3)
def a_term_then_a_total(draw: Draw) -> SeveralParts:
    first, gap, position = draw.integer(1, 15), draw.integer(2, 9), draw.pick((10, 20, 30, 40, 50))
    shown = [first + gap * place for place in range(4)]
    last = first + (position - 1) * gap
    total = (first + last) * position // 2
    pair_up = _("Pair the first term with the last, the second with the last but one, and so on.")
    adding_up = Problem(
        _("Find the sum of the first {position} terms.", position=position),
        answer=total,
        check=task("sum-of-terms", terms=shown, count=position),
        follow_through=f"({first}+a)*{position}/2",
        hints=[pair_up, _("How many pairs are there?")],
        solution=[(pair_up, rf"({first}+{last})\times{position}\div2={total}")],
        mistakes=[PAIRS_MISCOUNTED.gives(2 * total)],
    )
    return SeveralParts(_about(shown), [_far_term(shown, position, _asking_for(draw, position)), adding_up])
