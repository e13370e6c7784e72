"""Setting up the school, which only the person who can read the server's console may do."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.audit import Action
from accounts.models import AuditEntry, Classroom, School, User

# Sent once the demo's classes and students have gone, while its teachers can still be told from real ones.
demo_ending = Signal()


def is_set_up() -> bool:
    """A school that has lost its admin is still set up. It gets another from `stepmark make-admin`."""
    staff = Q(role=User.Role.ADMIN) | Q(role__in=[User.Role.TEACHER, User.Role.HEAD], is_active=True, is_demo=False)
    # Only an admin can have left such an entry, and nobody can delete one.
    return User.objects.filter(staff).exists() or AuditEntry.objects.filter(action=Action.ADMIN_CHANGED).exists()


def has_real_people() -> bool:
    return User.objects.filter(is_demo=False).exists()


def setup_token() -> str:
    """Derived from the secret key, so every process knows it. It is spent once the school is set up."""
    return salted_hmac("stepmark.setup", "first admin", algorithm="sha256").hexdigest()[:32]


def is_setup_token(token: str) -> bool:
    return constant_time_compare(token, setup_token())


@transaction.atomic
def set_up_school(*, token: str, school_name: str, time_zone: str, name: str, username: str, password: str) -> User:
    school = School.objects.select_for_update().get()
    if is_set_up() or not is_setup_token(token):
        raise PermissionDenied
    school.name, school.time_zone = school_name, time_zone
    school.save()
    # Anyone could open the demo, so none of its accounts may outlive it into a real school.
    remove_demo()
    return User.objects.create_superuser(username, password, name=name)


@transaction.atomic
def remove_demo() -> None:
    Classroom.objects.filter(is_demo=True).delete()
    User.objects.filter(is_demo=True, role=User.Role.STUDENT).delete()
    demo_ending.send(sender=School)
    User.objects.filter(is_demo=True).delete()
