"""The only reading of the database: ids, which tell one question or sitting from another."""

from accounts.models import Classroom, User
from assignments.models import AssignedQuestion, IssuedQuestion, Sitting
from practice.models import Turn
from questions.models import Item


def user(username):
    return User.objects.get(username=username).pk


def classroom(name):
    return Classroom.objects.get(name=name).pk


def sittings():
    return list(Sitting.objects.order_by("pk").values_list("pk", "assignment", "student"))


def questions_set(assignment):
    return list(AssignedQuestion.objects.filter(assignment=assignment.id).values_list("item", flat=True))


def exercises(sitting):
    """By question, in the order in which they were issued."""
    issued = IssuedQuestion.objects.filter(sitting=sitting.id).order_by("pk")
    return dict(issued.values_list("exercise__revision__item", "pk"))


def question_practised(exercise_id):
    return Turn.objects.values_list("exercise__revision__item", flat=True).get(pk=exercise_id)


def generated_questions():
    return list(Item.objects.filter(source="generator").order_by("pk").values_list("pk", flat=True))
