from grading.models.exercise import Exercise
from grading.models.grade import Grade
from grading.models.submission import Submission

__all__ = ["Exercise", "Grade", "Submission"]
