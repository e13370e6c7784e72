"""Wrong answers that may only be a misunderstanding about notation, and so cost no attempt."""

import re
from collections.abc import Sequence

from mathcore import tree
from mathcore.judging import messages
from mathcore.judging.simplest import is_whole_number
from mathcore.judging.solutions import STATEMENTS, solutions_of
from mathcore.judging.verdicts import Finding, Verdict
from mathcore.languages import TABLES, WORDS
from mathcore.reading.spelling import respell
from mathcore.tree import Listing, Node

_SUSPECT = re.compile(rf"[,，]|[a-zA-Z]\d|{WORDS.recurring}|{'|'.join(TABLES.advice_on_shares)}")
_RECURS_UNCLEARLY = re.compile(rf"\.(?!\d*(\d+)\1(?!\d))\d{{2,}} *{WORDS.recurring}")
_GROUPED_NUMBER = re.compile(r" *(?:[a-z] *= *)?-?\d{1,3}(?:,\d{3})+ *")
_DECIMAL_WITH_COMMA = re.compile(r" *(?:[a-z] *= *)?-?\d+,\d+ *")
_CLAUSES_WITH_NUMBERS = re.compile(rf"\d *{WORDS.character}.*,.*\d")


def misunderstanding(response: str, answer: Node, keys: Sequence[Node]) -> Finding | None:
    """It depends on the shape of the keys and never on their values, so a free attempt tells nothing."""
    if not isinstance(answer, Listing) and not _SUSPECT.search(response):
        return None
    spelt = respell(response).text
    counts = {len(solutions_of(key) or ()) for key in keys}
    wants_one_value = counts == {1} and not any(isinstance(key, tree.Point | Listing | tree.And) for key in keys)
    if min(counts) > 1 and _GROUPED_NUMBER.fullmatch(spelt):
        return Finding(Verdict.INVALID, messages.ONE_NUMBER_OR_SEVERAL)
    if wants_one_value and isinstance(answer, Listing):
        if _DECIMAL_WITH_COMMA.fullmatch(spelt):
            return Finding(Verdict.INVALID, messages.DECIMAL_COMMA)
        if spelt.count(",") + spelt.count(";") < len(answer.items) - 1 or _CLAUSES_WITH_NUMBERS.search(spelt):
            return Finding(Verdict.INVALID, messages.SEVERAL_NUMBERS)
    if _RECURS_UNCLEARLY.search(spelt):
        return Finding(Verdict.INVALID, messages.WHICH_DIGITS_RECUR)
    for share, advice in TABLES.advice_on_shares.items():
        if re.search(share, spelt) and isinstance(answer, tree.Percent) and all(map(is_whole_number, keys)):
            return Finding(Verdict.INVALID, advice)
    labelled = {name for name in tree.variables(answer) if "_" in name and name.replace("_", "") in spelt}
    if labelled - tree.variables(Listing(tuple(keys))) and (counts == {1} or not isinstance(answer, STATEMENTS)):
        return Finding(Verdict.INVALID, messages.LETTER_THEN_NUMBER)
    return None
