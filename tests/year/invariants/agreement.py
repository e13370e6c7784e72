"""5. Screen, export and API agree."""

from tests.year.pages import results, working
from tests.year.report import Invariant


def check_export(year, classroom, gradebook, extension):
    exported = results.exported_rows(year.teacher_of(classroom), classroom, extension)
    if gradebook.rows:
        detail = f"{classroom.name}: {gradebook.rows} on screen, {exported} exported"
        year.expect(exported == gradebook.rows, Invariant.AGREEMENT, f"the {extension} export differs", detail)


def check_api(year, assignment, gradebook):
    sittings = year.school.sittings_of(assignment)
    on_screen = {each.student.id: gradebook.cells[each.id] for each in sittings if each.id in gradebook.cells}
    in_api = results.api_cells(year.teacher_of(assignment.classroom), assignment)
    detail = f"assignment {assignment.id}: {on_screen} on screen, {in_api} in the API"
    year.expect(on_screen == in_api, Invariant.AGREEMENT, "the API differs", detail)


def check_own_result(year, sitting, gradebook):
    if (marks := gradebook.marks.get(sitting.id)) and (own := working.result(year.browser(sitting.student), sitting)):
        year.expect(own == marks, Invariant.AGREEMENT, "the student sees other marks", f"{sitting}: {own}, {marks}")
