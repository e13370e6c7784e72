"""The folder that `stepmark exam` writes to, and resumes from."""

from collections.abc import Sequence
from pathlib import Path

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from pydantic import ValidationError

from authoring.exam.results import Result, csv_rows
from authoring.exam.sitting import Script
from authoring.languages import TABLES
from i18n import gettext_lazy as _
from userfiles.errors import UnreadableFile
from userfiles.export import Rows, stream_csv
from userfiles.limits import read_bytes
from userfiles.tables import read_table


class ExamFolder:
    def __init__(self, path: Path) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self.path = path
        self.checkpoint = path / "checkpoint.jsonl"
        self.blind_sample = path / "blind-sample.csv"

    def scripts(self) -> list[Script]:
        kept = []
        for line in self.checkpoint.read_bytes().splitlines() if self.checkpoint.exists() else ():
            try:
                kept.append(Script.model_validate_json(line))
            except ValidationError:
                # A line cut short by a crash; its question is asked again.
                continue
        return kept

    def keep(self, script: Script) -> None:
        with self.checkpoint.open("a", encoding="utf-8") as file:
            file.write(f"\n{script.model_dump_json()}")

    def teachers_verdicts(self) -> dict[str, bool]:
        if not self.blind_sample.exists():
            return {}
        columns = {"script": ["script"], "acceptable": ["acceptable"]}
        rows = [
            row
            for row in read_table(read_bytes(self.blind_sample), columns, required=list(columns)).rows
            if row["acceptable"]
        ]
        for row in rows:
            if row["acceptable"].casefold() not in TABLES.yes_or_no:
                raise UnreadableFile(
                    _(
                        "{name}, row {number}: write yes or no under “acceptable”.",
                        name=self.blind_sample.name,
                        number=row.number,
                    )
                )
        return {row["script"].removeprefix("s"): TABLES.yes_or_no[row["acceptable"].casefold()] for row in rows}

    def write_reports(self, results: Sequence[Result]) -> None:
        self._write_table(self.path / "results.csv", csv_rows(results))
        sheets = [
            Path(str(finders.find(f"css/{name}.css"))).read_text(encoding="utf-8") for name in ("stepmark", "exam")
        ]
        report = render_to_string("authoring/exam/standalone.html", {"results": results, "styles": "".join(sheets)})
        (self.path / "report.html").write_text(report, encoding="utf-8")
        sample = sorted(
            ((script, result) for result in results for script in result.blind_sample), key=lambda pair: pair[0].key
        )
        if any(script.key not in result.accepted for script, result in sample):
            words: dict[bool | None, str] = {True: "yes", False: "no", None: ""}
            rows = [
                # The letter keeps a spreadsheet from taking the key for a number.
                (f"s{script.key}", script.task.problem.text, _as_text(script), words[result.accepted.get(script.key)])
                for script, result in sample
            ]
            self._write_table(self.blind_sample, [("script", "problem", "reply", "acceptable"), *rows])

    def _write_table(self, path: Path, rows: Rows) -> None:
        path.write_bytes(b"".join(stream_csv(rows)))


def _as_text(script: Script) -> str:
    return script.reply.model_dump_json(indent=1, exclude_defaults=True) if script.reply else ""
