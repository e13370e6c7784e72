"""A small disk of the drill's own, which can be filled without harming anything else."""

import errno
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SIZE = "1500m"


@contextmanager
def small_disk(folder: Path) -> Iterator[None]:
    if os.getuid() != 0:
        raise SystemExit("The drill mounts a small disk to fill, which only root may do. Use sudo, or a container.")
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={SIZE},mode=711", "tmpfs", folder], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(ballast: Path) -> None:
    """Call it again to take up whatever has been freed since."""
    if not ballast.parent.is_mount():
        raise ValueError(f"{ballast.parent} is not a disk of its own.")
    with ballast.open("ab", buffering=0) as file:
        try:
            while True:
                file.write(bytes(1 << 20))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
