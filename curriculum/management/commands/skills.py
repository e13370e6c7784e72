import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from curriculum.generators import catalogue
from curriculum.languages import languages
from curriculum.search import LONGEST_TERM, search
from curriculum.standards import codes_of
from i18n import SOURCE_LANGUAGE, closest


class Command(BaseCommand):
    help = "Prints the built-in skills as JSON Lines, or those that match a search, best first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--search", metavar="TERM", help="a name, a standard's code or a unit's title")
        codes = sorted({*languages(), *(code.partition("-")[0] for code in languages())})
        parser.add_argument("--language", type=str.lower, choices=codes, default=SOURCE_LANGUAGE)

    def handle(self, *args: Any, **options: Any) -> None:
        language, term = closest(options["language"], languages()), (options["search"] or "").strip()
        if len(term) > LONGEST_TERM:
            raise CommandError(f"--search takes at most {LONGEST_TERM} characters.")
        for skill in search(term, language) if term else catalogue():
            generator = catalogue()[skill]
            row = {
                "id": skill,
                "name": generator.name.say(language),
                "standards": codes_of(generator),
                "lesson": "".join(lesson.idea.say(language) for lesson in generator.lessons),
                "topic": generator.topic,
                "grade": generator.grade,
                "prerequisites": generator.prerequisites,
                "shapes": generator.shapes,
            }
            self.stdout.write(json.dumps(row, ensure_ascii=False))
