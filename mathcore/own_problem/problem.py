"""What a problem copied from a book sets out to be worked on."""

import re
from dataclasses import dataclass

from mathcore import tree
from mathcore.instructions import Instruction, instruction_in
from mathcore.languages import WORDS
from mathcore.own_problem.textbook import Sought, sought_in
from mathcore.prose.formulas import formulas_of, node_of
from mathcore.tree import Node
from mathcore.working.shapes import is_expression, is_statement

_NUMBERING = re.compile(
    r"^\s*(?:(?:Q?\d{1,3}[a-z]?|[a-z])(?:[.)] +|[、．）] *)|[(（]\w{1,2}(?:\) +(?![-+×÷*/=^(])|）(?=\w))|[①-⑳])+"
)


@dataclass(frozen=True)
class OwnProblem:
    text: str
    # What the working must follow from. A story has none.
    start: Node | None = None
    # Only where the problem says what is to be done, or leaves no doubt of it.
    instruction: Instruction | None = None
    # The equations in a story's own words.
    equations: tuple[Node, ...] = ()
    # Where the problem is one that we can solve, and its answers are numbers.
    sought: Sought | None = None
    # The letter that its one equation is to be rearranged for.
    subject: str = ""


def read_problem(text: str) -> OwnProblem:
    text = _NUMBERING.sub("", text).strip()
    for wording in (text, f"Solve {text}", f"Work out {text}"):
        found = instruction_in(wording)
        if found and (wording is text or found.kind in ("solve", "inequality", "simultaneous", "work_out")):
            return OwnProblem(text, found.given, found, sought=sought_in(wording))
    if sought := sought_in(text):
        return OwnProblem(text, sought=sought)
    nodes = [formula.node for formula in formulas_of(text) if formula.node]
    whole = node_of(text) if len(nodes) == 1 and not re.search(r"[^\W\d]{3}", text.replace("sqrt", "")) else None
    if whole and tree.children(whole) and (is_expression(whole) or (is_statement(whole) and tree.variables(whole))):
        return OwnProblem(text, whole)
    equations = tuple(node for node in nodes if is_statement(node) and tree.variables(node))
    named = re.search(f"{WORDS.textbook_before_a_subject}(.)", text) if len(equations) == 1 else None
    return OwnProblem(text, equations=equations, subject=named[1] if named else "")
