"""A measure of a figure that is made of several, or that leads on to a cost or a count."""

from collections.abc import Mapping
from fractions import Fraction
from graphlib import TopologicalSorter
from typing import Any

from mathcore.tree import variables
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.tasks.formulas import value_of
from questions.validator.tasks.measures import measure


@derives_key("combine measures", settings=("formula", "formulas"))
def combine_measures(
    formula: str,
    shown: Mapping[str, Any],
    measures: Mapping[str, Mapping[str, Any]],
    formulas: Mapping[str, str],
    pi: str = "pi",
) -> Fraction | str:
    """Each quantity is named by a letter. Numbers in the formulas count pieces, so the text need not show them."""
    sources = {name: list(each["given"].values()) for name, each in measures.items()}
    sources |= {name: [each] for name, each in formulas.items()}
    needs = {
        name: {letter for text in texts for letter in variables(read(str(text)))} for name, texts in sources.items()
    }
    known = dict(shown)
    for name in TopologicalSorter(needs).static_order():
        if name in formulas:
            known[name] = value_of(formulas[name], known)
        elif name in measures:
            given = {quantity: value_of(str(text), known) for quantity, text in measures[name]["given"].items()}
            known[name] = measure(measures[name]["figure"], measures[name]["find"], given | {"pi": pi})
    return value_of(formula, known)
