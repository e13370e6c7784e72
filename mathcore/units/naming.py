"""Units as a language prints them."""

import re

from i18n import closest
from mathcore import tree
from mathcore.languages import LANGUAGES
from mathcore.units.conversion import as_time
from mathcore.units.vocabulary import vocabulary_for

_POWER = re.compile(r"(.*?)(?:\^[{(]?([23])[})]?)?", re.DOTALL)


def unit_name(unit: str, language: str) -> str:
    """What `language` prints for symbols such as km/h or cm^2. One that it has no name for stays as it is."""
    names = LANGUAGES[closest(language, LANGUAGES)].printed_units

    def named(factor: str) -> str:
        found = _POWER.fullmatch(factor)
        if not found or found[1] not in names:
            return factor
        return names.get(f"^{found[2]}", f"{{}}^{found[2]}").format(names[found[1]]) if found[2] else names[found[1]]

    return names.get(unit) or "/".join(map(named, unit.split("/")))


def with_unit_names(node: tree.Node, language: str) -> tree.Node:
    if not LANGUAGES[closest(language, LANGUAGES)].printed_units:
        return node
    match node:
        case tree.Quantity(amount, unit):
            return tree.Quantity(amount, unit_name(unit, language))
        case tree.Sum(terms) if any(map(_is_a_time, terms)):
            node = tree.Sum(tuple(map(as_time, terms)))  # The m of 1h 30m is no metre.
    return tree.map_children(node, lambda child: with_unit_names(child, language))


def _is_a_time(node: tree.Node) -> bool:
    return isinstance(node, tree.Quantity) and vocabulary_for("min").meaning(node.unit) is not None
