from typing import Any

from django.contrib import admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.invitations import issue_password_link
from accounts.models import ApiToken, AuditEntry, ClassGroup, Classroom, School, SignInCard, Throttle, User
from accounts.read_only_admin import ReadOnlyAdmin

admin.site.site_header = admin.site.site_title = _("Stepmark admin")
admin.site.unregister(Group)


@admin.register(User)
class UserAdmin(admin.ModelAdmin):
    list_display = ["name", "username", "role", "number", "is_active", "last_login"]
    list_filter = ["role", "is_active", "is_demo"]
    search_fields = ["name", "username", "number"]
    fields = ["name", "username", "role", "number", "language", "is_active"]
    actions = ["reset_passwords"]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"role": User.Role.TEACHER}

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not change:
            self._show_password_link(request, obj)

    @admin.action(description=_("Reset the password with a one-time link"))
    def reset_passwords(self, request: HttpRequest, people: QuerySet[User]) -> None:
        for person in people:
            self._show_password_link(request, person)

    def _show_password_link(self, request: HttpRequest, person: User) -> None:
        text = _("Give this link to %(name)s. It works once, for a week:") % {"name": person.name}
        link = request.build_absolute_uri(issue_password_link(person))
        self.message_user(request, format_html("{} <code>{}</code>", text, link))


@admin.register(Classroom)
class ClassroomAdmin(admin.ModelAdmin):
    list_display = ["name", "grade", "join_code", "is_demo", "archived_at"]
    list_filter = ["grade", "is_demo", ("archived_at", admin.EmptyFieldListFilter)]
    search_fields = ["name", "teachers__name"]
    autocomplete_fields = ["teachers", "students"]


@admin.register(School)
class SchoolAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "time_zone", "currency"]
    list_filter = ["currency"]
    search_fields = ["name"]

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return True


@admin.register(Throttle)
class ThrottleAdmin(ReadOnlyAdmin):
    list_display = ["key", "guesses", "expires_at"]
    list_filter = ["expires_at"]
    search_fields = ["key"]

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return True


@admin.register(ClassGroup)
class ClassGroupAdmin(admin.ModelAdmin):
    list_display = ["name", "classroom"]
    list_filter = ["classroom__grade"]
    search_fields = ["name", "classroom__name"]
    autocomplete_fields = ["classroom", "students"]


@admin.register(AuditEntry)
class AuditEntryAdmin(ReadOnlyAdmin):
    list_display = ["at", "actor", "action", "student", "classroom", "detail"]
    list_filter = ["action", "at"]
    list_select_related = ["actor", "student", "classroom"]
    search_fields = ["actor__name", "actor_username", "student__name", "classroom__name", "detail"]


class RevocableAdmin(ReadOnlyAdmin):
    exclude = ["digest"]

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return True


@admin.register(SignInCard)
class SignInCardAdmin(RevocableAdmin):
    list_display = ["student", "issued_at"]
    list_filter = ["issued_at"]
    search_fields = ["student__name", "student__username"]


@admin.register(ApiToken)
class ApiTokenAdmin(RevocableAdmin):
    list_display = ["name", "owner", "is_read_only", "created_at", "last_used_on"]
    list_filter = ["is_read_only", "created_at"]
    search_fields = ["name", "owner__name"]
