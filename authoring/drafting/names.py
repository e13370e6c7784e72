"""Keeping people's names out of whatever a teacher wrote, before a model reads it."""

from django.db.models import Q

from accounts.models import Classroom, User
from llmgateway.redaction import Redactor


def names_in(classroom: Classroom) -> list[str]:
    """Of the class, its teachers, and their other classes, whose students they may well mention."""
    teachers = classroom.teachers.all()
    classes = Classroom.objects.current().filter(teachers__in=teachers)
    students = User.objects.filter(Q(enrolments__classroom=classroom) | Q(enrolments__classroom__in=classes)).distinct()
    return [term for person in (*students, *teachers) for term in (person.name, person.nickname, person.number) if term]


def without_names(words: str, classroom: Classroom) -> str:
    return Redactor(names_in(classroom)).text(words)
