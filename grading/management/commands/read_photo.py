import json
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from grading.photos.written_answers import final_answer, with_unit
from handwriting.reading import Expectation
from userfiles.errors import UnreadableFile


class Command(BaseCommand):
    help = "Read photos of handwritten mathematics with the local reader. Prints one line of JSON for each file."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="JPEG, PNG, WebP, HEIC or PDF")
        parser.add_argument("--letters", default="", help="the letters that the question uses, such as xy")
        parser.add_argument("--prose", action="store_true", help="read sentences instead of mathematics")

    def handle(self, *, files: list[Path], letters: str, prose: bool, **options: Any) -> None:
        problems = []
        for path in files:
            try:
                read = list(lines_of(path, Expectation(letters, prose, has_question=bool(letters))))
                lines = [line for line in read if not line["aside"]]
                result: dict[str, Any] = {"lines": lines, "final_answer": None if prose else final_answer_of(lines)}
                result["left_out"] = [line for line in read if line["aside"]]
            except UnreadableFile as error:
                result = {"lines": [], "error": str(error)}
                problems.append(f"{path}: {error}")
            self.stdout.write(json.dumps({"file": str(path)} | result, ensure_ascii=False))
        if len(problems) == len(files):
            raise CommandError("\n".join(problems))
        for problem in problems:
            self.stderr.write(problem)


def final_answer_of(lines: list[dict[str, Any]]) -> dict[str, str] | None:
    written = [line["latex"] for line in lines if line["latex"]]
    return dict(zip(("latex", "unit"), with_unit(final_answer(written)), strict=True)) if written else None


def lines_of(path: Path, expectation: Expectation) -> Iterator[dict[str, Any]]:
    from handwriting.cleaning import clean
    from handwriting.local.orientation import upright
    from handwriting.pages.reader import PageReader
    from userfiles.limits import read_bytes
    from userfiles.photos import open_pages

    for number, page in enumerate(open_pages(read_bytes(path)), 1):
        for line in PageReader().read(upright(clean(page)), expectation):
            shown = {name: value for name, value in asdict(line).items() if name != "glyphs"}
            yield shown | {"page": number, "place": [round(edge, 4) for edge in line.place]}
