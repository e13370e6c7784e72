"""The pages on which a teacher reads answers and marks them."""

import re
from types import SimpleNamespace

from tests.photographed import filled_sheet, upload
from tests.year.pages import ids
from tests.year.pages.browser import last_number, url, words

MARK_FORM = "form[data-marking]"


def _sections(teacher, sitting):
    sections = teacher.open("assignments:work", sitting.id).all("main section.card:has(h2)")
    return zip(ids.exercises(sitting), sections, strict=False)


def shown_as_withdrawn(teacher, sitting):
    return {question_id for question_id, section in _sections(teacher, sitting) if "Does not count" in words(section)}


def tries_shown(teacher, sitting):
    """For each question by id: its tries, as (id, answer, marks or None)."""
    shown = {}
    for question_id, section in _sections(teacher, sitting):
        shown[question_id] = []
        for box in section.css(".wrong-answer"):
            link = box.css_first("a[href^='/answers/']")
            marks = re.match(r"([\d.]+) /", words(link))
            given = words(box.css_first("div > div:not(.wrong-answer)"))
            shown[question_id].append((last_number(link.attributes["href"]), given, marks and float(marks[1])))
    return shown


def may_read(teacher, sitting):
    return teacher.get(url("assignments:work", sitting.id)).status == 200


def waiting_on_screen(teacher):
    buttons = (re.match(r"Mark (\d+) answer", words(link)) for link in teacher.open("grading:review_queue").all("a"))
    return sum(int(found[1]) for found in buttons if found)


def waiting_in_api(teacher):
    return {each["id"] for each in teacher.api_list("review")}


def give_marks(teacher, submission_id, marks):
    teacher.submit(teacher.open("grading:submission", submission_id), MARK_FORM, {"marks": marks}).expect("Saved")


def tries_to_give_marks(teacher, submission_id, marks):
    """As from a page that was open before the form was taken away."""
    address = url("grading:submission", submission_id)
    page = teacher.get(address)
    fields = page.fields_of(page.one(MARK_FORM)) if page.all(MARK_FORM) else {}
    return teacher.post(address, fields | {"marks": marks}).says("Saved")


def accept(teacher, submission_id):
    page = teacher.open("grading:submission", submission_id)
    page.one("[name=accept]")
    teacher.submit(page, MARK_FORM, {"accept": 1}).expect("Saved")


def enter_mark(teacher, sitting, position, typed):
    address = url("assignments:save_mark", sitting.assignment.id, sitting.id, position, 0)
    box = teacher.open("assignments:marks_grid", sitting.assignment.id).one(f"input[data-url='{address}']")
    return teacher.post(address, {"marks": typed, "seen": box.attributes["value"] or ""}).status == 200


def print_sheets(teacher, assignment):
    teacher.submit(teacher.open("assignments:print", assignment.id), "form:has([name=versions])", {"versions": 1})


def scan(teacher, sitting, written):
    """`written` is by the id of the question."""
    boxes = [(SimpleNamespace(pk=ids.exercises(sitting)[question_id]), text) for question_id, text in written.items()]
    sheet = upload(filled_sheet(*boxes, dots_a_millimetre=6))
    return teacher.submit(teacher.open("grading:piles"), "form:has([name=pages])", {"pages": sheet}).address
