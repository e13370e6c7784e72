"""The web processes take turns at writing to SQLite.

Left to itself, SQLite makes a writer sleep and try again, for up to 100 ms at a time, and newcomers overtake it.
"""

import fcntl
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from django.db.backends.sqlite3.base import DatabaseWrapper


class TakesTurns(DatabaseWrapper):
    """The kernel wakes the next writer at once, and frees the turn of a process that is killed."""

    @cached_property
    def _turn(self) -> IO[str]:
        return Path(f"{self.settings_dict['NAME']}-turn").open("a")

    def _start_transaction_under_autocommit(self) -> None:
        fcntl.flock(self._turn, fcntl.LOCK_EX)
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def set_autocommit(self, autocommit: bool, *arguments: Any, **options: Any) -> None:
        """Django calls this after every commit and rollback."""
        if autocommit:
            self._end_turn()
        super().set_autocommit(autocommit, *arguments, **options)

    def close(self) -> None:
        super().close()
        self._end_turn()

    def _end_turn(self) -> None:
        fcntl.flock(self._turn, fcntl.LOCK_UN)
