import re

import pytest
from django.test import Client
from django.urls import reverse

from accounts.enrolment import end_enrolment, put_back, set_archived
from accounts.models import AuditEntry, ParentLink, User
from accounts.student_data import erase_student
from tests.assignments.homework import SECRET_STEP, assign, do, sum_to
from tests.cast import signed_in


def press(cast, **button):
    return signed_in(cast.teacher).post(reverse("assignments:parent_links", args=[cast.classroom.pk]), button)


def secrets_on(page):
    return re.findall(r'href="http://testserver/parents/#([\w-]{32})"', page.text)


def opened(secret, client=None, **headers):
    client = client or Client(enforce_csrf_checks=True)
    return client.post(reverse("assignments:for_parents"), {"secret": secret}, headers=headers)


@pytest.fixture
def secret(cast):
    return secrets_on(press(cast, make=cast.student.pk))[0]


def test_a_link_shows_one_childs_released_marks_and_no_key(cast, secret):
    shown = assign(cast, sum_to(11, marks=3), title="Shown")
    do(shown, cast.student, "11")
    do(shown, cast.classmate, "5")
    do(assign(cast, sum_to(22, marks=4), title="Withheld", marks_release="by_hand"), cast.student, "22")
    page = opened(secret)
    assert re.findall(r"\d+ / \d+", page.text) == ["3 / 3"]
    assert "Withheld" in page.text and "Student" in page.text
    assert "Classmate" not in page.text and SECRET_STEP not in page.text
    assert [each.attainment.answers for each in page.context["lately"]] == [1]


def test_a_link_is_not_stored_indexed_cached_or_passed_on(cast, secret):
    for page in (opened(secret), Client().get(reverse("assignments:for_parents"))):
        assert (page["Referrer-Policy"], page["Cache-Control"]) == ("no-referrer", "no-store")
        assert "noindex" in page["X-Robots-Tag"] and not page.cookies
    assert secret not in str([*ParentLink.objects.values(), *AuditEntry.objects.values()])
    assert [opened(guess).status_code for guess in ("", secret[:-1], ParentLink.objects.get().digest)] == [404] * 3


def test_the_page_is_in_the_parents_language_and_not_the_childs(cast, secret):
    User.objects.filter(pk=cast.student.pk).update(language="en")
    assert "待完成的作业" in opened(secret, signed_in(cast.student), accept_language="zh-CN").text


def leave_and_return(cast):
    end_enrolment(cast.classroom, cast.student)
    put_back(cast.student, classroom=cast.classroom, teacher=cast.teacher)


ENDINGS = {
    "revoked": lambda cast: press(cast, revoke=cast.student.pk),
    "all revoked": lambda cast: press(cast, revoke="everyone"),
    "erased": lambda cast: erase_student(cast.student, admin=cast.admin),
    "left": leave_and_return,
    "archived": lambda cast: set_archived(cast.classroom, teacher=cast.teacher, is_archived=True),
    "switched off": lambda cast: User.objects.filter(pk=cast.student.pk).update(is_active=False),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_link_dies(cast, secret, ending):
    assert opened(secret).status_code == 200
    ENDINGS[ending](cast)
    assert (opened(secret).status_code, "Student" in opened(secret).text) == (404, False)


def test_printing_for_the_class_replaces_no_link(cast, secret):
    slips = press(cast, make="everyone", language="zh-hans")
    (classmates,) = secrets_on(slips)
    assert "致家长" in slips.text and press(cast, make="everyone").status_code == 302
    assert [opened(each).context["child"] for each in (secret, classmates)] == [cast.student, cast.classmate]


def test_no_link_is_made_for_a_child_of_another_class(cast):
    page = reverse("assignments:parent_links", args=[cast.other_classroom.pk])
    signed_in(cast.other_teacher).post(page, {"make": cast.student.pk})
    assert not ParentLink.objects.exists()
