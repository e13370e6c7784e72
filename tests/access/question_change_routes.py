from authoring.editor.saving import save_question
from questions.content import Question
from questions.withdrawing import withdraw_question
from tests.access.expectations import TEACHER, Route
from tests.assignments.homework import assign, do, sum_to


def a_set_question(cast):
    do(assignment := assign(cast, sum_to(11)), cast.student, "12")
    return assignment.questions.get().item


def the_question(cast):
    return [a_set_question(cast).pk]


def a_rewritten_question(cast):
    save_question(item := a_set_question(cast), Question(parts=(sum_to(12),)), teacher=cast.teacher, publish=True)
    return [item.pk]


def a_withdrawal(cast):
    withdraw_question(item := a_set_question(cast), teacher=cast.teacher)
    return [item.withdrawals.get().pk]


ROUTES = [
    Route("assignments:withdrawing", TEACHER, the_question),
    Route("assignments:withdrawing", TEACHER, the_question, "post"),
    Route("assignments:undo_withdrawal", TEACHER, a_withdrawal, "post"),
    Route("assignments:question_edit", TEACHER, a_rewritten_question),
    Route("assignments:question_edit", TEACHER, a_rewritten_question, "post"),
    Route("assignments:keep_question", TEACHER, a_rewritten_question, "post", lambda cast: {"kind": "edited"}),
    Route("api:withdraw", TEACHER, the_question, "delete", is_page=False),
]
