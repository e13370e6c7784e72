"""Whose account an outside person gets. A name or an email address never decides it.

An account that exists is connected only by somebody who can already get into it: its owner, by signing in, or a
student's teacher, who could as well print them a card.
"""

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils.crypto import get_random_string
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts import audit
from accounts.demo_limits import refuse_if_demo
from accounts.enrolment import end_enrolment
from accounts.models import AuditEntry, Classroom, User
from lms.claims import Claims, Role
from lms.models import Identity, Member, Platform


def lock(platform: Platform) -> None:
    """A launch and a roster may bring the same newcomer at once."""
    list(Platform.objects.select_for_update(no_key=True).filter(issuer=platform.issuer).order_by("pk").values("pk"))


def note(
    action: AuditEntry.Action,
    platform: Platform,
    person: User,
    classroom: Classroom | None = None,
    by: User | None = None,
) -> None:
    """With no `by`, the platform did it."""
    student, detail = (person, platform.name) if person.is_student else (None, f"{person.username} · {platform.name}")
    audit.record(action, by=by, student=student, classroom=classroom, detail=detail)


def identity_of(platform: Platform, subject: str) -> Identity | None:
    return Identity.objects.select_related("user__school").filter(issuer=platform.issuer, subject=subject).first()


def account_for(platform: Platform, claims: Claims) -> User | None:
    """The account that this launch may use, or None if it has yet to be connected to one."""
    if claims.role == Role.OTHER:
        raise ValidationError(_("Only the course’s students and instructors can open Stepmark."))
    identity = identity_of(platform, claims.sub)
    # Somebody who studies in one course and teaches another is never promoted, but may connect a teacher's account.
    if identity is None or (identity.user.is_student and claims.role != Role.STUDENT):
        return None
    _check_may_use(identity.user, claims)
    return identity.user


def _check_may_use(user: User, claims: Claims) -> None:
    refuse_if_demo(user)
    if user.is_admin:
        raise ValidationError(
            _("An admin’s account cannot be opened from a learning platform. Use a teacher’s account.")
        )
    if not user.is_active:
        raise ValidationError(_("Your Stepmark account is turned off. Ask your school’s admin."))
    if user.is_student != (claims.role == Role.STUDENT):
        raise ValidationError(
            _(
                "Your role in this course does not fit your Stepmark account: one is a student’s and the other a "
                "teacher’s."
            )
        )


def may_make_account(platform: Platform, claims: Claims) -> bool:
    has_the_role = claims.role == Role.STUDENT or (claims.role == Role.INSTRUCTOR and platform.makes_teachers)
    return has_the_role and identity_of(platform, claims.sub) is None


@transaction.atomic
def make_own_account(platform: Platform, claims: Claims) -> None:
    lock(platform)
    if may_make_account(platform, claims):
        role = User.Role.STUDENT if claims.role == Role.STUDENT else User.Role.TEACHER
        make_account(platform, claims.sub, claims.full_name, role=role)


def make_account(platform: Platform, subject: str, name: str, *, role: str = User.Role.STUDENT) -> Identity:
    """It has no password. The caller holds the lock."""
    stem, username = slugify(name).replace("-", ".")[:40], ""
    while not username or User.objects.filter(username=username).exists():
        username = (stem or "s") + get_random_string(3 if stem else 6, "23456789")
    return _link(platform, subject, User.objects.create_user(username, name=name or username, role=role))


def check_may_connect(platform: Platform, claims: Claims, user: User) -> None:
    _check_may_use(user, claims)
    connected = account_for(platform, claims)
    if connected not in (None, user) or user.lms_identities.filter(issuer=platform.issuer).exclude(subject=claims.sub):
        raise _already_connected()


@transaction.atomic
def connect_own_account(platform: Platform, claims: Claims, user: User) -> None:
    lock(platform)
    check_may_connect(platform, claims, user)
    identity = identity_of(platform, claims.sub)
    if identity and identity.user != user:
        # A roster took this teacher for a student.
        for member in identity.members.filter(course__classroom__archived_at=None):
            end_enrolment(member.course.classroom, identity.user)
        _unlink(identity, platform, by=user)
    if not identity or identity.user != user:
        _link(platform, claims.sub, user, by=user)


def connect_student(member: Member, student: User, *, teacher: User) -> None:
    """The caller holds the lock."""
    platform = member.course.platform
    if not (teacher.teaches(student) and member.course.classroom.students.filter(pk=student.pk).exists()):
        raise PermissionDenied
    if identity_of(platform, member.subject) or student.lms_identities.filter(issuer=platform.issuer).exists():
        raise _already_connected()
    _link(platform, member.subject, student, by=teacher)


@transaction.atomic
def disconnect_student(member: Member, *, teacher: User) -> None:
    """The account and its work stay. The member waits to be matched again."""
    if member.identity is None or not teacher.teaches(member.identity.user):
        raise PermissionDenied
    _unlink(member.identity, member.course.platform, by=teacher)


def _already_connected() -> ValidationError:
    return ValidationError(_("One of these two accounts is already connected to another."))


def _link(platform: Platform, subject: str, user: User, by: User | None = None) -> Identity:
    identity = Identity.objects.create(issuer=platform.issuer, subject=subject, user=user)
    if user.is_student:
        Member.objects.filter(course__platform__issuer=platform.issuer, subject=subject).update(identity=identity)
    note(AuditEntry.Action.ACCOUNT_CONNECTED, platform, user, by=by)
    return identity


def _unlink(identity: Identity, platform: Platform, *, by: User) -> None:
    # The members stay, so that marks which were sent in their name are taken back.
    identity.members.update(identity=None)
    note(AuditEntry.Action.ACCOUNT_DISCONNECTED, platform, identity.user, by=by)
    identity.delete()
