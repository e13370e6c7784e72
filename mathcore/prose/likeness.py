"""Whether somebody has copied out a question. It uses only what that shows, so it tells nothing of the key."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from mathcore import tree
from mathcore.printing import to_plain
from mathcore.prose.formulas import formulas_of
from mathcore.question_numbers import DIGITS
from mathcore.working.shapes import is_plain_number

# With fewer, two questions often share their numbers by chance.
_TELLING_COUNT = 3
_MOST_ADDED = 2
# Each line is compared with each question, and again whenever its page is opened.
_TEXTS_KEPT = 1024


def repeats_question(texts: Sequence[str], question: str) -> bool:
    """One of the texts has its numbers, in any order and with any words or letters, or has its formula."""
    wanted, shapes = _telling_numbers(question), _shapes(question, with_sides=False)
    for text in texts:
        numbers = _numbers(text)
        if any(each <= numbers and (numbers - each).total() <= _MOST_ADDED for each in wanted):
            return True
        if shapes & _shapes(text, with_sides=True):
            return True
        if numbers and numbers == _numbers(question) and _has_same_words(text, question):
            return True
    return False


@lru_cache(maxsize=_TEXTS_KEPT)
def _telling_numbers(question: str) -> list[Counter[str]]:
    wholes = [question, *(formula.text for formula in formulas_of(question))]
    return [numbers for whole in wholes if (numbers := _numbers(whole)).total() >= _TELLING_COUNT]


@lru_cache(maxsize=_TEXTS_KEPT)
def _numbers(text: str) -> Counter[str]:
    return Counter(DIGITS.findall(unicodedata.normalize("NFKC", text.replace("²", "^2").replace("³", "^3"))))


@lru_cache(maxsize=_TEXTS_KEPT)
def _shapes(text: str, *, with_sides: bool) -> set[str]:
    nodes = [formula.node for formula in formulas_of(text) if formula.node]
    if with_sides:
        nodes += [side for node in nodes if isinstance(node, tree.Relation) for side in node.sides]
    worked = (node for node in nodes if tree.children(node) and not is_plain_number(node))
    return {
        " ".join(sorted(re.findall(r"[\d.]+|[^ ()]", re.sub("[a-zA-Z]", "x", to_plain(node)))))
        for node in worked
        if _numbers(to_plain(node))
    }


def _has_same_words(text: str, question: str) -> bool:
    typed, asked = (set(re.findall(r"[a-z]{3,}|[^\W\da-z]", each.lower())) for each in (text, question))
    return len(asked) > _TELLING_COUNT and len(typed & asked) * 2 > len(asked)
