from tests.access.expectations import SIGNED_IN, STUDENT, STUDENTS, TEACHER, TEACHERS, Route
from tests.assignments.homework import assign, begin, sitting_of
from tests.cast import make_revision

A_QUESTION = {"content": {"parts": [{"type": "numeric", "prompt": "Work out $3+4$.", "key": {"answers": ["7"]}}]}}


def api(name, allowed, arguments=lambda cast: [], method="get", data=None):
    return Route(f"api:{name}", allowed, arguments, method, lambda cast: data or {}, is_page=False)


def the_class(cast):
    return [cast.classroom.pk]


def a_question(cast):
    return [make_revision(author=cast.teacher).item_id]


def an_assignment(cast):
    return [assign(cast).pk]


def a_sitting(cast):
    begin(assignment := assign(cast), cast.student)
    return [sitting_of(assignment, cast.student).pk]


def the_answer(cast):
    return [cast.submission.pk]


def new_assignment(cast):
    return {"class_id": cast.classroom.pk, "kind": "mastery", "title": "Go", "skills": ["systems-by-elimination"]}


ROUTES = [
    api("me", SIGNED_IN),
    api("my_assignments", STUDENTS),
    api("start", STUDENT, a_sitting, "post"),
    api("hand_in", STUDENT, a_sitting, "post"),
    api("exercise", STUDENT, lambda cast: [cast.exercise.pk]),
    api("classes", SIGNED_IN),
    api("classes", TEACHERS, method="post", data={"name": "9C", "grade": 9}),
    api("class", TEACHER | STUDENTS, the_class),
    api("class", TEACHER, the_class, "patch", {"is_archived": True}),
    api("roster", TEACHER, the_class),
    api("roster", TEACHER, the_class, "post", {"students": [{"name": "Ann Lee"}]}),
    api("mastery", TEACHER | STUDENT, lambda cast: [cast.student.pk]),
    api("skills", SIGNED_IN),
    api("questions", TEACHERS),
    api("questions", TEACHERS, method="post", data=A_QUESTION),
    api("question", TEACHER, a_question),
    api("question", TEACHER, a_question, "put", A_QUESTION),
    api("withdraw", TEACHER, a_question, "post"),
    api("assignments", TEACHERS),
    Route("api:assignments", TEACHER, method="post", data=new_assignment),
    api("assignment", TEACHER, an_assignment),
    api("assignment", TEACHER, an_assignment, "patch", {"tries": 3}),
    api("assignment", TEACHER, an_assignment, "delete"),
    api("release", TEACHER, an_assignment, "post"),
    api("results", TEACHER, an_assignment),
    api("submissions", SIGNED_IN),
    api("submission", TEACHER | STUDENT, the_answer),
    api("grades", TEACHER, the_answer),
    api("grades", TEACHER, the_answer, "post", {"marks": 1, "seen_grade_id": 0}),
    api("appeal", STUDENT, the_answer, "post", {"reason": "Why?"}),
    api("review", TEACHERS),
    api("no_such_path", frozenset()),
]
