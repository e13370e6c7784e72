from tests.access.core_routes import the_class
from tests.access.expectations import STUDENT, STUDENTS, TEACHER, Route


def the_busy_class(cast):
    assert cast.submission.grade
    return the_class(cast)


def the_student(cast):
    return [cast.submission.student_id]


def after_a_mistake(cast):
    assert cast.submission.grade
    return []


ROUTES = [
    Route("practice:summary", STUDENTS, after_a_mistake),
    Route("practice:mistake_book", STUDENTS, after_a_mistake),
    Route("practice:mistake_solution", STUDENT, lambda cast: [cast.submission.pk], is_page=False),
    Route("practice:retry", STUDENT, lambda cast: [cast.submission.pk], "post"),
    Route("profiles:progress", STUDENTS),
    Route("profiles:topics", STUDENTS, is_page=False),
    Route("profiles:skill", STUDENTS, lambda cast: [cast.submission.skill_id]),
    Route("profiles:preferences", STUDENTS),
    Route(
        "profiles:preferences", STUDENTS, method="post", data=lambda cast: {"daily_goal": 5, "likes_brisk_pace": True}
    ),
    Route("profiles:today", TEACHER, the_busy_class),
    Route("profiles:heat_map", TEACHER, the_busy_class),
    Route("profiles:misconceptions", TEACHER, the_busy_class),
    Route("profiles:growth", TEACHER, the_busy_class),
    Route("profiles:student", TEACHER, the_student),
    Route("profiles:answers", TEACHER, the_student),
    Route("profiles:report", TEACHER, the_student),
]
