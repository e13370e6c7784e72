"""A cursor for each prepared statement, kept for as long as its connection lasts."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db.backends.sqlite3.base import SQLiteCursorWrapper


class _SqliteCursor(SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        return _with_question_marks(query)


@cache
def _with_question_marks(sql: str) -> str:
    return sql % (("?",) * sql.replace("%%", "").count("%s"))


def run(connection: Any, sql: str, parameters: Sequence[Any]) -> Any:
    """Given the very same string again, psycopg's cursor reuses its adapters and does not look them up afresh."""
    connection.close_if_health_check_failed()
    connection.ensure_connection()
    kept = vars(connection).setdefault("kept_cursors", {})
    if sql not in kept or kept[sql].connection is not connection.connection:
        with connection.wrap_database_errors:
            kept[sql] = _new_cursor(connection)
    cursor = connection._prepare_cursor(kept[sql])
    cursor.execute(sql, parameters)
    return cursor


def _new_cursor(connection: Any) -> Any:
    if connection.vendor == "sqlite":
        return connection.connection.cursor(factory=_SqliteCursor)
    from psycopg import Cursor

    # With the values sent apart from the SQL, PostgreSQL too can plan a query once.
    return Cursor(connection.connection)
