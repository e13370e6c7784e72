from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from grading.answers import Answer
from grading.outcomes import Outcome
from mathcore import Reading
from questions.content import Part, PartType, Question


@dataclass(frozen=True)
class Marking:
    question: Question
    part: Part
    answer: Answer
    language: str
    # The student's latest answers to earlier parts, by the number of the part.
    earlier: Mapping[int, Answer] = field(default_factory=dict)
    # None when a teacher is trying a question out.
    submission_id: int | None = None
    # The question is on paper, and its text here only names it.
    is_question_unseen: bool = False


class Grader(ABC):
    """Methods run with the student's language active, and change nothing."""

    name: str
    # Given `part`, `draft` (an Answer), `field_id`, `options` (as shown) and whatever `input_context` returns.
    input_template: str
    # Given `part` and `answer`; shows what was handed in.
    answer_template = "grading/answers/text.html"
    # True where marking calls a model or is otherwise too slow for a request.
    marks_in_job = False

    @abstractmethod
    def mark(self, marking: Marking) -> Outcome: ...

    def readings(self, part: Part, answer: Answer, language: str) -> list[Reading]:
        """How each piece of typed mathematics will be read. It must not depend on the key's value."""
        return []

    def problem(self, part: Part, answer: Answer, language: str) -> str:
        """Why the answer cannot be marked, which costs no try. Empty when it can."""
        if answer.is_empty:
            return _("Give an answer first.")
        return next((reading.problem for reading in self.readings(part, answer, language) if reading.problem), "")

    def input_context(self, part: Part, draft: Answer) -> dict[str, Any]:
        return {}

    def shown_key(self, part: Part) -> str:
        """The right answer, as Markdown."""
        return part.reference


GRADERS: dict[PartType, Grader] = {}


def grades(*types: PartType) -> Callable[[type[Grader]], type[Grader]]:
    def register(grader: type[Grader]) -> type[Grader]:
        GRADERS.update(dict.fromkeys(types, grader()))
        return grader

    return register
