from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Classroom, User
from assignments.models import Assignment
from lms.addresses import LONGEST_ADDRESS, check_address, check_addresses, origin_of

# LTI's own limit.
LONGEST_ID = 255
LAUNCH_LIFE = timedelta(minutes=30)


def _address(label: Any) -> "models.CharField[str, str]":
    return models.CharField(label, max_length=LONGEST_ADDRESS, blank=True, validators=[check_address])


class PlatformQuerySet(models.QuerySet["Platform"]):
    def in_use(self) -> "PlatformQuerySet":
        return self.filter(is_enabled=True).exclude(client_id="")


class Platform(models.Model):
    """Stepmark's registration with one LMS. Until it has a client id, it waits for dynamic registration."""

    name = models.CharField(pgettext_lazy("of a learning platform", "name"), max_length=80)
    addresses = models.CharField(
        _("address in the browser"),
        max_length=LONGEST_ADDRESS,
        validators=[check_addresses],
        help_text=_(
            "Such as https://moodle.example.org. If it has several, put spaces between them. No other site may show a "
            "launch in a frame."
        ),
    )
    is_enabled = models.BooleanField(_("in use"), default=True)
    makes_teachers = models.BooleanField(
        _("instructors may make themselves a teacher’s account"),
        default=False,
        help_text=_(
            "A teacher can read the keys of shared questions. Leave this off if a student can be an instructor in any "
            "course."
        ),
    )
    issuer = _address(_("issuer (platform ID)"))
    client_id = models.CharField(_("client ID"), max_length=LONGEST_ID, blank=True)
    deployment_ids = models.CharField(
        _("deployment IDs"), max_length=2000, blank=True, help_text=_("Put spaces between them.")
    )
    accepts_any_deployment = models.BooleanField(
        _("accept any deployment"),
        default=False,
        help_text=_("Only if the client ID is your school’s alone. On Blackboard it is not."),
    )
    authorization_url = _address(_("authentication request URL"))
    token_url = _address(_("access token URL"))
    token_audience = models.CharField(
        _("access token audience"), max_length=LONGEST_ADDRESS, blank=True, help_text=_("Usually empty.")
    )
    keys_url = _address(_("public keyset URL"))
    keys = models.JSONField(default=dict, editable=False)
    keys_fetched_at = models.DateTimeField(null=True, editable=False)
    private_key = models.TextField(editable=False)
    public_key = models.TextField(editable=False)

    objects = PlatformQuerySet.as_manager()

    class Meta:
        verbose_name = _("learning platform")
        verbose_name_plural = _("learning platforms")
        constraints = [
            models.UniqueConstraint(
                fields=["issuer", "client_id"], condition=~models.Q(client_id=""), name="one_platform_a_client"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self.private_key:
            from pylti1p3.dynamic_registration import generate_key_pair

            self.private_key, self.public_key = generate_key_pair(2048)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        needed = ["issuer", "client_id", "authorization_url", "token_url", "keys_url"]
        if not any(getattr(self, name) for name in needed):
            return
        needed += [] if self.accepts_any_deployment else ["deployment_ids"]
        if missing := [name for name in needed if not getattr(self, name)]:
            raise ValidationError(dict.fromkeys(missing, _("A platform that is registered by hand needs this.")))

    @property
    def origins(self) -> list[str]:
        return [origin for origin in map(origin_of, self.addresses.split()) if origin]


class Identity(models.Model):
    """The only way from an outside person to an account."""

    issuer = models.CharField(_("issuer (platform ID)"), max_length=LONGEST_ADDRESS)
    subject = models.CharField(_("ID on the platform"), max_length=LONGEST_ID)
    user = models.ForeignKey(User, models.CASCADE, related_name="lms_identities", verbose_name=_("person"))
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("connected account")
        verbose_name_plural = _("connected accounts")
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], name="one_account_a_subject"),
            models.UniqueConstraint(fields=["issuer", "user"], name="one_subject_an_account"),
        ]

    def __str__(self) -> str:
        return str(self.pk)


class Launch(models.Model):
    """A launch that was accepted. Its nonce cannot be used again, and its ticket stands in for a cookie."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="+", verbose_name=_("learning platform"))
    nonce = models.CharField(max_length=64, unique=True, editable=False)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    claims = models.JSONField(editable=False)
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+", verbose_name=_("person"))
    has_signed_in = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("recent launch")
        verbose_name_plural = _("recent launches")

    def __str__(self) -> str:
        return str(self.pk)


class CourseQuerySet(models.QuerySet["Course"]):
    def visible_to(self, user: User) -> "CourseQuerySet":
        return self.filter(classroom__in=Classroom.objects.visible_to(user)) if user.is_teacher else self.none()


class Course(models.Model):
    platform = models.ForeignKey(Platform, models.CASCADE, related_name="courses", verbose_name=_("learning platform"))
    deployment_id = models.CharField(_("deployment ID"), max_length=LONGEST_ID)
    context_id = models.CharField(_("ID on the platform"), max_length=LONGEST_ID)
    title = models.CharField(_("title"), max_length=120, blank=True)
    classroom = models.OneToOneField(Classroom, models.CASCADE, related_name="lms_course", verbose_name=_("class"))
    roster_url = _address(_("roster URL"))
    columns_url = _address(_("gradebook URL"))
    gradebook_scopes = models.JSONField(default=list, editable=False)
    read_at = models.DateTimeField(_("roster read"), null=True, blank=True)
    read_again_at = models.DateTimeField(default=timezone.now, editable=False)
    problem = models.CharField(_("last fault"), max_length=200, blank=True)

    objects = CourseQuerySet.as_manager()

    class Meta:
        verbose_name = _("course")
        verbose_name_plural = _("courses")
        constraints = [
            models.UniqueConstraint(fields=["platform", "deployment_id", "context_id"], name="one_class_a_course")
        ]

    def __str__(self) -> str:
        return self.title or self.context_id


class Member(models.Model):
    """Somebody whom the course has put in the class, and may take out. With no identity, they wait for an account."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="members", verbose_name=_("course"))
    subject = models.CharField(_("ID on the platform"), max_length=LONGEST_ID)
    name = models.CharField(pgettext_lazy("of a person", "name"), max_length=120, blank=True)
    identity = models.ForeignKey(
        Identity, models.CASCADE, null=True, blank=True, related_name="members", verbose_name=_("connected account")
    )
    seen_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("course member")
        verbose_name_plural = _("course members")
        ordering = ["name", "pk"]
        constraints = [models.UniqueConstraint(fields=["course", "subject"], name="in_a_course_once")]

    def __str__(self) -> str:
        return self.name or self.subject


class Link(models.Model):
    """An activity in the course that opens an assignment, and the gradebook column that takes its marks."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="links", verbose_name=_("course"))
    resource_link_id = models.CharField(_("ID on the platform"), max_length=LONGEST_ID)
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="+", verbose_name=_("assignment"))
    column_url = _address(_("gradebook URL"))
    compare_at = models.DateTimeField(default=timezone.now, editable=False)
    # The school's newest grade when the marks were last compared.
    newest_grade = models.BigIntegerField(default=0, editable=False)
    failures = models.PositiveIntegerField(default=0, editable=False)
    problem = models.CharField(_("last fault"), max_length=200, blank=True)

    class Meta:
        verbose_name = _("linked assignment")
        verbose_name_plural = _("linked assignments")
        constraints = [models.UniqueConstraint(fields=["course", "resource_link_id"], name="one_assignment_a_link")]

    def __str__(self) -> str:
        return str(self.pk)


class SentMark(models.Model):
    """What the LMS was last told about one student. It is written before it is sent, as a reply can be lost."""

    class Stage(models.TextChoices):
        NOTHING = "nothing", _("No mark")
        HANDED_IN = "handed_in", _("Handed in")
        MARKED = "marked", _("Marked")

    link = models.ForeignKey(Link, models.CASCADE, related_name="sent", verbose_name=_("linked assignment"))
    member = models.ForeignKey(Member, models.CASCADE, related_name="sent", verbose_name=_("course member"))
    stage = models.CharField(_("status"), max_length=10, choices=Stage)
    marks = models.FloatField(_("marks"), null=True, blank=True)
    out_of = models.PositiveIntegerField(_("full marks"), null=True, blank=True)
    has_arrived = models.BooleanField(_("arrived"), default=False)
    was_submitted = models.BooleanField(default=False, editable=False)
    problem = models.CharField(_("last fault"), max_length=200, blank=True)

    class Meta:
        verbose_name = _("returned mark")
        verbose_name_plural = _("returned marks")
        constraints = [models.UniqueConstraint(fields=["link", "member"], name="one_sent_mark_a_member")]

    def __str__(self) -> str:
        return str(self.pk)
