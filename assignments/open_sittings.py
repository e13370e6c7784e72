"""The sittings that can still earn marks, as SQL.

Nearly every request of a student's asks about them, and the ORM takes far longer to build this than to run it.
"""

from datetime import datetime
from typing import Any

from django.db import connection, models
from django.db.models import F

from accounts.sql import as_stored

# This is `Sitting.ends_at` without the timer. Change them together.
_HAS_A_LAST_CHANCE = {
    "sqlite": """julianday(
        MAX(a.due_at, COALESCE(s.extended_to, a.due_at)), (s.extra_minutes + a.late_days * 1440) || ' minutes'
    ) > julianday(%s)""",
    "postgresql": "GREATEST(a.due_at, s.extended_to) + (s.extra_minutes + a.late_days * 1440) * INTERVAL '1 min' > %s",
}


def open_after(cutoff: datetime) -> tuple[str, list[Any]]:
    """A condition on the sitting `s` and its assignment `a`, and its parameters."""
    condition = f"""
        s.handed_in_at IS NULL AND NOT s.is_excused AND (s.timer_ends_at IS NULL OR s.timer_ends_at > %s)
        AND {_HAS_A_LAST_CHANCE[connection.vendor]}
        AND EXISTS (
            SELECT 1 FROM accounts_enrolment e
            WHERE e.classroom_id = a.classroom_id AND e.student_id = s.student_id AND e.ended_at IS NULL
        )"""
    return condition, as_stored([cutoff]) * 2


class IsOpenAfter(models.Func):
    """The same, as a filter on sittings."""

    output_field = models.BooleanField()

    def __init__(self, cutoff: datetime) -> None:
        super().__init__(F("pk"))
        self.cutoff = cutoff

    def as_sql(self, compiler: Any, connection: Any, *arguments: Any, **context: Any) -> tuple[str, Any]:
        sitting, own = compiler.compile(self.get_source_expressions()[0])
        is_open, parameters = open_after(self.cutoff)
        sql = f"""EXISTS (
            SELECT 1 FROM assignments_sitting s JOIN assignments_assignment a ON a.id = s.assignment_id
            WHERE s.id = {sitting} AND {is_open}
        )"""
        return sql, (*own, *parameters)
