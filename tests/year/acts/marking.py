"""Teachers mark on screen, on paper and by scanner, and try to mark what is not theirs."""

from tests.year.acts.authoring import regrade
from tests.year.model import Try
from tests.year.pages import marking
from tests.year.playing import act
from tests.year.report import Invariant


def _decide(marked, marks):
    marked.marks, marked.is_marked_by_hand, marked.has_open_appeal = marks, True, False


def _markable(school):
    found = [each for each in school.tries() if each[0].classroom.is_running and each[2].id and each[2].given]
    return [each for each in found if each[2].marks is None or each[2].has_open_appeal] or found


@act(_markable)
def mark_an_answer(year, chosen):
    sitting, work, marked = chosen
    marks = year.pick([work.question.out_of, 0.5, 0])
    marking.give_marks(year.teacher_of(sitting.classroom), marked.id, marks)
    _decide(marked, marks)
    return f"{sitting}, answer {marked.id}: {marks}"


def _acceptable(school):
    return [
        (sitting, work, each)
        for sitting, work, each in school.tries()
        if sitting.classroom.is_running and work.question.author in sitting.classroom.teachers
        if work.question.kind == "typed" and work.question.is_in_bank
        if each.id and each.medium == "typed" and each.marks == 0 and each.given not in work.question.key
    ]


@act(_acceptable)
def accept_an_answer(year, chosen):
    sitting, work, accepted = chosen
    question = work.question
    marking.accept(year.browser(question.author), accepted.id)
    question.also_accepted |= {accepted.given}
    _decide(accepted, question.out_of)
    regrade(year.school, question, question.author, only_raises=True)
    return f"{question.author.name} accepts {accepted.given} for question {question.id}, from {sitting}"


def _outsiders(school):
    """Those who teach the child elsewhere, or used to, come first."""
    found = [
        (teacher, sitting, work, each)
        for sitting, work, each in school.tries()
        for teacher in school.teachers
        if each.id and teacher not in sitting.classroom.teachers
    ]
    met = {(t, s) for each in school.classrooms for t in each.teachers for s in each.students + each.leavers}
    return [each for each in found if (each[0], each[1].student) in met] or found


@act(_outsiders)
def mark_as_an_outsider(year, chosen):
    teacher, sitting, work, marked = chosen
    browser, detail = year.browser(teacher), f"{teacher.name}, {sitting}"
    may_read = year.school.teaches_now(teacher, sitting.student)
    kind = "a current teacher cannot read a child's history" if may_read else "a teacher reads another class's work"
    year.expect(marking.may_read(browser, sitting) == may_read, Invariant.MARKS, kind, detail)
    marks = 0 if marked.marks else work.question.out_of
    if was_saved := marking.tries_to_give_marks(browser, marked.id, marks):
        _decide(marked, marks)
    year.expect(not was_saved, Invariant.MARKS, "a teacher marks another class's work", detail)
    return detail


def _on_the_grid(school):
    recent = [each for each in school.sittings if each.is_current and each.assignment.questions][-12:]
    return [(sitting, work) for sitting in recent for work in sitting.standing if not work.draft]


def _enter(year, sitting, work, typed):
    is_saved = marking.enter_mark(year.teacher_of(sitting.classroom), sitting, sitting.work.index(work) + 1, typed)
    kind = "Enter marks refuses a mark" if typed != "" else "a mark cannot be cleared"
    year.expect(is_saved, Invariant.ANSWERS, kind, sitting)
    return is_saved


@act(lambda school: [(sitting, work) for sitting, work in _on_the_grid(school) if not work.tries])
def enter_a_mark(year, chosen):
    sitting, work = chosen
    marks = year.pick([work.question.out_of, 0, 0.5])
    if _enter(year, sitting, work, marks):
        work.tries.append(Try("", year.school.now, marks, "entered", is_marked_by_hand=True))
        sitting.may_be_collected = True
    return f"{sitting}, question {work.question.id}: {marks}"


@act(lambda school: [(each, w) for each, w in _on_the_grid(school) if [t.medium for t in w.tries] == ["entered"]])
def clear_a_mark(year, chosen):
    sitting, work = chosen
    if _enter(year, sitting, work, ""):
        work.tries.clear()
    return f"{sitting}, question {work.question.id}"


def _not_begun(school):
    return [
        sitting
        for sitting in school.sittings
        if sitting.must_be_open(school.now) and not sitting.is_started and sitting.standing
        if not any(work.question.options for work in sitting.standing)
    ]


def _scan(year, sitting, written):
    teacher = year.teacher_of(sitting.classroom)
    marking.print_sheets(teacher, sitting.assignment)
    pile = marking.scan(teacher, sitting, written)
    year.run_jobs()
    teacher.get(pile).expect(sitting.student.name)
    return marking.tries_shown(teacher, sitting)


@act(_not_begun)
def scan_a_blank_sheet(year, sitting):
    shown = _scan(year, sitting, {work.question.id: "" for work in sitting.standing})
    for work in sitting.standing:
        work.tries += [Try(given, year.school.now, None, "scanned") for _id, given, _ in shown[work.question.id]]
    sitting.may_be_collected = sitting.has_answers
    year.expect(not sitting.has_answers, Invariant.ANSWERS, "a blank sheet is handed in", sitting)
    return str(sitting)


@act(_not_begun)
def scan_a_written_sheet(year, sitting):
    _scan(year, sitting, {work.question.id: work.question.answer or "12" for work in sitting.standing})
    for work in sitting.standing:
        work.add(work.question.answer, year.school.now, "scanned")
    sitting.may_be_collected = True
    return str(sitting)
