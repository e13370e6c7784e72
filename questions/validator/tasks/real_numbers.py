"""Tasks on real numbers: which are rational, where they lie, and which exponent fits."""

import re
from collections.abc import Sequence
from fractions import Fraction

from i18n import Message
from i18n import gettext_lazy as _
from mathcore.algebra import solve_system
from mathcore.evaluation import close, compare, evaluate, holds
from mathcore.printing import to_latex
from mathcore.tree import Root, variables
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound

_LARGEST_DENOMINATOR = 1000
_EXPONENTS = sorted({Fraction(top, bottom) for bottom in range(1, 7) for top in range(-12 * bottom, 12 * bottom + 1)})
_WHOLE_EXPONENTS = [Fraction(each) for each in range(-40, 41)]


def _is_rational(expression: str) -> bool:
    """A value such as √2 × √8 is computed inexactly, and counts if it matches a simple fraction to every digit."""
    value = evaluate(read(expression))
    return isinstance(value, Fraction) or close(value, Fraction(str(value)).limit_denominator(_LARGEST_DENOMINATOR))


def _not_one() -> Unsound:
    return Unsound(Code.NO_UNIQUE_SOLUTION, _("Not exactly one number fits."))


@derives_key("rational or not", settings=("offered", "rational"))
def rational_or_not(offered: Sequence[str], rational: bool) -> str:
    found = [each for each in offered if _is_rational(each) == rational]
    if len(found) != 1:
        raise _not_one()
    return found[0]


@derives_key("count irrational")
def count_irrational(numbers: Sequence[str]) -> int:
    return sum(not _is_rational(each) for each in numbers)


@derives_key("compare real numbers", verbatim=("left", "right"))
def compare_real_numbers(left: str, right: str) -> Message:
    return Message(f"${'=><'[compare(evaluate(read(left)), evaluate(read(right)))]}$")


def _floor(expression: str) -> int:
    return Fraction(str(evaluate(read(expression)))) // 1


@derives_key("integers either side", verbatim=("expression",))
def integers_either_side(expression: str) -> list[int]:
    below = _floor(expression)
    if not compare(evaluate(read(expression)), Fraction(below)):
        raise _not_one()
    return [below, below + 1]


@derives_key("fractional part", verbatim=("expression",))
def fractional_part(expression: str) -> str:
    return f"{expression}-({_floor(expression)})"


@derives_key("count integers between", verbatim=("low", "high"))
def count_integers_between(low: str, high: str) -> int:
    return sum(holds(read(f"{low}<{each}<{high}")) for each in range(_floor(low), _floor(high) + 1))


@derives_key("missing exponent", verbatim=("statement",))
def missing_exponent(statement: str) -> Fraction:
    """The n of an equation between powers. Any other letter is a base, and stands for a prime of its own."""
    tree = read(statement)
    bases = dict(zip(sorted(variables(tree) - {"n"}), map(Fraction, (2, 3, 5)), strict=False))
    for tried in (_WHOLE_EXPONENTS, _EXPONENTS):
        found = [each for each in tried if holds(tree, {**bases, "n": each})]
        if len(found) == 1:
            return found[0]
    raise _not_one()


@derives_key("domain of a root", verbatim=("root",))
def domain_of_a_root(root: str) -> str:
    tree = read(root)
    if not isinstance(tree, Root) or tree.degree % 2:
        raise ValueError(root)
    return rf"{to_latex(tree.radicand)}\ge0"


@derives_key("sizes that total zero", verbatim=("statement", "expression"))
def sizes_that_total_zero(statement: str, expression: str) -> Fraction:
    """`statement` is a sum of absolute values that equals zero, so what is inside each is zero."""
    if not re.fullmatch(r"\|[^|]+\|(\+\|[^|]+\|)*=0", statement):
        raise ValueError(statement)
    equations = [read(f"{inside}=0") for inside in statement.split("|")[1::2]]
    solutions = solve_system(equations, sorted(variables(read(statement))))
    if solutions is None or solutions.free or len(solutions.points) != 1:
        raise _not_one()
    return evaluate(read(expression), solutions.points[0])
