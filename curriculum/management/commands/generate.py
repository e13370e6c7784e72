import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from curriculum.generators import CannotGenerate, catalogue
from curriculum.generators.batch import as_row, batch
from curriculum.languages import languages
from i18n import SOURCE_LANGUAGE, closest
from questions.request import INTERESTS

MOST_ITEMS_A_SKILL = 10_000


class Command(BaseCommand):
    help = "Prints validated questions as JSON Lines. The same seed gives the same questions."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("--all", action="store_true", help="every skill")
        which.add_argument("--skill", action="append", metavar="ID", help="one skill; may be repeated")
        which.add_argument("--list", action="store_true", help="list the skills instead")
        parser.add_argument("--count", type=int, default=3, help="questions for each skill (default 3)")
        parser.add_argument("--seed", type=int, default=1)
        codes = sorted({*languages(), *(code.partition("-")[0] for code in languages())})
        parser.add_argument("--language", type=str.lower, choices=codes, default=SOURCE_LANGUAGE)
        parser.add_argument("--difficulty", type=int, help="only this one; otherwise each in turn")
        parser.add_argument("--interest", action="append", choices=INTERESTS, default=[], help="a setting for stories")

    def handle(self, *args: Any, **options: Any) -> None:
        language = closest(options["language"], languages())
        if options["list"]:
            self._list_skills(language)
            return
        skills = options["skill"] or list(catalogue())
        _check(skills, options["count"], options["difficulty"])
        for skill in skills:
            items = batch(
                skill, options["count"], options["seed"], language, options["difficulty"], tuple(options["interest"])
            )
            try:
                for item in items:
                    self._print(as_row(item))
            except CannotGenerate as error:
                raise CommandError(str(error)) from error

    def _list_skills(self, language: str) -> None:
        fields = ("skill", "topic", "grade", "common_core", "china_standard", "prerequisites", "difficulties")
        for generator in catalogue().values():
            self._print({field: getattr(generator, field) for field in fields} | {"name": generator.name.say(language)})

    def _print(self, row: dict[str, Any]) -> None:
        self.stdout.write(json.dumps(row, ensure_ascii=False))


def _check(skills: list[str], count: int, difficulty: int | None) -> None:
    if not 1 <= count <= MOST_ITEMS_A_SKILL:
        raise CommandError(f"--count must be from 1 to {MOST_ITEMS_A_SKILL}.")
    for skill in skills:
        if skill not in catalogue():
            raise CommandError(f"There is no skill “{skill}”. `stepmark generate --list` shows them all.")
        if difficulty is not None and difficulty not in catalogue()[skill].difficulties:
            raise CommandError(f"{skill} has difficulties 1 to {max(catalogue()[skill].difficulties)}.")
