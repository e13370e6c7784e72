from django.db import models
from django.utils.translation import gettext_lazy as _


class Throttle(models.Model):
    """Recent guesses at one secret. In the database, so that the limit holds across processes."""

    key = models.CharField(_("key"), max_length=160, primary_key=True)
    guesses = models.PositiveIntegerField(_("guesses"), default=0)
    expires_at = models.DateTimeField(_("expires"), db_index=True)

    class Meta:
        verbose_name = _("guess limit")
        verbose_name_plural = _("guess limits")

    def __str__(self) -> str:
        return self.key
