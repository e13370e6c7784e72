from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from authoring.editor import fields
from authoring.editor.fields import Amount, Line, Lines, lines_of
from authoring.editor.part_form import Values, edits
from authoring.editor.parts.gaps import GapsForm, as_typed, read_named_cell, split_at
from questions.figures.chart_paper import Scale
from questions.parts import ChartPart

KINDS = {
    "bars": _("A bar chart"),
    "histogram": _("A histogram"),
    "line": _("A line graph"),
    "scatter": _("A scatter graph"),
    "box": _("A box plot"),
}
EXAMPLES = {
    "bars": _("One bar a line. Put ? before those that students draw: Cats: ?4"),
    "histogram": _("One height a line. Put ? before those that students draw: ?4"),
    "line": _("One point a line. Put ? before those that students draw: May: ?14"),
    "scatter": _("One point a line. Put ? before those that students draw: ?(3, 5)"),
    "box": _("Five lines, from the least value to the greatest, each with ? before it: ?12"),
}
_NUMBERS = ("low", "high", "step")


@edits(ChartPart)
class ChartForm(GapsForm[ChartPart]):
    reshaped_by = ("type", "drawn_as")

    drawn_as = forms.ChoiceField(label=_("Students draw"), required=False, choices=KINDS)
    cells = Lines(_("Values on the chart"), rows=5)
    bounds = Line(_("Boundaries of the classes"), help_text=_("Such as 0, 10, 20, 40."))
    across_title = Line(_("Across: title"))
    across_low = Amount(_("Across: from"))
    across_high = Amount(_("Across: to"))
    across_step = Amount(_("Across: each step"))
    up_title = Line(_("Up: title"))
    up_low = Amount(_("Up: from"))
    up_high = Amount(_("Up: to"))
    up_step = Amount(_("Up: each step"))

    def __init__(self, data: Mapping[str, Any], **options: Any) -> None:
        super().__init__(data, **options)
        kind = self["drawn_as"].value() if self["drawn_as"].value() in KINDS else "bars"
        self.fields["cells"].help_text = EXAMPLES[kind]
        for axis in ("across", "up"):
            for name in _NUMBERS:
                self.fields[f"{axis}_{name}"].widget.attrs["placeholder"] = fields.as_typed(getattr(Scale(), name))
        unused = [] if kind == "histogram" else ["bounds"]
        unused += [] if kind in ("scatter", "box") else [f"across_{name}" for name in _NUMBERS]
        unused += [f"up_{name}" for name in Scale.model_fields] if kind == "box" else []
        for name in unused:
            del self.fields[name]

    @classmethod
    def layout_values(cls, part: ChartPart) -> Values:
        values = {
            "drawn_as": part.drawn_as,
            "cells": "\n".join(map(as_typed, part.cells)),
            "bounds": ", ".join(part.bounds),
        }
        for axis, scale in (("across", part.across), ("up", part.up)):
            values[f"{axis}_title"] = scale.title
            values |= {f"{axis}_{name}": fields.as_typed(getattr(scale, name)) for name in _NUMBERS}
        return values

    def layout(self, values: Values) -> Values:
        def scale(axis: str) -> Scale:
            given = {name: values.get(f"{axis}_{name}") for name in Scale.model_fields}
            return Scale.model_validate({name: value for name, value in given.items() if value is not None})

        return {
            "drawn_as": values["drawn_as"] or "bars",
            "cells": tuple(map(read_named_cell, lines_of(values["cells"]))),
            "bounds": tuple(filter(None, split_at(",，、", values.get("bounds", "")))),
            "across": scale("across"),
            "up": scale("up"),
        }
