import math
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from typing import Any, Self

from django.utils.translation import gettext_lazy

from i18n import gettext_lazy as _
from questions.answers import Answer
from questions.content import Misconception, Part, Question
from questions.options import have_moved, repeats, texts_name_a_place
from questions.validator.report import Code, Unsound, bad_options, incomplete

FEWEST_ITEMS, MOST_ITEMS = 3, 10


def as_text(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


class OrderPart(Part):
    """An answer's `text` is the items' indexes from first to last: "2 0 1"."""

    type = "order"
    label = gettext_lazy("Put in order")

    # Shuffled, since their indexes reach the page.
    items: tuple[str, ...] = ()
    right_order: tuple[int, ...] = ()
    # For the validator, where the items are words: a calculation of each one's size.
    sizes: tuple[str, ...] = ()
    misconceptions: tuple[Misconception, ...] = ()

    @property
    def option_texts(self) -> list[str]:
        return list(self.items)

    @property
    def known_errors(self) -> tuple[Misconception, ...]:
        return self.misconceptions

    def order_matters(self, question: Question) -> bool:
        return texts_name_a_place(question, self, *(error.feedback for error in self.misconceptions))

    def placed(self, text: str) -> list[int]:
        """Empty where the text is not different items' indexes."""
        numbers = list(map(int, text.split())) if re.fullmatch("[0-9]{1,2}( [0-9]{1,2})*", text) else []
        return numbers if len(set(numbers) & set(range(len(self.items)))) == len(numbers) else []

    def items_in(self, numbers: Sequence[int]) -> list[str]:
        return [self.items[number] for number in self.placed(as_text(numbers))]

    def out_of_place(self, numbers: Sequence[int]) -> int:
        """The fewest items that must be moved or added to give the right order."""
        ends: list[int] = []
        for rank in map(self.right_order.index, numbers):
            at = bisect(ends, rank)
            ends[at : at + 1] = [rank]
        return len(self.items) - len(ends)

    def faults(self, question: Question) -> Iterator[Unsound]:
        every = list(range(len(self.items)))
        if not (FEWEST_ITEMS <= len(every) <= MOST_ITEMS and all(self.items) and sorted(self.right_order) == every):
            raise incomplete(
                _("Give from {fewest} to {most} items, in the right order.", fewest=FEWEST_ITEMS, most=MOST_ITEMS)
            )
        for repeated in repeats(self.option_texts):
            yield bad_options(_("“{repeated}” appears twice.", repeated=repeated))
        for error in self.misconceptions:
            if len(numbers := self.placed(error.response)) != len(every):
                yield incomplete(_("A wrong order must have each item once."))
            elif tuple(numbers) == self.right_order:
                message = _("{response} is listed as a mistake, but it would be marked right.")
                yield Unsound(
                    Code.MISCONCEPTION_IS_RIGHT, message.with_values(response=", ".join(self.items_in(numbers)))
                )

    def guess_chance(self, attempt: int) -> float:
        return 1 / max(math.factorial(len(self.items)) - attempt + 1, 1)

    def right_answer(self) -> Answer:
        return Answer(text=as_text(self.right_order))

    def wrong_answers(self) -> list[Answer]:
        texts = [error.response for error in self.misconceptions] or [as_text(self.right_order[::-1])]
        return [Answer(text=text) for text in texts]

    def unreadable_answer(self) -> Answer:
        return Answer(text="0")

    def wrong_response(self, answer: Any) -> str | None:
        """`answer` is the items' places in the right order, as the error would list them."""
        numbers = tuple(self.right_order[place] for place in answer)
        return None if numbers == self.right_order else as_text(numbers)

    @property
    def own_values(self) -> list[str]:
        return sorted(self.sizes or self.items)

    def with_key(self, answer: Answer) -> Self:
        return self.model_copy(update={"right_order": tuple(self.placed(answer.text)), "misconceptions": ()})

    def answers_fit(self, edited: Part) -> bool:
        return super().answers_fit(edited) and not have_moved(self.option_texts, edited.option_texts)
