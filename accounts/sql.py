"""Plain SQL, for the queries that every student makes all lesson. The ORM takes several times as long to write them."""

from collections.abc import Iterable, Sized
from datetime import UTC, datetime
from typing import Any, TypeVar

from django.db import connection, models

Row = TypeVar("Row", bound=models.Model)

LARGEST_ID = 2**63 - 1


def select(sql: str, *values: object) -> list[Any]:
    """Tuples, with JSON as text. The databases differ on times, so read those with `select_rows`."""
    with connection.cursor() as cursor:
        cursor.execute(sql, as_stored(values))
        return cursor.fetchall()


def change(sql: str, *values: object) -> int:
    """Gives the number of rows."""
    with connection.cursor() as cursor:
        cursor.execute(sql, as_stored(values))
        return int(cursor.rowcount)


def select_rows(model: type[Row], sql: str, *values: object) -> list[Row]:
    return list(model._base_manager.raw(sql, values))


def for_update(sql: str, *, no_key: bool = False) -> str:
    """A transaction on SQLite already holds the whole database."""
    return f"{sql} FOR {'NO KEY ' * no_key}UPDATE" if connection.features.has_select_for_update else sql


def find_row(model: type[Row], pk: int | str) -> Row | None:
    if isinstance(pk, int) and pk > LARGEST_ID:
        return None
    sql = f"SELECT * FROM {model._meta.db_table} WHERE {model._meta.pk.column} = %s"
    return next(iter(select_rows(model, sql, pk)), None)


def get_row(model: type[Row], pk: int) -> Row:
    return find_row(model, pk) or model._base_manager.get(pk=pk)


def as_stored(parameters: Iterable[Any]) -> list[Any]:
    """SQLite compares times as text, so they must be written as Django stores them."""
    if connection.vendor != "sqlite":
        return list(parameters)
    return [_in_utc(each) if isinstance(each, datetime) else each for each in parameters]


def _in_utc(moment: datetime) -> str:
    return str(moment.astimezone(UTC).replace(tzinfo=None))


def read_time(stored: str | datetime) -> datetime:
    """From a cast to text, or SQLite's MIN or MAX. Both databases give it in UTC, and only PostgreSQL says so."""
    return datetime.fromisoformat(stored.removesuffix("+00") + "Z") if isinstance(stored, str) else stored


def places_for(values: Sized) -> str:
    """What goes in the brackets of IN. With no values it matches nothing."""
    return ", ".join(["%s"] * len(values)) or "NULL"


def array_length(column: str, key: str) -> str:
    """Of the array under `key` in a JSON column."""
    if connection.vendor == "sqlite":
        return f"json_array_length({column}, '$.{key}')"
    return f"jsonb_array_length({column} -> '{key}')"
