from django import forms
from django.utils.translation import gettext_lazy as _

from authoring.editor.fields import Amount, Line, Prose, as_typed
from authoring.editor.part_form import FoldedForm, PartForm, Rows, Values, edits
from authoring.editor.parts.gaps import task_kept
from exchange.building import TRUE_AND_FALSE
from questions.content import Option
from questions.parts import ChoicePart, MultipleChoicePart, TrueFalsePart


class OptionForm(FoldedForm):
    folded = ("feedback", "percent")

    wording = Prose(_("Option"), rows=1)
    is_right = forms.BooleanField(label=_("This is right"), required=False)
    feedback = Prose(_("Feedback for choosing it"), rows=1)
    percent = Amount(_("Its own share of the marks (%)"), min_value=-100, max_value=100)
    misconception = Line(widget=forms.HiddenInput)


def _usual_credit(kind: type[ChoicePart], is_right: bool, right_count: int) -> float:
    return is_right / (max(right_count, 1) if kind is MultipleChoicePart else 1)


@edits(ChoicePart, MultipleChoicePart)
class ChoiceForm(PartForm[ChoicePart]):
    rows = (Rows("options", OptionForm, _("Options"), _("Add an option"), filled_by=("wording",), shown=4),)

    keeps_order = forms.BooleanField(
        label=_("Keep the options in this order"),
        required=False,
        help_text=_(
            "Otherwise they are shuffled for each student, unless the words rely on it, as “all of the above” does."
        ),
    )

    @classmethod
    def values_of(cls, part: ChoicePart) -> Values:
        is_single = not isinstance(part, MultipleChoicePart)
        ticks = [option.credit >= 1 if is_single else option.credit > 0 for option in part.options]
        options = []
        for option, is_right in zip(part.options, ticks, strict=True):
            is_usual = abs(option.credit - _usual_credit(type(part), is_right, sum(ticks))) < 1e-9
            percent = "" if is_usual else as_typed(option.credit * 100)
            shown = {"wording": option.text, "is_right": is_right, "percent": percent}
            options.append(shown | {"feedback": option.feedback, "misconception": option.misconception})
        return {"options": options, "keeps_order": part.keeps_order}

    def settings(self, values: Values) -> Values:
        right_count = sum(row["is_right"] for row in values["options"])
        options = []
        for row in values["options"]:
            usual = _usual_credit(self.kind, row["is_right"], right_count)
            # A tick outranks a penalty left over from when the option was wrong.
            is_own = row["percent"] is not None and not (row["is_right"] and row["percent"] <= 0)
            options.append(
                Option(
                    text=row["wording"],
                    credit=row["percent"] / 100 if is_own else usual,
                    feedback=row["feedback"],
                    misconception="" if row["is_right"] else row["misconception"],
                )
            )
        task = task_kept(self.original, values["prompt"], {"options": tuple(options)})
        given = self.original.given if self.original and task else ""
        return {"options": options, "keeps_order": values["keeps_order"], "task": task, "given": given}


@edits(TrueFalsePart)
class TrueFalseForm(PartForm[ChoicePart]):
    folded = ("if_true", "if_false", *PartForm.folded)

    truth = forms.ChoiceField(
        label=_("The statement is"),
        required=False,
        choices=[("true", _("True")), ("false", _("False"))],
        widget=forms.RadioSelect,
    )
    if_true = Prose(_("Feedback for choosing true"), rows=1)
    if_false = Prose(_("Feedback for choosing false"), rows=1)

    @classmethod
    def values_of(cls, part: ChoicePart) -> Values:
        values: Values = {}
        for name, option in zip(("true", "false"), part.options, strict=False):
            values |= {f"if_{name}": option.feedback} | ({"truth": name} if option.credit > 0 else {})
        return values

    def settings(self, values: Values) -> Values:
        language = str(self.data.get("language"))
        return {
            "options": [
                Option(text=words.say(language), credit=values["truth"] == name, feedback=values[f"if_{name}"])
                for name, words in zip(("true", "false"), TRUE_AND_FALSE, strict=True)
            ]
        }
