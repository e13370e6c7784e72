"""The students of a OneRoster zip, the export of many student information systems, as an ordinary table."""

import re
import zipfile
from collections import Counter
from datetime import date
from pathlib import PurePosixPath

from userfiles.errors import UnreadableFile
from userfiles.limits import ZIP_ERRORS, ZIP_SIGNATURE, damaged_file, open_archive, read_bytes
from userfiles.tables import Row, Table, read_table

MATHS = re.compile(r"math|algebra|geometry|数学|數學", re.IGNORECASE)
# The columns that each file must have, and the others that are read.
COLUMNS = {
    "users.csv": (["sourcedId", "givenName", "familyName"], ["identifier"]),
    "classes.csv": (["sourcedId", "title"], ["classCode", "subjects", "courseSourcedId"]),
    "enrollments.csv": (["classSourcedId", "userSourcedId", "role"], ["endDate"]),
    "courses.csv": (["sourcedId", "title"], ["subjects"]),
}


def read_oneroster(content: bytes | str) -> Table | None:
    """None for any other file. Where some of its classes are in mathematics, only those are read."""
    if not (isinstance(content, bytes) and content.startswith(ZIP_SIGNATURE)):
        return None
    archive = open_archive(content)
    paths = {PurePosixPath(path).name.lower(): path for path in archive.namelist()}
    if "users.csv" not in paths:
        return None
    if lacking := ", ".join(name for name in ("classes.csv", "enrollments.csv") if name not in paths):
        raise UnreadableFile(f"This OneRoster zip has no {lacking}.", f"这个 OneRoster 压缩包缺少 {lacking}。")
    files = {name: _read(archive, paths[name], name) for name in COLUMNS if name in paths}
    users = {row["sourcedId"]: row for row in files["users.csv"]}
    titles, rows = _class_titles(files["classes.csv"], files.get("courses.csv", [])), []
    for row in files["enrollments.csv"]:
        if row["role"].lower() != "student" or row["classSourcedId"] not in titles or _has_ended(row):
            continue
        if (user := users.get(row["userSourcedId"])) is None:
            raise UnreadableFile(
                f"Row {row.number} of enrollments.csv names a student who is not in users.csv. Export it all again.",
                f"enrollments.csv 第 {row.number} 行的学生不在 users.csv 中。请重新完整导出。",
            )
        if not _is_deleted(user):
            values = {"number": user["identifier"] or user["sourcedId"], "class": titles[row["classSourcedId"]]}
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
        raise UnreadableFile(f"{name}: {error.en}", f"{name}：{error.zh}") from error


def _is_deleted(row: Row) -> bool:
    return row["status"].lower() in ("tobedeleted", "inactive")


def _has_ended(enrollment: Row) -> bool:
    try:
        return _is_deleted(enrollment) or date.fromisoformat(enrollment["endDate"]) < date.today()
    except ValueError:
        return False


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
