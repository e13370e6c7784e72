"""Writing a backup: a zip of manifest.json, the secret key, tables/NAME.jsonl and files/."""

import contextlib
import json
import os
import shutil
import zipfile
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.storage import default_storage
from django.utils import timezone

from operations.backups import schema
from operations.backups.errors import BackupError
from operations.backups.locks import snapshot
from operations.backups.tables import dump_table
from operations.home import scratch_file

FORMAT = 1
AUTOMATIC_BACKUPS_KEPT = 3
FILE_LIST = "file-list.json"


def back_up(path: Path, *, with_files: bool = True, lists_files: bool = False) -> dict[str, Any]:
    """Returns the manifest. The file appears only once it is whole, and only its owner can read it.

    `lists_files` is for a backup whose files are kept beside it.
    """
    with scratch_file(path.parent, f".{path.name}.") as unfinished:
        with unfinished.open("w+b") as partial:
            with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive:
                manifest = _write_tables(archive)
                # After the tables: a file is stored before the record that names it.
                manifest["files"] = _write_files(archive) if with_files else None
                if lists_files:
                    archive.writestr(FILE_LIST, json.dumps(_file_sizes()))
                archive.writestr("secret-key", settings.SECRET_KEY)
                archive.writestr("manifest.json", json.dumps(manifest, indent=1))
            partial.flush()
            os.fsync(partial.fileno())
        unfinished.replace(path)
    return manifest


def back_up_before(deed: str, *, with_files: bool) -> Path:
    """Into the data folder. Only the newest few are kept, since they outlive a child's erasure."""
    folder = settings.STEPMARK_HOME / "backups"
    path = folder / f"before-{deed}-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        back_up(path, with_files=with_files)
    except OSError as error:
        raise BackupError(f"Nothing was changed, as no backup could be made in {folder}: {error}") from error
    for old in sorted(folder.glob(f"before-{deed}-*.zip"))[:-AUTOMATIC_BACKUPS_KEPT]:
        old.unlink()
    return path


def stored_files(folder: str = "") -> Iterator[str]:
    """Without the uploads that a job has yet to strip of metadata."""
    if folder == settings.UPLOADS_FOLDER:
        return
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from (f"{folder}{name}" for name in sorted(files))
    for name in sorted(folders):
        yield from stored_files(f"{folder}{name}/")


def listed_files(backup: Path) -> dict[str, int]:
    """The size of each file, by name."""
    with zipfile.ZipFile(backup) as archive:
        return dict(json.loads(archive.read(FILE_LIST))) if FILE_LIST in archive.namelist() else {}


def _file_sizes() -> dict[str, int]:
    sizes = {}
    for name in stored_files():
        with contextlib.suppress(FileNotFoundError):
            sizes[name] = default_storage.size(name)
    return sizes


def _write_tables(archive: zipfile.ZipFile) -> dict[str, Any]:
    with snapshot():
        migrations, tables = schema.applied_migrations(), {}
        if not migrations:
            raise BackupError("There is no school here to back up. Check STEPMARK_HOME and DATABASE_URL.")
        schema.refuse_if_newer(migrations)
        for table, model in sorted(schema.models_as_stored().items()):
            with archive.open(f"tables/{table}.jsonl", "w", force_zip64=True) as file:
                tables[table] = dump_table(model, file)
    return {
        "format": FORMAT,
        "release": version("stepmark"),
        "made_at": timezone.now().isoformat(timespec="seconds"),
        "migrations": sorted(migrations),
        "tables": tables,
    }


def _write_files(archive: zipfile.ZipFile) -> int:
    count = 0
    for name in stored_files():
        # A file may be deleted while the backup runs.
        with contextlib.suppress(FileNotFoundError), default_storage.open(name) as source:
            # A bare ZipInfo is not compressed, which suits photos.
            with archive.open(zipfile.ZipInfo(f"files/{name}"), "w", force_zip64=True) as target:
                shutil.copyfileobj(source, target)
            count += 1
    return count
