from tests.access.expectations import SIGNED_IN, STUDENTS, TEACHERS, Route


def a_skill(cast):
    return ["two-step-equations"]


ROUTES = [
    Route("practice:lesson_question", TEACHERS, a_skill, "post", lambda cast: {"asking": "reason"}),
    Route("practice:lesson", SIGNED_IN, a_skill),
    Route("practice:lesson_example", SIGNED_IN, a_skill),
    Route("practice:lesson_together", SIGNED_IN, a_skill),
    Route("practice:lesson_own", STUDENTS, a_skill, is_page=False),
]
