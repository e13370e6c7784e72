import re

import pytest
from django.conf import settings as configured
from django.test import Client
from django.urls import reverse

from accounts.classrooms import JOIN_LIMIT
from accounts.models import Throttle, User
from accounts.signin import SIGN_IN_LIMIT
from tests.access.photo_routes import a_photo
from tests.cast import PASSWORD, signed_in


class Unread:
    def read(self, *size):
        raise AssertionError("The body was read.")

    readline = read


def claim_to_send(client, url, megabytes, kind="multipart/form-data; boundary=b", **headers):
    body = {"CONTENT_TYPE": kind, "CONTENT_LENGTH": str(megabytes * 1_000_000), "wsgi.input": Unread()}
    return client.generic("POST", url, **body, **headers)


def test_an_oversized_body_is_refused_unread(cast):
    student, teacher = signed_in(cast.student), signed_in(cast.teacher)
    camera = reverse("grading:take_photo", args=[cast.exercise.pk, 0])
    refusal = claim_to_send(student, camera, 251, HTTP_ACCEPT="application/json")
    assert (refusal.status_code, refusal.json()["problem"][-7:]) == (413, "250 MB.")
    assert "The limit is 1000 MB" in claim_to_send(teacher, reverse("grading:piles"), 1001).text
    assert claim_to_send(student, reverse("api:next"), 3, "application/json").status_code == 413
    assert claim_to_send(Client(), camera, 3).url.startswith("/sign-in/")


def test_deeply_nested_json_and_a_nul_in_an_address_are_refused(cast):
    url = reverse("api:submit", args=[cast.exercise.pk, 0])
    assert signed_in(cast.student).post(url, "[" * 100_000, content_type="application/json").status_code == 400
    assert signed_in(cast.teacher).get("/classes/?q=%00").status_code == 400


def test_a_photo_has_no_address_but_the_one_that_checks_who_asks(cast):
    page = a_photo(cast).pages.get()
    url = reverse("grading:photo_original", args=[page.pk])
    own = signed_in(cast.student).get(url)
    assert own.getvalue().startswith(b"\xff\xd8")
    assert (own["Cache-Control"], own["X-Content-Type-Options"]) == ("no-store", "nosniff")
    assert own["Cross-Origin-Resource-Policy"] == "same-origin"
    for prefix in ("/", "/files/", "/media/", "/static/", "/static/../files/"):
        assert signed_in(cast.admin).get(prefix + page.original.name).status_code == 404
    cast.classroom.teachers.remove(cast.teacher)
    assert signed_in(cast.teacher).get(url).status_code == 404


def test_pages_allow_nothing_inline_and_nothing_from_elsewhere(client, db):
    policy = client.get(reverse("accounts:sign_in"))["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';") and "frame-ancestors 'none'" in policy
    assert not re.search(r"unsafe|\*|http", policy)


def test_scripts_find_the_csrf_cookie_under_its_https_name():
    readers = [path for path in (configured.ASSETS / "static/js").glob("*.js") if "csrftoken" in path.read_text()]
    assert readers and [path.name for path in readers if "(?:__Host-)?csrftoken" not in path.read_text()] == []


def test_behind_a_proxy_one_guesser_of_join_codes_stops_only_themselves(cast, settings):
    settings.TRUSTED_PROXIES = 1

    def join(code, forwarded_for):
        return Client().post(reverse("accounts:join"), {"code": code}, HTTP_X_FORWARDED_FOR=forwarded_for).text

    join("WRONG", "2001:db8::1")
    Throttle.objects.update(guesses=JOIN_LIMIT.guesses)
    for disguise in ("2001:db8::1", "192.0.2.7, 2001:db8::1", "[2001:db8::2]:443"):
        assert "Too many wrong codes" in join(cast.classroom.join_code, disguise)
    assert "Too many wrong codes" not in join(cast.classroom.join_code, "192.0.2.7:50000")


def test_with_no_proxy_a_forwarded_address_is_ignored(cast):
    Client().post(reverse("accounts:join"), {"code": "WRONG"}, HTTP_X_FORWARDED_FOR="192.0.2.7")
    assert Throttle.objects.get().key == "join:127.0.0.1"


def test_a_password_cannot_be_guessed_from_a_device_left_signed_in(cast):
    def change(old):
        new = {"new_password1": "nine blue rulers", "new_password2": "nine blue rulers"}
        return client.post(reverse("accounts:change_password"), {"old_password": old, **new})

    client = signed_in(cast.student)
    for _guess in range(SIGN_IN_LIMIT.guesses):
        change("a wrong guess")
    assert "Too many tries" in change(PASSWORD).text
    SIGN_IN_LIMIT.clear(cast.student.username)
    assert change(PASSWORD).status_code == 302


@pytest.mark.parametrize("ending", ["signing in again", "signing out", "being switched off"])
def test_a_copied_session_is_useless_after(ending, cast):
    client, copy = signed_in(cast.student), Client()
    copy.cookies["sessionid"] = client.cookies["sessionid"].value
    assert copy.get(reverse("practice:home")).status_code == 200
    if ending == "being switched off":
        User.objects.filter(pk=cast.student.pk).update(is_active=False)
    else:
        page = "accounts:sign_out" if ending == "signing out" else "accounts:sign_in"
        client.post(reverse(page), {"username": "student", "password": PASSWORD})
    assert copy.get(reverse("practice:home")).status_code == 302
