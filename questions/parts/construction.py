from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from typing import Annotated, Any, Self

from django.utils.translation import gettext_lazy

from i18n import gettext_lazy as _
from questions.answers import Answer
from questions.content import IN_FULL, Misconception, Part, Question
from questions.geometry.curves import Line, gap
from questions.geometry.loci import SLACK_CM, Locus, read_loci
from questions.geometry.recipes import construction_of
from questions.geometry.replay import Drawing
from questions.geometry.sheet import Sheet
from questions.geometry.steps import write_steps
from questions.grids import Misplaced
from questions.validator.report import Code, Unsound, incomplete


class ConstructionPart(Part):
    """Lines and circles, or the point where they meet, drawn on a sheet with its instruments."""

    type = "construction"
    label = gettext_lazy("Construction")
    is_true_size = True

    sheet: Annotated[Sheet, IN_FULL] = Sheet()
    # The key, as `read_loci` reads it. A misconception's response is written in the same way.
    loci: str = ""
    # The answer is a point that lies on every locus.
    marks_point: bool = False
    # The given points that it must be joined to, as for a triangle.
    joined_to: str = ""
    misconceptions: tuple[Misconception, ...] = ()

    @property
    def known_errors(self) -> tuple[Misconception, ...]:
        return self.misconceptions

    @property
    def figure_needed(self) -> object:
        return self.sheet.given

    @property
    def wanted(self) -> list[Locus]:
        return read_loci(self.loci, self.sheet)

    def asking_for(self, loci: str) -> Self:
        return self.model_copy(update={"loci": loci, "misconceptions": ()})

    def read(self, text: str) -> Drawing:
        """Raises `Misplaced` for what is unfinished, which is decided without the key."""
        drawing = Drawing(self.sheet, text)
        if not self.marks_point:
            if not drawing.drawn:
                raise Misplaced(_("Draw your answer on the sheet first."))
            return drawing
        if drawing.mark is None:
            raise Misplaced(_("Choose Mark, and mark the point that is your answer."))
        for name, corner in zip(self.joined_to, self.sheet.at(self.joined_to), strict=True):
            lines = drawing.lines + self.sheet.segments
            if not any(max(gap(corner, line), gap(drawing.mark, line)) <= SLACK_CM for line in lines):
                raise Misplaced(_("Join your point to {name}.", name=name))
        return drawing

    def is_met_by(self, drawing: Drawing, *, roughly: bool = False) -> bool:
        """`roughly` asks only whether it looks right."""
        loci = self.wanted
        if self.marks_point and drawing.mark is not None:
            needs_arcs = "compasses" in self.sheet.instruments and not roughly
            circles = [locus for locus in loci if locus.kind == "distance" and needs_arcs]
            # Among many arcs a finger finds a neighbouring crossing. Once a locus is constructed, near it is enough.
            curves = [*drawing.drawn, *self.sheet.segments]
            is_placed = all(
                locus.holds_at(drawing.mark, roughly=roughly or any(map(locus.is_drawn_by, curves))) for locus in loci
            )
            return is_placed and all(any(map(locus.is_drawn_by, drawing.circles)) for locus in circles)
        return all(
            any(locus.is_drawn_by(curve, roughly=roughly) for curve in self._offered_for(locus, drawing))
            for locus in loci
        )

    def _offered_for(self, locus: Locus, drawing: Drawing) -> list[Any]:
        """One of many tries would be near enough to a measured locus, so only the last count."""
        if not locus.is_measured:
            return drawing.drawn
        kind = type(locus.curves[0])
        count = sum(isinstance(each.curves[0], kind) for each in self.wanted)
        new = [each for each in drawing.drawn if not (isinstance(each, Line) and self.sheet.has_line(each))]
        return [each for each in new if isinstance(each, kind)][-count:]

    def faults(self, question: Question) -> Iterator[Unsound]:
        yield from self.sheet.faults(question)
        self.sheet.check_names(self.joined_to)
        if self.wanted and not self.can_be_done:
            raise incomplete(
                _(
                    "This cannot be constructed within the sheet with these instruments. Move the points, or add an "
                    "instrument."
                )
            )
        for wrong in self.misconceptions:
            is_in_the_key = self.asking_for(wrong.response).is_met_by(self.read(self.right_answer().text))
            # A step on the way, as 60° is to 30°, is in the key's drawing but is wrong by itself.
            if is_in_the_key and not self.wrong_response(wrong.response):
                yield Unsound(
                    Code.MISCONCEPTION_IS_RIGHT,
                    _("{response} is listed as a mistake, but it would be marked right.", response=wrong.response),
                )

    @property
    def can_be_done(self) -> bool:
        with suppress(Misplaced, Unsound, ArithmeticError):
            is_ruled = all(locus.is_measured for locus in self.wanted if locus.kind == "distance" and locus.size)
            return is_ruled and self.is_met_by(self.read(self.right_answer().text))
        return False

    def right_answer(self) -> Answer:
        steps = construction_of(self.wanted, marks_point=self.marks_point, joined_to=self.joined_to)
        return Answer(text=write_steps(steps))

    def wrong_answers(self) -> list[Answer]:
        return [self.asking_for(loci).right_answer() for loci in self._wrong_loci()]

    def unreadable_answer(self) -> Answer:
        return Answer(text="line (1, 1)")

    def wrong_response(self, answer: Any) -> str | None:
        other = self.asking_for(answer)
        return answer if other.can_be_done and not self.is_met_by(self.read(other.right_answer().text)) else None

    def with_key(self, answer: Answer) -> Self:
        return next(other for other in map(self.asking_for, self._wrong_loci()) if other.right_answer() == answer)

    def _wrong_loci(self) -> list[str]:
        if self.misconceptions:
            return [wrong.response for wrong in self.misconceptions]
        first, *rest = self.wanted
        others = [str(replace(first, size=round(first.size * share))) for share in (0.6, 1.4) if first.size]
        others += [f"line {one}{other}" for one, other in permutations(self.sheet.points, 2)]
        tries = ("; ".join([other, *map(str, kept)]) for kept in (rest, []) for other in others)
        return next(([loci] for loci in tries if self.wrong_response(loci)), [])

    def answers_fit(self, edited: Part) -> bool:
        return isinstance(edited, ConstructionPart) and edited.sheet == self.sheet

    def wording(self) -> list[Any]:
        return [*super().wording(), self.sheet.model_dump()]
