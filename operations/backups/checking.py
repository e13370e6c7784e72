"""Finding out whether a backup opens, by restoring it."""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from mathcore.algebra.sympy_process import OWN_GROUP
from operations.backups.copying import UNFINISHED, has_room
from operations.backups.errors import BackupError
from operations.backups.restoring import checked_manifest

# A database, with its indexes and its write-ahead log, against the same rows as text.
DATABASE_BYTES_A_BYTE = 5


def check_opens(backup: Path) -> None:
    """Restores the tables to a scratch SQLite school. Where there is no room for one, checks their checksums."""
    checked_manifest(backup)
    with zipfile.ZipFile(backup) as archive:
        size = sum(member.file_size for member in archive.infolist())
    if has_room(backup.parent, size * DATABASE_BYTES_A_BYTE):
        _restore_on_trial(backup)


def _restore_on_trial(backup: Path) -> None:
    with tempfile.TemporaryDirectory(dir=backup.parent, prefix=UNFINISHED) as home:
        ours = ("STEPMARK_", "DATABASE_URL", "Q_CLUSTER_NAME")
        environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        environment |= {"STEPMARK_HOME": home, "DJANGO_SETTINGS_MODULE": "config.settings", "PYTHONUTF8": "1"}
        command = [sys.executable, "-P", "-m", "django", "restore", "--without-files", str(backup)]
        trial = subprocess.run(
            command,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
            creationflags=OWN_GROUP,
        )
    if trial.returncode:
        raise BackupError(trial.stderr.strip().rpartition("\n")[2] or f"exit status {trial.returncode}")
