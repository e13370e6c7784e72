import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.language_choices import language_choices
from accounts.models.school import SCHOOL_ID, School


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=User.normalize_username(username), **{"name": username} | fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, role=User.Role.ADMIN, **fields)

    def students_of(self, teacher: "User") -> models.QuerySet["User"]:
        """Those now in one of the teacher's running classes."""
        students = self.filter(role=User.Role.STUDENT)
        if teacher.is_admin:
            return students
        stays = teacher.taught_classrooms.current().filter(enrolments__ended_at=None)
        return students.filter(pk__in=stays.values("enrolments__student"))

    def enrolled_in(self, classrooms: models.QuerySet[Any]) -> models.QuerySet["User"]:
        enrolled = self.filter(enrolments__classroom__in=classrooms, enrolments__ended_at=None)
        return self.filter(pk__in=enrolled.values("pk"))

    def ever_taught_by(self, teacher: "User") -> models.QuerySet["User"]:
        return self.filter(pk__in=teacher.taught_classrooms.values("enrolments__student"))

    def visible_to(self, user: "User") -> models.QuerySet["User"]:
        """The students whose history `user` may read."""
        return self.filter(pk=user.pk) if user.is_student else self.students_of(user)


class User(AbstractBaseUser):
    class Role(models.TextChoices):
        STUDENT = "student", _("Student")
        TEACHER = "teacher", _("Teacher")
        HEAD = "head", _("Head of department")
        ADMIN = "admin", _("Admin")

    username = models.CharField(_("username"), max_length=64, unique=True, validators=[UnicodeUsernameValidator()])
    name = models.CharField(pgettext_lazy("of a person", "name"), max_length=120)
    nickname = models.CharField(_("nickname"), max_length=40, blank=True)
    number = models.CharField(_("student number"), max_length=40, blank=True, db_index=True)
    email = models.EmailField(
        _("school email"),
        blank=True,
        db_index=True,
        help_text=_("Only for single sign-on. Stepmark sends no email."),
    )
    # Kept by `accounts.namesakes`. Empty unless another student has the same name.
    name_tag = models.CharField(_("told apart by"), max_length=110, blank=True, editable=False)
    role = models.CharField(_("role"), max_length=10, choices=Role, default=Role.STUDENT)
    language = models.CharField(_("language"), max_length=10, choices=language_choices, blank=True)
    is_active = models.BooleanField(_("may sign in"), default=True)
    is_demo = models.BooleanField(_("demo"), default=False)
    joined_at = models.DateTimeField(_("joined"), default=timezone.now)
    school = models.ForeignKey(School, models.PROTECT, default=SCHOOL_ID, editable=False, related_name="+")

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    # Django makes password links from the field named here, and an address has no bearing on them.
    EMAIL_FIELD = "no_email"

    class Meta:
        verbose_name = _("person")
        verbose_name_plural = _("people")
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return f"{self.name} ({self.name_tag})" if self.name_tag else self.name

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        # Phones capitalise the first letter, and Chinese keyboards type full-width ones.
        return unicodedata.normalize("NFKC", username).strip().lower()

    def clean(self) -> None:
        super().clean()
        self.email = self.email.lower()

    def revoke_other_ways_in(self) -> None:
        """Whoever held a lost card or password could have made these."""
        self.api_tokens.all().delete()
        self.connected_accounts.filter(matched_email="").delete()

    @property
    def is_student(self) -> bool:
        return self.role == self.Role.STUDENT

    @property
    def is_teacher(self) -> bool:
        """Admins teach too: in a small school they are the same person."""
        return not self.is_student

    @property
    def is_admin(self) -> bool:
        return self.role == self.Role.ADMIN

    @property
    def sees_department(self) -> bool:
        return self.role in (self.Role.HEAD, self.Role.ADMIN)

    def teaches(self, student: "User") -> bool:
        return self.is_teacher and User.objects.students_of(self).filter(pk=student.pk).exists()

    # The Django admin asks these. The role is the whole of our permission model.
    @property
    def is_staff(self) -> bool:
        return self.is_admin

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.is_active and self.is_admin

    def has_module_perms(self, app_label: str) -> bool:
        return self.has_perm(app_label)
