"""One table to and from JSON Lines, a batch at a time, with no signals and no new timestamps."""

import json
import re
from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import IO, Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import AutoField, BinaryField, CharField, Field, FileField, JSONField, Model

BATCH_ROWS = 500
# SQLite keeps these characters, and PostgreSQL refuses them.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def dump_table(model: type[Model], file: IO[bytes]) -> dict[str, Any]:
    """Returns the table's entry for the manifest."""
    fields = model._meta.local_concrete_fields
    rows = model._base_manager.order_by(model._meta.pk.attname).values_list(*(field.attname for field in fields))
    count, encoder = 0, json.JSONEncoder(default=_as_text, separators=(",", ":"))
    lines = (f"{encoder.encode(row)}\n" for row in rows.iterator(BATCH_ROWS))
    while batch := list(islice(lines, BATCH_ROWS)):
        file.write("".join(batch).encode())
        count += len(batch)
    return {"columns": [field.column for field in fields], "rows": count, "last_id": _last_id(model)}


def load_table(model: type[Model], file: IO[bytes], entry: dict[str, Any]) -> Counter[str]:
    """Counts, by column, the values that had to change to fit PostgreSQL."""
    by_column = {field.column: field for field in model._meta.local_concrete_fields}
    fields = [by_column[column] for column in entry["columns"]]
    quote, changed = connection.ops.quote_name, Counter[str]()
    table, columns = quote(model._meta.db_table), ", ".join(map(quote, entry["columns"]))
    converters = [_converter(field, changed) for field in fields]
    rows = ([convert(value) for convert, value in zip(converters, json.loads(line), strict=True)] for line in file)
    with connection.cursor() as cursor:
        while batch := list(islice(rows, BATCH_ROWS)):
            cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})", batch)
    if entry["last_id"]:
        _set_last_id(model, entry["last_id"])
    return changed


def _as_text(value: object) -> str:
    return value.hex() if isinstance(value, bytes | memoryview) else str(value)


def _converter(field: Field, changed: Counter[str]) -> Callable[[Any], Any]:
    """It runs for every value in the school, so it is given the connection itself, and not its slow proxy."""
    database = connections[DEFAULT_DB_ALIAS]
    is_postgres, is_binary = database.vendor == "postgresql", isinstance(field, BinaryField)
    may_be_null = field.null or not isinstance(field, JSONField)
    # Other fields have a max_length too, but no column that enforces it. A UUID's is shorter than its text.
    longest = field.max_length if isinstance(field, CharField | FileField) else None

    def convert(stored: Any) -> Any:
        value = _fitted(stored, longest) if is_postgres else stored
        if is_postgres and isinstance(stored, str | list | dict) and value != stored:
            changed[f"{field.model._meta.db_table}.{field.column}"] += 1
        if value is None and may_be_null:
            return None
        return bytes.fromhex(value) if is_binary else field.get_db_prep_value(field.to_python(value), database)

    return convert


def _fitted(value: Any, max_length: int | None = None) -> Any:
    if isinstance(value, str):
        return _UNSTORABLE.sub("\ufffd", value[:max_length])
    if isinstance(value, list):
        return [_fitted(each) for each in value]
    if isinstance(value, dict):
        return {_fitted(key): _fitted(each) for key, each in value.items()}
    return value


def _last_id(model: type[Model]) -> int | None:
    """It may be above every id in the table. A deleted record's id must not come round again: worksheets print ids."""
    if not isinstance(model._meta.pk, AutoField):
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s)::regclass)", _id_column(model))
        return cursor.fetchone()[0] or None


def _set_last_id(model: type[Model], last_id: int) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [model._meta.db_table, last_id])
        else:
            # A row saved with an id of its own does not move PostgreSQL's sequence.
            highest = model._base_manager.order_by("-pk").values_list("pk", flat=True).first() or 0
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [*_id_column(model), max(last_id, highest)]
            )


def _id_column(model: type[Model]) -> list[str]:
    return [connection.ops.quote_name(model._meta.db_table), str(model._meta.pk.column)]
