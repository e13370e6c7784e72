"""Solving quadratic equations by factoring and by completing the square."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.factoring import ROOT_NOT_TAKEN, product_and_sum, taking_out
from curriculum.generators.algebra.linear import FIRST_TERM_ONLY, removing
from curriculum.generators.algebra.rewriting import bracket, rewriting
from curriculum.generators.notation import Number, number, polynomial, surd, term
from curriculum.generators.problem import SolutionLine, WrongAnswer
from mathcore.wording import Words

ROOT_SIGNS = Mistake(
    "signs-of-roots",
    Words("Gives the roots the wrong signs", "根的符号错误"),
    Words("Check the signs: put each of your values back into the equation.", "检查符号：把每个值代回方程试一试。"),
)
ROOT_LOST = Mistake(
    "one-root-lost",
    Words("Loses one of two roots", "漏掉一个根"),
    Words("That is one solution. There is another.", "这是其中一个根，还有另一个。"),
)
COEFFICIENT_IGNORED = Mistake(
    "factor-coefficient-ignored",
    Words("Ignores the coefficient in a factor", "由因式求根时忽略了系数"),
    Words("Set each bracket equal to zero, and solve it in full.", "令每个因式等于0，再把一次方程解完整。"),
)
NOT_HALVED = Mistake(
    "coefficient-not-halved",
    Words("Does not halve the coefficient when completing the square", "配方时没有取一次项系数的一半"),
    Words("The number in the bracket is half the coefficient of $x$.", "括号里的数是一次项系数的一半。"),
)
SQUARE_NOT_BALANCED = Mistake(
    "completed-square-not-balanced",
    Words("Does not balance the number added to complete a square", "配方时加上的数没有抵消"),
    Words(
        "Completing the square adds a number. Balance it, so that nothing changes.",
        "配方时加上了一个数，要再减去它，或在两边同时加上。",
    ),
)

ZERO_PRODUCT = Words("A product is zero when one of its factors is zero.", "积为0，则至少有一个因式为0。")
FACTORISE = Words("Factorise.", "分解因式。")


def either(draw: Draw, *roots: Number) -> str:
    return draw.say(Words(r"\text{ or }", r"\text{或}")).join(f"x={number(root)}" for root in sorted(set(roots)))


def quadratic_equation(
    equation: str,
    hints: Sequence[Words],
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    *,
    instruction: Words | None = None,
    shows_working: bool = False,
) -> Problem:
    """The last of `steps` is the answer."""
    last, asking = steps[-1], instruction or Words("Solve {}.", "解方程：{}。")
    return Problem(
        Words(asking.en.format(f"${equation}$"), asking.zh.format(f"${equation}$")),
        answer=last if isinstance(last, str) else last[1],
        form="solved",
        given=equation,
        check=task("solve", statement=equation),
        hints=hints,
        solution=steps,
        mistakes=mistakes,
        shows_working=shows_working,
        marks=3 if shows_working else 1,
    )


by_factoring = Generator(
    "quadratics-by-factoring",
    Words("Solving quadratics by factorising", "因式分解法解一元二次方程"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4b",
    china_standard=china(4, "方程与不等式"),
    prerequisites=("factoring-quadratics", "two-step-equations"),
)


@by_factoring.difficulty(1)
def no_constant_term(draw: Draw) -> Problem:
    k, root = draw.integer(1, 4), draw.either_sign(2, 12)
    return quadratic_equation(
        f"{polynomial(k, -k * root, 0)}=0",
        [Words("Both terms have a common factor.", "两项有公因式，先提取出来。"), ZERO_PRODUCT],
        [(taking_out(term(k, "x")), f"{term(k, 'x')}(x{-root:+})=0"), (ZERO_PRODUCT, either(draw, 0, root))],
        [
            ROOT_LOST.gives(f"x={root}", Words("Dividing by $x$ loses a solution.", "两边同时除以$x$会丢掉一个根。")),
            ROOT_SIGNS.gives(either(draw, 0, -root)),
        ],
    )


@by_factoring.difficulty(2)
def three_terms(draw: Draw) -> Problem:
    p, q = draw.either_sign(1, 9), draw.either_sign(1, 9)
    draw.require(abs(p) != abs(q))
    return quadratic_equation(
        f"{polynomial(1, -p - q, p * q)}=0",
        [product_and_sum(p * q, -p - q), ZERO_PRODUCT],
        [(FACTORISE, f"(x{-p:+})(x{-q:+})=0"), (ZERO_PRODUCT, either(draw, p, q))],
        [ROOT_SIGNS.gives(either(draw, -p, -q)), ROOT_LOST.gives(f"x={max(p, q)}")],
        shows_working=True,
    )


@by_factoring.difficulty(3)
def rearrange_first(draw: Draw) -> Problem:
    a, p, q = draw.integer(2, 5), draw.either_sign(1, 7), draw.either_sign(1, 5)
    draw.require(math.gcd(a, p) == 1)
    to_zero = Words("Rearrange so that one side is zero.", "移项，使方程右边为0。")
    return quadratic_equation(
        f"{polynomial(a, -a * q - p, 0)}={-p * q}",
        [to_zero, Words("Then factorise.", "再把左边分解因式。"), ZERO_PRODUCT],
        [
            (to_zero, f"{polynomial(a, -a * q - p, p * q)}=0"),
            (FACTORISE, f"{bracket(a, -p)}{bracket(1, -q)}=0"),
            (ZERO_PRODUCT, either(draw, Fraction(p, a), q)),
        ],
        [COEFFICIENT_IGNORED.gives(either(draw, p, q)), ROOT_SIGNS.gives(either(draw, Fraction(-p, a), -q))],
        shows_working=True,
    )


completing = Generator(
    "completing-the-square",
    Words("Completing the square", "配方法"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4a",
    china_standard=china(4, "方程与不等式"),
    prerequisites=("factoring-special-products", "simplifying-surds"),
)
HALVE = Words("Halve the coefficient of $x$ to find the number in the bracket.", "取一次项系数的一半，作为括号里的数。")


@completing.difficulty(1)
def leading_one(draw: Draw) -> Problem:
    p, c = draw.either_sign(1, 8), draw.either_sign(1, 20)
    draw.require(c != p * p)
    return rewriting(
        Words("Write {} in the form $(x+p)^2+q$.", "把{}配方成$(x+p)^2+q$的形式。"),
        polynomial(1, 2 * p, c),
        form="completed_square",
        hints=[HALVE, Words("Then take away the square of that number.", "再减去这个数的平方。")],
        steps=[(HALVE, f"(x{p:+})^2-{p * p}{c:+}"), f"(x{p:+})^2{c - p * p:+}"],
        mistakes=[
            SQUARE_NOT_BALANCED.gives(f"(x{p:+})^2{c:+}"),
            NOT_HALVED.gives(f"(x{2 * p:+})^2{c - 4 * p * p:+}" if c != 4 * p * p else None),
        ],
    )


@completing.difficulty(2)
def to_solve_an_equation(draw: Draw) -> Problem:
    p, square = draw.either_sign(1, 6), draw.pick((2, 3, 5, 6, 7, 10, 11, 13, 14, 15))
    c = p * p - square
    add_square = Words(f"Add ${p * p}$ to both sides to complete the square.", f"两边同时加上${p * p}$，配成完全平方。")
    return quadratic_equation(
        f"{polynomial(1, 2 * p, c)}=0",
        [removing(c), HALVE, Words("A positive number has two square roots.", "正数有两个平方根。")],
        [
            (removing(c), f"{polynomial(1, 2 * p, 0)}={-c}"),
            (add_square, f"(x{p:+})^2={square}"),
            (Words("Take square roots.", "两边开平方。"), rf"x{p:+}=\pm{surd(square)}"),
            (removing(p), rf"x={-p}\pm{surd(square)}"),
        ],
        [
            ROOT_SIGNS.gives(rf"x={p}\pm{surd(square)}"),
            ROOT_LOST.gives(f"x={-p}+{surd(square)}"),
            ROOT_NOT_TAKEN.gives(
                either(draw, -p - square, square - p), Words("Take the square root of both sides.", "右边也要开平方。")
            ),
        ],
        instruction=Words("Solve {} by completing the square. Give exact answers.", "用配方法解方程：{}。"),
        shows_working=True,
    )


@completing.difficulty(3)
def leading_coefficient(draw: Draw) -> Problem:
    a, p, c = draw.integer(2, 5), draw.either_sign(1, 5), draw.either_sign(1, 15)
    draw.require(c not in (a * p * p, p * p))
    take_out = Words(f"Take ${a}$ out of the first two terms.", f"把前两项的系数${a}$提出来。")
    return rewriting(
        Words("Write {} in the form $a(x+p)^2+q$.", "把{}配方成$a(x+p)^2+q$的形式。"),
        polynomial(a, 2 * a * p, c),
        form="completed_square",
        hints=[
            take_out,
            HALVE,
            Words(f"The square that you take away is also multiplied by ${a}$.", f"减去的平方数也要乘${a}$。"),
        ],
        steps=[
            (take_out, f"{a}{bracket(1, 2 * p, 0)}{c:+}"),
            (HALVE, f"{a}[(x{p:+})^2-{p * p}]{c:+}"),
            f"{a}(x{p:+})^2{c - a * p * p:+}",
        ],
        mistakes=[
            FIRST_TERM_ONLY.gives(f"{a}(x{p:+})^2{c - p * p:+}"),
            SQUARE_NOT_BALANCED.gives(f"{a}(x{p:+})^2{c:+}"),
        ],
    )
