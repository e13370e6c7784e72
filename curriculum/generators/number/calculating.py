"""The commonest number question: work out what is shown."""

from collections.abc import Sequence
from typing import Any

from curriculum.generators import Problem, task
from curriculum.generators.problem import Answer, SolutionLine, WrongAnswer
from mathcore.wording import Words


def calculation(
    shown: str,
    answer: Answer,
    hints: Sequence[Words],
    solution: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    **details: Any,
) -> Problem:
    return Problem(
        details.pop("text", Words(f"Work out ${shown}$.", f"计算：${shown}$。")),
        answer=answer,
        given=shown,
        check=task("evaluate", expression=shown),
        hints=hints,
        solution=solution,
        mistakes=mistakes,
        **details,
    )


def missing_number(
    statement: str,
    answer: Answer,
    hints: Sequence[Words],
    solution: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    **details: Any,
) -> Problem:
    return Problem(
        Words(f"What number goes in the box? ${statement}$", f"方框里应填什么数？${statement}$"),
        answer=answer,
        check=task("fill", statement=statement),
        hints=hints,
        solution=solution,
        mistakes=mistakes,
        **details,
    )
