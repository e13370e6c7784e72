from grading.review.appeals import appeal_mark
from tests.access.expectations import STUDENT, TEACHER, TEACHERS, Route


def an_appealed_question(cast):
    appeal_mark(cast.submission, student=cast.student, reason="I added the tops and the bottoms.")
    return [cast.submission.revision_id, 0]


def a_decision(cast):
    return {"marks": 1, "answers": f"{cast.submission.pk}:{cast.submission.grade_id}"}


ROUTES = [
    Route("grading:review_question", TEACHER, an_appealed_question),
    Route("grading:review_question", TEACHER, an_appealed_question, "post", a_decision),
    Route("grading:review_names", TEACHERS, method="post"),
    Route("grading:saved_comments", TEACHERS),
    Route("grading:appeal", STUDENT, lambda cast: [cast.submission.pk]),
    Route("grading:appeal", STUDENT, lambda cast: [cast.submission.pk], "post", lambda cast: {"reason": "Why?"}),
]
