from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, Self

from django.utils.translation import gettext_lazy
from pydantic import Field

from i18n import gettext_lazy as _
from questions.answers import Answer
from questions.content import Misconception, Part, Question
from questions.figures.plane import Point, cross
from questions.geometry.sheet import figure_faults
from questions.geometry.steps import Stroke, read_steps, stroke, write_steps
from questions.grids import OFF_THE_GRID, Line, Misplaced, line_through
from questions.validator.report import Code, Unsound, incomplete

# A shape is the set of its sides, so that it may start at any corner and go either way round.
Drawn = frozenset[frozenset[Point]] | frozenset[Line]


def outline(corners: Sequence[Point]) -> frozenset[frozenset[Point]]:
    """A corner that is repeated, or lies along a side, is no corner."""
    corners = [corner for place, corner in enumerate(corners) if corner != corners[place - 1]]

    def is_passed(place: int) -> bool:
        before, after = corners[place] - corners[place - 1], corners[(place + 1) % len(corners)] - corners[place]
        return cross(before, after) == 0 and (after / before).real > 0

    turns = [corner for place, corner in enumerate(corners) if not is_passed(place)]
    return frozenset(frozenset((turns[place - 1], corner)) for place, corner in enumerate(turns))


def line_of(start: Point, end: Point) -> Line:
    return line_through(*((Fraction(point.real), Fraction(point.imag)) for point in (start, end)))


class TransformPart(Part):
    """A shape's image, or mirror lines, drawn on the question's grid."""

    type = "transform"
    label = gettext_lazy("Transform a shape")

    low: int = -6
    high: int = 6
    draws_lines: bool = False
    # As `read_steps` reads it: "corner (1, 2); corner (4, 2); corner (1, 5)", or "line (0, 0) (1, 1)".
    answer: str = ""
    # The corners of the shape that is given, by name. A generator draws its own figure, and leaves these out.
    shown_points: dict[str, tuple[int, int]] = Field(default_factory=dict)
    misconceptions: tuple[Misconception, ...] = ()

    @property
    def tool(self) -> str:
        return "line" if self.draws_lines else "corner"

    @property
    def known_errors(self) -> tuple[Misconception, ...]:
        return self.misconceptions

    @property
    def figure_needed(self) -> object:
        # As for a grid of points, with which it may share a figure.
        return False, self.low, self.high, 1, self.shown_points, bool(self.shown_points)

    @property
    def drawn_key(self) -> Drawn:
        return self._drawn(self.answer)

    def steps(self, text: str) -> list[Stroke]:
        steps = read_steps(text, [self.tool])
        values = [value for step in steps for point in step.points for value in (point.real, point.imag)]
        if not all(value.is_integer() and self.low <= value <= self.high for value in values):
            raise Misplaced(OFF_THE_GRID)
        return steps

    def read(self, text: str) -> Drawn:
        """Raises `Misplaced`. How many corners a shape has is no secret, but how many mirror lines it has is."""
        drawn = self._drawn(text)
        corners = {step.points for step in self.steps(text)}
        if not self.draws_lines and len(corners) < len(self.drawn_key):
            raise Misplaced(_("Place all {count} corners of the shape.", count=len(self.drawn_key)))
        if not drawn:
            raise Misplaced(_("Draw a line first: choose two points on it."))
        return drawn

    def _drawn(self, text: str) -> Drawn:
        if self.draws_lines:
            return frozenset(line_of(*step.points) for step in self.steps(text))
        return outline([step.points[0] for step in self.steps(text)])

    def written(self, places: Sequence[Sequence[Any]]) -> str:
        """From corners, or from two points of each line."""
        points = [complex(x, y) for x, y in places]
        if self.draws_lines:
            return write_steps(stroke("line", *ends) for ends in zip(points[::2], points[1::2], strict=False))
        return write_steps(stroke("corner", point) for point in points)

    def faults(self, question: Question) -> Iterator[Unsound]:
        yield from figure_faults(question, self.figure_needed)
        try:
            if len(self.drawn_key) < (1 if self.draws_lines else 3):
                raise incomplete(_("Give the answer: three or more corners, or two points of each line."))
            repeats = [wrong for wrong in self.misconceptions if self.read(wrong.response) == self.drawn_key]
        except Misplaced as error:
            raise Unsound(Code.UNREADABLE, error.reason) from error
        for wrong in repeats:
            yield Unsound(
                Code.MISCONCEPTION_IS_RIGHT,
                _("{response} is listed as a mistake, but it would be marked right.", response=wrong.response),
            )

    def right_answer(self) -> Answer:
        return Answer(text=self.answer)

    def wrong_answers(self) -> list[Answer]:
        first, *rest = (point for step in self.steps(self.answer) for point in step.points)
        moved = ([(p.real, p.imag) for p in (first + step, *rest)] for step in (1, -1, 1j, -1j))
        texts = [wrong.response for wrong in self.misconceptions] or [*filter(None, map(self.wrong_response, moved))][
            :1
        ]
        return [Answer(text=text) for text in texts]

    def unreadable_answer(self) -> Answer:
        return Answer(text=self.written([(self.low, self.low)]))

    def wrong_response(self, answer: Any) -> str | None:
        with suppress(Misplaced):
            if self.read(text := self.written(answer)) != self.drawn_key:
                return text
        return None

    def with_key(self, answer: Answer) -> Self:
        return self.model_copy(update={"answer": answer.text, "misconceptions": ()})

    def answers_fit(self, edited: Part) -> bool:
        return isinstance(edited, TransformPart) and edited.draws_lines == self.draws_lines

    def wording(self) -> list[Any]:
        return [*super().wording(), self.figure_needed, self.draws_lines]
