import io
from datetime import UTC, datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from accounts.models import School
from assignments.composing import generated_questions
from assignments.editing import set_assignment
from assignments.models import Assignment
from assignments.worksheets import issue_versions, mistake_sheets, sheets_of
from grading.models import Submission
from jobs.models import Job
from jobs.running import run_waiting_jobs
from questions.content import Option
from questions.models import Item, Skill
from questions.parts import ChoicePart, MatchingPart
from questions.parts.matching import Pair
from tests.assignments.homework import assign, begin, do, enrol, score, sitting_of, sum_to
from tests.cast import answer, make_revision, practise, signed_in

USUAL = {
    "due_at": "2150-03-01T08:00",
    "who": "class",
    "late_days": 7,
    "late_penalty_percent": 0,
    "tries": 2,
    "marks_release": "at_once",
    "solutions_release": "after_due",
}
PAPER = {"textbook_page": "Page 12", "label": ["1", "2"], "marks": [2, 3], "skill": ["", ""], "key": ["1/2", ""]}


def set_by_form(cast, kind, **fields):
    return signed_in(cast.teacher).post(reverse("assignments:new", args=[cast.classroom.pk, kind]), USUAL | fields)


def test_times_are_typed_and_shown_in_the_schools_time_zone(cast):
    School.objects.update(time_zone="Asia/Shanghai")
    set_by_form(cast, "mastery", skills=["adding-negatives"])
    assert Assignment.objects.get().due_at == datetime(2150, 3, 1, 0, 0, tzinfo=UTC)
    assert "1 Mar, 08:00" in signed_in(cast.student).get(reverse("assignments:mine")).text


def test_chosen_questions_keep_the_order_in_which_they_were_listed(cast):
    first, second = (make_revision(author=cast.teacher).item for _ in range(2))
    set_by_form(cast, "chosen", items=[second.pk, first.pk, second.pk, "x"])
    assert [question.item for question in Assignment.objects.get().questions.all()] == [second, first]


def test_chosen_questions_are_set_in_the_order_in_which_they_were_ticked(cast):
    one, two, three = (make_revision(author=cast.teacher).item.pk for _ in range(3))
    set_by_form(cast, "chosen", items=[three, two, one], tick_order=f"{two} x {one} {three}")
    assert [question.item_id for question in Assignment.objects.get().questions.all()] == [two, one, three]


def test_a_chinese_date_has_no_leading_zero(cast):
    set_by_form(cast, "mastery", skills=["adding-negatives"])
    url = reverse("assignments:gradebook", args=[cast.classroom.pk])
    page = signed_in(cast.teacher).get(url, {"until": "2151-01-01"}, headers={"Accept-Language": "zh-hans"})
    assert ">3月1日" in page.text


def test_a_pdf_becomes_private_pages_that_a_student_sees_once_started(cast):
    pdf = io.BytesIO()
    Image.new("RGB", (60, 80)).save(pdf, "PDF", save_all=True, append_images=[Image.new("RGB", (60, 80))])
    set_by_form(cast, "paper", attachments=SimpleUploadedFile("sheet.pdf", pdf.getvalue()), **PAPER)
    assignment = Assignment.objects.get()
    assert (assignment.title, assignment.pages.count()) == ("Page 12", 2)
    url, client = reverse("assignments:attached_page", args=[assignment.pages.first().pk]), signed_in(cast.student)
    assert client.get(url).status_code == 404
    begin(assignment, cast.student)
    assert Image.open(io.BytesIO(b"".join(client.get(url).streaming_content))).format == "JPEG"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"attachments": SimpleUploadedFile("notes.docx", b"PK not a photo")}, "notes.docx: This file is not a photo"),
        ({"label": ["1", "1"]}, "Question 1 is listed twice"),
        ({"marks": [2, ""]}, "Check the list of questions"),
        ({"due_at": "2001-01-01T08:00"}, "must be after the opening time"),
        ({"due_at": "9999-12-31T23:59"}, "Check the year"),
        ({"who": "students"}, "Tick at least one student"),
    ],
)
def test_a_refused_form_names_the_cause_keeps_what_was_typed_and_stores_nothing(cast, fields, message):
    page = set_by_form(cast, "paper", **PAPER | fields).text
    assert message in page
    assert 'value="1/2"' in page
    assert not Assignment.objects.exists()
    assert not Item.objects.exists()


def test_saving_the_settings_changes_only_what_was_changed(cast):
    assignment = assign(cast, students=[cast.student])
    client, url = signed_in(cast.teacher), reverse("assignments:settings", args=[assignment.pk])
    form = client.get(url).context["form"]
    shown = {field.name: field.value() for field in form if field.value() is not None}
    times = {name: f"{shown[name]:%Y-%m-%dT%H:%M}" for name in ("opens_at", "due_at")}
    assert client.post(url, shown | times | {"tries": 5}).status_code == 302
    saved = Assignment.objects.get()
    assert (saved.tries, saved.due_at, saved.sittings.get().student) == (5, assignment.due_at, cast.student)


def test_a_preview_marks_an_answer_and_records_nothing(cast):
    url = reverse("assignments:try_answer", args=[assign(cast).pk, 2, 0])
    assert "notice correct" in signed_in(cast.teacher).post(url, {"text": "22"}).text
    assert not Submission.objects.exists()


def enter(cast, assignment, marks, seen=""):
    url = reverse("assignments:save_mark", args=[assignment.pk, sitting_of(assignment, cast.student).pk, 1, 0])
    return signed_in(cast.teacher).post(url, {"marks": marks, "seen": seen}).json()


def test_the_grid_reads_marks_as_keyboards_type_them_and_refuses_the_rest(cast):
    assignment = assign(cast, sum_to(11, marks=3))
    for typed in ("4", "-1", "two", "nan"):
        assert enter(cast, assignment, typed)["problem"]
    assert not Submission.objects.exists()
    assert enter(cast, assignment, " １，５") == {"marks": "1.5", "total": "1.5 / 3"}


def test_the_grid_does_not_overwrite_a_mark_that_the_teacher_has_not_seen(cast):
    assignment = assign(cast, sum_to(11, marks=3))
    enter(cast, assignment, "1")
    assert "just been changed to 1" in enter(cast, assignment, "2")["problem"]
    assert enter(cast, assignment, "2", seen="1")["marks"] == "2"


def test_a_mark_in_the_grid_stands_over_a_better_earlier_try(cast):
    assignment = assign(cast, sum_to(11, marks=3))
    answer(do(assignment, cast.student, "1")[0].exercise, "11")
    enter(cast, assignment, "1", seen="3")
    assert score(assignment, cast.student).marks == 1


def test_sheets_of_one_version_share_their_numbers_and_a_reprint_changes_none(cast):
    enrol(cast, "ann", "bo")
    questions = generated_questions([Skill.objects.get(pk="adding-negatives")], count=2, teacher=cast.teacher)
    about = {"teacher": cast.teacher, "classroom": cast.classroom, "kind": "generated", "title": "Negatives"}
    assignment = set_assignment(questions=questions, **about)
    begin(assignment, cast.student)

    def printed():
        issue_versions(assignment, teacher=cast.teacher, versions=2, language="en")
        sheets = sheets_of(assignment)
        return {(sheet.sitting.version, *(each.exercise.revision_id for each in sheet.issued)) for sheet in sheets}

    first = printed()
    assert sorted(version for version, *_ in first) == [1, 2, 3]
    assert len({revision for _, *revisions in first for revision in revisions}) == 6
    enrol(cast, "al")
    assert printed() == first


def test_versions_of_chosen_questions_start_at_different_places_and_only_the_key_has_answers(cast):
    assignment, client = assign(cast), signed_in(cast.teacher)
    sheets = client.post(reverse("assignments:print", args=[assignment.pk]), {"versions": 2}, follow=True)
    assert [[each.question.label for each in sheet.issued] for sheet in sheets_of(assignment)] == [
        ["1", "2", "3"],
        ["2", "3", "1"],
    ]
    assert (sheets.text.count('class="printed-box"'), ">33<" in sheets.text) == (6, False)
    assert ">33<" in client.get(reverse("assignments:answer_keys", args=[assignment.pk])).text


def test_a_printed_mistake_book_has_a_fresh_question_for_each_mistake(cast):
    for text in ("5/6", "1", "2"):
        answer(practise(cast.student, skill_id="adding-negatives"), text)
    (sheet,) = mistake_sheets([cast.student, cast.classmate], language="zh-hans")
    assert (sheet.student, [question.language for question in sheet.questions]) == (cast.student, ["zh-hans"] * 2)
    assert sheet.questions[0] != sheet.questions[1]
    assert mistake_sheets([cast.student, cast.classmate], language="zh-hans") == [sheet]


def test_practice_until_mastered_leads_from_one_question_to_the_next(cast):
    set_by_form(cast, "mastery", skills=["adding-negatives"])
    assignment, client = Assignment.objects.get(), signed_in(cast.student)
    start = reverse("assignments:start", args=[sitting_of(assignment, cast.student).pk])
    first = client.post(start, follow=True).context["progress"]
    assert client.get(first.policy.next_url, follow=True).context["issued"].exercise == first.exercise
    client.post(reverse("grading:answer", args=[first.exercise.pk, 0]), {"give_up": 1})
    assert client.get(first.policy.next_url, follow=True).context["issued"].exercise != first.exercise
    teacher = signed_in(cast.teacher)
    for name in ("live", "questions", "preview", "settings"):
        assert (
            "Adding and subtracting negative" in teacher.get(reverse(f"assignments:{name}", args=[assignment.pk])).text
        )


def test_a_printed_key_gives_the_letters_of_options_and_matches(cast):
    choice = ChoicePart(options=(Option(text="odd"), Option(text="even", credit=1)))
    matching = MatchingPart(pairs=(Pair(left="half", right="0.5"), Pair(left="fifth", right="0.2")))
    assignment, client = assign(cast, choice, matching), signed_in(cast.teacher)
    sheets = client.post(reverse("assignments:print", args=[assignment.pk]), {"versions": 1}, follow=True).text
    keys = client.get(reverse("assignments:answer_keys", args=[assignment.pk])).text
    letter = "B" if sheets.index(">odd<") < sheets.index(">even<") else "A"
    assert f"<strong>{letter}</strong> · even" in keys
    assert ("1A, 2B" if "<li>0.5</li><li>0.2</li>" in sheets else "1B, 2A") in keys


def test_many_sheets_are_made_by_a_job_and_none_is_shown_until_all_are_made(cast, monkeypatch):
    monkeypatch.setattr("assignments.worksheets.MOST_AT_ONCE", 5)
    assignment, client = assign(cast), signed_in(cast.teacher)
    sheets, keys = (reverse(f"assignments:{name}", args=[assignment.pk]) for name in ("sheets", "answer_keys"))
    waiting = client.post(reverse("assignments:print", args=[assignment.pk]), {"versions": 2}, follow=True).text
    assert sheets_of(assignment) == []
    assert all("<progress" in page and "data-print" not in page for page in (waiting, client.get(keys).text))
    Job.objects.update(status=Job.Status.FAILED)
    assert "Not all the sheets were made" in client.get(sheets).text
    client.post(reverse("assignments:print", args=[assignment.pk]), {"versions": 2})
    run_waiting_jobs()
    assert client.get(f"{sheets}?waiting")["HX-Refresh"] == "true"
    assert client.get(sheets).text.count('class="printed-box"') == 6
