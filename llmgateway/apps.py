from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GatewayConfig(AppConfig):
    name = "llmgateway"
    verbose_name = _("Language models")
    default_auto_field = "django.db.models.BigAutoField"
