"""The pages on which a teacher sets work and changes its times."""

from tests.year.pages.browser import last_number, url


def _typed(time):
    return f"{time:%Y-%m-%dT%H:%M}"


def set_work(teacher, assignment, kind, questions):
    fields = {
        "due_at": _typed(assignment.due_at),
        "time_limit_minutes": assignment.minutes or "",
        "late_days": assignment.late_days,
        "late_penalty_percent": assignment.late_penalty_percent,
        "marks_release": assignment.marks_release,
        "solutions_release": assignment.solutions_release,
    }
    page = teacher.open("assignments:new", assignment.classroom.id, kind)
    page = teacher.submit(page, "form:has([name=due_at])", fields | questions)
    return last_number(page.expect("The assignment is set").address)


def chosen(questions):
    return {"items": [question.id for question in questions]}


def generated(skill):
    return {"skills": skill, "count": 2}


def on_paper(questions):
    return {
        "label": list(range(1, len(questions) + 1)),
        "marks": [question.out_of for question in questions],
        "skill": [""] * len(questions),
        "key": [question.answer for question in questions],
    }


def move_due_time(teacher, assignment, due_at):
    page = teacher.open("assignments:settings", assignment.id)
    teacher.submit(page, "form:has([name=due_at])", {"due_at": _typed(due_at)}).expect("The changes are saved")


def close(teacher, assignment):
    teacher.post(url("assignments:close", assignment.id)).expect("It is closed")


def release(teacher, assignment):
    form = f"form[action='{url('assignments:release', assignment.id)}']"
    teacher.submit(teacher.open("assignments:live", assignment.id), form, {"solutions": 1})


def extend(teacher, sitting, until):
    _allow(teacher, sitting, {"extended_to": _typed(until)})


def excuse(teacher, sitting):
    _allow(teacher, sitting, {"is_excused": "on"})


def _allow(teacher, sitting, fields):
    page = teacher.open("assignments:work", sitting.id)
    teacher.submit(page, "form:has([name=extended_to])", fields).expect("The changes are saved")
