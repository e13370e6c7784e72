from django.contrib import admin

from accounts.read_only_admin import ReadOnlyAdmin
from practice.models import Turn


@admin.register(Turn)
class TurnAdmin(ReadOnlyAdmin):
    list_display = ["exercise", "student", "reason", "topic"]
    list_filter = ["exercise__started_at"]
    search_fields = ["student__name", "student__username"]
    show_full_result_count = False
