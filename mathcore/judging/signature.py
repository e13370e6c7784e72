"""A short text that equal answers share, so that a teacher can see them as one."""

import hashlib

from mathcore import algebra, reals, sampling, tree
from mathcore.errors import Unreadable
from mathcore.evaluation import evaluate
from mathcore.judging.solutions import REGIONS, STATEMENTS, solutions_of, without_root_numbers
from mathcore.printing import to_plain
from mathcore.reading import parse_answer
from mathcore.reals import Real
from mathcore.tree import Node
from mathcore.units.conversion import WrongKindOfUnit, converted
from mathcore.units.vocabulary import vocabulary_for

_DIGITS = 40
_SCALES = (1, -1, 1009, -1009)


def answer_signature(response: str, *, unit: str | None = None) -> str:
    """The same for 1/2, 0.5 and x = 50%. It ignores form, and is for grouping, never for marking."""
    try:
        units = vocabulary_for(unit) if unit else None
        node = parse_answer(response, units)
        described = _describe(converted(node, units) if units else node)
    except (Unreadable, WrongKindOfUnit):
        described = "text " + " ".join(response.split())
    return hashlib.sha256(described.encode(errors="replace")).hexdigest()[:24]


def _describe(node: Node) -> str:
    solutions = solutions_of(without_root_numbers(node))
    if solutions is None:
        return _describe_statement(node)
    described = {
        ",".join(f"{name * (len(each) > 1)}={_describe_value(each[name])}" for name in sorted(each))
        for each in solutions
    }
    return " or ".join(sorted(described))


def _describe_statement(node: Node) -> str:
    if isinstance(node, REGIONS):
        node = tree.Relation((tree.Symbol("x"), node), ("in",))
    letters = tree.variables(node)
    found = algebra.solution_set(node, min(letters)) if len(letters) == 1 else None
    if found is None:
        return to_plain(node)
    spans = [(_digits(span.low), span.low_closed, _digits(span.high), span.high_closed) for span in found.spans]
    return f"{min(letters)} in {spans}"


def _describe_value(node: Node) -> str:
    if isinstance(node, tree.Ratio):
        return ":".join(_describe_value(tree.Quotient(term, node.terms[-1])) for term in node.terms)
    if isinstance(node, (tree.Point, tree.Matrix, tree.Remainder, tree.SetOf, *STATEMENTS)):
        return f"{type(node).__name__}({','.join(map(_describe_value, tree.children(node)))})"
    letters = tree.variables(node)
    values = []
    for place, scale in enumerate(_SCALES):
        try:
            values.append(_digits(evaluate(node, {name: sampling.value_for(name, place) * scale for name in letters})))
        except ArithmeticError:
            values.append("")
    return " ".join(values) if any(values) else to_plain(node)


def _digits(value: Real | None) -> str:
    return "" if value is None else reals.context.nstr(reals.inexact(value), _DIGITS)
