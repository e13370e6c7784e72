"""The commonest number question: work out what is shown."""

from collections.abc import Sequence
from typing import Any

from curriculum.generators import Problem, task
from curriculum.generators.problem import Answer, SolutionLine, WrongAnswer
from i18n import Message
from i18n import gettext_lazy as _


def calculation(
    shown: str,
    answer: Answer,
    hints: Sequence[Message],
    solution: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    **details: Any,
) -> Problem:
    return Problem(
        details.pop("text", _("Work out ${expression}$.", expression=shown)),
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
    hints: Sequence[Message],
    solution: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    **details: Any,
) -> Problem:
    return Problem(
        _("What number goes in the box? ${statement}$", statement=statement),
        answer=answer,
        check=task("fill", statement=statement),
        hints=hints,
        solution=solution,
        mistakes=mistakes,
        **details,
    )
