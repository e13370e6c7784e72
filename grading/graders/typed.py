from django.utils.translation import gettext as _

from grading import keys
from grading.answers import Answer
from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Outcome
from mathcore import Reading, read_answer
from questions.content import Part, PartType


@grades(PartType.NUMERIC, PartType.EXPRESSION)
class TypedGrader(Grader):
    """One box, compared with the key."""

    name = "typed"
    input_template = "grading/inputs/typed.html"

    def readings(self, part: Part, answer: Answer, language: str) -> list[Reading]:
        if not answer.text or (part.key and part.key.is_text):
            return []
        return [read_answer(answer.text, unit=part.key.unit if part.key else None, language=language)]

    def problem(self, part: Part, answer: Answer, language: str) -> str:
        return super().problem(part, answer, language) if answer.text else _("Give an answer first.")

    def mark(self, marking: Marking) -> Outcome:
        return keys.judge_final_answer(marking, marking.answer.text)

    def shown_key(self, part: Part) -> str:
        return keys.shown(part.key) if part.key else part.reference
