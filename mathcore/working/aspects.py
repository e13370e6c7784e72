"""The five findings of a word problem."""

from dataclasses import dataclass
from enum import StrEnum

from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from mathcore.algebra.approximation import as_fraction, value_or_none
from mathcore.judging.verdicts import Verdict
from mathcore.working.final_answers import FinalAnswer
from mathcore.working.findings import Slip, Status, Working
from mathcore.working.scheme import Aspect
from mathcore.working.shapes import alternatives
from mathcore.working.word_problems import SetUp, WordProblem, stated_values


class Showing(StrEnum):
    MET = "met"
    MISSED = "missed"
    NOT_SHOWN = "not_shown"


@dataclass(frozen=True)
class AspectFinding:
    aspect: Aspect
    showing: Showing
    name: str
    message: str
    marks: int | None = None


_NAMES = {
    Aspect.UNDERSTANDING: pgettext_lazy("working", "Understanding"),
    Aspect.EQUATIONS: pgettext_lazy("working", "Equations"),
    Aspect.CONSTRAINTS: pgettext_lazy("working", "Constraints"),
    Aspect.CHECKING: _("Checking"),
    Aspect.ANSWER: _("Answer and unit"),
}
_MESSAGES = {
    Aspect.UNDERSTANDING: (
        _("You picked out the right quantities."),
        _("Think again about what each letter stands for."),
        _("Say what each letter stands for."),
    ),
    Aspect.EQUATIONS: (
        _("Your set-up matches the problem."),
        _("Your set-up does not yet say what the problem says."),
        _("Write the equation or calculation that you used."),
    ),
    Aspect.CONSTRAINTS: (
        _("Your values make sense in the problem."),
        _("Ask whether each value is possible in the problem."),
        _("Finish solving, then ask whether the value is possible."),
    ),
    Aspect.CHECKING: (
        _("You checked your result."),
        _("Your check does not work out, so look again."),
        _("Put your result back into the problem to check it."),
    ),
    Aspect.ANSWER: (
        _("Your answer is right."),
        _("Your answer is not yet right."),
        _("Your number is right. Give its unit too."),
    ),
}


def aspect_finding(aspect: Aspect, showing: Showing, worth: int | None, language: str) -> AspectFinding:
    message = _MESSAGES[aspect][list(Showing).index(showing)].say(language)
    marks = None if worth is None else worth * (showing is Showing.MET)
    return AspectFinding(aspect, showing, _NAMES[aspect].say(language), message, marks)


def judge_aspects(
    working: Working, problem: WordProblem, set_up: SetUp, answer: FinalAnswer, *, has_method: bool, needs_unit: bool
) -> dict[Aspect, Showing]:
    """`has_method` when the working models the problem, whether by equations or by arithmetic."""
    is_right = answer.verdict is Verdict.CORRECT
    is_wrongly_set_up = any(line.slip is Slip.SET_UP for line in working.lines)
    failing = Showing.MISSED if is_wrongly_set_up or (set_up.equations and not is_right) else Showing.NOT_SHOWN
    is_partly_true = len(set_up.false_lines) < len(set_up.equations)
    is_modelled = has_method and not is_wrongly_set_up and (not set_up.equations or set_up.is_enough)
    return {
        Aspect.UNDERSTANDING: Showing.MET
        if is_modelled or (is_partly_true and (has_method or is_wrongly_set_up))
        else failing,
        Aspect.EQUATIONS: Showing.MET if is_modelled else failing,
        Aspect.CONSTRAINTS: Showing.MET if is_right else _constraints(working, problem),
        Aspect.CHECKING: _checking(working, is_right),
        Aspect.ANSWER: Showing.MISSED
        if not is_right
        else Showing.NOT_SHOWN
        if needs_unit and not answer.has_unit
        else Showing.MET,
    }


def _constraints(working: Working, problem: WordProblem) -> Showing:
    """Of a wrong answer: whether it is at least the kind of number that the problem's unknowns are."""
    stated = [
        stated_values(Working((), solutions=(option,))) for each in working.solutions for option in alternatives(each)
    ]
    values = [value_or_none(node, {}) for each in stated for node in each.values()]
    numbers = [as_fraction(value) for value in values if value is not None]
    if not numbers:
        return Showing.NOT_SHOWN
    domains = problem.unknowns.values()
    must_be_whole = all("integer" in domain for domain in domains)
    must_not_be_negative = all(domain.startswith(("positive", "nonnegative")) for domain in domains)
    is_impossible = any((must_be_whole and n.denominator > 1) or (must_not_be_negative and n < 0) for n in numbers)
    return Showing.MISSED if is_impossible else Showing.MET


def _checking(working: Working, is_right: bool) -> Showing:
    checks = [line for line in working.lines if line.is_check and line.maths]
    if not checks:
        return Showing.NOT_SHOWN
    return Showing.MET if is_right and all(line.status is not Status.WRONG for line in checks) else Showing.MISSED
