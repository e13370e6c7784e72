"""What every type of part has in the editor, and what a type adds to it."""

import builtins
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from authoring.editor.fields import MARKS, Line, Prose
from exchange.building import MAX_ANSWERS, MAX_MARKS
from questions.content import Figure, Part, Question, Step
from questions.skill_select import SkillSelect

Values = dict[str, Any]
P = TypeVar("P", bound=Part)
F = TypeVar("F", bound="type[PartForm[Any]]")


class FoldedForm(forms.Form):
    """The fields named in `folded` are shown only when the teacher asks for more."""

    folded: ClassVar[tuple[str, ...]] = ()

    @property
    def open_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in self.folded]

    @property
    def folded_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.folded if name in self.fields and not self[name].is_hidden]

    @property
    def uses_folded_fields(self) -> bool:
        return any(field.value() or field.errors for field in self.folded_fields)

    @property
    def values(self) -> Values:
        """A field with an error counts as empty."""
        self.is_valid()
        return {name: self.cleaned_data.get(name, field.to_python("")) for name, field in self.fields.items()}


@dataclass(frozen=True)
class Rows:
    """A list within a part, such as its options. A row whose `filled_by` fields are empty is left out."""

    name: str
    form: type[FoldedForm]
    legend: str | Promise
    add_label: str | Promise
    filled_by: tuple[str, ...]
    shown: int = 1
    help_text: str | Promise = ""
    is_folded: bool = False


class PartForm(FoldedForm, Generic[P]):
    """A type adds fields and `rows`, and says how they map to a `Part` in `values_of` and `settings`."""

    usual_marks: ClassVar[int] = 1
    rows: ClassVar[tuple[Rows, ...]] = ()
    # A change to one of these changes which fields are shown.
    reshaped_by: ClassVar[tuple[str, ...]] = ("type",)
    folded: ClassVar[tuple[str, ...]] = ("hints", "solution", "skill")

    type = forms.ChoiceField(label=_("Type"))
    marks = forms.IntegerField(label=MARKS, required=False, min_value=1, max_value=MAX_MARKS)
    prompt = Prose(_("Question"), rows=3)
    hints = Prose(_("Hints"), help_text=_("One a line, from gentle to strong."))
    solution = Prose(
        _("Worked solution"),
        rows=3,
        help_text=_(
            "Leave an empty line between steps. Mathematics between $$ and $$ at the end of a step is checked."
        ),
    )
    skill = forms.ChoiceField(label=_("Skill of this part, if it differs"), required=False, widget=SkillSelect)
    # The part's place in the revision that is being edited.
    origin = Line(widget=forms.HiddenInput)

    def __init__(self, data: Mapping[str, Any], *, prefix: str, kind: builtins.type[P], original: Part | None) -> None:
        super().__init__(data, prefix=prefix)
        if "marks" in self.fields:
            self.fields["marks"].widget.attrs["placeholder"] = self.usual_marks
        self.kind = kind
        self.original = original
        self.row_forms = {
            rows.name: [rows.form(data, prefix=f"{prefix}-{rows.name}-{n}") for n in range(self._row_count(rows))]
            for rows in self.rows
        }

    @classmethod
    def values_of(cls, part: P) -> Values:
        """This type's fields as they show `part`. Each of `rows` gives a list of such values."""
        return {}

    def settings(self, values: Values) -> Values:
        """The fields of `Part` that this type sets."""
        return {}

    def figure(self, language: str, before: Question | None) -> Figure | None:
        """The question's figure, where this type's fields describe one. `before` is what is being edited."""
        return None

    @classmethod
    def data_for(cls, part: P, prefix: str) -> Values:
        steps = (f"{step.text} {f'$${step.maths}$$' if step.maths else ''}".strip() for step in part.solution)
        values = {"type": part.type, "marks": part.marks or 1, "prompt": part.prompt, "skill": part.skill}
        values |= {"hints": "\n".join(" ".join(hint.split()) for hint in part.hints), "solution": "\n\n".join(steps)}
        values |= cls.values_of(part)
        for rows in cls.rows:
            listed: Any = values.pop(rows.name, [])
            values[f"{rows.name}-count"] = len(listed) or rows.shown
            values |= {f"{rows.name}-{n}-{name}": each for n, row in enumerate(listed) for name, each in row.items()}
        return {f"{prefix}-{name}": value for name, value in values.items()}

    @property
    def reshaping_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.reshaped_by]

    @property
    def row_groups(self) -> list[dict[str, Any]]:
        return [{"rows": rows, "forms": self.row_forms[rows.name]} for rows in self.rows]

    @property
    def uses_folded_fields(self) -> bool:
        return super().uses_folded_fields or any(self._filled(rows) for rows in self.rows if rows.is_folded)

    def part(self) -> P:
        values: Values = self.values | {rows.name: self._filled(rows) for rows in self.rows}
        shared: Values = {
            "marks": values.get("marks") or self.usual_marks,
            "prompt": values["prompt"],
            "skill": values.get("skill", ""),
            "hints": [hint.strip() for hint in values.get("hints", "").split("\n") if hint.strip()],
            "solution": self._solution(values.get("solution", "")),
        }
        return self.kind(**shared | self.settings(values))

    def _solution(self, typed: str) -> list[Step]:
        """Its pictures cannot be edited, so they stay only while no step is changed."""
        steps = [_step(text) for text in re.split(r"\n\s*\n", typed) if text]
        before = self.original.solution if self.original else ()
        return list(before) if steps == [Step(text=step.text, maths=step.maths) for step in before] else steps

    def _filled(self, rows: Rows) -> list[Values]:
        listed = (form.values for form in self.row_forms[rows.name])
        return [values for values in listed if any(values[name] for name in rows.filled_by)]

    def _row_count(self, rows: Rows) -> int:
        count = str(self.data.get(f"{self.prefix}-{rows.name}-count", ""))
        return min(int(count), MAX_ANSWERS) if re.fullmatch("[0-9]{1,4}", count) else rows.shown


def _step(text: str) -> Step:
    words, dollars, maths = text.strip().removesuffix("$$").rpartition("$$")
    if dollars and text.strip().endswith("$$"):
        return Step(text=words.strip(), maths=maths.strip())
    return Step(text=text.strip())


PART_FORMS: dict[str, type[PartForm]] = {}


def edits(*types: type[Part]) -> Callable[[F], F]:
    def register(form: F) -> F:
        PART_FORMS.update({kind.type: form for kind in types})
        return form

    return register
