import json
import secrets
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.sessions.backends.base import SessionBase
from django.core.exceptions import PermissionDenied
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from llmgateway.models import Endpoint, LanguageModel, RoleModel, Trace
from llmgateway.providers import PROVIDERS
from llmgateway.self_test import try_every_model

TYPED_KEYS = "typed_api_keys"


class TicketField(forms.CharField):
    widget = forms.HiddenInput

    def has_changed(self, initial: Any, data: Any) -> bool:
        return False


class EndpointForm(forms.ModelForm):
    """The key can be set and removed, but never read back.

    So a form that comes back with an error cannot hold the key. It waits in the session, under the form's ticket.
    """

    session: SessionBase

    provider = forms.ChoiceField(
        label=_("Provider"),
        required=False,
        choices=[("", "---------"), *((name, name) for name in PROVIDERS)],
        help_text=_("Fills in the base URL and the extra parameters when you save, where you leave them empty."),
    )
    api_key = forms.CharField(
        label=_("API key"),
        required=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
        help_text=_("It is never shown again. Leave empty to keep the stored key, or if the server needs none."),
    )
    remove_key = forms.BooleanField(label=_("Remove the stored key"), required=False)
    key_ticket = TicketField(required=False)

    def __init__(self, data: Any = None, *arguments: Any, **options: Any) -> None:
        super().__init__(data and _with_preset(data), *arguments, **options)

    def clean_extra_parameters(self) -> Any:
        return self.cleaned_data["extra_parameters"] or {}

    def clean(self) -> dict[str, Any]:
        super().clean()
        cleaned, stored = self.cleaned_data, self.instance
        self._keep_typed_key()
        if stored.api_key and not cleaned.get("api_key") and not cleaned.get("remove_key"):
            if _origin(cleaned.get("base_url", stored.base_url)) != _origin(stored.base_url):
                # Otherwise a key could be read by pointing the endpoint at one's own server.
                self.add_error("api_key", _("The server has changed, so enter the key again or remove it."))
            else:
                cleaned["api_key"] = stored.api_key
        return cleaned

    def _keep_typed_key(self) -> None:
        cleaned, typed = self.cleaned_data, self.session.get(TYPED_KEYS, {})
        ticket = cleaned.get("key_ticket", "")
        if cleaned.get("api_key"):
            ticket = cleaned["key_ticket"] = ticket or secrets.token_hex(8)
            self.session[TYPED_KEYS] = typed | {ticket: cleaned["api_key"]}
        elif not ticket or cleaned.get("remove_key"):
            return
        elif ticket in typed:
            cleaned["api_key"] = typed[ticket]
        else:
            ticket = ""
            self.add_error("api_key", _("The key that you typed is no longer held. Enter it again."))
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["key_ticket"] = ticket
        if ticket:
            self.fields["api_key"].widget.attrs["placeholder"] = _("Kept as you typed it")


def _with_preset(typed: Any) -> Any:
    filled = typed.copy()
    if provider := PROVIDERS.get(typed.get("provider")):
        filled["base_url"] = typed.get("base_url", "").strip() or provider.base_url
        if typed.get("extra_parameters", "").strip() in ("", "{}"):
            filled["extra_parameters"] = json.dumps(provider.extra_parameters)
    return filled


def _origin(address: str) -> list[str]:
    return address.split("/")[:3]


class LanguageModelInline(admin.TabularInline):
    model = LanguageModel
    extra = 1


class WideListAdmin(admin.ModelAdmin):
    class Media:
        css = {"all": ["css/model-admin.css"]}


class WithTestButton(WideListAdmin):
    change_list_template = "admin/llmgateway/list_with_test_button.html"


@admin.register(Endpoint)
@method_decorator(sensitive_post_parameters("api_key"), name="changeform_view")
class EndpointAdmin(WithTestButton):
    form = EndpointForm
    fields = [
        *["name", "provider", "base_url", "api_key", "key_ticket", "remove_key", "extra_parameters", "is_enabled"],
        *["timeout_seconds", "requests_per_minute", "daily_token_budget", "daily_cost_budget"],
    ]
    formfield_overrides = {models.JSONField: {"widget": forms.Textarea({"rows": 3})}}
    inlines = [LanguageModelInline]
    list_display = ["name", "base_url", "has_key", "state", "tokens_today", "cost_today"]
    list_filter = ["is_enabled"]
    search_fields = ["name", "base_url"]

    def get_fields(self, request: HttpRequest, obj: Endpoint | None = None) -> list[Any]:
        fields = list(super().get_fields(request, obj))
        if obj and not self.has_change_permission(request, obj):
            # A read-only page prints each field's value.
            return [name for name in fields if name not in ("provider", "api_key", "key_ticket", "remove_key")]
        return fields if obj and obj.api_key else [name for name in fields if name != "remove_key"]

    def get_form(self, request: HttpRequest, obj: Endpoint | None = None, change: bool = False, **options: Any) -> Any:
        # Django makes this class afresh for each request.
        form: Any = super().get_form(request, obj, change, **options)
        form.session = request.session
        return form

    def save_model(self, request: HttpRequest, obj: Endpoint, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if request.session.get(TYPED_KEYS, {}).pop(form.cleaned_data["key_ticket"], None):
            request.session.modified = True

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        # The list can otherwise be filtered on any column, which would spell out a key letter by letter.
        return not lookup.startswith("api_key") and super().lookup_allowed(lookup, value, request)

    def get_urls(self) -> list[URLPattern]:
        test = self.admin_site.admin_view(require_POST(self.test_models))
        return [path("test/", test, name="llmgateway_test"), *super().get_urls()]

    def test_models(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        findings = try_every_model()
        for finding in findings:
            level = messages.SUCCESS if finding.passed else messages.ERROR
            self.message_user(request, f"{finding.model}: {finding.message}", level)
        if not findings:
            self.message_user(request, _("There is nothing to test. Add an endpoint and a model."), messages.WARNING)
        return redirect("admin:llmgateway_endpoint_changelist")

    @admin.display(description=_("API key"), boolean=True)
    def has_key(self, endpoint: Endpoint) -> bool:
        return bool(endpoint.api_key)

    @admin.display(description=_("status"))
    def state(self, endpoint: Endpoint) -> str:
        if not endpoint.is_enabled:
            return str(_("Switched off"))
        return str(_("Not answering") if endpoint.is_down else _("Switched on"))

    @admin.display(description=_("tokens today"))
    def tokens_today(self, endpoint: Endpoint) -> int:
        return endpoint.spent_today[0]

    @admin.display(description=_("cost today"))
    def cost_today(self, endpoint: Endpoint) -> str:
        return f"{endpoint.spent_today[1]:.2f}"


@admin.register(LanguageModel)
class LanguageModelAdmin(WithTestButton):
    list_display = ["name", "endpoint", "input_price", "output_price"]
    list_filter = ["endpoint"]
    search_fields = ["name"]


@admin.register(RoleModel)
class RoleModelAdmin(WithTestButton):
    list_display = ["role", "model", "fallback"]
    list_filter = ["model"]
    list_select_related = ["model__endpoint", "fallback__endpoint"]
    search_fields = ["role", "model__name"]


@admin.register(Trace)
class TraceAdmin(WideListAdmin):
    list_display = [
        *["created_at", "role", "model", "prompt", "prompt_version"],
        *["outcome", "input_tokens", "output_tokens", "cost", "seconds"],
    ]
    list_filter = ["outcome", "role", "model", "created_at"]
    search_fields = ["about", "prompt", "problems"]
    ordering = ["-created_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
