"""The data folder, which holds the SQLite database, the secret key, photos and backups."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured

SQLITE_DATABASE = "stepmark.sqlite3"
MOVED_DATABASE = "moved-to-postgres.sqlite3"


def open_home() -> Path:
    home = Path(os.environ.get("STEPMARK_HOME") or platformdirs.user_data_dir("stepmark")).expanduser().resolve()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = f"Cannot use {home} as the data folder ({error.strerror}). Set STEPMARK_HOME to another."
        raise ImproperlyConfigured(message) from error
    return home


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
