from typing import Any

from django.utils.translation import get_language

from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Outcome
from grading.said import gettext as _
from i18n import SOURCE_LANGUAGE
from questions.answers import Answer
from questions.geometry.replay import Drawing, tools_on
from questions.grids import Misplaced
from questions.parts import ConstructionPart
from questions.validator.report import Unsound


@grades(ConstructionPart)
class ConstructionGrader(Grader[ConstructionPart]):
    """Replays the student's steps, and judges what they produce."""

    name = "construction"
    answer_template = "grading/answers/drawn.html"
    takes_photos = False

    def problem(self, marking: Marking[ConstructionPart]) -> str:
        try:
            marking.part.read(marking.answer.text)
        except Misplaced as refusal:
            return refusal.reason.say(marking.language)
        return ""

    def mark(self, marking: Marking[ConstructionPart]) -> Outcome:
        part = marking.part
        try:
            drawing = part.read(marking.answer.text)
        except Misplaced as refusal:
            return Outcome.undecided(refusal.reason.say(marking.language))
        if part.is_met_by(drawing):
            return Outcome.scored(part.marks, part.marks)
        if part.is_met_by(drawing, roughly=True):
            by_eye = _(
                "That looks close, but it was placed by eye. Use the compasses, and draw through the points where "
                "your arcs cross."
            )
            return Outcome.scored(0, part.marks, message=by_eye)
        for wrong in part.misconceptions:
            if part.asking_for(wrong.response).is_met_by(drawing, roughly=True):
                return Outcome.scored(0, part.marks, message=wrong.feedback, misconception=wrong.name)
        return Outcome.scored(0, part.marks, message=_what_is_right(part, drawing))

    def input_context(self, part: ConstructionPart, draft: Answer) -> dict[str, Any]:
        tools = [tool for tool in tools_on(part.sheet) if part.marks_point or tool != "mark"]
        measures = [each for each in part.sheet.instruments if each != "compasses"]
        return {"board": part.sheet.board(), "tools": measures + tools}

    def shown_key(self, part: ConstructionPart) -> str:
        try:
            loci = "; ".join(locus.words.say(get_language() or SOURCE_LANGUAGE) for locus in part.wanted)
        except Unsound:
            return ""
        return (_("A point on: %(loci)s") if part.marks_point else _("Drawn: %(loci)s")) % {"loci": loci}

    def summary(self, part: ConstructionPart, answer: Answer) -> str:
        try:
            drawing = Drawing(part.sheet, answer.text)
        except (Misplaced, LookupError):
            return ""
        counts = {"lines": len(drawing.lines), "circles": len(drawing.circles)}
        return _("Lines drawn: %(lines)d. Circles drawn: %(circles)d.") % counts


def _what_is_right(part: ConstructionPart, drawing: Drawing) -> str:
    done = sum(any(map(locus.is_drawn_by, drawing.drawn)) for locus in part.wanted)
    if part.marks_point and done == len(part.wanted):
        return _("Your construction is right, but the point that you marked is not.")
    if done == len(part.wanted):
        return _("Leave only the line or circle that is your answer. Undo the other tries.")
    return _("Part of your construction is right.") if done else ""
