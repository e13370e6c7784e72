import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from mathcore.wording import CHINESE, ENGLISH
from questions.validator import Code, Fault, Report, Standing, validate_draft
from userfiles.errors import UnreadableFile
from userfiles.json_lines import Row, read_json_lines
from userfiles.limits import read_bytes


class Command(BaseCommand):
    help = "Proves or refuses each word-problem draft in a JSON Lines file, and prints one JSON line for each."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="one draft a line, or - for standard input")
        parser.add_argument("--language", choices=(ENGLISH, CHINESE), default=ENGLISH, help="of the messages")

    def handle(self, *args: Any, file: str, language: str, **options: Any) -> None:
        try:
            rows = read_json_lines(read_bytes(sys.stdin.buffer if file == "-" else Path(file)))
        except UnreadableFile as error:
            raise CommandError(error.say(language)) from error
        for row in rows:
            self.stdout.write(json.dumps(_result(row, language), ensure_ascii=False))


def _result(row: Row | UnreadableFile, language: str) -> dict[str, Any]:
    if isinstance(row, UnreadableFile):
        name, report = None, Report(Standing.REFUSED, (Fault(Code.UNREADABLE, row.say(language)),))
    else:
        name, report = row.get("id"), validate_draft(row, language)
    return {
        "id": name,
        "ok": report.standing is Standing.PROVED,
        "codes": report.codes,
        "messages": [fault.message for fault in report.faults],
    }
