from collections.abc import Iterator
from typing import Annotated, Any

from django.utils.translation import gettext_lazy

from mathcore import Verdict
from questions.content import IN_FULL, Question
from questions.geometry.sheet import Sheet
from questions.parts.typed import TypedPart
from questions.validator.marking import verdict_on
from questions.validator.report import Unsound


class MeasurementPart(TypedPart):
    """A number that is read from a sheet with a ruler or a protractor."""

    type = "measurement"
    label = gettext_lazy("Measure a drawing")
    is_true_size = True

    sheet: Annotated[Sheet, IN_FULL] = Sheet()

    @property
    def figure_needed(self) -> object:
        return self.sheet.given

    def faults(self, question: Question) -> Iterator[Unsound]:
        yield from self.sheet.faults(question)
        yield from super().faults(question)

    def wrong_response(self, answer: Any) -> str | None:
        return str(answer) if self.key and verdict_on(self.key, str(answer)) == Verdict.INCORRECT else None

    def wording(self) -> list[Any]:
        return [*super().wording(), self.sheet.model_dump()]
