"""Finding a roster's columns, by their headers or, in a bare list, by what they hold."""

import re
from collections.abc import Sequence

from accounts.rosters.oneroster import read_oneroster
from accounts.rosters.sections import class_headed, with_sections
from userfiles.sheets import read_sheets
from userfiles.tables import MissingColumns, Row, Table, read_table


def _either(owners: str, words: str) -> list[str]:
    return [f"{owner} {word}".strip() for owner in owners.split(",") for word in words.split(",")]


# Best first. A row counter may be headed "No.", so `counter` is taken for a number only if it does not count rows.
HEADERS = {
    "number": [
        *_either("Student,Pupil,Learner,Admission,Adm,Roll", "number,ID,no,num,code,ID number,ID no"),
        *("学号", "學號", "学生学号", "学生编号", "学生号", "学生ID", "学籍号", "全国学籍号", "学籍辅号"),
        *("UPN", "SIS ID", "SIS user ID", "Local ID", "Registration number", "Candidate number", "Adno", "SID"),
        *("ID", "ID number", "ID no", "考号", "准考证号"),
    ],
    "counter": ["Number", "编号", "No", "Nr", "Num"],
    "serial": ["序号", "Serial number", "Serial no", "S/N"],
    "name": [
        *_either("Student,Student's,Pupil,Pupil's,Learner,Child,Child's", "name,full name,names"),
        *("Full name", "姓名", "学生姓名", "學生姓名", "Name", "Names", "Name of student", "Name of pupil"),
        *("Legal name", "Display name", "中文名", "中文姓名", "名字", "学生", "Student", "Pupil", "Learner"),
        *("Students", "Pupils", "English name", "英文名"),
    ],
    "first": [*_either(",Student,Pupil,Legal,Preferred", "first name,forename,forenames,given name,given names"), "名"],
    "last": [*_either(",Student,Pupil,Legal,Preferred", "last name,surname,family name"), "姓", "姓氏"],
    "class": [
        *(
            "Class",
            "Class name",
            "班级",
            "班級",
            "班级名称",
            "所在班级",
            "行政班",
            "行政班级",
            "教学班",
            "班别",
            "班号",
            "班",
        ),
        *("Class code", "Class group", "Teaching group", "Maths set", "Form", "Form group", "Form class"),
        *("Tutor group", "Registration group", "Reg group", "Reg", "Homeroom", "Section", "Set", "Group"),
    ],
    "grade": ["Grade", "年级", "年級", "Grade level", "Year group", "Year"],
}
LIST_MARK = re.compile(r"^(?:\d{1,3}[.)、．]|[-•*])\s*(?=\D)")
NUMBER_THEN_NAME = re.compile(r"([A-Za-z]{0,3}\d[\d.+E-]*)\s+(\D+)")


def read_columns(content: bytes | str) -> Table:
    if table := read_oneroster(content):
        return table
    for required in (["name"], ["first"]):
        try:
            return with_sections(read_table(content, HEADERS, required=required, shared=["class", "grade"]))
        except MissingColumns:
            continue
    if table := _read_bare_list(content):
        return with_sections(table)
    raise MissingColumns(
        "No column of names was found. Put a header row above the students, such as: Student number, Name, Class.",
        "没有找到姓名列。请在名单上方加一行表头，例如：学号、姓名、班级。",
    )


def _read_bare_list(content: bytes | str) -> Table | None:
    sheets = [sheet for sheet in read_sheets(content) if sheet.rows]
    if len(sheets) != 1:
        return None
    lines = [row for row in sheets[0].rows if not class_headed(row.cells)]
    headings = [Row(row.number, "", {}, {"": "".join(row.cells)}) for row in sheets[0].rows if class_headed(row.cells)]
    rows = [(row.number, cells) for row in lines for cells in _students_in(row.cells)]
    if len({len(cells) for _number, cells in rows}) != 1:
        return None
    kinds = [_kind_of(column) for column in zip(*(cells for _number, cells in rows), strict=True)]
    if "name" not in kinds or "" in kinds or len(set(kinds)) < len(kinds):
        return None
    students = [Row(number, "", dict(zip(kinds, cells, strict=True)), {}) for number, cells in rows]
    if "class" in kinds:
        return Table(tuple(students), {"class": ""})
    return Table(tuple(sorted(students + headings, key=lambda row: row.number)), {})


def _students_in(cells: Sequence[str]) -> list[Sequence[str]]:
    if len(cells) > 1:
        return [cells]
    line = LIST_MARK.sub("", cells[0])
    if both := NUMBER_THEN_NAME.fullmatch(line):
        return [both.groups()]
    return [(name,) for name in line.split("、") if name.strip()]


def _kind_of(cells: Sequence[str]) -> str:
    if all(re.fullmatch(r"[^\W\d_][^\d@:：<>{}=]*", cell) for cell in cells):
        return "name"
    if all(re.fullmatch(r"[A-Za-z]{0,3}\d{3}[\d-]*|\d+|\d[.,]\d+E\+\d+", cell) for cell in cells):
        return "counter"
    return "class" if all(re.fullmatch(r"\d{1,2} ?[A-Za-z]\w?|.+班", cell) for cell in cells) else ""
