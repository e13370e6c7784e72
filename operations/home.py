"""The data folder, which holds the SQLite database, the secret key, photos and backups."""

import contextlib
import os
import secrets
import tempfile
from collections.abc import Iterator
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured

from operations.systems import system

SQLITE_DATABASE = "stepmark.sqlite3"
MOVED_DATABASE = "moved-to-postgres.sqlite3"
HTTPS_FOLDER = "https"


def open_home() -> Path:
    home = Path(os.environ.get("STEPMARK_HOME") or platformdirs.user_data_dir("stepmark")).expanduser().resolve()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = f"Cannot use {home} as the data folder ({error.strerror}). Set STEPMARK_HOME to another."
        raise ImproperlyConfigured(message) from error
    for path in _own_paths(home):
        make_private(path, whole_tree=path != home)
    return home


def make_private(path: Path, *, whole_tree: bool = False) -> None:
    """A folder is closed after its contents, so a closed one need not be walked at every start."""
    # A file may have gone, or be another user's. `stepmark doctor` names what stays open.
    with contextlib.suppress(OSError):
        if system.is_open_to_others(path):
            if whole_tree and path.is_dir():
                for child in path.iterdir():
                    if not child.is_symlink():
                        make_private(child, whole_tree=True)
            system.close_to_others(path)


def open_to_others(home: Path) -> list[Path]:
    return [path for path in _own_paths(home) if path.exists() and system.is_open_to_others(path)]


def database_files(database: Path) -> list[Path]:
    """With its write-ahead log and its lock files."""
    return [Path(f"{database}{end}") for end in ("", "-wal", "-shm", "-journal", ".lock", ".in-use")]


def _own_paths(home: Path) -> list[Path]:
    named = [home / name for name in ("secret-key", "files", "backups", HTTPS_FOLDER, MOVED_DATABASE)]
    # Closing a folder that everyone uses, such as /tmp, would break other programs.
    is_shared = system.is_everyones_folder(home)
    return [*named, *database_files(home / SQLITE_DATABASE), *([] if is_shared else [home])]


def secret_key(home: Path) -> str:
    path = home / "secret-key"
    if not path.exists():
        # Linked into place whole, so that processes starting together agree on one key.
        with scratch_file(home) as candidate:
            candidate.write_text(secrets.token_urlsafe(50))
            try:
                os.link(candidate, path)
            except FileExistsError:
                pass
            except OSError:
                path.write_text(candidate.read_text())
    return path.read_text(encoding="utf-8").strip()


def keep_secret_key(home: Path, key: str) -> None:
    with scratch_file(home) as candidate:
        candidate.write_text(key, encoding="utf-8")
        candidate.replace(home / "secret-key")


@contextlib.contextmanager
def scratch_file(folder: Path, prefix: str = "tmp", suffix: str = "") -> Iterator[Path]:
    """An empty, private file, which goes unless it is renamed. It is closed, as Windows renames no open file."""
    descriptor, name = tempfile.mkstemp(suffix, prefix, folder)
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
