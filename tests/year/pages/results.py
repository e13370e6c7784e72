"""A class's results, read from the screen, the two exports and the API. A cell is a percentage or a status."""

import csv
import io

import openpyxl

from tests.year.pages.browser import last_number, words

WHOLE_YEAR = "?since=2000-01-01"
STATUSES = {
    "not_started": "Not started",
    "working": "In progress",
    "missing": "Missing",
    "excused": "Excused",
    "awaiting": "Awaiting review",
    "incomplete": "Incomplete",
    "marked": "Marked",
    "not_counted": "Does not count",
}


def _figure(text):
    return float(text.rstrip("%")) if text.endswith("%") else text or None


class Gradebook:
    def __init__(self, teacher, classroom):
        page = teacher.open("assignments:gradebook", classroom.id, query=WHOLE_YEAR)
        # By sitting: the cell, and its marks as "1 / 2". Each row is the average, and then its cells.
        self.cells, self.marks, self.rows = {}, {}, []
        for row in page.all(".gradebook tbody tr"):
            average, _missing, *cells = row.css("td")
            links = [cell.css_first("a") for cell in cells]
            self.rows.append([_figure(words(average)), *(link and _figure(words(link)) for link in links)])
            for link in filter(None, links):
                sitting_id = last_number(link.attributes["href"])
                self.cells[sitting_id], self.marks[sitting_id] = _figure(words(link)), link.attributes.get("title")


def exported_rows(teacher, classroom, extension):
    content = teacher.open("assignments:export", classroom.id, extension).content
    if extension == "csv":
        header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    else:
        header, *rows = openpyxl.load_workbook(io.BytesIO(content)).worksheets[0].values
    places = [place for place, title in enumerate(header) if title.endswith("(%)")]
    return [[_number(row[places[0]]), *(_exported(*row[at : at + 2]) for at in places[1:])] for row in rows]


def _number(cell):
    return None if cell in ("", None) else float(cell)


def _exported(percent, status):
    return (status or "").removesuffix(", late") or None if _number(percent) is None else float(percent)


def api_cells(teacher, assignment):
    """By student."""
    results = teacher.api_list("results", assignment.id)
    return {
        each["student"]: STATUSES[each["status"]] if each["percent"] is None else each["percent"] for each in results
    }
