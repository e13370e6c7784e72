import socket
from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils import timezone

from accounts.cards import cancel_card, issue_card
from accounts.models import AuditEntry, ConnectedAccount, SignInProvider, User
from accounts.rosters.importing import import_roster
from accounts.rosters.reading import read_roster
from accounts.student_data import erase_student
from config.logs import JsonLines
from tests.certificates import self_signed_server
from tests.openid import text_of, visitor, who

ADA = {"email": "Ada@school.example", "email_verified": True}
TENANT = "0a1b2c3d-1111-2222-3333-444455556666"
PROVIDERS = "/admin/accounts/signinprovider/"


def give_address(user, email="ada@school.example"):
    User.objects.filter(pk=user.pk).update(email=email)


@pytest.fixture
def provider(cast, openid):
    give_address(cast.student)
    return openid.set_up()


def connect(openid, provider, client, subject):
    openid.knows(subject)
    leaving = client.post("/school-account/", {"connect": provider.pk})
    return client.get(openid.answer(leaving, sub=subject), follow=True)


def test_a_verified_address_finds_a_student_once_and_the_subject_ever_after(cast, openid, provider):
    first = openid.sign_in("s1", next="/password/", **ADA)
    assert (who(first), first.wsgi_request.path) == (cast.student, "/password/")
    give_address(cast.classmate, "ben@school.example")
    assert who(openid.sign_in("s1", email="ben@school.example", email_verified=True)) == cast.student
    newcomer = openid.sign_in("s2", **ADA)
    assert who(newcomer) is None and "connected to another School ID account" in text_of(newcomer)
    assert AuditEntry.objects.filter(action="account_connected", actor=cast.student).count() == 1
    assert not any(model.objects.exists() for model in apps.get_models() if model.__module__.startswith("allauth"))


def test_nothing_else_finds_a_person_and_nobody_is_made(cast, openid, provider):
    give_address(cast.classmate, "parent@home.example")
    give_address(cast.admin, "head@school.example")
    people = list(User.objects.values_list("pk", "role"))
    for claims in (
        {"email": "ada@school.example"},
        {"email": "ada@school.example", "email_verified": "false"},
        {"name": "Student", "preferred_username": "student"},
        {"email": "parent@home.example", "email_verified": True},
        {"email": "head@school.example", "email_verified": True},
        {"email": "new@school.example", "email_verified": True, "roles": ["teacher", "admin"]},
    ):
        refused = openid.sign_in("student", **claims)
        assert who(refused) is None and "not connected to anybody here" in text_of(refused), claims
    assert list(User.objects.values_list("pk", "role")) == people and not ConnectedAccount.objects.exists()


def test_an_address_that_two_people_have_finds_neither(cast, openid, provider):
    give_address(cast.teacher)
    refused = openid.sign_in("s1", **ADA)
    assert who(refused) is None and "Two people" in text_of(refused)


def test_correcting_an_address_undoes_its_match(cast, openid, provider):
    assert who(openid.sign_in("s1", **ADA)) == cast.student
    give_address(cast.student, "ben@school.example")
    give_address(cast.classmate)
    assert who(openid.sign_in("s1", **ADA)) == cast.classmate


def test_the_same_subject_at_another_issuer_is_somebody_else(cast, openid, provider):
    cast.teacher.connected_accounts.create(issuer="https://other.example", subject="s1")
    assert who(openid.sign_in("s1")) is None


def test_a_closed_account_or_provider_lets_nobody_in(cast, openid, provider):
    openid.sign_in("s1", **ADA)
    User.objects.filter(pk=cast.student.pk).update(is_active=False)
    refused = openid.sign_in("s1", **ADA)
    assert who(refused) is None and "turned off" in text_of(refused)
    SignInProvider.objects.update(is_enabled=False)
    assert "School ID" not in visitor().get("/sign-in/").text
    assert visitor().post("/sign-in/with/school/").status_code == 404
    erase_student(cast.student, admin=cast.admin)
    assert not ConnectedAccount.objects.exists()


def test_microsoft_must_vouch_for_the_domain_of_an_address(cast, openid, provider):
    SignInProvider.objects.update(kind="microsoft")
    assert who(openid.sign_in("s1", preferred_username="ada@school.example", **ADA)) is None
    assert who(openid.sign_in("s1", email="ada@school.example", xms_edov=False)) is None
    assert who(openid.sign_in("s1", email="ada@school.example", xms_edov=True)) == cast.student


def test_a_personal_google_account_with_a_school_address_is_refused(cast, openid, provider):
    SignInProvider.objects.update(kind="google")
    assert "not one of your school's" in text_of(openid.sign_in("s1", **ADA))
    assert who(openid.sign_in("s1", hd="other.example", **ADA)) is None
    assert who(openid.sign_in("s1", hd="school.example", **ADA)) == cast.student


@pytest.mark.parametrize(
    ("kind", "issuer", "stored"),
    [
        ("google", "", "https://accounts.google.com"),
        ("microsoft", TENANT.upper(), f"https://login.microsoftonline.com/{TENANT}/v2.0"),
        ("microsoft", "common", None),
        ("microsoft", "9188040d-6c67-4c5b-b112-36a304b66dad", None),
        ("other", "https://login.microsoftonline.com/organizations/v2.0", None),
        ("other", "https://id.school.example/realms/a/", "https://id.school.example/realms/a/"),
        ("other", "http://id.school.example", None),
        ("other", "https://[", None),
    ],
)
def test_an_issuer_is_one_schools_and_uses_https(kind, issuer, stored):
    provider = SignInProvider(kind=kind, issuer=issuer, domains="@School.example, pupils.school.example")
    if stored is None:
        with pytest.raises(ValidationError, match="issuer"):
            provider.clean()
    else:
        provider.clean()
        assert (provider.issuer, provider.domains) == (stored, "school.example pupils.school.example")


def test_a_reply_works_once_and_only_in_the_browser_that_asked(cast, openid, provider):
    openid.knows("s1", **ADA)
    client = visitor()
    leaving = client.post("/sign-in/with/school/", {"next": "//elsewhere.example/"})
    assert "code_challenge_method=S256" in leaving["Refresh"] and "prompt=login" in leaving["Refresh"]
    back = openid.answer(leaving, sub="s1")
    elsewhere = visitor().get(back, follow=True)
    assert who(elsewhere) is None and "began in another browser" in text_of(elsewhere)
    assert client.get(back).url == "/"
    client.post("/sign-out/")
    assert who(client.get(back, follow=True)) is None


def test_a_token_for_another_sign_in_or_from_another_issuer_is_refused(cast, openid, provider):
    openid.knows("s1", **ADA)
    client = visitor()
    leaving = client.post("/sign-in/with/school/")
    leaving["Refresh"] = leaving["Refresh"].replace("nonce=", "nonce=x")
    assert "cannot be used" in text_of(client.get(openid.answer(leaving, sub="s1"), follow=True))
    SignInProvider.objects.update(issuer=f"{openid.issuer}/")
    assert "did not come from the provider" in text_of(openid.sign_in("s1", **ADA))


def test_each_failure_is_named_and_cards_go_on_working(cast, openid, provider):
    client = visitor()
    cancelled = openid.answer(client.post("/sign-in/with/school/"), action="deny")
    assert who(client.get(cancelled, follow=True)) is None
    SignInProvider.objects.update(secret="expired")
    assert "secret, which may have expired" in text_of(openid.sign_in("s1", **ADA))
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        SignInProvider.objects.update(issuer=f"http://127.0.0.1:{unanswered.getsockname()[1]}")
        assert "cannot be reached" in text_of(client.post("/sign-in/with/school/", follow=True))
    card = issue_card(cast.student, teacher=cast.teacher)
    assert who(client.post("/card/", {"code": card.code}, follow=True)) == cast.student


def test_a_refusal_that_comes_with_no_state_is_called_cancelled(provider):
    assert "was cancelled" in text_of(visitor().get("/sign-in/with/school/back/?error=access_denied", follow=True))


def test_the_log_gives_the_providers_error_code_and_none_of_its_text(openid, provider, caplog):
    SignInProvider.objects.update(secret="hunter2")
    openid.sign_in("s1", **ADA)
    client = visitor()
    back = openid.answer(client.post("/sign-in/with/school/"), sub="s1")
    client.get(f"{back}&error=server_error+hunter2")
    wrong_secret, echoed = (JsonLines().format(each) for each in caplog.records if each.name.startswith("accounts."))
    assert "invalid_client" in wrong_secret and "server_error" in echoed and "hunter2" not in wrong_secret + echoed


def test_a_providers_own_authority_is_named_until_it_is_trusted(provider, tmp_path, monkeypatch):
    def published(address):
        return {"issuer": address, "authorization_endpoint": f"{address}/auth", "token_endpoint": f"{address}/token"}

    with self_signed_server(tmp_path, published) as (address, authority):
        SignInProvider.objects.update(issuer=address)
        monkeypatch.setenv("SSL_CERT_FILE", authority)
        assert "certificate of School ID is not trusted" in text_of(
            visitor().post("/sign-in/with/school/", follow=True)
        )
        monkeypatch.delenv("SSL_CERT_FILE")
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", authority)
        assert f"{address}/auth" in visitor().post("/sign-in/with/school/")["Refresh"]


def test_people_connect_their_own_account_and_a_lost_card_takes_it_away(cast, openid, provider):
    assert "You can now sign in" in text_of(connect(openid, provider, visitor(cast.classmate), "s2"))
    assert "somebody else" in text_of(connect(openid, provider, visitor(cast.teacher), "s2"))
    assert who(openid.sign_in("s2", client=visitor(cast.teacher))) == cast.classmate
    cancel_card(cast.classmate, teacher=cast.teacher)
    assert who(openid.sign_in("s2")) is None


def test_an_admin_connects_and_disconnects_only_just_after_signing_in(cast, openid, provider):
    client = visitor(cast.admin)
    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        assert "Sign in again first" in client.post("/school-account/", {"connect": provider.pk}).text
    connect(openid, provider, client, "a1")
    assert who(openid.sign_in("a1")) == cast.admin
    disconnect = {"disconnect": ConnectedAccount.objects.get().pk}
    visitor(cast.teacher).post("/school-account/", disconnect)
    assert ConnectedAccount.objects.exists()
    client.post("/school-account/", disconnect)
    assert not ConnectedAccount.objects.exists()


def test_the_admin_tries_a_provider_and_never_shows_its_secret(cast, openid):
    client, details = visitor(cast.admin), openid.register() | {"is_enabled": "on"}
    saved = text_of(client.post(f"{PROVIDERS}add/", details, follow=True))
    assert "The provider answers" in saved and "http://localhost/sign-in/with/school/back/" in saved
    page = f"{PROVIDERS}{SignInProvider.objects.get().pk}/change/"
    assert details["secret"] not in client.get(page).text
    assert client.get(PROVIDERS, {"secret__startswith": "a"}).status_code == 400
    client.post(page, details | {"secret": "", "name": "Renamed"})
    assert SignInProvider.objects.values_list("name", "secret").get() == ("Renamed", details["secret"])
    faulty = client.post(page, details | {"secret": "just-typed", "name": ""}).text
    assert "enter the client secret again" in faulty and "just-typed" not in faulty
    moved = client.post(page, details | {"secret": "", "issuer": f"{openid.issuer}/"})
    assert "whenever the issuer changes" in moved.text and details["secret"] not in moved.text
    assert "calls itself" in client.post(page, details | {"issuer": f"{openid.issuer}/"}, follow=True).text


def test_allauth_has_no_pages_of_its_own(cast):
    for path in ("/accounts/signup/", "/accounts/login/", "/admin/socialaccount/socialapp/", "/admin/account/"):
        assert visitor(cast.admin).get(path).status_code == 404


def test_a_roster_keeps_only_school_addresses_and_only_with_a_provider(cast, openid):
    def emails_after(text):
        import_roster(read_roster(text).entries, teacher=cast.teacher, classroom=cast.classroom)
        return list(User.objects.filter(number__in=["1001", "1002"]).values_list("email", flat=True))

    roster = "Student ID,Name,Email\n1001,Ada Li,Ada@School.example\n1002,Ben Ng,mum@home.example"
    assert emails_after(roster) == ["", ""]
    openid.set_up()
    assert emails_after(roster) == ["ada@school.example", ""]
    assert emails_after("Student ID,Name\n1001,Ada Lee") == ["ada@school.example", ""]
    assert who(openid.sign_in("s1", **ADA)).name == "Ada Lee"
    assert emails_after("学号,姓名,邮箱\n1002,Ben Ng,ben@school.example")[1] == "ben@school.example"


def test_the_preview_names_whose_address_is_dropped_if_there_is_a_provider(cast, openid):
    client, page = visitor(cast.teacher), reverse("accounts:roster", args=[cast.classroom.pk])
    roster = {"pasted": "Name,Email\nAda Li,ada@school.example\nBen Ng,mum@home.example\nCy Wu,"}
    assert "not kept" not in client.post(page, roster).text
    openid.set_up()
    assert "not kept for single sign-on: Ben Ng</p>" in client.post(page, roster).text
