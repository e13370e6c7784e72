from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from accounts.models import Classroom, User


class WeeklyHomework(models.Model):
    """A class's standing order for homework. It is turned off by being deleted."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, related_name="+", verbose_name=_("class"))
    teacher = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("teacher")
    )
    weekday = models.PositiveSmallIntegerField(_("set every"), choices=WEEKDAYS, default=0)
    days_to_do = models.PositiveSmallIntegerField(
        _("days to do it"), default=7, validators=[MinValueValidator(1), MaxValueValidator(7)]
    )
    count = models.PositiveSmallIntegerField(
        _("Number of questions"), default=10, validators=[MinValueValidator(3), MaxValueValidator(30)]
    )
    is_paused = models.BooleanField(_("paused"), default=False)
    # Of its titles and samples. Each student's questions are in their own.
    language = models.CharField(_("language"), max_length=10)
    # By the school's calendar. No day before this is set, so homework that a teacher deletes does not come back.
    next_on = models.DateField(_("next set on"))

    class Meta:
        verbose_name = _("weekly homework")
        verbose_name_plural = _("weekly homework")

    def __str__(self) -> str:
        return str(self.classroom)
