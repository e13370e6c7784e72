"""What tables, trees, Venn diagrams and charts share: cells, some of which are gaps for the student to fill."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, Self

from i18n import gettext_lazy as _
from mathcore import Verdict
from mathcore.errors import TooLarge, Undefined
from mathcore.evaluation import evaluate
from questions.answers import Answer
from questions.content import BLANK, Key, Misconception, Part, Question, Value
from questions.keys import is_mathematics
from questions.parts.typed import UNREADABLE_MATHS, wrong_text
from questions.validator.derivation import keys_are
from questions.validator.keys import key_faults
from questions.validator.marking import read, verdict_on
from questions.validator.report import Code, Unsound, incomplete

MOST_GAPS = 40
MOST_GAP_CHARACTERS = 200
# What a student puts in a gap that they cannot do, so that the others are marked.
PASSED = frozenset("-–—−?？")
_ONE_NUMBER = re.compile(r"[-−]?(?:(?:\d+ )?[\d.]+(?: ?/ ?\d+)?%?|\d*\\[dt]?frac\{[-−]?\d+\}\{\d+\})")


class Cell(Value):
    """With an `answer` it is a gap, and otherwise it shows `text`. `name` is that of its branch or bar."""

    text: str = ""
    answer: str = ""
    name: str = ""


def number_in(text: str) -> Fraction | None:
    """The value of a cell or a typed answer, where that is a rational number."""
    try:
        value = evaluate(read(text.strip().strip("$")))
    except (Unsound, Undefined, TooLarge, LookupError):
        return None
    return value if isinstance(value, Fraction) else None


class GapsPart(Part):
    """`Answer.blanks` has a text for each gap. A misconception parts them with ";", and may leave some empty."""

    cells: tuple[Cell, ...] = ()
    tolerance: dict[str, float] | None = None
    misconceptions: tuple[Misconception, ...] = ()

    @property
    def gaps(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.answer]

    @property
    def box_keys(self) -> tuple[Key, ...]:
        return tuple(self._key(gap.answer) for gap in self.gaps)

    @property
    def data_shown(self) -> list[str]:
        return [text for cell in self.cells for text in (cell.name, cell.text) if text]

    @property
    def known_errors(self) -> tuple[Misconception, ...]:
        return self.misconceptions

    @property
    def has_one_key(self) -> bool:
        """Whether each gap can be typed in, and compared with its own answer alone."""
        return True

    def cell_names(self, language: str) -> list[str]:
        """Where each cell is, for someone who cannot see it."""
        return [cell.name for cell in self.cells]

    def outline(self, language: str) -> str:
        """As Markdown with blanks, for a program that cannot draw it."""
        named = zip(self.cell_names(language), self.cells, strict=True)
        return "\n".join(f"- {name}: {BLANK if cell.answer else cell.text}" for name, cell in named)

    def _key(self, answer: str) -> Key:
        is_text = not is_mathematics(answer) and not re.fullmatch(r"[a-z]{1,2}|.*\\.*", answer)
        return Key(answers=(answer,), form="simplified", tolerance=self.tolerance, is_text=is_text)

    # Marking

    def filled(self, answer: Answer) -> list[str]:
        return [*answer.blanks, *[""] * len(self.gaps)][: len(self.gaps)]

    def verdicts(self, texts: Sequence[str], asked: str = "") -> list[Verdict]:
        """One for each gap."""
        return [self._verdict(gap.answer, text, asked) for gap, text in zip(self.gaps, texts, strict=True)]

    def share_right(self, texts: Sequence[str], verdicts: Sequence[Verdict]) -> float:
        return verdicts.count(Verdict.CORRECT) / len(verdicts)

    def known_error(self, texts: Sequence[str]) -> Misconception | None:
        return next((each for each in self.misconceptions if self._gives(_texts_of(each.response), texts)), None)

    def _gives(self, wrong: Sequence[str], texts: Sequence[str]) -> bool:
        pairs = zip(wrong, texts, strict=False)
        return all(self._verdict(each, text, "") is Verdict.CORRECT for each, text in pairs if each)

    def _verdict(self, right: str, text: str, asked: str) -> Verdict:
        """Any way of writing a number will do, as 6/10 for 3/5, but a sum that is not worked out will not."""
        key, typed = self._key(right), unicodedata.normalize("NFKC", text)
        if not text or (text in PASSED and text != right):
            return Verdict.INCORRECT
        if typed.casefold() == unicodedata.normalize("NFKC", right).casefold() and (key.is_text or text == right):
            return Verdict.CORRECT
        if key.is_text:
            return Verdict.INCORRECT
        return verdict_on(
            key.model_copy(update={"form": None}) if _ONE_NUMBER.fullmatch(typed) else key, text, "", asked
        )

    # Its checks

    def layout_faults(self) -> Iterator[Unsound]:
        return iter(())

    def faults(self, question: Question) -> Iterator[Unsound]:
        if not 0 < len(self.gaps) <= MOST_GAPS:
            raise incomplete(_("Give from 1 to {most} gaps. Put ? before the answer of each.", most=MOST_GAPS))
        if any(len(gap.answer) > MOST_GAP_CHARACTERS for gap in self.gaps):
            raise incomplete(_("A gap holds at most {most} characters.", most=MOST_GAP_CHARACTERS))
        for fault in self.layout_faults():
            raise fault
        for key in self.box_keys:
            yield from key_faults(key.model_copy(update={"form": None}), text=question.text_of(self))
        for response in (error.response for error in self.misconceptions):
            if len(_texts_of(response)) != len(self.gaps):
                yield incomplete(_("“{response}” needs a place for each gap, with ; between them.", response=response))
            elif self._is_right(self._completed(response)):
                yield Unsound(
                    Code.MISCONCEPTION_IS_RIGHT,
                    _("{response} is listed as a mistake, but it would be marked right.", response=response),
                )

    def is_keyed_to(self, derived: Any, language: str) -> bool:
        return keys_are(self.box_keys, derived, language)

    def _is_right(self, texts: Sequence[str]) -> bool:
        return self.share_right(texts, self.verdicts(texts)) == 1

    def _completed(self, response: str) -> tuple[str, ...]:
        return tuple(text or gap.answer for text, gap in zip(_texts_of(response), self.gaps, strict=True))

    # Sample answers

    def right_answer(self) -> Answer:
        return Answer(blanks=tuple(gap.answer for gap in self.gaps))

    def wrong_answers(self) -> list[Answer]:
        known = [self._completed(error.response) for error in self.misconceptions]
        return [Answer(blanks=texts) for texts in known or [self._all_wrong()]]

    def _all_wrong(self) -> tuple[str, ...]:
        return tuple(map(wrong_text, self.box_keys))

    def unreadable_answer(self) -> Answer:
        return Answer(blanks=tuple("" if key.is_text else UNREADABLE_MATHS for key in self.box_keys))

    def wrong_response(self, answer: Any) -> str | None:
        response = "; ".join("" if each is None else str(each) for each in answer)
        return None if self._is_right(self._completed(response)) else response

    @property
    def own_values(self) -> list[str]:
        return [
            cell.answer or cell.text * bool(re.fullmatch(r"\$[^$]+\$|[-\d., ()/]+", cell.text)) for cell in self.cells
        ]

    def with_key(self, answer: Answer) -> Self:
        texts = iter(answer.blanks)
        cells = tuple(cell.model_copy(update={"answer": next(texts)}) if cell.answer else cell for cell in self.cells)
        return self.model_copy(update={"cells": cells, "misconceptions": ()})

    # What an edit has changed

    def answers_fit(self, edited: Part) -> bool:
        def places(part: GapsPart) -> list[bool]:
            return [bool(cell.answer) for cell in part.cells]

        return isinstance(edited, type(self)) and places(self) == places(edited)

    def wording(self) -> list[Any]:
        layout = self.model_dump(exclude={*Part.model_fields, *GapsPart.model_fields})
        return [*super().wording(), layout]


def _texts_of(response: str) -> list[str]:
    return [text.strip() for text in re.split("[;；]", response)]
