"""Codes from an authenticator app (RFC 6238), and recovery codes for when the phone is lost."""

import base64
import re
import secrets
import time
import unicodedata
from datetime import timedelta
from typing import TYPE_CHECKING

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils.crypto import constant_time_compare, get_random_string
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import SecondFactor, User
from accounts.models.classroom import JOIN_CODE_LETTERS
from accounts.models.credentials import digest_of
from accounts.throttling import GuessLimit

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.twofactor.totp import TOTP

CODE_LIMIT = GuessLimit("second-factor", guesses=5, period=timedelta(minutes=15))
STEP_SECONDS = 30
RECOVERY_CODES = 10


def factor_of(user: object) -> SecondFactor | None:
    return getattr(user, "second_factor", None)


def new_secret() -> str:
    return base64.b32encode(secrets.token_bytes(20)).decode()


def address_for_app(secret: str, user: User) -> str:
    return _generator(secret).get_provisioning_uri(user.username, "Stepmark")


@transaction.atomic
def add_second_factor(user: User, *, secret: str, code: str) -> list[str]:
    """Returns the recovery codes, which cannot be read again. API tokens made on a password alone stop working."""
    if not user.is_teacher or user.is_demo:
        raise PermissionDenied
    if (step := _step_of(secret, _plain(code))) is None:
        raise ValidationError(_("That code is not right. Check that your phone's clock and the server's are correct."))
    factor, is_new = SecondFactor.objects.get_or_create(user=user, defaults={"secret": secret, "last_step": step})
    if not is_new:
        raise ValidationError(_("You already have a second factor."))
    user.second_factor = factor
    user.api_tokens.all().delete()
    audit.record(audit.Action.SECOND_FACTOR_ADDED, by=user)
    return renew_recovery_codes(factor)


def renew_recovery_codes(factor: SecondFactor) -> list[str]:
    letters = JOIN_CODE_LETTERS.lower()
    codes = ["-".join(get_random_string(4, letters) for _group in range(4)) for _code in range(RECOVERY_CODES)]
    factor.recovery_digests, factor.spent_digests = [digest_of(_plain(code)) for code in codes], []
    factor.save(update_fields=["recovery_digests", "spent_digests"])
    return codes


def use_code(factor: SecondFactor, code: str) -> bool:
    """Returns whether it was a recovery code. Raises unless the code is right and unused."""
    if not CODE_LIMIT.take_guess(str(factor.pk)):
        raise ValidationError(_("Too many wrong codes. Wait 15 minutes."))
    code = _plain(code)
    step = _step_of(factor.secret, code)
    if step is not None:
        if not SecondFactor.objects.filter(pk=factor.pk, last_step__lt=step).update(last_step=step):
            raise ValidationError(_("That code has been used. Wait for the next one."))
    elif not _spend_recovery_code(factor, code):
        raise ValidationError(_("That code is not right. Try again."))
    CODE_LIMIT.clear(str(factor.pk))
    return step is None


@transaction.atomic
def remove_second_factor(factor: SecondFactor, *, by: User | None) -> None:
    """With no `by`, it was done at the server's command line."""
    audit.record(audit.Action.SECOND_FACTOR_REMOVED, by=by, detail=factor.user.username)
    factor.delete()


@transaction.atomic
def _spend_recovery_code(factor: SecondFactor, code: str) -> bool:
    stored = SecondFactor.objects.select_for_update().filter(pk=factor.pk).first()
    if stored and digest_of(code) in stored.spent_digests:
        raise ValidationError(_("That recovery code has been used. Each works once, so try another."))
    if stored is None or digest_of(code) not in stored.recovery_digests:
        return False
    factor.recovery_digests = [digest for digest in stored.recovery_digests if digest != digest_of(code)]
    factor.spent_digests = [*stored.spent_digests, digest_of(code)]
    factor.save(update_fields=["recovery_digests", "spent_digests"])
    audit.record(audit.Action.RECOVERY_CODE_USED, by=factor.user)
    return True


def _plain(code: str) -> str:
    # Apps show a space in the middle, and Chinese keyboards type full-width digits.
    return re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", code)).lower()


def _step_of(secret: str, code: str) -> int | None:
    """A step either side of now allows for slow typing and a clock that is a little out."""
    generator, now = _generator(secret), int(time.time()) // STEP_SECONDS
    steps = (now + 1, now, now - 1)
    return next((step for step in steps if constant_time_compare(generator.generate(step * STEP_SECONDS), code)), None)


def _generator(secret: str) -> "TOTP":
    from cryptography.hazmat.primitives.hashes import SHA1
    from cryptography.hazmat.primitives.twofactor.totp import TOTP

    return TOTP(base64.b32decode(secret), 6, SHA1(), STEP_SECONDS)
