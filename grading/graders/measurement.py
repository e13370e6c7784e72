from typing import Any

from grading.graders.protocol import grades
from grading.graders.typed import TypedGrader
from questions.answers import Answer
from questions.parts import MeasurementPart


@grades(MeasurementPart)
class MeasurementGrader(TypedGrader):
    """Marked as any typed number is. Its input has the instruments too."""

    name = "measurement"

    def input_context(self, part: Any, draft: Answer) -> dict[str, Any]:
        return {"board": part.sheet.board(), "tools": ["ruler", "protractor"]}

    def layout(self, part: Any) -> dict[str, Any]:
        return {"sheet": part.sheet.model_dump(mode="json")}
