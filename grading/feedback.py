"""Turns an outcome into a few kind sentences: what was right first, then what was wrong."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from grading.models import Submission
from grading.outcomes import Outcome, Verdict

USUALLY_RIGHT = 0.8


@dataclass(frozen=True)
class FeedbackContext:
    """What the profile knows that should change the wording."""

    mastery: float | None = None
    recurring_misconceptions: tuple[str, ...] = ()
    makes_careless_slips: bool = False
    guesses_rapidly: bool = False
    makes_conceptual_errors: bool = False
    is_better_with_figures: bool = False


_CONTEXT_SOURCES: list[Callable[[Submission], FeedbackContext]] = []


def register_feedback_context(source: Callable[[Submission], FeedbackContext]) -> None:
    _CONTEXT_SOURCES[:] = [source]


def context_for(submission: Submission) -> FeedbackContext:
    return _CONTEXT_SOURCES[0](submission) if _CONTEXT_SOURCES else FeedbackContext()


def write_feedback(outcome: Outcome, submission: Submission) -> str:
    if outcome.review_reason:
        return _("Your answer is saved. Your teacher will look at it.")
    sentences = [_what_was_right(outcome, submission), outcome.message]
    if outcome.verdict in (Verdict.INCORRECT, Verdict.PARTIAL):
        sentences.append(_advice(outcome, context_for(submission)))
    return ("" if submission.language.startswith("zh") else " ").join(filter(None, sentences))


def _what_was_right(outcome: Outcome, submission: Submission) -> str:
    if outcome.verdict == Verdict.CORRECT:
        if submission.attempt > 1:
            return _("You looked again and put it right. Well done.")
        return _("You used the hint well.") if submission.hints_used else _("Well done.")
    lines = [finding for finding in outcome.findings if finding.line is not None]
    right = sum(finding.status == "right" for finding in lines or outcome.findings)
    if right:
        return ngettext("You have %(count)d step right.", "You have %(count)d steps right.", right) % {"count": right}
    if outcome.verdict == Verdict.PARTIAL:
        return _("Some of this is right.")
    return _("Good try.") if outcome.verdict == Verdict.INCORRECT else ""


def _advice(outcome: Outcome, context: FeedbackContext) -> str:
    if outcome.misconception and outcome.misconception in context.recurring_misconceptions:
        return _("This one has caught you before, so it is worth a slow look.")
    if context.guesses_rapidly:
        return _("Take your time, and work it out on paper first.")
    if context.mastery is not None and context.mastery >= USUALLY_RIGHT:
        return _("You know this method, so check each step for a small slip.")
    if context.makes_careless_slips:
        return _("Check each step: your mistakes are often small slips.")
    if context.makes_conceptual_errors:
        return _("Say the method to yourself before you start on the numbers.")
    if context.is_better_with_figures:
        return _("Pictures work well for you, so try a sketch.")
    return ""
