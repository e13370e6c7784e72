from authoring.models.drafting import ClassDrafting, Draft, DraftingRun, DraftStep
from authoring.models.exam import ExamPaper, ExamRun, ExamScript
from authoring.models.experiment import Experiment, Rating
from authoring.models.picture import Picture
from authoring.models.question_import import QuestionImport
from authoring.models.referral import Referral
from authoring.models.report import QuestionReport

__all__ = [
    "ClassDrafting",
    "Draft",
    "DraftStep",
    "DraftingRun",
    "ExamPaper",
    "ExamRun",
    "ExamScript",
    "Experiment",
    "Picture",
    "QuestionImport",
    "QuestionReport",
    "Rating",
    "Referral",
]
