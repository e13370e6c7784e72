"""2. An acknowledged answer is never lost, and counts once."""

from tests.year.pages import marking, working
from tests.year.report import Invariant


def check_tries(year, sitting):
    """The teacher's page on the work lists each try once, with the marks that it should have."""
    if not (sitting.has_answers or any(work.draft for work in sitting.work)):
        return
    teacher = year.teacher_of(sitting.classroom)
    if not sitting.is_current and not marking.may_read(teacher, sitting):
        year.expect(False, Invariant.ANSWERS, "a class's teacher cannot open its work", sitting)
        return
    shown = marking.tries_shown(teacher, sitting)
    for work in sitting.standing:
        listed, about = shown.get(work.question.id, []), f"{sitting}, question {work.question.id}"
        _follow_draft(year, sitting, work, is_listed=len(listed) > len(work.tries))
        is_whole = len(listed) == len(work.tries) and all(
            each.medium != "typed" or each.given == given
            for each, (_id, given, _marks) in zip(work.tries, listed, strict=True)
        )
        detail = f"{about}: {listed}, for {[(each.given, each.marks) for each in work.tries]}"
        year.expect(is_whole, Invariant.ANSWERS, "tries are lost or doubled", detail)
        for each, (each.id, _given, marks) in zip(work.tries, listed, strict=False):
            # The reader may be unsure of a scan, and then asks the teacher.
            if marks is None and each.medium == "scanned" and not each.is_marked_by_hand:
                each.marks = None
            year.expect(marks == each.marks, Invariant.ANSWERS, "a try has the wrong marks", detail)


def _follow_draft(year, sitting, work, *, is_listed):
    """A draft may be handed in when a deadline passes or the work closes. In a running class it must be."""
    draft, now = work.draft, year.school.now
    if draft is None:
        return
    is_over = sitting.is_handed_in or now > sitting.ends_at or draft.at < sitting.due_at < now
    if is_listed and (is_over or sitting.may_be_collected or not sitting.is_current):
        work.add(draft.given, draft.at)
    if is_over and sitting.is_current:
        year.expect(is_listed, Invariant.ANSWERS, "a draft is not handed in", f"{sitting}: {draft.given}")


def check_totals(year, sitting, cell):
    expected, now = sitting.percent(), sitting.stopped_at or year.school.now
    deadline = sitting.ends_at if sitting.timer_ends_at else sitting.due_at
    is_final = sitting.is_handed_in or now > deadline or all(work.tries for work in sitting.standing)
    if cell == "Incomplete" and sitting.is_partly_on_paper:
        return
    if isinstance(cell, float) or (expected is not None and is_final and cell):
        year.expect(cell == expected, Invariant.ANSWERS, "a total is wrong", f"{sitting}: {cell}, for {expected}")


def check_practice(year):
    for student in dict.fromkeys(each.student for each in year.school.practice if not each.is_checked):
        listed = working.own_answers(year.browser(student))
        for each in year.school.practice:
            if each.student == student:
                each.is_checked = True
                count = listed.count((each.exercise_id, each.given))
                year.expect(count == 1, Invariant.ANSWERS, "a practice answer is lost or doubled", f"{each}: {count}")
