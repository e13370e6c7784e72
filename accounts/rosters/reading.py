"""The students in a file or a paste. It needs no database."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.rosters.columns import read_columns
from userfiles.errors import UnreadableFile
from userfiles.tables import Row

MOST_STUDENTS = 5_000
MOST_PROBLEMS_SHOWN = 20
LONGEST = {"name": 120, "number": 40, "class_name": 80}
# Schools that number each class from 1 use numbers this short.
LONGEST_SEAT_NUMBER = 3

HAN = "\u3400-\u9fff\U00020000-\U0003134f"
SCIENTIFIC = re.compile(r"\d(?:[.,]\d+E\+?|E\+)\d+", re.IGNORECASE)
SPREADSHEET_ERROR = re.compile(r"#{3,}|#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)", re.IGNORECASE)
MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
MADE_A_DATE = re.compile(rf"\d\d?-{MONTH}|{MONTH}-\d\d?|\d\d?月\d\d?日")
SCHOOL_YEAR = re.compile(r"(?:year|grade|y|g)? ?(?:\d|1[0-3])|.*[年级初高].*", re.IGNORECASE)
BARE_CLASS = re.compile(r"(?:class )?[(（]?(?:\d+|[a-z]|[一二三四五六七八九十]+)[)）]?班?", re.IGNORECASE)
FOOTER = re.compile(
    r"(?:(?:grand )?total|count|number of \w+|(?:printed|generated|exported) (?:on|by|at)|page \d+)\b"
    r"|\d+ (?:students|pupils)|(?:notes?|teacher|date|signed|signature) ?[:：]"
    r"|合计|总计|小计|共计|共\s*\d|总?人数|备注|注[:：]|说明|制表|填表|班主任|打印",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Entry:
    row: int
    number: str
    name: str
    class_name: str = ""
    sheet: str = ""

    def problem(self, cause: str) -> str:
        words = _("Sheet “%(sheet)s”, row %(row)d: %(cause)s") if self.sheet else _("Row %(row)d: %(cause)s")
        return words % {"sheet": self.sheet, "row": self.row, "cause": cause}


@dataclass(frozen=True)
class Roster:
    entries: Sequence[Entry]
    # What was left out, for the preview.
    notes: Sequence[str] = ()


def folded(text: str) -> str:
    """For comparing names of students and classes."""
    return "".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split())


def refuse(problems: Sequence[str]) -> None:
    if more := problems[MOST_PROBLEMS_SHOWN:]:
        problems = [*problems[:MOST_PROBLEMS_SHOWN], _("Further problems: %(count)d.") % {"count": len(more)}]
    if problems:
        raise ValidationError(list(problems))


def read_roster(content: bytes | str) -> Roster:
    try:
        table = read_columns(content)
    except UnreadableFile as error:
        raise ValidationError(error.say(get_language() or "en")) from error
    _check_size(len(table.rows))
    has_many_sheets = len({row.sheet for row in table.rows}) > 1
    notes = [_("The sheet “%(sheet)s” has no names, and was left out.") % {"sheet": s} for s in table.skipped_sheets]
    rows = []
    for row in table.rows:
        if _is_a_student(row):
            rows.append(row)
        elif any(text for column, text in row.values.items() if column not in ("counter", "serial", "class", "grade")):
            notes.append(Entry(row.number, "", "").problem(_("This is not a student, and was left out.")))
    number_column = "number" if "number" in table.columns or _counts_rows(rows) else "counter"
    entries = [
        Entry(row.number, row[number_column], _name_in(row), class_name, row.sheet if has_many_sheets else "")
        for row, class_name in zip(rows, _class_names(rows, has_many_sheets), strict=True)
    ]
    return Roster(checked(entries), notes[:MOST_PROBLEMS_SHOWN])


def checked(entries: Sequence[Entry]) -> list[Entry]:
    """Tidied, with repeated rows left out. Raises with every row that cannot be taken."""
    _check_size(len(entries))
    entries = [
        replace(each, number=_tidy_number(each.number), name=_tidy_name(each.name), class_name=_tidy(each.class_name))
        for each in entries
    ]
    long_numbers = [each.number for each in entries if re.fullmatch(r"\d{16,}", each.number)]
    # Excel keeps fifteen digits, and puts zeros for the rest.
    zeros = "".join(number[15:] for number in long_numbers)
    rounded = set(long_numbers) if len(zeros) >= 3 and not zeros.strip("0") else set()
    refuse([each.problem(cause) for each in entries if (cause := _fault_in(each, each.number in rounded))])
    return _without_repeats(entries)


def _check_size(rows: int) -> None:
    if not rows:
        raise ValidationError(_("There are no students in this roster."))
    if rows > MOST_STUDENTS:
        raise ValidationError(_("A roster can have at most %(most)d students. Split it.") % {"most": MOST_STUDENTS})


def _is_a_student(row: Row) -> bool:
    """Totals, signatures, headings between classes and empty numbered lines are not."""
    filled = [text for text in (*row.values.values(), *row.others.values()) if text]
    name, number = _name_in(row), row["number"]
    if name:
        has_number = re.fullmatch(r"\S*\d\S*", number) and not FOOTER.match(number)
        labels = filled if name[0].isdigit() else [name, number, row["counter"], row["serial"]]
        return bool(has_number) or not any(map(FOOTER.match, labels))
    return bool(re.fullmatch(r"[!-~]*\d[!-~]*", _tidy_number(number))) and not FOOTER.match(number)


def _counts_rows(rows: Sequence[Row]) -> bool:
    counts = [row["counter"].rstrip(".") for row in rows]
    if not all(re.fullmatch(r"[1-9][0-9]{0,3}", count) for count in counts):
        return False
    # The count may start again for each class.
    return all(count in (1, before + 1) for before, count in pairwise([0, *map(int, counts)]))


def _name_in(row: Row) -> str:
    whole, last = row["name"], row["last"]
    if whole and ("first" in row.values or not last or _holds_surname(whole, last)):
        return whole
    # Beside "Surname" and no "First name", "Name" is the given name.
    first = row["first"] or whole
    return last + first if re.fullmatch(rf"[{HAN}\s]+", last + first) else f"{first} {last}".strip()


def _holds_surname(name: str, surname: str) -> bool:
    if re.match(f"[{HAN}]", name):
        return name.startswith(surname) and name != surname
    return name != surname and f" {surname.casefold()} " in f" {name.casefold().replace(',', ' ')} "


def _class_names(rows: Sequence[Row], has_many_sheets: bool) -> list[str]:
    """Where two grades each have a "Class 1", the grade is made part of the name."""
    names = [row["class"] or (row.sheet if has_many_sheets and "class" not in row.values else "") for row in rows]
    grades = defaultdict(set)
    for row, name in zip(rows, names, strict=True):
        if name and row["grade"]:
            grades[name].add(row["grade"])
    # A column of marks may be headed "Grade" too.
    are_years = all(SCHOOL_YEAR.fullmatch(row["grade"]) for row in rows)
    if are_years and any(len(found) > 1 and BARE_CLASS.fullmatch(name) for name, found in grades.items()):
        return [_tidy_name(f"{row['grade']} {name}") for row, name in zip(rows, names, strict=True)]
    return names


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _tidy_name(name: str) -> str:
    """Registers pad two-character Chinese names with a space."""
    return re.sub(f"(?<=[{HAN}]) (?=[{HAN}])", "", _tidy(name))


def _tidy_number(number: str) -> str:
    return re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", _tidy(unicodedata.normalize("NFKC", number)))


def _fault_in(entry: Entry, is_rounded: bool) -> str:
    if is_rounded or SCIENTIFIC.fullmatch(entry.number):
        return _(
            "The student number “%(number)s” has lost digits in a spreadsheet. Format the column as Text, put the "
            "full numbers in again, and save."
        ) % {"number": entry.number[:40]}
    if not entry.name:
        return _("The name is missing.")
    for field, most in LONGEST.items():
        text = getattr(entry, field)
        if len(text) > most:
            return _("“%(text)s…” is longer than %(most)d characters.") % {"text": text[:20], "most": most}
        if SPREADSHEET_ERROR.fullmatch(text) or MADE_A_DATE.fullmatch(text):
            return _("A spreadsheet has turned a cell into “%(text)s”. Type it again as text.") % {"text": text}
    if "\ufffd" in entry.name or "??" in entry.name:
        return _("The name “%(name)s” has lost characters. Save the file as CSV UTF-8 or .xlsx.") % {"name": entry.name}
    if not any(character.isalpha() for character in entry.name):
        return _("“%(name)s” is not a name. Are the columns in the right order?") % {"name": entry.name}
    return ""


def _without_repeats(entries: Sequence[Entry]) -> list[Entry]:
    kept, problems, listed = [], [], set()
    holders: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        if entry.number:
            number, class_name = entry.number.casefold(), folded(entry.class_name)
            holder = holders.setdefault((number, class_name * (len(number) <= LONGEST_SEAT_NUMBER)), entry)
            if folded(holder.name) != folded(entry.name):
                cause = _("The number %(number)s is given to %(name)s, but row %(row)d gives it to %(other)s.")
                details = {"number": entry.number, "name": entry.name, "row": holder.row, "other": holder.name}
                problems.append(entry.problem(cause % details))
            if (number, class_name) in listed:
                continue
            listed.add((number, class_name))
        kept.append(entry)
    refuse(problems)
    return kept
