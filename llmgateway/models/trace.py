from decimal import Decimal

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from llmgateway.roles import Role


class Trace(models.Model):
    """One question put to a role. Tokens, cost and time include its retries, repair and fallback."""

    class Outcome(models.TextChoices):
        ANSWERED = "answered", pgettext_lazy("model call", "Answered")
        REPAIRED = "repaired", pgettext_lazy("model call", "Answered after a repair")
        BAD_REPLY = "bad_reply", pgettext_lazy("model call", "Unusable reply")
        UNAVAILABLE = "unavailable", pgettext_lazy("model call", "Unavailable")
        REFUSED = "refused", pgettext_lazy("model call", "Refused")
        BUDGET_SPENT = "budget_spent", pgettext_lazy("model call", "Budget spent")
        UNFINISHED = "unfinished", pgettext_lazy("model call", "Unfinished")

    created_at = models.DateTimeField(_("created at"), default=timezone.now, db_index=True)
    role = models.CharField(_("role"), max_length=20, choices=Role)
    about = models.CharField(pgettext_lazy("model call", "about"), max_length=200, blank=True, db_index=True)
    endpoint = models.CharField(_("endpoint"), max_length=100)
    model = models.CharField(_("language model"), max_length=200)
    prompt = models.CharField(pgettext_lazy("model call", "prompt"), max_length=200)
    prompt_version = models.PositiveIntegerField(_("prompt version"))
    outcome = models.CharField(_("outcome"), max_length=20, choices=Outcome, default=Outcome.UNFINISHED)
    requests = models.PositiveIntegerField(pgettext_lazy("model call", "requests"), default=0)
    input_tokens = models.PositiveIntegerField(_("tokens sent"), default=0)
    output_tokens = models.PositiveIntegerField(_("tokens received"), default=0)
    cost = models.DecimalField(_("cost"), max_digits=18, decimal_places=8, default=Decimal(0))
    seconds = models.FloatField(_("seconds"), default=0)
    problems = models.TextField(pgettext_lazy("model call", "problems"), blank=True)
    data = models.TextField(_("data sent"), blank=True)
    reply = models.TextField(_("last reply"), blank=True)

    class Meta:
        verbose_name = _("model call")
        verbose_name_plural = _("model calls")

    def __str__(self) -> str:
        return f"{self.prompt} v{self.prompt_version}: {self.model}"

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens
