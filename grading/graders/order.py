import re
from collections.abc import Mapping, Sequence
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
        return Outcome.scored(marks, part.marks, message=_("One item is out of place.") if moves == 1 else "")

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
