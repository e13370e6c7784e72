"""How a class is getting on with an assignment at this moment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING

from django.db.models import Max
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from assignments.models import AssignedQuestion, Assignment, IssuedQuestion
from assignments.scores import Score, Status, Tally, scores_of
from grading.models import Appeal
from profiles.knowledge.attainment import attainment_on
from profiles.models import Profile

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

WRONG_IN_A_ROW_WHEN_STUCK = 2
SILENCE_WHEN_STUCK = timedelta(minutes=5)
# After this the student has not stalled but left.
SILENCE_WHEN_GONE = timedelta(minutes=30)
ANSWERS_TO_JUDGE_A_QUESTION = 3


@dataclass(frozen=True, eq=False)
class Square:
    """One student's state on one question. `state` names a style."""

    state: str
    sign: str
    words: "StrOrPromise"


NOT_COUNTING = Square("blank", "–", gettext_lazy("Does not count"))
UNANSWERED = Square("blank", "", gettext_lazy("Not answered"))
DRAFT = Square("draft", "✎", gettext_lazy("Draft"))
PARTLY_ANSWERED = Square("draft", "✎", gettext_lazy("Partly answered"))
ANSWERED = Square("saved", "●", gettext_lazy("Answered"))
AWAITING = Square("saved", "?", gettext_lazy("With the teacher"))
BEING_MARKED = Square("saved", "…", gettext_lazy("Being marked"))
RIGHT = Square("correct", "✓", gettext_lazy("Right"))
PARTLY_RIGHT = Square("partial", "≈", gettext_lazy("Partly right"))
MASTERED = Square("correct", "✓", gettext_lazy("Mastered"))
NOT_STARTED = Square("blank", "", gettext_lazy("Not started"))
APPEALED = Square("partial", "!", gettext_lazy("Appealed"))
WRONG = Square("incorrect", "✗", gettext_lazy("Not yet right"))


@cache
def _in_progress(sign: str, is_stuck: bool) -> Square:
    return Square("incorrect" if is_stuck else "saved", sign, gettext_lazy("In progress"))


@cache
def _cell(square: Square, language: str) -> str:
    """A live view draws hundreds of squares every few seconds, and they are of a few kinds."""
    return format_html("<td>{}</td>", render_to_string("assignments/square.html", {"square": square}))


def square_for(tally: Tally, *, shows_marks: bool = True, has_draft: bool = False) -> Square:
    if not tally.parts:
        return NOT_COUNTING
    if not tally.answered:
        return DRAFT if has_draft else UNANSWERED
    if not shows_marks:
        return ANSWERED if tally.is_complete else PARTLY_ANSWERED
    if tally.is_awaiting:
        return BEING_MARKED if tally.is_only_being_marked else AWAITING
    if tally.is_right:
        return RIGHT
    return PARTLY_RIGHT if tally.marks else WRONG


@dataclass(frozen=True)
class StudentRow:
    score: Score
    squares: Sequence[Square]
    why_stuck: str

    @property
    def has_appealed(self) -> bool:
        return APPEALED in self.squares

    @property
    def cells(self) -> SafeString:
        language = get_language()
        return mark_safe("".join(_cell(square, language) for square in self.squares))


@dataclass(frozen=True)
class Column:
    question: AssignedQuestion
    marked: int
    right: int

    @property
    def is_going_wrong(self) -> bool:
        return self.marked >= ANSWERS_TO_JUDGE_A_QUESTION and 2 * self.right < self.marked


@dataclass(frozen=True)
class LiveView:
    rows: Sequence[StudentRow]
    columns: Sequence[Column]

    def count(self, *statuses: Status) -> int:
        return sum(row.score.status in statuses for row in self.rows)

    @property
    def totals(self) -> list[tuple[str, int]]:
        return [
            (_("Not started"), self.count(Status.NOT_STARTED)),
            (_("In progress"), self.count(Status.WORKING, Status.INCOMPLETE)),
            (_("Finished"), self.count(Status.MARKED, Status.AWAITING)),
            (_("Missing"), self.count(Status.MISSING)),
        ]

    @property
    def stuck(self) -> list[StudentRow]:
        return [row for row in self.rows if row.why_stuck]

    @property
    def stuck_students(self) -> list[int]:
        return [row.score.sitting.student_id for row in self.stuck]

    @property
    def skills(self) -> list[str]:
        return [column.question.skill_id for column in self.columns if column.question.skill_id]

    @property
    def going_wrong(self) -> list[Column]:
        wrong = [column for column in self.columns if column.is_going_wrong]
        return sorted(wrong, key=lambda column: column.right / column.marked)


def live_view_of(assignment: Assignment, questions: Sequence[AssignedQuestion]) -> LiveView:
    sittings = assignment.sittings.all()
    scores = sorted(scores_of(sittings), key=lambda score: score.sitting.student.name)
    opened = dict(sittings.annotate(opened_at=Max("issued__opened_at")).values_list("pk", "opened_at"))
    if assignment.is_until_mastered:
        profiles = Profile.objects.in_bulk([score.sitting.student_id for score in scores])
        rows = [_mastery_row(score, questions, profiles.get(score.sitting.student_id)) for score in scores]
    else:
        rows = [_row(score, questions, opened.get(score.sitting.pk)) for score in scores]
    if appealed := _appealed(assignment):
        rows = [_with_appeals(row, questions, appealed) for row in rows]
    return LiveView(rows, [_column(question, scores) for question in questions])


def _appealed(assignment: Assignment) -> set[tuple[int, int]]:
    """The sitting and question of each appeal that waits for a reply."""
    issued = IssuedQuestion.objects.filter(question__assignment=assignment, exercise__withdrawn_at=None)
    waiting = issued.filter(exercise__submissions__appeal__in=Appeal.objects.open())
    return set(waiting.values_list("sitting", "question"))


def _with_appeals(row: StudentRow, questions: Sequence[AssignedQuestion], appealed: set[tuple[int, int]]) -> StudentRow:
    squares = [
        APPEALED if (row.score.sitting.pk, question.pk) in appealed else square
        for question, square in zip(questions, row.squares, strict=True)
    ]
    return replace(row, squares=squares)


def _row(score: Score, questions: Sequence[AssignedQuestion], opened_at: datetime | None) -> StudentRow:
    return StudentRow(score, [square_for(score.on(question)) for question in questions], _why_stuck(score, opened_at))


def _why_stuck(score: Score, opened_at: datetime | None) -> str:
    if opened_at is None or not score.sitting.accepts_answers:
        return ""
    tries = sorted((each for part in score.parts for each in part.tries), key=lambda each: each.at)
    silence = timezone.now() - max([opened_at, *(each.at for each in tries)])
    if silence > SILENCE_WHEN_GONE:
        return ""
    latest = tries[-WRONG_IN_A_ROW_WHEN_STUCK:]
    if len(latest) == WRONG_IN_A_ROW_WHEN_STUCK and all(each.marks == 0 for each in latest):
        return _("The last two answers were wrong")
    if silence > SILENCE_WHEN_STUCK and not score.is_complete:
        return _("No answer for %(minutes)d minutes") % {"minutes": silence // timedelta(minutes=1)}
    return ""


def _mastery_row(score: Score, questions: Sequence[AssignedQuestion], profile: Profile | None) -> StudentRow:
    learner, now = (profile or Profile()).learner(), timezone.now().timestamp()
    squares, why_stuck = [], ""
    for question in questions:
        attainment = attainment_on(learner, str(question.skill_id), now)
        if score.on(question).answered:
            squares.append(MASTERED)
        elif attainment.answers:
            sign = "…" if attainment.percent is None else str(attainment.percent)
            squares.append(_in_progress(sign, attainment.is_stuck))
            if attainment.is_stuck and score.sitting.accepts_answers:
                why_stuck = _("Keeps going wrong on %(skill)s") % {"skill": question.skill}
        else:
            squares.append(NOT_STARTED)
    return StudentRow(score, squares, why_stuck)


def _column(question: AssignedQuestion, scores: Sequence[Score]) -> Column:
    """Judged on the parts answered so far."""
    tallies = [Tally([part for part in score.on(question).parts if part.counted]) for score in scores]
    marked = [tally for tally in tallies if tally.parts and not tally.is_awaiting]
    return Column(question, len(marked), sum(tally.is_right for tally in marked))
