"""Checks what a part teaches with: its hints, its worked solution and its misconceptions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from i18n import gettext_lazy as _
from mathcore import Verdict
from mathcore.errors import TooLarge, Undefined
from mathcore.evaluation import close, compare, evaluate
from mathcore.languages import WORDS
from mathcore.printing import to_latex
from mathcore.tree import And, Call, Degrees, Listing, Node, Or, Product, Relation, Symbol, variables, walk
from mathcore.working import MAX_LINES, check_working, starting_line
from mathcore.working.rounding import rounds_to
from questions.content import Key, Part
from questions.validator.marking import read, verdict_on
from questions.validator.report import Code, Unsound
from questions.validator.search import Values

_ORDERS = {"=": (0,), "!=": (-1, 1), "<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}
_FORMULAS = re.compile(r"(?<!\\)\$([^$]+)\$")
_ANNOUNCED = re.compile(rf"{WORDS.the_answer_is}\s*\$?(-?[\d./]*\d)", re.IGNORECASE)


def misconception_faults(part: Part, key: Key, text: str) -> Iterator[Unsound]:
    for wrong in part.known_errors:
        verdict = verdict_on(key, wrong.response, text=text)
        if verdict == Verdict.CORRECT:
            yield Unsound(
                Code.MISCONCEPTION_IS_RIGHT,
                _("{response} is listed as a mistake, but it would be marked right.", response=wrong.response),
            )
        elif verdict == Verdict.INVALID:
            yield Unsound(Code.UNREADABLE, _("The wrong answer “{response}” cannot be read.", response=wrong.response))


def hint_faults(part: Part, key: Key, text: str) -> Iterator[Unsound]:
    """A hint may repeat a number from the question, even one that happens to be the answer."""
    answer = _squeezed(key.answers[0])
    value = answer.rpartition("=")[2] if answer.count("=") == 1 else answer
    is_in_question = re.search(rf"(?<![\d.]){re.escape(value.lstrip('-'))}(?!\d)", _squeezed(text))
    for number, hint in enumerate(part.hints, 1):
        formulas = [_squeezed(formula) for formula in _FORMULAS.findall(hint)]
        states_it = any(re.fullmatch(rf"[A-Za-z]={re.escape(value)}", formula) for formula in formulas)
        shows_it = not is_in_question and any(f == answer or f.endswith(f"={value}") for f in formulas)
        if (states_it and f"={value}" not in _squeezed(text)) or shows_it or value in _ANNOUNCED.findall(hint):
            yield Unsound(Code.HINT_GIVES_ANSWER, _("Hint {number} gives the answer away.", number=number))


def _squeezed(text: str) -> str:
    return "".join(text.split())


def solution_faults(part: Part, solution: Values | None) -> Iterator[Unsound]:
    """Lines are tried with the unknowns' values where conditions give them, and otherwise followed as working."""
    written = [step.maths for step in part.solution if step.maths][:MAX_LINES]
    lines, key = _read_lines(written, part.given), part.single_key
    values = {**_values_stated(lines, solution or {}), **(solution or {})}
    wrong = {place for place, line in enumerate(lines) if _is_false(line, values)}
    if key and part.given and lines and solution is None:
        may_round = bool(key.tolerance)
        slips = check_working(written, given=part.given, may_round=may_round).wrong_lines
        if slips and starting_line(part.given, key.answers[0], may_round):
            wrong |= set(slips)
    for place in sorted(wrong):
        yield Unsound(
            Code.SOLUTION_DOES_NOT_FOLLOW, _("This line of the solution does not follow: {line}", line=written[place])
        )
    if lines and key and not key.is_text and not _reaches(key, written, lines):
        yield Unsound(Code.SOLUTION_DOES_NOT_FOLLOW, _("The solution never reaches the answer."))


def _read_lines(written: list[str], given: str) -> list[Node]:
    """A line that starts with = carries on from the end of the line before, or from what the part sets."""
    lines: list[Node] = []
    for maths in written:
        if maths.lstrip().startswith("=") and (lines or given):
            before = lines[-1] if lines else read(given)
            maths = to_latex(before.sides[-1] if isinstance(before, Relation) else before) + maths
        lines.append(read(maths))
    return lines


def _values_stated(lines: list[Node], known: Values) -> dict[str, Any]:
    """The letters that the solution gives just one exact value, so that its other lines can be tried with them."""
    stated = defaultdict(list)
    for relation in (node for line in lines for node in walk(line) if isinstance(node, Relation)):
        first, last = relation.sides[0], relation.sides[-1]
        is_definition = set(relation.operators) == {"="}
        if isinstance(first, Symbol) and first.name not in known and is_definition and not variables(last):
            stated[first.name].append(_value(last, {}))
    return {
        name: found[0]
        for name, found in stated.items()
        if all(value is not None and close(value, found[0]) for value in found)
    }


def _value(node: Node, values: Values) -> Any:
    try:
        return evaluate(node, values)
    except (Undefined, TooLarge):
        return None


def _is_false(line: Node, values: Values) -> bool:
    """Only what can be tried is judged: a link of a chain whose letters all have values."""
    match line:
        case Or(items):
            return all(_is_false(item, values) for item in items)
        case And(items) | Listing(items):
            # Two roots of one letter are often listed, and only one of them is kept.
            lists_roots = len(variables(line)) == 1 and len(items) > 1
            return (all if lists_roots else any)(_is_false(item, values) for item in items)
        case Relation(sides, operators):
            links = zip(pairwise(sides), operators, strict=True)
            return any(_link_is_false(pair, operator, values) for pair, operator in links)
    return False


def _link_is_false(pair: tuple[Node, Node], operator: str, values: Values) -> bool:
    if operator == "~=":
        if isinstance(pair[0], Call) and pair[0].name.startswith("arc") and isinstance(pair[1], Degrees):
            pair = Product((pair[0], read("180/pi")), explicit=True), pair[1].operand
        return all(_value(side, {}) is not None for side in pair) and not rounds_to(*pair, to_whole=True)
    left, right = (_value(side, values) for side in pair)
    return left is not None and right is not None and compare(left, right) not in _ORDERS.get(operator, (-1, 0, 1))


def _reaches(key: Key, written: list[str], lines: list[Node]) -> bool:
    # 2x = 8 has the solutions of x = 4, but has not reached them.
    enough = (Verdict.CORRECT,) if key.form == "solved" else (Verdict.CORRECT, Verdict.WRONG_FORM)
    for maths, line in zip(reversed(written), reversed(lines), strict=True):
        endings = [maths, to_latex(line.sides[-1])] if isinstance(line, Relation) else [maths]
        if any(ending in key.answers or verdict_on(key, ending) in enough for ending in endings):
            return True
    return False
