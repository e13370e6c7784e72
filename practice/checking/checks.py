"""Who may have working checked, and what the check found."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.throttling import GuessLimit
from grading.models.photo import delete_files_on_commit
from mathcore.own_problem import check_own_working, read_problem
from mathcore.prose import repeats_question
from practice.checking.skills import skill_for
from practice.models import WorkingCheck
from practice.reserved import is_sitting_a_test, questions_being_answered

MOST_PROBLEM_CHARACTERS = 600
MOST_LINES = 30
MOST_WORKING_CHARACTERS = 3000
CHECK_LIMIT = GuessLimit("check-working", 60, timedelta(hours=1))


def check_is_open_to(student: User) -> None:
    if is_sitting_a_test(student):
        raise ValidationError(_("Check my working is closed while you have a test, or work without hints, to hand in."))


def check_is_not_set_work(student: User, problem: str, working: str) -> None:
    texts = [problem, *working.splitlines()]
    if any(repeats_question(texts, question) for question in questions_being_answered(student.pk)):
        raise ValidationError(
            _("This looks like a question in work that you have not handed in. You can check it here afterwards.")
        )


def unsent_check(student: User) -> WorkingCheck:
    """The one that the page for a new problem shows. It is unsaved until something is typed."""
    return student.working_checks.filter(stage=WorkingCheck.Stage.TYPING).first() or WorkingCheck(student=student)


def keep_draft(check: WorkingCheck, problem: str, working: str) -> None:
    _check_lengths(problem, working)
    check.draft, check.changed_at = {"problem": problem, "working": working}, timezone.now()
    check.save(update_fields=["draft", "changed_at"] if check.pk else None)


def check_working(check: WorkingCheck, problem: str, working: str, language: str) -> WorkingCheck:
    """With no problem, the first line is taken for it. A request that is repeated gives the same check."""
    student = check.student
    _check_lengths(problem, working)
    check_is_open_to(student)
    lines = [line.strip() for line in working.splitlines() if line.strip()]
    problem = problem.strip() or (lines.pop(0) if lines else "")
    if not lines:
        raise ValidationError(_("Write the problem, and at least one line of your working."))
    working = "\n".join(lines)
    _check_lengths(problem, working)
    check_is_not_set_work(student, problem, working)
    if not check.pk and (same := student.working_checks.filter(problem=problem, working=working).first()):
        return same
    if not CHECK_LIMIT.take_guess(str(student.pk)):
        message = _("You can check working %(limit)d times in an hour. Try again later.")
        raise ValidationError(message % {"limit": CHECK_LIMIT.guesses})
    check.problem, check.working, check.stage = problem, working, WorkingCheck.Stage.CHECKED
    check.reports = {language: _report(check, language)}
    with transaction.atomic():
        delete_files_on_commit(check.photo)
        check.photo, check.reading, check.draft, check.changed_at = "", {}, {}, timezone.now()
        check.save()
    return check


def report_on(check: WorkingCheck, language: str) -> dict[str, Any]:
    """Work may have been set since it was checked."""
    check_is_not_set_work(check.student, check.problem, check.working)
    if language not in check.reports:
        check.reports[language] = _report(check, language)
        WorkingCheck.objects.filter(pk=check.pk, problem=check.problem, working=check.working).update(
            reports=check.reports
        )
    return dict(check.reports[language])


def _report(check: WorkingCheck, language: str) -> dict[str, Any]:
    problem = read_problem(check.problem)
    report = check_own_working(problem, check.working.splitlines(), language=language)
    return asdict(report) | {
        "is_a_story": problem.start is None and problem.sought is None,
        "skill": skill_for(problem, language),
    }


def _check_lengths(problem: str, working: str) -> None:
    if len(problem) > MOST_PROBLEM_CHARACTERS:
        raise ValidationError(
            _("The problem can have at most %(limit)d characters.") % {"limit": MOST_PROBLEM_CHARACTERS}
        )
    if len(working) > MOST_WORKING_CHARACTERS or sum(map(bool, map(str.strip, working.splitlines()))) > MOST_LINES:
        message = _("Working can have at most %(lines)d lines, and %(characters)d characters in all.")
        raise ValidationError(message % {"lines": MOST_LINES, "characters": MOST_WORKING_CHARACTERS})
