from django.contrib import admin

from accounts.read_only_admin import ReadOnlyAdmin
from grading.models import Explanation, Learning, MarkingChoice, Suggestion


@admin.register(Suggestion)
class SuggestionAdmin(ReadOnlyAdmin):
    list_display = ["submission", "is_blind", "priority", "group", "examples_shown"]
    list_filter = ["is_blind"]
    search_fields = ["submission__student__name"]


@admin.register(Learning)
class LearningAdmin(ReadOnlyAdmin):
    list_display = ["teacher", "revision", "part", "marks_used", "learned_at"]
    list_filter = ["learned_at"]
    search_fields = ["teacher__name", "revision__item__text"]


@admin.register(MarkingChoice)
class MarkingChoiceAdmin(ReadOnlyAdmin):
    list_display = ["teacher", "question_type", "allows_automatic", "blind_percent", "switched_off_at"]
    list_filter = ["allows_automatic", "question_type"]
    search_fields = ["teacher__name"]


@admin.register(Explanation)
class ExplanationAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "grade", "finding", "knew_solution", "created_at"]
    list_filter = ["knew_solution", "created_at"]
    search_fields = ["text", "grade__submission__student__name"]
