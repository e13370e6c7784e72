"""Whose account an outside person gets. No account is ever made here, and no role is changed."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from accounts import audit
from accounts.demo_limits import refuse_if_demo
from accounts.models import ConnectedAccount, SignInProvider, User

Claims = Mapping[str, Any]
LONGEST_SUBJECT = 255


def verified_email(provider: SignInProvider, claims: Claims) -> str:
    """Empty unless the provider vouches for an address in one of the school's domains."""
    # Microsoft's `email` is whatever was typed into the directory, unless this optional claim says otherwise.
    proof = "xms_edov" if provider.kind == SignInProvider.Kind.MICROSOFT else "email_verified"
    email = claims.get("email")
    is_verified = str(claims.get(proof)).lower() in ("true", "1")
    # Some other letters have a plain one as their lower case.
    is_plain = isinstance(email, str) and email.isascii() and email.isprintable()
    return str(email).lower() if is_verified and is_plain and provider.covers(str(email).lower()) else ""


@transaction.atomic
def account_for(provider: SignInProvider, claims: Claims) -> User:
    """The first time, a verified address finds the person on the roster. After that only the subject counts."""
    if connected := _connection_of(provider, claims):
        _check_may_sign_in(connected.user)
        return connected.user
    email = verified_email(provider, claims)
    people = list(User.objects.filter(email=email, is_active=True, is_demo=False)[:2]) if email else []
    if len(people) > 1:
        raise ValidationError(
            _("Two people on the roster have your email address. Ask your school's admin to correct it.")
        )
    # Whoever runs the provider could otherwise make themselves Stepmark's admin.
    if not people or people[0].is_admin:
        words = _(
            "That %(provider)s account is not connected to anybody here. Sign in with your card or password, and "
            "connect it under “School account”, or ask your teacher or admin."
        )
        raise ValidationError(words % {"provider": provider.name})
    _connect(provider, claims, people[0], matched_email=email)
    return people[0]


@transaction.atomic
def connect_own_account(provider: SignInProvider, claims: Claims, user: User) -> None:
    _check_may_sign_in(user)
    connected = _connection_of(provider, claims)
    if connected is None:
        _connect(provider, claims, user)
    elif connected.user != user:
        words = _("That %(provider)s account is already connected to somebody else.")
        raise ValidationError(words % {"provider": provider.name})


@transaction.atomic
def disconnect(connected: ConnectedAccount) -> None:
    audit.record(audit.Action.ACCOUNT_DISCONNECTED, by=connected.user, detail=connected.issuer)
    connected.delete()


def _connection_of(provider: SignInProvider, claims: Claims) -> ConnectedAccount | None:
    subject = claims.get("sub")
    is_subject = isinstance(subject, str) and 0 < len(subject) <= LONGEST_SUBJECT and subject.isprintable()
    if claims.get("iss") != provider.issuer or not is_subject:
        raise ValidationError(_("The reply did not come from the provider that your admin set up."))
    # A personal Google account can be opened with a school's address. Only `hd` says that the school runs it.
    if provider.kind == SignInProvider.Kind.GOOGLE and claims.get("hd") not in provider.domains.split():
        raise ValidationError(_("That Google account is not one of your school's. Choose your school account."))
    # One at a time, so that two first sign-ins cannot clash.
    list(SignInProvider.objects.select_for_update().filter(issuer=provider.issuer).values("pk"))
    connections = ConnectedAccount.objects.filter(issuer=provider.issuer)
    # Correcting an address on the roster undoes the match that the wrong one made.
    connections.exclude(matched_email="").exclude(matched_email=F("user__email")).delete()
    return connections.select_related("user").filter(subject=subject).first()


def _check_may_sign_in(user: User) -> None:
    refuse_if_demo(user)
    if not user.is_active:
        raise ValidationError(_("Your Stepmark account is turned off. Ask your school’s admin."))


def _connect(provider: SignInProvider, claims: Claims, user: User, *, matched_email: str = "") -> None:
    # Schools give a leaver's address to a newcomer.
    if user.connected_accounts.filter(issuer=provider.issuer).exists():
        words = _(
            "This Stepmark account is connected to another %(provider)s account. Ask your school's admin to "
            "disconnect it."
        )
        raise ValidationError(words % {"provider": provider.name})
    user.connected_accounts.create(issuer=provider.issuer, subject=claims["sub"], matched_email=matched_email)
    audit.record(audit.Action.ACCOUNT_CONNECTED, by=user, detail=provider.issuer)
