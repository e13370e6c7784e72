from typing import Any

from questions.management.row_command import RowCommand
from questions.validator import Code, Fault, Report, Standing, validate_draft
from userfiles.errors import UnreadableFile
from userfiles.json_lines import Row


class Command(RowCommand):
    help = "Proves or refuses each word-problem draft in a JSON Lines file, and prints one JSON line for each."
    row_holds = "draft"

    def result_for(self, row: Row | UnreadableFile, language: str) -> dict[str, Any]:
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
