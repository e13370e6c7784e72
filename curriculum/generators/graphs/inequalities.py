"""Inequalities on a number line."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.graphs.placing import REACH, on_grid
from curriculum.generators.notation import polynomial, term
from curriculum.generators.problem import SolutionLine
from mathcore.wording import Words
from questions.figures.axes import number_line
from questions.grids import Grid, Interval, Shape

OPEN_OR_CLOSED = Mistake(
    "open-or-closed-end",
    Words("Confuses open and filled circles", "混淆空心圆圈与实心圆点"),
    Words(
        "A filled circle includes its number. An open circle leaves it out.",
        "实心圆点表示包含这个数，空心圆圈表示不包含。",
    ),
)
WRONG_SIDE = Mistake(
    "inequality-wrong-side",
    Words("Shades the wrong side of a number line", "解集的方向画反"),
    Words(
        "Try a number from your side in the inequality. Does it work?", "从你画的一侧取一个数代入不等式，看看是否成立。"
    ),
)

inequalities = Generator(
    "inequalities-on-a-number-line",
    Words("Inequalities on a number line", "在数轴上表示不等式的解集"),
    topic="inequalities",
    grade=7,
    common_core="7.EE.B.4",
    china_standard=china(4, "方程与不等式"),
    prerequisites=("negatives-on-a-number-line", "two-step-equations"),
    has_figures=True,
)

# By whether x is the greater, and whether the end is included.
_SIGNS = {(True, True): r"\ge ", (True, False): ">", (False, True): r"\le ", (False, False): "<"}
_WHICH_CIRCLE = Words(
    "Is the end value itself a solution? That decides the kind of circle.",
    "端点的值是不是解？由此确定画实心圆点还是空心圆圈。",
)


def _ray(end: int, is_greater: bool, is_included: bool) -> Interval:
    if is_greater:
        return Interval(Fraction(end), None, includes_low=is_included)
    return Interval(None, Fraction(end), includes_high=is_included)


def _circle(end: int, is_included: bool) -> Words:
    if is_included:
        return Words(f"${end}$ is included, so draw a filled circle there.", f"解集包含 ${end}$，在此处画实心圆点。")
    return Words(f"${end}$ is not included, so draw an open circle there.", f"解集不包含 ${end}$，在此处画空心圆圈。")


def _show_ray(draw: Draw, times: int, plus: int) -> Problem:
    end, is_greater, is_included = draw.integer(-4, 4), draw.chance(), draw.chance()
    sign = _SIGNS[is_greater == (times > 0), is_included]
    statement = f"{polynomial(times, plus)}{sign}{times * end + plus}"
    hints = [_WHICH_CIRCLE, Words("Greater numbers lie to the right.", "数轴上，越往右的数越大。")]
    solving: list[SolutionLine] = []
    text = Words(f"Show ${statement}$ on the number line.", f"在数轴上表示不等式 ${statement}$ 的解集。")
    if plus:
        text = Words(
            f"Solve ${statement}$, and show the solutions on the number line.",
            f"解不等式 ${statement}$，并在数轴上表示解集。",
        )
        reverses = Words("Dividing by a negative number reverses the sign.", "两边同除以一个负数，不等号的方向改变。")
        hints.insert(
            0, reverses if times < 0 else Words("Solve it as you would an equation.", "像解方程那样先求出解集。")
        )
        solving = [
            (
                Words("Collect the numbers on the right.", "移项，合并同类项。"),
                f"{term(times, 'x')}{sign}{times * end}",
            ),
            (reverses if times < 0 else Words("Divide.", "系数化为 1。"), f"x{_SIGNS[is_greater, is_included]}{end}"),
        ]
    onwards = Words(
        f"Draw the line to the {'right' if is_greater else 'left'}.", f"再向{'右' if is_greater else '左'}画线。"
    )
    return Problem(
        text,
        figure=number_line(-REACH, REACH, 1, draw.language),
        check=task("show inequality", statement=statement),
        hints=hints,
        solution=[*solving, _circle(end, is_included), onwards],
        **on_grid(
            Grid(shape=Shape.INTERVAL, low=-REACH, high=REACH, answer=str(_ray(end, is_greater, is_included))),
            OPEN_OR_CLOSED.gives(str(_ray(end, is_greater, not is_included))),
            WRONG_SIDE.gives(str(_ray(end, not is_greater, is_included))),
        ),
    )


@inequalities.difficulty(1)
def one_end(draw: Draw) -> Problem:
    return _show_ray(draw, 1, 0)


@inequalities.difficulty(2)
def two_ends(draw: Draw) -> Problem:
    low = draw.integer(-5, 2)
    high, has_low, has_high = draw.integer(low + 2, 5), draw.chance(), draw.chance()
    statement = f"{low}{_SIGNS[False, has_low]}x{_SIGNS[False, has_high]}{high}"
    answer = Interval(Fraction(low), Fraction(high), has_low, has_high)
    other_ends = [(not has_low, not has_high), (not has_low, has_high), (has_low, not has_high)]
    return Problem(
        Words(f"Show ${statement}$ on the number line.", f"在数轴上表示 ${statement}$。"),
        figure=number_line(-REACH, REACH, 1, draw.language),
        check=task("show inequality", statement=statement),
        hints=[Words("The solutions lie between two ends.", "解集在两个端点之间。"), _WHICH_CIRCLE],
        solution=[_circle(low, has_low), _circle(high, has_high), Words("Join the two circles.", "再连接这两个端点。")],
        **on_grid(
            Grid(shape=Shape.INTERVAL, low=-REACH, high=REACH, answer=str(answer)),
            *(OPEN_OR_CLOSED.gives(str(Interval(answer.low, answer.high, *ends))) for ends in other_ends),
        ),
    )


@inequalities.difficulty(3)
def solved_first(draw: Draw) -> Problem:
    return _show_ray(draw, draw.either_sign(2, 5), draw.either_sign(1, 9))
