"""Reading a backup into the configured database and storage."""

import json
import os
import zipfile
from collections import Counter
from pathlib import Path, PurePosixPath
from typing import Any

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction

from accounts.models import User
from config.backups import schema
from config.backups.backing_up import FORMAT, back_up_before, stored_files
from config.backups.errors import BackupError
from config.backups.locks import schema_lock, sole_use
from config.backups.tables import load_table
from config.home import keep_secret_key
from userfiles.limits import ZIP_ERRORS


def restore(path: Path, *, replace: bool = False, back_up_first: bool = True) -> list[str]:
    """Returns what the person should know. The database changes in one transaction, or not at all."""
    manifest = _checked_manifest(path)
    with sole_use():
        notes = _put_school(path, manifest, replace=replace, back_up_first=back_up_first)
        call_command("migrate", verbosity=0)
    return notes


def _put_school(path: Path, manifest: dict[str, Any], *, replace: bool, back_up_first: bool) -> list[str]:
    notes = []
    with schema_lock(), zipfile.ZipFile(path) as archive:
        is_replacing = _has_people()
        if is_replacing and not replace:
            raise BackupError("This database already holds a school. `stepmark restore --replace` overwrites it.")
        if is_replacing and back_up_first:
            notes.append(f"The school that was here is kept in {_keep_present_school()}.")
        files = _put_files(archive)
        for column, count in _put_tables(archive, manifest).items():
            notes.append(f"{count} values of {column} were too long for PostgreSQL, or held a NUL, and were trimmed.")
        notes += _put_secret_key(archive.read("secret-key").decode())
        if is_replacing and manifest["files"] is not None:
            for name in set(stored_files()) - files:
                default_storage.delete(name)
    return notes


def _checked_manifest(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise BackupError(f"There is no file {path}.")
    try:
        with zipfile.ZipFile(path) as archive:
            manifest: dict[str, Any] = json.loads(archive.read("manifest.json"))
            if manifest["format"] > FORMAT:
                raise BackupError("This backup was made by a newer Stepmark. Install that release.")
            names = archive.namelist()
            expected = {"secret-key", *(f"tables/{table}.jsonl" for table in manifest["tables"])}
            strays = [name for name in names if ".." in PurePosixPath(name).parts or "//" in name]
            if strays or expected - set(names) or archive.testzip():
                raise zipfile.BadZipFile
            manifest["migrations"] = [(app, name) for app, name in manifest["migrations"]]
    except PermissionError as error:
        raise BackupError(f"Cannot read {path}: {error.strerror}.") from error
    except (*ZIP_ERRORS, KeyError, TypeError) as error:
        raise BackupError(f"{path} is damaged, or is not a Stepmark backup. Nothing was changed.") from error
    schema.refuse_if_newer(manifest["migrations"], "backup")
    return manifest


def _has_people() -> bool:
    return User._meta.db_table in connection.introspection.table_names() and User.objects.exists()


def _keep_present_school() -> Path:
    try:
        return back_up_before("restore", with_files=True)
    except (BackupError, DatabaseError) as error:
        message = f"The school that is here cannot be backed up first. {error}\nTo lose it, add --without-backup."
        raise BackupError(message) from error


def _put_files(archive: zipfile.ZipFile) -> set[str]:
    members = {each.filename[6:]: each for each in archive.infolist() if each.filename.startswith("files/")}
    for name, member in members.items():
        # Stored files are never edited, so one of this name and size is the same file.
        if default_storage.exists(name):
            if default_storage.size(name) == member.file_size:
                continue
            default_storage.delete(name)
        with archive.open(member) as file:
            default_storage.save(name, File(file))
    return set(members)


def _put_tables(archive: zipfile.ZipFile, manifest: dict[str, Any]) -> Counter[str]:
    changed, step = Counter[str](), "making the tables"
    try:
        with connection.constraint_checks_disabled(), transaction.atomic():
            schema.rebuild_tables(manifest["migrations"])
            if connection.vendor == "postgresql":
                # A migration may have made them immediate, and tables refer to one another in rings.
                connection.cursor().execute("SET CONSTRAINTS ALL DEFERRED")
            models = schema.models_as_stored()
            for table, entry in manifest["tables"].items():
                step = f"filling {table}"
                with archive.open(f"tables/{table}.jsonl") as file:
                    changed += load_table(models[table], file, entry)
                if models[table]._base_manager.count() != entry["rows"]:
                    raise ValueError("some of its rows are missing")
            step = "checking the links between records"
            connection.check_constraints()
    except (DatabaseError, KeyError, ValueError) as error:
        raise BackupError(f"The database is as it was. The restore failed while {step}: {error}") from error
    return changed


def _put_secret_key(key: str) -> list[str]:
    keep_secret_key(settings.STEPMARK_HOME, key)
    if os.environ.get("STEPMARK_SECRET_KEY", key) in ("", key):
        return []
    return [
        "STEPMARK_SECRET_KEY is not the key that this school had, so its printed worksheets will not scan. "
        f"Set it to the key in {settings.STEPMARK_HOME / 'secret-key'}."
    ]
