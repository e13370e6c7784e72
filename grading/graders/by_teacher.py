from django.utils.translation import gettext as _

from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Outcome
from questions.content import PartType


@grades(PartType.DESCRIPTION)
class TeacherMarks(Grader):
    """Stands in for any type that has no grader of its own."""

    name = "by_teacher"
    input_template = "grading/inputs/writing.html"

    def mark(self, marking: Marking) -> Outcome:
        return Outcome.undecided(_("A teacher marks this kind of answer."))
