import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.classrooms import set_joining
from accounts.first_admin import setup_token
from accounts.models import School, Throttle, User
from accounts.signin import SPRAY_LIMIT
from tests.cast import PASSWORD, at_once, make_cast, make_user, signed_in

NEW_SCHOOL = {"school_name": "Hill", "time_zone": "Asia/Shanghai", "name": "Ada", "username": "ada"}


def signs_in(username, password=PASSWORD):
    return Client().post(reverse("accounts:sign_in"), {"username": username, "password": password}).status_code == 302


def join(code, username="newcomer"):
    details = {"code": code, "name": "新同学", "username": username, "password": PASSWORD}
    return Client().post(reverse("accounts:join"), details)


def test_setting_up_needs_the_printed_token_and_works_once(client, db):
    url = reverse("accounts:set_up")
    assert client.post(f"{url}?token=guess", NEW_SCHOOL | {"password": PASSWORD}).status_code == 403
    client.post(f"{url}?token={setup_token()}", NEW_SCHOOL | {"password": PASSWORD})
    Client().post(f"{url}?token={setup_token()}", NEW_SCHOOL | {"username": "second", "password": PASSWORD})
    assert list(User.objects.values_list("username", "role")) == [("ada", "admin")]
    assert School.current().time_zone == "Asia/Shanghai"


def test_a_username_is_the_same_however_a_phone_types_it(cast):
    assert signs_in("Student ") and signs_in("ｓｔｕｄｅｎｔ")


def test_wrong_passwords_lock_that_account_alone_until_the_teacher_unlocks_it(cast):
    assert not any(signs_in("student", f"guess {number}") for number in range(8))
    assert not signs_in("student")
    assert signs_in("classmate")
    teacher = signed_in(cast.teacher)
    assert "Unlock" in teacher.get(reverse("accounts:students", args=[cast.classroom.pk])).text
    teacher.post(reverse("accounts:unlock", args=[cast.classroom.pk, cast.student.pk]))
    assert signs_in("student")


def test_one_password_tried_across_accounts_is_stopped_and_the_class_at_that_address_still_signs_in(cast):
    names = [make_user(f"pupil{number}").username for number in range(SPRAY_LIMIT.guesses)]
    cast.student.set_password("autumn term 1")
    cast.student.save()
    assert not any(signs_in(name, "autumn term 1") for name in names)
    lucky = {"username": "student", "password": "autumn term 1"}
    assert "too many accounts" in Client().post(reverse("accounts:sign_in"), lucky).text
    assert signs_in("classmate") and signs_in("pupil0")
    assert Client(REMOTE_ADDR="192.0.2.7").post(reverse("accounts:sign_in"), lucky).status_code == 302


def test_a_class_that_shares_a_password_is_not_locked_out_by_mistyped_usernames(cast):
    assert not any(signs_in(f"studnet{number}") for number in range(SPRAY_LIMIT.guesses))
    assert signs_in("student")


def test_a_lock_lapses_by_itself(cast):
    assert not any(signs_in("student", "guess") for _ in range(8))
    Throttle.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert signs_in("student")


def test_guesses_sent_together_are_all_counted(transactional_db):
    make_cast()
    at_once(*[lambda: signs_in("student", "guess")] * 8)
    assert not signs_in("student")


def test_a_student_joins_with_the_code_as_copied_from_the_board(cast):
    assert join(f" {cast.classroom.spaced_join_code.lower()} ").status_code == 302
    assert cast.classroom.students.get(username="newcomer").name == "新同学"


@pytest.mark.parametrize("username", ["student", "STUDENT"])
def test_joining_cannot_take_anothers_username(cast, username):
    assert "Someone has that username" in join(cast.classroom.join_code, username).text


def test_a_closed_class_takes_nobody_and_reopens_with_a_new_code(cast):
    old_code = cast.classroom.join_code
    set_joining(cast.classroom, is_open=False)
    assert "No class is open" in join(old_code).text
    set_joining(cast.classroom, is_open=True)
    assert "No class is open" in join(old_code).text
    assert join(cast.classroom.join_code).status_code == 302


def test_join_codes_cannot_be_guessed_at_speed(cast):
    student = signed_in(cast.student)
    for number in range(100):
        student.post(reverse("accounts:join"), {"code": f"WRONG{number}"})
    assert "Too many wrong codes" in join(cast.classroom.join_code).text


def test_an_invited_teacher_gets_a_link_that_works_once(cast):
    new_teacher = {"name": "Ms Wu", "username": "Wu", "role": "teacher", "is_active": True}
    page = signed_in(cast.admin).post(reverse("admin:accounts_user_add"), new_teacher, follow=True)
    link = re.search(r"<code>(.+?)</code>", page.text)[1]
    browser = Client()
    browser.post(browser.get(link).url, {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert signs_in("wu")
    assert "no longer works" in Client().get(link, follow=True).text


def test_a_chosen_language_follows_the_person_to_another_device(cast):
    signed_in(cast.student).post(reverse("accounts:language"), {"language": "zh-hans"})
    assert "开始练习" in signed_in(cast.student).get("/", follow=True).text


def test_the_admin_opens_on_its_commonest_tasks(cast):
    assert "Invite a teacher" in signed_in(cast.admin).get(reverse("admin:index")).text
