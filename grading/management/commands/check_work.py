import time
from typing import Any

from i18n import gettext_lazy as _
from mathcore import Verdict, check_answer
from mathcore.working import check_working
from questions.management.row_command import RowCommand
from userfiles.errors import UnreadableFile
from userfiles.json_lines import Row

_NEEDS_FIELDS = _("A row needs a key and a response, or a list of lines, all as text.")


class Command(RowCommand):
    help = "Marks each answer, or checks each piece of working, in a JSON Lines file. Prints one JSON line for each."
    row_holds = "answer or piece of working"

    def result_for(self, row: Row | UnreadableFile, language: str) -> dict[str, Any]:
        started = time.perf_counter()
        return _result(row, language) | {"ms": round((time.perf_counter() - started) * 1000, 3)}


def _result(row: Row | UnreadableFile, language: str) -> dict[str, Any]:
    if isinstance(row, UnreadableFile):
        return {"id": None, "verdict": Verdict.INVALID, "message": row.say(language)}
    try:
        found = _working(row, language) if row.get("lines") is not None else _answer(row, language)
    except _NotText:
        found = {"verdict": Verdict.INVALID, "message": _NEEDS_FIELDS.say(language)}
    return {"id": row.get("id"), **found}


def _answer(row: Row, language: str) -> dict[str, Any]:
    keys = row.get("key")
    judgement = check_answer(
        _texts(keys if isinstance(keys, list) else [keys]),
        _text(row.get("response")),
        form=_text(row.get("form") or ""),
        tolerance=row.get("tolerance"),
        unit=_text(row.get("unit") or ""),
        given=_text(row.get("given") or ""),
        language=language,
    )
    return {
        "verdict": judgement.verdict,
        "message": judgement.message,
        "reading": judgement.reading,
        "position": judgement.position,
    }


def _working(row: Row, language: str) -> dict[str, Any]:
    working = check_working(_texts(row["lines"]), given=_text(row.get("given") or ""), language=language)
    return {
        "first_wrong": working.first_wrong,
        "wrong_lines": list(working.wrong_lines),
        "unsure_lines": list(working.unsure_lines),
        "lines": [{"status": line.status, "slip": line.slip, "message": line.message} for line in working.lines],
    }


class _NotText(ValueError):
    pass


def _text(field: object) -> str:
    """A JSON number will do."""
    if isinstance(field, bool) or not isinstance(field, str | int | float):
        raise _NotText
    return str(field)


def _texts(field: object) -> list[str]:
    if not isinstance(field, list):
        raise _NotText
    return [_text(item) for item in field]
