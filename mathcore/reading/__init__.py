"""From what was typed to a tree. Nothing here evaluates anything, and all of it is bounded."""

from collections.abc import Callable, Collection
from typing import Protocol

from mathcore.errors import Unreadable
from mathcore.limits import MAX_CHARACTERS
from mathcore.reading import problems
from mathcore.reading.phrases import in_signs
from mathcore.reading.sentences import without_prose
from mathcore.reading.spelling import Spelling, respell
from mathcore.reading.statements import Parser
from mathcore.reading.tokens import tokenise
from mathcore.tree import Node


class Units(Protocol):
    is_a_count: bool

    def mark_units(self, text: str) -> tuple[str, dict[int, str]]: ...


def parse(text: str, *, names: Collection[str] | None = None) -> Node:
    """Mathematics in plain, Unicode or LaTeX spelling. Raises `Unreadable`.

    With `names`, those are the only unknowns, and each is one symbol however many letters it has.
    """
    return _read(text, respell, lambda spelt: Parser(spelt, tokenise(spelt, names, {})).whole())


def parse_answer(text: str, units: Units | None = None) -> Node:
    """Like `parse`, but the mathematics may have a sentence round it, and its numbers may have `units`."""

    def build(spelt: str) -> Node:
        spelt, marks = units.mark_units(spelt) if units else (spelt, {})
        spelt = without_prose(spelt, expects_unit=bool(units and not units.is_a_count))
        return Parser(spelt, tokenise(spelt, None, marks)).whole()

    return _read(text, lambda typed: in_signs(respell(typed)), build)


def _read(text: str, spell: Callable[[str], Spelling], build: Callable[[str], Node]) -> Node:
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(problems.TOO_LONG, MAX_CHARACTERS, limit=MAX_CHARACTERS)
    spelling = None
    try:
        spelling = spell(text)
        return build(spelling.text)
    except Unreadable as error:
        if spelling:
            error.position = spelling.origins[min(error.position, len(spelling.text))]
        if error.problem not in (problems.EMPTY, problems.ONLY_WORDS):
            error.text = text
        raise
