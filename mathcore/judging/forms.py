"""The forms that a question may ask for, judged on the answer as it was typed."""

import math
from collections.abc import Callable, Iterator

from i18n import Message
from mathcore import algebra, tree
from mathcore.algebra.effort import TooHard
from mathcore.judging import messages
from mathcore.judging.precision import exponent_of_ten
from mathcore.judging.simplest import (
    MATTERS_OF_TASTE,
    Fault,
    factors_of,
    faults_of,
    is_plain_number,
    is_whole_number,
    unsigned,
)
from mathcore.judging.solutions import REGIONS, STATEMENTS, UNNAMED, name_of, solutions_of, without_root_numbers
from mathcore.tree import Mixed, Node, Number, Power, Product, Quotient, Ratio, Relation, Sum, Symbol, variables
from mathcore.units.conversion import has_unit

_ADVICE = {
    Fault.LIKE_TERMS: messages.COLLECT,
    Fault.UNCANCELLED: messages.CANCEL,
    Fault.ROOT_TOO_BIG: messages.SIMPLIFY_ROOT,
    Fault.ROOT_IN_DENOMINATOR: messages.RATIONALISE,
}
_CONTAINERS = (*STATEMENTS, *REGIONS, tree.SetOf, tree.Point, tree.Matrix, tree.Remainder, tree.Quantity, tree.Degrees)
_LARGEST_PRIME_TRIED = 10**10


def form_problem(response: Node, form: str, key: Node | None = None) -> Message | None:
    """What to tell the student, or None if `response` is in `form`. Raises TooHard if that cannot be settled."""
    if form == "solved":
        return None if _is_solved(response, key) else messages.SOLVE
    if form == "with_unit":
        return None if has_unit(response) else messages.ADD_UNIT
    if key and form in ("simplified", "lowest_terms") and _is_solved(key, None) and not _is_solved(response, None):
        return messages.SOLVE
    models = list(values_in(key)) if key else []
    return next(filter(None, (_RULES[form](value, models) for value in values_in(response))), None)


def values_in(node: Node) -> Iterator[Node]:
    """The parts that have a form of their own: the 1/2 of x = 1/2, and each coordinate of a point."""
    node = tree.unbracket(node)
    is_compound_amount = isinstance(node, Sum) and all(isinstance(term, tree.Quantity) for term in node.terms)
    if isinstance(node, _CONTAINERS) or is_compound_amount:
        for child in tree.children(node):
            if not (isinstance(node, Relation) and name_of(child)):
                yield from values_in(child)
    elif unsigned(node) != tree.Constant("infinity"):
        yield node


def _advice(faults: set[Fault]) -> Message | None:
    return next((words for fault, words in _ADVICE.items() if fault in faults), messages.SIMPLIFY if faults else None)


def _size(node: Node) -> int:
    return sum(isinstance(part, Number | Symbol | tree.Constant | tree.Call | Mixed) for part in tree.walk(node))


def _has_brackets(node: Node) -> bool:
    """Whether something is left to multiply out."""
    node = tree.unbracket(node)
    if isinstance(node, tree.Call | tree.Root):
        return False
    if isinstance(node, Power):
        return is_whole_number(node.exponent) and isinstance(unsigned(node.base), Sum | Product | Quotient | Power)
    if isinstance(node, Quotient):
        return _has_brackets(node.numerator)
    return any(isinstance(tree.unbracket(child), Sum) or _has_brackets(child) for child in tree.children(node))


def _has_trigonometry(node: Node) -> bool:
    return any(isinstance(part, tree.Call) and part.name in ("sin", "cos", "tan") for part in tree.walk(node))


def _simplified(value: Node, models: list[Node]) -> Message | None:
    if isinstance(value, Ratio):
        return _simplest_ratio(value, models)
    if models and not variables(value) and _has_trigonometry(value) and not any(map(_has_trigonometry, models)):
        return messages.WORK_IT_OUT
    simplest = [(model, faults) for model in models if (faults := faults_of(model)) <= MATTERS_OF_TASTE]
    if advice := _advice(faults_of(value).difference(*(faults for _, faults in simplest))):
        is_a_sum = advice is messages.SIMPLIFY and not variables(value) and all(map(is_plain_number, models))
        return messages.WORK_IT_OUT if is_a_sum and models else advice
    if simplest and len(simplest) == len(models):
        # An identity such as sin²x + cos²x = 1 shows only as length.
        size, most = _size(value), max(map(_size, models))
        is_flat = not any(isinstance(part, Sum) and part is not model for model in models for part in tree.walk(model))
        if size > 2 * most + 1 or (size > most and is_flat and _has_brackets(value)):
            return messages.SIMPLIFY
    return None


def _simplest_ratio(ratio: Ratio, models: list[Node]) -> Message | None:
    # A key such as 1 : 2.5 asks for that very form.
    if ratio in models and tree.number(1) in ratio.terms:
        return None
    terms = [algebra.polynomial_of(term) for term in ratio.terms]
    contents = [term.content() for term in terms if term]
    is_whole = all(each.denominator == 1 for each in contents) and not any(map(faults_of, ratio.terms))
    shared_letters = frozenset.intersection(*map(variables, ratio.terms))
    cancels = shared_letters and len(terms) == 2 and faults_of(Quotient(ratio.terms[0], ratio.terms[1]))
    if is_whole and not cancels and math.gcd(*(each.numerator for each in contents)) == 1:
        return None
    return messages.SIMPLIFY_RATIO


def _lowest_terms(value: Node, models: list[Node]) -> Message | None:
    if isinstance(value, Ratio):
        return _simplest_ratio(value, models)
    bare = unsigned(value)
    if isinstance(bare, tree.Percent | Number) and not is_whole_number(bare):
        return None if value in models else messages.AS_FRACTION
    excused = [faults_of(model) & MATTERS_OF_TASTE for model in models]
    return _advice(faults_of(value).difference({Fault.BRACKETS_AMONG_TERMS}, *excused))


def _mixed_number(value: Node, models: list[Node]) -> Message | None:
    match unsigned(value):
        case Mixed(whole, top, bottom) if whole and 0 < top < bottom:
            return _advice(faults_of(value))
        case Quotient(Number(above), Number(below)) if is_plain_number(value) and above < below:
            return _advice(faults_of(value))
    return None if is_whole_number(unsigned(value)) else messages.AS_MIXED_NUMBER


def _decimal(value: Node, models: list[Node]) -> Message | None:
    if variables(value):
        has_fraction = any(isinstance(part, Quotient | Mixed) for part in tree.walk(value))
        return messages.AS_DECIMAL if has_fraction else None
    bare = unsigned(value)
    if isinstance(bare, tree.Percent) and any(isinstance(model, tree.Percent) for model in models):
        bare = bare.operand
    return None if isinstance(bare, Number) else messages.AS_DECIMAL


def _scientific(value: Node, models: list[Node]) -> Message | None:
    match unsigned(value):
        case Product((Number(mantissa), power) | (Power() as power, Number(mantissa))) if (
            1 <= mantissa < 10 and exponent_of_ten(power) is not None
        ):
            return None
        case Number(zero) if not zero:
            return None
    return messages.AS_SCIENTIFIC


def _factored(value: Node, models: list[Node]) -> Message | None:
    bases = [unsigned(each.base) if isinstance(each, Power) else each for each in factors_of(value)]
    if not variables(value) and all(isinstance(base, Number) for base in bases) and not any(map(variables, models)):
        return None if all(map(_is_prime, bases)) or value in (tree.number(0), tree.number(1)) else messages.FACTORISE
    if not any(map(variables, [value, *models])) and any(isinstance(base, Sum | Quotient) for base in bases):
        return None if value in models and is_plain_number(value) else messages.FACTORISE
    is_factored = algebra.is_fully_factored(value)
    if is_factored is None:
        raise TooHard
    if not is_factored:
        return messages.FACTORISE
    sums = [base for base in bases if isinstance(base, Sum)]
    return _advice({fault for each in sums for fault in faults_of(each)} & {Fault.LIKE_TERMS, Fault.UNFINISHED})


def _is_prime(node: Node) -> bool:
    if not (isinstance(node, Number) and is_whole_number(node)):
        return False
    if node.value > _LARGEST_PRIME_TRIED:
        raise TooHard
    number = int(node.value)
    return number > 1 and all(number % divisor for divisor in range(2, math.isqrt(number) + 1))


def _expanded(value: Node, models: list[Node]) -> Message | None:
    if _has_brackets(value):
        return messages.EXPAND
    return _advice(faults_of(value) & {Fault.LIKE_TERMS, Fault.UNFINISHED})


def _has_fraction(node: Node) -> bool:
    if isinstance(node, Power):
        return _has_fraction(node.base) or isinstance(node.exponent, tree.Negative)
    if isinstance(node, tree.Call | tree.Root):
        return False
    return isinstance(node, Quotient | Mixed) or any(map(_has_fraction, tree.children(node)))


def _single_fraction(value: Node, models: list[Node]) -> Message | None:
    bare = unsigned(value)
    if isinstance(bare, Quotient):
        is_single = not bare.obelus and not any(map(_has_fraction, tree.children(bare)))
    else:
        # Fractions that add up to a whole need no line.
        is_whole = is_whole_number(bare) or (bool(models and variables(bare)) and not any(map(_has_fraction, models)))
        is_single = is_whole and not _has_fraction(bare)
    return None if is_single else messages.AS_SINGLE_FRACTION


def _completed_square(value: Node, models: list[Node]) -> Message | None:
    letters = variables(value)
    if not letters:
        return None
    subjects = letters & {"x", "y"}
    done = [_is_only_in_a_square(value, letter) for letter in subjects or letters]
    if not (all(done) if subjects else any(done)):
        return messages.COMPLETE_THE_SQUARE
    is_collected = Fault.LIKE_TERMS not in faults_of(value) and _numbers_added(value) < 2
    return None if is_collected else messages.COLLECT


def _numbers_added(node: Node) -> int:
    """Outside the squares: 2((x - 3)² - 9) + 13 has two."""
    if isinstance(node, Power) or not variables(node):
        return 0
    adds_one = isinstance(node, Sum) and not all(map(variables, node.terms))
    return adds_one + sum(map(_numbers_added, tree.children(node)))


def _is_only_in_a_square(node: Node, letter: str) -> bool:
    holders = [child for child in tree.children(node) if letter in variables(child)]
    if isinstance(node, Power):
        return node.exponent == tree.number(2) and list(tree.walk(node.base)).count(Symbol(letter)) == 1
    if len(holders) != 1 or isinstance(node, tree.Call | tree.Root):
        return False
    return not (isinstance(node, Quotient) and holders[0] is node.denominator) and _is_only_in_a_square(
        holders[0], letter
    )


def _is_solved(response: Node, key: Node | None) -> bool:
    solutions = solutions_of(without_root_numbers(response))
    if solutions is None:
        return _has_its_letter_alone(response)
    wanted = (key and solutions_of(without_root_numbers(key))) or [{}]
    subjects = wanted[0].keys() - {UNNAMED}
    for solution in solutions:
        # x:y = 5:4 names a ratio, and has not got y on its own.
        if subjects and any(":" in name and set(name.split(":")) & subjects for name in solution):
            return False
        if any(variables(value) & solution.keys() for value in solution.values()):
            return False
        if subjects and any(variables(value) & subjects for value in solution.values()):
            return False
    return True


def _has_its_letter_alone(statement: Node) -> bool:
    if isinstance(statement, Relation):
        sides = [tree.unbracket(side) for side in statement.sides]
        return any(
            isinstance(side, Symbol) and sum(side.name in variables(other) for other in sides) == 1 for side in sides
        )
    if isinstance(statement, tree.SetBuilder):
        return _has_its_letter_alone(statement.condition)
    return not isinstance(statement, STATEMENTS) or all(map(_has_its_letter_alone, tree.children(statement)))


_RULES: dict[str, Callable[[Node, list[Node]], Message | None]] = {
    "simplified": _simplified,
    "lowest_terms": _lowest_terms,
    "mixed_number": _mixed_number,
    "decimal": _decimal,
    "factored": _factored,
    "expanded": _expanded,
    "single_fraction": _single_fraction,
    "completed_square": _completed_square,
    "scientific": _scientific,
}
FORMS = (*_RULES, "solved", "with_unit")
