"""Short answers, essays and drawings. Jobs improve on the first suggestion that is made here."""

from django.utils.translation import gettext as _

from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Outcome
from grading.written.by_words import starting_suggestion
from grading.written.scheme import scheme_of
from questions.content import Part, PartType


@grades(PartType.SHORT_ANSWER, PartType.ESSAY)
class Prose(Grader):
    name = "reference_words"
    input_template = "grading/inputs/writing.html"

    def mark(self, marking: Marking) -> Outcome:
        return starting_suggestion(marking)

    def shown_key(self, part: Part) -> str:
        points = [f"({n}) {line.description}" for n, line in enumerate(scheme_of(part), 1) if line.is_key_point]
        if part.key_points:
            return " ".join(
                [part.reference, *([_("Key points:")] if part.reference and points else []), *points]
            ).strip()
        return " ".join(points) if len(points) > 1 else part.reference


@grades(PartType.DRAWING)
class Drawing(Prose):
    name = "drawing"
    input_template = "grading/inputs/drawing.html"

    def mark(self, marking: Marking) -> Outcome:
        return Outcome.undecided(_("A teacher marks drawings."))
