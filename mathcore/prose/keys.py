"""Whether a text gives an answer away, in whatever form. Where that is in doubt, it does."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from fractions import Fraction

from mathcore import tree
from mathcore.algebra.approximation import as_fraction, value_or_none
from mathcore.algebra.effort import undecided_if_too_hard
from mathcore.equivalence import same_value
from mathcore.judging.checking import check_answer
from mathcore.judging.verdicts import Verdict
from mathcore.languages import WORDS
from mathcore.prose.formulas import clauses_of, formulas_of, node_of
from mathcore.question_numbers import DIGITS, Given
from mathcore.tree import Node, Relation
from mathcore.working.shapes import is_expression, is_plain_number, is_solved, relations

_UNIT = re.compile(r"\\(?:text|mathrm)\{[^{}]*\}(?:\^\{?\d\}?)?|\\[,; ]")
_NEAR = Fraction(1, 100)


def gives_away(text: str, keys: Sequence[str], *, question: str = "", unit: str = "") -> bool:
    """The text may quote the `question`'s formulas, and use its numbers inside other formulas."""
    return any(_gives_away(text, key, question, unit) is not False for key in keys)


def says_a_number(text: str) -> bool:
    return bool(_numbers_in(text))


@undecided_if_too_hard
def _gives_away(text: str, key: str, question: str, unit: str) -> bool:
    asked = [formula.node for formula in formulas_of(question) if formula.node]
    quotable = {_bare(part) for node in asked for part in tree.walk(node) if tree.children(part)}
    given, letters = _numbers_in(question), tree.variables(tree.Listing(tuple(asked)))
    shown: list[Node] = []
    words = text
    for formula in formulas_of(text):
        if read := node_of(_UNIT.sub("", formula.text)):
            # A letter that the question lacks may be a unit, as in 15 m.
            units = dict.fromkeys(tree.variables(read) - letters, tree.number(1))
            for reading in {*tree.sign_choices(read), *tree.sign_choices(tree.substitute(read, units))}:
                shown += _parts_shown(reading, quotable, given)
            if not isinstance(read, tree.Number | tree.Symbol):
                words = words[: formula.start] + "§" * (formula.end - formula.start) + words[formula.end :]
    values = _numbers_in(words) | {abs(value) for part in shown if (value := _value_of(part)) is not None}
    scales = Given(f"{text} {unit}").conversion_factors if unit else set()
    scales = scales | ({Fraction(100)} if Given(f"{words} {key} {unit}").has_percentages else set())
    values |= {value * scale**power for value in values - given for scale in scales for power in (1, -1)}

    # "Five over six" and "three x plus six" have no formula, but they have every number of the key.
    written = _numbers_in(re.sub(r"\\[a-z]+|[/^]", " ; ", key))
    if written - given and written <= _numbers_in(text) | values:
        return True
    node = node_of(key)
    secrets = list(_secrets_of(node)) if node else []
    for secret in secrets:
        if (value := _value_of(secret)) is not None:
            if any(_is_near(each, abs(value)) for each in values):
                return True
        elif any(
            tree.variables(part) and is_expression(part) and same_value(part, secret) is not False for part in shown
        ):
            return True
    if secrets and not any(map(tree.variables, secrets)):
        return False
    # Such as "no solution".
    clauses = clauses_of(words.replace("§", ""))
    return any(check_answer(key, clause, unit=unit).verdict is Verdict.CORRECT for clause in clauses)


def _parts_shown(node: Node, quotable: set[Node], given: set[Fraction], *, is_inner: bool = False) -> Iterator[Node]:
    if is_inner and isinstance(node, tree.Number) and node.value in given:
        return
    if _bare(node) in quotable and (is_inner or not is_plain_number(node)):
        return
    yield node
    states_a_value = isinstance(node, Relation) and (is_solved(node) or not tree.variables(node))
    holds_values = states_a_value or not (is_expression(node) or isinstance(node, Relation))
    is_only_wrapping = isinstance(node, tree.Brackets | tree.Negative) and not is_inner
    for child in tree.children(node):
        yield from _parts_shown(child, quotable, given, is_inner=not (holds_values or is_only_wrapping))


def _bare(node: Node) -> Node:
    """The same however its brackets are written."""
    return tree.map_children(tree.unbracket(node), _bare)


def _secrets_of(key: Node) -> Iterator[Node]:
    """Each root, bound or coordinate is enough by itself."""
    if is_expression(key) and not isinstance(key, tree.Ratio | tree.Remainder):
        yield from tree.sign_choices(key)
        return
    for child in tree.children(key):
        if not (isinstance(child, tree.Symbol) and relations(key)):
            yield from _secrets_of(child)


def _value_of(node: Node) -> Fraction | None:
    if tree.variables(node) or not is_expression(node):
        return None
    value = value_or_none(node, {})
    return None if value is None else as_fraction(value)


def _is_near(value: Fraction, secret: Fraction) -> bool:
    """A rounded answer is an answer."""
    if value.denominator == secret.denominator == 1:
        return value == secret
    return abs(value - secret) <= secret * _NEAR or (value.denominator > 1 and value == round(secret, 2))


def _numbers_in(text: str) -> set[Fraction]:
    """In digits or in words. "One step" holds no number."""
    plain = unicodedata.normalize("NFKC", text).lower()
    numbers = (Given(text).stated - {0, 1}) | set(map(Fraction, DIGITS.findall(plain)))
    said = {Fraction(0): WORDS.says_zero, Fraction(1): WORDS.says_one}
    return numbers | {value for value, pattern in said.items() if re.search(pattern, plain)}
