"""A student's assignments, saying nothing that is withheld from them."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from assignments.deadlines import settle
from assignments.models import Sitting
from assignments.models.sitting import has_passed
from assignments.release import marks_are_released
from assignments.scores import Score, Status, each_score


@dataclass(frozen=True)
class Task:
    _score: Score

    @property
    def sitting(self) -> Sitting:
        return self._score.sitting

    @property
    def answered(self) -> int:
        return self._score.answered

    @property
    def to_answer(self) -> int:
        return len(self._score.parts)

    @cached_property
    def is_to_do(self) -> bool:
        """Work that is marked as it is done is finished by its last answer, handed in or not."""
        is_finished = self._score.is_complete and self.sitting.assignment.best_try_counts
        return not (self.sitting.is_closed or self.sitting.is_excused or is_finished or not self.to_answer)

    @cached_property
    def result(self) -> Score | None:
        has_result = not self.is_to_do and self._score.status in (Status.MARKED, Status.AWAITING)
        return self._score if has_result and marks_are_released(self.sitting) else None

    @property
    def words(self) -> str:
        if self.is_to_do and self.sitting.is_past_due:
            return _("Overdue")
        if self.is_to_do:
            return _("In progress") if self.sitting.started_at else _("Not started")
        if self.result and self.result.is_only_being_marked:
            return _("Being marked")
        if self.result or self._score.status in (Status.MISSING, Status.EXCUSED, Status.NOT_COUNTED):
            return str(self._score.status.label)
        return _("Closed") if self.sitting.stopped_at and not self.sitting.handed_in_at else _("Handed in")


def tasks_in(sittings: QuerySet[Sitting], student: User) -> list[Task]:
    """Soonest due first. They are all this student's."""
    loaded = list(sittings.select_related("assignment").order_by("pk"))
    for sitting in loaded:
        sitting.student = student
        if sitting.settle_at and has_passed(sitting.settle_at):
            settle(sitting)
    return sorted(map(Task, each_score(loaded)), key=lambda task: (task.sitting.due_at, task.sitting.pk))


def agenda_of(student: User, *, only_open: bool = False, among_closed: Collection[int] | None = None) -> list[Task]:
    """Of the sittings that are handed in, only those `among_closed`, if that is given."""
    sittings, is_open = Sitting.objects.visible_to(student), Q(handed_in_at=None, stopped_at=None)
    if only_open or among_closed is not None:
        sittings = sittings.filter(is_open | Q(pk__in=among_closed) if among_closed else is_open)
    return tasks_in(sittings, student)
