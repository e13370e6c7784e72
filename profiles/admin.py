from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.read_only_admin import ReadOnlyAdmin
from profiles.models import ClassGoal, Evidence, Profile, Snapshot


@admin.register(Profile)
class ProfileAdmin(ReadOnlyAdmin):
    list_display = ["student", "daily_goal", "interests"]
    list_filter = ["daily_goal", "student__is_demo"]
    search_fields = ["student__name", "student__username"]
    list_select_related = ["student"]


@admin.register(Evidence)
class EvidenceAdmin(ReadOnlyAdmin):
    list_display = ["id", "student", "skill", "difficulty", "attempt", "credit", "misconception", "answered_at"]
    list_filter = ["answered_at"]
    search_fields = ["student__name", "student__username", "item", "misconception"]
    list_select_related = ["student", "skill"]


@admin.register(Snapshot)
class SnapshotAdmin(ReadOnlyAdmin):
    list_display = ["id", "answers", "made_at"]
    list_filter = ["made_at"]
    search_fields = ["id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Snapshot]:
        return super().get_queryset(request).defer("content")


@admin.register(ClassGoal)
class ClassGoalAdmin(admin.ModelAdmin):
    list_display = ["classroom", "questions_each"]
    list_filter = ["classroom__grade"]
    list_select_related = ["classroom"]
    search_fields = ["classroom__name"]
