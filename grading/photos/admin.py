from django.contrib import admin

from accounts.read_only_admin import ReadOnlyAdmin
from grading.models import LineCorrection, PhotoAnswer, PhotoLine, PhotoPage, Pile, PilePage


@admin.register(PhotoAnswer)
class PhotoAnswerAdmin(ReadOnlyAdmin):
    list_display = ["id", "exercise", "part", "status", "trouble", "is_confirmed", "taken_at"]
    list_filter = ["status", "trouble", "is_confirmed", "taken_at"]
    search_fields = ["exercise__student__name", "exercise__student__username"]
    exclude = ["strokes"]


@admin.register(PhotoPage)
class PhotoPageAdmin(ReadOnlyAdmin):
    list_display = ["id", "photo", "number", "reader"]
    list_filter = ["reader"]
    search_fields = ["photo__exercise__student__name"]
    exclude = ["original", "straightened", "without_print"]


@admin.register(PhotoLine)
class PhotoLineAdmin(ReadOnlyAdmin):
    list_display = ["id", "page", "number", "as_read", "text", "confidence", "is_sure"]
    list_filter = ["is_sure"]
    search_fields = ["as_read", "text"]
    exclude = ["glyphs"]


@admin.register(LineCorrection)
class LineCorrectionAdmin(ReadOnlyAdmin):
    list_display = ["id", "before", "after", "made_by", "made_at"]
    list_filter = ["made_at"]
    list_select_related = ["made_by"]
    search_fields = ["before", "after", "made_by__name"]


@admin.register(Pile)
class PileAdmin(ReadOnlyAdmin):
    list_display = ["id", "name", "teacher", "uploaded_at"]
    list_filter = ["uploaded_at"]
    search_fields = ["name", "teacher__name"]


@admin.register(PilePage)
class PilePageAdmin(ReadOnlyAdmin):
    list_display = ["id", "pile", "file_name", "number", "status"]
    list_filter = ["status"]
    search_fields = ["file_name", "student__name"]
    exclude = ["image"]
