"""Work is set, and its times are changed."""

from datetime import timedelta
from itertools import permutations

from tests.year.model import Assignment, Question
from tests.year.pages import ids, setting
from tests.year.playing import SKILL, act

# When marks, and then solutions, are shown. The first is the default.
RELEASES = [
    ("at_once", "after_due"),
    ("after_due", "after_due"),
    ("at_once", "after_due"),
    ("at_once", "at_once"),
    ("handed_in", "handed_in"),
    ("at_once", "after_due"),
    ("by_hand", "by_hand"),
]


def _days_on(time, days):
    return (time + timedelta(days=days)).replace(second=0)


def _set(year, classroom, kind, questions, fields):
    marks_release, solutions_release = year.pick(RELEASES)
    assignment = Assignment(
        0,
        classroom,
        questions,
        due_at=_days_on(year.school.now, year.pick([1, 3])),
        late_days=year.pick([7, 0, 2]),
        late_penalty_percent=year.pick([50, 0]),
        minutes=year.pick([None, None, None, 20]),
        marks_release=marks_release,
        solutions_release=solutions_release,
    )
    assignment.id = setting.set_work(year.teacher_of(classroom), assignment, kind, fields)
    year.school.assignments.append(assignment)
    return assignment


def _told(assignment):
    return (
        f"assignment {assignment.id} in {assignment.classroom.name}: {[each.id for each in assignment.questions]}, due "
        f"{assignment.due_at:%d %b %H:%M} + {assignment.late_days} days, timer {assignment.minutes}, "
        f"marks {assignment.marks_release}, solutions {assignment.solutions_release}"
    )


def _bank_of(school, classroom):
    usable = [each for each in school.questions.values() if each.is_in_bank and not each.is_on_paper]
    return [each for each in usable if each.is_shared or each.author == classroom.teachers[-1]]


def _taught(school):
    return [classroom for classroom in school.running if classroom.students]


@act(lambda school: [classroom for classroom in _taught(school) if _bank_of(school, classroom)])
def set_written_questions(year, classroom):
    usable = _bank_of(year.school, classroom)
    questions = year.pick(list(permutations(usable, min(2, len(usable)))))
    return _told(_set(year, classroom, "chosen", questions, setting.chosen(questions)))


def _generated(school):
    withdrawn = {question.id for question in school.questions.values() if not question.is_in_bank}
    return [pk for pk in ids.generated_questions() if pk not in withdrawn]


@act(_taught)
def set_generated_bank_questions(year, classroom):
    questions = [year.question(pk) for pk in _generated(year.school)[-3:]]
    return _told(_set(year, classroom, "chosen", questions, setting.chosen(questions)))


@act(_taught)
def set_different_numbers(year, classroom):
    return _told(_set(year, classroom, "generated", [], setting.generated(SKILL)))


@act(_taught)
def set_paper_homework(year, classroom):
    own = {"author": classroom.teachers[-1], "is_on_paper": True}
    questions = [Question(0, "typed", year.fresh_number(), 1, **own), Question(0, "essay", "", 2, **own)]
    assignment = _set(year, classroom, "paper", questions, setting.on_paper(questions))
    for question, pk in zip(questions, ids.questions_set(assignment), strict=True):
        question.id = pk
        year.school.questions[pk] = question
    return _told(assignment)


def _recent(school):
    """Those with most work in them come first."""
    recent = [assignment for assignment in school.assignments if assignment.classroom.is_running][-5:]
    return sorted(recent, key=lambda assignment: -sum(each.has_answers for each in school.sittings_of(assignment)))


@act(_recent)
def move_a_due_time(year, assignment):
    due_at = _days_on(year.school.now, year.pick([2, 1, 4]))
    setting.move_due_time(year.teacher_of(assignment.classroom), assignment, due_at)
    assignment.due_at = due_at
    return f"assignment {assignment.id} to {due_at:%d %b %H:%M}"


@act(_recent)
def close_an_assignment(year, assignment):
    setting.close(year.teacher_of(assignment.classroom), assignment)
    assignment.due_at, assignment.late_days = min(assignment.due_at, year.school.now), 0
    return f"assignment {assignment.id}"


@act(lambda school: [assignment for assignment in _recent(school) if not assignment.is_released_by_hand])
def release_by_hand(year, assignment):
    setting.release(year.teacher_of(assignment.classroom), assignment)
    assignment.is_released_by_hand = True
    return f"assignment {assignment.id}"


def _recent_sittings(school):
    return [each for each in school.sittings if each.assignment in _recent(school) and each.is_current]


@act(_recent_sittings)
def give_an_extension(year, sitting):
    until = _days_on(max(year.school.now, sitting.due_at), 2)
    setting.extend(year.teacher_of(sitting.classroom), sitting, until)
    sitting.extended_to = until
    return f"{sitting} to {until:%d %b %H:%M}"


@act(lambda school: [sitting for sitting in _recent_sittings(school) if not sitting.is_excused])
def excuse_a_student(year, sitting):
    setting.excuse(year.teacher_of(sitting.classroom), sitting)
    sitting.is_excused = True
    return str(sitting)
