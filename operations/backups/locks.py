"""Keeping out of the way of other processes that use the database."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

import portalocker
from django.db import DEFAULT_DB_ALIAS, connection, connections

from operations.backups.errors import BackupError

SCHEMA_LOCK = int.from_bytes(b"stepmark")
IN_USE_LOCK = SCHEMA_LOCK + 1
STILL_RUNNING = "Stepmark, or another program, is using the database. Stop it on every machine, then try again."
BEING_RESTORED = "This school is being restored or moved. Start Stepmark when that has finished."


@contextmanager
def in_use() -> Iterator[None]:
    """Held by each server from before it first touches the school until it stops."""
    if connection.vendor == "sqlite":
        with _file_lock(Path(connection.settings_dict["NAME"]), portalocker.LockFlags.SHARED, BEING_RESTORED):
            yield
    else:
        with _advisory_lock("pg_try_advisory_lock_shared", BEING_RESTORED):
            yield


@contextmanager
def sole_use() -> Iterator[None]:
    """Refuses if a server is starting or running, or anything else is connected. Meanwhile no server starts."""
    if connection.vendor == "sqlite":
        connection.close()
        with sole_use_of(Path(connection.settings_dict["NAME"])):
            yield
        return
    with _advisory_lock("pg_try_advisory_lock", STILL_RUNNING) as holder, connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND pid NOT IN (pg_backend_pid(), %s) AND backend_type = 'client backend'",
            [holder],
        )
        if cursor.fetchone():
            raise BackupError(STILL_RUNNING)
        yield


@contextmanager
def sole_use_of(sqlite_file: Path) -> Iterator[None]:
    with _file_lock(sqlite_file, portalocker.LockFlags.EXCLUSIVE, STILL_RUNNING):
        _refuse_if_open(sqlite_file)
        yield


@contextmanager
def schema_lock() -> Iterator[None]:
    """Servers that start together take turns to migrate. The lock dies with its process."""
    if connection.vendor == "sqlite":
        with Path(f"{connection.settings_dict['NAME']}.lock").open("a") as file:
            # On Windows a blocking lock gives up after ten seconds.
            while not _took_lock(file, portalocker.LockFlags.EXCLUSIVE):
                time.sleep(0.1)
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


@contextmanager
def _file_lock(sqlite_file: Path, kind: portalocker.LockFlags, refusal: str) -> Iterator[None]:
    with Path(f"{sqlite_file}.in-use").open("a") as file:
        if not _took_lock(file, kind):
            raise BackupError(refusal)
        yield


def _took_lock(file: IO[str], kind: portalocker.LockFlags) -> bool:
    """It is held until the file is closed."""
    try:
        portalocker.lock(file, kind | portalocker.LockFlags.NON_BLOCKING)
    except portalocker.AlreadyLocked:
        return False
    return True


@contextmanager
def _advisory_lock(function: str, refusal: str) -> Iterator[int]:
    """On a connection of its own, since Django's is closed after migrating. Yields that connection's process id."""
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder, holder.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s), pg_backend_pid()", [IN_USE_LOCK])
        is_taken, pid = cursor.fetchone()
        if not is_taken:
            raise BackupError(refusal)
        yield pid


def _refuse_if_open(sqlite_file: Path) -> None:
    with closing(sqlite3.connect(sqlite_file, timeout=1)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.OperationalError as error:
            raise BackupError(STILL_RUNNING) from error
        except sqlite3.DatabaseError as error:
            raise BackupError(f"{sqlite_file} is damaged. Move it aside, then restore a backup.") from error
