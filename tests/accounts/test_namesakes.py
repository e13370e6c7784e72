import csv
import io
from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse

from accounts import enrolment
from accounts.models import User
from accounts.student_data import erase_student
from tests.assignments.homework import assign
from tests.cast import make_user, signed_in


def shown():
    return [str(student) for student in User.objects.filter(name="刘洋").order_by("pk")]


def twins(cast, *numbers):
    students = [make_user(f"liu{place}", name="刘洋", number=number) for place, number in enumerate(numbers, 1)]
    enrolment.enrol(cast.classroom, *students)
    return students


@pytest.mark.parametrize(
    ("numbers", "names"),
    [
        (["02"], ["刘洋"]),
        (["02", "15"], ["刘洋 (02)", "刘洋 (15)"]),
        (["", ""], ["刘洋 (liu1)", "刘洋 (liu2)"]),
        (["02", "02", "15"], ["刘洋 (02 liu1)", "刘洋 (02 liu2)", "刘洋 (15)"]),
    ],
)
def test_namesakes_are_told_apart_by_number_or_else_by_username_in_old_schools_too(cast, numbers, names):
    twins(cast, *numbers)
    assert shown() == names
    User.objects.update(name_tag="")
    import_module("accounts.migrations.0007_tag_namesakes").tag_namesakes(apps, None)
    assert shown() == names


def test_the_tag_goes_when_the_namesake_is_renamed_or_erased(cast):
    _first, second, third = twins(cast, "02", "15", "15")
    enrolment.change_student(third, teacher=cast.teacher, name="刘扬", number="15")
    assert (shown(), str(third)) == (["刘洋 (02)", "刘洋 (15)"], "刘扬")
    erase_student(second, admin=cast.admin)
    assert shown() == ["刘洋"]


def test_a_classs_pages_and_export_tell_apart_namesakes_with_no_number(cast):
    twins(cast, "", "")
    teacher, assignment = signed_in(cast.teacher), assign(cast)
    of_the_class = ["accounts:students", "accounts:cards", "accounts:new_group", "assignments:gradebook"]
    pages = [
        *(reverse(page, args=[cast.classroom.pk]) for page in of_the_class),
        reverse("assignments:export", args=[cast.classroom.pk, "csv"]),
        assignment.get_absolute_url(),
    ]
    for page in pages:
        text = teacher.get(page).getvalue().decode()
        assert "刘洋 (liu1)" in text and "刘洋 (liu2)" in text, page
    picker = {"app_label": "accounts", "model_name": "enrolment", "field_name": "student", "term": "刘"}
    found = signed_in(cast.admin).get(reverse("admin:autocomplete"), picker).json()["results"]
    assert [each["text"] for each in found] == ["刘洋 (liu1)", "刘洋 (liu2)"]


def test_a_past_gradebook_keeps_its_names_whoever_joins_the_school_later(cast):
    first, _second = twins(cast, "02", "15")
    assignment = assign(cast)
    enrolment.set_archived(cast.classroom, teacher=cast.teacher, is_archived=True)
    enrolment.change_student(first, teacher=cast.admin, name="刘洋", number="15")
    make_user("newcomer", name="Classmate")
    teacher = signed_in(cast.teacher)
    page = teacher.get(reverse("assignments:gradebook", args=[cast.classroom.pk])).text
    assert "刘洋 (02)" in page and "刘洋 (15)" in page and "Classmate (" not in page
    export = teacher.get(reverse("assignments:export", args=[cast.classroom.pk, "csv"])).getvalue().decode()
    rows = [row[:2] for row in csv.reader(io.StringIO(export)) if "刘" in row[0]]
    assert [(name, number.strip("='\"")) for name, number in rows] == [("刘洋", "02"), ("刘洋", "15")]
    results = teacher.get(reverse("api:results", args=[assignment.pk])).json()["results"]
    assert sorted(each["number"] for each in results if each["name"] == "刘洋") == ["02", "15"]
