from django.utils.translation import gettext as _

from grading.answers import Answer
from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Outcome
from questions.content import Part, PartType


@grades(PartType.CHOICE, PartType.MULTIPLE_CHOICE, PartType.TRUE_FALSE)
class ChoiceGrader(Grader):
    name = "choice"
    input_template = "grading/inputs/choice.html"
    answer_template = "grading/answers/choice.html"

    def problem(self, part: Part, answer: Answer, language: str) -> str:
        if not answer.choices or max(answer.choices) >= len(part.options):
            return _("Choose an answer first.")
        if part.type != PartType.MULTIPLE_CHOICE and len(set(answer.choices)) > 1:
            return _("Choose one answer only.")
        return ""

    def mark(self, marking: Marking) -> Outcome:
        part = marking.part
        chosen = [option for index, option in enumerate(part.options) if index in marking.answer.choices]
        share = sum(option.credit for option in chosen)
        if part.type == PartType.MULTIPLE_CHOICE:
            right_options = [option.credit for option in part.options if option.credit > 0]
            # A wrong tick with no stated penalty cancels a right one, or ticking everything would earn full marks.
            unpenalised = sum(option.credit == 0 for option in chosen)
            share = share / (sum(right_options) or 1) - unpenalised / max(len(right_options), 1)
        return Outcome.scored(
            round(part.marks * min(max(share, 0), 1), 2),
            part.marks,
            message=" ".join(option.feedback for option in chosen if option.feedback),
            misconception=next((option.misconception for option in chosen if option.misconception), ""),
        )

    def shown_key(self, part: Part) -> str:
        best = max((option.credit for option in part.options), default=0)
        several = part.type == PartType.MULTIPLE_CHOICE
        return "; ".join(o.text for o in part.options if (o.credit > 0 if several else o.credit == best))
