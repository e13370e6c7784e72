"""What the forms of tables, trees, Venn diagrams and charts share. A gap is typed as ? and then its answer."""

import re
from typing import ClassVar, TypeVar

from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from authoring.editor.fields import Line, Prose
from authoring.editor.part_form import FoldedForm, PartForm, Rows, Values
from questions.content import Misconception, Part, Task
from questions.parts.gaps import Cell, GapsPart

P = TypeVar("P", bound=GapsPart)
# Neither a formula nor a placeholder is ever split.
_WHOLE = r"\$[^$]+\$|\[\[.*?\]\]|\\."


def split_at(marks: str, line: str) -> list[str]:
    cuts = [found.start() for found in re.finditer(f"{_WHOLE}|([{marks}])", line) if found[1]]
    return [line[start + 1 : end].strip() for start, end in zip([-1, *cuts], [*cuts, len(line)], strict=True)]


def read_cell(typed: str, name: str = "") -> Cell:
    if typed[:1] in ("?", "？") and (answer := typed[1:].strip().strip("$")):
        return Cell(answer=answer, name=name)
    return Cell(text=typed, name=name)


def read_named_cell(line: str) -> Cell:
    *name, typed = split_at(":：", line)
    return read_cell(typed, ": ".join(name))


def as_typed(cell: Cell) -> str:
    typed = f"?{cell.answer}" if cell.answer else cell.text
    return f"{cell.name}: {typed}".strip() if cell.name else typed


def task_kept(before: Part | None, prompt: str, fields: Values) -> Task | None:
    """The editor cannot show a generator's task, so a task that may be stale is let go."""
    is_unchanged = before and before.prompt == prompt and before.model_copy(update=fields) == before
    return before.task if before and is_unchanged else None


class MistakeForm(FoldedForm):
    answer = Line(_("If the answer is"))
    feedback = Prose(_("Feedback"), rows=1)
    misconception = Line(widget=forms.HiddenInput)


def mistake_rows(help_text: str | Promise) -> Rows:
    legend, add_label = _("Feedback for wrong answers"), _("Add another answer")
    return Rows("mistakes", MistakeForm, legend, add_label, ("answer", "feedback"), help_text=help_text, is_folded=True)


class GapsForm(PartForm[P]):
    usual_marks: ClassVar[int] = 2
    rows = (
        mistake_rows(
            _("Give what is in each gap, with ; between them. Leave a place empty where anything may be there.")
        ),
    )

    @classmethod
    def layout_values(cls, part: P) -> Values:
        raise NotImplementedError

    def layout(self, values: Values) -> Values:
        """The part's cells, and its own type's fields."""
        raise NotImplementedError

    @classmethod
    def values_of(cls, part: P) -> Values:
        errors = part.misconceptions
        mistakes = [{"answer": each.response, "feedback": each.feedback, "misconception": each.name} for each in errors]
        return cls.layout_values(part) | {"mistakes": mistakes}

    def settings(self, values: Values) -> Values:
        layout, before = self.layout(values), self.original
        return layout | {
            "task": task_kept(before, values["prompt"], layout),
            "tolerance": before.tolerance if isinstance(before, GapsPart) else None,
            "misconceptions": [
                Misconception(name=row["misconception"], response=row["answer"], feedback=row["feedback"])
                for row in values["mistakes"]
            ],
        }
