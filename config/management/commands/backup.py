from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from config.backups.backing_up import back_up


class Command(BaseCommand):
    help = "Write the whole school, photos included, to one file. The school may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--without-files", action="store_true", help="leave out photos and pictures")

    def handle(self, *args: Any, file: Path, without_files: bool, **options: Any) -> None:
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Name a file, such as {file / 'school.zip'}.")
        try:
            manifest = back_up(file, with_files=not without_files)
        except OSError as error:
            raise CommandError(f"No backup was written to {file}: {error}") from error
        records = sum(table["rows"] for table in manifest["tables"].values())
        self.stdout.write(f"{file} holds {records} records and {manifest['files'] or 0} files. Keep it private.")
