"""The ways in which number questions are put, and the pictures that several of them share."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from curriculum.generators import Draw, Problem, task
from curriculum.generators.draw import Text
from curriculum.generators.filling import order
from curriculum.generators.notation import Number, decimal, number
from curriculum.generators.problem import Answer, SolutionLine, WrongAnswer
from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Conditions, Figure, Task
from questions.figures.pictures import jumps

Rewriting = tuple[Text, Number | str] | tuple[Text, Number | str, Figure]

WORK_OUT = _("Work out ${expression}$.")
SIMPLIFY = _("Simplify ${expression}$.")
IN_THE_BOX = _("What number goes in the box? ${statement}$")
SIGNS = {sign: Message(f"${sign}$") for sign in "<=>"}


def in_steps(
    shown: str, steps: Sequence[Rewriting], mistakes: Sequence[WrongAnswer], ask: Message = WORK_OUT, **details: Any
) -> Problem:
    """Each step rewrites the whole of `shown`, and the last is the answer. One that changes nothing is left out."""
    write = decimal if details.get("form") == "decimal" else number
    solution: list[SolutionLine] = []
    line = shown
    for step in steps:
        before, line = line, step[1] if isinstance(step[1], str) else write(step[1])
        if line != before:
            solution.append((step[0], f"={line}", step[2]) if len(step) == 3 else (step[0], f"={line}"))
    check = task("rewrite", expression=shown)
    return asked(ask.with_values(expression=shown), line, check, solution, mistakes, given=shown, **details)


def asked(
    text: Text,
    answer: Answer | None,
    check: Task | Conditions | str,
    solution: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer] = (),
    **details: Any,
) -> Problem:
    """A `check` in text is the calculation that the question describes, in the question's own numbers."""
    check = task("calculate", expression=check) if isinstance(check, str) else check
    return Problem(text, answer=answer, check=check, solution=solution, mistakes=mistakes, **details)


def boxed(
    statement: str, answer: Answer, solution: Sequence[SolutionLine], mistakes: Sequence[WrongAnswer], **details: Any
) -> Problem:
    text = IN_THE_BOX.with_values(statement=statement)
    return asked(text, answer, task("fill", statement=statement), solution, mistakes, **details)


def missing_exponent(
    statement: str, answer: Number, solution: Sequence[SolutionLine], mistakes: Sequence[WrongAnswer]
) -> Problem:
    text = _("${statement}$. Find $n$.", statement=statement)
    return asked(text, answer, task("missing exponent", statement=statement), solution, mistakes)


def which_sign(
    left: str, sign: str, right: str, reasons: Sequence[SolutionLine], last: Message, slip: WrongAnswer
) -> Problem:
    text = _("Which sign goes in the box? ${statement}$", statement=rf"{left}\;\square\;{right}")
    check = task("compare real numbers", left=left, right=right)
    solution = [*reasons, (last, f"{left}{sign}{right}")]
    return asked(text, SIGNS[sign], check, solution, [slip], other_options=list(SIGNS.values()))


def ordering(
    draw: Draw, ascending: Sequence[str], reasons: Sequence[SolutionLine], mistakes: Sequence[WrongAnswer] = ()
) -> Problem:
    text = _("Put these numbers in order, smallest first.")
    listed = (_("Write the numbers as they were given, from the smallest up."), "<".join(ascending))
    part = order(draw, [f"${each}$" for each in ascending])
    return asked(text, None, task("order"), [*reasons, listed], mistakes, part=part)


def ranked(sizes: Sequence[Number | float]) -> list[int]:
    """The order of someone who takes the items to have these sizes."""
    return sorted(range(len(sizes)), key=sizes.__getitem__)


def marked(draw: Draw, *values: Number) -> Figure:
    """Decimals on a number line."""
    stops = sorted(set(values))
    return jumps(stops, [], draw.language, names=[decimal(each) for each in stops])


def walk(draw: Draw, start: Number, *moves: Number) -> Figure:
    """Moves along a number line that shows zero."""
    labels = [("+" if move > 0 else "") + decimal(move) for move in moves]
    return jumps(list(accumulate([start, *moves])), labels, draw.language, also=[0])
