"""The students in a file or a paste. It needs no database."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.languages import WORDS
from accounts.rosters.columns import read_columns
from i18n.languages import UNSPACED
from userfiles.errors import UnreadableFile
from userfiles.tables import Row

MOST_STUDENTS = 5_000
MOST_PROBLEMS_SHOWN = 20
LONGEST = {"name": 120, "number": 40, "class_name": 80}
LONGEST_EMAIL = 254
# Schools that number each class from 1 use numbers this short.
LONGEST_SEAT_NUMBER = 3

SCIENTIFIC = re.compile(r"\d(?:[.,]\d+E\+?|E\+)\d+", re.IGNORECASE)
SPREADSHEET_ERROR = re.compile(r"#{3,}|#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)", re.IGNORECASE)
MADE_A_DATE = re.compile(WORDS.spreadsheet_date)
SCHOOL_YEAR = re.compile(WORDS.school_year, re.IGNORECASE)
BARE_CLASS = re.compile(
    rf"{WORDS.before_class_number}?[(（]?(?:\d+|{WORDS.class_numeral})[)）]?{WORDS.after_class_number}?", re.IGNORECASE
)
FOOTER = re.compile(WORDS.footer, re.IGNORECASE)
NO_CLASS = re.compile(WORDS.sheet_of_no_class, re.IGNORECASE)
ANY_CLASS = re.compile(WORDS.sheet_of_any_class, re.IGNORECASE)
NAMESAKES_TAG = re.compile(r" \([^()]+\)$")
# What a file read in the wrong encoding gives: private characters, signs, or Chinese mixed into another script.
_CHINESE, _OTHER_SCRIPT = f"[{UNSPACED}]", r"[a-z\u0370-\u04ff\u3040-\u312f]"
MISREAD = re.compile(rf"[\ue000-\uf8ff¡-©«-³µ¶¸¹»-¿×÷]|{_OTHER_SCRIPT}{_CHINESE}|{_CHINESE}{_OTHER_SCRIPT}")


@dataclass(frozen=True)
class Entry:
    row: int
    number: str
    name: str
    class_name: str = ""
    sheet: str = ""
    email: str = ""

    def problem(self, cause: str) -> str:
        words = _("Sheet “%(sheet)s”, row %(row)d: %(cause)s") if self.sheet else _("Row %(row)d: %(cause)s")
        return words % {"sheet": self.sheet, "row": self.row, "cause": cause}


@dataclass(frozen=True)
class Roster:
    entries: Sequence[Entry]
    # What was left out, for the preview.
    notes: Sequence[str] = ()
    # In a workbook of several sheets, the unchecked rows of them all, for the teacher to choose among.
    on_all_sheets: Sequence[Entry] = ()


def folded(text: str) -> str:
    """For comparing names of students and classes."""
    return "".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split())


def refuse(problems: Sequence[str]) -> None:
    if more := problems[MOST_PROBLEMS_SHOWN:]:
        problems = [*problems[:MOST_PROBLEMS_SHOWN], _("Further problems: %(count)d.") % {"count": len(more)}]
    if problems:
        raise ValidationError(list(problems))


def read_roster(content: bytes | str, sheets: Collection[str] = ()) -> Roster:
    """With no `sheets` chosen, those whose names say that they hold no class are left out."""
    try:
        table = read_columns(content)
    except UnreadableFile as error:
        raise ValidationError(error.say(get_language() or "en")) from error
    names = list(dict.fromkeys(row.sheet for row in table.rows))
    refuse([_("There is no sheet of students called “%(sheet)s”.") % {"sheet": s} for s in sheets if s not in names])
    chosen = sheets or [name for name in names if not NO_CLASS.search(name)] or names
    _check_size(sum(row.sheet in chosen for row in table.rows))
    has_many_sheets = len(names) > 1
    notes = [_("The sheet “%(sheet)s” has no names, and was left out.") % {"sheet": s} for s in table.skipped_sheets]
    if not sheets:
        words = _("The sheet “%(sheet)s” does not look like a class, and was left out.")
        notes += [words % {"sheet": name} for name in names if name not in chosen]
    rows, others = [], []
    for row in table.rows:
        if row.sheet not in chosen:
            others += [row] if _is_a_student(row) else []
        elif re.search(r"\d{4}", row["left"]):
            notes.append(Entry(row.number, "", "").problem(_("This student has left the class, and was left out.")))
        elif _is_a_student(row):
            rows.append(row)
        elif any(text for column, text in row.values.items() if column not in ("counter", "serial", "class", "grade")):
            notes.append(Entry(row.number, "", "").problem(_("This is not a student, and was left out.")))
    entries = _entries_of(rows, has_many_sheets)
    if len(chosen) == 1:
        # Beside "Staff", a sheet called "Students" is not a class of that name.
        entries = [replace(each, class_name="") if _is_named_for_any_class(each) else each for each in entries]
    if "left" in table.columns:
        entries = _without_tags(entries, [row["name"] for row in table.rows if row.sheet in chosen])
    on_all_sheets = [*entries, *_entries_of(others[:MOST_STUDENTS], has_many_sheets)] if has_many_sheets else []
    kept = checked(entries)
    return Roster(kept, [*doubts_about_names(kept), *notes[:MOST_PROBLEMS_SHOWN]], on_all_sheets)


def doubts_about_names(entries: Sequence[Entry]) -> list[str]:
    words = _("Check the names: “%(name)s” may have been misread. If so, save the file as CSV UTF-8 or .xlsx.")
    return [words % {"name": each.name} for each in entries if MISREAD.search(each.name)][:1]


def _entries_of(rows: Sequence[Row], has_many_sheets: bool) -> list[Entry]:
    has_numbers = any("number" in row.values for row in rows)
    number_column = "number" if has_numbers or _counts_rows(rows) else "counter"
    return [
        Entry(
            row.number,
            row[number_column],
            _name_in(row),
            class_name,
            row.sheet if has_many_sheets else "",
            _email_in(row),
        )
        for row, class_name in zip(rows, _class_names(rows, has_many_sheets), strict=True)
    ]


def _is_named_for_any_class(entry: Entry) -> bool:
    return entry.class_name == entry.sheet and bool(ANY_CLASS.fullmatch(entry.sheet))


def _without_tags(entries: Sequence[Entry], names: Sequence[str]) -> list[Entry]:
    """A gradebook tells namesakes with no numbers apart by their usernames, in brackets."""
    times = Counter(folded(NAMESAKES_TAG.sub("", name)) for name in names)
    plain = [NAMESAKES_TAG.sub("", each.name) for each in entries]
    return [
        replace(each, name=name) if times[folded(name)] > 1 else each for each, name in zip(entries, plain, strict=True)
    ]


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
    return last + first if re.fullmatch(rf"[{UNSPACED}\s]+", last + first) else f"{first} {last}".strip()


def _email_in(row: Row) -> str:
    """A school with no single sign-on has no use for the column, so a bad address does not stop the import."""
    email = row["email"].strip().lower()
    return email if len(email) <= LONGEST_EMAIL and re.fullmatch(r"[!-~]+@[!-~]+", email) else ""


def _holds_surname(name: str, surname: str) -> bool:
    if re.match(f"[{UNSPACED}]", name):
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
    return re.sub(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])", "", _tidy(name))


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
