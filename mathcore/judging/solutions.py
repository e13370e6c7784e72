"""An answer that lists values, in any of its spellings: 2 or 3, x = ±2, x₁ = 2, x₂ = 3, {2, 3}, x = 1 and y = 2."""

import re
from itertools import product

from mathcore import tree
from mathcore.tree import And, Listing, Node, Or, Point, Relation, SetOf, Symbol, variables

# A value for each letter, in the order written. A value that names no letter is filed under UNNAMED.
Solution = dict[str, Node]
UNNAMED = ""
# The f(x) of f(x) = 2x, which is also called y.
FUNCTION_VALUE = "f(x)"

REGIONS = (tree.Interval, tree.SetOperation, tree.SetBuilder, tree.AllReals)
STATEMENTS = (Relation, Or, And, Listing)
_NUMBERED = re.compile(r"(.+)_\d")
_MAX_SOLUTIONS = 64


def solutions_of(node: Node) -> list[Solution] | None:
    """None for an inequality, an interval, or an equation that is not solved."""
    if isinstance(node, REGIONS):
        return None
    if isinstance(node, Relation):
        return _named(node)
    if not isinstance(node, Or | And | Listing | SetOf):
        return [{UNNAMED: choice} for choice in tree.sign_choices(node)]
    groups = []
    for item in node.items:
        group: list[Solution] | None
        group = [{UNNAMED: item}] if isinstance(node, SetOf) and isinstance(item, SetOf) else solutions_of(item)
        if group is None:
            return None
        groups.append(group)
    return _gathered(_with_inherited_names(groups), joins_letters=not isinstance(node, Or))


def name_of(node: Node) -> str | None:
    """What stands before the equals sign of an answer: x, AB, tan B, f(x), f⁻¹(x), dy/dx."""
    match node:
        case Symbol(name):
            return name
        case tree.Product((Symbol(name) | tree.Power(Symbol(name), _), tree.Brackets(Symbol() | tree.Number())), False):
            return FUNCTION_VALUE if name.rstrip("'") in ("f", "g", "h") else None
        case tree.Call("sin" | "cos" | "tan" as ratio, (Symbol(angle),)) if angle not in ("x", "y", "t"):
            return f"{ratio} {angle.lstrip('∠')}"
        case tree.Ratio(terms) if all(names := [name_of(term) or "" for term in terms]):
            return ":".join(names)
        case tree.Product(factors, False) if all(isinstance(each, Symbol) and each.name.isupper() for each in factors):
            return "".join(sorted(variables(node)))
        case tree.Product((tree.Quotient(tree.Product((Symbol("d"), Symbol())), Symbol("d")), Symbol())):
            return FUNCTION_VALUE
        case tree.Quotient(tree.Product((Symbol("d"), Symbol())), tree.Product((Symbol("d"), Symbol()))):
            return FUNCTION_VALUE
    return None


def without_root_numbers(node: Node) -> Node:
    """x₁ = 2, x₂ = 3 as x = 2, x = 3."""
    names = variables(node)
    numbered = {name: found[1] for name in names if (found := _NUMBERED.fullmatch(name))}
    renamed = {name: Symbol(letter) for name, letter in numbered.items() if {f"{letter}_1", f"{letter}_2"} <= names}
    solutions = renamed and solutions_of(node)
    if not solutions or any(variables(value) & renamed.keys() for each in solutions for value in each.values()):
        return node
    return tree.substitute(node, renamed)


def _named(relation: Relation) -> list[Solution] | None:
    *subjects, value = relation.sides
    if relation.operators == ("in",) and isinstance(subjects[0], Symbol) and isinstance(value, SetOf):
        return [{subjects[0].name: choice} for item in value.items for choice in tree.sign_choices(item)]
    if not set(relation.operators) <= {"=", "~="} or isinstance(value, (*REGIONS, *STATEMENTS)):
        return None
    if len(subjects) == 1 and not name_of(subjects[0]) and isinstance(value, Symbol):
        subjects, value = [value], subjects[0]
    if isinstance(subjects[0], Point) and isinstance(value, Point) and len(subjects) == 1:
        letters = [item.name for item in subjects[0].items if isinstance(item, Symbol)]
        if len(set(letters)) != len(subjects[0].items) or len(letters) != len(value.items):
            return None
        return [dict(zip(letters, tree.children(choice), strict=True)) for choice in tree.sign_choices(value)]
    names = [name for subject in subjects if (name := name_of(subject))]
    if len(names) < len(subjects) or any(_mentions(value, name) for name in names):
        return None
    values = value.items if isinstance(value, SetOf) else (value,)
    return [dict.fromkeys(names, choice) for each in values for choice in tree.sign_choices(each)]


def _mentions(value: Node, name: str) -> bool:
    letters = variables(value)
    return name.rpartition(" ")[2] in letters or (name.isupper() and bool(letters & set(name)))


def _with_inherited_names(groups: list[list[Solution]]) -> list[list[Solution]]:
    """The 3 of "x = 2 or 3" belongs to x, and the (3, 4) of "(x, y) = (1, 2), (3, 4)" to x and y."""
    name, named = UNNAMED, []
    letters: tuple[str, ...] = ()
    for group in groups:
        if group and isinstance(point := group[0].get(UNNAMED), Point) and len(point.items) == len(letters) > 1:
            group = [dict(zip(letters, point.items, strict=True)), *group[1:]]
        elif group and UNNAMED in group[0]:
            group = [{name: each[UNNAMED]} if UNNAMED in each else each for each in group]
        elif group:
            letters = tuple(group[0])
            name = letters[0] if len(letters) == 1 else name
        named.append(group)
    return named


def _gathered(groups: list[list[Solution]], *, joins_letters: bool) -> list[Solution] | None:
    """Values of different letters make one solution. A letter that comes again starts the next."""
    finished: list[Solution] = []
    current: list[Solution] = []
    for group in groups:
        if (
            joins_letters
            and current
            and group
            and UNNAMED not in current[0]
            and not current[0].keys() & group[0].keys()
        ):
            current = [one | other for one, other in product(current, group)]
        else:
            finished, current = finished + current, group
        if len(current) > _MAX_SOLUTIONS:
            return None
    return finished + current
