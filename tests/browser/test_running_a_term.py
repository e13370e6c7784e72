"""From a messy roster to the export. In either language, it also takes the pictures of the teachers' guide."""

import io
import os

import zxingcpp
from django.utils import translation
from django.utils.translation import gettext
from openpyxl import load_workbook
from PIL import Image
from playwright.sync_api import expect

from profiles.models import Evidence
from tests.assignments.homework import sum_to
from tests.browser.looking import assert_fits_and_is_accessible
from tests.cast import make_revision

LANGUAGE = os.environ.get("STEPMARK_JOURNEY_LANGUAGE", "en")
ROSTER = "七年级名单\r\n\r\n序号;姓 名;学号\r\n1;李　华;0071\r\n;;\r\n2;李华;0072\r\n3;=Zoe Ng;0073\r\n合计;3人;\r\n"


def say(words):
    with translation.override(LANGUAGE):
        return gettext(words)


def press(page, name, role="button"):
    page.get_by_role(role, name=say(name)).first.click()


def import_roster_and_print_cards(teacher):
    press(teacher, "Import a roster", "link")
    file = {"name": "名单.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("gbk")}
    teacher.locator("[name=file]").set_input_files(file)
    press(teacher, "Preview")
    expect(teacher.locator("tbody th")).to_have_text(["李华", "李华", "=Zoe Ng"])
    assert_fits_and_is_accessible(teacher, "term-roster")
    press(teacher, "Import these students")
    press(teacher, "Print sign-in cards", "link")
    press(teacher, "Make cards for those ticked")
    expect(teacher.locator(".sign-in-card")).to_have_count(3)
    assert_fits_and_is_accessible(teacher, "term-cards")
    cards = [teacher.locator(".sign-in-card", has_text=number).screenshot() for number in ("0071", "0072")]
    return [zxingcpp.read_barcodes(Image.open(io.BytesIO(card)))[0].text for card in cards]


def answer_and_appeal(student):
    press(student, "Sums", "link")
    press(student, "Start")
    student.locator("form[data-draft] [name=text]").fill("10")
    student.keyboard.press("Enter")
    press(student, "Appeal against this mark", "link")
    student.locator("[name=reason]").fill("10 + 1 = 11?")
    assert_fits_and_is_accessible(student, "term-appeal")
    press(student, "Send to my teacher")
    expect(student.locator("main")).to_contain_text(say("Your appeal:"))


def test_a_term_runs_from_a_messy_roster_to_the_export(cast, visit):
    make_revision(sum_to(11, marks=4), author=cast.teacher)
    teacher = visit(cast.teacher, f"/classes/{cast.classroom.pk}/students/", width=1000, language=LANGUAGE)
    addresses = import_roster_and_print_cards(teacher)

    press(teacher, "Back to the students", "link")
    for link in ("Assignments", "Set an assignment", "Chosen questions"):
        press(teacher, link, "link")
    teacher.locator("[name=items]").first.check()
    teacher.locator("[name=title]").fill("Sums")
    press(teacher, "Set it")
    expect(teacher.get_by_role("row", name="=Zoe Ng")).to_be_visible()
    students = [visit(None, address, width=360, language=LANGUAGE) for address in addresses]
    for student in students:
        answer_and_appeal(student)

    press(teacher, "To mark", "link")
    assert_fits_and_is_accessible(teacher, "term-queue")
    press(teacher, "Start marking", "link")
    expect(teacher.locator("[name=answers]:checked")).to_have_count(2)
    assert_fits_and_is_accessible(teacher, "term-review")
    with teacher.expect_navigation():
        teacher.keyboard.press("n")
    expect(teacher.locator("main")).not_to_contain_text("李华")
    teacher.locator("[name=answers]").last.uncheck()
    teacher.keyboard.type("cCheck the 1.")
    teacher.keyboard.press("Escape")
    with teacher.expect_navigation():
        teacher.keyboard.press("3")
    with teacher.expect_navigation():
        teacher.keyboard.press("Enter")
    expect(teacher.locator(".empty")).to_be_visible()

    for student, told in zip(
        students, ("Check the 1.", say("Your teacher looked again, and the mark stands.")), strict=True
    ):
        student.reload()
        expect(student.locator("main")).to_contain_text(told)
    assert_fits_and_is_accessible(students[0], "term-reply")
    assert Evidence.objects.get(student__number="0071").submission.grade.marks == 3

    teacher.goto(cast.classroom.get_absolute_url())
    press(teacher, "Gradebook", "link")
    expect(teacher.get_by_role("row", name="李华").first).to_contain_text("75")
    assert_fits_and_is_accessible(teacher, "term-gradebook")
    with teacher.expect_download() as download:
        press(teacher, "Export for Excel", "link")
    sheet = load_workbook(io.BytesIO(download.value.path().read_bytes())).worksheets[0]
    rows = {row[1].value: (row[0].value, row[0].data_type, row[2].value) for row in sheet.iter_rows(min_row=2)}
    assert [rows[number] for number in ("0071", "0072", "0073")] == [
        ("李华", "s", 75),
        ("李华", "s", 0),
        ("=Zoe Ng", "s", None),
    ]
