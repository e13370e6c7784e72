"""A command that answers each row of a JSON Lines file with one JSON line."""

import json
import sys
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from i18n import SOURCE_LANGUAGE
from userfiles.errors import UnreadableFile
from userfiles.json_lines import Row, read_json_lines
from userfiles.limits import read_bytes


class RowCommand(BaseCommand, ABC):
    requires_system_checks = []
    row_holds: str

    @abstractmethod
    def result_for(self, row: Row | UnreadableFile, language: str) -> dict[str, Any]: ...

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help=f"one {self.row_holds} a line, or - for standard input")
        parser.add_argument(
            "--language", choices=dict(settings.LANGUAGES), default=SOURCE_LANGUAGE, help="of the messages"
        )

    def handle(self, *args: Any, file: str, language: str, **options: Any) -> None:
        try:
            rows = read_json_lines(read_bytes(sys.stdin.buffer if file == "-" else Path(file)))
        except UnreadableFile as error:
            raise CommandError(error.say(language)) from error
        for row in rows:
            line = json.dumps(self.result_for(row, language), ensure_ascii=False)
            # Half of a surrogate pair is valid in JSON but not in UTF-8.
            self.stdout.write(line.encode(errors="backslashreplace").decode())
