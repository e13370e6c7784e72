"""Sign-in cards. Each bears a password and a QR code, and both stop working when the password next changes."""

import secrets
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare, get_random_string
from django.utils.safestring import SafeString, mark_safe

from accounts import audit
from accounts.models import SignInCard, User
from accounts.models.classroom import JOIN_CODE_LETTERS
from accounts.models.credentials import digest_of
from accounts.signin import SIGN_IN_LIMIT


@dataclass(frozen=True)
class PrintedCard:
    """The only time that these secrets can be read."""

    student: User
    password: str
    code: str


@transaction.atomic
def issue_card(student: User, *, teacher: User) -> PrintedCard:
    if not teacher.teaches(student):
        raise PermissionDenied
    action = audit.Action.PASSWORD_RESET if student.has_usable_password() else audit.Action.CARD_ISSUED
    password = "-".join(get_random_string(4, JOIN_CODE_LETTERS.lower()) for _half in range(2))
    _replace_password(student, password)
    code = f"{student.pk}.{secrets.token_urlsafe(18)}"
    details = {"digest": digest_of(code + student.password), "issued_at": timezone.now()}
    SignInCard.objects.update_or_create(student=student, defaults=details)
    audit.record(action, by=teacher, student=student)
    return PrintedCard(student, password, code)


@transaction.atomic
def cancel_card(student: User, *, teacher: User) -> None:
    if not teacher.teaches(student):
        raise PermissionDenied
    _replace_password(student, None)
    SignInCard.objects.filter(student=student).delete()
    audit.record(audit.Action.CARD_REVOKED, by=teacher, student=student)


def student_for_card(code: str) -> User | None:
    student_id = code.partition(".")[0]
    if not (student_id.isdecimal() and len(student_id) < 19):
        return None
    cards = SignInCard.objects.filter(student__role=User.Role.STUDENT, student__is_active=True)
    card = cards.select_related("student").filter(student=int(student_id)).first()
    is_genuine = card and constant_time_compare(card.digest, digest_of(code + card.student.password))
    return card.student if card and is_genuine else None


def qr_code(address: str) -> SafeString:
    import segno

    return mark_safe(segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff"))


def _replace_password(student: User, password: str | None) -> None:
    """This also signs the student out everywhere."""
    student.set_password(password)
    student.save(update_fields=["password"])
    student.revoke_other_ways_in()
    SIGN_IN_LIMIT.clear(student.username)
