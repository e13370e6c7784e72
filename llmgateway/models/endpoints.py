import json
from decimal import Decimal
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from llmgateway.options import OWN_OPTIONS
from llmgateway.roles import Role

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MOST_PARAMETER_CHARACTERS = 2000


def validate_base_url(address: str) -> None:
    # Django's URLValidator refuses one-word hosts, such as a container's name.
    try:
        parts = urlsplit(address)
        is_sound = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or " " in address or not address.isprintable():
        raise ValidationError(_("Give an address that starts with http:// or https://."))
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValidationError(_("Leave passwords, keys and anything after ? or # out of the address."))


def validate_extra_parameters(parameters: object) -> None:
    if not isinstance(parameters, dict):
        raise ValidationError(_('Give a JSON object, such as {"enable_thinking": false}.'))
    try:
        written = json.dumps(parameters, allow_nan=False)
    except ValueError:
        written = ""
    if not 0 < len(written) <= MOST_PARAMETER_CHARACTERS or "\\u0000" in written:
        message = _("Give plain JSON of at most %(most)d characters.")
        raise ValidationError(message % {"most": MOST_PARAMETER_CHARACTERS})
    if own := [name for name in OWN_OPTIONS if name in parameters]:
        raise ValidationError(_("Stepmark sets “%(name)s” itself. Leave it out.") % {"name": own[0]})


class Endpoint(models.Model):
    """A server that speaks OpenAI's chat API, with its limits and the running counts that all processes share."""

    name = models.CharField(_("endpoint name"), max_length=100, unique=True)
    base_url = models.CharField(
        _("base URL"),
        max_length=500,
        validators=[validate_base_url],
        help_text=_("It usually ends in /v1, as in http://localhost:11434/v1."),
    )
    api_key = models.CharField(
        _("API key"),
        max_length=4000,
        blank=True,
        validators=[RegexValidator(r"\A[!-~]+\Z", _("A key has no spaces, and only plain letters, digits and signs."))],
    )
    extra_parameters = models.JSONField(
        _("extra parameters"),
        default=dict,
        blank=True,
        validators=[validate_extra_parameters],
        help_text=_('Sent with every request, as in {"enable_thinking": false}.'),
    )
    is_enabled = models.BooleanField(_("switched on"), default=True)
    timeout_seconds = models.FloatField(
        _("timeout in seconds"), default=120, validators=[MinValueValidator(1), MaxValueValidator(900)]
    )
    requests_per_minute = models.PositiveIntegerField(
        _("requests a minute"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(1000)],
        help_text=_("Leave empty for no limit."),
    )
    daily_token_budget = models.PositiveBigIntegerField(
        _("daily budget in tokens"), null=True, blank=True, help_text=_("Leave empty for no limit.")
    )
    daily_cost_budget = models.DecimalField(
        _("daily budget in money"),
        max_digits=10,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
        help_text=_("Counted from the prices of its models. Leave empty for no limit."),
    )

    recent_requests = models.JSONField(default=list, editable=False)
    counted_day = models.DateField(null=True, editable=False)
    tokens_counted = models.BigIntegerField(default=0, editable=False)
    cost_counted = models.DecimalField(max_digits=18, decimal_places=8, default=Decimal(0), editable=False)
    failures_in_a_row = models.PositiveIntegerField(default=0, editable=False)
    down_until = models.DateTimeField(null=True, editable=False)
    paused_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = _("endpoint")
        verbose_name_plural = _("endpoints")

    def __str__(self) -> str:
        return self.name

    @property
    def is_down(self) -> bool:
        """The breaker has opened, and no call has succeeded since."""
        return self.down_until is not None

    @property
    def spent_today(self) -> tuple[int, Decimal]:
        is_today = self.counted_day == timezone.now().date()
        return (self.tokens_counted, self.cost_counted) if is_today else (0, Decimal(0))


def _price(label: "StrOrPromise") -> "models.DecimalField[Decimal, Decimal]":
    return models.DecimalField(
        label, max_digits=10, decimal_places=4, default=Decimal(0), validators=[MinValueValidator(0)]
    )


class LanguageModel(models.Model):
    endpoint = models.ForeignKey(Endpoint, models.CASCADE, related_name="language_models", verbose_name=_("endpoint"))
    name = models.CharField(_("model name"), max_length=200, help_text=_("Exactly as the endpoint spells it."))
    max_reply_tokens = models.PositiveIntegerField(
        _("longest reply in tokens"), default=4000, validators=[MinValueValidator(16)]
    )
    input_price = _price(_("price of a million tokens sent"))
    output_price = _price(_("price of a million tokens received"))
    refused_options = models.JSONField(default=list, editable=False)
    # Whether its replies open with reasoning that has no opening tag. None until it has streamed one.
    starts_in_thought = models.BooleanField(null=True, editable=False)

    class Meta:
        verbose_name = _("language model")
        verbose_name_plural = _("language models")
        constraints = [models.UniqueConstraint(fields=["endpoint", "name"], name="one_model_of_a_name_at_an_endpoint")]

    def __str__(self) -> str:
        return f"{self.name} ({self.endpoint})"

    def save(self, *arguments: Any, **options: Any) -> None:
        # Under another name it is another model.
        self.starts_in_thought = None
        super().save(*arguments, **options)

    def remember(self, **found: object) -> None:
        """Keep what a call has shown of its ways, for every process."""
        changed = {name: value for name, value in found.items() if getattr(self, name) != value}
        for name, value in changed.items():
            setattr(self, name, value)
        if changed and self.pk:
            LanguageModel.objects.filter(pk=self.pk).update(**changed)

    def cost_of(self, input_tokens: int, output_tokens: int) -> Decimal:
        return round((self.input_price * input_tokens + self.output_price * output_tokens) / 1_000_000, 8)


class RoleModel(models.Model):
    role = models.CharField(_("role"), max_length=20, choices=Role, unique=True)
    model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="roles", verbose_name=_("language model"))
    fallback = models.ForeignKey(
        LanguageModel,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="fallback_roles",
        verbose_name=_("fallback model"),
        help_text=_("Asked when the first model fails."),
    )

    class Meta:
        verbose_name = _("model for a role")
        verbose_name_plural = _("models for roles")

    def __str__(self) -> str:
        return self.get_role_display()

    @property
    def usable_models(self) -> list[LanguageModel]:
        return [model for model in dict.fromkeys([self.model, self.fallback]) if model and model.endpoint.is_enabled]
