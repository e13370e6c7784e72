"""Finds the formulas in a text, with or without dollar signs round them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from mathcore.errors import Unreadable
from mathcore.reading import parse
from mathcore.tree import Node

_TYPESET = r"(?<![\\\d])\$\$?(?P<typeset>[^$\s](?:[^$]*[^$\s])?)\$\$?(?!\d)"
# A letter counts where it stands alone, or beside a digit or a bracket. "a" and "I" are also words.
_LETTERS = (
    r"(?<![A-Za-z'’])(?:sqrt|(?![aAI] [\w$])[A-Za-z])(?![A-Za-z'’])"
    r"|(?<=\d)[a-z]{2}(?![a-z])(?<!st|nd|rd|th|cm|km|mm|kg|ml)"
)
_PIECE = rf"[0-9０-９¼-¾⅐-⅞²³√π%°()（）+＋\-−–×÷*·/^=＝<>＜＞≤≥≈≠±]|(?<=\d)(?:[.:]|,(?=\d\d\d(?!\d)))(?=\d)|{_LETTERS}"
_FORMULA = re.compile(rf"{_TYPESET}|(?:{_PIECE})(?:[ \t]*(?:{_PIECE}))*")
_RELATES = re.compile(r"[=＝<>＜＞≤≥≈≠≡⩽⩾]|\\(?:[lg]eq?(?:slant)?|[lg]t|neq?|approx|equiv|sim(?:eq)?|cong)(?![a-z])")


@dataclass(frozen=True)
class Formula:
    """`node` is None where it cannot be read."""

    text: str
    node: Node | None
    start: int
    end: int


def formulas_of(text: str) -> Iterator[Formula]:
    for found in _FORMULA.finditer(text):
        written = found["typeset"] or _without_stray_brackets(found[0])
        if re.search(r"\w", written):
            yield Formula(written, node_of(written), *found.span())


def clauses_of(text: str) -> list[str]:
    return list(filter(str.strip, re.split(r"[.,:](?!\d)|[;!?。\n]", unicodedata.normalize("NFKC", text))))


def node_of(text: str) -> Node | None:
    try:
        return parse(text)
    except Unreadable:
        return None


def has_relation_sign(text: str) -> bool:
    return bool(_RELATES.search(text))


def _without_stray_brackets(run: str) -> str:
    """They belong to the sentence."""
    unclosed = run.count("(") + run.count("（") - run.count(")") - run.count("）")
    return run.strip("(（ ") if unclosed > 0 else run.strip(")） ") if unclosed < 0 else run
