import io
from dataclasses import replace

from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import ApiToken, User
from accounts.tokens import issue_token
from api import access
from questions.content import Figure, Step
from questions.parts import TreePart
from questions.parts.gaps import Cell
from tests.access.api_routes import A_QUESTION
from tests.assignments.homework import assign, do, enrol
from tests.cast import practise, signed_in


def program_of(user, *, is_read_only=False):
    client = Client(enforce_csrf_checks=True)
    headers = {"Authorization": f"Bearer {issue_token(user, name='Tests', is_read_only=is_read_only)}"}

    def call(method, path, body=None, status=200):
        options = {"content_type": "application/json"} if method != "get" else {}
        response = getattr(client, method)(f"/api/v1/{path}", body or {}, headers=headers, **options)
        assert response.status_code == status, response.content
        return response.json()

    return call


def test_a_term_can_be_run_with_tokens_and_a_student_sees_only_released_marks(cast):
    teacher = program_of(cast.teacher)
    class_id = teacher("post", "classes/", {"name": "9C", "grade": 9}, 201)["id"]
    roster = {"students": [{"name": "陈静", "number": "0107"}]}
    assert teacher("post", f"classes/{class_id}/roster/", roster | {"dry_run": True})["new"] == 1
    assert [teacher("post", f"classes/{class_id}/roster/", roster)["new"] for _time in range(2)] == [1, 0]
    question = teacher("post", "questions/", A_QUESTION | {"skill": "systems-by-elimination"}, 201)["id"]
    quiz = {
        "class_id": class_id,
        "kind": "chosen",
        "title": "Quiz",
        "questions": [question],
        "marks_release": "by_hand",
    }
    assignment = teacher("post", "assignments/", quiz, 201)["id"]

    student = program_of(User.objects.get(number="0107"))
    sitting = student("get", "me/assignments/")["results"][0]["sitting"]["id"]
    [exercise] = student("post", f"sittings/{sitting}/start/")["exercises"]
    student("post", f"exercises/{exercise}/parts/0/answers/", {"answer": {"text": "8"}})
    student("post", f"sittings/{sitting}/hand-in/")
    [answer] = student("get", "submissions/", {"assignment": assignment})["results"]
    assert answer["grade"] is student("get", "me/assignments/")["results"][0]["percent"] is None
    assert student("get", f"exercises/{exercise}/")["parts"][0]["grade"] is None

    teacher("post", f"assignments/{assignment}/release/")
    student("post", f"submissions/{answer['id']}/appeal/", {"reason": "A slip of the thumb."})
    [waiting] = teacher("get", "review/")["results"]
    decision = {"marks": 0.5, "comment": "Half, then.", "seen_grade_id": waiting["grade"]["id"]}
    teacher("post", f"submissions/{answer['id']}/grades/", decision, 201)
    teacher("post", f"submissions/{answer['id']}/grades/", decision, 409)
    marked = student("get", f"submissions/{answer['id']}/")
    assert (marked["grade"]["marks"], marked["appeal"]["reply"]) == (0.5, "Half, then.")
    assert teacher("get", f"assignments/{assignment}/results/")["results"][0]["percent"] == 50
    mastery = teacher("get", f"students/{answer['student']}/mastery/", {"page_size": 200})["results"]
    assert sum(skill["answers"] for skill in mastery) == 1


def test_a_token_is_shown_once_stored_hashed_and_stops_when_revoked(cast):
    teacher = signed_in(cast.teacher)
    secret = teacher.post(reverse("accounts:tokens"), {"name": "Reports", "is_read_only": "on"}).context["secret"]
    assert secret not in teacher.get(reverse("accounts:tokens")).text + str(ApiToken.objects.values().get())
    program = Client(headers={"Authorization": f"Bearer {secret}"})
    assert program.get("/api/v1/me/").json()["username"] == "teacher"
    assert program.post("/api/v1/classes/", {"name": "9C", "grade": 9}, "application/json").status_code == 403
    assert program.get(reverse("accounts:classrooms")).status_code == 302
    teacher.post(reverse("accounts:revoke_token", args=[ApiToken.objects.get().pk]))
    assert program.get("/api/v1/me/").status_code == 401


def test_the_limit_is_shared_by_a_persons_tokens_and_spares_everyone_else(cast, monkeypatch):
    monkeypatch.setattr(access, "REQUEST_LIMIT", replace(access.REQUEST_LIMIT, guesses=2))
    for status in (200, 200, 429):
        program_of(cast.teacher)("get", "me/", status=status)
    program_of(cast.student)("get", "me/")


def test_lists_are_paged_leave_out_other_classes_and_take_a_fixed_number_of_queries(cast):
    teacher, assignment = program_of(cast.teacher), assign(cast)
    do(assignment, cast.student, "11")
    lists = ["submissions/", "assignments/", "questions/", f"classes/{cast.classroom.pk}/roster/"]

    def queries():
        with CaptureQueriesContext(connection) as made:
            for path in [*lists, f"assignments/{assignment.pk}/results/"]:
                teacher("get", path)
        return sum("accounts_throttle" not in query["sql"] and "UPDATE" not in query["sql"] for query in made)

    few = queries()
    for student in enrol(cast, *(f"pupil-{number}" for number in range(50)))[:5]:
        do(assign(cast, students=[student]), student, "11")
    assert queries() == few
    roster = teacher("get", lists[-1])
    assert (roster["count"], len(roster["results"]), roster["next"][-6:]) == (52, 50, "page=2")
    assert [program_of(cast.other_teacher)("get", path)["count"] for path in lists[:3]] == [0, 0, 0]
    assert program_of(cast.classmate)("get", "submissions/")["count"] == 0


def test_the_schema_is_valid_and_complete():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())


def test_a_wrong_path_or_an_enormous_id_is_refused_in_json(cast):
    for path in ("classes/seven/", "classes", f"classes/{10**30}/", f"submissions/{10**30}/grades/"):
        assert program_of(cast.teacher)("get", path, status=404)["detail"]


def test_a_question_read_and_sent_back_keeps_its_random_numbers(cast):
    teacher = program_of(cast.teacher)
    part = {"type": "numeric", "prompt": "Work out $[[a]]+4$.", "key": {"answers": ["[[a+4]]"], "form": "as_written"}}
    content = {"parts": [part], "numbers": {"definitions": ["a = 2..9"], "conditions": ["a != 4"]}}
    made = teacher("post", "questions/", {"content": content}, 201)
    again = teacher("put", f"questions/{made['id']}/", {"content": made["content"]})
    assert (again["content"], again["revision"], again["standing"]) == (content, 1, "proved")


def test_a_program_is_sent_a_layout_without_its_key_and_then_the_figures_of_the_solution(cast):
    step = Step(text="Split it.", figure=Figure(svg="<svg></svg>", alt="A tree"))
    cells = (Cell(text="91"), Cell(text="7"), Cell(answer="13"))
    exercise = practise(cast.student, TreePart(holds="factors", cells=cells, depths=(0, 1, 1), solution=(step,)))
    student = program_of(cast.student)
    [part] = student("get", f"exercises/{exercise.pk}/")["parts"]
    assert part["layout"]["depths"] == [0, 1, 1]
    assert [(cell["number"], cell["text"]) for cell in part["layout"]["cells"]] == [(0, "91"), (0, "7"), (1, "")]
    assert "13" not in str(part)
    student("post", f"exercises/{exercise.pk}/parts/0/answers/", {"answer": {"blanks": ["13"]}})
    [part] = student("get", f"exercises/{exercise.pk}/")["parts"]
    assert part["solution"][0]["figure"]["alt"] == "A tree"
