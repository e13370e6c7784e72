"""A class's results by student and assignment, for the screen and for export alike."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import Classroom, Enrolment, User
from accounts.namesakes import tag_among
from assignments.models import Assignment, Sitting
from assignments.scores import Status, scores_in
from userfiles.export import Cell

STUDENTS_EXPORTED_AT_ONCE = 10


class Entry(NamedTuple):
    sitting_id: int
    status: Status
    is_late: bool
    marks: float
    out_of: int
    percent: float | None

    @property
    def note(self) -> str:
        return _note(self.status, self.is_late, get_language())


@cache
def _note(status: Status, is_late: bool, language: str) -> str:
    return _("%(status)s, late") % {"status": status.label} if is_late else str(status.label)


@dataclass(frozen=True)
class Row:
    """An entry is None where the assignment was not set to the student."""

    enrolment: Enrolment
    entries: Sequence[Entry | None]

    @property
    def student(self) -> User:
        return self.enrolment.student

    @property
    def exported_name(self) -> str:
        """An export has a column for the number, so the name is left plain where that tells namesakes apart."""
        return self.student.name if self.student.name_tag == self.enrolment.number else str(self.student)

    @cached_property
    def average(self) -> float | None:
        return average_of(self.entries)

    @property
    def missing(self) -> int:
        return sum(entry is not None and entry.status == Status.MISSING for entry in self.entries)


def average_of(entries: Sequence[Entry | None]) -> float | None:
    """Of marked work only: what is missing, excused or with the teacher is not a zero."""
    percents = [entry.percent for entry in entries if entry and entry.percent is not None]
    return round(fmean(percents), 1) if percents else None


def listed_in(classroom: Classroom) -> list[Enrolment]:
    """The class by name, and then those who have left it and had work in it. Each has their latest enrolment."""
    had_work = Sitting.objects.filter(assignment__classroom=classroom).values("student")
    stays = classroom.enrolments.filter(Q(ended_at=None) | Q(student__in=had_work)).select_related("student")
    latest = {stay.student_id: stay for stay in stays.order_by("student__name", "student", "pk")}
    tag_among(latest.values())
    return sorted(latest.values(), key=lambda stay: stay.ended_at is not None)


def rows_for(enrolments: Sequence[Enrolment], assignments: Sequence[Assignment]) -> list[Row]:
    sittings = Sitting.objects.filter(student__in=[each.student_id for each in enrolments])
    ids = [assignment.pk for assignment in assignments]
    entries = {
        (score.sitting.student_id, score.sitting.assignment_id): Entry(
            score.sitting.pk, score.status, score.is_late, score.marks, score.out_of, score.percent
        )
        for score in scores_in(sittings, assignments)
    }
    return [Row(each, [entries.get((each.student_id, pk)) for pk in ids]) for each in enrolments]


def rows_to_export(classroom: Classroom, assignments: Sequence[Assignment]) -> Iterator[Row]:
    """A few students at a time, since their tries take far more memory than their rows."""
    students = listed_in(classroom)
    for start in range(0, len(students), STUDENTS_EXPORTED_AT_ONCE):
        yield from rows_for(students[start : start + STUDENTS_EXPORTED_AT_ONCE], assignments)


def gradebook_table(
    classroom: Classroom, assignments: Sequence[Assignment], rows: Iterable[Row]
) -> Iterator[list[Cell]]:
    """Each assignment has two columns, so that its percentages stay numbers. The last two let it be a roster."""
    header: list[Cell] = [_("Name"), _("Student number"), _("Average (%)"), _("Missing")]
    for assignment in assignments:
        name = f"{assignment.title} {timezone.localdate(assignment.due_at)}"
        header += [f"{name} (%)", _("%(assignment)s: status") % {"assignment": name}]
    yield [*header, _("Class"), _("Left the class")]
    for row in rows:
        cells: list[Cell] = [row.exported_name, row.enrolment.number, row.average, row.missing]
        for entry in row.entries:
            cells += [entry.percent, entry.note] if entry else [None, None]
        left_at = row.enrolment.ended_at
        yield [*cells, classroom.name, timezone.localdate(left_at) if left_at else None]


def marks_table(assignments: Sequence[Assignment], rows: Iterable[Row]) -> Iterator[list[Cell]]:
    yield [_("Name"), _("Student number"), _("Assignment"), _("Due"), _("Status"), _("Marks"), _("Out of"), "%"]
    due_times = [timezone.localtime(assignment.due_at) for assignment in assignments]
    for row in rows:
        student = [row.exported_name, row.enrolment.number]
        for assignment, due_at, entry in zip(assignments, due_times, row.entries, strict=True):
            if entry:
                marks = entry.marks if entry.status == Status.MARKED else None
                yield [*student, assignment.title, due_at, entry.note, marks, entry.out_of, entry.percent]
