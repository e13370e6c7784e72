"""Near-duplicates: the same mathematics in another story, or the same story with other numbers."""

import hashlib
import re
from difflib import SequenceMatcher

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from authoring.drafting.gate import text_of
from authoring.drafting.names import without_names
from authoring.drafting.replies import Objection
from authoring.models import Draft
from i18n.languages import UNSPACED
from questions.content import Question
from questions.models import Item

CODE = "DUPLICATE"
ALIKE = 0.85
MOST_COMPARED = 200
_NUMBER = re.compile(r"(?<![A-Za-z_\d])\d+(?:\.\d+)?")
_WORD = re.compile(rf"[{UNSPACED}]|[^\W\d_{UNSPACED}]+")


def fingerprint_of(question: Question) -> str:
    """Of its numbers and its answer, whatever the letters and their order."""
    conditions = question.parts[0].conditions
    written = (*conditions.equations, *conditions.answer.values()) if conditions else (text_of(question),)
    numbers = sorted(_NUMBER.findall(" ".join(written)))
    return hashlib.sha256(repr([question.parts[0].skill, numbers]).encode()).hexdigest()[:32]


def earlier_items(draft: Draft) -> QuerySet[Item]:
    """Those drafted for the same class and skill, newest first."""
    same = Item.objects.filter(draft__run__classroom=draft.run.classroom_id, draft__skill=draft.skill_id)
    return same.order_by("-pk")[:MOST_COMPARED]


def duplicate_objections(question: Question, draft: Draft) -> list[Objection]:
    fingerprint, words = fingerprint_of(question), _words(text_of(question))
    for other_fingerprint, text in earlier_items(draft).values_list("fingerprint", "text"):
        if other_fingerprint == fingerprint or SequenceMatcher(None, words, _words(text), False).ratio() >= ALIKE:
            advice = _("The class has one very like it. Change both the situation and the numbers: %(text)s")
            return [Objection(code=CODE, advice=advice % {"text": without_names(text, draft.run.classroom)[:500]})]
    return []


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
