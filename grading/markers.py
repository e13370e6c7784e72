"""Which teachers an answer waits for."""

from collections import defaultdict
from collections.abc import Sequence

from accounts.models import Classroom, Enrolment
from grading.models import Submission


def markers_of(answers: Sequence[Submission]) -> dict[Submission, set[int]]:
    """Teachers' ids. An archived class's answers have none, since nothing may mark them on a teacher's behalf."""
    of_class, of_student = defaultdict(set), defaultdict(set)
    classrooms = Classroom.objects.current().filter(pk__in={each.exercise.classroom_id for each in answers})
    for classroom_id, teacher_id in classrooms.exclude(teachers=None).values_list("pk", "teachers"):
        of_class[classroom_id].add(teacher_id)
    stays = Enrolment.objects.current().filter(student__in={each.student_id for each in answers})
    for student_id, teacher_id in stays.exclude(classroom__teachers=None).values_list("student", "classroom__teachers"):
        of_student[student_id].add(teacher_id)
    return {
        each: of_class[each.exercise.classroom_id] if each.exercise.classroom_id else of_student[each.student_id]
        for each in answers
    }
