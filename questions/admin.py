from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest

from accounts.read_only_admin import ROWS_A_PAGE, ReadOnlyAdmin
from questions.models import Item, QuestionNotice, Revision, Skill, Withdrawal


@admin.register(Skill)
class SkillAdmin(admin.ModelAdmin):
    list_per_page = ROWS_A_PAGE
    list_display = ["id", "__str__", "topic", "grade", "is_generated"]
    list_filter = ["grade", "topic", "is_generated"]
    search_fields = ["id", *(f"names__{code}" for code, _name in settings.LANGUAGES), "common_core"]
    autocomplete_fields = ["prerequisites", "author"]

    def has_change_permission(self, request: HttpRequest, obj: Skill | None = None) -> bool:
        return obj is None or not obj.is_generated

    has_delete_permission = has_change_permission


@admin.register(Item)
class ItemAdmin(ReadOnlyAdmin):
    list_display = ["id", "__str__", "skill", "difficulty", "language", "source", "status"]
    list_filter = ["source", "status", "language", "difficulty"]
    list_select_related = ["skill"]
    search_fields = ["text", "skill__id"]


@admin.register(Revision)
class RevisionAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "item", "standing", "created_at", "withdrawn_at"]
    list_filter = ["standing"]
    search_fields = ["item__text"]


@admin.register(Withdrawal)
class WithdrawalAdmin(ReadOnlyAdmin):
    list_display = ["id", "item", "teacher", "created_at", "undone_at"]
    list_filter = ["created_at"]
    list_select_related = ["item", "teacher"]
    search_fields = ["item__text", "teacher__name"]


@admin.register(QuestionNotice)
class QuestionNoticeAdmin(ReadOnlyAdmin):
    list_display = ["id", "item", "kind", "classroom", "teacher", "created_at"]
    list_filter = ["kind"]
    list_select_related = ["item", "classroom", "teacher"]
    search_fields = ["item__text", "classroom__name"]
