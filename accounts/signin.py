"""Signing in. A whole school shares one address, so no limit is on the address alone."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.forms import PasswordChangeForm
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.models import School, User
from accounts.sql import select_rows
from accounts.throttling import GuessLimit

SIGN_IN_LIMIT = GuessLimit("sign-in", guesses=8, period=timedelta(minutes=15))
SPRAY_LIMIT = GuessLimit("spray", guesses=20, period=timedelta(minutes=15))
# All that every request needs to know of its user.
_SIGNED_IN = f"""
    SELECT u.*, {", ".join(f"s.{each.column} AS its_{each.name}" for each in School._meta.fields)},
        EXISTS (SELECT 1 FROM accounts_secondfactor f WHERE f.user_id = u.id) AS has_second_factor
    FROM accounts_user u JOIN accounts_school s ON s.id = u.school_id WHERE u.id = %s AND u.is_active"""


def password_at_address(request: HttpRequest | None, password: str) -> str:
    """A wrong password may be somebody's right one, so too little of its digest is kept to find it again."""
    address = request.META.get("REMOTE_ADDR", "") if request else ""
    return f"{address}:{salted_hmac('stepmark.spray', f'{address} {password}', algorithm='sha256').hexdigest()[:4]}"


class ThrottledBackend(ModelBackend):
    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **kwargs: Any
    ) -> User | None:
        if username is None or password is None:
            return None
        account, tried = User.normalize_username(username), password_at_address(request, password)
        if SPRAY_LIMIT.locked([tried]) or not SIGN_IN_LIMIT.take_guess(account):
            return None
        user = super().authenticate(request, account, password)
        if user is not None:
            SIGN_IN_LIMIT.clear(account)
        elif User.objects.filter(username=account).exists():
            # Counted afterwards, unlike other guesses, so that a right password leaves no trace.
            SPRAY_LIMIT.take_guess(tried)
        return user

    def get_user(self, user_id: Any) -> User | None:
        for user in select_rows(User, _SIGNED_IN, user_id):
            user.school = School(
                **{each.name: each.to_python(getattr(user, f"its_{each.name}")) for each in School._meta.fields}
            )
            return user
        return None


class ChangePasswordForm(PasswordChangeForm):
    """A device left signed in must not become a place to guess its owner's password."""

    def clean_old_password(self) -> str:
        account = self.user.get_username()
        if not SIGN_IN_LIMIT.take_guess(account):
            raise ValidationError(_("Too many tries. Ask your teacher to unlock you, or wait 15 minutes."))
        password = super().clean_old_password()
        SIGN_IN_LIMIT.clear(account)
        return password


def unlock_student(student: User, *, teacher: User) -> None:
    if not teacher.teaches(student):
        raise PermissionDenied
    SIGN_IN_LIMIT.clear(student.username)
