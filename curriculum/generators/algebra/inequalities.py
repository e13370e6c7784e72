"""Linear inequalities, alone and in pairs."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.linear import (
    EXPAND,
    FIRST_TERM_ONLY,
    REVERSED,
    SIGN_KEPT,
    linear_steps,
    removing,
    unknown_letter,
)
from curriculum.generators.notation import number, polynomial, signed
from curriculum.generators.problem import SolutionLine, WrongAnswer
from mathcore.wording import Words

NOT_REVERSED = Mistake(
    "inequality-not-reversed",
    Words("Keeps the inequality sign when dividing by a negative", "除以负数时不等号没有变向"),
    Words("Dividing both sides by a negative number reverses the sign.", "两边同时除以一个负数，不等号的方向要改变。"),
)
NEEDLESSLY_REVERSED = Mistake(
    "inequality-reversed-needlessly",
    Words("Reverses the inequality sign without cause", "不该变向时改变了不等号的方向"),
    Words(
        "The sign turns round only when you multiply or divide by a negative.",
        "只有两边同乘或同除以负数时，不等号才改变方向。",
    ),
)
SOLVED_AS_EQUATION = Mistake(
    "inequality-solved-as-equation",
    Words("Answers an inequality with a single value", "把不等式当成方程来解"),
    Words("That is the boundary. Say which side of it the solutions lie on.", "这只是分界点，还要写出解在它的哪一边。"),
)
ONE_END_ONLY = Mistake(
    "one-end-of-inequality-changed",
    Words("Works on only one end of a double inequality", "连写不等式只对一端变形"),
    Words("Do the same to all three parts.", "左、中、右三部分要同时做相同的运算。"),
)
ONE_CONDITION_ONLY = Mistake(
    "one-inequality-ignored",
    Words("Solves only one of two inequalities", "没有取两个解集的公共部分"),
    Words("The answer must satisfy both inequalities.", "不等式组的解集是两个解集的公共部分。"),
)
ENDS_MISCOUNTED = Mistake(
    "end-of-range-miscounted",
    Words("Includes an excluded end, or leaves out an included one", "端点的取舍错误"),
    Words("Look at each end: $\\le$ includes it and $<$ does not.", "注意端点：$\\le$包含端点，$<$不包含端点。"),
)

AT_MOST, AT_LEAST = r"\le ", r"\ge "
SIGNS = ("<", ">", AT_MOST, AT_LEAST)
LIKE_AN_EQUATION = Words("Work as you would with an equation, keeping the sign.", "像解方程一样变形，保留不等号。")
MIND_THE_SIGN = Words("Will you be dividing by a negative number?", "想一想：两边要除以的是正数还是负数？")

single = Generator(
    "linear-inequalities",
    Words("Linear inequalities", "一元一次不等式"),
    topic="inequalities",
    grade=7,
    common_core="7.EE.B.4b",
    china_standard=china(4, "方程与不等式"),
    prerequisites=("two-step-equations",),
)


def _solving(
    statement: str,
    hints: Sequence[Words],
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    *,
    shows_working: bool = False,
) -> Problem:
    """The last of `steps` is the answer."""
    if "cases" in statement:
        text = Words(f"Solve this pair of inequalities. ${statement}$", f"解不等式组：${statement}$")
    else:
        text = Words(f"Solve ${statement}$.", f"解不等式：${statement}$。")
    return Problem(
        text,
        answer=steps[-1][1],
        form="solved",
        given=statement,
        check=task("solve", statement=statement),
        hints=hints,
        solution=steps,
        mistakes=mistakes,
        shows_working=shows_working,
        marks=3 if shows_working else 1,
    )


@single.difficulty(1)
def positive_coefficient(draw: Draw) -> Problem:
    x, sign, edge = unknown_letter(draw), draw.pick(SIGNS), draw.integer(1, 10)
    a, b = draw.integer(2, 9), draw.either_sign(1, 12)
    c = a * edge + b
    return _solving(
        f"{a}{x}{b:+}{sign}{c}",
        [LIKE_AN_EQUATION, removing(b)],
        linear_steps(a, b, 0, c, x, sign),
        [
            SIGN_KEPT.gives(f"{x}{sign}{number(Fraction(c + b, a))}"),
            NEEDLESSLY_REVERSED.gives(f"{x}{REVERSED[sign]}{edge}"),
            SOLVED_AS_EQUATION.gives(f"{x}={edge}"),
        ],
    )


@single.difficulty(2)
def negative_coefficient(draw: Draw) -> Problem:
    x, sign, edge = unknown_letter(draw), draw.pick(SIGNS), draw.either_sign(1, 9)
    a, b = -draw.integer(2, 7), draw.integer(1, 20)
    c = a * edge + b
    return _solving(
        f"{b}{signed(a, x)}{sign}{c}",
        [removing(b), MIND_THE_SIGN],
        linear_steps(a, b, 0, c, x, sign),
        [
            NOT_REVERSED.gives(f"{x}{sign}{edge}"),
            SIGN_KEPT.gives(f"{x}{REVERSED[sign]}{number(Fraction(c + b, a))}"),
            SOLVED_AS_EQUATION.gives(f"{x}={edge}"),
        ],
    )


@single.difficulty(3)
def letters_on_both_sides(draw: Draw) -> Problem:
    x, sign, edge = unknown_letter(draw), draw.pick(SIGNS), draw.either_sign(1, 9)
    k, b = draw.integer(2, 5), draw.either_sign(1, 7)
    c = k + draw.integer(1, 4)
    d = (k - c) * edge + k * b
    draw.require(d)
    right = polynomial(c, d, letter=x)
    return _solving(
        f"{k}({x}{b:+}){sign}{right}",
        [Words("Expand the bracket first.", "先去括号。"), removing(c, x), MIND_THE_SIGN],
        [(EXPAND, f"{polynomial(k, k * b, letter=x)}{sign}{right}"), *linear_steps(k, k * b, c, d, x, sign)],
        [
            NOT_REVERSED.gives(f"{x}{sign}{edge}"),
            FIRST_TERM_ONLY.gives(f"{x}{REVERSED[sign]}{number(Fraction(d - b, k - c))}"),
        ],
        shows_working=True,
    )


compound = Generator(
    "compound-inequalities",
    Words("Compound inequalities", "一元一次不等式组"),
    topic="inequalities",
    grade=9,
    common_core="HSA.REI.B.3",
    china_standard=china(4, "方程与不等式"),
    prerequisites=("linear-inequalities", "equations-both-sides"),
)


def _all_three_parts(a: int, b: int, low: int, high: int, left: str, right: str) -> list[SolutionLine]:
    shift = Words(
        f"Subtract ${b}$ from all three parts." if b > 0 else f"Add ${-b}$ to all three parts.",
        f"三部分同时{'减去' if b > 0 else '加上'}${abs(b)}$。",
    )
    return [
        (shift, f"{a * low}{left}{a}x{right}{a * high}"),
        (Words(f"Divide all three parts by ${a}$.", f"三部分同时除以${a}$。"), f"{low}{left}x{right}{high}"),
    ]


@compound.difficulty(1)
def between_two_numbers(draw: Draw) -> Problem:
    a, b, low = draw.integer(2, 5), draw.either_sign(1, 9), draw.integer(-5, 4)
    high, left, right = low + draw.integer(2, 7), draw.pick(("<", AT_MOST)), draw.pick(("<", AT_MOST))
    return _solving(
        f"{a * low + b}{left}{a}x{b:+}{right}{a * high + b}",
        [Words("Get $x$ on its own in the middle.", "设法使中间只剩下$x$。"), ONE_END_ONLY.feedback],
        _all_three_parts(a, b, low, high, left, right),
        [ONE_END_ONLY.gives(f"{a * low + b}{left}x{right}{high}"), ONE_CONDITION_ONLY.gives(f"x{right}{high}")],
    )


@compound.difficulty(2)
def two_at_once(draw: Draw) -> Problem:
    low = draw.integer(-5, 3)
    high, above, below = low + draw.integer(2, 7), draw.pick((">", AT_LEAST)), draw.pick(("<", AT_MOST))
    a, b, c, d = draw.integer(2, 5), draw.either_sign(1, 9), draw.integer(2, 4), draw.integer(1, 12)
    first, second = f"{a}x{b:+}{above}{a * low + b}", f"{d}-{c}x{REVERSED[below]}{d - c * high}"
    return _solving(
        rf"\begin{{cases}}{first}\\{second}\end{{cases}}",
        [
            Words("Solve each inequality on its own.", "先分别解两个不等式。"),
            MIND_THE_SIGN,
            ONE_CONDITION_ONLY.feedback,
        ],
        [
            Words(f"The first gives $x{above}{low}$.", f"解第一个不等式，得$x{above}{low}$。"),
            Words(
                f"The second gives $-{c}x{REVERSED[below]}{-c * high}$, and so $x{below}{high}$.",
                f"解第二个不等式，得$-{c}x{REVERSED[below]}{-c * high}$，即$x{below}{high}$。",
            ),
            (Words("Both must hold.", "取它们的公共部分。"), f"{low}{REVERSED[above]}x{below}{high}"),
        ],
        [NOT_REVERSED.gives(f"x{REVERSED[below]}{high}"), ONE_CONDITION_ONLY.gives(f"x{above}{low}")],
    )


@compound.difficulty(3)
def whole_number_solutions(draw: Draw) -> Problem:
    a, b, low = draw.integer(2, 5), draw.either_sign(1, 9), draw.integer(-6, 2)
    high, (left, right) = low + draw.integer(3, 7), draw.pick((("<", AT_MOST), (AT_MOST, "<")))
    statement = f"{a * low + b}{left}{a}x{b:+}{right}{a * high + b}"
    values = range(low + 1, high + 1) if left == "<" else range(low, high)
    added = "+".join(f"({value})" if value < 0 else str(value) for value in values)
    return Problem(
        Words(
            f"Find the sum of all the integers $x$ that satisfy ${statement}$.",
            f"求满足${statement}$的所有整数$x$的和。",
        ),
        answer=sum(values),
        check=task("sum-of-integer-solutions", statement=statement),
        hints=[Words("Solve the inequality first.", "先求出解集。"), ENDS_MISCOUNTED.feedback],
        solution=[
            *_all_three_parts(a, b, low, high, left, right),
            (Words("Add the integers in this range.", "把解集中的整数相加。"), f"{added}={sum(values)}"),
        ],
        mistakes=[ENDS_MISCOUNTED.gives(sum(range(low, high + 1))), ENDS_MISCOUNTED.gives(sum(range(low + 1, high)))],
    )
