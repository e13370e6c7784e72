"""The tasks of questions that ask for a mistake or a reason. Each refuses unless exactly one option will do."""

from collections.abc import Callable
from typing import Any, TypeVar

from i18n import Message
from i18n import gettext_lazy as _
from mathcore import proofs
from mathcore.equivalence import same_value
from mathcore.tree import Brackets, Negative, Node, Product, Quotient, Relation, Sum
from mathcore.working import check_working
from questions.parts import ChoicePart
from questions.validator.marking import agrees, read
from questions.validator.registry import derives_key, judges_part
from questions.validator.report import Code, Unsound

T = TypeVar("T")

LINE = _("Line {number}")
OPERATIONS: dict[str, tuple[Message, Callable[[Node, Node], Node]]] = {
    "add": (_("Add ${amount}$ to both sides."), lambda side, by: Sum((side, by))),
    "subtract": (
        _("Subtract ${amount}$ from both sides."),
        lambda side, by: Sum((side, Negative(by))),
    ),
    "multiply": (_("Multiply both sides by ${amount}$."), lambda side, by: Product((side, by))),
    "divide": (_("Divide both sides by ${amount}$."), Quotient),
}


def _the_only(found: list[T]) -> T:
    if len(found) != 1:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("It does not have exactly one right option."))
    return found[0]


@derives_key("wrong-line", settings=("lines", "given"))
def wrong_line(lines: list[str], given: str) -> Message:
    """Every other line is sound, or follows from the wrong one."""
    working = check_working(lines, given=given)
    _the_only(working.wrong_lines + working.unsure_lines)
    return LINE.with_values(number=_the_only(working.wrong_lines) + 1)


@judges_part("slip-behind", settings=("answer", "answers_by_option"))
def slip_behind(part: ChoicePart, answer: str, answers_by_option: list[list[str]]) -> bool:
    """Each option is a slip, listed with every answer that it gives to this question."""
    fitting = [place for place, given in enumerate(answers_by_option) if any(agrees(answer, each) for each in given)]
    return len(answers_by_option) == len(part.options) and part.right_choices == (_the_only(fitting),)


@derives_key("operation-between", settings=("before", "after", "amount"))
def operation_between(before: str, after: str, amount: str) -> Message:
    old, new, by = read(before), read(after), Brackets(read(amount))
    if not (isinstance(old, Relation) and isinstance(new, Relation) and old.operators == new.operators == ("=",)):
        return _the_only([])
    sides = list(zip(old.sides, new.sides, strict=True))
    fitting = [
        wording
        for wording, operate in OPERATIONS.values()
        if all(same_value(operate(Brackets(side), by), result) is True for side, result in sides)
    ]
    return _the_only(fitting).with_values(amount=amount)


@derives_key("reason-for", settings=("proof", "place", "rules"))
def reason_for(proof: dict[str, Any], place: int, rules: list[str]) -> Message:
    """Line `place` of the proof's solution has no reason. `rules` are the names of those that are offered."""
    problem = proofs.Problem.model_validate(proof)
    statuses = {rule: status_with(problem, place, rule) for rule in (proofs.Rule[name] for name in rules)}
    rule = _the_only([rule for rule, status in statuses.items() if status is not proofs.Status.BAD_REASON])
    return _the_only([rule.value] if statuses[rule] is proofs.Status.FOLLOWS else [])


def status_with(problem: proofs.Problem, place: int, rule: proofs.Rule) -> proofs.Status:
    lines = [*problem.solution[:place], f"{problem.solution[place]} ({rule.say('en')})"]
    return proofs.check_proof(problem.model_copy(update={"needs_reasons": True}), lines).lines[-1].status
