import time
from datetime import timedelta

import jwt
import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.cards import issue_card
from accounts.invitations import issue_password_link
from accounts.models import AuditEntry, SecondFactor, User
from lms.calling import PlatformError, fetch_json
from lms.claims import MEMBERSHIP
from lms.models import Identity, Launch, Platform
from lms.registering import registration_path
from tests.cast import PASSWORD, signed_in
from tests.certificates import self_signed_server
from tests.lms.platform import INSTRUCTOR, LEARNER, Frame, make_platform, make_unregistered_platform


def later(**time_passed):
    return time_machine.travel(timezone.now() + timedelta(**time_passed))


def post_launch(form, client=None):
    return Frame((client or Client()).post(reverse("lms:launch"), form))


def test_a_launch_signs_in_with_no_cookie_and_only_its_own_page_may_be_framed(lms, cast):
    frame = lms.launch("student", LEARNER)
    assert frame.response["Content-Security-Policy"].endswith(f"frame-ancestors {lms.url}")
    assert "X-Frame-Options" not in frame.response and "sessionid" not in frame.response.cookies
    entered = frame.post("enter")
    page = entered.client.get(entered.url)
    assert page.context["user"] == cast.student
    assert page["X-Frame-Options"] == "DENY" and "frame-ancestors 'none'" in page["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("claims", "reason"),
    [
        ({"signer": "stepmark"}, "signature"),
        ({"exp": 1_000_000}, "expired"),
        ({"exp": None}, "“exp”"),
        ({"iat": int(time.time()) + 86_400}, "clocks"),
        ({"aud": "another"}, "“aud”"),
        ({"aud": ["client", "another"]}, "“azp”"),
        ({"iss": "https://elsewhere.example.org"}, "“iss”"),
        ({"nonce": "another"}, "“nonce”"),
        ({"sub": None}, "“sub”"),
        ({"context": None}, "“context”"),
        ({"version": "1.1"}, "“version”"),
        ({"deployment_id": "2"}, "deployment ID 2"),
    ],
)
def test_a_faulty_launch_is_refused_with_its_reason(lms, claims, reason):
    frame = lms.launch("student", LEARNER, **claims)
    assert frame.response.status_code == 400 and reason in frame.text
    assert not Launch.objects.exists()


def test_an_unsigned_launch_is_refused(lms):
    form = lms.launch_form(Client(), "student", LEARNER)
    said = jwt.decode(form["id_token"], options={"verify_signature": False})
    assert "signature" in post_launch(form | {"id_token": jwt.encode(said, None, "none", {"kid": "lms"})}).text


def test_a_launch_and_its_ticket_each_work_once_and_expire(lms, cast):
    form = lms.launch_form(Client(), "student", LEARNER, exp=int(time.time()) + 7200)
    frame = post_launch(form)
    assert "used already" in post_launch(form).text
    with later(minutes=31):
        assert frame.signed_in_id() == 0
        Launch.objects.update(nonce="forgotten")
        assert "expired" in post_launch(form).text
    assert frame.signed_in_id() == cast.student.pk
    assert frame.signed_in_id() == 0
    assert frame.post("enter", signed_in(cast.student)).url == reverse("assignments:mine")


def test_a_launch_cannot_be_handed_to_another_browser(lms):
    own = Client()
    frame = post_launch(lms.launch_form(own, "student", LEARNER), own)
    assert frame.post("enter", origin="https://elsewhere.example.org").status_code == 400
    assert frame.post("enter", is_framed="").status_code == 400
    assert frame.post("enter", own, is_framed="").status_code == 302


def test_a_platform_may_change_its_key_and_an_admin_may_turn_it_off(lms):
    form = lms.launch_form(Client(), "student", LEARNER)
    lms.launch("student", LEARNER)
    lms.key_owner = "stepmark"
    with later(seconds=11):
        frame = lms.launch("student", LEARNER)
    assert frame.response.status_code == 200
    Platform.objects.update(is_enabled=False)
    assert frame.signed_in_id() == 0 and post_launch(form).response.status_code == 400


def test_a_name_or_another_issuers_subject_opens_no_account(lms, cast):
    Identity.objects.create(issuer="https://other.example.org", subject="77", user=cast.student)
    newcomer = User.objects.get(pk=lms.launch("77", LEARNER, name=cast.student.name).signed_in_id())
    assert newcomer != cast.student and newcomer.is_student and not newcomer.has_usable_password()
    assert newcomer in cast.classroom.students
    assert AuditEntry.objects.filter(action="account_connected", student=newcomer).exists()


@pytest.mark.parametrize(
    ("is_allowed", "roles", "made"),
    [
        (False, [INSTRUCTOR], None),
        (True, [INSTRUCTOR, f"{MEMBERSHIP}#Administrator"], "teacher"),
        (True, [INSTRUCTOR, f"{MEMBERSHIP}/Instructor#TeachingAssistant"], None),
        (True, [INSTRUCTOR, LEARNER], None),
        (True, [LEARNER, "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"], "student"),
        (True, [f"{MEMBERSHIP}#Mentor", "http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator"], None),
    ],
)
def test_only_a_courses_instructor_becomes_a_teacher_and_only_if_the_admin_allows(lms, is_allowed, roles, made):
    Platform.objects.update(makes_teachers=is_allowed)
    frame = lms.launch("new", *roles)
    if frame.response.status_code == 200:
        frame.press(new_account="")
    assert Identity.objects.filter(subject="new").values_list("user__role", flat=True).first() == made


def test_a_launch_never_changes_a_role_nor_opens_an_admin_or_a_closed_account(lms, cast):
    Platform.objects.update(makes_teachers=True)
    assert lms.launch("student", INSTRUCTOR).press(new_account="").signed_in_id() == 0
    assert "does not fit" in lms.launch("teacher", LEARNER).text
    waiting = lms.launch("teacher", INSTRUCTOR)
    User.objects.filter(pk=cast.teacher.pk).update(role="admin")
    assert waiting.signed_in_id() == 0 and "admin’s account" in lms.launch("teacher", INSTRUCTOR).text
    User.objects.filter(pk=cast.student.pk).update(is_active=False)
    assert "turned off" in lms.launch("student", LEARNER).text


@pytest.mark.parametrize(
    ("username", "role", "is_connected"),
    [
        ("other-teacher", INSTRUCTOR, True),
        ("other-teacher", LEARNER, False),
        ("classmate", LEARNER, True),
        ("classmate", INSTRUCTOR, False),
        ("admin", INSTRUCTOR, False),
        ("teacher", INSTRUCTOR, False),
    ],
)
def test_an_account_is_connected_by_signing_in_to_it_afresh(lms, cast, username, role, is_connected):
    cast.classmate.lms_identities.all().delete()
    frame, window, page = lms.launch("new", role), signed_in(cast.other_teacher), reverse("lms:connect")
    frame.post("enter", window, connect="")
    assert window.post(page).url.startswith(reverse("accounts:sign_in"))
    window.post(reverse("accounts:sign_in"), {"username": username, "password": PASSWORD})
    assert window.get(page).status_code == 200 and not Identity.objects.filter(subject="new").exists()
    window.post(page)
    assert frame.press().signed_in_id() == (User.objects.get(username=username).pk if is_connected else 0)


def test_a_card_leads_on_to_connecting_but_only_once_and_soon(lms, cast):
    cast.student.lms_identities.all().delete()
    card, page = {"code": issue_card(cast.student, teacher=cast.teacher).code}, reverse("lms:connect")
    frame, window = lms.launch("new", LEARNER), Client()
    assert "left open on this device" in window.get(frame.post("enter", window, connect="").url).text
    assert window.post("/card/", card).url == page
    window.post(page)
    assert frame.press(connected="").signed_in_id() == cast.student.pk
    assert window.post("/card/", card).url == reverse("home")
    frame.post("enter", window, connect="")
    with later(minutes=11):
        assert window.post("/card/", card).url == reverse("home")


def test_the_account_page_names_the_person_and_says_when_nothing_is_connected(lms):
    frame = lms.launch("new", INSTRUCTOR, name="Ms Okafor")
    assert "You are Ms Okafor on Moodle." in frame.text and "No account is connected yet" not in frame.text
    assert frame.page.css_first("button[name=connected]")
    assert "No account is connected yet" in frame.press(connected="").text


def test_a_student_who_may_have_an_account_confirms_a_new_one_and_a_namesake_is_flagged(lms, cast):
    cast.student.lms_identities.all().delete()
    User.objects.filter(pk=cast.student.pk).update(name="Ada Li")
    teacher, page = signed_in(cast.teacher), reverse("lms:course", args=[cast.classroom.pk])
    stranger, namesake = (lms.launch(name, LEARNER).press(new_account="") for name in ("Ben Ng", "ada  li"))
    assert "Are you sure" in namesake.text and namesake.text == stranger.text and "Ada" not in namesake.text
    assert "Do you have a Stepmark account?" in namesake.press(is_sure="").text
    assert cast.classroom.students.count() == 2
    stranger.press(new_account="", is_sure="")
    assert "two accounts" not in teacher.get(page).text
    newcomer = User.objects.get(pk=namesake.press(new_account="", is_sure="").signed_in_id())
    shown = teacher.get(page)
    assert shown.context["duplicates"] == [(newcomer, cast.student)] and "two accounts" in shown.text


def test_a_platforms_own_authority_is_named_until_it_is_trusted(tmp_path, monkeypatch):
    with self_signed_server(tmp_path, lambda address: {"keys": []}) as (address, authority):
        monkeypatch.setenv("SSL_CERT_FILE", authority)
        with pytest.raises(PlatformError, match=r"certificate is not trusted: self.signed"):
            fetch_json(address)
        monkeypatch.delenv("SSL_CERT_FILE")
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", authority)
        assert fetch_json(address) == {"keys": []}


def test_a_teacher_with_no_password_is_not_asked_for_the_old_one(lms, cast):
    Platform.objects.update(makes_teachers=True)
    window, page = lms.launch("new", INSTRUCTOR).press(new_account="").post("enter").client, "/password/"
    assert "no Stepmark password" in window.get(page).text and "old_password" not in window.get(page).text
    assert "old_password" in signed_in(cast.teacher).get(page).text


def test_resetting_a_teachers_password_ends_their_connection_but_a_new_card_does_not(lms, cast):
    issue_card(cast.student, teacher=cast.teacher)
    issue_password_link(cast.teacher)
    assert sorted(Identity.objects.values_list("subject", flat=True)) == ["classmate", "student"]


def test_a_launch_does_not_pass_a_second_factor(lms, cast):
    SecondFactor.objects.create(user=cast.teacher, secret="A" * 32)
    entered = lms.launch("teacher", INSTRUCTOR).post("enter")
    assert entered.client.get(entered.url, follow=True).resolver_match.view_name == "accounts:give_code"


def test_behind_https_a_platform_is_never_called_in_the_clear(lms, settings):
    settings.BEHIND_HTTPS = True
    assert "Stepmark uses HTTPS" in lms.launch("student", LEARNER).text


def test_an_admins_link_registers_one_platform_once(bare_lms, cast):
    platform = make_unregistered_platform(bare_lms.url)
    admin_page = signed_in(cast.admin).get(reverse("admin:lms_platform_change", args=[platform.pk]))
    assert "/lti/register/" in admin_page.text and "PRIVATE KEY" not in admin_page.text
    link = f"{registration_path(platform)}?registration_token=granted&openid_configuration={bare_lms.url}/configuration"

    Platform.objects.update(addresses="https://lms.example.org")
    assert "not among this platform’s addresses" in Client().post(link).text
    Platform.objects.update(addresses=bare_lms.url)
    bare_lms.issuer = "https://other.example.org"
    assert "issuer" in Client().post(link).text
    bare_lms.issuer = make_platform("https://canvas.instructure.com").issuer
    assert "issuer" in Client().post(link).text
    bare_lms.issuer = bare_lms.url
    assert Client().get(link).status_code == 200 and bare_lms.registrations == []

    assert "org.imsglobal.lti.close" in Client().post(link).text
    assert "has been used" in Client().post(link).text
    assert [each["redirect_uris"] for each in bare_lms.registrations] == [["http://testserver/lti/launch/"]]
    assert "Do you have a Stepmark account?" in bare_lms.launch("new", INSTRUCTOR).text
    assert set(Client().get(reverse("lms:keys")).json()["keys"][0]) == {"alg", "e", "kid", "kty", "n", "use"}


def test_the_admin_refuses_half_a_registration_and_leads_a_blank_one_to_its_link(cast):
    client, page = signed_in(cast.admin), reverse("admin:lms_platform_add")
    fields = {"name": "Moodle", "addresses": "https://lms.example.org", "is_enabled": "on"}
    assert "by hand needs this" in client.post(page, fields | {"client_id": "1"}).text
    assert "is not an address" in client.post(page, fields | {"addresses": "https://*;"}).text
    assert "/lti/register/" in client.post(page, fields, follow=True).text
    assert client.get(reverse("admin:lms_platform_changelist"), {"private_key__contains": "A"}).status_code == 400
