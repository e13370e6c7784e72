"""A student's own assignments. Nothing that is withheld from them appears here."""

from django.db.models.functions import Coalesce, Greatest
from django.shortcuts import get_object_or_404
from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.access import IsStudent
from api.exercises import ExerciseSerializer
from api.views import View
from assignments import doing
from assignments.agenda import Task, tasks_in
from assignments.deadlines import settle_overdue
from assignments.models import Sitting
from assignments.until_mastered import next_practice
from grading.pages.exercises import own_exercise
from grading.progress import progress_of


class SittingSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    assignment = serializers.IntegerField(source="assignment_id")
    title = serializers.CharField(source="assignment.title")
    instructions = serializers.CharField(source="assignment.instructions")
    due_at = serializers.DateTimeField()
    ends_at = serializers.DateTimeField(help_text="After this, not even late work is taken.")
    started_at = serializers.DateTimeField(allow_null=True)
    handed_in_at = serializers.DateTimeField(allow_null=True)


class TaskSerializer(serializers.Serializer):
    sitting = SittingSerializer()
    is_to_do = serializers.BooleanField()
    answered = serializers.IntegerField()
    to_answer = serializers.IntegerField()
    percent = serializers.SerializerMethodField(help_text="Null until the work is marked and the marks released.")

    def get_percent(self, task: Task) -> float | None:
        return task.result.percent if task.result else None


class StartedSerializer(SittingSerializer):
    exercises = serializers.SerializerMethodField()

    def get_exercises(self, sitting: Sitting) -> list[int]:
        return list(sitting.issued.filter(exercise__is_sealed=False).order_by("pk").values_list("pk", flat=True))


class SittingView(View):
    permission_classes = [IsStudent]

    def sitting(self) -> Sitting:
        own = Sitting.objects.visible_to(self.user).filter(pk=self.kwargs["sitting_id"])
        settle_overdue(own)
        return get_object_or_404(own.with_details())


class MyAssignments(SittingView):
    @extend_schema(responses=TaskSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your assignments, soonest due first."""
        due_at = Greatest("assignment__due_at", Coalesce("extended_to", "assignment__due_at"))
        ids = Sitting.objects.visible_to(self.user).order_by(due_at, "extra_minutes", "pk").values_list("pk", flat=True)
        return self.page(ids, TaskSerializer, lambda page: tasks_in(Sitting.objects.filter(pk__in=page), self.user))


class Start(SittingView):
    @extend_schema(request=None, responses=StartedSerializer)
    def post(self, request: Request, sitting_id: int) -> Response:
        """Start, or go on, and get the exercises. Where skills are to be mastered, each call may add the next."""
        sitting = self.sitting()
        doing.start_sitting(sitting, language=get_language() or "en")
        if sitting.assignment.is_until_mastered:
            next_practice(sitting, language=get_language() or "en")
        return Response(StartedSerializer(sitting).data)


class HandIn(SittingView):
    @extend_schema(request=None, responses=SittingSerializer)
    def post(self, request: Request, sitting_id: int) -> Response:
        """Close the work, drafts included."""
        sitting = self.sitting()
        doing.hand_in(sitting)
        return Response(SittingSerializer(sitting).data)


class OneExercise(SittingView):
    @extend_schema(responses=ExerciseSerializer)
    def get(self, request: Request, exercise_id: int) -> Response:
        """A question that you have been set, with as much of its marks and solution as you may see."""
        return Response(ExerciseSerializer(progress_of(own_exercise(self.user, exercise_id))).data)
