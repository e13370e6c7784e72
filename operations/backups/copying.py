"""Copying a file so that it appears only when it is whole and has been read back."""

import errno
import hashlib
import os
import shutil
from pathlib import Path
from typing import IO

from operations.backups.encryption import decrypt, encrypt
from operations.home import scratch_file

UNFINISHED = ".unfinished-"
# A backup never takes the last of a disk, which the school needs for its answers.
SPARE_BYTES = 200_000_000


class _Digest:
    def __init__(self) -> None:
        self.hash = hashlib.sha256()

    def write(self, content: bytes) -> int:
        self.hash.update(content)
        return len(content)

    def flush(self) -> None:
        pass


def has_room(folder: Path, size: int) -> bool:
    return shutil.disk_usage(folder).free >= size + SPARE_BYTES


def need_room(folder: Path, size: int) -> None:
    if not has_room(folder, size):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def copy_checked(source: IO[bytes], path: Path, public_key: str = "") -> None:
    expected, found = _Digest(), _Digest()
    shutil.copyfileobj(source, expected)
    need_room(path.parent, source.tell())
    source.seek(0)
    with scratch_file(path.parent, UNFINISHED) as unfinished:
        with unfinished.open("w+b") as partial:
            if public_key:
                checker = encrypt(source, partial, public_key)
            else:
                shutil.copyfileobj(source, partial)
            partial.flush()
            os.fsync(partial.fileno())
            partial.seek(0)
            if public_key:
                decrypt(partial, found, [checker])
            else:
                shutil.copyfileobj(partial, found)
            if found.hash.digest() != expected.hash.digest():
                raise OSError(errno.EIO, os.strerror(errno.EIO))
        unfinished.replace(path)
