from collections.abc import Iterator
from typing import Any, Self

from django.utils.translation import gettext_lazy
from pydantic import Field

from mathcore import Verdict
from mathcore.working import Scheme
from questions.answers import Answer
from questions.content import Key, Misconception, Part, Question
from questions.validator.derivation import keys_are
from questions.validator.keys import key_faults
from questions.validator.marking import verdict_on
from questions.validator.report import Unsound

UNREADABLE_MATHS = "3+*("


def right_text(key: Key) -> str:
    return f"{key.answers[0]} {key.unit or ''}".strip()


def wrong_text(key: Key) -> str:
    return "-1" if not key.is_text and verdict_on(key, "98765") == Verdict.CORRECT else "98765"


class TypedPart(Part):
    """The answer is one value, which is compared with the key."""

    # None in a draft that has no answer yet.
    key: Key | None = None
    follow_through: str = ""
    misconceptions: tuple[Misconception, ...] = ()

    @property
    def single_key(self) -> Key | None:
        return self.key

    def with_box_keys(self, keys: tuple[Key, ...]) -> Self:
        return self.model_copy(update={"key": next(iter(keys), None)})

    @property
    def known_errors(self) -> tuple[Misconception, ...]:
        return self.misconceptions

    @property
    def follow_through_rule(self) -> str:
        return self.follow_through

    @property
    def mark_scheme(self) -> Scheme:
        return Scheme()

    def faults(self, question: Question) -> Iterator[Unsound]:
        return key_faults(self.key, self.given, question.text_of(self))

    def is_keyed_to(self, derived: Any, language: str) -> bool:
        return keys_are(self.box_keys, derived, language)

    def right_answer(self) -> Answer:
        return Answer(text=right_text(self.key) if self.key else "")

    def wrong_answers(self) -> list[Answer]:
        texts = [error.response for error in self.misconceptions] or map(wrong_text, self.box_keys)
        return [Answer(text=text) for text in texts]

    def unreadable_answer(self) -> Answer:
        return Answer(text="" if self.key and self.key.is_text else UNREADABLE_MATHS)


class ExpressionPart(TypedPart):
    type = "expression"
    label = gettext_lazy("Expression")

    # Lines of working may be typed above the answer. They are ticked and crossed, but only the answer earns marks.
    offers_working: bool = Field(default=False, exclude_if=lambda offers: not offers)

    @property
    def takes_working(self) -> bool:
        return self.offers_working

    def answers_fit(self, edited: Part) -> bool:
        return isinstance(edited, ExpressionPart)


class NumericPart(ExpressionPart):
    type = "numeric"
    label = gettext_lazy("Numeric")
    asks_for_a_number = True
