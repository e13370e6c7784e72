"""Continuing sequences, and their nth terms."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, SeveralParts, china, conditions, task
from curriculum.generators.algebra.linear import SIGN_KEPT, finding, linear_steps
from curriculum.generators.filling import Gap, table
from curriculum.generators.notation import bracketed, polynomial, worked
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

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
PAIRS_MISCOUNTED = Mistake(
    "pairs-not-halved", _("Counts every term as a pair when summing"), _("There are half as many pairs as terms.")
)

LOOK_AT_GAPS = _("Work out the gap between each number and the next.")


def listed(values: Sequence[int]) -> str:
    return "$" + r",\ ".join(map(str, values)) + r",\ \ldots$"


def with_gaps(draw: Draw, values: Sequence[int]) -> Figure:
    return pictures.machine(values, [f"{later - earlier:+}" for earlier, later in pairwise(values)], draw.language)


def gaps_of(draw: Draw, values: Sequence[int]) -> SolutionLine:
    """The step that finds the gaps, with the last few drawn."""
    return LOOK_AT_GAPS, worked(f"{values[-1]}-{bracketed(values[-2])}"), with_gaps(draw, values[-4:])


continuing = Generator(
    "continuing-sequences",
    pgettext_lazy("skill", "Continuing sequences"),
    topic="sequences",
    grade=4,
    common_core="4.OA.C.5",
    china_standard=china(2, "quantitative-relations"),
    prerequisites=("place-value",),
    also_called=pgettext_lazy("also called", "number patterns, term-to-term rules, next term"),
)


def next_term(draw: Draw, values: list[int], hint: Message, step: SolutionLine, mistakes: list[WrongAnswer]) -> Problem:
    *shown, following = values
    return Problem(
        _("What is the next number in this sequence? {terms}", terms=listed(shown)),
        answer=following,
        check=task("next-term", terms=shown),
        hints=[LOOK_AT_GAPS, hint],
        solution=[gaps_of(draw, shown), step],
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
    return next_term(
        draw,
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
    return next_term(
        draw,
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
    return next_term(
        draw,
        values,
        _("The gaps follow a pattern of their own."),
        (
            _("The gaps go up by {growth} each time, so the next is {next_gap}.", growth=growth, next_gap=next_gap),
            f"{values[4]}+{next_gap}={values[5]}",
        ),
        [GAP_REPEATED.gives(values[5] - growth)],
    )


@continuing.lesson(
    _(
        "A sequence is a list of numbers that follows a rule. To find the rule, look at how each number turns into "
        "the next. Check that your rule works for every gap, then use it once more."
    ),
    drag=_("Change the gap"),
    values=(2, 3, 4, 5, 6),
)
def equal_jumps(draw: Draw, gap: int) -> tuple[Figure, Message]:
    figure = pictures.jumps([3 + gap * place for place in range(4)], [f"+{gap}"] * 3, draw.language)
    return figure, _("Each number is {gap} more than the one before.", gap=gap)


@continuing.difficulty(1)
def from_a_rule_in_words(draw: Draw) -> Problem:
    first, k, b = draw.integer(2, 9), draw.integer(2, 3), draw.integer(1, 5)
    second = first * k + b
    text = _(
        "A sequence starts at {first}. The rule is “multiply by {k}, then add {b}”. Find the third number.",
        first=first,
        k=k,
        b=b,
    )
    return Problem(
        text,
        answer=second * k + b,
        check=task("after-operations", start=str(first), operations=[f"*{k}", f"+{b}"] * 2),
        solution=[
            (_("Use the rule on the first number, to get the second."), worked(rf"{first}\times{k}+{b}")),
            (_("Use it on the second number, to get the third."), worked(rf"{second}\times{k}+{b}")),
        ],
        mistakes=[ONE_STEP_OUT.gives((second * k + b) * k + b), GAP_REPEATED.gives(2 * second - first)],
    )


@continuing.difficulty(2)
def the_gap_between_two_ends(draw: Draw) -> Problem:
    first, gap = draw.integer(2, 30), draw.integer(3, 12)
    last = first + 3 * gap
    return Problem(
        _(
            r"The numbers ${first},\ \square,\ \square,\ {last}$ go up in equal steps. Find the second number.",
            first=first,
            last=last,
        ),
        answer=first + gap,
        check=conditions(
            "b-a=a-" + str(first), f"{last}-b=b-a", unknowns={"a": "real", "b": "real"}, answer={"a": first + gap}
        ),
        solution=[
            (_("Find how far it is from the first number to the last."), worked(f"{last}-{first}")),
            (_("Four numbers have three steps between them."), worked(rf"{3 * gap}\div3")),
            (_("Take one step from the first number."), worked(f"{first}+{gap}")),
        ],
        mistakes=[ONE_STEP_OUT.gives(first + 3 * gap // 4 if gap % 4 == 0 else None)],
    )


@continuing.difficulty(3)
def adding_the_last_two(draw: Draw) -> Problem:
    values = sorted(draw.sample(range(1, 9), 2))
    for _place in range(4):
        values.append(sum(values[-2:]))
    return Problem(
        _("What is the next number in this sequence? {terms}", terms=listed(values)),
        answer=sum(values[-2:]),
        check=task("next-by-adding", terms=values),
        solution=[
            gaps_of(draw, values),
            _("The gaps are earlier numbers of the sequence. So each number is the sum of the two before it."),
            (_("Add the last two numbers."), worked(f"{values[-2]}+{values[-1]}")),
        ],
        mistakes=[GAP_REPEATED.gives(2 * values[-1] - values[-2])],
    )


nth_term = Generator(
    "nth-term",
    pgettext_lazy("skill", "The nth term of a sequence"),
    topic="sequences",
    grade=8,
    common_core="8.F.B.4",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("continuing-sequences", "substitution"),
    also_called=pgettext_lazy(
        "also called", "arithmetic sequences, linear sequences, position-to-term rule, explicit formula"
    ),
)
TERM = pgettext_lazy("of a sequence", "Term")
FIND_RULE = _("Find an expression for the $n$th term, in its simplest form.")


def about(shown: Sequence[int], asking: Message | None = None) -> Message:
    opening = _("A sequence begins {terms}", terms=listed(shown))
    return _("{opening}\n\n{question}", opening=opening, question=asking) if asking else opening


def _far_term(draw: Draw, shown: list[int], position: int, text: Message) -> Problem:
    gap = shown[1] - shown[0]
    value = shown[0] + (position - 1) * gap
    steps = _("There are {steps} steps of ${gap}$ after the first term.", steps=position - 1, gap=gap)
    return Problem(
        text,
        answer=value,
        check=task("term-at", terms=shown, position=position),
        hints=[LOOK_AT_GAPS, _("How many steps lead there from the first term?")],
        solution=[
            gaps_of(draw, shown),
            (steps, worked(rf"{position - 1}\times{gap}")),
            (_("Add them to the first term."), worked(f"{shown[0]}+{(position - 1) * gap}")),
        ],
        mistakes=[ONE_STEP_OUT.gives(value + gap)],
    )


def asking_for(draw: Draw, position: int) -> Message:
    return _("Find the {nth} term.", nth=draw.ordinal(position))


def _beside_its_times_table(draw: Draw, shown: Sequence[int]) -> Figure:
    gap, places = shown[1] - shown[0], range(1, len(shown) + 1)
    rows: list[list[str | int]] = [["n", *places], [f"{gap}n", *(gap * n for n in places)], [draw.say(TERM), *shown]]
    return pictures.table(rows, draw.language, head_column=True)


def _linear_steps(draw: Draw, shown: Sequence[int]) -> list[SolutionLine]:
    gap = shown[1] - shown[0]
    return [
        _("The gap is always ${gap}$, so the rule starts with ${gap}n$.", gap=gap),
        (
            _("Compare the sequence with ${gap}n$.", gap=gap),
            worked(f"{shown[0]}-{bracketed(gap)}"),
            _beside_its_times_table(draw, shown),
        ),
        (_("Every term differs from it by that much."), polynomial(gap, shown[0] - gap, letter="n")),
    ]


@nth_term.difficulty(1)
def a_distant_term(draw: Draw) -> Problem:
    first, gap, position = draw.integer(1, 20), draw.integer(2, 9), draw.pick((10, 12, 15, 20, 25, 30, 50))
    shown = [first + gap * place for place in range(4)]
    return _far_term(draw, shown, position, about(shown, asking_for(draw, position)))


@nth_term.difficulty(2)
def a_linear_rule(draw: Draw) -> Problem:
    gap, constant = draw.integer(-6, 9, but=(-1, 0, 1)), draw.integer(-8, 30, but=(0,))
    draw.require(gap + constant > 0 and (gap < 0 or constant < 10))
    shown = [gap * place + constant for place in range(1, 5)]
    rule = polynomial(gap, constant, letter="n")
    return Problem(
        about(shown, FIND_RULE),
        answer=rule,
        form="expanded",
        check=task("nth-term", terms=shown),
        hints=[LOOK_AT_GAPS, _("Compare the sequence with ${gap}n$.", gap=gap)],
        solution=_linear_steps(draw, shown),
        mistakes=[GAP_AS_RULE.gives(f"n{gap:+}"), FIRST_TERM_AS_CONSTANT.gives(polynomial(gap, shown[0], letter="n"))],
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
    return SeveralParts(about(shown), [_far_term(draw, shown, position, asking_for(draw, position)), adding_up])


@nth_term.lesson(
    _(
        "The $n$th term is a rule that turns a position into its term. If a sequence goes up by 3 each time, it is "
        "the 3 times table, moved along. So the rule is $3n$, plus or minus a number."
    ),
    drag=_("Move the sequence along"),
    values=(-2, -1, 0, 1, 2),
)
def a_times_table_moved_along(draw: Draw, moved: int) -> tuple[Figure, Message]:
    figure = _beside_its_times_table(draw, [3 * n + moved for n in range(1, 5)])
    return figure, _("The $n$th term is ${rule}$.", rule=polynomial(3, moved, letter="n"))


@nth_term.difficulty(1)
def terms_from_the_rule(draw: Draw) -> Problem:
    gap, constant, places = draw.integer(3, 9), draw.integer(-2, 9, but=(0,)), (1, 2, 10)
    rule = polynomial(gap, constant, letter="n")
    return Problem(
        _("The $n$th term of a sequence is ${rule}$. Complete the table.", rule=f"t={rule}"),
        part=table(draw, [["$n$", *places], ["$t$", *(Gap(gap * n + constant) for n in places)]]),
        marks=2,
        check=task("table of values", rule=f"t={rule}", letters="nt"),
        solution=[(_("Put $n={n}$ into the rule.", n=n), worked(rf"{gap}\times{n}{constant:+}")) for n in places],
    )


@nth_term.difficulty(2)
def a_pattern_of_sticks(draw: Draw) -> Problem:
    gap, extra = draw.pick(((2, 1), (3, 1), (4, 1), (5, 1), (5, 2), (7, 1), (4, 2), (6, 2), (7, 3)))
    shown = [gap * n + extra for n in range(1, 5)]
    return Problem(
        _(
            "Patterns 1, 2, 3 and 4 use {counts} sticks, and they go on in the same way. Write an expression for the "
            "number of sticks in pattern $n$.",
            counts=Listed(shown),
        ),
        answer=f"{gap}n+{extra}",
        form=None,
        check=task("nth-term", terms=shown),
        solution=_linear_steps(draw, shown),
        mistakes=[GAP_AS_RULE.gives(f"n+{gap}"), FIRST_TERM_AS_CONSTANT.gives(f"{gap}n+{shown[0]}")],
    )


@nth_term.difficulty(2)
def the_position_of_a_term(draw: Draw) -> Problem:
    gap, constant, place = draw.integer(3, 9), draw.either_sign(1, 9), draw.integer(12, 40)
    rule, value = polynomial(gap, constant, letter="n"), gap * place + constant
    text = _(
        "The $n$th term of a sequence is ${rule}$. One term is {value}. Find its position $n$.", rule=rule, value=value
    )
    mistakes = [SIGN_KEPT.gives(Fraction(value + constant, gap))]
    return finding(text, f"{rule}={value}", "n", place, linear_steps(gap, constant, 0, value, "n"), mistakes)


@nth_term.difficulty(3)
def is_it_in_the_sequence(draw: Draw) -> Problem:
    first, gap, steps = draw.integer(2, 12), draw.integer(4, 9), draw.integer(20, 60)
    over = 0 if draw.chance() else draw.integer(1, gap - 1)
    shown, value = [first + gap * place for place in range(4)], first + gap * steps + over
    verdict = (
        _("That is not a whole number of gaps, so it is not a term.")
        if over
        else _("That is a whole number of gaps, so it is a term.")
    )
    return Problem(
        about(shown, _("True or false: {value} is in this sequence.", value=value)),
        answer=not over,
        check=task("is-a-term", terms=shown, value=value),
        solution=[
            gaps_of(draw, shown),
            (_("Find how far it is from the first term."), worked(f"{value}-{first}")),
            verdict,
        ],
    )
