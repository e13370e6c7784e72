"""A whole question in the editor. The browser holds the only copy, and posts all of it each time."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.language_choices import language_choices
from accounts.models import User
from authoring.editor.fields import Lines, Prose, lines_of
from authoring.editor.part_form import FoldedForm, PartForm, Values
from authoring.editor.parts import part_forms
from questions.content import Question, RandomNumbers
from questions.models import Item
from questions.own_skills import skill_choices
from questions.parts import PART_TYPES, TYPE_NAMES, NumericPart
from questions.random_numbers.filling import has_placeholders
from questions.skill_select import SkillSelect

MAX_PARTS = 26
MOST_ROWS = 14
FIRST_TYPE = NumericPart
DIFFICULTIES = {1: _("Easy"), 2: _("Medium"), 3: _("Hard")}
ITEM_FIELDS = ("title", "skill", "difficulty", "is_shared")


class QuestionForm(FoldedForm):
    title = forms.CharField(label=_("Title (students do not see it)"), required=False, max_length=200)
    skill = forms.ChoiceField(label=_("Skill"), required=False, widget=SkillSelect)
    difficulty = forms.TypedChoiceField(label=_("Difficulty"), choices=DIFFICULTIES, coerce=int)
    language = forms.ChoiceField(label=_("Language of the question"), choices=language_choices)
    is_shared = forms.BooleanField(label=_("Share with the school's teachers"), required=False)
    drops_figure = forms.BooleanField(label=_("Leave out the generated figure"), required=False)
    stem = Prose(_("Introduction, shown above every part"))
    numbers = Lines(_("Named numbers"), help_text=_("One a line, such as a = 2..9, or b = 2, 3, 5, or c = a*b."))
    conditions = Lines(_("Conditions"), help_text=_("One a line, such as a > b, or a != 0, or a/b is whole."))

    def __init__(self, data: Mapping[str, Any], *, teacher: User, original: Question | None) -> None:
        super().__init__(data)
        self.original = original
        self.skills = [("", _("None")), *skill_choices(teacher)]
        _set_choices(self, "skill", self.skills)
        for field in self.number_fields:
            field.field.widget.attrs["rows"] = min(len(lines_of(field.value() or "")) + 3, MOST_ROWS)
        self.parts = [self._part_form(prefix) for prefix in _prefixes(data)]
        if len(self.parts) == 1:
            for part in self.parts:
                if "skill" in part.fields and not part["skill"].value():
                    del part.fields["skill"]

    @property
    def order(self) -> str:
        return ",".join(str(part.prefix) for part in self.parts)

    @property
    def may_add_part(self) -> bool:
        return len(self.parts) < MAX_PARTS

    @property
    def bank_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in ("stem", "drops_figure", "numbers", "conditions")]

    @property
    def number_fields(self) -> list[forms.BoundField]:
        return [self["numbers"], self["conditions"]]

    def unreadable_fields(self) -> list[forms.BoundField]:
        """The validator judges the question itself."""
        rows = [row for part in self.parts for listed in part.row_forms.values() for row in listed]
        return [field for form in (self, *self.parts, *rows) for field in form if field.errors]

    def question(self) -> Question:
        values = self.values
        drawn = (figure for part in self.parts if (figure := part.figure(values["language"], self.original)))
        parts = [part.part() for part in self.parts]
        if self.original and self.original.stem.split() != values["stem"].split():
            # Other words may ask for something else to be done with what is set, so the task proves nothing.
            parts = [
                part.model_copy(update={"task": None}) if part.given or part.option_texts else part for part in parts
            ]
        question = Question(
            language=values["language"] or "en",
            stem=values["stem"],
            hero=self.original.hero if self.original else "",
            figure=None if values["drops_figure"] else next(drawn, self.original.figure if self.original else None),
            parts=tuple(parts),
        )
        numbers = RandomNumbers(definitions=lines_of(values["numbers"]), conditions=lines_of(values["conditions"]))
        is_random = numbers.definitions or numbers.conditions or has_placeholders(question)
        return question.model_copy(update={"numbers": numbers}) if is_random else question

    def item_fields(self) -> Values:
        fields = {name: self.cleaned_data[name] for name in ITEM_FIELDS}
        return {"skill_id": fields.pop("skill") or None} | fields

    def _part_form(self, prefix: str) -> PartForm:
        originals = {str(place): part for place, part in enumerate(self.original.parts if self.original else ())}
        original = originals.get(str(self.data.get(f"{prefix}-origin")))
        kind = PART_TYPES.get(str(self.data.get(f"{prefix}-type")), FIRST_TYPE)
        form = part_forms()[kind.type](self.data, prefix=prefix, kind=kind, original=original)
        _set_choices(form, "type", list(TYPE_NAMES.items()))
        _set_choices(form, "skill", self.skills)
        return form


def _set_choices(form: forms.Form, name: str, choices: list[Any]) -> None:
    if isinstance(field := form.fields.get(name), forms.ChoiceField):
        field.choices = choices


def _prefixes(data: Mapping[str, Any]) -> list[str]:
    return list(dict.fromkeys(re.findall(r"p[0-9]{1,4}\b", str(data.get("order", "")))))[:MAX_PARTS] or ["p0"]


def blank_data(language: str) -> Values:
    return editor_data(Question(language=language, parts=(FIRST_TYPE(),)), Item()) | {"p0-marks": ""}


def editor_data(question: Question, item: Item) -> Values:
    """What the browser would post for this question."""
    data = {
        "title": item.title,
        "skill": item.skill_id or "",
        "difficulty": item.difficulty,
        "is_shared": item.is_shared,
    }
    data |= {"language": question.language, "stem": question.stem}
    if numbers := question.numbers:
        data |= {"numbers": "\n".join(numbers.definitions), "conditions": "\n".join(numbers.conditions)}
    for place, part in enumerate(question.parts):
        data |= part_forms()[part.type].data_for(part, f"p{place}") | {f"p{place}-origin": place}
    return data | {"order": ",".join(f"p{place}" for place in range(len(question.parts)))}


def rearranged(posted: QueryDict, change: str) -> QueryDict:
    """The posted data after `add_part`, `remove:p1`, `raise:p1` or `add_row:p1-options`."""
    deed, _colon, target = change.partition(":")
    data = posted.copy()
    order = _prefixes(data)
    if deed == "add_part":
        order.append(f"p{max(int(prefix[1:]) for prefix in order) + 1}")
        kind = str(data.get(f"{order[-2]}-type"))
        data[f"{order[-1]}-type"] = kind if kind in PART_TYPES else FIRST_TYPE.type
    elif deed == "remove" and target in order and len(order) > 1:
        order.remove(target)
    elif deed == "raise" and target in order[1:]:
        order.insert(order.index(target) - 1, order.pop(order.index(target)))
    elif deed == "add_row" and re.fullmatch("[0-9]{1,4}", count := str(data.get(f"{target}-count", ""))):
        data[f"{target}-count"] = str(int(count) + 1)
    data["order"] = ",".join(order)
    return data
