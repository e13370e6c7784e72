"""The students of a OneRoster zip, the export of many student information systems, as an ordinary table."""

import re
import zipfile
from collections import Counter
from datetime import date
from pathlib import PurePosixPath

from accounts.languages import WORDS
from i18n import gettext_lazy as _
from userfiles.errors import UnreadableFile
from userfiles.limits import ZIP_ERRORS, ZIP_SIGNATURE, damaged_file, open_archive, read_bytes
from userfiles.tables import Row, Table, read_table

MATHS = re.compile(WORDS.mathematics, re.IGNORECASE)
# The columns that each file must have, and the others that are read.
COLUMNS = {
    "users.csv": (["sourcedId", "givenName", "familyName"], ["identifier", "email"]),
    "classes.csv": (["sourcedId", "title"], ["classCode", "subjects", "courseSourcedId"]),
    "enrollments.csv": (["classSourcedId", "userSourcedId", "role"], ["endDate"]),
    "courses.csv": (["sourcedId", "title"], ["subjects"]),
    # In version 1.2 only.
    "roles.csv": (["userSourcedId", "role"], ["endDate"]),
}


def read_oneroster(content: bytes | str) -> Table | None:
    """None for any other file. Where some of its classes are in mathematics, only those are read."""
    if not (isinstance(content, bytes) and content.startswith(ZIP_SIGNATURE)):
        return None
    archive = open_archive(content)
    paths = {PurePosixPath(path).name.lower(): path for path in archive.namelist()}
    if not paths.keys() & {"users.csv", "manifest.csv"}:
        return None
    if lacking := ", ".join(name for name in ("users.csv", "classes.csv", "enrollments.csv") if name not in paths):
        raise UnreadableFile(_("This OneRoster zip has no {lacking}.", lacking=lacking))
    files = {name: _read(archive, paths[name], name) for name in COLUMNS if name in paths}
    users = {row["sourcedId"]: row for row in files["users.csv"]}
    titles, rows = _class_titles(files["classes.csv"], files.get("courses.csv", [])), []
    leavers = _leavers(files.get("roles.csv", []))
    for row in files["enrollments.csv"]:
        if row["role"].lower() != "student" or row["classSourcedId"] not in titles or _has_ended(row):
            continue
        if (user := users.get(row["userSourcedId"])) is None:
            raise UnreadableFile(
                _(
                    "Row {number} of enrollments.csv names a student who is not in users.csv. Export it all again.",
                    number=row.number,
                )
            )
        if not _is_deleted(user) and user["sourcedId"] not in leavers:
            values = {"number": user["identifier"] or user["sourcedId"], "class": titles[row["classSourcedId"]]}
            values["email"] = user["email"]
            rows.append(Row(user.number, "", values | {"first": user["givenName"], "last": user["familyName"]}, {}))
    return Table(tuple(rows), {"number": "identifier"})


def _read(archive: zipfile.ZipFile, path: str, name: str) -> list[Row]:
    required, optional = COLUMNS[name]
    try:
        with archive.open(path) as file:
            content = read_bytes(file)
        return list(read_table(content, dict.fromkeys([*required, *optional, "status"], ()), required=required).rows)
    except ZIP_ERRORS as error:
        raise damaged_file() from error
    except UnreadableFile as error:
        raise UnreadableFile(_("{file}: {cause}", file=name, cause=error.message)) from error


def _is_deleted(row: Row) -> bool:
    return row["status"].lower() in ("tobedeleted", "inactive")


def _has_ended(row: Row) -> bool:
    """The end date is the first day without the enrolment or role."""
    try:
        return _is_deleted(row) or date.fromisoformat(row["endDate"][:10]) <= date.today()
    except ValueError:
        return False


def _leavers(roles: list[Row]) -> set[str]:
    """Those whose every role as a student has ended. One who changed school has an old role and a new one."""
    as_students = [row for row in roles if row["role"].lower() == "student"]
    present = {row["userSourcedId"] for row in as_students if not _has_ended(row)}
    return {row["userSourcedId"] for row in as_students} - present


def _class_titles(classes: list[Row], courses: list[Row]) -> dict[str, str]:
    """By id. Two classes of one title must not become one."""

    def is_maths(row: Row) -> bool:
        return bool(MATHS.search(f"{row['title']} {row['subjects']}"))

    maths_courses = {row["sourcedId"] for row in courses if is_maths(row)}
    classes = [row for row in classes if not _is_deleted(row)]
    classes = [row for row in classes if is_maths(row) or row["courseSourcedId"] in maths_courses] or classes
    titles, codes = Counter(row["title"] for row in classes), Counter(row["classCode"] for row in classes)

    def title_of(row: Row) -> str:
        code = row["classCode"] if row["classCode"] and codes[row["classCode"]] == 1 else row["sourcedId"]
        return row["title"] if titles[row["title"]] == 1 else f"{row['title']} ({code})"

    return {row["sourcedId"]: title_of(row) for row in classes}
