"""Runs every check on every part of a question."""

import string
from collections.abc import Iterator
from dataclasses import dataclass

from i18n import SOURCE_LANGUAGE
from i18n import gettext_lazy as _
from mathcore.printing import to_latex
from mathcore.question_numbers import Given
from mathcore.tree import Brackets, Node, Relation, substitute, variables
from questions.content import Part, Question
from questions.validator import derivation, instructions, teaching
from questions.validator.conditions import prove
from questions.validator.marking import agrees, read
from questions.validator.report import Code, Fault, Report, Unsound, incomplete, report_on
from questions.validator.search import Values


def validate(question: Question, language: str = SOURCE_LANGUAGE) -> Report:
    """Proved only if every marked part's key was derived independently. Messages are in `language`."""
    checks = [_PartCheck(question, place) for place in range(len(question.parts))]
    faults: list[Fault] = []
    for check in checks:
        faults += (fault.fault(language, check.place) for fault in check.faults())
    marked = [check for check in checks if check.part.is_answered]
    return report_on(faults, derived=bool(marked) and all(check.is_derived for check in marked))


@dataclass
class _PartCheck:
    question: Question
    place: int
    is_derived: bool = False
    solution: Values | None = None

    @property
    def part(self) -> Part:
        return self.question.parts[self.place]

    @property
    def text(self) -> str:
        """All that the student has been shown by this part."""
        figure = self.question.figure
        prompts = ["; ".join([part.prompt, *part.data_shown]) for part in self.question.parts[: self.place + 1]]
        return "\n".join([self.question.stem, figure.alt if figure else "", *prompts]).strip()

    def faults(self) -> list[Unsound]:
        if malformed := _gathered(self._structure_faults()):
            return malformed
        faults = _gathered(self._key_faults()) or self._text_faults()
        checks = [self._follow_through_faults()]
        key = self.part.single_key
        if key and not key.is_text:
            checks += [
                teaching.misconception_faults(self.part, key, self.text),
                teaching.hint_faults(self.part, key, self.text),
            ]
        faults += [fault for check in checks for fault in _gathered(check)]
        return faults + _gathered(teaching.solution_faults(self.part, self.solution))

    def _structure_faults(self) -> Iterator[Unsound]:
        question, part = self.question, self.part
        if not (question.stem.strip() or part.prompt.strip() or part.given or question.figure):
            yield incomplete(_("Write the question."))
        if part.marks < 1 and part.is_answered:
            yield incomplete(_("Give it at least one mark."))
        yield from part.faults(question)

    def _key_faults(self) -> Iterator[Unsound]:
        part, language = self.part, self.question.language
        earlier_answers = self._earlier_answers().values()
        given = Given("; ".join([self.text, *earlier_answers]))
        if part.conditions:
            self.solution, faults = prove(part.conditions, self.text, given)
            yield from faults
            if self.solution is not None:
                yield from derivation.stated_answer_faults(part, part.conditions, language)
        if part.task:
            yield from derivation.task_faults(part, part.task, self.text, given, language)
        self.is_derived = bool(part.conditions or part.task)

    def _text_faults(self) -> list[Unsound]:
        part = self.part
        try:
            if not part.task:
                instructions.check_given_is_shown(part, self.text)
            self.is_derived |= instructions.follows_from_text(self.question, part)
            if not self.is_derived:
                derivation.follows_from_given(part)
        except Unsound as fault:
            return [fault]
        return []

    def _earlier_answers(self) -> dict[str, str]:
        """By the letters that a follow-through rule calls them."""
        named = zip(string.ascii_lowercase, self.question.parts[: self.place], strict=False)
        return {name: key.answers[0] for name, part in named if (key := part.single_key) and key.answers}

    def _follow_through_faults(self) -> Iterator[Unsound]:
        rule, key = self.part.follow_through_rule, self.part.single_key
        if not rule:
            return
        keys, tree = self._earlier_answers(), read(rule)
        used = variables(tree) & keys.keys()
        result = substitute(tree, {name: _value_part(read(keys[name])) for name in used})
        if not (used and key and agrees(to_latex(result), key.answers[0], key.tolerance, key.unit)):
            yield Unsound(
                Code.BAD_FOLLOW_THROUGH,
                _(
                    "With the earlier parts' answers as a, b, c, the rule {rule} does not give this part's answer.",
                    rule=rule,
                ),
            )


def _value_part(answer: Node) -> Node:
    return Brackets(answer.sides[-1] if isinstance(answer, Relation) else answer)


def _gathered(check: Iterator[Unsound]) -> list[Unsound]:
    """What a check yields, and what it raises when it cannot go on."""
    faults: list[Unsound] = []
    try:
        for fault in check:
            faults.append(fault)
    except Unsound as fault:
        faults.append(fault)
    return faults
