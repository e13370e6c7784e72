"""Spellings whose meaning depends on the kind of answer that is wanted. Only the keys' shapes are looked at."""

import re
from collections.abc import Callable, Sequence

from mathcore import tree
from mathcore.judging.clock import is_surely_a_time, is_time_of_day
from mathcore.judging.solutions import REGIONS, STATEMENTS, solutions_of
from mathcore.languages import TABLES, WORDS
from mathcore.limits import MAX_CHARACTERS
from mathcore.reading.phrases import CONDITION_IN_BRACKETS
from mathcore.tree import Node

_BOUNDS = TABLES.comparisons | TABLES.bounds | {sign: sign for sign in ("<", ">", "<=", ">=", "≤", "≥")}
_NEXT = f"[,;]|{WORDS.either}"
_BARE_BOUND = re.compile(
    rf" *(?:(?P<bound>{'|'.join(_BOUNDS)}) *(?P<edge>-?[\d./]+)|-?[\d.]+{WORDS.or_beyond})[ .。]*",
    re.IGNORECASE | re.ASCII,
)


def _is_one_number(key: Node) -> bool:
    values = [value for solution in solutions_of(key) or () for value in solution.values()]
    return len(values) == 1 and not tree.variables(values[0])


def _lists_numbers(key: Node) -> bool:
    return len(solutions_of(key) or ()) > 1


def _states_no_range(key: Node) -> bool:
    relations = [part for part in tree.walk(key) if isinstance(part, tree.Relation)]
    return not isinstance(key, REGIONS) and all(set(each.operators) == {"="} for each in relations)


def _is_a_formula(key: Node) -> bool:
    return not isinstance(key, STATEMENTS) and bool(tree.variables(key))


def _has_a_factor_a(key: Node) -> bool:
    is_inverse = any(isinstance(part, tree.Call) and part.name.startswith("ar") for part in tree.walk(key))
    return "a" in tree.variables(key) and not is_inverse


_REREADINGS: list[tuple[Callable[[Node], bool], re.Pattern[str], str]] = [
    (fits, re.compile(pattern), replacement)
    for fits, pattern, replacement in (
        (is_time_of_day, r"^ *([012]?\d) *h *([0-5]\d) *$", r"\1:\2"),
        (is_surely_a_time, r"^ *([012]?\d)\.?([0-5]\d) *$", r"\1:\2"),
        *((is_time_of_day, typed, meant) for typed, meant in TABLES.where_a_time_is_wanted.items()),
        *((_is_one_number, typed, meant) for typed, meant in TABLES.where_a_number_is_wanted.items()),
        (_is_one_number, r"^ *C\((\d+), ?(\d+)\) *$", r"binom(\1,\2)"),
        (_is_one_number, r"^ *(?:(\d+)P(\d+)|[AP]_\{?(\d+)\}?\^\{?(\d+)\}?) *$", r"\1\3!/(\1\3-\2\4)!"),
        (_lists_numbers, r"(?<=\d) +(?=-?\d[-\d. ]*$)(?!\d{3})", ", "),
        (_lists_numbers, rf"^((?:(?!{_NEXT})[\s\S])*?[\d)] *)\+-(?![^,;]*(?:{_NEXT}|or|and))", r"\1±"),
        (_states_no_range, rf"^([^=＝]*[=＝][^<>≤≥≠]*?[\w)}}]) *{CONDITION_IN_BRACKETS}", r"\1"),
        (_is_a_formula, r"(?:[,，] *|(?<=[\w)}]) *[(（]) *[a-z] *(?:≠|!=)[^()（）=]+[)）]? *$", ""),
        (_is_a_formula, r"^ *[A-Zapstuv]\([a-z]\) *=", ""),
        (_has_a_factor_a, r"(?<![a-zA-Z])a(?=(?:sin|cos|tan|sec|csc|cot)\()", "a "),
    )
]  # fmt: skip


def as_meant(response: str, keys: Sequence[Node]) -> str:
    """So 12th is 12 where a number is wanted, and "at least 5" is x ≥ 5 where an inequality in x is."""
    if len(response) > MAX_CHARACTERS:
        return response
    for fits, pattern, replacement in _REREADINGS:
        if pattern.search(response) and all(map(fits, keys)):
            response = pattern.sub(replacement, response)
    if (found := _BARE_BOUND.fullmatch(response)) and all(solutions_of(key) is None for key in keys):
        letters = tree.variables(tree.Listing(tuple(keys))) or {"x"}
        if len(letters) == 1:
            said = (
                f"{_BOUNDS[found['bound'].casefold()]} {found['edge']}" if found["bound"] else f"is {response.strip()}"
            )
            return f"{min(letters)} {said}"
    return response
