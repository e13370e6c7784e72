import json
from importlib import import_module
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from userfiles.errors import UnreadableFile

# Each subject's module has HELP, add_arguments(parser), and evaluate(options, warn), which yields rows of figures.
SUBJECTS = {"mastery": "profiles.evaluation.subject", "grading": "grading.accuracy.subject"}


class Command(BaseCommand):
    help = "Measures how far a part of Stepmark can be trusted, and prints the figures as JSON Lines."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        subjects = parser.add_subparsers(dest="subject", required=True)
        for name, path in SUBJECTS.items():
            subject = import_module(path)
            subject.add_arguments(subjects.add_parser(name, help=subject.HELP, description=subject.HELP))

    def handle(self, *arguments: str, **options: Any) -> None:
        try:
            for row in import_module(SUBJECTS[options["subject"]]).evaluate(options, self.stderr.write):
                self.stdout.write(json.dumps(row, ensure_ascii=False))
        except UnreadableFile as error:
            raise CommandError(str(error)) from error
