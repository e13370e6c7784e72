from contextlib import suppress

from django import forms
from django.utils.translation import gettext_lazy as _

from authoring.editor.fields import Entries
from authoring.editor.part_form import PartForm, Values, edits
from i18n import SOURCE_LANGUAGE
from mathcore.languages.shape import POINT
from questions.content import Figure, Question
from questions.figures.axes import Axes
from questions.figures.canvas import Crowded
from questions.geometry.steps import read_steps, write_point
from questions.grids import Misplaced
from questions.parts import TransformPart

USUAL_REACH = TransformPart().high
_PAIR = r"\(\s*(-?[0-9]{1,3})\s*,\s*(-?[0-9]{1,3})\s*\)"


@edits(TransformPart)
class TransformForm(PartForm[TransformPart]):
    reach = forms.IntegerField(label=_("Squares on each side of the origin"), required=False, min_value=2, max_value=10)
    shown = Entries(
        _("The shape that is given"),
        rf"({POINT})\s*{_PAIR}",
        help_text=_("Its corners in order, such as A(1, 2), B(4, 2), C(1, 5)."),
    )
    draws_lines = forms.BooleanField(label=_("Students draw mirror lines, not an image"), required=False)
    answer = Entries(
        _("Answer"), _PAIR, help_text=_("The image's corners in order, or two points of each mirror line.")
    )

    def clean(self) -> None:
        values = self.cleaned_data
        points, reach = _shown(values), values.get("reach") or USUAL_REACH
        if values.get("draws_lines") and len(values.get("answer", ())) % 2:
            self.add_error("answer", _("Give two points for each line."))
        if len(points) < len(values.get("shown", ())):
            self.add_error("shown", _("Give each point a name of its own."))
        elif any(abs(value) > reach for point in points.values() for value in point):
            self.add_error("shown", _("Each of these points must be on the grid."))
        elif not _figure(reach, points, SOURCE_LANGUAGE):
            self.add_error("shown", _("These points are too close together for their names to fit."))

    @classmethod
    def values_of(cls, part: TransformPart) -> Values:
        answer = ""
        with suppress(Misplaced):
            steps = read_steps(part.answer, [part.tool])
            answer = ", ".join(write_point(point) for step in steps for point in step.points)
        shown = ", ".join(f"{name}({x}, {y})" for name, (x, y) in part.shown_points.items())
        return {"reach": part.high, "shown": shown, "draws_lines": part.draws_lines, "answer": answer}

    def settings(self, values: Values) -> Values:
        reach, before = values["reach"] or USUAL_REACH, self.original
        own = {"low": -reach, "high": reach, "draws_lines": values["draws_lines"], "shown_points": _shown(values)}
        own["answer"] = TransformPart(**own).written([(int(x), int(y)) for x, y in values["answer"]])
        if not isinstance(before, TransformPart) or any(dict(before)[name] != own[name] for name in own):
            return own
        # The editor cannot show a generator's task or its mistakes, so they are kept only while nothing changes.
        return own | {
            "misconceptions": before.misconceptions,
            "task": before.task if before.prompt == values["prompt"] else None,
        }

    def figure(self, language: str, before: Question | None) -> Figure | None:
        """A generator's figure holds more than these fields do, so it is kept until they describe another."""
        part = self.part()
        if (
            before
            and before.figure
            and not part.shown_points
            and self.original
            and self.original.figure_needed == part.figure_needed
        ):
            return before.figure
        return _figure(part.high, part.shown_points, language)


def _shown(values: Values) -> dict[str, tuple[int, int]]:
    return {name: (int(x), int(y)) for name, x, y in values.get("shown", ())}


def _figure(reach: int, points: dict[str, tuple[int, int]], language: str) -> Figure | None:
    axes = Axes(-reach, reach)
    with suppress(Crowded):
        return (axes.polygon(points) if points else axes).figure(language)
    return None
