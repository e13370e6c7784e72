"""A model's reply, and its five scores from 0 to 2. Every score comes from evaluating or solving, never from words."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from authoring.exam.problems import Expected, Problem
from llmgateway.schemas import TEXT_OR_NUMBER
from mathcore import Unreadable, Verdict, check_answer, parse
from mathcore.evaluation import evaluate, holds
from mathcore.tree import Number, Relation, variables, walk
from questions.content import Value
from questions.validator import validate_draft
from questions.validator.quantities import numbers_in
from questions.validator.rules import DOMAINS

DIMENSIONS = ("understanding", "equations", "constraints", "checking", "format")
Values = Mapping[str, Fraction]
_Text = Annotated[str, Field(max_length=1000)]
_Amount = Annotated[_Text, TEXT_OR_NUMBER]


class _Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)


class Variable(_Part):
    name: _Text
    meaning: _Text = ""
    domain: Literal["real", "positive", "nonnegative", "integer", "positive_integer", "nonnegative_integer"] = "real"
    value: _Amount = ""


class PhraseRelation(_Part):
    phrase: _Text
    relation: _Text


class FinalAnswer(_Part):
    variable: _Text
    value: _Amount
    unit: _Text = ""


class Solution(_Part):
    status: Expected
    reason: _Text = ""
    variables: list[Variable] = Field([], max_length=12)
    relations: list[PhraseRelation] = Field([], max_length=20)
    equations: list[_Text] = Field([], max_length=20)
    checks: list[_Text] = Field([], max_length=20)
    answers: list[FinalAnswer] = Field([], max_length=6)


class Scores(Value):
    understanding: int = 0
    equations: int = 0
    constraints: int = 0
    checking: int = 0
    format: int = 0
    is_right: bool = False
    # A relation, an equation or a check is false, or the equations do not lead to the answer.
    has_wrong_working: bool = False

    @property
    def by_dimension(self) -> list[int]:
        return [getattr(self, name) for name in DIMENSIONS]

    @property
    def is_full(self) -> bool:
        return self.is_right and min(self.by_dimension) == 2

    @property
    def has_sound_process(self) -> bool:
        return self.is_right and min(self.understanding, self.equations, self.constraints, self.checking) == 2

    @property
    def is_right_from_wrong_working(self) -> bool:
        return self.is_right and self.has_wrong_working


def score(problem: Problem, reply: Solution | None) -> Scores:
    """`reply` is None where the model sent nothing usable."""
    if reply is None:
        return Scores()
    if Expected.SOLVED not in (problem.expected, reply.status):
        # Seeing that it cannot be solved matters most; naming the wrong cause costs the understanding mark.
        understanding = 2 if reply.status == problem.expected else 1
        return Scores(understanding=understanding, equations=2, constraints=2, checking=2, format=2, is_right=True)
    if reply.status != problem.expected:
        return Scores()
    values = {each.name: value for each in reply.variables if (value := _number(each.value)) is not None}
    matched = _answers_matched(problem, reply)
    is_right = len(matched) == len(problem.conditions.answer) == len(reply.answers)
    # Its own letters, with the true answers in those that it named for them.
    values |= {
        given.variable: _number(problem.conditions.answer[name]) or Fraction() for name, given in matched.items()
    }
    needed = _numbers_needed(problem)
    equations = (
        _equations(problem, reply, values, matched) if is_right else _equations_without_the_answer(problem, reply)
    )
    written = [*(each.relation for each in reply.relations), *reply.checks]
    return Scores(
        understanding=_understanding(problem, reply, values, needed) if is_right or equations else 0,
        equations=equations,
        constraints=_constraints(problem, reply, values, matched),
        checking=_checking(reply, needed, [values[each.variable] for each in matched.values()]) if is_right else 0,
        format=_format(problem, reply, matched),
        is_right=is_right,
        has_wrong_working=equations < 2 or not all(_is_true(text, values) for text in written),
    )


def _answers_matched(problem: Problem, reply: Solution) -> dict[str, FinalAnswer]:
    """The reply's answer that has each asked unknown's value."""
    unused, matched = list(reply.answers), {}
    for name, value in problem.conditions.answer.items():
        for given in unused:
            if check_answer(value, given.value, unit=problem.units[name] or None).verdict is Verdict.CORRECT:
                matched[name] = given
                unused.remove(given)
                break
    return matched


def _understanding(problem: Problem, reply: Solution, values: Values, needed: set[Fraction]) -> int:
    text = _squeezed(problem.text)
    sound = [
        each
        for each in reply.relations
        if _squeezed(each.phrase) in text and each.phrase and _is_true(each.relation, values, must_use_letters=True)
    ]
    covered = {number for each in sound for number in numbers_in(each.phrase)}
    if sound and len(sound) == len(reply.relations) and needed <= covered:
        return 2
    return int(bool(sound) and 2 * len(sound) >= len(reply.relations))


def _equations(problem: Problem, reply: Solution, values: Values, matched: Mapping[str, FinalAnswer]) -> int:
    if not reply.equations or not all(_is_true(text, values, must_use_letters=True) for text in reply.equations):
        return 0
    asked = {given.variable: problem.conditions.answer[name] for name, given in matched.items()}
    if _proves(problem, reply, asked):
        return 2
    # A greatest or least value is set up as an inequality, which the next whole number must fail.
    neighbours = [{**values, name: values[name] + step} for name in asked for step in (1, -1)]
    is_at_a_bound = any(not all(_is_true(text, other) for text in reply.equations) for other in neighbours)
    uses_the_numbers = _numbers_needed(problem) <= _numbers_written(reply.equations, values)
    return 2 if problem.conditions.constraints and is_at_a_bound and uses_the_numbers else 1


def _equations_without_the_answer(problem: Problem, reply: Solution) -> int:
    """A sound set-up earns its marks even when it was solved wrongly."""
    names = [each.variable for each in reply.answers]
    answers = list(problem.conditions.answer.values())
    if len(names) != len(answers):
        return 0
    return 2 * any(_proves(problem, reply, dict(zip(names, order, strict=True))) for order in (answers, answers[::-1]))


def _proves(problem: Problem, reply: Solution, asked: Mapping[str, str]) -> bool:
    inequalities = [text for text in reply.equations if re.search("[<>≤≥]", text)]
    draft = {
        "text": problem.text,
        "unknowns": {each.name: each.domain for each in reply.variables},
        "equations": [text for text in reply.equations if text not in inequalities],
        "constraints": inequalities,
        "answer": asked,
    }
    return not validate_draft(draft).faults


def _constraints(problem: Problem, reply: Solution, values: Values, matched: Mapping[str, FinalAnswer]) -> int:
    declared = {each.name: DOMAINS[each.domain] for each in reply.variables}
    if not declared or declared.keys() - values.keys():
        return 0
    for name, domain in declared.items():
        value = values[name]
        is_too_small = domain.least is not None and (value < domain.least or (domain.excludes_least and not value))
        if is_too_small or (domain.is_whole and value.denominator > 1):
            return 0
    pairs = [
        (DOMAINS[problem.conditions.unknowns[name]], declared.get(given.variable)) for name, given in matched.items()
    ]
    is_as_strict = all(
        own and own.is_whole >= true.is_whole and (true.least is None or own.least is not None) for true, own in pairs
    )
    return 2 if pairs and is_as_strict else 1


def _checking(reply: Solution, needed: set[Fraction], answers: list[Fraction]) -> int:
    if not reply.checks or not all(_is_true(text, {}) for text in reply.checks):
        return 0
    used = _numbers_written(reply.checks, {})
    return 2 if needed | set(map(abs, answers)) <= used else int(not needed.isdisjoint(used))


def _format(problem: Problem, reply: Solution, matched: Mapping[str, FinalAnswer]) -> int:
    if not reply.answers or any(_number(given.value) is None for given in reply.answers):
        return 0

    def has_its_unit(given: FinalAnswer, unit: str) -> bool:
        if not unit:
            return bool(given.unit)
        return check_answer("1", f"1 {given.unit}", unit=unit, form="with_unit").verdict is Verdict.CORRECT

    units = [problem.units[name] for name in matched] or list(problem.units.values())
    return 1 + all(
        has_its_unit(given, unit) for given, unit in zip(matched.values() or reply.answers, units, strict=False)
    )


def _numbers_needed(problem: Problem) -> set[Fraction]:
    used = _numbers_written(problem.conditions.equations, problem.conditions.unknowns)
    return used & set(numbers_in(problem.text)) - {Fraction(1), Fraction(2), Fraction(100)}


def _numbers_written(texts: Iterable[str], names: Iterable[str]) -> set[Fraction]:
    trees = [parse(text, names=tuple(names)) for text in texts]
    return {node.value for tree in trees for node in walk(tree) if isinstance(node, Number)}


def _is_true(text: str, values: Values, *, must_use_letters: bool = False) -> bool:
    try:
        tree = parse(text, names=tuple(values))
        is_statement = any(isinstance(node, Relation) for node in walk(tree))
        return is_statement and (bool(variables(tree)) or not must_use_letters) and holds(tree, values)
    except (Unreadable, ArithmeticError):
        return False


def _number(text: str) -> Fraction | None:
    try:
        value = evaluate(parse(text, names=()))
    except (Unreadable, ArithmeticError):
        return None
    return value if isinstance(value, Fraction) else None


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()
