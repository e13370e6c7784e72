"""Continuing sequences, and their nth terms."""

from collections.abc import Sequence

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, task
from curriculum.generators.notation import ordinal, polynomial, signed, term
from curriculum.generators.problem import SolutionLine, WrongAnswer
from mathcore.wording import Words

GAP_REPEATED = Mistake(
    "last-gap-repeated",
    Words("Repeats the last gap when the gaps are changing", "差在变化时仍沿用最后一个差"),
    Words("The gaps are not all the same. Look at how they change.", "相邻两数的差并不相同，看看它们是怎样变化的。"),
)
WRONG_WAY = Mistake(
    "sequence-continued-backwards",
    Words("Continues a sequence in the wrong direction", "把数列的增减方向弄反"),
    Words("Check whether the numbers are going up or down.", "看清这列数是在变大还是变小。"),
)
ONE_STEP_OUT = Mistake(
    "one-step-too-many",
    Words("Counts terms instead of the steps between them", "把项数当成了间隔数"),
    Words(
        "From the first term to a later one, there is one step fewer than its position.",
        "从第1个数到第几个数，间隔数比个数少1。",
    ),
)
GAP_AS_RULE = Mistake(
    "term-to-term-as-nth-term",
    Words("Gives the term-to-term rule as the nth term", "把相邻项的差当成通项"),
    Words(
        "The common difference multiplies $n$. Try your rule with $n=1$ and $n=2$.",
        "相邻两项的差是$n$的系数。用$n=1$、$n=2$检验你的式子。",
    ),
)
FIRST_TERM_AS_CONSTANT = Mistake(
    "first-term-as-constant",
    Words("Uses the first term as the constant of the nth term", "把首项当成通项中的常数"),
    Words("Put $n=1$ into your rule: it should give the first term.", "把$n=1$代入，应该得到第1个数。"),
)
SECOND_DIFFERENCE_NOT_HALVED = Mistake(
    "second-difference-not-halved",
    Words("Does not halve the second difference", "二次项系数没有取二阶差的一半"),
    Words("The coefficient of $n^2$ is half the second difference.", "$n^2$的系数是“差的差”的一半。"),
)
PAIRS_MISCOUNTED = Mistake(
    "pairs-not-halved",
    Words("Counts every term as a pair when summing", "首尾配对求和时忘记除以2"),
    Words("There are half as many pairs as terms.", "配成的对数只有个数的一半。"),
)

LOOK_AT_GAPS = Words("Work out the gap between each number and the next.", "算一算相邻两个数的差。")


def _listed(values: Sequence[int]) -> str:
    return "$" + r",\ ".join(map(str, values)) + r",\ \ldots$"


continuing = Generator(
    "continuing-sequences",
    Words("Continuing sequences", "找规律"),
    topic="sequences",
    grade=4,
    common_core="4.OA.C.5",
    china_standard=china(2, "数量关系"),
    prerequisites=("multiplying-whole-numbers",),
)


def _next_term(values: list[int], hint: Words, step: SolutionLine, mistakes: list[WrongAnswer]) -> Problem:
    *shown, following = values
    return Problem(
        Words(f"What is the next number in this sequence? {_listed(shown)}", f"找规律，写出下一个数：{_listed(shown)}"),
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
        gap, rule = -gap, Words(f"Each number is {gap} less than the one before.", f"每个数都比前一个数少{gap}。")
    else:
        rule = Words(f"Each number is {gap} more than the one before.", f"每个数都比前一个数多{gap}。")
    return _next_term(
        values,
        Words("Use the same gap once more.", "按同样的差再往后推一个。"),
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
        Words("The gaps grow quickly. Try multiplying.", "差变化得很快，试试用乘法找规律。"),
        (
            Words(f"Each number is {ratio} times the one before.", f"每个数都是前一个数的{ratio}倍。"),
            rf"{values[3]}\times{ratio}={values[4]}",
        ),
        [GAP_REPEATED.gives(2 * values[3] - values[2])],
    )


@continuing.difficulty(3)
def growing_steps(draw: Draw) -> Problem:
    first, gap, growth = draw.integer(1, 15), draw.integer(1, 6), draw.integer(1, 4)
    values = [first + gap * place + growth * place * (place - 1) // 2 for place in range(6)]
    next_gap = gap + 4 * growth
    return _next_term(
        values,
        Words("The gaps follow a pattern of their own.", "这些差本身也有规律。"),
        (
            Words(
                f"The gaps go up by {growth} each time, so the next is {next_gap}.",
                f"差每次增加{growth}，下一个差是{next_gap}。",
            ),
            f"{values[4]}+{next_gap}={values[5]}",
        ),
        [GAP_REPEATED.gives(values[5] - growth)],
    )


nth_term = Generator(
    "nth-term",
    Words("The nth term of a sequence", "用代数式表示规律"),
    topic="sequences",
    grade=8,
    common_core="8.F.B.4",
    china_standard=china(4, "数与式"),
    prerequisites=("continuing-sequences", "substitution", "expanding-brackets"),
)
FIND_RULE = Words(
    "Find an expression for the $n$th term, in its simplest form.", "用含$n$的式子表示第$n$个数，并化简。"
)


def _about(shown: Sequence[int], asking: Words | None = None) -> Words:
    opening = Words(f"A sequence begins {_listed(shown)}", f"观察这列数：{_listed(shown)}")
    return Words(f"{opening.en}\n\n{asking.en}", f"{opening.zh}\n\n{asking.zh}") if asking else opening


def _far_term(shown: list[int], position: int, text: Words) -> Problem:
    gap = shown[1] - shown[0]
    value = shown[0] + (position - 1) * gap
    steps = Words(
        f"There are {position - 1} steps of ${gap}$ after the first term.",
        f"从第1个数起，共加了{position - 1}个${gap}$。",
    )
    return Problem(
        text,
        answer=value,
        check=task("term-at", terms=shown, position=position),
        hints=[
            LOOK_AT_GAPS,
            Words("How many steps lead there from the first term?", "从第1个数到这个数，一共有几个间隔？"),
        ],
        solution=[(steps, rf"{shown[0]}{'+' if gap > 0 else '-'}{position - 1}\times{abs(gap)}={value}")],
        mistakes=[ONE_STEP_OUT.gives(value + gap)],
    )


def _asking_for(position: int) -> Words:
    return Words(f"Find the {ordinal(position)} term.", f"第{position}个数是多少？")


@nth_term.difficulty(1)
def a_distant_term(draw: Draw) -> Problem:
    first, gap, position = draw.integer(1, 20), draw.integer(2, 9), draw.pick((10, 12, 15, 20, 25, 30, 50))
    shown = [first + gap * place for place in range(4)]
    return _far_term(shown, position, _about(shown, _asking_for(position)))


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
        hints=[LOOK_AT_GAPS, Words(f"Compare the sequence with ${gap}n$.", f"把这列数与${gap}n$的值比一比。")],
        solution=[
            (
                Words(
                    f"Start at ${shown[0]}$, and take $n-1$ steps of ${gap}$.",
                    f"第1个数是${shown[0]}$，再加$(n-1)$个${gap}$。",
                ),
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
        hints=[
            Words("Find the gaps, and then the gaps between the gaps.", "先算相邻两数的差，再算这些差的差。"),
            SECOND_DIFFERENCE_NOT_HALVED.feedback,
        ],
        solution=[
            Words(
                f"The second difference is {2 * a}, so the rule starts with ${leading}$.",
                f"差的差是{2 * a}，所以二次项是${leading}$。",
            ),
            Words(
                f"Taking ${leading}$ from each term leaves {_listed(rest)}",
                f"每个数减去${leading}$，得到{_listed(rest)}",
            ),
            (
                Words(
                    f"That is ${polynomial(b, c, letter='n')}$, so the rule is:",
                    f"它们可以表示为${polynomial(b, c, letter='n')}$，所以第$n$个数是：",
                ),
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
    pair_up = Words(
        "Pair the first term with the last, the second with the last but one, and so on.",
        "首尾配对，每一对的和都相等。",
    )
    adding_up = Problem(
        Words(f"Find the sum of the first {position} terms.", f"前{position}个数的和是多少？"),
        answer=total,
        check=task("sum-of-terms", terms=shown, count=position),
        follow_through=f"({first}+a)*{position}/2",
        hints=[pair_up, Words("How many pairs are there?", "一共能配成多少对？")],
        solution=[(pair_up, rf"({first}+{last})\times{position}\div2={total}")],
        mistakes=[PAIRS_MISCOUNTED.gives(2 * total)],
    )
    return SeveralParts(_about(shown), [_far_term(shown, position, _asking_for(position)), adding_up])
