"""Puts an answer back into what was set, and says what comes of it."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from grading.giving_away import numbers_written
from grading.objections.attempt import Attempt, latex_of, shown
from i18n import Message
from i18n import gettext_lazy as _
from mathcore import parse, to_latex, tree
from mathcore.algebra import is_true, solve_system
from mathcore.algebra.approximation import value_or_none
from mathcore.evaluation import close, evaluate
from mathcore.judging.simplest import is_plain_number, unsigned
from mathcore.reals import Real
from mathcore.tree import Node, Relation, unbracket, variables
from mathcore.working.shapes import as_statement, is_equation, is_expression, is_statement, relations

# Not 0 or 1, at which an expression's value is one of its coefficients.
_TRIED = (2, 3, 5, 4)
_TEST_VALUES = sorted(range(-40, 41), key=abs)


def _setting(values: Mapping[str, Real]) -> str:
    return "$" + r",\ ".join(f"{to_latex(tree.Symbol(name))}={latex_of(values[name])}" for name in sorted(values)) + "$"


def _samples(letters: frozenset[str]) -> Iterator[dict[str, Real]]:
    for first in _TRIED if letters else _TRIED[:1]:
        yield {name: Fraction(first + place) for place, name in enumerate(sorted(letters))}


def _assignments(attempt: Attempt, letters: frozenset[str]) -> Iterator[dict[str, Real]]:
    """Values for all the letters. Where the answer is a formula, its own letters are given small numbers."""
    for solution in attempt.solutions:
        if (alone := solution.get("")) is not None:
            items = alone.items if isinstance(alone, tree.Point) else (alone,)
            names = sorted(letters - variables(alone))
            solution = dict(zip(names, items, strict=True)) if len(names) == len(items) else {}
        free = variables(tree.Listing(tuple(solution.values())))
        if solution and not free & solution.keys() and free | solution.keys() == letters:
            for sample in _samples(free):
                yield sample | {name: evaluate(node, sample) for name, node in solution.items()}


def into_the_equation(attempt: Attempt) -> Iterator[Message]:
    given = attempt.given
    if given is None or attempt.is_rounded or isinstance(given, tree.Or):
        return
    for values in _assignments(attempt, variables(given)):
        for equation in filter(is_equation, relations(given)):
            left, right = (value_or_none(side, values) for side in (equation.sides[0], equation.sides[-1]))
            if left is None or right is None:
                yield _(
                    "Put {values} back in: one side of {equation} then has no value.",
                    values=_setting(values),
                    equation=shown(equation),
                )
            elif not close(left, right):
                yield _(
                    "Put {values} back into {equation}: the left side is {left}, but the right side is {right}.",
                    values=_setting(values),
                    equation=shown(equation),
                    left=shown(left),
                    right=shown(right),
                )
                yield _("Put {values} back in, and work out each side: they are not equal.", values=_setting(values))


def into_the_inequality(attempt: Attempt) -> Iterator[Message]:
    given = attempt.given
    if given is None or not is_statement(given) or any(map(is_equation, relations(given))):
        return
    letters = variables(given)
    if len(letters) != 1 or attempt.solutions:
        return
    answer = attempt.node if is_statement(attempt.node) else as_statement(attempt.node, letters)
    if answer is None or variables(answer) != letters:
        return
    points = [dict.fromkeys(letters, Fraction(value)) for value in _TEST_VALUES]
    differing = [point for point in points if is_true(answer, point) != is_true(given, point)]
    # Not the nearest, which would show where the key's boundary is.
    for point in differing[min(len(differing) // 2, 3) :][:2]:
        if is_true(answer, point):
            yield _("Your answer allows {value}. Put that into the question: it does not work.", value=_setting(point))
        else:
            yield _("{value} works in the question, but your answer leaves it out.", value=_setting(point))


def into_the_expression(attempt: Attempt) -> Iterator[Message]:
    given, answer = attempt.given, attempt.expression
    if given is None or answer is None or not is_expression(given) or not variables(given):
        return
    if variables(answer) <= variables(given):
        for values in _samples(variables(given)):
            asked, theirs = value_or_none(given, values), value_or_none(answer, values)
            if asked is not None and theirs is not None and not close(asked, theirs):
                yield _(
                    "Try {values}: the question's expression comes to {asked}, but yours comes to {theirs}.",
                    values=_setting(values),
                    asked=shown(asked),
                    theirs=shown(theirs),
                )


def into_the_story(attempt: Attempt) -> Iterator[Message]:
    """Only where an equation ends in a number that the text states. The equation itself is the student's to find."""
    conditions, value = attempt.part.conditions, attempt.value
    if conditions is None or value is None or len(conditions.answer) != 1 or attempt.is_rounded:
        return
    equations = [parse(text, names=conditions.unknowns) for text in conditions.equations]
    stated = numbers_written(attempt.question.text_of(attempt.part)) - {Fraction(0), Fraction(1)}
    known = dict.fromkeys(conditions.answer, value)
    for equation in equations:
        match equation:
            case Relation((side, tree.Number(total)) | (tree.Number(total), side), ("=",)) if total in stated:
                rest = [each for each in equations if each is not equation]
                found = solve_system(rest, list(conditions.unknowns), known) if variables(side) - known.keys() else None
                points = (
                    [known] if found is None else [] if found.free else [known | dict(each) for each in found.points]
                )
                reached = value_or_none(side, points[0]) if len(points) == 1 else None
                if reached is not None and reached > 0 and not close(reached, total):
                    yield _(
                        "Put {answer} back into the story: it leads to {reached}, where the question says {total}.",
                        answer=shown(value),
                        reached=shown(reached),
                        total=shown(total),
                    )


def by_the_inverse(attempt: Attempt) -> Iterator[Message]:
    """Of one operation on two numbers, or a root."""
    value = attempt.value
    if attempt.given is None or value is None or attempt.is_rounded or attempt.expression is None:
        return
    answer = attempt.expression if isinstance(attempt.expression, tree.Number) else tree.Brackets(attempt.expression)
    undone: Node
    match unbracket(attempt.given):
        case tree.Sum((first, tree.Negative(second))):
            undone = tree.Sum((answer, second))
        case tree.Sum((first, second)):
            undone = tree.Sum((answer, tree.Negative(second)))
        case tree.Product((first, second)):
            undone = tree.Quotient(answer, second, obelus=True)
        case tree.Quotient(first, second, True):
            undone = tree.Product((answer, second), explicit=True)
        case tree.Root(first, degree):
            second = tree.number(degree)
            undone = tree.Power(answer, second)
        case _other:
            return
    if is_plain_number(unsigned(first)) and is_plain_number(second) and not close(evaluate(undone), evaluate(first)):
        yield _(
            "Check by working backwards: {undone} does not bring you back to {first}.",
            undone=shown(undone),
            first=shown(unbracket(first)),
        )
