from itertools import combinations
from typing import Any

from django.utils.translation import get_language, gettext_lazy

from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Outcome
from grading.said import gettext as _
from i18n import SOURCE_LANGUAGE
from questions.answers import Answer
from questions.content import Figure, Question
from questions.figures.canvas import Crowded
from questions.geometry.curves import Line, crossings, gap
from questions.geometry.loci import SLACK_CM
from questions.geometry.replay import EXACT, Drawing, tools_on
from questions.grids import Misplaced
from questions.parts import ConstructionPart
from questions.validator.report import Unsound


@grades(ConstructionPart)
class ConstructionGrader(Grader[ConstructionPart]):
    """Replays the student's steps, and judges what they produce."""

    name = "construction"
    answer_template = "grading/answers/drawn.html"
    takes_photos = False
    is_drawn_in_its_box = True
    box_instruction = gettext_lazy("Draw your answer on the figure in the box.")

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
            return Outcome.scored(0, part.marks, message=_unequal_radii(part, drawing) or _by_eye(drawing))
        for wrong in part.misconceptions:
            if part.asking_for(wrong.response).is_met_by(drawing, roughly=True):
                return Outcome.scored(0, part.marks, message=wrong.feedback, misconception=wrong.name)
        return Outcome.scored(0, part.marks, message=_unequal_radii(part, drawing) or _what_is_right(part, drawing))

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

    def key_figure(self, question: Question, part: ConstructionPart) -> Figure | None:
        try:
            drawing = part.read(part.right_answer().text)
            return part.sheet.figure(question.language, drawing.drawn, [] if drawing.mark is None else [drawing.mark])
        except (Misplaced, Unsound, Crowded, ArithmeticError, LookupError):
            # A teacher's question that is still being written.
            return None

    def layout(self, part: ConstructionPart) -> dict[str, Any]:
        return part.model_dump(mode="json", include={"sheet", "marks_point", "joined_to"}) | {
            "tools": tools_on(part.sheet)
        }

    def box_millimetres(self, part: ConstructionPart) -> int:
        return 88

    def summary(self, part: ConstructionPart, answer: Answer) -> str:
        try:
            drawing = Drawing(part.sheet, answer.text)
        except (Misplaced, LookupError):
            return ""
        counts = {"lines": len(drawing.lines), "circles": len(drawing.circles)}
        return _("Lines drawn: %(lines)d. Circles drawn: %(circles)d.") % counts


def _by_eye(drawing: Drawing) -> str:
    if drawing.circles:
        return _(
            "That looks close, but a point or a radius was set by eye. Draw through the points where your arcs cross, "
            "and carry a length with Same radius or Copy a length."
        )
    return _(
        "That looks close, but it was placed by eye. Use the compasses, and draw through the points where "
        "your arcs cross."
    )


def _unequal_radii(part: ConstructionPart, drawing: Drawing) -> str:
    """Where a line goes through the crossing of two arcs that would have given a locus, had they been equal."""
    missing = [locus.curves[0] for locus in part.wanted if not any(map(locus.is_drawn_by, drawing.drawn))]
    ends = [end for line in drawing.lines for end in line]
    for one, other in combinations(drawing.circles, 2):
        is_a_pair = any(
            isinstance(each, Line) and abs(each.mirrored(one.centre) - other.centre) < EXACT for each in missing
        )
        is_used = any(abs(end - crossing) < EXACT for crossing in crossings(one, other) for end in ends)
        if is_a_pair and is_used and abs(one.radius - other.radius) > EXACT:
            return _(
                "Your two arcs have different radii, so they cross in the wrong place. Draw the first with "
                "Compasses, and the second with Same radius."
            )
    return ""


def _what_is_right(part: ConstructionPart, drawing: Drawing) -> str:
    done = sum(any(map(locus.is_drawn_by, drawing.drawn)) for locus in part.wanted)
    if part.marks_point and done == len(part.wanted):
        return _("Your construction is right, but the point that you marked is not.")
    if done == len(part.wanted):
        return _("Leave only the line or circle that is your answer. Undo the other tries.")
    return _("Part of your construction is right.") if done else _test_that_fails(part, drawing)


def _test_that_fails(part: ConstructionPart, drawing: Drawing) -> str:
    """What the last line drawn lacks, of the things that the question itself asks for."""
    locus, *others = part.wanted
    wanted = locus.curves[0]
    if others or part.marks_point or not isinstance(wanted, Line):
        return ""
    if not drawing.lines:
        return _("You have drawn only arcs. Finish with Line.")
    line, names = drawing.lines[-1], locus.names
    if gap(wanted.start, line) > SLACK_CM:
        if locus.kind == "perpendicular-bisector":
            return _("Your line does not cut %(side)s into two equal parts.") % {"side": names}
        return _("Your line does not go through %(point)s.") % {"point": names[locus.kind == "angle-bisector"]}
    if locus.kind in ("perpendicular", "perpendicular-bisector"):
        return _("Your line is not at right angles to %(side)s.") % {"side": names[-2:]}
    if locus.kind == "parallel":
        return _("Your line would meet %(side)s if both went on.") % {"side": names[-2:]}
    if locus.kind == "angle-bisector":
        return _("The angles on the two sides of your line are not equal.")
    return _("Your line starts in the right place, but its direction is wrong.")
