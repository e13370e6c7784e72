"""One JSON object a line, with nothing that a child typed, and no token.

Exception texts, URLs and other libraries' messages can hold either, so only their types, routes and templates are kept.
"""

import json
import logging
import traceback
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.db.models import Model

# Their messages are written to be safe.
OUR_LOGGERS = {
    "accounts", "api", "assignments", "authoring", "config", "curriculum", "exchange", "grading", "handwriting",
    "jobs", "llmgateway", "mathcore", "operations", "practice", "profiles", "questions", "userfiles",
}  # fmt: skip


class Unexpected(logging.Filter):
    """An overload is logged once, not for each request that is asked to retry."""

    def filter(self, record: logging.LogRecord) -> bool:
        return not hasattr(getattr(record, "request", None), "was_asked_to_retry")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "at": f"{_short(record.pathname)}:{record.lineno}",
            "message": _message(record),
        }
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            line["route"] = match.view_name
        if status := getattr(record, "status_code", None):
            line["status"] = status
        if record.exc_info and record.exc_info[1]:
            line["errors"] = _causes(record.exc_info[1])
        return json.dumps(line)


def _message(record: logging.LogRecord) -> str:
    is_ours = record.name.partition(".")[0] in OUR_LOGGERS
    if record.name == "django.request":
        return "A request failed"
    if not isinstance(record.msg, str) or not (is_ours or record.args):
        return "(withheld)"
    if not record.args or not isinstance(record.args, tuple):
        return record.msg
    try:
        return record.msg % tuple(_safe(argument, is_ours) for argument in record.args)
    except (TypeError, ValueError):
        return record.msg


def _safe(argument: object, is_ours: bool) -> object:
    if isinstance(argument, Model):
        return f"{argument._meta.label} {argument.pk}"
    if isinstance(argument, int | float) or (is_ours and isinstance(argument, str)):
        return argument
    return f"<{type(argument).__name__}>"


def _causes(error: BaseException | None) -> list[dict[str, Any]]:
    causes: list[dict[str, Any]] = []
    while error and len(causes) < 5:
        frames = list(traceback.walk_tb(error.__traceback__))[-30:]
        stack = [f"{_short(frame.f_code.co_filename)}:{line} {frame.f_code.co_name}" for frame, line in frames]
        codes = {name: code for name in ("errno", "sqlstate", "sqlite_errorname") if (code := getattr(error, name, 0))}
        causes.append({"type": type(error).__name__, **codes, "stack": stack})
        error = error.__cause__ or error.__context__
    return causes


def _short(path: str) -> str:
    return "/".join(Path(path).parts[-3:])
