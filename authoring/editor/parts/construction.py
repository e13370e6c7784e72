from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from authoring.editor.fields import Line
from authoring.editor.part_form import FoldedForm, PartForm, Rows, Values, edits
from authoring.editor.sheet_fields import SheetFields, names_in, sheet_in, sheet_values
from questions.content import Figure, Question
from questions.geometry.sheet import Instrument
from questions.parts import ConstructionPart

KINDS = {
    "perpendicular-bisector": _("Perpendicular bisector: AB"),
    "angle-bisector": _("Angle bisector: ABC"),
    "perpendicular": _("Perpendicular through P to AB: PAB"),
    "parallel": _("Parallel through P to AB: PAB"),
    "distance": _("Circle about A: A with a size, or ABC for radius BC"),
    "angle": _("Angle at A on AB: AB with a size, or ABPQR to copy PQR"),
    "bearing": _("Bearing from A: A with a size"),
    "line": _("Line through two points: AB"),
    "line-to-image": _("Line from A to the reflection of B in CD: ABCD"),
}
INSTRUMENTS: tuple[Instrument, ...] = ("compasses", "ruler", "protractor")


class LocusForm(FoldedForm):
    kind = forms.ChoiceField(label=_("Students draw"), required=False, choices=KINDS)
    names = Line(_("Its points"))
    size = Line(_("Size, in centimetres or degrees"))


@edits(ConstructionPart)
class ConstructionForm(SheetFields, PartForm[ConstructionPart]):
    rows = (Rows("loci", LocusForm, _("Answer"), _("Add another line or circle"), filled_by=("names", "size")),)

    compasses = forms.BooleanField(label=pgettext_lazy("tool", "Compasses"), required=False)
    ruler = forms.BooleanField(label=pgettext_lazy("tool", "Ruler"), required=False)
    protractor = forms.BooleanField(label=pgettext_lazy("tool", "Protractor"), required=False)
    marks_point = forms.BooleanField(
        label=_("The answer is the point where the lines and circles meet"), required=False
    )
    joined_to = Line(_("Points to join it to"), help_text=_("Optional. AB makes a triangle on AB."))

    @classmethod
    def values_of(cls, part: ConstructionPart) -> Values:
        loci = [dict(zip(("kind", "names", "size"), each.split(), strict=False)) for each in part.loci.split(";")]
        own = {"loci": loci, "marks_point": part.marks_point, "joined_to": part.joined_to}
        return sheet_values(part.sheet) | {name: name in part.sheet.instruments for name in INSTRUMENTS} | own

    def settings(self, values: Values) -> Values:
        loci = (f"{row['kind']} {names_in(row['names'])} {row['size']}".strip() for row in values["loci"])
        own = {
            "sheet": sheet_in(values, tuple(name for name in INSTRUMENTS if values[name])),
            "loci": "; ".join(loci),
            "marks_point": values["marks_point"],
            "joined_to": names_in(values["joined_to"]) if values["marks_point"] else "",
        }
        before = self.original
        if not isinstance(before, ConstructionPart) or any(dict(before)[name] != own[name] for name in own):
            return own
        # The editor cannot show a generator's task or its mistakes, so they are kept only while nothing changes.
        return own | {
            "misconceptions": before.misconceptions,
            "task": before.task if before.prompt == values["prompt"] else None,
        }

    def figure(self, language: str, before: Question | None) -> Figure | None:
        return self.sheet_figure(language)
