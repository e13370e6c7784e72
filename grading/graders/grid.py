from typing import Any

from django.utils.translation import gettext_lazy

from curriculum.generators.notation import number
from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Outcome
from grading.said import gettext as _
from questions.answers import Answer
from questions.figures.axes import square_size, step_size
from questions.grids import Interval, Line, Misplaced, Placing
from questions.parts import GridPart
from questions.richtext import as_literal


@grades(GridPart)
class GridGrader(Grader[GridPart]):
    """Points, a line or an interval, placed on the question's figure."""

    name = "grid"
    answer_template = "grading/answers/grid.html"
    takes_photos = False
    is_drawn_in_its_box = True
    box_instruction = gettext_lazy("Draw your answer on the figure in the box.")

    def problem(self, marking: Marking[GridPart]) -> str:
        part, answer, language = marking.part, marking.answer, marking.language
        try:
            part.grid.read(answer.text)
        except Misplaced as refusal:
            return refusal.reason.say(language)
        return ""

    def mark(self, marking: Marking[GridPart]) -> Outcome:
        part = marking.part
        grid = part.grid
        try:
            placing = grid.read(marking.answer.text)
        except Misplaced as refusal:
            return Outcome.undecided(refusal.reason.say(marking.language))
        if placing == grid.key:
            return Outcome.scored(part.marks, part.marks)
        for wrong in part.misconceptions:
            if grid.read(wrong.response) == placing:
                return Outcome.scored(0, part.marks, message=wrong.feedback, misconception=wrong.name)
        return Outcome.scored(0, part.marks, message=_what_is_right(placing, grid.key))

    def shown_key(self, part: GridPart) -> str:
        return described(part, part.grid.answer)

    def layout(self, part: GridPart) -> dict[str, Any]:
        return board(part)

    def box_millimetres(self, part: GridPart) -> int:
        return 28 if part.grid.is_number_line else 76

    def summary(self, part: GridPart, answer: Answer) -> str:
        return described(part, answer.text)


def described(part: GridPart, text: str) -> str:
    """A placing as Markdown, in the way that a student would write it down."""
    grid = part.grid
    try:
        placing = grid.read(text)
    except Misplaced:
        return as_literal(text)
    if isinstance(placing, Interval):
        return f"${_as_inequality(placing)}$"
    if isinstance(placing, Line):
        return _("The line through %(points)s") % {"points": f"${text}$"}
    return f"${', '.join(number(value) for (value,) in sorted(placing)) if grid.is_number_line else text}$"


def board(part: GridPart) -> dict[str, Any]:
    """What a page needs in order to draw on the figure. It says nothing of the key but how many points it has."""
    grid = part.grid
    step = step_size((grid.high - grid.low) * grid.parts) if grid.is_number_line else square_size(grid.low, grid.high)
    return grid.model_dump(mode="json", exclude={"answer"}) | {"count": grid.point_count, "step": step}


def _what_is_right(placing: Placing, key: Placing) -> str:
    if isinstance(placing, Line) and isinstance(key, Line) and placing.gradient == key.gradient:
        return _("Your line has the right steepness, but it is in the wrong place.")
    if isinstance(placing, frozenset) and isinstance(key, frozenset) and placing & key:
        return _("Points in the right place: %(right)d of %(all)d.") % {"right": len(placing & key), "all": len(key)}
    return ""


def _as_inequality(interval: Interval) -> str:
    if interval.high is None:
        return "x" + (r"\ge " if interval.includes_low else ">") + number(interval.low or 0)
    below = "x" + (r"\le " if interval.includes_high else "<") + number(interval.high)
    if interval.low is None:
        return below
    return number(interval.low) + (r"\le " if interval.includes_low else "<") + below
