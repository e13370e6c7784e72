from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from authoring.editor.fields import Line
from authoring.editor.part_form import Values, edits
from authoring.editor.parts.gaps import GapsForm, as_typed, read_cell
from grading.said import active_language
from questions.parts import VennPart
from questions.parts.venn import NO_MEMBERS, REGIONS, region_name


@edits(VennPart)
class VennForm(GapsForm[VennPart]):
    reshaped_by = ("type", "set_count")

    set_count = forms.ChoiceField(label=_("Number of sets"), required=False, choices={"2": "2", "3": "3"})
    lists_members = forms.BooleanField(label=_("Regions list their members, not how many there are"), required=False)

    def __init__(self, data: Mapping[str, Any], **options: Any) -> None:
        super().__init__(data, **options)
        self.letters = "ABC" if self["set_count"].value() == "3" else "AB"
        self.regions = REGIONS[len(self.letters)]
        for letter in self.letters:
            self.fields[f"set_{letter}"] = Line(_("Name of set %(letter)s") % {"letter": letter})
            self.fields[f"set_{letter}"].widget.attrs["placeholder"] = letter
        for region in self.regions:
            self.fields[f"in_{region}"] = Line(region_name(region, self.letters).say(active_language()))
        self.fields["in_A"].help_text = _(
            "Put ? before the answer of each gap: ?12, or ?2, 4, 8. A gap with no members is ? alone."
        )

    @classmethod
    def layout_values(cls, part: VennPart) -> Values:
        values: Values = {"set_count": str(len(part.sets)), "lists_members": part.lists_members}
        values |= {f"set_{letter}": name for letter, name in zip("ABC", part.sets, strict=False)}
        return values | {f"in_{region}": as_typed(cell) for region, cell in zip(part.regions, part.cells, strict=False)}

    def layout(self, values: Values) -> Values:
        typed = (values[f"in_{region}"] for region in self.regions)
        empty_gaps = ("?", "？") if values["lists_members"] else ()
        return {
            "sets": tuple(values[f"set_{letter}"] or letter for letter in self.letters),
            "lists_members": values["lists_members"],
            "cells": tuple(read_cell(text + NO_MEMBERS * (text in empty_gaps)) for text in typed),
        }
