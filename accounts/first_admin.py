"""Setting up the school, which only the person who can read the server's console may do."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.dispatch import Signal
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import Classroom, School, User

# Sent once the demo's classes and students have gone, while its teachers can still be told from real ones.
demo_ending = Signal()


def is_set_up() -> bool:
    return User.objects.filter(role=User.Role.ADMIN).exists()


def has_real_people() -> bool:
    return User.objects.filter(is_demo=False).exists()


def setup_token() -> str:
    """Derived from the secret key, so every process knows it. It is spent once an admin exists."""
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
