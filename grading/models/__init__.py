from grading.models.exercise import Exercise
from grading.models.grade import Grade
from grading.models.option_order import OptionOrder
from grading.models.photo import LineCorrection, PhotoAnswer, PhotoLine, PhotoPage
from grading.models.pile import Pile, PilePage
from grading.models.review import Appeal, SavedComment
from grading.models.submission import Submission
from grading.models.suggestion import Explanation, Learning, MarkingChoice, Suggestion
from grading.models.uncounted import UncountedAnswer

__all__ = [
    "Appeal",
    "Exercise",
    "Explanation",
    "Grade",
    "Learning",
    "LineCorrection",
    "MarkingChoice",
    "OptionOrder",
    "PhotoAnswer",
    "PhotoLine",
    "PhotoPage",
    "Pile",
    "PilePage",
    "SavedComment",
    "Submission",
    "Suggestion",
    "UncountedAnswer",
]
