"""Requests with an input of full size, which the routes' own small ones do not show. They are committed."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import Any, NamedTuple

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from accounts.classrooms import create_classroom
from accounts.pages.rosters import sealed
from accounts.rosters.reading import read_roster
from assignments.composing import chosen_question
from assignments.drawing_ahead import draw_ahead
from assignments.editing import set_assignment, usual_due_time
from authoring.editor.saving import save_question
from authoring.importing import hold_import
from benchmarks.interfaces import inputs
from benchmarks.interfaces.schools import QUESTIONS_IN_THE_BANK, School, set_homework, some_skills
from benchmarks.interfaces.table import Kind
from benchmarks.interfaces.timing import Case, asking, client_of
from benchmarks.load.lesson import phone_photo
from benchmarks.load.speed import SENT_SIZE
from exchange.reading import read_questions
from questions.content import Question
from tests import printed_pages
from tests.assignments.homework import do, sum_to
from tests.assignments.scripts import on_own_paper, page_file
from tests.cast import make_revision, practise
from tests.photographed import SOLVE, filled_sheet, upload

PAGES_IN_A_PILE, QUESTIONS_IN_A_FILE, STUDENTS_IN_A_ROSTER = 6, 500, 500


class Request(NamedTuple):
    arguments: list[Any]
    data: dict[str, Any]
    # Where a form is sent back with its errors, nothing was done.
    status: int = 302


def _new_homework(school: School) -> Request:
    settings = {"who": "class", "due_at": f"{usual_due_time():%Y-%m-%dT%H:%M}", "late_days": 0, "tries": 2}
    release = {"marks_release": "at_once", "solutions_release": "at_once", "late_penalty_percent": 0}
    questions = {"skills": [skill.pk for skill in some_skills(school.chance)], "count": 20}
    return Request([school.classroom.pk, "generated"], settings | release | questions)


def _starting(school: School) -> Request:
    return Request([set_homework(school.classroom, school.chance, "New").sittings.get(student=school.student).pk], {})


def _starting_once_drawn(school: School) -> Request:
    """As after the worker has seen the new work, which takes it a few seconds."""
    homework = set_homework(school.classroom, school.chance, "New")
    draw_ahead(homework.pk)
    return Request([homework.sittings.get(student=school.student, drawn_ahead__isnull=False).pk], {})


def _printing(school: School) -> Request:
    return Request([set_homework(school.classroom, school.chance, "Printed").pk], {"versions": ""})


def _regrade(school: School) -> Request:
    total = school.chance.randint(20, 900)
    item = make_revision(sum_to(total), author=school.teacher).item
    usual = {"kind": "chosen", "title": "Mended", "due_at": usual_due_time(), "questions": [chosen_question(item)]}
    assignment = set_assignment(teacher=school.teacher, classroom=school.classroom, **usual)
    for student in school.classroom.students.all():
        do(assignment, student, str(total + school.chance.randint(0, 1)))
    mended = save_question(item, Question(parts=(sum_to(total + 1),)), teacher=school.teacher, publish=True)
    return Request([item.pk], {"revision": mended.pk, "is_the_same_question": "on"})


def _question_file(school: School) -> Request:
    text = inputs.numbered_questions(QUESTIONS_IN_A_FILE, school.chance)
    return Request([], {"file": SimpleUploadedFile("questions.txt", text.encode())})


def _confirming_questions(school: School) -> Request:
    batch = read_questions(inputs.numbered_questions(QUESTIONS_IN_A_FILE, school.chance))
    return Request([hold_import(batch, teacher=school.teacher, name="questions.txt").pk], {"skill": ""})


def _roster(school: School) -> str:
    people = enumerate(inputs.names(STUDENTS_IN_A_ROSTER, school.chance))
    year = school.chance.getrandbits(20)
    return "\n".join(["Name,Class", *(f"{name},Set {year}-{number // 50}" for number, name in people)])


def _class_list(school: School) -> Request:
    classroom = create_classroom(teacher=school.teacher, name=f"New {school.chance.getrandbits(20)}")
    return Request(
        [classroom.pk], {"previewed": sealed(read_roster("\n".join(inputs.names(50, school.chance))).entries)}
    )


def _pile(school: School) -> Request:
    students = school.chance.sample(list(school.classroom.students.all()), PAGES_IN_A_PILE)
    sheets = [
        filled_sheet(*((practise(each), f"{school.chance.randint(2, 9)}") for _ in range(3))) for each in students
    ]
    return Request([], {"pages": [upload(sheet) for sheet in sheets]})


def _scripts(school: School) -> Request:
    pages = [page_file(number % 2, str(school.chance.randint(10, 99))) for number in range(PAGES_IN_A_PILE)]
    return Request([on_own_paper(school).pk], {"pages": [SimpleUploadedFile("scan.jpg", page) for page in pages]})


def _worksheet(school: School) -> Request:
    lines = inputs.numbered_questions(6, school.chance).replace("$", "").replace("\\times", "x").splitlines()
    pdf = printed_pages.pdf(printed_pages.column(30, 40, *lines))
    return Request([school.classroom.pk], {"sheet": SimpleUploadedFile("sheet.pdf", pdf)})


def _photo(school: School) -> Request:
    pages = SimpleUploadedFile("photo.jpg", phone_photo(SENT_SIZE))
    return Request([practise(school.student, SOLVE).pk, 0], {"pages": pages})


def _case(
    name: str,
    route: str,
    request: Callable[[School], Request],
    kind: Kind = Kind.BULK,
    *,
    method: str = "post",
    has_jobs: bool = False,
) -> Case:
    def stage(school: School) -> nullcontext:
        def trial() -> nullcontext:
            arguments, data, status = request(school)
            client = client_of(school.student if kind == Kind.STUDENT else school.teacher)
            return nullcontext(asking(client, method, reverse(route, args=arguments), data, statuses=[status]))

        return nullcontext(trial)

    return Case(name, kind, stage, route, repeats=1 if kind == Kind.BULK else 3, has_jobs=has_jobs)


def heavy_cases() -> Iterator[Case]:
    for kind in ("gift", "qti", "xml"):
        name = f"export {QUESTIONS_IN_THE_BANK} questions as {kind}"
        yield _case(name, "authoring:export", lambda _, kind=kind: Request([], {"format": kind}, 200), method="get")
    yield _case(
        "export the gradebook as xlsx",
        "assignments:export",
        lambda school: Request([school.classroom.pk, "xlsx"], {}, 200),
        method="get",
    )
    yield _case("set 20 generated questions", "assignments:new", _new_homework)
    yield _case("start 10 generated questions", "assignments:start", _starting_once_drawn, Kind.STUDENT)
    yield _case("start 10 generated questions before they are drawn", "assignments:start", _starting, Kind.STUDENT)
    yield _case("issue 50 versions of 10 questions to print", "assignments:print", _printing, has_jobs=True)
    yield _case("regrade a class's answers", "assignments:question_edit", _regrade, has_jobs=True)
    yield _case(f"read a file of {QUESTIONS_IN_A_FILE} questions", "authoring:start_import", _question_file)
    yield _case(f"import {QUESTIONS_IN_A_FILE} questions", "authoring:import", _confirming_questions, has_jobs=True)
    yield _case("import a class of 50", "accounts:roster", _class_list)
    yield _case(
        f"preview a roster of {STUDENTS_IN_A_ROSTER}",
        "accounts:school_roster",
        lambda school: Request([], {"pasted": _roster(school)}, 200),
    )
    yield _case(
        f"import a roster of {STUDENTS_IN_A_ROSTER}",
        "accounts:school_roster",
        lambda school: Request([], {"previewed": sealed(read_roster(_roster(school)).entries)}),
    )
    yield _case("upload a worksheet", "assignments:upload_sheet", _worksheet, has_jobs=True)
    yield _case("send a photo", "grading:take_photo", _photo, Kind.STUDENT, has_jobs=True)
    yield _case(f"scan {PAGES_IN_A_PILE} printed sheets", "grading:piles", _pile, has_jobs=True)
    yield _case(f"scan {PAGES_IN_A_PILE} pages of scripts", "assignments:scripts", _scripts, has_jobs=True)
