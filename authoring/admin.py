from django.contrib import admin

from accounts.read_only_admin import ReadOnlyAdmin
from authoring.drafting import admin as drafting_admin  # noqa: F401
from authoring.exam import admin as _exam_admin  # noqa: F401
from authoring.models import Picture, QuestionImport, QuestionReport


@admin.register(Picture)
class PictureAdmin(ReadOnlyAdmin):
    list_display = ["name", "created_at"]
    list_filter = ["created_at"]
    search_fields = ["name", "added_by__name"]
    # Stored files have no public address to link to.
    exclude = ["file"]


@admin.register(QuestionImport)
class QuestionImportAdmin(ReadOnlyAdmin):
    list_display = ["id", "name", "teacher", "created_at", "confirmed_at"]
    list_filter = ["created_at"]
    list_select_related = ["teacher"]
    search_fields = ["name", "teacher__name"]


@admin.register(QuestionReport)
class QuestionReportAdmin(ReadOnlyAdmin):
    list_display = ["id", "reason", "comment", "created_at", "closed_at"]
    list_filter = ["reason", "closed_at"]
    search_fields = ["comment", "exercise__revision__item__text"]
