from django import template

from accounts.routes import path_to
from curriculum.generators import catalogue
from grading.graders import grader_for
from grading.models import Exercise
from questions.content import Part

register = template.Library()


@register.simple_tag
def lesson_url(exercise: Exercise, route: str = "practice:lesson") -> str:
    """With examples as hard as this question, and a way back to it. Empty where its skill has no lesson."""
    item = exercise.revision.item
    if item.skill_id not in catalogue():
        return ""
    return f"{path_to(route, str(item.skill_id))}?from={exercise.pk}&level={item.difficulty}"


@register.filter
def is_answered_in_place(part: Part) -> bool:
    """As on a grid or in a table, which is then part of the question and of its answer."""
    grader = grader_for(part)
    return grader.is_filled_in or not (part.box_keys or part.option_texts or grader.marks_each_line)
