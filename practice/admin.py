from django.contrib import admin

from accounts.read_only_admin import ReadOnlyAdmin
from practice.models import AskedQuestion, AskingClass, ClassScheme, SchemeOfWork, Turn, Unit, WorkingCheck


@admin.register(Turn)
class TurnAdmin(ReadOnlyAdmin):
    list_display = ["exercise", "student", "reason", "topic"]
    list_filter = ["exercise__started_at"]
    search_fields = ["student__name", "student__username"]
    show_full_result_count = False


@admin.register(SchemeOfWork)
class SchemeOfWorkAdmin(admin.ModelAdmin):
    list_display = ["name", "author"]
    list_filter = [("author", admin.RelatedOnlyFieldListFilter)]
    list_select_related = ["author"]
    search_fields = ["name"]
    autocomplete_fields = ["author"]


@admin.register(Unit)
class UnitAdmin(ReadOnlyAdmin):
    list_display = ["name", "term", "scheme", "position"]
    list_filter = ["scheme"]
    list_select_related = ["scheme"]
    search_fields = ["name", "scheme__name"]


@admin.register(ClassScheme)
class ClassSchemeAdmin(ReadOnlyAdmin):
    list_display = ["classroom", "scheme"]
    list_filter = ["scheme"]
    list_select_related = ["classroom", "scheme"]
    search_fields = ["classroom__name", "scheme__name"]


@admin.register(WorkingCheck)
class WorkingCheckAdmin(ReadOnlyAdmin):
    list_display = ["student", "stage", "changed_at"]
    list_filter = ["stage", "changed_at"]
    search_fields = ["student__name", "student__username"]
    exclude = ["photo"]


@admin.register(AskedQuestion)
class AskedQuestionAdmin(ReadOnlyAdmin):
    list_display = ["exercise", "text", "asked_at"]
    list_filter = ["asked_at"]
    search_fields = ["exercise__student__name", "text"]


@admin.register(AskingClass)
class AskingClassAdmin(ReadOnlyAdmin):
    list_display = ["classroom", "allowed_at"]
    list_filter = ["allowed_at"]
    search_fields = ["classroom__name"]
