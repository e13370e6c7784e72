"""Functions that the working defines: below f(x) = 2x + 1, the f(3) of a later line is 2(3) + 1."""

import re

from mathcore import tree
from mathcore.errors import Unreadable
from mathcore.limits import MAX_CHARACTERS
from mathcore.printing import to_plain
from mathcore.reading import parse
from mathcore.working.shapes import is_expression

_DEFINITION = re.compile(r"(?<![\w'])(?P<name>[fgh]'?)\((?P<letter>[a-z])\) *=(?P<body>[^=,;]+)")
_APPLIED = re.compile(r"(?<![a-zA-Z'])(?P<name>[fgh]'?)\((?P<argument>[-\d./]+|[a-z](?=\) *= *-?[\d./]+ *$))\)")
_NAMING = re.compile(r"(?<![\w'])([fgh]'?\([^()=]*\)|P\([A-Z](?:,? ?[A-Z])+\)) *(?==)")


class NamedFunctions:
    def __init__(self) -> None:
        self._definitions: dict[str, tuple[str, tree.Node]] = {}

    def written_out(self, line: str) -> str:
        """For each `spelt` line in turn. A value that cannot be written out is left as the name of a quantity."""
        if len(filled := _APPLIED.sub(self._value, line)) <= MAX_CHARACTERS:
            line = filled
        for found in _DEFINITION.finditer(line):
            self._define(found)
        return _NAMING.sub(lambda found: f"function{''.join(map(_as_letters, found[1]))} ", line)

    def _define(self, found: re.Match[str]) -> None:
        try:
            body = parse(found["body"])
        except Unreadable:
            self._definitions.pop(found["name"], None)
            return
        if is_expression(body) and found["letter"] in tree.variables(body) and not tree.variables(body) & set("fgh"):
            self._definitions[found["name"]] = found["letter"], body

    def _value(self, found: re.Match[str]) -> str:
        if found["name"] not in self._definitions:
            return found[0]
        letter, body = self._definitions[found["name"]]
        try:
            argument = parse(found["argument"])
        except Unreadable:
            return found[0]
        value = to_plain(tree.substitute(body, {letter: argument}))
        stands_alone = not found.string[: found.start()].strip() and found.string[found.end() :].lstrip()[:1] == "="
        return value if stands_alone else f"({value})"


def _as_letters(character: str) -> str:
    """f(2) is spelt as a word, and as another word than f(3)."""
    return "".join(chr(ord("a") + int(digit)) for digit in str(ord(character)))
