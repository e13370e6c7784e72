"""Reading a backup into the configured database and storage."""

import json
import os
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from pyrage.x25519 import Identity

from accounts.models import User
from operations.backups import schema
from operations.backups.backing_up import FILE_LIST, FORMAT, back_up_before, listed_files, stored_files
from operations.backups.encryption import decrypt, is_encrypted, read_key_file
from operations.backups.errors import BackupError
from operations.backups.locks import schema_lock, sole_use
from operations.backups.restoring_files import put_files_beside, put_files_inside
from operations.backups.tables import load_table
from operations.home import keep_secret_key, scratch_file
from operations.models import BackupPlan
from userfiles.limits import ZIP_ERRORS

ALREADY_A_SCHOOL = "This database already holds a school. `stepmark restore --replace` overwrites it."
TRIMMED = "{1} values of {0} were too long for PostgreSQL, or held a NUL, and were trimmed."


def restore(
    path: Path,
    *,
    replace: bool = False,
    back_up_first: bool = True,
    with_files: bool = True,
    key_file: Path | None = None,
) -> list[str]:
    """Returns what the person should know. The database changes in one transaction, or not at all."""
    identities, notes = read_key_file(key_file) if key_file else [], []
    with _decrypted(path, identities) as plain:
        manifest = checked_manifest(plain)
        with sole_use():
            with schema_lock(), zipfile.ZipFile(plain) as archive:
                is_replacing = _has_people()
                if is_replacing and not replace:
                    raise BackupError(ALREADY_A_SCHOOL)
                if is_replacing and back_up_first:
                    notes.append(f"The school that was here is kept in {_keep_present_school()}.")
                listed = listed_files(plain) if with_files else {}
                files = put_files_inside(archive) if with_files else set()
                notes += put_files_beside(listed, path.resolve().parent, identities)
                notes += [TRIMMED.format(*each) for each in _put_tables(archive, manifest).items()]
                notes += _put_secret_key(archive.read("secret-key").decode())
                names_every_file = manifest["files"] is not None or FILE_LIST in archive.namelist()
                if is_replacing and with_files and names_every_file:
                    for name in set(stored_files()) - files - set(listed):
                        default_storage.delete(name)
            call_command("migrate", verbosity=0)
            # These spoke of another day, and perhaps of another machine.
            BackupPlan.objects.update(tried_at=None, made_at=None, copied_at=None, problem={})
    return notes


@contextmanager
def _decrypted(path: Path, identities: Sequence[Identity]) -> Iterator[Path]:
    if not (path.is_file() and os.access(path, os.R_OK) and is_encrypted(path)):
        yield path
        return
    if not identities:
        raise BackupError(f"{path} is encrypted. Name the file that holds its secret key: --key FILE.")
    with scratch_file(settings.STEPMARK_HOME, suffix=f"-{path.stem}") as plain:
        try:
            with path.open("rb") as source, plain.open("wb") as target:
                decrypt(source, target, identities)
        except OSError as error:
            raise BackupError(f"{path} is damaged, or is not for this key ({error}). Nothing was changed.") from error
        yield plain


def checked_manifest(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise BackupError(f"There is no file {path}.")
    try:
        with zipfile.ZipFile(path) as archive:
            manifest: dict[str, Any] = json.loads(archive.read("manifest.json"))
            if manifest["format"] > FORMAT:
                raise BackupError("This backup was made by a newer Stepmark. Install that release.")
            names = [*archive.namelist(), *(f"files/{name}" for name in listed_files(path))]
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
    except (DatabaseError, KeyError, ValidationError, ValueError) as error:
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
