"""Answers that were handed in, their grades, and appeals."""

from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiResponse, extend_schema, extend_schema_field
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from api.access import IsStudent, IsTeacher
from api.exercises import AnswerSerializer, FindingSerializer, ShownGradeSerializer
from api.views import IdField, View
from grading.models import Submission
from grading.models.review import MOST_COMMENT_CHARACTERS
from grading.outcomes import Source, Verdict
from grading.review.appeals import appeal_mark
from grading.review.deciding import decide
from grading.review.grouping import AnswerGroup
from grading.review.queue import waiting_for


class AppealSerializer(serializers.Serializer):
    reason = serializers.CharField(max_length=MOST_COMMENT_CHARACTERS)
    created_at = serializers.DateTimeField(read_only=True)
    decided_at = serializers.DateTimeField(source="decision.created_at", read_only=True, allow_null=True)
    reply = serializers.CharField(read_only=True)


class StandingGradeSerializer(ShownGradeSerializer):
    id = serializers.IntegerField()


class SubmissionSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    student = serializers.IntegerField(source="student_id")
    exercise = serializers.IntegerField(source="exercise_id")
    question = serializers.IntegerField(source="revision.item_id")
    part = serializers.IntegerField()
    attempt = serializers.IntegerField()
    medium = serializers.ChoiceField(Submission.Medium.values)
    answer = AnswerSerializer(source="content")
    submitted_at = serializers.DateTimeField()
    grade = serializers.SerializerMethodField(help_text="Null until it is marked and, for its student, released.")
    appeal = serializers.SerializerMethodField()

    @cached_property
    def _grades(self) -> StandingGradeSerializer:
        """One for a whole page, since making a serializer copies all its fields."""
        return StandingGradeSerializer()

    def shows_marks(self, submission: Submission) -> bool:
        return self.context["user"].is_teacher or not submission.exercise.withholds_marks

    @extend_schema_field(StandingGradeSerializer(allow_null=True))
    def get_grade(self, submission: Submission) -> Any:
        grade = submission.standing_grade
        return self._grades.to_representation(grade) if grade and self.shows_marks(submission) else None

    @extend_schema_field(AppealSerializer(allow_null=True))
    def get_appeal(self, submission: Submission) -> Any:
        appeal = getattr(submission, "appeal", None)
        return AppealSerializer(appeal).data if appeal and self.shows_marks(submission) else None


class GradeSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    given_by = serializers.ChoiceField(Source.values, source="source")
    teacher = serializers.IntegerField(source="given_by_id", allow_null=True)
    verdict = serializers.ChoiceField(Verdict.values)
    marks = serializers.FloatField(allow_null=True)
    max_marks = serializers.IntegerField()
    certainty = serializers.FloatField()
    review_reason = serializers.CharField(
        source="shown_review_reason", help_text="Set where the marks are only a suggestion."
    )
    feedback = serializers.CharField(source="shown_feedback")
    findings = FindingSerializer(source="shown_findings", many=True)
    created_at = serializers.DateTimeField()


class DecisionSerializer(serializers.Serializer):
    marks = serializers.FloatField(min_value=0, max_value=1000)
    comment = serializers.CharField(
        max_length=MOST_COMMENT_CHARACTERS, allow_blank=True, default="", help_text="Also the reply to an appeal."
    )
    seen_grade_id = serializers.IntegerField(
        min_value=0, help_text="The id of the submission's `grade` when you read it, or 0 if it had none."
    )


class SubmissionFilter(serializers.Serializer):
    student = IdField(required=False)
    assignment = IdField(source="exercise__issuedquestion__sitting__assignment", required=False)
    after = IdField(source="pk__gt", required=False, help_text="Only those with a greater id.")


def _with_details(submissions: QuerySet[Submission]) -> QuerySet[Submission]:
    return submissions.select_related("exercise", "grade", "revision__item", "appeal__decision").order_by("pk")


class SubmissionView(View):
    def submissions(self) -> Any:
        return _with_details(Submission.objects.visible_to(self.user))

    def submission(self) -> Submission:
        return get_object_or_404(self.submissions(), pk=self.kwargs["submission_id"])


class Submissions(SubmissionView):
    @extend_schema(parameters=[SubmissionFilter], responses=SubmissionSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your own answers, or your students', oldest first."""
        # The ids first, or every answer is joined to its details before they are put in order.
        ids = self.submissions().filter(**self.asked(SubmissionFilter)).values_list("pk", flat=True)
        return self.page(
            ids, SubmissionSerializer, lambda shown: _with_details(Submission.objects.filter(pk__in=shown))
        )


class ReviewQueue(SubmissionView):
    permission_classes = [IsTeacher]

    @extend_schema(responses=SubmissionSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The answers that wait for you: undecided, unsure or appealed."""
        return self.page(self.submissions().filter(pk__in=waiting_for(self.user)), SubmissionSerializer)


class OneSubmission(SubmissionView):
    @extend_schema(responses=SubmissionSerializer)
    def get(self, request: Request, submission_id: int) -> Response:
        """One answer, with the grade that stands."""
        return Response(SubmissionSerializer(self.submission(), context={"user": self.user}).data)


class Grades(SubmissionView):
    permission_classes = [IsTeacher]

    @extend_schema(responses=GradeSerializer(many=True))
    def get(self, request: Request, submission_id: int) -> Response:
        """Every grade that the answer has had, oldest first. A suggestion under a blind check is left out."""
        submission = self.submission()
        grades = submission.grades.order_by("pk")
        is_blind = AnswerGroup([submission]).is_blind
        return self.page(grades.filter(review_reason="") if is_blind else grades, GradeSerializer)

    @extend_schema(
        request=DecisionSerializer,
        responses={
            201: GradeSerializer,
            409: OpenApiResponse(description="A teacher has marked it since you read it."),
        },
    )
    def post(self, request: Request, submission_id: int) -> Response:
        """Give a mark. It corrects mastery, and answers any appeal."""
        grade = decide(self.submission(), teacher=self.user, **self.sent(DecisionSerializer))
        return Response(GradeSerializer(grade).data, status.HTTP_201_CREATED)


class Appealing(SubmissionView):
    permission_classes = [IsStudent]

    @extend_schema(request=AppealSerializer, responses=AppealSerializer)
    def post(self, request: Request, submission_id: int) -> Response:
        """Ask your teacher to look at a mark again."""
        appeal = appeal_mark(self.submission(), student=self.user, **self.sent(AppealSerializer))
        return Response(AppealSerializer(appeal).data)
