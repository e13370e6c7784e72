"""Answers a student's "why?" about a marked line, and lets a model reword that or the feedback.

The model is told only what the student may see. It could still work the answer out, so each sentence is checked.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from grading.anonymity import redactor_for
from grading.current_answers import current_answer
from grading.feedback import context_for
from grading.languages import TABLES, WORDS, language_for
from grading.models import Explanation, Grade, Submission
from grading.outcomes import Finding, Verdict
from grading.progress import PartProgress
from grading.written.wording import share_found, terms, tokens
from i18n.languages import language_by_script
from llmgateway.asking import is_configured, stream_text
from llmgateway.roles import Role

MOST_TOKENS = 400
_SENTENCE = re.compile(r".*?(?:[。！？\n]|[.!?](?=\s))\s*", re.DOTALL)
_ABOUT_MARKS = re.compile(WORDS.about_marks, re.I)
_CALLS_IT_RIGHT = re.compile(WORDS.calls_it_right, re.I)
_STATES_A_NUMBER = re.compile(WORDS.states_a_number)


class GivesTooMuchError(Exception):
    """The model spoke of marks, gave away what is withheld, or ran on. The template stands."""


@dataclass(frozen=True)
class Why:
    """`number` counts the grade's findings from 1, and 0 asks about the feedback as a whole."""

    progress: PartProgress
    submission: Submission
    grade: Grade
    number: int

    @classmethod
    def about(cls, progress: PartProgress, grade_id: int, number: int) -> "Why | None":
        """None unless the student can see that grade now."""
        grade = progress.shown_grade
        if grade and progress.shown and grade.pk == grade_id and grade.is_settled and number <= len(grade.findings):
            return cls(progress, progress.shown, grade, number)
        return None

    @property
    def finding(self) -> Finding | None:
        return self.grade.findings[self.number - 1] if self.number else None

    @property
    def line_before(self) -> Finding | None:
        earlier = self.grade.findings[: self.number - 1] if self.finding and self.finding.line else []
        return next((each for each in reversed(earlier) if each.line is not None and each.status != "note"), None)

    @property
    def reason(self) -> str:
        finding = self.finding
        if finding is None:
            return ""
        if finding.status == "right" and finding.line is None:
            return _("This is what the question was looking for.")
        if finding.status == "right":
            if any(each.status == "wrong" for each in self.grade.findings[: self.number - 1]):
                return _("This line follows from the one before, although it carries an earlier mistake with it.")
            return _("This line follows from what you knew before it.")
        if own := self.progress.grader.explanation(finding):
            return own
        if finding.line is None:
            return _(
                "The question was looking for more here. Read it again, and check that you answer each thing it asks."
            )
        if finding.status == "wrong":
            return _("This line does not say the same as what came before. Put one number into both, and compare them.")
        return _("The checker could not be sure of this line. Try writing it as two smaller steps.")

    @property
    def may_be_reworded(self) -> bool:
        is_safe = self.progress.shows_solution or self.progress.grader.may_be_explained_before_the_solution
        return is_safe and is_configured(Role.FEEDBACK)

    @property
    def kept_rewording(self) -> str | None:
        """Empty where the model's wording was refused."""
        kept = self.grade.explanations.filter(finding=self.number, knew_solution=self.progress.shows_solution).first()
        return kept.text if kept else None

    @cached_property
    def shown(self) -> dict[str, Any]:
        """All that the model is told, besides the student's level."""
        # As the bank has it: the student's own copy may hold their nickname.
        part, answer = self.submission.question_part, current_answer(self.submission)
        shown = {
            "question": f"{self.progress.exercise.revision.question.stem}\n{part.prompt}".strip(),
            "answer": [*answer.lines, *answer.blanks, *answer.matches, answer.text],
            "chosen": [text for n, text in enumerate(part.option_texts) if n in answer.choices],
            "verdict": self.grade.verdict,
            "feedback": self.grade.feedback,
            "findings": [each.model_dump(include={"status", "text", "message"}) for each in self.grade.findings],
        }
        if self.finding:
            shown |= {"asked_about": self.finding.text, "reason": f"{self.finding.message} {self.reason}".strip()}
        if self.progress.shows_solution:
            shown["solution"] = [*(f"{step.text} {step.maths}" for step in part.solution), self.progress.shown_key]
        return shown


def reword(why: Why) -> Iterator[str]:
    """Yields checked sentences, and keeps the whole. Raises GatewayError or GivesTooMuchError."""
    student, context = why.progress.exercise.student, context_for(why.submission)
    level = {
        "language": why.submission.language,
        "mastery": None if context.mastery is None else round(context.mastery, 1),
        "has_made_this_mistake_before": why.grade.misconception in context.recurring_misconceptions,
    }
    pieces = stream_text(
        Role.FEEDBACK,
        "grading/reword_feedback",
        data=why.shown | level,
        redact=redactor_for(why.progress.exercise).beside([why.shown["question"], why.shown.get("solution"), level]),
        about=f"student:{student.pk}",
        most_shown_tokens=MOST_TOKENS,
    )
    said = ""
    with closing(pieces):
        for sentence in _sentences(pieces):
            said += sentence
            if gives_too_much(said, why):
                # Asking again and again must not wear the check down, or the budget.
                _keep(why, "")
                raise GivesTooMuchError
            yield sentence
    _keep(why, said.strip())


def _keep(why: Why, text: str) -> None:
    Explanation.objects.get_or_create(
        grade=why.grade, finding=why.number, knew_solution=why.progress.shows_solution, defaults={"text": text}
    )


def gives_too_much(said: str, why: Why) -> bool:
    if len(tokens(said)) > language_for(language_by_script(said)).longest_explanation:
        return True
    if _ABOUT_MARKS.search(said) or (why.grade.verdict == Verdict.INCORRECT and _CALLS_IT_RIGHT.search(said)):
        return True
    return not why.progress.shows_solution and _reveals_key(said, why)


def _reveals_key(said: str, why: Why) -> bool:
    part, said = why.progress.part, unicodedata.normalize("NFKC", said)
    given = " ".join([*why.shown["answer"], why.grade.feedback, *(each.message for each in why.grade.findings)])
    seen = f"{why.shown['question']} {given}"
    keys = [
        *(part.single_key.answers if part.single_key else ()),
        *([why.progress.grader.shown_key(part)] if part.single_key else ()),
    ]
    # A number of the key's is barred even if the question has it too, unless the student wrote it.
    key_numbers = _numbers(" ".join(keys)) - _numbers(given)
    places = {str(n + 1) for n in range(len(why.grade.findings))}
    if _numbers(said) & key_numbers or _numbers(said) - _numbers(seen) - places or _STATES_A_NUMBER.search(said):
        return True
    words = {word for word, n in TABLES.number_words.items() if str(n) in key_numbers or (n > 2 and word not in seen)}
    if words & set(tokens(said)):
        return True
    is_worked_out = any(f" {_spelled(key)} " in f" {_spelled(said)} " for key in keys)
    points = (line.description for line in why.progress.grader.scheme(part) if line.is_key_point)
    secrets = [terms(text) - terms(seen) for text in (part.reference_text, *points)]
    return is_worked_out or any(share_found(secret, terms(said)) >= 0.4 for secret in secrets)


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:\.\d+)?", text.replace("\\.", ".")))


def _spelled(text: str) -> str:
    """Its letters and numbers in order, so that a fraction is the same in LaTeX and in plain text."""
    return " ".join(tokens(re.sub(r"\\[a-zA-Z]+", " ", text)))


def _sentences(pieces: Iterator[str]) -> Iterator[str]:
    unsaid = ""
    for piece in pieces:
        unsaid += piece.replace("\0", "")
        while found := _SENTENCE.match(unsaid):
            yield found[0]
            unsaid = unsaid[found.end() :]
    if unsaid:
        yield unsaid
