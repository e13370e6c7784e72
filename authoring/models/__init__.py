from authoring.models.exam import ExamPaper, ExamRun, ExamScript
from authoring.models.picture import Picture
from authoring.models.question_import import QuestionImport
from authoring.models.report import QuestionReport

__all__ = ["ExamPaper", "ExamRun", "ExamScript", "Picture", "QuestionImport", "QuestionReport"]
