"""Skills and the question bank. A question holds its keys, so only teachers read one here."""

from typing import Any

from django.conf import settings
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_serializer
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

import mathcore
from api.access import IsTeacher
from api.views import View, named
from authoring.editor.question_form import DIFFICULTIES, MAX_PARTS
from authoring.editor.saving import save_question
from curriculum.browsing import find_skills
from curriculum.search import LONGEST_TERM
from exchange.building import MAX_ANSWERS, MAX_MARKS
from exchange.entries import MAX_QUESTION_CHARACTERS
from questions.content import Question
from questions.models import Item, Revision
from questions.own_skills import skills_for
from questions.random_numbers.filling import AS_WRITTEN
from questions.withdrawing import undo_withdrawal, withdraw_question

WRITABLE_TYPES = ["numeric", "expression", "calculation", "choice", "multiple_choice", "short_answer", "essay"]
A_SUM = {"content": {"parts": [{"type": "numeric", "prompt": "Work out $3+4$.", "key": {"answers": ["7"]}}]}}


def _text(most: int = MAX_QUESTION_CHARACTERS) -> serializers.CharField:
    return serializers.CharField(max_length=most, allow_blank=True, required=False)


class SkillSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    topic = serializers.CharField()
    grade = serializers.IntegerField()
    is_generated = serializers.BooleanField()


class QuestionSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    title = serializers.CharField()
    skill = serializers.CharField(source="skill_id", allow_null=True)
    difficulty = serializers.IntegerField()
    origin = serializers.ChoiceField(Item.Source.values, source="source")
    status = serializers.ChoiceField(Item.Status.values)
    is_shared = serializers.BooleanField()
    revision = serializers.IntegerField(source="live.number")
    standing = serializers.ChoiceField(Revision.Standing.values, source="live.standing")
    content = serializers.DictField(source="live.content", help_text="The stem and parts, with keys and solutions.")


class KeySerializer(serializers.Serializer):
    answers = serializers.ListField(child=serializers.CharField(max_length=500), min_length=1, max_length=MAX_ANSWERS)
    form = serializers.ChoiceField([*sorted(map(str, mathcore.FORMS)), AS_WRITTEN], required=False)
    unit = serializers.CharField(max_length=40, required=False)


class OptionSerializer(serializers.Serializer):
    text = serializers.CharField(max_length=2000)
    credit = serializers.FloatField(min_value=-1, max_value=1, default=0, help_text="Its share of the marks.")


class PartSerializer(serializers.Serializer):
    type = serializers.ChoiceField(WRITABLE_TYPES)
    prompt = _text()
    marks = serializers.IntegerField(min_value=1, max_value=MAX_MARKS, default=1)
    given = _text(500)
    key = KeySerializer(required=False)
    options = serializers.ListField(child=OptionSerializer(), max_length=MAX_ANSWERS, required=False)
    keeps_order = serializers.BooleanField(required=False, help_text="The options are not shuffled.")
    reference = _text()
    hints = serializers.ListField(child=serializers.CharField(max_length=2000), max_length=10, required=False)


class RandomNumbersSerializer(serializers.Serializer):
    definitions = serializers.ListField(child=serializers.CharField(), help_text="Such as a = 2..9, used as [[a]].")
    conditions = serializers.ListField(child=serializers.CharField(), required=False, help_text="Such as a != b.")


class ContentSerializer(serializers.Serializer):
    language = serializers.ChoiceField(list(dict(settings.LANGUAGES)), default="en")
    stem = _text()
    parts = serializers.ListField(child=PartSerializer(), min_length=1, max_length=MAX_PARTS)
    numbers = RandomNumbersSerializer(required=False)


@extend_schema_serializer(examples=[OpenApiExample("A sum", A_SUM, request_only=True)])
class NewQuestionSerializer(serializers.Serializer):
    title = _text(200)
    skill = serializers.CharField(max_length=80, required=False)
    difficulty = serializers.IntegerField(min_value=1, max_value=max(DIFFICULTIES), required=False)
    is_shared = serializers.BooleanField(required=False)
    overrule_text_mismatch = serializers.BooleanField(
        required=False, help_text="Publish it although the validator reads the text as asking for something else."
    )
    content = ContentSerializer()


class QuestionFilter(serializers.Serializer):
    skill = serializers.CharField(max_length=80, required=False)
    origin = serializers.ChoiceField(Item.Source.values, source="source", required=False)
    status = serializers.ChoiceField(Item.Status.values, required=False)


class SkillFilter(serializers.Serializer):
    term = serializers.CharField(max_length=LONGEST_TERM, required=False, help_text="Any name for it. Best first.")


class Skills(View):
    @extend_schema(parameters=[SkillFilter], responses=SkillSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Every skill, or those that a term finds."""
        asked = SkillFilter(data=request.query_params)
        asked.is_valid(raise_exception=True)
        if term := asked.validated_data.get("term"):
            skills = skills_for(self.user).in_bulk(found := find_skills(self.user, term))
            return self.page([skills[each] for each in found if each in skills], SkillSerializer)
        return self.page(skills_for(self.user), SkillSerializer)


class BankView(View):
    permission_classes = [IsTeacher]

    def bank(self) -> Any:
        return Item.objects.visible_to(self.user).exclude(live=None).select_related("live")

    def publish(self, item: Item) -> Any:
        fields = self.sent(NewQuestionSerializer)
        question = Question.from_json(fields.pop("content"))
        if "skill" in fields:
            [fields["skill"]] = named(skills_for(self.user), [fields["skill"]], "skill")
        save_question(item, question, teacher=self.user, publish=True, **fields)
        return QuestionSerializer(item).data


class Questions(BankView):
    @extend_schema(parameters=[QuestionFilter], responses=QuestionSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your own, shared and generated questions."""
        return self.page(self.bank().filter(**self.asked(QuestionFilter)).order_by("pk"), QuestionSerializer)

    @extend_schema(request=NewQuestionSerializer, responses={201: QuestionSerializer})
    def post(self, request: Request) -> Response:
        """Publish a question. It must pass the validator."""
        return Response(self.publish(Item(source=Item.Source.TEACHER, author=self.user)), status.HTTP_201_CREATED)


class OneQuestion(BankView):
    @extend_schema(responses=QuestionSerializer)
    def get(self, request: Request, question_id: int) -> Response:
        """One question, as its live revision has it."""
        return Response(QuestionSerializer(get_object_or_404(self.bank(), pk=question_id)).data)

    @extend_schema(request=NewQuestionSerializer, responses=QuestionSerializer)
    def put(self, request: Request, question_id: int) -> Response:
        """Publish a new revision of a question of yours. Marks already given stay."""
        return Response(self.publish(get_object_or_404(self.bank(), pk=question_id)))


class Withdrawal(BankView):
    @extend_schema(request=None, responses=QuestionSerializer)
    def post(self, request: Request, question_id: int) -> Response:
        """Withdraw a question from the bank. Answers to it stop counting in your own running classes."""
        item = get_object_or_404(self.bank(), pk=question_id)
        withdraw_question(item, teacher=self.user)
        return Response(QuestionSerializer(item).data)

    @extend_schema(request=None, responses=QuestionSerializer)
    def delete(self, request: Request, question_id: int) -> Response:
        """Undo the latest withdrawal of this question that is yours to undo. With none, nothing changes."""
        item = get_object_or_404(self.bank(), pk=question_id)
        if withdrawal := item.withdrawals.undoable_by(self.user).first():
            undo_withdrawal(withdrawal, teacher=self.user)
            item.refresh_from_db()
        return Response(QuestionSerializer(item).data)
