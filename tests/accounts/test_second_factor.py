import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.invitations import issue_password_link
from accounts.models import AuditEntry, SecondFactor
from accounts.second_factor import add_second_factor, use_code
from accounts.tokens import issue_token
from tests.cast import PASSWORD, signed_in
from tests.openid import visitor, who

# RFC 6238's own example: its key, and the last six digits of its codes at 1111111109 and in the step after.
SECRET, FIRST, SECOND = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ", "081804", "050471"


@pytest.fixture
def clock():
    with time_machine.travel(datetime.fromtimestamp(1111111109, UTC), tick=False) as clock:
        yield clock


@pytest.fixture
def codes(cast, clock):
    return add_second_factor(cast.admin, secret=SECRET, code=FIRST)


def with_password(username="admin"):
    client = Client()
    client.post("/sign-in/", {"username": username, "password": PASSWORD})
    return client


def give(client, code):
    return client.post("/sign-in/code/?next=/admin/", {"code": code}, follow=True)


def is_held_back(client):
    pages = [client.get(path, follow=True) for path in ("/", "/admin/", "/classes/", "/second-factor/", "/tokens/")]
    is_asked = all(page.wsgi_request.path == "/sign-in/code/" for page in pages)
    return is_asked and client.get("/api/v1/classes/").status_code == 401


def test_a_password_opens_nothing_until_the_code_is_given(cast, codes):
    client = with_password()
    assert is_held_back(client)
    assert "not right" in give(client, "123456").text and is_held_back(client)
    opened = give(client, "０５０ ４７１")
    assert (who(opened), opened.wsgi_request.path) == (cast.admin, "/admin/")
    assert client.get("/api/v1/classes/").status_code == 200


def test_it_holds_for_a_password_link_a_provider_and_any_other_sign_in(cast, codes, openid):
    assert is_held_back(signed_in(cast.admin))
    client = Client()
    page = client.get(issue_password_link(cast.admin)).url
    client.post(page, {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert is_held_back(client)
    cast.admin.connected_accounts.create(issuer=openid.set_up().issuer, subject="a1")
    client = visitor()
    openid.sign_in("a1", client=client)
    assert is_held_back(client) and who(give(client, SECOND)) == cast.admin


def test_a_code_works_once_and_not_for_long(cast, codes, clock):
    assert "has been used" in give(with_password(), FIRST).text
    assert who(give(with_password(), SECOND)) == cast.admin
    assert "has been used" in give(with_password(), SECOND).text
    SecondFactor.objects.update(last_step=0)
    clock.shift(timedelta(seconds=90))
    assert "not right" in give(with_password(), SECOND).text


def test_five_wrong_codes_stop_guessing_even_after_signing_in_again(cast, codes, clock):
    for _guess in range(5):
        with pytest.raises(ValidationError, match="not right"):
            use_code(cast.admin.second_factor, "000000")
    assert "Too many" in give(with_password(), SECOND).text
    clock.shift(timedelta(minutes=16))
    assert who(give(with_password(), codes[0])) == cast.admin


def test_a_half_finished_sign_in_lapses_or_is_cancelled(cast, codes, clock):
    left, cancelled = with_password(), with_password()
    assert cancelled.post("/sign-in/code/", {"cancel": ""}, follow=True).wsgi_request.path == "/sign-in/"
    clock.shift(timedelta(minutes=11))
    assert who(give(left, codes[0])) is None


def test_a_recovery_code_works_once_and_is_stored_as_a_hash(cast, codes):
    assert "Recovery codes left: 9." in give(with_password(), codes[3].upper()).text
    again = give(with_password(), codes[3])
    assert "recovery code has been used" in again.text and who(again) is None
    assert "not right" in give(with_password(), "aaaa-aaaa-aaaa-aaaa").text
    assert codes[0].replace("-", "") not in str(SecondFactor.objects.values()[0]).replace("-", "")


def test_turning_it_on_ends_other_sessions_and_tokens(cast, clock):
    here, elsewhere = with_password("teacher"), with_password("teacher")
    issue_token(cast.teacher, name="sync", is_read_only=True)
    session = here.session
    session["offered_second_factor"] = SECRET
    session.save()
    assert "not right" in here.post("/second-factor/", {"code": "000000"}).text and not SecondFactor.objects.exists()
    assert here.post("/second-factor/", {"code": FIRST}).text.count("data-recovery-code") == 10
    assert here.get("/classes/").status_code == 200 and is_held_back(elsewhere)
    assert not cast.teacher.api_tokens.exists()


def test_it_is_changed_only_just_after_signing_in(cast, codes, clock):
    client = with_password()
    give(client, SECOND)
    renew = {"renew": re.search(r'name="renew" value="(\w+)"', client.get("/second-factor/").text)[1]}
    assert "data-recovery-code" in client.post("/second-factor/", renew).text
    assert "data-recovery-code" not in client.post("/second-factor/", renew).text
    assert "not right" in give(with_password(), codes[0]).text
    clock.shift(timedelta(minutes=11))
    assert "Sign in again first" in client.post("/second-factor/", {"remove": ""}).text
    own = f"/admin/accounts/secondfactor/{SecondFactor.objects.get().pk}/delete/"
    assert client.post(own, {"post": "yes"}).status_code == 403
    clock.shift(timedelta(minutes=-11))
    client.post("/second-factor/", {"remove": ""})
    assert not SecondFactor.objects.exists()


def test_an_admin_turns_off_a_teachers_without_seeing_its_secret(cast, clock):
    add_second_factor(cast.teacher, secret=SECRET, code=FIRST)
    admin, page = signed_in(cast.admin), f"/admin/accounts/secondfactor/{cast.teacher.second_factor.pk}"
    shown = admin.get(f"{page}/change/")
    assert shown.status_code == 200 and SECRET not in shown.text
    assert admin.get("/admin/accounts/secondfactor/", {"secret__startswith": "G"}).status_code == 400
    admin.post(f"{page}/delete/", {"post": "yes"})
    assert with_password("teacher").get("/classes/").status_code == 200
    assert AuditEntry.objects.get(action="second_factor_removed").actor == cast.admin


def test_the_only_admin_is_let_back_in_from_the_command_line(cast, codes):
    with pytest.raises(CommandError, match="Nobody"):
        call_command("remove_second_factor", "teacher")
    call_command("remove_second_factor", "Admin")
    assert with_password().get("/admin/").status_code == 200
    assert AuditEntry.objects.get(action="second_factor_removed").detail == "admin"
