"""The quadratic formula, the discriminant, and the sum and product of the roots."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, conditions, task
from curriculum.generators.algebra.quadratics import ROOT_SIGNS, either, quadratic_equation
from curriculum.generators.notation import bracketed, fraction, polynomial, surd, term
from curriculum.generators.problem import SolutionLine
from mathcore.wording import Words

DISCRIMINANT_SIGN = Mistake(
    "discriminant-sign",
    Words("Makes a sign error in the discriminant", "判别式中的符号错误"),
    Words("Work out $4ac$ with its sign, then subtract it from $b^2$.", "先连同符号算出$4ac$，再用$b^2$减去它。"),
)
DIVIDED_BY_A = Mistake(
    "formula-denominator",
    Words("Divides by the wrong number in the quadratic formula", "求根公式的分母错误"),
    Words("The whole numerator is divided by $2a$.", "整个分子都要除以$2a$。"),
)
DISCRIMINANT_MISREAD = Mistake(
    "discriminant-misread",
    Words("Misreads what the discriminant says about the roots", "判别式与根的情况对应错误"),
    Words(
        "Positive means two real roots, zero means one, and negative means none.",
        "判别式大于0有两个不等实根，等于0有两个相等实根，小于0没有实根。",
    ),
)
FOUR_LEFT_OUT = Mistake(
    "discriminant-four-left-out",
    Words("Leaves the 4 out of the discriminant", "判别式漏乘4"),
    Words("The discriminant is $b^2-4ac$.", "判别式是$b^2-4ac$。"),
)
SUM_OF_SQUARES = Mistake(
    "square-of-sum-as-sum-of-squares",
    Words("Takes the square of a sum for the sum of the squares", "把和的平方当成平方和"),
    Words("$(p+q)^2$ also contains $2pq$, which must be taken away.", "$(p+q)^2$中还含有$2pq$，要把它减去。"),
)

FORMULA = Words(r"Use $x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}$.", r"用求根公式$x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}$。")
NAME_COEFFICIENTS = Words("Write down $a$, $b$ and $c$ with their signs.", "先写出$a$、$b$、$c$，注意符号。")
BY_FORMULA = Words("Use the quadratic formula to solve {}. Give exact answers.", "用公式法解方程：{}。")

formula = Generator(
    "quadratic-formula",
    Words("The quadratic formula", "公式法解一元二次方程"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4b",
    china_standard=china(4, "方程与不等式"),
    prerequisites=("completing-the-square", "quadratics-by-factoring"),
)


def _discriminant(a: int, b: int, c: int) -> str:
    return rf"{bracketed(b)}^2-4\times{a}\times{bracketed(c)}"


def _by_formula(a: int, b: int, c: int) -> list[SolutionLine]:
    naming = Words(f"Here $a={a}$, $b={b}$ and $c={c}$.", f"这里$a={a}$，$b={b}$，$c={c}$，代入求根公式。")
    return [
        (naming, "x=" + fraction(rf"{-b}\pm\sqrt{{{_discriminant(a, b, c)}}}", rf"2\times{a}")),
        "x=" + fraction(rf"{-b}\pm\sqrt{{{b * b - 4 * a * c}}}", 2 * a),
    ]


def _roots(centre: int, square: int, below: int) -> str | None:
    """(centre ± √square) ÷ below in its simplest form, or None where that is not real."""
    if square <= 0:
        return None
    shared = max(k for k in range(1, below + 1) if below % k == centre % k == square % (k * k) == 0)
    top = rf"{centre // shared}\pm{surd(square // shared**2)}"
    return f"x={top if shared == below else fraction(top, below // shared)}"


def _is_square(value: int) -> bool:
    return value >= 0 and math.isqrt(value) ** 2 == value


@formula.difficulty(1)
def rational_roots(draw: Draw) -> Problem:
    a, p, q = draw.integer(2, 4), draw.either_sign(1, 5), draw.either_sign(1, 4)
    draw.require(math.gcd(a, p) == 1)
    b, c = -a * q - p, p * q
    return quadratic_equation(
        f"{polynomial(a, b, c)}=0",
        [NAME_COEFFICIENTS, FORMULA],
        [*_by_formula(a, b, c), either(draw, Fraction(p, a), q)],
        [ROOT_SIGNS.gives(either(draw, Fraction(-p, a), -q)), DIVIDED_BY_A.gives(either(draw, p, a * q))],
        instruction=BY_FORMULA,
    )


@formula.difficulty(2)
def roots_with_a_surd(draw: Draw) -> Problem:
    a, b, c = draw.integer(1, 3), draw.pick((-7, -5, -3, -1, 1, 3, 5, 7)), draw.either_sign(1, 5)
    square = b * b - 4 * a * c
    draw.require(1 < square < 100 and surd(square).startswith("\\"))
    return quadratic_equation(
        f"{polynomial(a, b, c)}=0",
        [NAME_COEFFICIENTS, FORMULA],
        _by_formula(a, b, c),
        [
            ROOT_SIGNS.gives(_roots(b, square, 2 * a)),
            DISCRIMINANT_SIGN.gives(_roots(-b, b * b + 4 * a * c, 2 * a)),
            DIVIDED_BY_A.gives(_roots(-b, square, a)),
        ],
        instruction=BY_FORMULA,
    )


@formula.difficulty(3)
def rearrange_and_simplify(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 5), 2 * draw.either_sign(1, 4), draw.either_sign(1, 5)
    square = b * b - 4 * a * c
    draw.require(0 < square < 130 and not _is_square(square) and math.gcd(a, b, c) == 1)
    to_zero = Words("Rearrange so that one side is zero.", "先化成一般形式。")
    return quadratic_equation(
        f"{term(a, 'x^2')}={polynomial(-b, -c)}",
        [to_zero, FORMULA, Words("Simplify the square root, then cancel.", "把根式化简后再约分。")],
        [
            (to_zero, f"{polynomial(a, b, c)}=0"),
            *_by_formula(a, b, c),
            (Words("Simplify.", "化简。"), str(_roots(-b, square, 2 * a))),
        ],
        [ROOT_SIGNS.gives(_roots(b, square, 2 * a)), DISCRIMINANT_SIGN.gives(_roots(-b, b * b + 4 * a * c, 2 * a))],
        instruction=BY_FORMULA,
        shows_working=True,
    )


discriminant = Generator(
    "discriminant-and-roots",
    Words("The discriminant and the roots", "根的判别式、根与系数的关系"),
    topic="quadratics",
    grade=9,
    common_core="HSA.REI.B.4b",
    china_standard=china(4, "方程与不等式"),
    prerequisites=("quadratic-formula",),
)


@discriminant.difficulty(1)
def how_many_roots(draw: Draw) -> SeveralParts:
    a, b, c = draw.integer(1, 4), draw.either_sign(1, 8), draw.either_sign(1, 9)
    value = b * b - 4 * a * c
    count = 2 if value > 0 else 1 if value == 0 else 0
    draw.require(count == draw.shape((0, 1, 2, 2)))
    quadratic = polynomial(a, b, c)
    working_out = Problem(
        Words("Work out its discriminant.", "求它的判别式的值。"),
        answer=value,
        check=task("discriminant", quadratic=quadratic),
        hints=[NAME_COEFFICIENTS, FOUR_LEFT_OUT.feedback],
        solution=[(Words("Use $b^2-4ac$.", "代入$b^2-4ac$。"), f"{_discriminant(a, b, c)}={value}")],
        mistakes=[DISCRIMINANT_SIGN.gives(b * b + 4 * a * c), FOUR_LEFT_OUT.gives(b * b - a * c)],
    )
    reasons = (
        Words("The discriminant is negative, so there are no real roots.", "判别式小于0，方程没有实数根。"),
        Words("The discriminant is zero, so there is one repeated root.", "判别式等于0，方程有两个相等的实数根。"),
        Words(
            "The discriminant is positive, so there are two different roots.", "判别式大于0，方程有两个不相等的实数根。"
        ),
    )
    counting = Problem(
        Words("How many different real roots does it have?", "它有几个不同的实数根？"),
        answer=count,
        as_choice=True,
        check=task("count-roots", statement=f"{quadratic}=0"),
        hints=[Words("Look at the sign of the discriminant.", "看判别式的符号。")],
        solution=[reasons[count]],
        mistakes=[DISCRIMINANT_MISREAD.gives(other) for other in range(3)],
    )
    stem = Words(f"This question is about the equation ${quadratic}=0$.", f"已知方程${quadratic}=0$。")
    return SeveralParts(stem, [working_out, counting])


@discriminant.difficulty(2)
def for_equal_roots(draw: Draw) -> Problem:
    a, b = draw.integer(1, 5), draw.either_sign(2, 12)
    k = Fraction(b * b, 4 * a)
    draw.require(k.denominator <= 4)
    equation = f"{polynomial(a, b, 0)}+k=0"
    is_zero = Words("Equal roots mean that the discriminant is zero.", "方程有两个相等的实数根，则判别式等于0。")
    return Problem(
        Words(
            f"The equation ${equation}$ has two equal roots. Find $k$.",
            f"关于$x$的方程${equation}$有两个相等的实数根，求$k$的值。",
        ),
        answer=k,
        check=task("equal-roots", quadratic=equation.removesuffix("=0"), letter="k"),
        hints=[is_zero, FOUR_LEFT_OUT.feedback],
        solution=[(is_zero, f"{b * b}-{4 * a}k=0"), f"k={polynomial(k)}"],
        mistakes=[DISCRIMINANT_SIGN.gives(-k), FOUR_LEFT_OUT.gives(4 * k)],
    )


@discriminant.difficulty(3)
def sum_of_the_squares_of_the_roots(draw: Draw) -> Problem:
    b, c = draw.either_sign(2, 9), draw.either_sign(1, 9)
    draw.require(b * b > 4 * c and not _is_square(b * b - 4 * c))
    equation, value = f"{polynomial(1, b, c)}=0", b * b - 2 * c
    return Problem(
        Words(
            f"The roots of ${equation}$ are $p$ and $q$. Find $p^2+q^2$.",
            f"已知$p$、$q$是方程${equation}$的两个根，求$p^2+q^2$的值。",
        ),
        answer=value,
        check=conditions(
            f"{polynomial(1, b, c, letter='p')}=0",
            f"{polynomial(1, b, c, letter='q')}=0",
            "s=p^2+q^2",
            unknowns={"p": "real", "q": "real", "s": "real"},
            constraints=["p<q"],
            answer={"s": value},
        ),
        hints=[
            Words("Read $p+q$ and $pq$ from the coefficients.", "由根与系数的关系写出$p+q$和$pq$。"),
            Words("Use $p^2+q^2=(p+q)^2-2pq$.", "利用$p^2+q^2=(p+q)^2-2pq$。"),
        ],
        solution=[
            (Words("From the coefficients:", "由根与系数的关系，得："), f"p+q={-b}, pq={c}"),
            rf"p^2+q^2=(p+q)^2-2pq={bracketed(-b)}^2-2\times{bracketed(c)}={value}",
        ],
        mistakes=[SUM_OF_SQUARES.gives(b * b), SUM_OF_SQUARES.gives(b * b + 2 * c)],
    )
