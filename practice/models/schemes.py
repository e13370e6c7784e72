from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Classroom, User
from questions.models import Skill


class SchemeQuerySet(models.QuerySet["SchemeOfWork"]):
    def visible_to(self, user: User) -> "SchemeQuerySet":
        """A school's teachers share their schemes, and the demo's are kept apart."""
        if user.is_student:
            return self.none()
        return self.filter(Q(author__is_demo=user.is_demo) | Q(author=None))


class SchemeOfWork(models.Model):
    name = models.CharField(_("name"), max_length=120)
    author = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author"))
    # A key of CURRICULA, where it began as a starter. It says what the other years are called.
    curriculum = models.CharField(_("curriculum"), max_length=30, blank=True, editable=False)

    objects = SchemeQuerySet.as_manager()

    class Meta:
        verbose_name = _("scheme of work")
        verbose_name_plural = _("schemes of work")
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name


class Unit(models.Model):
    scheme = models.ForeignKey(SchemeOfWork, models.CASCADE, related_name="units", verbose_name=_("scheme of work"))
    position = models.PositiveIntegerField(_("position"))
    term = models.CharField(_("term"), max_length=60, blank=True)
    name = models.CharField(_("name"), max_length=120)
    skills = models.ManyToManyField(Skill, related_name="units", blank=True, verbose_name=_("skills"))
    holds_earlier_years = models.BooleanField(_("Earlier years"), default=False, editable=False)

    class Meta:
        verbose_name = pgettext_lazy("teaching", "unit")
        verbose_name_plural = pgettext_lazy("teaching", "units")
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.name


class ClassScheme(models.Model):
    """The scheme that a class follows, and how far it has got."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, related_name="following", verbose_name=_("class"))
    scheme = models.ForeignKey(SchemeOfWork, models.CASCADE, related_name="followers", verbose_name=_("scheme of work"))
    # Units, not a position, so that reordering a scheme never changes what a class has been taught.
    taught = models.ManyToManyField(Unit, related_name="taught_to", blank=True, verbose_name=_("taught so far"))

    class Meta:
        verbose_name = _("class's scheme of work")
        verbose_name_plural = _("classes' schemes of work")

    def __str__(self) -> str:
        return f"{self.classroom}: {self.scheme}"
