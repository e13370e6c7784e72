"""From what was typed to a tree. Nothing here evaluates anything, and all of it is bounded."""

from collections.abc import Callable, Collection

from mathcore.errors import Unreadable
from mathcore.limits import MAX_CHARACTERS
from mathcore.reading import problems
from mathcore.reading.sentences import without_prose
from mathcore.reading.spelling import respell
from mathcore.reading.statements import Parser
from mathcore.reading.tokens import tokenise
from mathcore.tree import Node


def parse(text: str, *, names: Collection[str] | None = None) -> Node:
    """Mathematics in plain, Unicode or LaTeX spelling. Raises `Unreadable`.

    With `names`, those are the only unknowns, and each is one symbol however many letters it has.
    """
    return _read(text, lambda spelt: Parser(spelt, tokenise(spelt, names, {})).whole())


def parse_answer(text: str) -> Node:
    """Like `parse`, but the mathematics may have a sentence round it."""

    def build(spelt: str) -> Node:
        spelt = without_prose(spelt, expects_unit=False)
        return Parser(spelt, tokenise(spelt, None, {})).whole()

    return _read(text, build)


def _read(text: str, build: Callable[[str], Node]) -> Node:
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(problems.TOO_LONG, MAX_CHARACTERS, limit=MAX_CHARACTERS)
    spelling = None
    try:
        spelling = respell(text)
        return build(spelling.text)
    except Unreadable as error:
        if spelling:
            error.position = spelling.origins[min(error.position, len(spelling.text))]
        if error.problem not in (problems.EMPTY, problems.ONLY_WORDS):
            error.text = text
        raise
