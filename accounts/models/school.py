import zoneinfo

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

SCHOOL_ID = 1


def validate_time_zone(name: str) -> None:
    if name not in zoneinfo.available_timezones():
        raise ValidationError(_("Use a time zone name such as Asia/Shanghai or Europe/London."))


class School(models.Model):
    """The one row of school-wide settings."""

    class Currency(models.TextChoices):
        USUAL = "", _("Usual for the language")
        CNY = "CNY", _("Yuan (¥)")
        GBP = "GBP", _("Pound (£)")
        USD = "USD", _("Dollar ($)")
        EUR = "EUR", _("Euro (€)")

    name = models.CharField(_("school name"), max_length=120, blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC", validators=[validate_time_zone])
    currency = models.CharField(_("currency"), max_length=3, choices=Currency, blank=True)
    us_units = models.BooleanField(_("use US units in questions"), default=False)
    pi_is_3_14 = models.BooleanField(_("take π as 3.14"), default=False)

    class Meta:
        verbose_name = verbose_name_plural = _("school settings")
        constraints = [models.CheckConstraint(condition=models.Q(pk=SCHOOL_ID), name="one_school")]

    def __str__(self) -> str:
        return self.name or "Stepmark"

    @classmethod
    def current(cls) -> "School":
        """For jobs and commands. A request has it already, as `user.school`."""
        return cls.objects.get(pk=SCHOOL_ID)
