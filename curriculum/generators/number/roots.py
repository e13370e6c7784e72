"""Square and cube roots, and surds."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import bracketed, fraction, surd
from curriculum.generators.number.calculating import calculation
from curriculum.generators.problem import SolutionLine
from mathcore.wording import Words

HALVED_FOR_ROOT = Mistake(
    "halved-instead-of-rooting",
    Words("Divides instead of taking a root", "把开方当成除以根指数"),
    Words(
        "A root is not a half or a third. Which number times itself gives it?",
        "开方不是除以2或3，要想哪个数的乘方等于它。",
    ),
)
ROOT_SIGN_LOST = Mistake(
    "cube-root-sign-lost",
    Words("Loses the sign of a cube root", "立方根的符号出错"),
    Words("The cube root of a negative number is negative.", "负数的立方根是负数。"),
)
ROOT_OVERSHOT = Mistake(
    "root-bracketed-wrongly",
    Words("Takes the wrong one of two neighbouring squares", "估算平方根时取错相邻的整数"),
    Words(
        "Square your answer. It must not be more than the number under the root.",
        "把答案平方一下，它不能超过被开方数。",
    ),
)
SQUARE_TAKEN_OUT_WHOLE = Mistake(
    "square-factor-not-rooted",
    Words("Takes a square factor out without rooting it", "移到根号外的因数没有开方"),
    Words("A factor comes out of the root as its square root.", "因数移到根号外时要开方。"),
)
ADDED_UNDER_ROOT = Mistake(
    "added-under-the-root",
    Words("Adds the numbers under the roots", "把被开方数直接相加"),
    Words(
        "Roots do not add like that. Simplify each, then collect like surds.",
        "被开方数不能直接相加。先化简，再合并同类二次根式。",
    ),
)
BOTTOM_ONLY = Mistake(
    "only-denominator-rationalised",
    Words("Multiplies only the denominator by the root", "分母有理化时分子没有同乘"),
    Words("Multiply the top and the bottom by the same root.", "分子和分母要同乘这个根式。"),
)

roots = Generator(
    "square-and-cube-roots",
    Words("Square roots and cube roots", "平方根与立方根"),
    topic="powers-and-roots",
    grade=8,
    common_core="8.EE.A.2",
    china_standard=china(4, "数与式"),
    prerequisites=("powers",),
)
UNDO_SQUARING = Words(
    "Which positive number, times itself, gives the number under the root?", "哪个正数的平方等于被开方数？"
)


@roots.difficulty(1)
def square_root(draw: Draw) -> Problem:
    root = Fraction(draw.integer(3, 20), draw.pick((1, 1, 1, 7, 9, 11)))
    square = root**2
    draw.require(root != 1)
    inside = str(square) if root.denominator == 1 else fraction(square.numerator, square.denominator)
    base = str(root) if root.denominator == 1 else rf"\left({fraction(root.numerator, root.denominator)}\right)"
    solution: list[SolutionLine] = [
        (Words("Think of the square.", "想平方。"), f"{base}^2={inside}"),
        rf"\sqrt{{{inside}}}={base}",
    ]
    return calculation(rf"\sqrt{{{inside}}}", root, [UNDO_SQUARING], solution, [HALVED_FOR_ROOT.gives(square / 2)])


@roots.difficulty(2)
def square_and_cube_root(draw: Draw) -> Problem:
    a, b = draw.integer(4, 15), draw.either_sign(2, 6)
    return calculation(
        rf"\sqrt{{{a * a}}}+\sqrt[3]{{{b**3}}}",
        a + b,
        [UNDO_SQUARING, Words("A cube root has the same sign as its number.", "立方根的符号与被开方数相同。")],
        [(Words("Take each root.", "分别开方。"), f"={a}+{bracketed(b)}"), f"={a + b}"],
        [ROOT_SIGN_LOST.gives(a + abs(b)), HALVED_FOR_ROOT.gives(Fraction(a * a, 2) + Fraction(b**3, 3))],
    )


@roots.difficulty(3)
def estimating_a_root(draw: Draw) -> Problem:
    square = draw.integer(11, 200)
    below = math.isqrt(square)
    draw.require(below**2 < square)
    return Problem(
        Words(
            rf"What is the largest whole number that is less than $\sqrt{{{square}}}$?",
            rf"$\sqrt{{{square}}}$的整数部分是多少？",
        ),
        answer=below,
        check=task("whole-part-of-root", square=square),
        hints=[Words("Find the square numbers on either side of it.", "找出与被开方数相邻的两个完全平方数。")],
        solution=[
            (
                Words("It lies between two square numbers.", "它在两个相邻的完全平方数之间。"),
                f"{below}^2<{square}<{below + 1}^2",
            ),
            (Words("Take the smaller root.", "取较小的那个整数。"), str(below)),
        ],
        mistakes=[ROOT_OVERSHOT.gives(below + 1), HALVED_FOR_ROOT.gives(square // 2)],
    )


surds = Generator(
    "simplifying-surds",
    Words("Simplifying square roots", "二次根式的化简"),
    topic="powers-and-roots",
    grade=9,
    common_core="HSN.RN.A.2",
    china_standard=china(4, "数与式"),
    prerequisites=("square-and-cube-roots", "factors-and-primes"),
)
SQUARE_FREE = (2, 3, 5, 6, 7, 10, 11)
SQUARE_FACTOR = Words("Look for the largest square number that is a factor.", "先找出被开方数中最大的完全平方因数。")


def _simplify(shown: str) -> Words:
    return Words(f"Simplify ${shown}$.", f"化简：${shown}$。")


@surds.difficulty(1)
def one_surd(draw: Draw) -> Problem:
    outside, inside = draw.integer(2, 7), draw.pick(SQUARE_FREE)
    shown = rf"\sqrt{{{outside**2 * inside}}}"
    return calculation(
        shown,
        surd(inside, outside),
        [SQUARE_FACTOR],
        [(SQUARE_FACTOR, rf"=\sqrt{{{outside**2}\times{inside}}}"), f"={surd(inside, outside)}"],
        [SQUARE_TAKEN_OUT_WHOLE.gives(surd(inside, outside**2))],
        text=_simplify(shown),
    )


@surds.difficulty(2)
def like_surds(draw: Draw) -> Problem:
    (a, b), inside = draw.sample(range(2, 7), 2), draw.pick(SQUARE_FREE[:5])
    shown = rf"\sqrt{{{a * a * inside}}}+\sqrt{{{b * b * inside}}}"
    each, collect = Words("Simplify each root.", "先分别化简。"), Words("Collect like surds.", "再合并同类二次根式。")
    return calculation(
        shown,
        surd(inside, a + b),
        [each, collect],
        [(each, f"={surd(inside, a)}+{surd(inside, b)}"), (collect, f"={surd(inside, a + b)}")],
        [
            ADDED_UNDER_ROOT.gives(surd((a * a + b * b) * inside)),
            SQUARE_TAKEN_OUT_WHOLE.gives(surd(inside, a * a + b * b)),
        ],
        text=_simplify(shown),
        shows_working=True,
        marks=2,
    )


@surds.difficulty(3)
def rationalising(draw: Draw) -> Problem:
    inside, times = draw.pick(SQUARE_FREE), draw.integer(2, 9)
    top, root = inside * times, surd(inside)
    shown = fraction(top, root)
    multiply = Words(f"Multiply the top and the bottom by ${root}$.", f"分子、分母同乘${root}$。")
    return calculation(
        shown,
        surd(inside, times),
        [Words("Clear the root from the denominator.", "先把分母中的根号化去。"), multiply],
        [
            (multiply, f"={fraction(surd(inside, top), inside)}"),
            (Words("Cancel.", "约分。"), f"={surd(inside, times)}"),
        ],
        [BOTTOM_ONLY.gives(times)],
        text=_simplify(shown),
    )
