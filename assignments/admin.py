from django.contrib import admin

from accounts.read_only_admin import ReadOnlyAdmin
from assignments.models import (
    AssignedQuestion,
    Assignment,
    AttachedPage,
    BlankPage,
    IssuedQuestion,
    Region,
    ScriptPage,
    ScriptPile,
    Sitting,
    UploadedSheet,
    WeeklyHomework,
)


@admin.register(Assignment)
class AssignmentAdmin(ReadOnlyAdmin):
    list_display = ["title", "classroom", "kind", "opens_at", "due_at"]
    list_filter = ["kind", "due_at"]
    search_fields = ["title", "classroom__name"]


@admin.register(AssignedQuestion)
class AssignedQuestionAdmin(ReadOnlyAdmin):
    list_display = ["label", "assignment", "item", "skill"]
    list_filter = ["assignment__kind"]
    ordering = ["-pk"]
    list_select_related = ["assignment", "item", "skill"]
    search_fields = ["assignment__title"]


@admin.register(AttachedPage)
class AttachedPageAdmin(ReadOnlyAdmin):
    fields = ["assignment"]
    list_display = ["id", "assignment"]
    list_filter = ["assignment__due_at"]
    search_fields = ["assignment__title"]


@admin.register(Sitting)
class SittingAdmin(ReadOnlyAdmin):
    list_display = ["id", "assignment", "student", "started_at", "handed_in_at", "is_excused"]
    list_filter = ["is_excused", "handed_in_at"]
    search_fields = ["assignment__title", "student__name"]
    show_full_result_count = False


@admin.register(IssuedQuestion)
class IssuedQuestionAdmin(ReadOnlyAdmin):
    list_display = ["exercise", "sitting", "question", "opened_at"]
    list_filter = ["opened_at"]
    search_fields = ["sitting__assignment__title", "sitting__student__name"]
    show_full_result_count = False


@admin.register(BlankPage)
class BlankPageAdmin(ReadOnlyAdmin):
    fields = ["assignment", "number"]
    list_display = ["id", "assignment", "number"]
    list_filter = ["assignment__due_at"]
    search_fields = ["assignment__title"]


@admin.register(Region)
class RegionAdmin(ReadOnlyAdmin):
    list_display = ["id", "page", "part"]
    list_filter = ["page__assignment__due_at"]
    search_fields = ["page__assignment__title"]


@admin.register(ScriptPile)
class ScriptPileAdmin(ReadOnlyAdmin):
    list_display = ["pile", "assignment"]
    list_filter = ["pile__uploaded_at"]
    search_fields = ["assignment__title", "pile__name"]


@admin.register(ScriptPage)
class ScriptPageAdmin(ReadOnlyAdmin):
    fields = ["scan", "blank", "script"]
    list_display = ["scan", "blank", "script"]
    list_filter = ["scan__status"]
    search_fields = ["blank__assignment__title", "scan__student__name"]


@admin.register(UploadedSheet)
class UploadedSheetAdmin(ReadOnlyAdmin):
    fields = ["name", "teacher", "classroom", "created_at"]
    list_display = ["name", "teacher", "classroom", "created_at"]
    list_filter = ["created_at"]
    search_fields = ["name", "teacher__name"]


@admin.register(WeeklyHomework)
class WeeklyHomeworkAdmin(ReadOnlyAdmin):
    list_display = ["classroom", "weekday", "count", "is_paused", "next_on"]
    list_filter = ["weekday", "is_paused"]
    search_fields = ["classroom__name"]
