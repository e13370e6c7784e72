"""What the generators that simplify, expand or factor an expression share."""

import re
from collections.abc import Sequence

from curriculum.generators import Draw, Problem, task
from curriculum.generators.draw import Text
from curriculum.generators.notation import polynomial, power, term
from curriculum.generators.problem import SolutionLine, WrongAnswer, maths_of
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import area_model

SIMPLIFY = _("Simplify {expression}.")
EXPAND_AND_SIMPLIFY = _("Expand and simplify {expression}.")
MULTIPLY_OUT = pgettext_lazy("a product of brackets", "Expand and simplify {expression}.")
FACTORISE = _("Factorise {expression} fully.")

COLLECT = _("Collect like terms.")
GROUP = _("Put like terms next to each other, each with its sign.")
EACH_PRODUCT = _("Work out each product.")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

# A coefficient and the power of the letter.
Monomial = tuple[int, int]


def rewriting(
    instruction: Message,
    expression: str,
    *,
    hints: Sequence[Message] = (),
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


def describing(
    text: Text,
    model: str,
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    form: str | None = "simplified",
    figure: Figure | None = None,
) -> Problem:
    """An expression that the student must write first. `model` says it in the text's own numbers."""
    check = task("expression", expression=model)
    return Problem(
        text, answer=maths_of(steps[-1]), form=form, check=check, solution=steps, mistakes=mistakes, figure=figure
    )


def label(latex: str) -> str:
    """As a figure writes it: `3x^2` is 3x²."""
    return re.sub(r"\^(\d)", lambda found: found[1].translate(_RAISED), latex)


def product_grid(draw: Draw, down: Sequence[Monomial], across: Sequence[Monomial], letter: str = "x") -> Figure:
    def shown(coefficient: int, degree: int) -> str:
        return label(term(coefficient, power(letter, degree)))

    cells = [[shown(a * b, m + n) for b, n in across] for a, m in down]
    return area_model([shown(*each) for each in across], [shown(*each) for each in down], cells, draw.language)
