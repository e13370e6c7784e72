from typing import Any

from config.backups.locks import in_use
from jobs.management.commands import qcluster


class Command(qcluster.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        with in_use():
            super().handle(*args, **options)
