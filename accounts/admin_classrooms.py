"""Classes and enrolments in the admin. Both change through `accounts.enrolment`, as on a teacher's pages."""

from typing import Any, cast

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import enrolment
from accounts.models import Classroom, Enrolment, User
from accounts.read_only_admin import ROWS_A_PAGE, ReadOnlyAdmin


@admin.register(Classroom)
class ClassroomAdmin(admin.ModelAdmin):
    list_per_page = ROWS_A_PAGE
    list_display = ["name", "grade", "join_code", "is_demo", "archived_at"]
    list_filter = ["grade", "is_demo", ("archived_at", admin.EmptyFieldListFilter)]
    search_fields = ["name", "teachers__name"]
    autocomplete_fields = ["teachers"]
    readonly_fields = ["archived_at"]
    actions = ["archive", "restore"]

    @admin.action(description=_("Archive the ticked classes"))
    def archive(self, request: HttpRequest, classrooms: QuerySet[Classroom]) -> None:
        for classroom in classrooms:
            enrolment.set_archived(classroom, teacher=cast("User", request.user), is_archived=True)

    @admin.action(description=_("Restore the ticked classes"))
    def restore(self, request: HttpRequest, classrooms: QuerySet[Classroom]) -> None:
        for classroom in classrooms:
            enrolment.set_archived(classroom, teacher=cast("User", request.user), is_archived=False)


@admin.register(Enrolment)
class EnrolmentAdmin(ReadOnlyAdmin):
    list_display = ["student", "classroom", "started_at", "ended_at"]
    list_filter = [("ended_at", admin.EmptyFieldListFilter), "classroom__grade"]
    list_select_related = ["student", "classroom"]
    search_fields = ["student__name", "student__number", "classroom__name"]
    autocomplete_fields = ["student", "classroom"]
    actions = ["end"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return True

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        """Only along with its class."""
        return bool(request.resolver_match and "classroom" in str(request.resolver_match.url_name))

    def get_fields(self, request: HttpRequest, obj: Enrolment | None = None) -> Any:
        return super().get_fields(request, obj) if obj else ["student", "classroom"]

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        offered = {"student": User.objects.filter(role=User.Role.STUDENT), "classroom": Classroom.objects.current()}
        return super().formfield_for_foreignkey(db_field, request, queryset=offered[db_field.name], **kwargs)

    def save_model(self, request: HttpRequest, obj: Enrolment, form: Any, change: bool) -> None:
        enrolment.enrol(obj.classroom, obj.student)
        obj.pk = obj.classroom.enrolments.get(student=obj.student, ended_at=None).pk

    @admin.action(description=_("Take out of the class"))
    def end(self, request: HttpRequest, stays: QuerySet[Enrolment]) -> None:
        for stay in stays.filter(pk__in=Enrolment.objects.current()):
            enrolment.move_student(
                stay.student, leaving=stay.classroom, joining=None, teacher=cast("User", request.user)
            )
