"""A hint from where a student's working has got to."""

from dataclasses import replace
from typing import Any

from grading.giving_away import gives_a_key_away
from grading.graders.protocol import Marking
from grading.line_signs import working_so_far
from grading.steps_reached import may_be_told, step_reached
from grading.working import lines_of
from grading.written.wording import tokens
from i18n import SOURCE_LANGUAGE, Message
from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.algebra.effort import TooHard, allowance
from mathcore.next_move import Move, last_sound_line, next_move_after
from mathcore.working import Slip, Status, Working, read_working, starting_line
from mathcore.working.findings import SLIP_MESSAGES
from mathcore.working.shapes import is_expression
from mathcore.working.word_problems import set_up_of
from questions.answers import Answer
from questions.calculations import calculation_of
from questions.content import Part, Question
from questions.keys import is_number
from questions.parts.typed import TypedPart

# {"message": a message as JSON}, or {"step": the place in the solution of the step whose reason is told}.
Hint = dict[str, Any]

_CPU_SECONDS = 1.5
_FEW_WORDS = 2


def hint_on_working(marking: Marking[TypedPart], *, may_judge: bool) -> Hint | None:
    """Without `may_judge`, it depends only on how the last line is written, so it tells nothing of what is right."""
    part = marking.part
    if part.key is None or part.key.is_text or (part.hints and not any(marking.answer.lines)):
        return None
    marking = replace(marking, answer=Answer(lines=marking.answer.lines))
    lines = lines_of(marking)
    given = starting_line(part.given, part.key.answers[0], bool(part.key.tolerance))
    working = _judged(marking, given) if may_judge else Working(tuple(read_working(lines, given=given)))
    if fault := _first_fault(working):
        return {"message": fault.to_json()}
    if part.hints and not any(line.maths for line in working.lines):
        return None
    last = last_sound_line(working)
    # Where a number is wanted of an expression, multiplying it out may lead away from that.
    is_a_means = not given and last and is_expression(last) and tree.variables(last) and is_number(part.key.answers[0])
    move = None if is_a_means else _move_for(part, working, given)
    if move and not move.is_finished:
        return {"message": move.message.to_json()}
    if may_judge and (reached := step_reached(working, part)) is not None:
        for step in range(reached + 1, len(part.solution)):
            if may_be_told(part.solution[step].text, marking.question, part, written=" ".join(lines)):
                return {"step": step}
            if operation := _operation_in(part.solution[step].maths):
                return {"message": operation.to_json()}
    return {"message": move.message.to_json()} if move else None


def first_step(question: Question, part: Part) -> Message | None:
    """Asks for the first step, by its reason, the first hint, or the first move on what is set."""
    reason = part.solution[0].text if part.solution and may_be_told(part.solution[0].text, question, part) else ""
    hint = part.hints[0] if part.hints and may_be_told(part.hints[0], question, part) else ""
    # The reason of an only step may be the whole solution, and a bare "Multiply." says too little.
    is_a_start = len(part.solution) > 1 and len(tokens(reason)) > _FEW_WORDS
    if step := reason if is_a_start else hint or reason:
        return _("Try writing your first step. Here is a start: {step}", step=step)
    key = part.single_key
    given = starting_line(part.given, key.answers[0]) if key and key.answers and not key.is_text else ""
    move = _move_for(part, Working(()), given)
    if move and not move.is_finished and not gives_a_key_away(move.message.say(SOURCE_LANGUAGE), question, part):
        return _("Try writing your first step. Here is a start: {step}", step=move.message)
    return None


def _move_for(part: Part, working: Working, given: str) -> Move | None:
    subject = part.task.arguments.get("letter", "") if part.task else ""
    form = part.single_key.form if part.single_key else None
    return next_move_after(working, given=given, form=form, unknown=str(subject))


def _judged(marking: Marking[TypedPart], given: str) -> Working:
    """As the lines are ticked and crossed, and also against the story, which an equation may not match."""
    calculation, working = calculation_of(marking.question, marking.part), working_so_far(marking)
    if given or calculation.problem is None or marking.part.follow_through:
        return working
    try:
        with allowance(_CPU_SECONDS):
            false_lines = set_up_of(working, calculation.problem).false_lines
    except (TooHard, ArithmeticError):
        return working
    return working.with_line(false_lines[0], Status.WRONG, Slip.SET_UP) if false_lines else working


def _first_fault(working: Working) -> Message | None:
    for number, line in enumerate(working.lines, 1):
        if line.status is Status.WRONG:
            why = SLIP_MESSAGES[line.slip or Slip.UNKNOWN]
            if number == 1 and line.slip is Slip.UNKNOWN:
                why = _("This line does not follow from the question.")
            return _("Look again at line {number} first. {why}", number=number, why=why)
        if line.status is Status.UNREADABLE and number < len(working.lines):
            return _("Line {number} cannot be read. Write it another way, then ask again.", number=number)
    return None


def _operation_in(maths: str) -> Message | None:
    """For a step that has no reason that may be told."""
    match read_working([maths])[0].maths:
        case [tree.Relation((tree.Sum((_first, tree.Negative())), tree.Number() | tree.Quotient()))]:
            return _("You have part of what you need. The next step needs a subtraction: which amounts?")
        case [tree.Relation((tree.Sum(), tree.Number() | tree.Quotient()) as sides)] if not tree.variables(sides[0]):
            return _("You have part of what you need. The next step puts amounts together: which ones?")
        case [tree.Relation((tree.Product(_factors, True), tree.Number() | tree.Quotient()))]:
            return _("You have part of what you need. The next step needs a multiplication: which amounts?")
        case [tree.Relation((tree.Quotient(_top, _bottom, True), tree.Number() | tree.Quotient()))]:
            return _("You have part of what you need. The next step needs a division: which amounts?")
    return None
