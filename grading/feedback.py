"""Turns an outcome into a few kind sentences: what was good, and where or why it went wrong."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from grading.current_answers import current_answer
from grading.graders import grader_for
from grading.graders.protocol import Marking
from grading.hints import first_step, next_step
from grading.languages import language_for
from grading.models import Submission
from grading.objections import objection_to
from grading.outcomes import Outcome, Source, Verdict
from grading.policy import policy_for
from grading.said import active_language, ngettext
from grading.said import gettext as _
from grading.steps_reached import bearing_on
from grading.written.wording import tokens
from i18n import Said, composed, say
from i18n.languages import writing_of
from mathcore.working import Slip, read_working
from questions.parts.typed import TypedPart
from questions.richtext import as_literal

USUALLY_RIGHT = 0.8
LONGEST_NAME = 40
_SUM_BEFORE_ITS_RESULT = re.compile(r"^[^a-zA-Z]*[=＝≈]")


@dataclass(frozen=True)
class FeedbackContext:
    """What the profile knows that should change the wording."""

    mastery: float | None = None
    recurring_misconceptions: tuple[str, ...] = ()
    makes_careless_slips: bool = False
    guesses_rapidly: bool = False


_CONTEXT_SOURCES: list[Callable[[Submission], FeedbackContext]] = []


def register_feedback_context(source: Callable[[Submission], FeedbackContext]) -> None:
    _CONTEXT_SOURCES[:] = [source]


def context_for(submission: Submission) -> FeedbackContext:
    return _CONTEXT_SOURCES[0](submission) if _CONTEXT_SOURCES else FeedbackContext()


def write_feedback(outcome: Outcome, submission: Submission) -> str:
    """A right answer costs no query. Where the whole would be too long, the advice at its end is left out."""
    if outcome.review_reason:
        return _("Your answer is saved. Your teacher will look at it.")
    sentences = [
        _("Your teacher has marked this answer.") if outcome.source == Source.TEACHER else "",
        _what_was_good(outcome, submission),
        outcome.message or _where_it_went_wrong(outcome, submission),
        _why_it_cannot_be_right(outcome, submission),
    ]
    advice = _what_to_try(outcome, submission)

    def written_in(language: str) -> str:
        said = [say(each, language) for each in (*sentences, advice)]
        if advice and len(tokens(" ".join(said))) > language_for(language).longest_feedback:
            said.pop()
        return writing_of(language).between_sentences.join(filter(None, said))

    return Said(written_in(submission.language), written_in)


def _what_was_good(outcome: Outcome, submission: Submission) -> str:
    if outcome.verdict == Verdict.CORRECT:
        if submission.attempt > 1:
            return _("You looked again and put it right. Well done.")
        return _("You used the hint well.") if _took_a_hint(submission) else _("Well done.")
    if right := _steps_right(outcome, submission):
        return ngettext("You have %(count)d step right.", "You have %(count)d steps right.", right) % {"count": right}
    if met := _named(outcome, "right"):
        return _("You did well on %(what)s.") % {"what": met}
    if outcome.verdict == Verdict.PARTIAL:
        return grader_for(submission.question_part).praise_for_part_marks()
    return _("Good try.") if outcome.verdict == Verdict.INCORRECT else ""


def _steps_right(outcome: Outcome, submission: Submission) -> int:
    """A true sum that leads away from the answer keeps its tick, but earns no praise."""
    lines = [each for each in outcome.findings if each.line is not None]
    right = {number for number, each in enumerate(lines) if each.status == "right"}
    if right and (part := submission.question_part).single_key:
        read = read_working([each.text for each in lines], given=part.given, story=not part.given)
        right -= bearing_on(read, submission.revision.question, part).stray_lines
    return len(right)


def _where_it_went_wrong(outcome: Outcome, submission: Submission) -> str:
    if outcome.verdict == Verdict.CORRECT:
        return ""
    lines = [each.line for each in outcome.findings if each.status == "wrong" and each.line is not None]
    answer = current_answer(submission)
    if lines and answer.text and lines[0] == len(answer.all_lines) - 1:
        # The box beneath the working has no number.
        return _("Look again at your answer.")
    if lines:
        return _("Look again at line %(number)d.") % {"number": lines[0] + 1}
    missed = _named(outcome, "wrong") or _named(outcome, "partial")
    return _("There is more to earn on %(what)s.") % {"what": missed} if missed else ""


def _named(outcome: Outcome, status: str) -> str:
    """The first two key points or criteria with that status."""
    names = [
        composed(_name, each.text) for each in outcome.findings if each.status == status and each.marks is not None
    ]
    return _("%(one)s and %(other)s") % {"one": names[0], "other": names[1]} if names[1:] else next(iter(names), "")


def _name(text: str) -> str:
    return f"“{as_literal(text.partition(': ')[0][:LONGEST_NAME])}”"


def _why_it_cannot_be_right(outcome: Outcome, submission: Submission) -> str:
    """Of an answer about which marking had nothing to say, or only that its method strays."""
    wrong = [each for each in outcome.findings if each.status == "wrong"]
    only_strays = bool(wrong) and all(each.slip == Slip.METHOD for each in wrong)
    is_foreseen = outcome.message and outcome.misconception not in ("", Slip.METHOD)
    has_a_named_slip = len(outcome.findings) > 1 and any(each.message for each in wrong)
    is_explained = is_foreseen if only_strays else outcome.message or has_a_named_slip
    if outcome.verdict != Verdict.INCORRECT or outcome.source != Source.RULE or is_explained:
        return ""
    question, part, answer = submission.revision.question, submission.question_part, current_answer(submission)
    lines = answer.all_lines if part.single_key else []
    if lines and (objection := objection_to(_SUM_BEFORE_ITS_RESULT.sub("", lines[-1]), question, part)):
        return objection.say(active_language())
    if part.single_key and not part.single_key.is_text and len(lines) > 1:
        step = next_step(Marking(question, cast(TypedPart, part), answer, submission.language))
    else:
        step = first_step(question, part)
    # Naming a step is a hint, which a teacher may have turned off.
    return step.say(active_language()) if step and policy_for(submission.exercise).offers_hints else ""


def _what_to_try(outcome: Outcome, submission: Submission) -> str:
    """Only what comes of this student's own record, or of the type of answer."""
    if outcome.verdict == Verdict.CORRECT:
        return _("Try the next one without a hint.") if _took_a_hint(submission) else ""
    if outcome.verdict == Verdict.WRONG_FORM:
        return ""
    context = context_for(submission)
    knows_the_topic = context.mastery is not None and context.mastery >= USUALLY_RIGHT
    grader = grader_for(submission.question_part)
    own = grader.advice(guesses_rapidly=context.guesses_rapidly, knows_the_topic=knows_the_topic)
    if own and not submission.is_to_an_unseen_question:
        return own
    if outcome.misconception and outcome.misconception in context.recurring_misconceptions:
        return _("This one has caught you before, so it is worth a slow look.")
    if context.guesses_rapidly:
        return _("Take your time, and work it out on paper first.")
    if knows_the_topic or context.makes_careless_slips:
        return _("Your record suggests that this is only a slip.")
    return ""


def _took_a_hint(submission: Submission) -> bool:
    """A line that was crossed while it was typed counts as one too, but the student did not ask for it."""
    return bool(submission.hints_used) and submission.hints_used > submission.exercise.crosses_on(submission.part)
