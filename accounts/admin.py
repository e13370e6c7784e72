import tempfile
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts import admin_audit, admin_classrooms, admin_signin, audit  # noqa: F401
from accounts.admins import check_may_stop_being_admin
from accounts.invitations import issue_password_link
from accounts.models import ApiToken, AuditEntry, ClassGroup, ParentLink, School, SignInCard, Throttle, User
from accounts.read_only_admin import ROWS_A_PAGE, ReadOnlyAdmin
from accounts.student_data import erase_student, export_student

admin.site.site_header = admin.site.site_title = _("Stepmark admin")
# The home page lists every kind of record. Beside each list, they took longer to draw than the list itself.
admin.site.enable_nav_sidebar = False
admin.site.unregister(Group)


class UserForm(forms.ModelForm):
    def clean(self) -> dict[str, Any]:
        super().clean()
        cleaned = self.cleaned_data
        if self.instance.pk and not (cleaned.get("role") == User.Role.ADMIN and cleaned.get("is_active")):
            check_may_stop_being_admin(self.instance)
        return cleaned


@admin.register(User)
class UserAdmin(admin.ModelAdmin):
    list_per_page = ROWS_A_PAGE
    form = UserForm
    list_display = ["name", "username", "role", "number", "is_active", "last_login"]
    list_filter = ["role", "is_active", "is_demo"]
    search_fields = ["name", "username", "number", "email"]
    fields = ["name", "username", "role", "number", "email", "language", "is_active"]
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
            if person == request.user:
                # It would sign them out before they had seen the link.
                self.message_user(request, _("Change your own password from the account menu."), messages.WARNING)
                continue
            student, detail = (person, "") if person.is_student else (None, person.username)
            audit.record(audit.Action.PASSWORD_RESET, by=cast("User", request.user), student=student, detail=detail)
            self._show_password_link(request, person)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """A student is erased instead, which leaves nothing behind. Teachers go one at a time."""
        return obj is not None and not obj.is_student and obj != request.user

    @transaction.atomic
    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        try:
            if person := self.get_object(request, object_id):
                check_may_stop_being_admin(person)
        except ValidationError as error:
            # Whoever asks is that admin, or has just been removed by them.
            raise PermissionDenied from error
        return super().delete_view(request, object_id, extra_context)

    def get_urls(self) -> list[URLPattern]:
        page = self.admin_site.admin_view(self.student_data)
        return [path("<int:student_id>/data/", page, name="accounts_user_data"), *super().get_urls()]

    def student_data(self, request: HttpRequest, student_id: int) -> HttpResponseBase:
        student = get_object_or_404(User, pk=student_id, role=User.Role.STUDENT)
        asker = cast("User", request.user)
        if "export" in request.POST:
            file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
            export_student(student, file, admin=asker)
            file.seek(0)
            return FileResponse(file, as_attachment=True, filename=f"student-{student.pk}.zip")
        if "erase" in request.POST:
            if User.normalize_username(request.POST.get("username", "")) == student.username:
                erase_student(student, admin=asker)
                self.message_user(request, _("The student and all their data are erased."))
                return redirect("admin:accounts_user_changelist")
            self.message_user(request, _("That is not this student's username. Nothing was erased."), messages.ERROR)
        context = self.admin_site.each_context(request) | {"title": student.name, "student": student}
        return render(request, "admin/accounts/user/data.html", context)

    def _show_password_link(self, request: HttpRequest, person: User) -> None:
        text = _("Give this link to %(name)s. It works once, for a week:") % {"name": person.name}
        link = request.build_absolute_uri(issue_password_link(person))
        self.message_user(request, format_html("{} <code>{}</code>", text, link))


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


@admin.register(ParentLink)
class ParentLinkAdmin(RevocableAdmin):
    list_display = ["enrolment__student", "enrolment__classroom", "issued_at", "last_used_on"]
    list_filter = ["issued_at"]
    list_select_related = ["enrolment__student", "enrolment__classroom"]
    search_fields = ["enrolment__student__name", "enrolment__classroom__name"]


@admin.register(ApiToken)
class ApiTokenAdmin(RevocableAdmin):
    list_display = ["name", "owner", "is_read_only", "created_at", "last_used_on"]
    list_filter = ["is_read_only", "created_at"]
    search_fields = ["name", "owner__name"]
