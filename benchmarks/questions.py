"""Sets every shape of question many times, in both languages, and proofreads it. --show prints it."""

import argparse
import os
import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from html import escape
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from curriculum.generators import Generator, Variation, catalogue, propose  # noqa: E402
from curriculum.generators.batch import as_row  # noqa: E402
from grading.management.commands.check_work import Command as CheckWork  # noqa: E402
from questions.content import Figure, Question  # noqa: E402
from questions.request import Conventions, GenerationRequest  # noqa: E402
from questions.validator import Code, Standing, validate  # noqa: E402
from tests.curriculum.proofreading import blemishes, with_wrong_key  # noqa: E402

LANGUAGES = ("en", "zh-hans")
CONVENTIONS = (Conventions(), Conventions(), Conventions(currency="GBP", us_units=True, pi_is_3_14=True))
FEWEST_SHAPES = 4


class Reading:
    """What the questions read so far came to."""

    def __init__(self, seeds: range, shown: int, language: str) -> None:
        self.seeds, self.shown, self.language = seeds, shown, language
        self.steps: list[int] = []
        self.counts = Counter[str]()
        self.figures: dict[str, Figure] = {}

    def faults_of_skill(self, generator: Generator) -> Iterator[str]:
        if len(generator.shapes) < FEWEST_SHAPES:
            yield f"{generator.skill}: only {len(generator.shapes)} shapes"
        if not generator.lessons or not generator.also_called:
            yield f"{generator.skill}: needs a lesson and `also_called`"
        for lesson in generator.lessons:
            for language in LANGUAGES:
                pictures = lesson.pictures(GenerationRequest(generator.skill, 1, language))
                self.figures[f"{generator.skill}: lesson"] = pictures[len(pictures) // 2].figure
        for shape in generator.shapes:
            self.counts["shapes"] += 1
            faults = [fault for seed in self.seeds for fault in self._faults_of_seed(generator, shape, seed)]
            if faults:
                yield f"{generator.skill}/{shape} ({len(faults)}): {faults[0]}"

    def _faults_of_seed(self, generator: Generator, shape: str, seed: int) -> Iterator[str]:
        checks = []
        for language in LANGUAGES:
            request = GenerationRequest(
                generator.skill, generator.shapes[shape], language, conventions=CONVENTIONS[seed % 3]
            )
            try:
                item = propose(request, seed, Variation(shape=shape))
            except Exception as error:
                yield f"seed {seed}: {error!r}"
                return
            question, row = item.question, as_row(item)
            checks.append([(part.type, part.task, part.conditions) for part in question.parts])
            faults = [*_unsound(question), *map(str, blemishes(question)), *self._working_faults(row)]
            if question.figure and not generator.has_figures:
                faults.append("the skill needs has_figures")
            yield from (f"seed {seed}, {language}: {fault} IN {row['text']}" for fault in faults)
            self.steps.append(len(row["solution"]))
            self.counts["typed"] += row["key"] is not None
            self.counts["with misconceptions"] += row["key"] is not None and bool(row["misconceptions"])
            for place, figure in enumerate([question.figure, *(step.figure for step in question.parts[0].solution)]):
                if figure and language == self.language:
                    self.figures[f"{generator.skill}/{shape}/{place}"] = figure
            if language == self.language and seed - self.seeds.start < self.shown:
                _show(generator, shape, row, question)
        if checks[0] != checks[1]:
            yield f"seed {seed}: the mathematics differs between languages"

    def _working_faults(self, row: dict) -> Iterator[str]:
        """Marked with the text and key alone, as for a question from elsewhere."""
        lines = [step["maths"] for step in row["question"]["parts"][0]["solution"] if step.get("maths")]
        if row["key"] is None or not (lines := row["working"] or lines):
            return
        fields = {name: row[name] for name in ("text", "key", "given", "form", "tolerance", "unit", "language")}
        result = CheckWork().result_for(fields | {"lines": lines, "marks": 3}, row["language"])
        if result.get("marks") == 3 and not result.get("wrong_lines"):
            self.counts["working"] += 1
        else:
            yield f"its own working {lines} gets {result.get('marks')} of 3: {result.get('message')}"


def _unsound(question: Question) -> Iterator[str]:
    report = validate(question)
    if report.standing is not Standing.PROVED and report.codes != [Code.HINT_GIVES_ANSWER]:
        yield f"{report.standing}: {' '.join(fault.message for fault in report.faults)}"
    for place in range(len(question.parts)):
        spoiled = validate(with_wrong_key(question, place))
        if not {fault.code for fault in spoiled.faults if fault.part == place} - {Code.SOLUTION_DOES_NOT_FOLLOW}:
            yield "a wrong key is not refused"


def _show(generator: Generator, shape: str, row: dict, question: Question) -> None:
    picture = f" [{question.figure.alt}]" if question.figure else ""
    print(f"\n{generator.skill}/{shape} ({row['difficulty']}): {row['text']}{picture}")
    print(f"  = {row['key']} {row['unit'] or ''} | {' | '.join(row['solution'])}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("which", nargs="*", help="skills, or parts of their modules' names; otherwise all")
    parser.add_argument("--seeds", type=int, default=6)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N of each shape")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of what is shown")
    parser.add_argument("--figures", type=Path, metavar="FILE.html", help="write a page of every figure")
    options = parser.parse_args()
    chosen = [
        generator
        for skill, generator in catalogue().items()
        if not options.which
        or any(word == skill or word in generator.setters[1][0].__module__ for word in options.which)
    ]
    reading = Reading(range(options.first_seed, options.first_seed + options.seeds), options.show, options.language)
    faults = [fault for generator in chosen for fault in reading.faults_of_skill(generator)]
    if options.figures:
        cells = (
            f"<fieldset style='display:inline'>{escape(name)}<br>{each.svg}</fieldset>"
            for name, each in reading.figures.items()
        )
        options.figures.write_text("<meta charset=utf-8>" + "".join(cells), encoding="utf-8")
    counts, typed = reading.counts, max(reading.counts["typed"], 1)
    print(*faults, sep="\n")
    print(
        f"{len(chosen)} skills, {counts['shapes']} shapes, {len(faults)} faults. Median steps "
        f"{statistics.median(reading.steps or [0])}. Of typed questions, {counts['working'] / typed:.0%} have working "
        f"that passes, and {counts['with misconceptions'] / typed:.0%} have misconceptions."
    )
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
