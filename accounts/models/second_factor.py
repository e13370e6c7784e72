from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models.user import User


class SecondFactor(models.Model):
    """An authenticator app. Codes are worked out from its secret, which therefore cannot be stored as a hash."""

    user = models.OneToOneField(User, models.CASCADE, related_name="second_factor", verbose_name=_("person"))
    secret = models.CharField(max_length=32)
    # The 30-second step of the last code that was taken, so that no code works twice.
    last_step = models.BigIntegerField(default=0)
    recovery_digests = models.JSONField(default=list)
    # Of the recovery codes that have been used, so that typing one again can be told from mistyping.
    spent_digests = models.JSONField(default=list)
    added_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("second factor")
        verbose_name_plural = _("second factors")

    def __str__(self) -> str:
        return self.user.username
