"""A school always has an admin who can sign in."""

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import School, User


def active_admins() -> QuerySet[User]:
    return User.objects.filter(role=User.Role.ADMIN, is_active=True)


def check_may_stop_being_admin(person: User) -> None:
    """Call it in the transaction that makes the change. Its lock stops two admins from removing each other."""
    School.objects.select_for_update(no_key=True).get()
    # An invitation may never be taken up, and the demo's people are deleted with it.
    others = active_admins().exclude(pk=person.pk).exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)
    if active_admins().filter(pk=person.pk).exists() and not others.filter(is_demo=False).exists():
        raise ValidationError(
            _("The school needs an admin who can sign in. First make someone else an admin, with a password."),
            code="last_admin",
        )


@transaction.atomic
def make_admin(username: str, *, name: str = "") -> User:
    """For the server's console. With a name, it makes a new account."""
    person = User.objects.filter(username=User.normalize_username(username)).first()
    if person is None:
        if not name:
            raise ValidationError(_("Nobody has that username. To make a new account, give --name too."))
        person = User(username=User.normalize_username(username), name=name)
        person.set_unusable_password()
    elif name or person.is_student or person.is_demo:
        raise ValidationError(_("That username is taken. Give a teacher's username alone, or a new one with --name."))
    person.role, person.is_active = User.Role.ADMIN, True
    person.full_clean()
    person.save()
    audit.record(audit.Action.ADMIN_CHANGED, by=person, detail=f"stepmark make-admin {person.username}")
    return person
