"""The built-in skill that a problem practises: by the shape of its mathematics, or else by its words."""

import re
from collections.abc import Iterable

from curriculum.generators import Generator, catalogue
from curriculum.search import search
from mathcore import tree
from mathcore.algebra import polynomial_of
from mathcore.algebra.critical import difference
from mathcore.algebra.effort import undecided_if_too_hard
from mathcore.own_problem import OwnProblem
from mathcore.tree import Node, Relation, variables
from mathcore.working.shapes import has_decimal, is_expression

# Of the words in its name, for a skill to fit a story.
LEAST_SHARE = 0.6
# A word of so many letters, such as "Pythagoras", is no everyday one and counts twice.
LONG_WORD = 9


def skill_for(problem: OwnProblem, language: str) -> str:
    """Empty where none fits."""
    if (skill := _by_shape(problem)) and skill in catalogue():
        return skill
    if problem.start is not None:
        return ""
    # A search for the whole of a story is swamped by its everyday words, so only those in a skill's name are sought.
    words = _words(problem.text)
    named = {
        skill: share
        for skill, generator in catalogue().items()
        if (share := _share_named(generator, words, language)) >= LEAST_SHARE
    }
    ranked = search(" ".join(sorted(words & _name_words(named, language))), language) if named else []
    return max((skill for skill in ranked if skill in named), key=named.__getitem__, default="")


def _words(text: str) -> set[str]:
    """Long words, and pairs of characters where there are no spaces."""
    return {*re.findall("[a-z]{4,}", text.lower()), *re.findall(r"(?=([^\W\x00-\x7f]{2}))", text)}


def _share_named(generator: Generator, words: set[str], language: str) -> float:
    weights = {word: 1 + (len(word) >= LONG_WORD) for word in _words(generator.name.say(language))}
    return sum(weights[word] for word in words & weights.keys()) / max(sum(weights.values()), 1)


def _name_words(skills: Iterable[str], language: str) -> set[str]:
    return {word for skill in skills for word in _words(catalogue()[skill].name.say(language))}


@undecided_if_too_hard
def _by_shape(problem: OwnProblem) -> str:
    start, asked = problem.start, problem.instruction
    kind = asked.kind if asked else ""
    if start is None:
        return ""
    if kind == "evaluate":
        return "substitution"
    if isinstance(start, tree.And) and kind == "simultaneous":
        has_a_subject = any(isinstance(side, tree.Symbol) for each in start.items for side in tree.children(each))
        return "systems-by-substitution" if has_a_subject else "systems-by-elimination"
    if kind == "inequality" and not _has(start, tree.Power):
        return (
            "linear-inequalities"
            if len(tree.children(start)) == 2 and isinstance(start, Relation)
            else "compound-inequalities"
        )
    if isinstance(start, Relation):
        return _of_equation(start) if start.operators == ("=",) and len(variables(start)) == 1 else ""
    if isinstance(start, tree.Ratio):
        return "simplifying-ratios"
    if isinstance(start, tree.Number) and asked and asked.tolerance:
        return "rounding-decimals" if has_decimal(start) else "rounding-whole-numbers"
    if not is_expression(start):
        return ""
    return _of_algebra(start, kind) if variables(start) else _of_arithmetic(start)


def _of_equation(equation: Relation) -> str:
    if _divides_by_a_letter(equation):
        return "fractional-equations"
    polynomial = polynomial_of(difference(*equation.sides))
    if polynomial is None or polynomial.degree() > 2:
        return ""
    if polynomial.degree() == 2:
        (letter,) = polynomial.letters
        a, b, c = (polynomial.terms.get(((letter, power),) if power else (), 0) for power in (2, 1, 0))
        square = b * b - 4 * a * c
        return "quadratics-by-factoring" if square >= 0 and (float(square) ** 0.5).is_integer() else "quadratic-formula"
    sides = [side for side in equation.sides if variables(side)]
    steps = sum(isinstance(part, tree.Sum | tree.Product | tree.Quotient) for part in tree.walk(sides[0]))
    if _has(equation, tree.Quotient) and (len(sides) == 2 or steps > 2):
        return "equations-with-fractions"
    return "equations-both-sides" if len(sides) == 2 else "two-step-equations" if steps > 1 else "one-step-equations"


def _of_algebra(expression: Node, kind: str) -> str:
    if kind == "factorise":
        polynomial = polynomial_of(expression)
        if polynomial is None or not polynomial.constant_term or polynomial.degree() < 2:
            return "common-factors"
        return "factoring-special-products" if len(polynomial.terms) == 2 else "factoring-quadratics"
    if not _has(expression, tree.Sum):
        return "index-laws" if _has(expression, tree.Power) else "multiplying-monomials"
    if _divides_by_a_letter(expression):
        return "adding-algebraic-fractions" if isinstance(expression, tree.Sum) else "simplifying-algebraic-fractions"
    for part in tree.walk(expression):
        if isinstance(part, tree.Power) and _has(part.base, tree.Sum):
            return "special-products"
        if isinstance(part, tree.Product) and sum(_has(factor, tree.Sum) for factor in part.factors) > 1:
            return "expanding-double-brackets"
    return "expanding-brackets" if _has(expression, tree.Brackets) else "collecting-like-terms"


def _of_arithmetic(calculation: Node) -> str:
    parts = list(tree.walk(calculation))
    if _has(calculation, tree.Root):
        return "simplifying-surds"
    if _has(calculation, tree.Percent):
        return "percentage-of-amount"
    adds, multiplies = _has(calculation, tree.Sum), _has(calculation, tree.Product)
    divides = any(isinstance(part, tree.Quotient) and part.obelus for part in parts)
    if adds and (multiplies or divides or _has(calculation, tree.Power)):
        return "order-of-operations"
    if _has(calculation, tree.Power):
        return "powers"
    if any(isinstance(part, tree.Mixed) or (isinstance(part, tree.Quotient) and not part.obelus) for part in parts):
        skills = ("adding-fractions", "dividing-fractions", "multiplying-fractions", "equivalent-fractions")
    elif has_decimal(calculation):
        skills = ("adding-decimals", "dividing-decimals", "multiplying-decimals", "")
    elif _has_a_negative_number(calculation):
        skills = ("adding-negatives", "multiplying-negatives", "multiplying-negatives", "")
    else:
        skills = ("", "dividing-whole-numbers", "multiplying-whole-numbers", "")
    return skills[[adds, divides, multiplies, True].index(True)]


def _has(node: Node, kind: type[Node]) -> bool:
    return any(isinstance(part, kind) for part in tree.walk(node))


def _divides_by_a_letter(node: Node) -> bool:
    return any(isinstance(part, tree.Quotient) and variables(part.denominator) for part in tree.walk(node))


def _has_a_negative_number(node: Node) -> bool:
    """The minus of a subtraction makes none."""
    parts = list(tree.walk(node))
    subtracted = [term for part in parts if isinstance(part, tree.Sum) for term in part.terms[1:]]
    return any(isinstance(part, tree.Negative) and not any(part is term for term in subtracted) for part in parts)
