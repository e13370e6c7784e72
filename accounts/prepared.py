"""Queries whose SQL is built once, for the few requests that every student makes all lesson.

The ORM spends ten times as long building a small query as the database spends answering it.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, Generic, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models.base import ModelState
from django.db.models.query import FlatValuesListIterable
from django.db.models.signals import post_save
from django.http import Http404

from accounts.kept_cursors import run

Row = TypeVar("Row")
Record = TypeVar("Record", bound=models.Model)


class MissingRowError(ObjectDoesNotExist, Http404):
    pass


class _Argument(models.Expression):
    def __init__(self, position: int) -> None:
        super().__init__(output_field=models.Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class _Shape:
    """Where a record's fields lie in a row. It skips `Model.__init__`, to which none of our models adds anything."""

    def __init__(self, info: dict[str, Any], columns: Sequence[Any]) -> None:
        self.info, self.model = info, info["model"]
        self.places = {columns[place][0].target.attname: place for place in info["select_fields"]}
        self.key_place = self.places[self.model._meta.pk.attname]
        self.related = [_Shape(each, columns) for each in info.get("related_klass_infos", ())]

    def record(self, row: Sequence[Any]) -> models.Model | None:
        if row[self.key_place] is None:
            return None
        record, state = object.__new__(self.model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        record.__dict__ = {name: row[place] for name, place in self.places.items()}
        record._state = state
        for shape in self.related:
            related = shape.record(row)
            shape.info["local_setter"](record, related)
            if related is not None:
                shape.info["remote_setter"](related, record)
        return record


class _Statement:
    def __init__(self, queryset: Any) -> None:
        self.compiler = compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = compiler.as_sql()
        self.converters = compiler.get_converters([column for column, *_ in compiler.select])
        self.is_flat = queryset._iterable_class is FlatValuesListIterable
        self.shape = _Shape(compiler.klass_info, compiler.select) if queryset._fields is None else None

    def results(self, rows: list[Any]) -> list[Any]:
        if self.converters:
            rows = [tuple(row) for row in self.compiler.apply_converters(rows, self.converters)]
        if self.shape:
            return [self._annotated(self.shape.record(row), row) for row in rows]
        return [row[0] for row in rows] if self.is_flat else rows

    def _annotated(self, record: models.Model | None, row: Sequence[Any]) -> models.Model | None:
        for name, place in self.compiler.annotation_col_map.items():
            setattr(record, name, row[place])
        return record


class Prepared(Generic[Row]):
    """Decorates a function that returns a queryset of records, or a `values_list`. Calling it gives a list.

    The function runs once, with stand-ins for its arguments. So it may only hand them to filters, each as a single
    value that is never None, and whatever varies, such as the time, must be an argument.
    """

    def __init__(self, build: Callable[..., models.QuerySet[Any, Row]]) -> None:
        self._build, self._statement = build, cache(self._compile)

    def _compile(self, arguments: int) -> _Statement:
        return _Statement(self._build(*map(_Argument, range(arguments))))

    def __call__(self, *arguments: int | str | datetime) -> list[Row]:
        connection, statement = connections[DEFAULT_DB_ALIAS], self._statement(len(arguments))
        values = [_storable(each, connection) for each in arguments]
        parameters = [values[each.position] if isinstance(each, _Argument) else each for each in statement.parameters]
        return statement.results(run(connection, statement.sql, parameters).fetchall())

    def first(self, *arguments: int | str | datetime) -> Row | None:
        return next(iter(self(*arguments)), None)

    def get(self, *arguments: int | str | datetime) -> Row:
        """For a row that is there unless it has just been deleted, or that a page's address names."""
        if not (found := self(*arguments)):
            raise MissingRowError
        return found[0]


def _storable(value: int | str | datetime, connection: BaseDatabaseWrapper) -> Any:
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    # An id in an address can be any length. Too long for the database, it matches nothing.
    return None if isinstance(value, int) and abs(value) >= 2**63 else value


def insert(record: Record) -> Record:
    """As `save(force_insert=True)`, for a model whose `save` and `pre_save` signal have nothing to add."""
    connection, (sql, fields) = connections[DEFAULT_DB_ALIAS], _inserting(record._meta)
    values = [field.get_db_prep_save(field.pre_save(record, True), connection) for field in fields]
    [(record.pk,)] = run(connection, sql, values).fetchall()
    record._state.adding, record._state.db = False, DEFAULT_DB_ALIAS
    post_save.send(type(record), instance=record, created=True, update_fields=None, raw=False, using=DEFAULT_DB_ALIAS)
    return record


def update(record: models.Model, *names: str) -> None:
    """Writes these fields of the record, as `filter(pk=record.pk).update(...)` would."""
    connection, (sql, fields) = connections[DEFAULT_DB_ALIAS], _updating(record._meta, names)
    values = [field.get_db_prep_save(getattr(record, field.attname), connection) for field in fields]
    run(connection, sql, [*values, record.pk])


@cache
def _inserting(meta: Any) -> tuple[str, list[Any]]:
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns, places = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({places}) RETURNING "{meta.pk.column}"', fields


@cache
def _updating(meta: Any, names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields = [meta.get_field(name) for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{meta.db_table}" SET {changes} WHERE "{meta.pk.column}" = %s', fields
