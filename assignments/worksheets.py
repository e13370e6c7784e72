"""Work on paper: numbered versions of an assignment, and each student's mistakes with fresh numbers."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.enrolment import check_teaches
from accounts.models import User
from assignments.in_play import fingerprints_in_play
from assignments.models import Assignment, IssuedQuestion, Sitting
from assignments.student_questions import Picks, issue_questions, pick_questions, questions_of
from curriculum import pool
from curriculum.generators import generate
from curriculum.generators.generating import CannotGenerate
from jobs.running import report_progress
from practice.choosing.planning import plan_retry
from practice.mistake_book import open_mistakes
from profiles.models import Evidence
from questions.content import Question

MOST_VERSIONS = 6
# More questions than this, over all the sheets, are issued by a job.
MOST_AT_ONCE = 40
MISTAKES_NOT_REPEATED = 30
MISTAKES_ON_A_SHEET = 6


@dataclass(frozen=True)
class Sheet:
    sitting: Sitting
    issued: Sequence[IssuedQuestion]


def check_printable(assignment: Assignment, *, teacher: User, versions: int | None) -> None:
    check_teaches(teacher, assignment.classroom_id)
    if assignment.is_until_mastered:
        raise ValidationError(_("Practice until mastered has no fixed questions to print."))
    if versions is not None and not 1 <= versions <= MOST_VERSIONS:
        raise ValidationError(_("Print from 1 to %(most)d versions.") % {"most": MOST_VERSIONS})


def takes_long_to_issue(assignment: Assignment) -> bool:
    return assignment.sittings.enrolled().filter(version=None).count() * assignment.questions.count() > MOST_AT_ONCE


def issue_versions(assignment: Assignment, *, teacher: User, versions: int | None, language: str) -> None:
    """With no number of `versions`, each student has their own. Numbers that a student already has never change."""
    check_printable(assignment, teacher=teacher, versions=versions)
    sittings = list(assignment.sittings.enrolled().select_related("student").order_by("student__name", "pk"))
    questions = questions_of(assignment)
    has_fresh_numbers = any(question.differs_by_student for question in questions)
    if any(question.is_personal for question in questions):
        versions = None
    hands: dict[int, Picks] = {}
    for place, sitting in enumerate(sittings):
        report_progress(place, len(sittings))
        if has_fresh_numbers and sitting.version:
            continue
        unused = max(versions or 0, *(each.version or 0 for each in sittings)) + 1
        is_own = versions is None or (has_fresh_numbers and sitting.issued.exists())
        version = place % (versions or len(sittings)) + 1
        if has_fresh_numbers and is_own:
            version = unused
        if version not in hands:
            hands[version] = _hand_of_version(sittings, version) or pick_questions(sitting, language)
        issue_questions(sitting, language=language, picks=hands[version], version=version)
        sitting.version = version
        sitting.save(update_fields=["version"])


def _hand_of_version(sittings: Sequence[Sitting], version: int) -> Picks:
    """As printed before, so that a newcomer's sheet fits the keys already in the teacher's hand."""
    printed = next((sitting for sitting in sittings if sitting.version == version), None)
    if printed is None:
        return []
    issued = printed.issued.filter(exercise__withdrawn_at=None).select_related("question", "exercise__revision")
    return [(each.question, each.exercise.revision) for each in issued.order_by("pk")]


def printed_sittings(assignment: Assignment) -> list[Sitting]:
    sittings = assignment.sittings.enrolled().filter(is_excused=False).exclude(version=None)
    return list(sittings.select_related("student").order_by("student__name", "pk"))


def sheets_of(assignment: Assignment, only: Sequence[Sitting] | None = None) -> list[Sheet]:
    """Where everyone has the same questions, each version starts at a different one."""
    everyone = printed_sittings(assignment)
    loaded = everyone if only is None else only
    issued = IssuedQuestion.objects.filter(sitting__in=loaded, exercise__withdrawn_at=None)
    hands = defaultdict(list)
    for each in issued.select_related("question", "exercise__revision").order_by("question__position"):
        hands[each.sitting_id].append(each)
    versions = max((sitting.version or 1 for sitting in everyone), default=1)
    sheets = []
    for sitting in loaded:
        hand = hands[sitting.pk]
        is_same_for_all = not any(each.question.skill_id or each.exercise.revision.drawn for each in hand)
        first = ((sitting.version or 1) - 1) * len(hand) // versions if is_same_for_all else 0
        sheets.append(Sheet(sitting, hand[first:] + hand[:first]))
    return sheets


@dataclass(frozen=True)
class MistakeSheet:
    student: User
    questions: Sequence[Question]


def mistake_sheets(students: Sequence[User], *, language: str) -> list[MistakeSheet]:
    """Seeded by the mistakes, so printing again gives the same questions until the book changes."""
    book = open_mistakes(students).filter(skill__is_generated=True).select_related("submission__revision__item")
    mistakes = {student.pk: list(book.filter(student=student)[:MISTAKES_NOT_REPEATED]) for student in students}
    return [
        MistakeSheet(student, _with_fresh_numbers(student, mistakes[student.pk], language))
        for student in students
        if mistakes[student.pk]
    ]


def _with_fresh_numbers(student: User, mistakes: Sequence[Evidence], language: str) -> list[Question]:
    seen = {mistake.submission.revision.item.fingerprint for mistake in mistakes}
    questions = []
    for mistake in mistakes[:MISTAKES_ON_A_SHEET]:
        request = plan_retry(mistake, language=language).request
        reserved, conventions = fingerprints_in_play(student.pk, request.skill), pool.conventions_of(student.school)
        with suppress(CannotGenerate):
            made = generate(
                replace(request, avoid=frozenset(seen), reserved=reserved, conventions=conventions), mistake.pk
            )
            seen.add(made.fingerprint)
            questions.append(made.question)
    return questions
