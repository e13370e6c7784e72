from authoring.editor.part_form import Values, edits
from authoring.editor.parts.typed import TypedForm
from authoring.editor.sheet_fields import SheetFields, sheet_in, sheet_values
from questions.content import Figure, Question
from questions.parts import MeasurementPart


@edits(MeasurementPart)
class MeasurementForm(SheetFields, TypedForm[MeasurementPart]):
    # No measurement is exact, so how near it must be is not folded away.
    folded = ("given", *(name for name in TypedForm.folded if name not in ("accuracy", "amount")))

    @classmethod
    def values_of(cls, part: MeasurementPart) -> Values:
        return super().values_of(part) | sheet_values(part.sheet)

    def settings(self, values: Values) -> Values:
        sheet, before = sheet_in(values), self.original
        is_same_sheet = isinstance(before, MeasurementPart) and before.sheet == sheet
        return super().settings(values) | {"sheet": sheet} | ({} if is_same_sheet else {"task": None})

    def figure(self, language: str, before: Question | None) -> Figure | None:
        return self.sheet_figure(language)
