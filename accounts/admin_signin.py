"""Sign-in providers, connected accounts and second factors in the Django admin."""

from typing import Any, cast

import allauth.account.admin
import allauth.socialaccount.admin  # noqa: F401
from django import forms
from django.apps import apps
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters

from accounts.models import ConnectedAccount, SecondFactor, SignInProvider, User
from accounts.read_only_admin import ReadOnlyAdmin
from accounts.second_factor import remove_second_factor

# Stepmark keeps nothing in allauth's tables.
admin.site.unregister(
    [model for model in apps.get_models() if model.__module__.startswith("allauth") and admin.site.is_registered(model)]
)


class WithSecrets(admin.ModelAdmin):
    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        # The list can otherwise be filtered on any column, which would spell out a secret letter by letter.
        return not lookup.startswith(("secret", "recovery_digests", "spent_digests")) and super().lookup_allowed(
            lookup, value, request
        )


class ProviderForm(forms.ModelForm):
    """The secret is never sent to the browser, not even in a form that comes back with an error."""

    secret = forms.CharField(
        label=_("Client secret"),
        max_length=500,
        required=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text=_("It is never shown again. Leave empty to keep the stored secret."),
    )

    def full_clean(self) -> None:
        super().full_clean()
        if self.errors and self.data.get("secret") and "secret" not in self.errors:
            # Left empty, it would keep the old secret without a word.
            self.add_error("secret", _("Nothing was saved, so enter the client secret again."))

    def clean_secret(self) -> str:
        stored = self.instance
        # Otherwise a secret could be read by pointing the provider at one's own server.
        is_kept = stored.secret and self.cleaned_data.get("issuer") == stored.issuer
        if not (self.cleaned_data["secret"] or is_kept):
            raise ValidationError(_("Enter the client secret. It is needed again whenever the issuer changes."))
        return self.cleaned_data["secret"] or stored.secret


@admin.register(SignInProvider)
class SignInProviderAdmin(WithSecrets):
    form = ProviderForm
    fields = ["kind", "name", "slug", "issuer", "client_id", "secret", "domains", "asks_every_time", "is_enabled"]
    list_display = ["name", "issuer", "domains", "is_enabled"]
    list_filter = ["kind", "is_enabled"]
    search_fields = ["name", "issuer"]

    def save_model(self, request: Any, obj: SignInProvider, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        request.saved_provider = obj

    @method_decorator(sensitive_post_parameters("secret"))
    def changeform_view(self, request: HttpRequest, *arguments: Any, **options: Any) -> HttpResponse:
        response = super().changeform_view(request, *arguments, **options)
        # After the transaction, so that a slow provider does not keep the database locked.
        if (provider := getattr(request, "saved_provider", None)) and provider.is_enabled:
            self._try_out(request, provider)
        return response

    def _try_out(self, request: HttpRequest, provider: SignInProvider) -> None:
        from accounts.sso import protocol

        address = request.build_absolute_uri(reverse("openid_connect_callback", args=[provider.slug]))
        self.message_user(request, _("Give the provider this redirect URI: %(address)s") % {"address": address})
        try:
            protocol.check_connection(provider, request)
        except ValidationError as error:
            self.message_user(request, error.messages[0], messages.ERROR)
        else:
            self.message_user(
                request, _("The provider answers. Connect your own account to try the client ID and secret.")
            )


@admin.register(ConnectedAccount)
class ConnectedAccountAdmin(ReadOnlyAdmin):
    list_display = ["user", "issuer", "matched_email", "connected_at"]
    list_filter = ["issuer"]
    search_fields = ["user__name", "user__username", "matched_email"]

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return True


@admin.register(SecondFactor)
class SecondFactorAdmin(WithSecrets, ReadOnlyAdmin):
    fields = ["user", "added_at"]
    list_display = ["user", "added_at"]
    list_filter = ["user__role"]
    search_fields = ["user__name", "user__username"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """One's own is turned off from the account menu, which asks for a fresh sign-in."""
        return obj is None or obj.user != request.user

    def delete_model(self, request: HttpRequest, obj: SecondFactor) -> None:
        remove_second_factor(obj, by=cast("User", request.user))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[SecondFactor]) -> None:
        for factor in queryset:
            self.delete_model(request, factor)
