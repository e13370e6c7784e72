"""A problem's conditions, read into trees."""

import math
from collections.abc import Container
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from i18n import comma_separated
from i18n import gettext_lazy as _
from mathcore.tree import And, Listing, Node, Number, Or, Power, Quotient, Relation, unbracket, walk
from questions.content import Conditions
from questions.validator.marking import read
from questions.validator.report import Code, Unsound, undecided
from questions.validator.rules import DOMAINS, Domain, meaning_of

MOST_UNKNOWNS = 12
MOST_STATEMENTS = 40
MOST_CASES = 64


@dataclass(frozen=True)
class Case:
    """One way to meet every "or"."""

    equations: tuple[Relation, ...]
    inequalities: tuple[Relation, ...]


@dataclass(frozen=True)
class Statement:
    domains: dict[str, Domain]
    cases: tuple[Case, ...]
    must_be_whole: tuple[Node, ...]
    asked: tuple[str, ...]


def read_conditions(conditions: Conditions) -> Statement:
    _check_outline(conditions)
    names = tuple(conditions.unknowns)
    alternatives = [_ways_to_meet(text, names) for text in conditions.equations]
    must_be_whole: list[Node] = []
    for constraint in conditions.constraints:
        meaning = meaning_of(constraint)
        alternatives += [_ways_to_meet(text, names) for text in (meaning.statements if meaning else [constraint])]
        must_be_whole += [read(text, names) for text in (meaning.whole if meaning else [])]
    cases = tuple(
        Case(
            tuple(relation for relation in relations if relation.operators == ("=",)),
            tuple(relation for relation in relations if relation.operators != ("=",)),
        )
        for relations in _combined(alternatives)
    )
    domains = {name: DOMAINS[domain] for name, domain in conditions.unknowns.items()}
    return Statement(domains, cases, tuple(must_be_whole), tuple(conditions.answer))


def quantities_of(text: str, names: tuple[str, ...], given: Container[Fraction] = ()) -> list[Fraction]:
    """The numbers that an equation or a constraint relies on.

    Squaring and cubing rely on none, and nor does a fraction whose value is `given`, as 3/4 is by 25% off.
    """
    if meaning_of(text):
        arguments = text.partition("(")[2].rpartition(")")[0].split(",")
        return [value for argument in arguments for value in quantities_of(argument, names, given)]
    nodes = list(walk(read(text, names)))
    exponents = {id(node.exponent) for node in nodes if isinstance(node, Power)}
    excused = {id(part) for node in nodes if _is_a_given_fraction(node, given) for part in walk(node)}
    numbers = [node for node in nodes if isinstance(node, Number) and id(node) not in excused]
    return [node.value for node in numbers if not (id(node) in exponents and node.value in (2, 3))]


def _is_a_given_fraction(node: Node, given: Container[Fraction]) -> bool:
    match node:
        case Quotient(Number(top), Number(bottom)) if top > 1 and bottom and (top / bottom).denominator == bottom > 1:
            return top / bottom in given
    return False


def _check_outline(conditions: Conditions) -> None:
    if len(conditions.unknowns) > MOST_UNKNOWNS or len(conditions.equations + conditions.constraints) > MOST_STATEMENTS:
        raise Unsound(
            Code.UNREADABLE,
            _(
                "A problem can have up to {most_unknowns} unknowns and {most_statements} conditions.",
                most_unknowns=MOST_UNKNOWNS,
                most_statements=MOST_STATEMENTS,
            ),
        )
    for name, domain in conditions.unknowns.items():
        if domain not in DOMAINS:
            raise Unsound(
                Code.UNREADABLE,
                _(
                    "{name} has the domain “{domain}”. Use one of: {domains}.",
                    name=name,
                    domain=domain,
                    domains=comma_separated(list(DOMAINS)),
                ),
            )
    if not conditions.answer:
        raise Unsound(Code.UNREADABLE, _("Give the answer: the value of each unknown asked for."))
    for name in conditions.answer.keys() - conditions.unknowns.keys():
        raise Unsound(Code.UNREADABLE, _("The answer gives {name}, which is not among the unknowns.", name=name))


def _ways_to_meet(text: str, names: tuple[str, ...]) -> list[list[Relation]]:
    def ways(node: Node) -> list[list[Relation]]:
        match unbracket(node):
            case Or(items):
                return [way for item in items for way in ways(item)]
            case And(items) | Listing(items):
                return _combined([ways(item) for item in items])
            case Relation(sides, operators) if not {"in", "~="} & set(operators):
                return [[Relation(sides[at : at + 2], (operator,)) for at, operator in enumerate(operators)]]
        raise Unsound(Code.UNREADABLE, _("“{text}” is not an equation or an inequality.", text=text[:80]))

    return ways(read(text, names))


def _combined(alternatives: list[list[list[Relation]]]) -> list[list[Relation]]:
    if math.prod(map(len, alternatives)) > MOST_CASES:
        raise undecided()
    return [[relation for way in choice for relation in way] for choice in product(*alternatives)]
