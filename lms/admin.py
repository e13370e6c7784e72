from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.read_only_admin import ReadOnlyAdmin
from lms.models import Course, Identity, Launch, Link, Member, Platform, SentMark
from lms.pages.framing import absolute

BY_HAND: Any = [
    "issuer",
    "client_id",
    "deployment_ids",
    "accepts_any_deployment",
    "authorization_url",
    "token_url",
    "keys_url",
    "token_audience",
]


@admin.register(Platform)
class PlatformAdmin(admin.ModelAdmin):
    change_form_template = "lms/platform_admin.html"
    list_display = ["name", "addresses", "client_id", "is_enabled"]
    list_filter = ["is_enabled", "makes_teachers"]
    search_fields = ["name", "issuer", "client_id"]
    fieldsets = [
        (None, {"fields": ["name", "addresses", "is_enabled", "makes_teachers"]}),
        (
            _("Registration"),
            {"fields": BY_HAND, "description": _("Leave these empty and save, to get a link that fills them in.")},
        ),
    ]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["tool"] = {name: absolute(request, reverse(f"lms:{name}")) for name in ("login", "launch", "keys")}
        if (platform := kwargs.get("obj")) and not platform.client_id:
            from lms.registering import registration_path

            context["registration_link"] = absolute(request, registration_path(platform))
        return super().render_change_form(request, context, *args, **kwargs)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        # A filter on it would spell the key out.
        return not lookup.startswith("private_key") and super().lookup_allowed(lookup, value, request)

    def response_add(self, request: HttpRequest, obj: Platform, post_url_continue: str | None = None) -> HttpResponse:
        if not obj.client_id:
            # Its own page has the registration link.
            request.POST = request.POST.copy()  # type: ignore[assignment]
            request.POST["_continue"] = "1"  # type: ignore[misc]
        return super().response_add(request, obj, post_url_continue)

    def save_model(self, request: HttpRequest, obj: Platform, form: Any, change: bool) -> None:
        obj.keys, obj.keys_fetched_at = {}, None
        super().save_model(request, obj, form, change)


class DeletableAdmin(ReadOnlyAdmin):
    """Only a launch or a roster makes these."""

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return True


@admin.register(Identity)
class IdentityAdmin(DeletableAdmin):
    list_display = ["user", "issuer", "subject", "created_at"]
    list_filter = ["issuer", "user__role"]
    search_fields = ["user__name", "user__username", "subject"]


@admin.register(Course)
class CourseAdmin(DeletableAdmin):
    list_display = ["__str__", "classroom", "platform", "read_at", "problem"]
    list_filter = ["platform"]
    search_fields = ["title", "classroom__name"]


@admin.register(Member)
class MemberAdmin(DeletableAdmin):
    list_display = ["__str__", "course"]
    list_filter = ["course__platform"]
    search_fields = ["name", "subject"]


@admin.register(Link)
class LinkAdmin(DeletableAdmin):
    list_display = ["assignment", "course", "problem"]
    list_filter = ["course__platform"]
    search_fields = ["assignment__title", "course__title"]


@admin.register(SentMark)
class SentMarkAdmin(DeletableAdmin):
    list_display = ["member", "stage", "marks", "out_of", "has_arrived", "last_fault"]
    list_select_related = ["member", "link"]
    list_filter = ["has_arrived", "stage"]
    search_fields = ["member__name", "link__assignment__title"]

    @admin.display(description=_("last fault"))
    def last_fault(self, sent: SentMark) -> str:
        """A fault that meets every student, such as an outage, is kept on the link."""
        return "" if sent.has_arrived else sent.problem or sent.link.problem


@admin.register(Launch)
class LaunchAdmin(DeletableAdmin):
    list_display = ["created_at", "platform", "user"]
    list_filter = ["platform"]
    search_fields = ["user__name", "user__username"]
