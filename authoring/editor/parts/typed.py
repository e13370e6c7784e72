import re
from contextlib import suppress
from typing import ClassVar, TypeVar

from django import forms
from django.utils.translation import gettext_lazy as _

from authoring.editor.fields import Line, Lines, lines_of
from authoring.editor.key_fields import KeyFields, OtherAnswerForm, key_values, other_answer_values, read_key
from authoring.editor.part_form import PartForm, Rows, Values, edits
from mathcore.errors import Unreadable
from mathcore.reading import parse
from mathcore.tree import variables
from questions.content import Conditions, Key, Misconception
from questions.keys import amount_of
from questions.parts import ExpressionPart, NumericPart
from questions.parts.typed import TypedPart
from questions.random_numbers.placing import PLACEHOLDER

T = TypeVar("T", bound=TypedPart)

DOMAINS = {
    "": _("Any real numbers"),
    "positive": _("Positive numbers"),
    "integer": _("Integers"),
    "positive_integer": _("Positive integers"),
    "nonnegative_integer": _("Whole numbers, from zero"),
}


def _condition_values(conditions: Conditions | None) -> Values:
    if conditions is None:
        return {"equations": "", "asked": "", "domain": ""}
    asked = next(iter(conditions.answer), "")
    domain = conditions.unknowns.get(asked, "")
    equations = "\n".join(conditions.equations + conditions.constraints)
    return {"equations": equations, "asked": asked, "domain": domain if domain in DOMAINS else ""}


class TypedForm(KeyFields, PartForm[T]):
    rows: ClassVar[tuple[Rows, ...]] = (
        Rows(
            "others",
            OtherAnswerForm,
            _("Part marks and feedback for other answers"),
            _("Add another answer"),
            filled_by=("answer", "feedback"),
            is_folded=True,
        ),
    )
    folded = ("accuracy", "amount", "equations", "asked", "domain", "follow_through", *PartForm.folded)

    given = Line(
        _("Expression or equation that is set"),
        help_text=_("Optional. Working starts from it, and copying it earns nothing. Students do not see this box."),
    )
    equations = Lines(
        _("The problem as equations"),
        help_text=_(
            "One a line, with any inequalities. They are solved, to prove that the problem has just your answer."
        ),
    )
    asked = Line(_("Letter whose value is asked for"))
    domain = forms.ChoiceField(label=_("The letters stand for"), required=False, choices=DOMAINS)
    follow_through = Line(
        _("Follow through from earlier parts"),
        help_text=_("This answer in terms of the earlier answers a, b, c, such as 2a+1."),
    )

    @classmethod
    def values_of(cls, part: T) -> Values:
        key = part.key or Key(answers=())
        slips = [
            {"answer": slip.response, "feedback": slip.feedback, "misconception": slip.name}
            for slip in part.misconceptions
        ]
        others = [*map(other_answer_values, key.alternatives), *slips]
        settings = {"given": part.given, "follow_through": part.follow_through, "others": others}
        return key_values(key) | _condition_values(part.conditions) | settings

    def settings(self, values: Values) -> Values:
        slips = [row for row in values["others"] if row["misconception"] and row["answer"] and not row["percent"]]
        key = read_key(values, [row for row in values["others"] if row not in slips])
        kept = self.original if self._had_answers(key) else None
        return {
            "key": key if key.answers else None,
            "given": values["given"],
            "follow_through": values["follow_through"],
            "conditions": self._conditions(values, key),
            # The editor cannot show a generator's task, so a task that may be stale is let go.
            "task": kept.task if kept and kept.prompt == values["prompt"] else None,
            "misconceptions": [
                Misconception(name=row["misconception"], response=row["answer"], feedback=row["feedback"])
                for row in slips
            ],
        }

    def _conditions(self, values: Values, key: Key) -> Conditions | None:
        lines = lines_of(values["equations"])
        if not (lines and key.answers):
            return None
        before = self.original.conditions if self.original else None
        shown = _condition_values(before)
        if before is None or (shown["asked"], shown["domain"]) != (values["asked"], values["domain"]):
            return _read_conditions(lines, key, values, {})
        if lines == lines_of(shown["equations"]) and self._had_answers(key):
            return before
        # A model or a generator gives unknowns longer names, and each a domain of its own.
        kept = {name: domain for name, domain in before.unknowns.items() if name in values["equations"]}
        return _read_conditions(lines, key, values, kept)

    def _had_answers(self, key: Key) -> bool:
        before = self.original.single_key if self.original else None
        return before is not None and before.answers == key.answers


@edits(NumericPart, ExpressionPart)
class ExpressionForm(TypedForm[ExpressionPart]):
    folded = ("offers_working", *TypedForm.folded)

    offers_working = forms.BooleanField(
        label=_("Give lines for working, which is checked but earns no marks"), required=False
    )

    @classmethod
    def values_of(cls, part: ExpressionPart) -> Values:
        return super().values_of(part) | {"offers_working": part.offers_working}

    def settings(self, values: Values) -> Values:
        return super().settings(values) | {"offers_working": values["offers_working"]}


def _without_its_unit(answer: str) -> str:
    if not (found := PLACEHOLDER.search(answer)):
        return amount_of(answer)
    return found[0] if amount_of(PLACEHOLDER.sub("7", answer)) == "7" else answer


def _read_conditions(lines: tuple[str, ...], key: Key, values: Values, known: dict[str, str]) -> Conditions:
    domain = values["domain"] or "real"
    not_letters = "|".join(["triangle", PLACEHOLDER.pattern, *(rf"(?<![A-Za-z]){re.escape(name)}\b" for name in known)])
    unknowns = dict(known)
    for line in lines:
        with suppress(Unreadable):
            unknowns |= dict.fromkeys(sorted(variables(parse(re.sub(not_letters, "(1)", line)))), domain)
    named, _equals, value = _without_its_unit(key.answers[0]).rpartition("=")
    asked = values["asked"] or named.strip() or ("x" if "x" in unknowns else next(iter(unknowns), "x"))
    constraints = tuple(line for line in lines if re.search(r"[<>≤≥≠]|!=|\bor\b|^[^=]*$", line))
    return Conditions(
        unknowns={asked: domain} | unknowns,
        equations=tuple(line for line in lines if line not in constraints),
        constraints=constraints,
        answer={asked: value.strip()},
    )
