"""The ordinary question from which one about a mistake or a reason is made."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from curriculum.generators.draw import Draw
from curriculum.generators.problem import Problem
from i18n import gettext_lazy as _
from questions.content import Part, Question


@dataclass(frozen=True)
class Source:
    """It has one part."""

    problem: Problem
    question: Question
    draw: Draw
    # A task holds no language, so that one question can be shown in any.
    in_english: Callable[[], Question]

    @property
    def part(self) -> Part:
        return self.question.parts[0]

    def asking(self, *parts: Part, after_stem: str = "") -> Question:
        stem = f"{self.question.stem}\n\n{after_stem}".strip()
        return self.question.model_copy(update={"stem": stem, "parts": parts})

    def to_put_right(self, **changes: Any) -> Part:
        prompt = self.draw.say(_("Now work out the right answer."))
        return self.part.model_copy(update={"prompt": prompt, **changes})


def numbered(lines: Iterable[str]) -> str:
    return "\n\n".join(f"**({number})** {line}" for number, line in enumerate(lines, 1))
