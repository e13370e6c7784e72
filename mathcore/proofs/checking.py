"""Checks a proof, line by line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mathcore.errors import Unreadable
from mathcore.proofs.argument import Argument, Refusal
from mathcore.proofs.constructing import construct
from mathcore.proofs.deduction.steps import Step
from mathcore.proofs.facts import Collinear, Fact, points_of
from mathcore.proofs.findings import MESSAGES, CheckedLine, CheckedProof, Flaw, Status
from mathcore.proofs.problem import MOST_LINES, Problem, require_points, setting_of
from mathcore.proofs.reading.equations import Vocabulary
from mathcore.proofs.reading.lines import ReadLine, Statement, read_line
from mathcore.proofs.rules import Rule
from mathcore.wording import ENGLISH, Words

MOST_STATEMENTS = 150
MOST_CHARACTERS = 8000
_TOO_MANY = Words("The proof is too long to check from here on.", "证明过长，从这里起不再自动检查。")

Verdicts = list[tuple[Statement, Refusal]]


def check_proof(problem: Problem, lines: Sequence[str], language: str = ENGLISH) -> CheckedProof:
    """Raises `Unreadable` only for a fault in the problem."""
    argument = Argument(setting_of(problem))
    read = _read(lines, Vocabulary(setting_of(problem).figure))
    checked: list[CheckedLine] = []
    goal_assumed_at: list[tuple[int, Statement]] = []
    for number, (text, line) in enumerate(zip(lines, read, strict=True)):
        verdicts = _judge(argument, line, read[number + 1 :], needs_reasons=problem.needs_reasons)
        checked.append(_summary(text, line, verdicts, language))
        for statement, refusal in verdicts:
            if refusal.flaw is Flaw.RESTS_ON_UNSHOWN:
                for place, assumed in goal_assumed_at:
                    message = MESSAGES[Flaw.CIRCULAR].say(language, text=assumed.text)
                    checked[place] = replace(checked[place], flaw=Flaw.CIRCULAR, message=message)
            elif refusal.status is Status.NOT_SHOWN and refusal.flaw is not Flaw.SSA:
                goal_assumed_at += [(number, statement)] * argument.is_goal(statement.readings[0])
    is_proved = argument.has_reached_goal()
    with_gaps = not goal_assumed_at or checked[goal_assumed_at[0][0]].flaw is not Flaw.CIRCULAR
    return CheckedProof(
        tuple(checked),
        is_proved,
        is_proved or (with_gaps and argument.has_reached_goal(*([fact] for fact in argument.leapt_to))),
        1 if is_proved else _progress(argument, problem),
        argument.theorems_used,
    )


def read_proof(problem: Problem, lines: Sequence[str], language: str = ENGLISH) -> list[CheckedLine]:
    """How each line is read, with no word on whether it is right."""
    figure = setting_of(problem).figure
    read, named = _read(lines, Vocabulary(figure)), dict(figure.at)
    for line in read:
        used = [name for fact in _facts(line) for name in points_of(fact)]
        named |= dict.fromkeys(used if line.may_construct else (), 0j)
        try:
            require_points(used, named)
        except Unreadable as error:
            line.problem = error
    return [_summary(text, line, [], language) for text, line in zip(lines, read, strict=True)]


def _read(lines: Sequence[str], vocabulary: Vocabulary) -> list[ReadLine]:
    read: list[ReadLine] = []
    for text in lines:
        is_too_long = len(read) >= MOST_LINES or sum(len(_facts(line)) for line in read) > MOST_STATEMENTS
        is_too_long |= sum(map(len, lines[: len(read)])) > MOST_CHARACTERS
        above = read[-1] if read else None
        read.append(ReadLine(problem=Unreadable(_TOO_MANY)) if is_too_long else read_line(text, vocabulary, above))
    # A reason on a line of its own belongs to its neighbour.
    for number, line in enumerate(read):
        neighbours = read[number + 1 :] if line.leads_on else read[:number][::-1]
        if not line.statements and neighbours and neighbours[0].statements:
            neighbours[0].reasons += [rules for rules in line.reasons if Rule.GIVEN not in rules]
    return read


def _facts(line: ReadLine) -> list[Fact]:
    return [fact for statement in line.statements for fact in statement.readings[0]]


def _judge(argument: Argument, line: ReadLine, below: Sequence[ReadLine], *, needs_reasons: bool) -> Verdicts:
    """The statements that are not simply right."""
    try:
        if line.may_construct:
            later = [fact for each in below for fact in _facts(each)]
            argument.figure, defining = construct(argument.figure, _facts(line), later)
            argument.givens += defining
            argument.figure = argument.figure.with_lines(
                fact.points for fact in _facts(line) if isinstance(fact, Collinear) and len(fact.points) == 2
            )
        require_points((name for fact in _facts(line) for name in points_of(fact)), argument.figure.at)
    except Unreadable as error:
        line.problem = error
        return []
    cited = frozenset(rule for rules in line.reasons for rule in rules)
    accepted: dict[Statement, list[Step]] = {}
    # Twice, since "because" puts a conclusion before its grounds.
    for statement in (*line.statements, *line.statements[-2::-1]):
        if statement not in accepted:
            named = cited | _wordings(line, statement)
            if (steps := argument.accept(statement, named, reasons=line.reason_count)) is not None:
                accepted[statement] = steps
    has_other_words = line.has_other_words or line.problem is not None
    refused = [
        (statement, argument.refuse(statement, cited, has_other_words=has_other_words))
        for statement in line.statements
        if statement not in accepted
    ]
    return refused or list(_faults_in_reasons(line, accepted, needs_reasons=needs_reasons))


def _wordings(line: ReadLine, statement: Statement) -> set[Rule]:
    """In "ABCD is a parallelogram, so AB = CD", the first statement is the reason for the second."""
    others = (each for each in line.statements if each is not statement or each.wording is Rule.VERTICAL)
    return {each.wording for each in others if each.wording}


def _faults_in_reasons(
    line: ReadLine, accepted: dict[Statement, list[Step]], *, needs_reasons: bool
) -> Iterator[tuple[Statement, Refusal]]:
    """A reason may stand anywhere on its line. It is wrong if it suits none of the statements."""
    fitting = {rule for steps in accepted.values() for step in steps for rule in step.rules | step.also}
    cited = {rule for rules in line.reasons for rule in rules}
    if any(accepted.values()) and any(rules.isdisjoint(fitting | {Rule.LIKEWISE}) for rules in line.reasons):
        yield line.statements[-1], Refusal(Status.BAD_REASON, Flaw.WRONG_REASON)
    for statement, steps in accepted.items():
        needed = {rule for step in steps for rule in step.rules}
        if needs_reasons and needed and (needed | {Rule.LIKEWISE}).isdisjoint(cited | _wordings(line, statement)):
            if line.has_other_words:
                yield statement, Refusal(Status.NOT_UNDERSTOOD, Flaw.UNKNOWN_REASON)
            else:
                yield statement, Refusal(Status.BAD_REASON, Flaw.MISSING_REASON)


def _summary(text: str, line: ReadLine, verdicts: Verdicts, language: str) -> CheckedLine:
    unread = line.problem.message(language) if line.problem else ""
    statements = tuple(statement.text for statement in line.statements)
    if unread:
        return CheckedLine(text, Status.NOT_UNDERSTOOD, None, unread, statements, unread)
    if not verdicts:
        return CheckedLine(text, Status.FOLLOWS if statements else Status.NOTE, statements=statements)
    statement, worst = max(verdicts, key=lambda verdict: list(Status).index(verdict[1].status))
    return CheckedLine(
        text, worst.status, worst.flaw, MESSAGES[worst.flaw].say(language, text=statement.text), statements
    )


def _progress(argument: Argument, problem: Problem) -> float:
    """The share of the model solution that is shown. Steps along some other route count for up to a half."""
    at_start, now = argument.reasoner(), argument.reasoner(argument.shown)
    model = [fact for line in _read(problem.solution, Vocabulary(setting_of(problem).figure)) for fact in _facts(line)]
    steps = [fact for fact in model if not set(points_of(fact)) <= set(argument.figure.at) or not at_start.has(fact)]
    reached = sum(set(points_of(fact)) <= set(argument.figure.at) and now.has(fact) for fact in steps)
    needed = len(steps) or 3
    return max(reached / needed, min(argument.theorems_used / needed, 0.5))
