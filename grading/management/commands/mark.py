import json
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from grading.written.marks_file import mark_file
from userfiles.errors import UnreadableFile
from userfiles.limits import read_bytes


class Command(BaseCommand):
    help = "Learns from the marked rows of a spreadsheet of written answers, and suggests marks for the rest."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        columns = "id, question_id, question, reference, response, max_marks, marks"
        parser.add_argument("file", type=Path, help=f"CSV or XLSX with the columns {columns}.")
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en", help="For messages.")

    def handle(self, *arguments: str, file: Path, language: str, **options: Any) -> None:
        try:
            results, warnings = mark_file(read_bytes(file), language)
        except UnreadableFile as error:
            raise CommandError(error.say(language)) from error
        for warning in warnings:
            self.stderr.write(f"{file.name}:{warning}")
        for result in results:
            self.stdout.write(json.dumps(result, ensure_ascii=False))
