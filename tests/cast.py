"""The people in every test, and small questions to set them."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, cached_property
from threading import Barrier

from django.contrib.auth.hashers import make_password
from django.db import connections
from django.test import Client
from django.urls import reverse

from accounts.classrooms import create_classroom
from accounts.enrolment import enrol
from accounts.models import Classroom, User
from grading.exercises import set_exercise
from grading.submit import submit_answer
from practice.turns import set_turn
from questions.answers import Answer
from questions.bank import store_revision
from questions.content import Key, Misconception, Question, Step
from questions.models import Item, Revision, Skill
from questions.parts import NumericPart

PASSWORD = "seven green pencils"
ADD_FRACTIONS = NumericPart(
    prompt=r"Work out $\frac{1}{2}+\frac{1}{3}$.",
    given="1/2+1/3",
    key=Key(answers=("5/6",), form="lowest_terms"),
    hints=("Find a common denominator.", "Both denominators go into six."),
    solution=(Step(text="Write both in sixths.", maths=r"\frac{3}{6}+\frac{2}{6}"),),
    misconceptions=(Misconception(name="added-denominators", response="2/5", feedback="Denominators are not added."),),
)


@dataclass
class Cast:
    admin: User
    teacher: User
    student: User
    classmate: User
    other_teacher: User
    classroom: Classroom
    other_classroom: Classroom

    @cached_property
    def exercise(self):
        """An open practice question of the student's, whose answer is 5/6."""
        return practise(self.student, ADD_FRACTIONS)

    @cached_property
    def submission(self):
        """The student's wrong first try at another."""
        return answer(practise(self.student, ADD_FRACTIONS), "2/5")


@cache
def _password_hash():
    return make_password(PASSWORD, salt="the same at every run, too")


def make_user(username, role=User.Role.STUDENT, **fields):
    fields = {"name": username.replace("-", " ").title()} | fields
    return User.objects.create(username=username, role=role, password=_password_hash(), **fields)


def make_cast():
    teacher, other_teacher = make_user("teacher", User.Role.TEACHER), make_user("other-teacher", User.Role.TEACHER)
    student, classmate = make_user("student"), make_user("classmate")
    classroom = create_classroom(teacher=teacher, name="7A")
    enrol(classroom, student, classmate)
    other_classroom = create_classroom(teacher=other_teacher, name="8B")
    admin = make_user("admin", User.Role.ADMIN)
    return Cast(admin, teacher, student, classmate, other_teacher, classroom, other_classroom)


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def make_revision(*parts, stem="", figure=None, skill_id=None, author=None, difficulty=1):
    """A published question. It goes round the validator, so that a test can set exactly what it needs."""
    item = Item(
        skill_id=skill_id or Skill.objects.filter(is_generated=True).values_list("pk", flat=True)[0],
        source=Item.Source.TEACHER,
        status=Item.Status.PUBLISHED,
        author=author,
        difficulty=difficulty,
    )
    question = Question(stem=stem, figure=figure, parts=parts or (ADD_FRACTIONS,))
    return store_revision(item, question, standing=Revision.Standing.NOT_CHECKABLE, author=author)


def practise(student, *parts, **question):
    """Make a question the one that the student's practice page shows."""
    return set_turn(set_exercise(student, make_revision(*parts, **question), origin="practice")).exercise


def answer(exercise, text="", *, part=0, at=None, **fields):
    return submit_answer(exercise, part, Answer(text=text, **fields), at=at).parts[part].latest


def at_once(*actions):
    """Run each action on a database connection of its own, all released together. Needs `transactional_db`."""
    barrier = Barrier(len(actions))

    def run(action):
        try:
            barrier.wait()
            return action()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))


def unfolded_book(student):
    """The mistake book's text, with each solution that it fetches."""
    client = signed_in(student)
    page = client.get(reverse("practice:mistake_book")).text
    return "".join([page, *(client.get(fold).text for fold in re.findall(r'<details hx-get="([^"]+)"', page))])
