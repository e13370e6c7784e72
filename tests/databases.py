"""Every test begins with the same rows, and its first record of each kind has the same id."""

import sqlite3
from contextlib import closing, contextmanager
from unittest import mock

from django.db import connection
from django.test import TransactionTestCase


@contextmanager
def emptied_by_copying():
    """On SQLite, putting a copy of the new database back is far quicker than installing the skills again."""
    with closing(sqlite3.connect(":memory:")) as new:
        connection.ensure_connection()
        connection.connection.backup(new)

        def put_back(_test):
            connection.ensure_connection()
            new.backup(connection.connection)

        with mock.patch.object(TransactionTestCase, "_fixture_teardown", put_back):
            yield


def unused_sequences():
    with connection.cursor() as cursor:
        cursor.execute("SELECT quote_ident(sequencename) FROM pg_sequences WHERE last_value IS NULL")
        return [name for (name,) in cursor.fetchall()]


def restart(sequences):
    """PostgreSQL does not give ids back when a transaction is rolled back."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT setval(name, 1, false) FROM unnest(%s::text[]) AS name", [sequences])
