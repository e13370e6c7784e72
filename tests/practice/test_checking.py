import json
import zipfile
from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.storage import default_storage
from django.urls import reverse
from django.utils import timezone

from accounts.student_data import erase_student, export_student
from jobs.running import run_waiting_jobs
from mathcore.own_problem import read_problem
from practice.checking import checks
from practice.checking.photos import delete_old_checks
from practice.checking.skills import skill_for
from practice.models import WorkingCheck
from tests.access.self_help_routes import photographed
from tests.assignments.homework import assign, begin
from tests.cast import signed_in
from tests.handwritten import written_page
from tests.photographed import SOLVE, upload

SLIP = {"problem": "Solve 3(x+2)=21", "working": "3x+6=21\n3x=27\nx=9"}
CROSS = "is the first wrong line"


def check(cast, fields=SLIP, url=None):
    return signed_in(cast.student).post(url or reverse("practice:check"), fields, follow=True).text


def kept(cast, fields):
    owner = f"{cast.student.pk}-{int(cast.student.joined_at.timestamp())}"
    response = signed_in(cast.student).post(reverse("practice:check"), fields, headers={"X-Kept-For": owner})
    return json.loads(response["X-Receipt"])


def test_a_student_sees_the_first_wrong_line_its_slip_and_the_lesson(cast):
    page = check(cast)
    assert f"Line 2 {CROSS}" in page
    assert "changes its sign" in page
    assert reverse("practice:lesson", args=["two-step-equations"]) in page


@pytest.mark.parametrize(
    ("problem", "skill"),
    [
        ("5x-2=3x+8", "equations-both-sides"),
        ("Solve x^2-5x+6=0", "quadratics-by-factoring"),
        ("Solve x^2-5x+5=0", "quadratic-formula"),
        ("Expand (x+1)(x+2)", "expanding-double-brackets"),
        ("计算 1/2+1/3", "adding-fractions"),
        ("-3+7", "adding-negatives"),
        ("Use Pythagoras: the sides are 3 and 4", "pythagoras"),
        ("Sam has 4 of them", ""),
    ],
)
def test_a_problem_is_linked_to_the_skill_that_fits(problem, skill):
    assert skill_for(read_problem(problem), "en") == skill


def test_a_draft_is_kept_and_a_request_sent_twice_makes_one_check(cast):
    assert kept(cast, SLIP | {"draft": "1"})["state"] == "taken"
    assert "3x=27" in signed_in(cast.student).get(reverse("practice:check")).text
    assert (
        kept(cast, SLIP)
        == kept(cast, SLIP)
        == {"state": "taken", "page": WorkingCheck.objects.get().get_absolute_url()}
    )


def test_too_much_working_is_refused_and_stays_in_its_box(cast):
    page = check(cast, {"problem": "2x=8", "working": "x=4\n" * 31})
    assert "at most 30 lines" in page
    assert page.count("x=4") == 31


def test_checks_are_limited_by_the_hour(cast):
    for _ in range(checks.CHECK_LIMIT.guesses):
        checks.CHECK_LIMIT.take_guess(str(cast.student.pk))
    assert "60 times in an hour" in check(cast)


def test_a_test_closes_new_checks_earlier_ones_and_photos_already_sent(cast):
    check(cast)
    earlier, photo = WorkingCheck.objects.get(), reverse("practice:checked", args=photographed(cast))
    begin(assign(cast, time_limit_minutes=20), cast.student)
    pages = [
        check(cast),
        check(cast, {"problem": "3x=9"}, photo),
        signed_in(cast.student).get(earlier.get_absolute_url()).text,
    ]
    assert [("is closed" in page, CROSS in page) for page in pages] == [(True, False)] * 3


def test_open_homework_cannot_be_checked_even_by_an_earlier_check(cast):
    check(cast)
    begin(assign(cast, SOLVE), cast.student)
    earlier = signed_in(cast.student).get(WorkingCheck.objects.get().get_absolute_url()).text
    disguised = check(cast, {"problem": "", "working": "21 = 3(y+2)\ny=9"})
    assert [("not handed in" in page, CROSS in page) for page in (earlier, disguised)] == [(True, False)] * 2
    assert CROSS in check(cast, {"problem": "4x=28", "working": "x=5"})


def test_a_photo_is_read_in_a_job_checked_as_confirmed_and_then_deleted(cast, django_capture_on_commit_callbacks):
    client = signed_in(cast.student)
    page = written_page("3x+6=21", "3x=27", size=(700, 370))
    url = client.post(reverse("practice:check_by_photo"), {"pages": upload(page)}).url
    assert "Reading your photo" in client.get(url).text
    run_waiting_jobs()
    stored = WorkingCheck.objects.get().photo.name
    assert "Is this what you wrote?" in client.get(url).text
    with django_capture_on_commit_callbacks(execute=True):
        assert f"Line 1 {CROSS}" in check(cast, {"line-1": "3x + 6 = 21", "line-2": "3x = 27"}, url)
    assert not default_storage.exists(stored)


def test_a_photo_is_exported_and_erased_with_its_student(cast, django_capture_on_commit_callbacks):
    stored = WorkingCheck.objects.get(pk=photographed(cast)[0]).photo.name
    export_student(cast.student, file := BytesIO(), admin=cast.admin)
    assert {"practice.workingcheck.json", f"files/{stored}"} <= set(zipfile.ZipFile(file).namelist())
    with django_capture_on_commit_callbacks(execute=True):
        erase_student(cast.student, admin=cast.admin)
    assert not default_storage.exists(stored)


def test_an_unconfirmed_photo_goes_after_a_week_and_a_check_after_a_month(cast):
    check(cast)
    photographed(cast)
    for days, left in ((6, {"checked", "read"}), (8, {"checked"}), (31, set())):
        WorkingCheck.objects.update(changed_at=timezone.now() - timedelta(days=days))
        delete_old_checks()
        assert set(WorkingCheck.objects.values_list("stage", flat=True)) == left
