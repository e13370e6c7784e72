"""What the generators that simplify, expand or factor an expression share."""

from collections.abc import Sequence

from curriculum.generators import Problem, task
from curriculum.generators.notation import polynomial
from curriculum.generators.problem import SolutionLine, WrongAnswer
from mathcore.wording import Words

SIMPLIFY = Words("Simplify {}.", "化简：{}。")
EXPAND_AND_SIMPLIFY = Words("Expand and simplify {}.", "化简：{}。")
MULTIPLY_OUT = Words("Expand and simplify {}.", "计算：{}。")
FACTORISE = Words("Factorise {} fully.", "分解因式：{}。")

COLLECT = Words("Collect like terms.", "合并同类项。")


def rewriting(
    instruction: Words,
    expression: str,
    *,
    hints: Sequence[Words],
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    form: str = "simplified",
    shows_working: bool = False,
) -> Problem:
    """The last of `steps` is the answer."""
    shown, last = f"${expression}$", steps[-1]
    return Problem(
        Words(instruction.en.format(shown), instruction.zh.format(shown)),
        answer=last if isinstance(last, str) else last[1],
        form=form,
        given=expression,
        check=task("rewrite", expression=expression),
        hints=hints,
        solution=steps,
        mistakes=mistakes,
        shows_working=shows_working,
        marks=3 if shows_working else 1,
    )


def bracket(*coefficients: int, letter: str = "x") -> str:
    """`(2x-3)`."""
    return f"({polynomial(*coefficients, letter=letter)})"
