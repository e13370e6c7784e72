"""The sparsest school that the forms allow: each is sent with only what it requires."""

import re
from unittest.mock import patch

from django.test import Client
from django.urls import reverse
from django.utils.translation import get_language

from accounts.first_admin import setup_token
from accounts.models import Classroom, User
from assignments.models import Sitting
from authoring.editor.question_form import editor_data
from grading.exercises import set_exercise
from grading.marking import override_grade, record_grade
from grading.models import Exercise, Submission
from grading.outcomes import Outcome
from practice.turns import set_turn
from questions.content import Key, Option, Question
from questions.models import Item, Skill
from questions.parts import PART_TYPES
from questions.parts.matching import Pair
from tests.cast import PASSWORD, Cast, signed_in
from tests.photographed import already_read, confirmed

FOUR = Key(answers=("4",))
ONE_RIGHT = (Option(text="1", credit=1), Option(text="2"))
PROOF = {"points": "A(2, 3), B(0, 0), C(4, 0)", "lines": "AB, AC, BC", "givens": "AB=AC", "goal": "∠ABC=∠ACB"}
# For each type: what the editor requires, and a wrong answer.
TYPES = {
    "choice": ({"options": ONE_RIGHT}, {"choices": 1}),
    "multiple_choice": ({"options": ONE_RIGHT}, {"choices": 1}),
    "true_false": ({"options": (Option(text="True", credit=1), Option(text="False"))}, {"choices": 1}),
    "blanks": ({"prompt": "Fill in _____.", "blanks": (FOUR,)}, {"blanks": "5"}),
    "numeric": ({"key": FOUR}, {"text": "5"}),
    "expression": ({"key": Key(answers=("2x",))}, {"text": "3x"}),
    "calculation": ({"key": FOUR}, {"lines": "5"}),
    "matching": ({"pairs": (Pair(left="a", right="x"), Pair(left="b", right="y"))}, {"matches": ["y", "x"]}),
    "order": ({"items": ("b", "c", "a"), "right_order": (2, 0, 1)}, {"text": "0 1 2"}),
    "table": ({"cells": [{"answer": "4"}]}, {"blanks": "5"}),
    "tree": ({"cells": [{}, {"answer": "1"}], "depths": (0, 1)}, {"blanks": "5"}),
    "venn": ({"cells": [{"answer": "4"}, {}, {}, {}]}, {"blanks": "5"}),
    "chart": ({"cells": [{"name": "a", "answer": "4"}]}, {"blanks": "5"}),
    "grid": ({"grid": {"shape": "points", "low": -6, "high": 6, "answer": "(1, 2)"}}, {"text": "(2, 1)"}),
    "transform": ({"answer": "line (0, 0) (1, 1)", "draws_lines": True}, {"text": "line (0, 0) (1, 0)"}),
    "measurement": ({"key": FOUR, "sheet": {"points": {"A": (3, 4), "B": (7, 4)}}}, {"text": "5"}),
    "construction": (
        {"sheet": {"points": {"A": (3, 4), "B": (7, 4)}}, "loci": "line AB"},
        {"text": "line (1, 1) (2, 2)"},
    ),
    "proof": ({}, {"lines": "AB=AC"}),
    "short_answer": ({}, {"text": "It just is."}),
    "essay": ({}, {"text": "It just is."}),
    "drawing": ({}, None),
    "description": ({"marks": 0}, None),
}
SETTINGS = {"due_at": "2150-03-01T08:00", "who": "class", "late_days": 0, "late_penalty_percent": 0, "tries": 1}
SETTINGS |= {"marks_release": "at_once", "solutions_release": "at_once"}


def send(client, name, /, *arguments, query="", **fields):
    """Every form here redirects when it is accepted."""
    response = client.post(reverse(name, args=arguments) + query, fields)
    assert response.status_code == 302, (
        name,
        fields,
        re.findall(r"(?s)errorlist.{200}|notice error.{300}", response.text),
    )
    return response


def open_school():
    account = {"name": "Head", "username": "head", "password": PASSWORD}
    send(Client(), "accounts:set_up", query=f"?token={setup_token()}", school_name="S", time_zone="UTC", **account)
    admin = User.objects.get()
    for name in ("ng", "oak"):
        send(signed_in(admin), "admin:accounts_user_add", name=name, username=name, role="teacher", is_active="on")
        send(signed_in(User.objects.get(username=name)), "accounts:classrooms", name=f"7 {name}", grade=7)
    classroom, other_classroom = Classroom.objects.order_by("pk")
    for name in ("ann", "bob"):
        send(Client(), "accounts:join", code=classroom.join_code, name=name, username=name, password=PASSWORD)
    people = [User.objects.get(username=name) for name in ("ng", "ann", "bob", "oak")]
    return Cast(admin, *people, classroom, other_classroom)


def set_work(cast):
    teacher = signed_in(cast.teacher)
    for kind in PART_TYPES:
        if kind == "proof":
            fields = {f"p0-{name}": value for name, value in (PROOF | {"type": kind}).items()}
            send(
                teacher,
                "authoring:new_question",
                order="p0",
                language=get_language(),
                difficulty=1,
                save="publish",
                **fields,
            )
        else:
            send(teacher, "authoring:new_question", **editor_data(_question(kind), Item()), save="publish")
    skill = Skill.objects.filter(is_generated=True).first().pk
    for kind, fields in {
        "chosen": {"items": list(Item.objects.order_by("pk").values_list("pk", flat=True))},
        "paper": {"label": ["1", "2"], "marks": [1, 1], "skill": ["", ""], "key": ["", "4"]},
        "generated": {"skills": [skill], "count": 1},
        "mastery": {"skills": [skill]},
    }.items():
        send(teacher, "assignments:new", cast.classroom.pk, kind, **SETTINGS, **fields)


def _question(kind):
    return Question(parts=(PART_TYPES[kind](**{"prompt": "Say which."} | TYPES[kind][0]),))


def leave_answers_waiting(cast):
    """The student answers everything wrongly. The classmate starts nothing."""
    student = signed_in(cast.student)
    for sitting in Sitting.objects.filter(student=cast.student):
        send(student, "assignments:start", sitting.pk)
    # Practice can hold a teacher's question too, as an approved draft does.
    set_turn(set_exercise(cast.student, Item.objects.filter(type="essay").earliest("pk").live, origin="practice"))
    for exercise in Exercise.objects.order_by("pk"):
        kind = exercise.revision.question.parts[0].type
        if kind == "drawing":
            confirmed(already_read(exercise, "1+1"))
        elif kind != "description":
            student.post(reverse("grading:answer", args=[exercise.pk, 0]), TYPES[kind][1])
    for submission in Submission.objects.all():
        if not submission.needs_review:
            record_grade(submission, Outcome.undecided("The checker was not sure."))


# There are more types than one student may have open appeals.
@patch("grading.review.appeals.MOST_OPEN_APPEALS", 100)
def mark_and_appeal(cast):
    student = signed_in(cast.student)
    for submission in Submission.objects.all():
        override_grade(submission, teacher=cast.teacher, marks=0)
        student.post(reverse("grading:appeal", args=[submission.pk]), {"reason": "Why?"})


def enter_a_paper_mark(cast):
    sitting = Sitting.objects.get(student=cast.classmate, assignment__kind="paper")
    box = reverse("assignments:save_mark", args=[sitting.assignment_id, sitting.pk, 1, 0])
    signed_in(cast.teacher).post(box, {"marks": "1"})
    assert Submission.objects.get(student=cast.classmate).grade.marks == 1


def delete_the_teacher(cast):
    """Their questions, assignments and marks are left with no author."""
    cast.teacher.delete()


def withdraw_everything(cast):
    teacher = signed_in(cast.teacher)
    for item in Item.objects.filter(pk__in=Exercise.objects.values("revision__item")):
        send(teacher, "authoring:withdraw", item.pk)
