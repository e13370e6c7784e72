"""Logs of answers, with the columns student, item, skill, correct and timestamp."""

import math
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from i18n import gettext_lazy as _
from profiles.knowledge.answer import Answer
from profiles.languages import HEADERS, TABLES
from userfiles.errors import UnreadableFile
from userfiles.limits import read_bytes
from userfiles.tables import Row, read_table

# A later time than this, the year 5138, is in milliseconds.
LATEST_SECONDS = 1e11


class LoggedAnswer(NamedTuple):
    """With a `problem`, the row can be predicted but not learned from."""

    student: str
    answer: Answer
    problem: str = ""


def read_log(path: Path) -> list[LoggedAnswer]:
    try:
        table = read_table(read_bytes(path), HEADERS, required=["student", "skill", "correct"], allow_wide_rows=True)
    except UnreadableFile as error:
        raise UnreadableFile(_("{file}: {cause}", file=path.name, cause=error.message)) from error
    return [_logged(row) for row in table.rows]


def _logged(row: Row) -> LoggedAnswer:
    credit = TABLES.outcomes.get(row["correct"].casefold(), _number(row["correct"]))
    answer = Answer(row["skill"], row["item"] or f"skill {row['skill']}", at=_seconds(row["timestamp"]))
    if row.is_too_wide:
        return LoggedAnswer(row["student"], answer, f"Row {row.number} has more cells than the header.")
    if not row["student"]:
        return LoggedAnswer("", answer, f"Row {row.number} names no student.")
    if credit is None or not 0 <= credit <= 1:
        return LoggedAnswer(row["student"], answer, f"Row {row.number}: “correct” must be from 0 to 1.")
    answer.credit = credit
    return LoggedAnswer(row["student"], answer)


def _number(text: str) -> float | None:
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _seconds(text: str) -> float | None:
    """A time that cannot be read is unknown, as an empty one is."""
    if not text:
        return None
    if (seconds := _number(text)) is not None:
        return seconds / 1000 if seconds > LATEST_SECONDS else seconds
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
