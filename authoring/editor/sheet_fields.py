"""The editor's fields for a sheet that students measure or construct on."""

from contextlib import suppress

from django.utils.translation import gettext_lazy as _

from authoring.editor.fields import Entries, Line
from authoring.editor.part_form import FoldedForm, Values
from i18n import SOURCE_LANGUAGE
from questions.content import Figure
from questions.figures.canvas import Crowded
from questions.geometry.sheet import Instrument, Sheet
from questions.validator.report import Unsound

_NUMBER = r"\s*([0-9]{1,2}(?:\.[0-9]{1,9})?)\s*"


class SheetFields(FoldedForm):
    points = Entries(
        _("Points on the sheet"),
        rf"([A-Z])\s*\({_NUMBER},{_NUMBER}\)",
        help_text=_("In centimetres, up to 10 across and 8 up. Such as A(2, 3), B(7.5, 3)."),
    )
    lines = Entries(_("Lines already drawn"), r"[A-Z]{2,13}", help_text=_("Such as AB, or ABCA for a triangle."))
    north = Line(_("Points with a north line"))

    def clean(self) -> None:
        values = self.cleaned_data
        if len({name for name, *_place in values.get("points", ())}) < len(values.get("points", ())):
            self.add_error("points", _("Give each point a name of its own."))
        try:
            sheet = sheet_in(values)
            sheet.check()
            sheet.figure(SOURCE_LANGUAGE)
        except Crowded:
            self.add_error("points", _("These points are too close together, or to the edge, for their names to fit."))
        except Unsound:
            # The validator says what is wrong.
            pass

    def sheet_figure(self, language: str) -> Figure | None:
        sheet = sheet_in(self.values)
        with suppress(Unsound, Crowded):
            sheet.check()
            return sheet.figure(language)
        return None


def sheet_in(values: Values, instruments: tuple[Instrument, ...] = ()) -> Sheet:
    return Sheet(
        points={name: (float(x), float(y)) for name, x, y in values.get("points", ())},
        lines=tuple(values.get("lines", ())),
        north=names_in(values.get("north", "")),
        instruments=instruments,
    )


def names_in(text: str) -> str:
    return "".join(filter(str.isalpha, text.upper()))


def sheet_values(sheet: Sheet) -> Values:
    points = ", ".join(f"{name}({x:.10g}, {y:.10g})" for name, (x, y) in sheet.points.items())
    return {"points": points, "lines": ", ".join(sheet.lines), "north": sheet.north}
