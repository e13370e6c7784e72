"""3. A class's marks change only by its own students' work or its own teachers' act."""

from tests.year.pages import marking, working
from tests.year.report import Invariant


def check_gradebook(year, classroom, cells):
    now = year.school.now
    sittings = [sitting for sitting in year.school.sittings if sitting.classroom is classroom]
    state = "a running" if classroom.is_running else "an archived"
    for sitting in sittings:
        before, after = classroom.cells.get(sitting.id), cells.get(sitting.id)
        detail = f"{sitting}: {before} became {after}"
        if sitting.has_answers:
            year.expect(after is not None, Invariant.MARKS, "a student's marks leave the gradebook", detail)
        is_kept = before is not None and (after is not None or sitting.is_current)
        if is_kept and classroom.causes.get(sitting.id) == sitting.causes(now):
            year.expect(before == after, Invariant.MARKS, f"{state} class's gradebook changes by itself", detail)
    classroom.cells, classroom.causes = cells, {sitting.id: sitting.causes(now) for sitting in sittings}


def check_queue(year, teacher):
    browser = year.browser(teacher)
    waiting = marking.waiting_in_api(browser)
    for sitting, work, each in year.school.tries():
        detail = f"{teacher.name}, answer {each.id} of {sitting}"
        if teacher not in sitting.classroom.teachers:
            year.expect(each.id not in waiting, Invariant.MARKS, "To mark holds another class's work", detail)
        elif sitting.classroom.is_running and (each.has_open_appeal or (each is work.tries[-1] and each.marks is None)):
            year.expect(each.id in waiting, Invariant.ANSWERS, "To mark lacks an answer that waits", detail)
    on_screen = marking.waiting_on_screen(browser)
    detail = f"{teacher.name}: {on_screen} and {len(waiting)}"
    year.expect(on_screen == len(waiting), Invariant.AGREEMENT, "To mark and the API differ", detail)


def check_to_do(year, student):
    to_do = working.to_do(year.browser(student))
    for sitting in year.school.sittings:
        if sitting.student == student and not sitting.is_current:
            year.expect(sitting.id not in to_do, Invariant.MARKS, "a former class's work is in To do", sitting)
