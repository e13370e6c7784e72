"""Tying a course to a class, and keeping the class's people in step with the course's."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.audit import Action
from accounts.classrooms import create_classroom, set_joining
from accounts.enrolment import check_teaches, end_enrolment, enrol
from accounts.models import Classroom, User
from accounts.rosters.reading import folded
from lms import identities
from lms.calling import ROSTER_SCOPE, Connection, PlatformError, naming_faults
from lms.claims import Claims, Listed, Role
from lms.models import Course, Identity, Member, Platform

MOST_MEMBERS = 1000
READ_EVERY, RETRY_AFTER = timedelta(hours=1), timedelta(minutes=10)


def course_of(platform: Platform, claims: Claims) -> Course | None:
    courses = platform.courses.select_related("classroom")
    return courses.filter(deployment_id=claims.deployment_id, context_id=claims.context.id).first()


def classes_to_follow(teacher: User) -> QuerySet[Classroom]:
    return teacher.taught_classrooms.current().filter(lms_course=None)


@transaction.atomic
def tie_course(platform: Platform, claims: Claims, *, teacher: User, classroom: Classroom | None, grade: int) -> None:
    """With no `classroom`, a new one is made. If a colleague was quicker, their choice stands."""
    identities.lock(platform)
    if course_of(platform, claims):
        return
    if classroom is None:
        classroom = create_classroom(
            teacher=teacher, name=(claims.context.title or claims.context.id)[:80], grade=grade
        )
        set_joining(classroom, is_open=False)
    elif not classes_to_follow(teacher).filter(pk=classroom.pk).exists():
        raise PermissionDenied
    platform.courses.create(deployment_id=claims.deployment_id, context_id=claims.context.id, classroom=classroom)


def untie_course(course: Course, *, teacher: User) -> None:
    """The class keeps its students and their work."""
    check_teaches(teacher, course.classroom_id)
    course.delete()


def note_services(course: Course, claims: Claims) -> None:
    """Not every launch names every service, so what is known is kept."""
    said = {
        "title": claims.context.title,
        "roster_url": claims.roster.context_memberships_url,
        "columns_url": claims.gradebook.lineitems,
        "gradebook_scopes": claims.gradebook.scope,
    }
    if changed := {name: value for name, value in said.items() if value and value != getattr(course, name)}:
        Course.objects.filter(pk=course.pk).update(**changed, read_again_at=timezone.now())
        course.refresh_from_db()


def unconnected_students(course: Course) -> QuerySet[User]:
    """While the class has any, a newcomer from the course may be one of them, and is not given a second account."""
    return course.classroom.students.exclude(lms_identities__issuer=course.platform.issuer)


def possible_duplicates(course: Course) -> list[tuple[User, User]]:
    """Each connected student with an unconnected one of the same name. Only their teacher can tell if they are one."""
    unconnected = [(folded(student.name), student) for student in unconnected_students(course)]
    if not unconnected:
        return []
    connected = course.classroom.students.filter(lms_identities__members__course=course)
    named = [(folded(student.name), student) for student in connected]
    return [(student, other) for name, student in named for other_name, other in unconnected if name == other_name]


@transaction.atomic
def admit(course: Course, claims: Claims, user: User) -> None:
    """The launch shows that they are in the course, whatever the last roster said."""
    classroom = course.classroom
    if classroom.archived_at:
        return
    identities.lock(course.platform)
    if user.is_teacher and classroom.teachers.filter(pk=user.pk).exists():
        return
    identity = user.lms_identities.get(issuer=course.platform.issuer)
    _list_member(course, claims.sub, claims.full_name, identity)
    if user.is_student:
        _enrol(course, [user])
    else:
        classroom.teachers.add(user)
        identities.note(Action.TEACHER_ADDED, course.platform, user, classroom)


@transaction.atomic
def match_members(course: Course, chosen: Mapping[Member, User | None], *, teacher: User) -> None:
    """Each waiting member is one of the class's students, or with None is new to Stepmark."""
    check_teaches(teacher, course.classroom_id)
    identities.lock(course.platform)
    students = [student for student in chosen.values() if student]
    if len(set(students)) < len(students):
        raise ValidationError(_("The same student is chosen twice."))
    for member, student in chosen.items():
        if student:
            identities.connect_student(member, student, teacher=teacher)
        elif identities.identity_of(course.platform, member.subject) is None:
            _enrol(course, [identities.make_account(course.platform, member.subject, member.name).user])


def read_roster(course: Course, connection: Connection) -> None:
    asked_at = timezone.now()
    with naming_faults():
        pages = connection.pages(
            ROSTER_SCOPE, course.roster_url, "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        )
        listed = [Listed.model_validate(each) for page in pages for each in page["members"]]
    # A course has at least its teacher, so an empty list is a fault, and must not empty the class.
    if not 0 < len(listed) <= MOST_MEMBERS:
        raise PlatformError(f"members: {len(listed)} (1–{MOST_MEMBERS})")
    _follow(course, [each for each in listed if each.status == "Active"], asked_at)


@transaction.atomic
def _follow(course: Course, listed: Sequence[Listed], asked_at: datetime) -> None:
    platform = course.platform
    identities.lock(platform)
    known = Identity.objects.filter(issuer=platform.issuer, subject__in=[each.user_id for each in listed])
    by_subject = {identity.subject: identity for identity in known.select_related("user")}
    may_be_here_already = unconnected_students(course).exists()
    students, staying = [], set()
    for person in listed:
        identity = by_subject.get(person.user_id)
        if identity and identity.user.is_teacher:
            # Moodle's roster calls a non-editing teacher a Learner.
            if person.role != Role.OTHER:
                staying.add(person.user_id)
        elif person.role == Role.STUDENT:
            if identity is None and not may_be_here_already:
                identity = by_subject[person.user_id] = identities.make_account(
                    platform, person.user_id, person.full_name
                )
            _list_member(course, person.user_id, person.full_name, identity)
            students += [identity.user] if identity else []
            staying.add(person.user_id)
    _enrol(course, students)
    # Somebody who launched while the roster was on its way is newer than it.
    for member in course.members.filter(seen_at__lt=asked_at).exclude(subject__in=staying):
        _let_go(course, member)
    Course.objects.filter(pk=course.pk).update(read_at=timezone.now())


def _list_member(course: Course, subject: str, name: str, identity: Identity | None) -> None:
    details = {"identity": identity, "seen_at": timezone.now()} | ({"name": name} if name else {})
    course.members.update_or_create(subject=subject, defaults=details)
    # A platform may keep names out of its roster, and give them only at a launch.
    if name and identity and identity.user.name == identity.user.username:
        identity.user.name = name
        identity.user.save(update_fields=["name"])


def _enrol(course: Course, students: Sequence[User]) -> None:
    present = set(course.classroom.students.values_list("pk", flat=True))
    if newcomers := {student for student in students if student.pk not in present}:
        enrol(course.classroom, *newcomers)
        for student in newcomers:
            identities.note(Action.STUDENT_ENROLLED, course.platform, student, course.classroom)


def _let_go(course: Course, member: Member) -> None:
    classroom, user = course.classroom, member.identity.user if member.identity else None
    if user and user.is_student and classroom.students.filter(pk=user.pk).exists():
        end_enrolment(classroom, user)
        identities.note(Action.STUDENT_REMOVED, course.platform, user, classroom)
    elif user and user.is_teacher and classroom.teachers.exclude(pk=user.pk).exists():
        classroom.teachers.remove(user)
        identities.note(Action.TEACHER_REMOVED, course.platform, user, classroom)
    member.delete()
