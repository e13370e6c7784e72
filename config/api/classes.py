"""Classes, their rosters, and their students' mastery."""

from django.db import transaction
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.classrooms import create_classroom
from accounts.enrolment import set_archived
from accounts.models import Classroom, User
from accounts.rosters.importing import import_roster
from accounts.rosters.planning import plan_import
from accounts.rosters.reading import LONGEST, MOST_STUDENTS, Entry, checked
from config.api.access import IsTeacher, TeachersWrite
from config.api.practice import MasterySerializer
from config.api.views import View
from profiles.reports import mastery_of


class PersonSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    username = serializers.CharField()
    number = serializers.CharField()
    role = serializers.ChoiceField(User.Role.values)


class ClassSerializer(serializers.Serializer):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField(max_length=80)
    grade = serializers.IntegerField(min_value=1, max_value=12)
    archived_at = serializers.DateTimeField(read_only=True, allow_null=True)


class ClassChangeSerializer(ClassSerializer):
    is_archived = serializers.BooleanField()


class RosterRowSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=LONGEST["name"])
    number = serializers.CharField(max_length=LONGEST["number"], allow_blank=True, default="")


class RosterSerializer(serializers.Serializer):
    students = serializers.ListField(child=RosterRowSerializer(), min_length=1, max_length=MOST_STUDENTS)
    dry_run = serializers.BooleanField(default=False, help_text="Say what would change, and change nothing.")


class RosterChangesSerializer(serializers.Serializer):
    new = serializers.IntegerField()
    joins = serializers.IntegerField(help_text="From another of your classes.")
    updated = serializers.IntegerField()
    same = serializers.IntegerField()


class Me(View):
    @extend_schema(responses=PersonSerializer)
    def get(self, request: Request) -> Response:
        """Whose token or session this is."""
        return Response(PersonSerializer(self.user).data)


class Classes(View):
    permission_classes = [TeachersWrite]

    @extend_schema(responses=ClassSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The classes that you teach or are in, archived ones included."""
        return self.page(Classroom.objects.visible_to(self.user).order_by("pk"), ClassSerializer)

    @extend_schema(request=ClassSerializer, responses={201: ClassSerializer})
    def post(self, request: Request) -> Response:
        """Make a class that you teach."""
        classroom = create_classroom(teacher=self.user, **self.sent(ClassSerializer))
        return Response(ClassSerializer(classroom).data, status.HTTP_201_CREATED)


class ClassView(View):
    def classroom(self) -> Classroom:
        return get_object_or_404(Classroom.objects.visible_to(self.user), pk=self.kwargs["class_id"])


class OneClass(ClassView):
    permission_classes = [TeachersWrite]

    @extend_schema(responses=ClassSerializer)
    def get(self, request: Request, class_id: int) -> Response:
        """One class."""
        return Response(ClassSerializer(self.classroom()).data)

    @extend_schema(request=ClassChangeSerializer, responses=ClassSerializer)
    @transaction.atomic
    def patch(self, request: Request, class_id: int) -> Response:
        """Rename, archive or restore a class."""
        classroom, changes = self.classroom(), self.sent(ClassChangeSerializer, partial=True)
        if "is_archived" in changes:
            set_archived(classroom, teacher=self.user, is_archived=changes.pop("is_archived"))
        if changes:
            Classroom.objects.filter(pk=classroom.pk).update(**changes)
        return Response(ClassSerializer(self.classroom()).data)


class Roster(ClassView):
    permission_classes = [IsTeacher]

    @extend_schema(responses=PersonSerializer(many=True))
    def get(self, request: Request, class_id: int) -> Response:
        """The class's students."""
        return self.page(self.classroom().students.order_by("pk"), PersonSerializer)

    @extend_schema(request=RosterSerializer, responses=RosterChangesSerializer)
    def post(self, request: Request, class_id: int) -> Response:
        """Add and update students, as importing a file does. Nobody is removed, or added twice."""
        classroom, sent = self.classroom(), self.sent(RosterSerializer)
        entries = checked([Entry(row, **student) for row, student in enumerate(sent["students"], 1)])
        plan = (plan_import if sent["dry_run"] else import_roster)(entries, teacher=self.user, classroom=classroom)
        return Response(RosterChangesSerializer(plan.counts).data)


class StudentMastery(View):
    @extend_schema(responses=MasterySerializer(many=True))
    def get(self, request: Request, student_id: int) -> Response:
        """A student's mastery of each skill. `percent` is null until there is enough evidence."""
        student = get_object_or_404(User.objects.visible_to(self.user), pk=student_id)
        return self.page(mastery_of(student), MasterySerializer)
