"""Students and teachers come and go, and years end."""

from tests.year.model import Classroom, Person
from tests.year.pages import classes, ids
from tests.year.pages.browser import Browser
from tests.year.playing import act
from tests.year.report import Invariant

MOST_IN_A_CLASS = 5
MOST_CLASSES = 7


def _next_name(school):
    return f"7{chr(ord('A') + len(school.classrooms))}"


def make_class(year, teacher):
    name = _next_name(year.school)
    year.school.classrooms.append(Classroom(classes.make(year.browser(teacher), name), name, [teacher]))
    return year.school.classrooms[-1]


def import_rows(year, classroom, rows):
    teacher, school = year.teacher_of(classroom), year.school
    refusal = classes.import_roster(teacher, classroom, rows)
    year.expect(not refusal, Invariant.ANSWERS, "a roster of known children is refused", refusal)
    if refusal:
        return
    register = classes.register(teacher, classroom)
    known = {student.id: student for student in school.students}
    meant = {student.id for student in [*classroom.students, *(child for _name, _seat, child in rows if child)]}
    newcomers = [name for name, _seat, child in rows if child is None]
    year.expect(
        register.keys() & known.keys() == meant and len(register) == len(meant) + len(newcomers),
        Invariant.ANSWERS,
        "a roster parts a child from their work",
        f"{rows} gave {register}",
    )
    classroom.students = [known.get(pk) or Person(pk, name) for pk, name in sorted(register.items())]
    classroom.leavers = [student for student in classroom.leavers if student not in classroom.students]
    seats = {name: seat for name, seat, _child in rows}
    school.seats |= {student: seats.get(student.name, "") for student in classroom.students if student.id not in known}
    school.seats |= {child: seat for _name, seat, child in rows if child and seat}


def _with_room(school):
    return [classroom for classroom in school.running if len(classroom.students) < MOST_IN_A_CLASS]


def _seated(school):
    return [(classroom, student) for classroom in school.running for student in classroom.students]


def _code_of(year, classroom):
    return classes.join_code(year.teacher_of(classroom), classroom)


@act(_with_room)
def join_as_a_new_student(year, classroom):
    username = f"child{year.fresh_number()}"
    account = {"name": username.title(), "username": username, "password": "seven green pencils"}
    has_joined = classes.join(Browser(None, year.report), _code_of(year, classroom), **account)
    year.expect(has_joined, Invariant.PAGES, "a class's code is refused", classroom.name)
    student = Person(ids.user(username), account["name"])
    year.school.seats[student] = ""
    classroom.students.append(student)
    return f"{student.name} joins {classroom.name}"


@act(lambda school: [(c, s) for c in _with_room(school) for s in school.students if s not in c.students + c.leavers])
def join_another_class(year, chosen):
    classroom, student = chosen
    has_joined = classes.join(year.browser(student), _code_of(year, classroom))
    year.expect(has_joined, Invariant.PAGES, "a class's code is refused", classroom.name)
    classroom.students.append(student)
    return f"{student} joins {classroom.name}"


@act(lambda school: [(classroom, student) for classroom in school.running for student in classroom.leavers])
def try_to_rejoin(year, chosen):
    classroom, student = chosen
    if has_joined := classes.join(year.browser(student), _code_of(year, classroom)):
        _seat(classroom, student)
    year.expect(not has_joined, Invariant.MARKS, "a removed student rejoins by code", f"{student}, {classroom.name}")
    return f"{student} tries the code of {classroom.name}"


def _seat(classroom, student):
    classroom.students.append(student)
    classroom.leavers = [leaver for leaver in classroom.leavers if leaver != student]


def _unseat(classroom, student):
    classroom.students.remove(student)
    classroom.leavers.append(student)


@act(lambda school: [(c, s, to) for c, s in _seated(school) for to in _with_room(school) if s not in to.students])
def move_a_student(year, chosen):
    leaving, student, joining = chosen
    classes.move(year.teacher_of(leaving), student, leaving, joining)
    _unseat(leaving, student)
    _seat(joining, student)
    return f"{student} from {leaving.name} to {joining.name}"


@act(lambda school: [(classroom, student) for classroom, student in _seated(school) if len(classroom.students) > 1])
def remove_a_student(year, chosen):
    classroom, student = chosen
    classes.move(year.teacher_of(classroom), student, classroom, None)
    _unseat(classroom, student)
    return f"{student} from {classroom.name}"


@act(
    lambda school: [
        (c, t) for c in school.running for t in school.teachers[::-1] if c.teachers[1:] == [] and t not in c.teachers
    ]
)
def add_a_co_teacher(year, chosen):
    classroom, colleague = chosen
    classes.add_teacher(year.teacher_of(classroom), classroom, colleague)
    classroom.teachers.append(colleague)
    return f"{colleague.name} to {classroom.name}"


def _archive(year, classroom):
    classes.archive(year.teacher_of(classroom), classroom)
    classroom.archived_at = year.school.now


@act(lambda school: school.running if len(school.running) > 1 else [])
def archive_a_class(year, classroom):
    _archive(year, classroom)
    return classroom.name


@act(lambda school: [classroom for classroom in school.classrooms if not classroom.is_running])
def restore_a_class(year, classroom):
    classes.restore(year.teacher_of(classroom), classroom)
    classroom.archived_at = None
    return classroom.name


def _rows_for(year, students):
    numbering = year.pick(["the same seats", "new seats", "names only"])
    seats = [year.school.seats[student] for student in students]
    if numbering != "the same seats" or len(set(seats)) < len(seats):
        seats = ["" if numbering == "names only" else f"{len(students) - place + 10}" for place in range(len(students))]
    return numbering, [(student.name, seat, student) for student, seat in zip(students, seats, strict=True)]


@act(lambda school: [classroom for classroom in school.running if classroom.students])
def import_the_roster_again(year, classroom):
    numbering, rows = _rows_for(year, classroom.students)
    import_rows(year, classroom, rows)
    return f"{classroom.name}, with {numbering}"


def _ending(school):
    return [each for each in school.running if each.students and len(school.classrooms) < MOST_CLASSES]


@act(_ending)
def carry_a_class_up(year, classroom):
    school, name = year.school, _next_name(year.school)
    classes.carry_up(year.teacher_of(classroom), classroom, name)
    classroom.archived_at = school.now
    following = Classroom(ids.classroom(name), name, list(classroom.teachers), list(classroom.students))
    school.classrooms.append(following)
    register = classes.register(year.teacher_of(following), following)
    is_whole = register.keys() == {student.id for student in classroom.students}
    year.expect(is_whole, Invariant.ANSWERS, "a year's end parts a child from their work", register)
    return f"{classroom.name} becomes {name}"


@act(_ending)
def import_next_years_roster(year, classroom):
    _archive(year, classroom)
    following = make_class(year, year.pick(year.school.teachers[::-1]))
    numbering, rows = _rows_for(year, classroom.students)
    import_rows(year, following, rows)
    return f"{classroom.name} becomes {following.teachers[0].name}'s {following.name}, with {numbering}"


def _former_pupils(school):
    return [
        (classroom, teacher, student)
        for classroom in school.classrooms
        for teacher in classroom.teachers
        for student in classroom.students + classroom.leavers
        if not school.teaches_now(teacher, student)
    ]


@act(_former_pupils)
def reset_a_former_pupils_password(year, chosen):
    classroom, teacher, student = chosen
    was_reset = classes.resets_password(year.browser(teacher), classroom, student)
    year.sign_everyone_out()
    year.expect(not was_reset, Invariant.MARKS, "a former teacher resets a password", f"{teacher}, {student}")
    return f"{teacher.name} tries {student}"
