from accounts.invitations import issue_password_link
from tests.access.expectations import ANONYMOUS, EVERYONE, SIGNED_IN, STUDENT, STUDENTS, TEACHER, TEACHERS, Route
from tests.cast import make_user


def the_class(cast):
    return [cast.classroom.pk]


def the_part(cast):
    return [cast.exercise.pk, 0]


def a_password_link(cast):
    return issue_password_link(make_user("invited")).split("/")[2:4]


ROUTES = [
    Route("home", EVERYONE, is_page=False),
    Route("welcome", EVERYONE, is_page=False),
    Route("enter_demo", frozenset(), lambda cast: ["teacher"], "post"),
    Route("admin_sign_in", EVERYONE, is_page=False),
    Route("accounts:set_up", EVERYONE, is_page=False),
    Route("accounts:sign_in", EVERYONE),
    Route("accounts:sign_out", SIGNED_IN, method="post"),
    Route("accounts:join", ANONYMOUS | STUDENTS),
    Route("accounts:language", EVERYONE, method="post"),
    Route("accounts:change_password", SIGNED_IN),
    Route("accounts:choose_password", EVERYONE, a_password_link),
    Route("accounts:classrooms", TEACHERS),
    Route("accounts:classroom", TEACHER, the_class, is_page=False),
    Route("accounts:students", TEACHER, the_class),
    Route("accounts:joining", TEACHER, the_class, "post"),
    Route("accounts:unlock", TEACHER, lambda cast: [cast.classroom.pk, cast.student.pk], "post"),
    Route("grading:exercise", STUDENT, lambda cast: [cast.exercise.pk], is_page=False),
    Route("grading:answer", STUDENT, the_part, "post", lambda cast: {"text": "5/6"}),
    Route("grading:draft", STUDENT, the_part, "post", lambda cast: {"text": "5/"}),
    Route("grading:ticks", STUDENT, the_part, "post", lambda cast: {"lines": "3/6+2/6"}),
    Route("grading:shown", STUDENT, lambda cast: [cast.exercise.pk], "post"),
    Route("grading:calculator", SIGNED_IN, is_page=False),
    Route("grading:review_queue", TEACHERS),
    Route("grading:submission", TEACHER, lambda cast: [cast.submission.pk]),
    Route("grading:submission", TEACHER, lambda cast: [cast.submission.pk], "post", lambda cast: {"marks": 1}),
    Route("api:docs", SIGNED_IN),
    Route("api:schema", SIGNED_IN, is_page=False),
    Route("api:next", STUDENTS, method="post"),
    Route("api:submit", STUDENT, the_part, "post", lambda cast: {"answer": {"text": "5/6"}}),
    Route("api:hint", STUDENT, lambda cast: [*the_part(cast), 1], "post"),
    Route("api:give_up", STUDENT, the_part, "post"),
    Route("api:my_mastery", STUDENTS, is_page=False),
    Route("practice:home", STUDENTS),
    Route("practice:next", STUDENTS, is_page=False),
    Route("practice:turn", STUDENT, lambda cast: [cast.submission.exercise_id]),
]
