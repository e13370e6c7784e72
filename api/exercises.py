"""An exercise as its student may see it: keys and solutions appear only once they are earned."""

from functools import cached_property
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from grading.models import Grade
from grading.option_orders import order_of
from grading.progress import PartProgress
from questions.parts import PART_TYPES


class TextsField(serializers.ListField):
    child = serializers.CharField(allow_blank=True)


class AnswerSerializer(serializers.Serializer):
    text = serializers.CharField(required=False, allow_blank=True)
    lines = TextsField(required=False, help_text="Working, one line each.")
    choices = serializers.ListField(child=serializers.IntegerField(), required=False, help_text="Options, from 0.")
    blanks = TextsField(required=False)
    matches = TextsField(required=False)


class SubmitSerializer(serializers.Serializer):
    answer = AnswerSerializer()
    attempt = serializers.IntegerField(
        min_value=1, required=False, help_text="The part's `next_attempt`. With it, a request can safely be repeated."
    )


class FindingSerializer(serializers.Serializer):
    status = serializers.CharField()
    text = serializers.CharField()
    latex = serializers.CharField()
    message = serializers.CharField()
    line = serializers.IntegerField(allow_null=True)


class ShownGradeSerializer(serializers.Serializer):
    """A suggestion that awaits the teacher shows as undecided."""

    verdict = serializers.SerializerMethodField()
    marks = serializers.SerializerMethodField()
    max_marks = serializers.IntegerField()
    feedback = serializers.CharField(source="shown_feedback")
    findings = serializers.SerializerMethodField()

    def get_verdict(self, grade: Grade) -> str:
        return grade.verdict if grade.is_settled else "undecided"

    def get_marks(self, grade: Grade) -> float | None:
        return grade.marks if grade.is_settled else None

    @extend_schema_field(FindingSerializer(many=True))
    def get_findings(self, grade: Grade) -> Any:
        return [self._findings.to_representation(each) for each in grade.shown_findings] if grade.is_settled else []

    @cached_property
    def _findings(self) -> FindingSerializer:
        return FindingSerializer()


class FigureSerializer(serializers.Serializer):
    svg = serializers.CharField()
    alt = serializers.CharField()


class StepSerializer(serializers.Serializer):
    text = serializers.CharField()
    maths = serializers.CharField()
    figure = FigureSerializer(allow_null=True)


class PartProgressSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    type = serializers.ChoiceField(list(PART_TYPES), source="part.type")
    prompt = serializers.CharField(source="shown_part.prompt")
    marks = serializers.IntegerField(source="part.marks")
    options = serializers.SerializerMethodField()
    option_order = serializers.SerializerMethodField(
        help_text="Indexes of `options`, in the order in which this student is shown them. `choices` are indexes too."
    )
    layout = serializers.SerializerMethodField(
        help_text="The cells, grid or sheet that an answer is given on, by type."
    )
    is_open = serializers.BooleanField()
    next_attempt = serializers.IntegerField()
    tries_left = serializers.IntegerField(allow_null=True)
    hints = TextsField(source="shown_hints")
    has_another_hint = serializers.BooleanField()
    grade = ShownGradeSerializer(source="shown_grade", allow_null=True)
    key = serializers.CharField(source="shown_key")
    solution = serializers.SerializerMethodField()

    def get_options(self, state: PartProgress) -> list[str]:
        return state.shown_part.option_texts

    def get_layout(self, state: PartProgress) -> dict[str, Any]:
        return state.grader.layout(state.shown_part)

    def get_option_order(self, state: PartProgress) -> list[int]:
        return order_of(state.exercise, state.number)

    @extend_schema_field(StepSerializer(many=True))
    def get_solution(self, state: PartProgress) -> Any:
        return StepSerializer(state.shown_part.solution if state.shows_solution else [], many=True).data


class ExerciseSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="exercise.pk")
    skill = serializers.CharField(source="exercise.revision.item.skill_id", allow_null=True)
    difficulty = serializers.IntegerField(source="exercise.revision.item.difficulty")
    stem = serializers.CharField(source="question.stem")
    figure = FigureSerializer(source="question.figure", allow_null=True)
    parts = PartProgressSerializer(source="shown_parts", many=True)
    is_finished = serializers.BooleanField()
