"""The data folder, which holds the SQLite database, the secret key, photos and backups."""

import contextlib
import os
import secrets
import stat
import tempfile
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured

SQLITE_DATABASE = "stepmark.sqlite3"
MOVED_DATABASE = "moved-to-postgres.sqlite3"
HTTPS_FOLDER = "https"
GROUP_AND_OTHERS = 0o077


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
        mode = path.stat().st_mode
        if mode & GROUP_AND_OTHERS:
            if whole_tree and stat.S_ISDIR(mode):
                for child in path.iterdir():
                    if not child.is_symlink():
                        make_private(child, whole_tree=True)
            path.chmod(stat.S_IMODE(mode) & ~GROUP_AND_OTHERS)


def open_to_others(home: Path) -> list[Path]:
    return [path for path in _own_paths(home) if path.exists() and path.stat().st_mode & GROUP_AND_OTHERS]


def database_files(database: Path) -> list[Path]:
    """With its write-ahead log and its lock files."""
    return [Path(f"{database}{end}") for end in ("", "-wal", "-shm", "-journal", ".lock", ".in-use")]


def _own_paths(home: Path) -> list[Path]:
    named = [home / name for name in ("secret-key", "files", "backups", HTTPS_FOLDER, MOVED_DATABASE)]
    # Closing a folder that everyone uses, such as /tmp, would break other programs.
    is_shared = home.stat().st_mode & stat.S_ISVTX
    return [*named, *database_files(home / SQLITE_DATABASE), *([] if is_shared else [home])]


def secret_key(home: Path) -> str:
    path = home / "secret-key"
    if not path.exists():
        # Linked into place whole, so that processes starting together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=home) as candidate:
            candidate.write(secrets.token_urlsafe(50))
            candidate.flush()
            try:
                os.link(candidate.name, path)
            except FileExistsError:
                pass
            except OSError:
                path.write_text(Path(candidate.name).read_text())
    return path.read_text().strip()


def keep_secret_key(home: Path, key: str) -> None:
    with tempfile.NamedTemporaryFile("w", dir=home, delete=False) as candidate:
        candidate.write(key)
    Path(candidate.name).replace(home / "secret-key")
