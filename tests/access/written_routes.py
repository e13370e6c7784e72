from tests.access.expectations import STUDENT, TEACHER, TEACHERS, Route


def the_feedback(cast):
    return [cast.submission.exercise_id, 0, cast.submission.grade_id, 0]


ROUTES = [
    Route("grading:accuracy", TEACHERS),
    Route(
        "grading:marking_choice",
        TEACHERS,
        method="post",
        data=lambda cast: {"question_type": "essay", "blind_percent": 10},
    ),
    Route("grading:learning", TEACHER, lambda cast: [cast.submission.pk], is_page=False),
    Route("grading:why", STUDENT, the_feedback, is_page=False),
    Route("grading:reworded", STUDENT, the_feedback, "post"),
]
