from django.contrib import admin

from accounts.read_only_admin import ReadOnlyAdmin
from grading.models import Appeal, SavedComment


@admin.register(Appeal)
class AppealAdmin(ReadOnlyAdmin):
    list_display = ["submission", "submission__student", "created_at", "decision"]
    list_filter = ["created_at", ("decision", admin.EmptyFieldListFilter)]
    list_select_related = ["submission__student", "decision"]
    search_fields = ["submission__student__name", "reason"]


@admin.register(SavedComment)
class SavedCommentAdmin(admin.ModelAdmin):
    list_display = ["__str__", "teacher", "used_at"]
    list_filter = ["used_at"]
    search_fields = ["text", "teacher__name"]
    autocomplete_fields = ["teacher"]
