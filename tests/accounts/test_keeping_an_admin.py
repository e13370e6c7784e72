import io

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from accounts import audit
from accounts.admins import active_admins
from accounts.first_admin import setup_token
from accounts.invitations import issue_password_link
from accounts.models import User
from tests.cast import at_once, make_user, signed_in


@pytest.fixture
def head(db):
    return make_user("head", User.Role.ADMIN)


def change(client, person, **changes):
    form = {"name": person.name, "username": person.username, "role": person.role, "is_active": True}
    return client.post(reverse("admin:accounts_user_change", args=[person.pk]), form | changes)


def delete(client, person):
    return client.post(reverse("admin:accounts_user_delete", args=[person.pk]), {"post": "yes"})


def console(*arguments):
    said = io.StringIO()
    call_command("make_admin", *arguments, stdout=said)
    return said.getvalue()


@pytest.mark.parametrize("changes", [{"role": "teacher"}, {"role": "student"}, {"is_active": False}], ids=str)
def test_the_only_admin_who_can_sign_in_stays_one(head, changes):
    make_user("left", User.Role.ADMIN, is_active=False)
    make_user("visitor", User.Role.ADMIN, is_demo=True)
    issue_password_link(make_user("invited", User.Role.ADMIN))
    assert "needs an admin who can sign in" in change(signed_in(head), head, **changes).text
    assert head in active_admins()


def test_an_admin_can_hand_over(head):
    deputy = make_user("deputy", User.Role.ADMIN)
    change(signed_in(head), head, role="teacher")
    assert list(active_admins()) == [deputy]


@pytest.mark.parametrize("action", ["delete_selected", "reset_passwords"])
def test_no_action_locks_the_admin_out(head, action):
    client = signed_in(head)
    delete(client, head)
    client.post(reverse("admin:accounts_user_changelist"), {"action": action, "_selected_action": head.pk, "post": "1"})
    assert client.get(reverse("admin:index")).status_code == 200


@pytest.mark.parametrize("remove", [delete, lambda client, other: change(client, other, role="teacher")], ids=range(2))
def test_two_admins_cannot_remove_each_other_at_once(transactional_db, remove):
    one, other = make_user("one", User.Role.ADMIN), make_user("other", User.Role.ADMIN)
    first, second = signed_in(one), signed_in(other)
    at_once(lambda: remove(first, other), lambda: remove(second, one))
    assert active_admins().count() == 1


@pytest.mark.parametrize(
    "left_as", [{"role": "teacher"}, {"role": "teacher", "is_active": False}, {"is_active": False}]
)
def test_a_school_that_lost_its_admin_is_not_set_up_again_and_gets_one_back(head, left_as):
    audit.record(audit.Action.ADMIN_CHANGED, by=head)
    User.objects.update(**left_as)
    for page in ("/", reverse("welcome"), f"{reverse('accounts:set_up')}?token={setup_token()}"):
        assert Client().get(page, follow=True).request["PATH_INFO"] == reverse("accounts:sign_in")
    assert console("Head") == "head is now an admin.\n"
    assert list(active_admins()) == [head]


def test_the_console_makes_a_new_admin_only_when_given_a_name(head):
    make_user("child")
    for arguments in (["typo"], ["child"], ["head", "--name", "Someone else"], ["no spaces", "--name", "Ms Ng"]):
        with pytest.raises(CommandError):
            console(*arguments)
    link = console("ng", "--name", "Ms Ng").split(":8000")[1].strip()
    assert "new_password1" in Client().get(link, follow=True).text
    assert {each.name for each in active_admins()} == {"Head", "Ms Ng"}
