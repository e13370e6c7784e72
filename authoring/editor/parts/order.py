import zlib

from django.utils.translation import gettext_lazy as _

from authoring.editor.fields import Prose, lines_of
from authoring.editor.part_form import PartForm, Values, edits
from authoring.editor.parts.gaps import mistake_rows, split_at, task_kept
from questions.content import Misconception
from questions.parts import OrderPart
from questions.parts.order import as_text


@edits(OrderPart)
class OrderForm(PartForm[OrderPart]):
    rows = (mistake_rows(_("Give the items' line numbers in the wrong order: 2, 1, 3.")),)

    listed = Prose(_("Items, in the right order"), rows=5, help_text=_("One a line. Students get them shuffled."))

    @classmethod
    def values_of(cls, part: OrderPart) -> Values:
        line_of = {number: str(line) for line, number in enumerate(part.right_order, 1)}
        mistakes = [
            {
                "answer": ", ".join(line_of.get(number, "") for number in part.placed(each.response)) or each.response,
                "feedback": each.feedback,
                "misconception": each.name,
            }
            for each in part.misconceptions
        ]
        items = dict(enumerate(part.items))
        return {"listed": "\n".join(items.get(number, "") for number in part.right_order), "mistakes": mistakes}

    def settings(self, values: Values) -> Values:
        listed, before = lines_of(values["listed"]), self.original
        numbers = self._numbers_for(listed)
        own = {
            "items": tuple(item for _number, item in sorted(zip(numbers, listed, strict=True))),
            "right_order": numbers,
        }
        task = task_kept(before, values["prompt"], own)
        number_of = {str(line): number for line, number in enumerate(numbers, 1)}

        def response(typed: str) -> str:
            lines = list(filter(None, split_at(",，、;； ", typed)))
            return as_text([number_of[line] for line in lines]) if set(lines) <= number_of.keys() else f"{typed}?"

        return own | {
            "task": task,
            "sizes": before.sizes if task and isinstance(before, OrderPart) else (),
            "misconceptions": [
                Misconception(name=row["misconception"], response=response(row["answer"]), feedback=row["feedback"])
                for row in values["mistakes"]
            ],
        }

    def _numbers_for(self, listed: tuple[str, ...]) -> tuple[int, ...]:
        """They say nothing of the order. An item keeps its number through an edit, so that answers to it still fit."""
        lines = range(len(listed))
        before = self.original.items if isinstance(self.original, OrderPart) else ()
        is_same_list = len(before) == len(listed) == len(set(listed))
        kept = {item: before.index(item) for item in listed if is_same_list and item in before}
        free = sorted(set(lines) - set(kept.values()))
        new = sorted(
            (line for line in lines if listed[line] not in kept), key=lambda line: zlib.crc32(listed[line].encode())
        )
        given = dict(zip(new, free, strict=True))
        return tuple(given[line] if line in given else kept[listed[line]] for line in lines)
