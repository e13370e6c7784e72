"""A hint from where a student's working has got to."""

from dataclasses import replace
from typing import Any

from grading import keys
from grading.giving_away import gives_a_key_away, numbers_written
from grading.graders.protocol import Marking
from grading.line_signs import working_so_far
from grading.outcomes import Verdict
from grading.steps_reached import bearing_on, may_be_told, step_reached
from grading.working import lines_of
from grading.written.wording import tokens
from i18n import SOURCE_LANGUAGE, Message
from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.algebra.effort import TooHard, allowance
from mathcore.next_move import Move, last_sound_line, next_move_after
from mathcore.printing import to_plain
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
# A message may lead up to a "step", or to the place of a "slip" among the misconceptions, or of a "hint".
Hint = dict[str, Any]

_CPU_SECONDS = 1.5
_FEW_WORDS = 2
# The answer may be followed by a check or two.
_LAST_RESULTS = 3
_ASTRAY = _("Your sums are true, but they do not seem to lead to what is asked.")
_NOT_THERE = _("Your sums are true, but they do not give what is asked yet.")
_HUNDREDTHS = _("Your sums are true, but they do not give what is asked: a percentage counts hundredths.")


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
    if may_judge and (hint := _from_the_solution(marking, working)):
        return hint
    return {"message": move.message.to_json()} if move else None


def _from_the_solution(marking: Marking[TypedPart], working: Working) -> Hint | None:
    """Places the results that have been found in the question's own solution, or among its known errors."""
    question, part, written = marking.question, marking.part, " ".join(marking.answer.lines)
    reached = step_reached(working, part)
    onward = None if reached is None else _step_from(reached + 1, marking)
    worked = [line for line in working.lines if line.results and not line.is_check]
    if not worked or not (working.sums or worked[-1].status is Status.RIGHT):
        return onward
    result = to_plain(worked[-1].ends[-1])
    is_the_step_reached = reached is not None and step_reached(Working((worked[-1],)), part) == reached
    verdicts = (keys.judge_final_answer(marking, to_plain(line.ends[-1])).verdict for line in worked[-_LAST_RESULTS:])
    if is_the_step_reached or any(verdict != Verdict.INCORRECT for verdict in verdicts):
        return onward
    bearing = bearing_on(working.lines, question, part)
    # A sum that is set can be split up in too many ways to call any of them astray.
    is_a_sum = any(line.results for line in read_working([part.given]))
    lead = _HUNDREDTHS if bearing.lacks_hundredths else _ASTRAY if bearing.is_astray and not is_a_sum else _NOT_THERE
    hint = {"message": lead.to_json()}
    slip = keys.known_error(part, result, text=marking.text)
    if slip and slip.feedback and not gives_a_key_away(slip.feedback, question, part, written=written):
        return hint | {"slip": part.misconceptions.index(slip)}
    if reached is not None:
        return onward
    if (
        part.solution
        and _is_a_start(part.solution[0].text)
        and may_be_told(part.solution[0].text, question, part, written=written)
    ):
        return hint | {"step": 0}
    if part.hints:
        return hint | {"hint": 0}
    return hint | {"step": step["step"]} if (step := _step_from(0, marking)) and "step" in step else hint


def _step_from(first: int, marking: Marking[TypedPart]) -> Hint | None:
    part, written = marking.part, " ".join(lines_of(marking))
    for step in range(first, len(part.solution)):
        if may_be_told(part.solution[step].text, marking.question, part, written=written):
            return {"step": step}
        if operation := _operation_in(part.solution[step].maths):
            return {"message": operation.to_json()}
    return None


def _is_a_start(reason: str) -> bool:
    """A bare "Multiply." says too little."""
    return len(tokens(reason)) > _FEW_WORDS


def words_led_to(hint: Hint, part: Part) -> str:
    """The question's own words that follow a hint's message."""
    match hint:
        case {"step": int(place)} if place < len(part.solution):
            return part.solution[place].text
        case {"slip": int(place)} if place < len(part.known_errors):
            return part.known_errors[place].feedback
        case {"hint": int(place)} if place < len(part.hints):
            return part.hints[place]
    return ""


def first_step(question: Question, part: Part) -> Message | None:
    """Asks for the first step, by its reason, the first hint, or the first move on what is set."""
    if part.single_key is None or part.single_key.is_text:
        start = _start_without_a_key(question, part)
        return _("Start here: {step}", step=start) if start else None
    reason = part.solution[0].text if part.solution and may_be_told(part.solution[0].text, question, part) else ""
    hint = part.hints[0] if part.hints and may_be_told(part.hints[0], question, part) else ""
    # The reason of an only step may be the whole solution.
    is_a_start = len(part.solution) > 1 and _is_a_start(reason)
    if step := reason if is_a_start else hint or reason:
        return _("Try writing your first step. Here is a start: {step}", step=step)
    key = part.single_key
    given = starting_line(part.given, key.answers[0]) if key.answers else ""
    move = _move_for(part, Working(()), given)
    if move and not move.is_finished and not gives_a_key_away(move.message.say(SOURCE_LANGUAGE), question, part):
        return _("Try writing your first step. Here is a start: {step}", step=move.message)
    later = (step.text for step in part.solution[1:] if _is_a_start(step.text))
    told = next((reason for reason in later if may_be_told(reason, question, part)), "")
    return _("Try writing your steps. Here is one of them: {step}", step=told) if told else None


def _start_without_a_key(question: Question, part: Part) -> str:
    """A reason may name the right option or place in any words, so the first hint, which may not, is preferred."""
    if part.hints:
        return part.hints[0]
    reason = part.solution[0].text if len(part.solution) > 1 else ""
    answers = [answer for key in part.box_keys for answer in key.answers]
    answers += part.option_texts
    names_one = any(answer.strip("$. ").casefold() in reason.casefold() for answer in answers)
    return "" if names_one or numbers_written(reason) - numbers_written(question.text_of(part)) else reason


def next_step(marking: Marking[TypedPart]) -> Message | None:
    """For working that was handed in with no wrong sum: the first step of the solution that it has not reached."""
    reached = step_reached(working_so_far(marking), marking.part)
    match None if reached is None else _step_from(reached + 1, marking):
        case {"step": step}:
            return _("Next: {step}", step=marking.part.solution[step].text)
    return first_step(marking.question, marking.part) if reached is None else None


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
