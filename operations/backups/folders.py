"""A folder of daily backups. Each holds the tables and a list of files, and they share one copy of every file.

daily-TIME.zip[.age]            the backup
daily-TIME.zip[.age].needs      the shared files that it needs, so that thinning needs no key
files[-KEY]/AB/HASH             a photo or picture
"""

import contextlib
import hashlib
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO
from pathlib import Path

from django.conf import settings
from django.core.files.storage import default_storage

from operations.backups.copying import UNFINISHED, copy_checked

NAME = "daily-%Y%m%d-%H%M%S.zip"
_COPY = re.compile(r"(daily-\d{8}-\d{6}\.zip)(\.age)?")
NEWEST_KEPT = 2
# The first backup of each of this many days, weeks and months. Periods without a backup are not counted.
PERIODS_KEPT = {"%Y%m%d": 7, "%G%V": 4, "%Y%m": 3}


def times_to_keep(times: Iterable[datetime]) -> set[datetime]:
    newest_first = sorted(times, reverse=True)
    kept = set(newest_first[:NEWEST_KEPT])
    for period, count in PERIODS_KEPT.items():
        firsts = {time.strftime(period): time for time in newest_first}
        kept.update(list(firsts.values())[:count])
    return kept


@dataclass(frozen=True)
class BackupFolder:
    path: Path
    public_key: str = ""

    def shared_file(self, name: str, size: int) -> Path:
        """Stored files are never edited, so one of this name and size is the same file."""
        digest = hashlib.sha256(f"{size} {name}".encode()).hexdigest()[:32]
        return self.path / (f"files-{self.public_key[-8:]}" if self.public_key else "files") / digest[:2] / digest

    def copies(self) -> dict[Path, datetime]:
        found = ((path, _COPY.fullmatch(path.name)) for path in self.path.glob("daily-*"))
        return {path: datetime.strptime(match[1], NAME) for path, match in found if match}

    def add_files(self, sizes: Mapping[str, int], *, may_link: bool = False) -> None:
        """Those already here are passed over, so a run that was cut short carries on where it stopped."""
        for name, size in sizes.items():
            target = self.shared_file(name, size)
            if target.exists() and (self.public_key or target.stat().st_size == size):
                continue
            # Not with its parents: if the disk has been pulled out, this must fail.
            for folder in (target.parent.parent, target.parent):
                folder.mkdir(mode=0o700, exist_ok=True)
            if not (may_link and _linked(name, target)):
                self._copy_file(name, target)

    def list_needs(self, copy: Path, sizes: Mapping[str, int]) -> None:
        needs = "\n".join(self.shared_file(*file).relative_to(self.path).as_posix() for file in sizes.items())
        copy_checked(BytesIO(needs.encode()), _needs_of(copy))

    def thin(self, newest: Path) -> None:
        """Once there is an encrypted backup, the unencrypted ones go too."""
        copies = self.copies()
        wanted = {path: time for path, time in copies.items() if path.suffix == ".age" or not self.public_key}
        times = times_to_keep(wanted.values())
        kept = {newest, *(path for path, time in wanted.items() if time in times)}
        for path in {*copies, *self.path.glob("daily-*.needs")} - kept - set(map(_needs_of, kept)):
            path.unlink()
        if all(_needs_of(path).exists() for path in kept):
            needed = {line for path in kept for line in _needs_of(path).read_text().splitlines()}
            for store in {self.path / "files", *self.path.glob("files-????????")}:
                for path in store.glob("??/*"):
                    if path.relative_to(self.path).as_posix() not in needed:
                        path.unlink()

    def clear_unfinished(self) -> None:
        """What a killed backup left."""
        for path in self.path.glob(f"{UNFINISHED}*"):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()

    def _copy_file(self, name: str, target: Path) -> None:
        try:
            source = default_storage.open(name)
        except FileNotFoundError:
            return  # It was deleted while the backup ran.
        with source:
            copy_checked(source, target, self.public_key)


def _needs_of(copy: Path) -> Path:
    return copy.with_name(f"{copy.name}.needs")


def _linked(name: str, target: Path) -> bool:
    """A hard link takes no room, and keeps the file when the school deletes it."""
    with contextlib.suppress(OSError):
        os.link(Path(settings.MEDIA_ROOT) / name, target)
        return True
    return False
