import re

from django import forms
from django.utils.translation import gettext_lazy as _

from authoring.editor.fields import Lines, lines_of
from authoring.editor.part_form import Values, edits
from authoring.editor.parts.gaps import GapsForm, as_typed, read_named_cell
from questions.parts import TreePart
from questions.parts.gaps import Cell

HOLDS = {"probabilities": _("Probabilities"), "frequencies": _("Frequencies"), "factors": _("Factors")}


@edits(TreePart)
class TreeForm(GapsForm[TreePart]):
    holds = forms.ChoiceField(label=_("The tree shows"), required=False, choices=HOLDS)
    cells = Lines(
        _("Branches"),
        rows=7,
        help_text=_(
            "One a line, each under the one that it comes from, with a dash for each level. "
            "Put ? before the answer of each gap: “- Red: 3/5”, then “-- Blue: ?1/2”. A line with no dash is the start."
        ),
    )

    @classmethod
    def layout_values(cls, part: TreePart) -> Values:
        lines = (
            f"{'-' * depth} {as_typed(cell)}".strip() for depth, cell in zip(part.depths, part.cells, strict=False)
        )
        return {"holds": part.holds, "cells": "\n".join(filter(None, lines))}

    def layout(self, values: Values) -> Values:
        lines = lines_of(values["cells"])
        rests = [re.sub("^[-–—－]*", "", line) for line in lines]
        depths = [len(line) - len(rest) for line, rest in zip(lines, rests, strict=True)]
        cells = list(map(read_named_cell, rests))
        if depths and depths[0]:
            depths, cells = [0, *depths], [Cell(), *cells]
        return {"holds": values["holds"] or "probabilities", "cells": tuple(cells), "depths": tuple(depths)}
