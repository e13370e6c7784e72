"""Keeping who a student is out of their work, before a model reads it."""

from grading.models import Exercise
from llmgateway.redaction import Redactor


def redactor_for(exercise: Exercise) -> Redactor:
    """A student who read their nickname in the story answers with it. The model reads the story's own name in both."""
    student, in_bank = exercise.student, exercise.revision.question
    stand_ins = {student.nickname.strip(): in_bank.hero} if exercise.question != in_bank else {}
    return Redactor([student.name, student.nickname, student.number], stand_ins=stand_ins)
