from typing import Any, cast

from django.utils.translation import gettext_lazy

from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Outcome
from grading.said import gettext as _
from questions.answers import Answer
from questions.content import Figure, Question
from questions.figures.axes import square_size
from questions.figures.canvas import ORANGE
from questions.figures.plane import Point, direction
from questions.geometry.steps import write_point
from questions.grids import Misplaced
from questions.parts import TransformPart
from questions.parts.transform import Drawn

Sides = frozenset[frozenset[Point]]


@grades(TransformPart)
class TransformGrader(Grader[TransformPart]):
    """A shape's image, or its mirror lines."""

    name = "transform"
    answer_template = "grading/answers/drawn.html"
    takes_photos = False
    is_drawn_in_its_box = True
    box_instruction = gettext_lazy("Draw your answer on the figure in the box.")

    def problem(self, marking: Marking[TransformPart]) -> str:
        try:
            marking.part.read(marking.answer.text)
        except Misplaced as refusal:
            return refusal.reason.say(marking.language)
        return ""

    def mark(self, marking: Marking[TransformPart]) -> Outcome:
        part = marking.part
        if problem := self.problem(marking):
            return Outcome.undecided(problem)
        drawn = part.read(marking.answer.text)
        if drawn == part.drawn_key:
            return Outcome.scored(part.marks, part.marks)
        for wrong in part.misconceptions:
            if part.read(wrong.response) == drawn:
                return Outcome.scored(0, part.marks, message=wrong.feedback, misconception=wrong.name)
        return Outcome.scored(0, part.marks, message=_what_is_right(part, drawn))

    def input_context(self, part: TransformPart, draft: Answer) -> dict[str, Any]:
        box = [part.low, part.low, part.high, part.high]
        return {"board": {"step": square_size(part.low, part.high), "box": box, "isGrid": True}, "tools": [part.tool]}

    def shown_key(self, part: TransformPart) -> str:
        return self.summary(part, part.right_answer())

    def key_figure(self, question: Question, part: TransformPart) -> Figure | None:
        try:
            steps = part.steps(part.answer)
        except Misplaced:
            return None
        if question.figure is None or not steps:
            return None
        if part.draws_lines:
            reach = 2 * (part.high - part.low)
            lines = ((one, direction(other - one) * reach) for one, other in (step.points for step in steps))
            paths = [[point - along, point + along] for point, along in lines]
        else:
            paths = [[step.points[0] for step in steps]]
        size = square_size(part.low, part.high)
        outline = "".join(f"M{'L'.join(f'{p.real * size:.1f} {-p.imag * size:.1f}' for p in path)}Z" for path in paths)
        ink = f'<path d="{outline}" fill="{ORANGE}" fill-opacity=".25" stroke="{ORANGE}" stroke-width="3"/>'
        return Figure(svg=f"{question.figure.svg.rpartition('</svg>')[0]}{ink}</svg>", alt=question.figure.alt)

    def layout(self, part: TransformPart) -> dict[str, Any]:
        return {"low": part.low, "high": part.high, "tools": [part.tool]}

    def box_millimetres(self, part: TransformPart) -> int:
        return 76

    def summary(self, part: TransformPart, answer: Answer) -> str:
        try:
            steps = [", ".join(map(write_point, step.points)) for step in part.steps(answer.text)]
        except Misplaced:
            return ""
        if part.draws_lines:
            return "; ".join(_("The line through %(points)s") % {"points": f"${points}$"} for points in steps)
        return ", ".join(f"${point}$" for point in steps)


def _what_is_right(part: TransformPart, drawn: Drawn) -> str:
    key = part.drawn_key
    if part.draws_lines:
        if drawn < key:
            return _("What you have drawn is right, but it is not all.")
        return _("Imagine folding along each of your lines. Does every corner land on its partner?")
    corners, wanted = ({corner for side in sides for corner in side} for sides in (drawn, key))
    if corners == wanted:
        return _("Your corners are right, but they are joined in the wrong order.")
    if corners & wanted:
        return _("Points in the right place: %(right)d of %(all)d.") % {
            "right": len(corners & wanted),
            "all": len(wanted),
        }
    return _how_it_differs(cast(Sides, drawn), cast(Sides, key))


def _how_it_differs(drawn: Sides, key: Sides) -> str:
    def lengths(sides: Sides) -> list[int]:
        return sorted(round(abs(one - other) ** 2) for one, other in sides)

    def from_lowest(sides: Sides) -> set[Point]:
        points = {corner for side in sides for corner in side}
        lowest = min(points, key=lambda point: (point.imag, point.real), default=0j)
        return {point - lowest for point in points}

    if from_lowest(drawn) == from_lowest(key):
        return _(
            "Your shape is the right size and the right way round, but it is in the wrong place. Follow one corner."
        )
    if lengths(drawn) == lengths(key):
        return _("Your sides are the right lengths, but the shape faces the wrong way.")
    return _("Your sides are not the lengths that they should be. Count the squares along each, and along its partner.")
