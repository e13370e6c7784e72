import io
import re

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts import enrolment
from accounts.cards import cancel_card, issue_card, student_for_card
from accounts.models import Classroom, SignInCard, User
from accounts.rosters.importing import import_roster
from accounts.rosters.reading import read_roster
from grading.models import Submission
from tests.assignments.homework import enrol
from tests.cast import at_once, make_cast, signed_in

TWO = "ID,Name\n0107,Ann Lee\n0108,Ann Lee"


def bring(cast, text, *, teacher=None, classroom=None):
    entries = read_roster(text).entries
    plan = import_roster(entries, teacher=teacher or cast.teacher, classroom=classroom or cast.classroom)
    return [each.change for each in plan.placements]


def test_nothing_changes_until_the_preview_is_confirmed(cast):
    teacher, page = signed_in(cast.teacher), reverse("accounts:roster", args=[cast.classroom.pk])
    preview = teacher.post(page, {"pasted": TWO})
    assert "2 new" in preview.text and cast.classroom.students.count() == 2
    teacher.post(page, {"previewed": preview.context["previewed"]})
    assert list(cast.classroom.students.filter(name="Ann Lee").values_list("username", flat=True)) == ["0107", "0108"]


@pytest.mark.parametrize(
    ("before", "again", "changes"),
    [
        (TWO, TWO, ["same", "same"]),
        (TWO, "ID,Name\n108,Ann Lee\n107,Anne Lee", ["same", "updated"]),
        (TWO, "Ann Lee\nAnn Lee", ["same", "same"]),
        ("陈静\n陈静", "陈静\n陈静\n陈静", ["same", "same", "new"]),
        ("Ann Lee", "ID,Name\n0107,ann lee", ["updated"]),
        (
            "ID,Name\n01,Ann Lee\n02,Bo Page",
            "ID,Name\n01,Al New\n02,Ann Lee\n03,Bo Page",
            ["new", "updated", "updated"],
        ),
    ],
)
def test_importing_again_updates_and_never_duplicates(cast, before, again, changes):
    bring(cast, before)
    size = User.objects.count()
    assert bring(cast, again) == changes
    assert User.objects.count() == size + changes.count("new")
    assert set(bring(cast, again)) == {"same"}


def test_numbers_that_have_slipped_a_row_do_not_swap_two_childrens_work(cast):
    bring(cast, "ID,Name\n0107,Ann Lee\n0108,Bo Page")
    with pytest.raises(ValidationError, match="Row 2: The number 0107 belongs to Ann Lee"):
        bring(cast, "ID,Name\n0107,Bo Page\n0108,Ann Lee")


def test_next_years_roster_makes_its_classes_and_keeps_the_accounts(cast, tmp_path):
    bring(cast, TWO)
    signed_in(cast.teacher).post(reverse("accounts:archive"), {"archive": [cast.classroom.pk, cast.other_classroom.pk]})
    (file := tmp_path / "next.csv").write_text("ID,Name,Class\n0107,Ann Lee,8A\n0108,Ann Lee,初三(2)班")
    size = User.objects.count()
    call_command("import_roster", file, teacher="teacher", stdout=io.StringIO(), stderr=io.StringIO())
    assert User.objects.count() == size
    assert list(Classroom.objects.current().values_list("name", "grade")) == [("8A", 8), ("8B", 7), ("初三(2)班", 9)]


def test_two_imports_at_once_make_each_student_once(transactional_db):
    cast = make_cast()
    at_once(lambda: bring(cast, TWO), lambda: bring(cast, TWO))
    assert User.objects.filter(name="Ann Lee").count() == 2


def test_a_card_signs_in_until_it_is_replaced_cancelled_or_the_password_changes(cast):
    def works(card):
        return Client().post(reverse("accounts:card_sign_in"), {"code": card.code}).status_code == 302

    first, second = (issue_card(cast.student, teacher=cast.teacher) for _time in range(2))
    assert (works(first), works(second)) == (False, True)
    assert second.code.partition(".")[2] not in str(SignInCard.objects.values().get())
    assert student_for_card(f"{cast.student.pk}.") is student_for_card("²." + "9" * 50) is None
    cancel_card(cast.student, teacher=cast.teacher)
    assert not works(second) and not Client().login(username="student", password=second.password)
    third = issue_card(cast.student, teacher=cast.teacher)
    cast.student.set_password("my own password")
    cast.student.save()
    assert not works(third)


def test_one_click_resets_a_password_and_reloading_does_not_spoil_it(cast):
    student, teacher = signed_in(cast.student), signed_in(cast.teacher)
    page, click = reverse("accounts:cards", args=[cast.classroom.pk]), {"students": cast.student.pk}
    password = re.search(r"data-password>(.+?)<", teacher.post(page, click).text)[1]
    assert teacher.post(page, click).status_code == 302
    assert Client().login(username="student", password=password)
    assert student.get(reverse("practice:home")).status_code == 302


def test_a_student_moves_with_their_history_and_leaves_their_groups(cast):
    teacher, submission = signed_in(cast.teacher), cast.submission
    group = {"name": "Tuesday", "students": [cast.student.pk, cast.classmate.pk]}
    teacher.post(reverse("accounts:new_group", args=[cast.classroom.pk]), group)
    assert "already" in teacher.post(reverse("accounts:new_group", args=[cast.classroom.pk]), group).text
    teacher.post(reverse("accounts:move", args=[cast.classroom.pk, cast.student.pk]), {"to": cast.other_classroom.pk})
    assert list(Submission.objects.visible_to(cast.other_teacher)) == [submission]
    assert not Submission.objects.visible_to(cast.teacher)
    assert list(cast.classroom.groups.get().students.all()) == [cast.classmate]


def test_a_co_teacher_is_added_only_from_inside_and_a_class_keeps_one_teacher(cast):
    for colleague, teacher in ((cast.other_teacher, cast.other_teacher), (cast.student, cast.teacher)):
        with pytest.raises(PermissionDenied):
            enrolment.add_teacher(cast.classroom, colleague, teacher=teacher)
    enrolment.add_teacher(cast.classroom, cast.other_teacher, teacher=cast.teacher)
    enrolment.remove_teacher(cast.classroom, cast.teacher, teacher=cast.other_teacher)
    assert cast.other_teacher.teaches(cast.student) and not cast.teacher.teaches(cast.student)
    with pytest.raises(ValidationError, match="needs a teacher"):
        enrolment.remove_teacher(cast.classroom, cast.other_teacher, teacher=cast.other_teacher)


def test_a_classs_lists_take_the_same_queries_for_fifty_students(cast):
    teacher = signed_in(cast.teacher)

    def queries():
        with CaptureQueriesContext(connection) as made:
            for page in ("students", "cards", "settings", "new_group"):
                assert teacher.get(reverse(f"accounts:{page}", args=[cast.classroom.pk])).status_code == 200
            teacher.get(reverse("accounts:classrooms"))
        return len(made)

    few = queries()
    enrol(cast, *(f"pupil-{number}" for number in range(48)))
    assert queries() == few


@pytest.mark.parametrize(("host", "is_warned"), [("127.0.0.1:8000", True), ("[::1]", True), ("testserver", False)])
def test_a_teacher_is_warned_before_printing_an_address_that_no_other_device_can_open(cast, host, is_warned):
    for page in ("accounts:students", "accounts:cards"):
        shown = signed_in(cast.teacher).get(reverse(page, args=[cast.classroom.pk]), HTTP_HOST=host).text
        assert ("works only on this computer" in shown) == is_warned
