"""What the generators that simplify, expand or factor an expression share."""

from collections.abc import Sequence

from curriculum.generators import Problem, task
from curriculum.generators.notation import polynomial
from curriculum.generators.problem import SolutionLine, WrongAnswer, maths_of
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

SIMPLIFY = _("Simplify {expression}.")
EXPAND_AND_SIMPLIFY = _("Expand and simplify {expression}.")
MULTIPLY_OUT = pgettext_lazy("a product of brackets", "Expand and simplify {expression}.")
FACTORISE = _("Factorise {expression} fully.")

COLLECT = _("Collect like terms.")


def rewriting(
    instruction: Message,
    expression: str,
    *,
    hints: Sequence[Message],
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    form: str = "simplified",
    shows_working: bool = False,
) -> Problem:
    """The last of `steps` is the answer."""
    return Problem(
        instruction.with_values(expression=f"${expression}$"),
        answer=maths_of(steps[-1]),
        form=form,
        given=expression,
        check=task("rewrite", expression=expression),
        hints=hints,
        solution=steps,
        mistakes=mistakes,
        marks=3 if shows_working else 1,
    )


def bracket(*coefficients: int, letter: str = "x") -> str:
    """`(2x-3)`."""
    return f"({polynomial(*coefficients, letter=letter)})"
