"""Keeping out of the way of other processes that use the database."""

import fcntl
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection

from config.backups.errors import BackupError

SCHEMA_LOCK = int.from_bytes(b"stepmark")
STILL_RUNNING = "Stepmark, or another program, is using the database. Stop it on every machine, then try again."


@contextmanager
def schema_lock() -> Iterator[None]:
    """Servers that start together take turns to migrate. The lock dies with its process."""
    if connection.vendor == "sqlite":
        with Path(f"{connection.settings_dict['NAME']}.lock").open("a") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [SCHEMA_LOCK])
    try:
        yield
    finally:
        connection.close()


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read sees one moment, and no writer waits. `atomic` would take SQLite's write lock."""
    strictness = "ISOLATION LEVEL REPEATABLE READ READ ONLY" if connection.vendor == "postgresql" else "DEFERRED"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {strictness}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def refuse_if_in_use() -> None:
    """A running worker always has a connection open."""
    if connection.vendor == "sqlite":
        connection.close()
        refuse_if_open(Path(connection.settings_dict["NAME"]))
        return
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() "
            "AND backend_type = 'client backend'"
        )
        if cursor.fetchone():
            raise BackupError(STILL_RUNNING)


def refuse_if_open(sqlite_file: Path) -> None:
    with closing(sqlite3.connect(sqlite_file, timeout=1)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.OperationalError as error:
            raise BackupError(STILL_RUNNING) from error
        except sqlite3.DatabaseError as error:
            raise BackupError(f"{sqlite_file} is damaged. Move it aside, then restore a backup.") from error
