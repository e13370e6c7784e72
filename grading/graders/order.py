import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from django.utils.translation import gettext_lazy

from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Outcome
from grading.photos.written_answers import without_markup
from grading.said import gettext as _
from questions.answers import Answer
from questions.parts import OrderPart
from questions.parts.order import as_text

_DECIMAL = re.compile(r"\$?([-−]?\d+)(?:\.(\d+))?\$?")
_FORMULA = re.compile(r"\$[^$]+\$|[-\d./%]+")


@grades(OrderPart)
class OrderGrader(Grader[OrderPart]):
    """Each item that must be moved costs two items' share, so a blind guess earns little and one slip is no zero."""

    name = "order"
    answer_template = "grading/answers/order.html"
    last_line_counts = True
    box_instruction = photo_instruction = unread_advice = gettext_lazy("Write the letters in order, on one line.")

    def input_context(self, part: OrderPart, draft: Answer) -> dict[str, Any]:
        return {"placed": part.items_in(part.placed(draft.text))}

    def problem(self, marking: Marking[OrderPart]) -> str:
        is_finished = len(marking.part.placed(marking.answer.text)) == len(marking.part.items)
        return "" if is_finished else _("Put every item in its place first.")

    def mark(self, marking: Marking[OrderPart]) -> Outcome:
        part, numbers = marking.part, marking.part.placed(marking.answer.text)
        moves, count = part.out_of_place(numbers), len(part.items)
        if not moves:
            return Outcome.scored(part.marks, part.marks)
        # Most orders of three items are one move from right.
        marks = round(part.marks * max(0, 1 - 2 * moves / count), 2) if count > 3 else 0
        for error in part.misconceptions:
            if part.placed(error.response) == numbers:
                return Outcome.scored(marks, part.marks, message=error.feedback, misconception=error.name)
        if tuple(numbers[::-1]) == part.right_order:
            return Outcome.scored(marks, part.marks, message=_("Read again which should come first."))
        return Outcome.scored(marks, part.marks, message=_out_of_order(part, numbers))

    def shown_key(self, part: OrderPart) -> str:
        return " → ".join(part.items_in(part.right_order))

    def printed_key(self, part: OrderPart, letters: Mapping[int, str]) -> str:
        return ", ".join(letters[number] for number in part.right_order)

    def letters_written(self, part: OrderPart) -> str:
        return ascii_uppercase[: len(part.items)]

    def answer_from(self, part: OrderPart, lines: Sequence[str], order: Sequence[int]) -> Answer:
        """Nothing unless the last line is every letter once."""
        letters, known = re.sub(r"[\s,，、;→]", "", without_markup(lines[-1])).upper(), self.letters_written(part)
        if sorted(letters) != list(known):
            return Answer()
        return Answer(text=as_text([(order or range(len(known)))[known.index(letter)] for letter in letters]))


def _out_of_order(part: OrderPart, numbers: Sequence[int]) -> str:
    """Two neighbours that are the wrong way round. They are not named where swapping them would give the key."""
    ranks = list(map(part.right_order.index, numbers))
    swaps = [at for at, (one, other) in enumerate(pairwise(ranks)) if one > other]
    at = next((at for at in swaps if [*ranks[:at], ranks[at + 1], ranks[at], *ranks[at + 2 :]] != sorted(ranks)), None)
    if at is None:
        return _("Just two neighbours are the wrong way round. Compare each item with the next.")
    one, other = part.items_in(numbers[at : at + 2])
    # Words are in the question's language, which may not be the reader's.
    if not (_FORMULA.fullmatch(one) and _FORMULA.fullmatch(other)):
        return _("The items that you put in places %(one)d and %(other)d are the wrong way round.") % {
            "one": at + 1,
            "other": at + 2,
        }
    pair = {"one": one, "other": other}
    decimals = [found.groups("") for found in map(_DECIMAL.fullmatch, (one, other)) if found]
    if len(decimals) == 2 and len(places := {len(digits) for _whole, digits in decimals}) == 2:
        first, second = (f"${whole}.{digits.ljust(max(places), '0')}$" for whole, digits in decimals)
        return _(
            "%(one)s cannot come before %(other)s. With the same number of decimal places, they are %(first)s and "
            "%(second)s."
        ) % (pair | {"first": first, "second": second})
    return _("%(one)s cannot come before %(other)s. Compare those two again.") % pair
