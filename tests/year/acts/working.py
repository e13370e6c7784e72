"""Students answer, hand in, appeal and practise."""

from datetime import timedelta

from tests.year.invariants import keys
from tests.year.model import TRIES, PracticeAnswer, Try
from tests.year.pages import ids, working
from tests.year.pages.browser import last_number
from tests.year.playing import SKILL, act
from tests.year.report import Invariant


def _has_a_try_left(sitting, work):
    shows_marks = sitting.assignment.best_try_counts or sitting.assignment.is_released_by_hand
    if not work.tries or not shows_marks:
        return len(work.tries) < 3
    return len(work.tries) < TRIES and all(each.marks not in (None, work.question.out_of) for each in work.tries)


def _to_do(school):
    """Work that is begun is listed twice, so that more of it is finished."""
    sittings = [
        sitting
        for sitting in school.sittings
        if not (sitting.must_be_closed(school.now) or sitting.is_excused)
        if not sitting.work or any(_has_a_try_left(sitting, work) for work in sitting.standing)
    ]
    return [sitting for sitting in sittings if sitting.is_started] + sittings


def _start(year, sitting):
    now = year.school.now
    if not sitting.is_started:
        has_started = working.start(year.browser(sitting.student), sitting)
        if not has_started and not sitting.must_be_open(now):
            return
        year.expect(has_started, Invariant.ANSWERS, "open work cannot be started", sitting)
        sitting.is_started = True
        if sitting.assignment.minutes:
            sitting.timer_ends_at = now + timedelta(minutes=sitting.assignment.minutes)
        year.note_questions_issued(sitting)


def _open_a_question(year, sitting):
    """The work and its page, or None if it takes no answer."""
    _start(year, sitting)
    if not sitting.is_started or not (left := [work for work in sitting.standing if _has_a_try_left(sitting, work)]):
        return None
    work = year.pick(sorted(left, key=lambda work: len(work.tries)))
    page = working.question_page(year.browser(sitting.student), sitting, work.question)
    if sitting.must_be_open(year.school.now):
        detail = f"{sitting}, question {work.question.id}"
        year.expect(working.takes_an_answer(page), Invariant.ANSWERS, "an open question takes no answer", detail)
    return (work, page) if working.takes_an_answer(page) else None


def _think_of(year, work):
    question, before = work.question, [each.given for each in work.tries]
    if question.kind == "essay":
        return f"There are about {year.fresh_number()}, I think."
    wrong = [each for each in question.options if each != question.answer] or [year.fresh_number()]
    return year.pick([each for each in [*wrong[:2], question.answer] if each not in before] or wrong[2:])


@act(_to_do)
def start_an_assignment(year, sitting):
    _start(year, sitting)
    return str(sitting)


@act(_to_do)
def answer(year, sitting):
    if not (opened := _open_a_question(year, sitting)):
        return f"{sitting} is closed"
    work, page = opened
    given, times = _think_of(year, work), year.pick([1, 1, 2])
    for _ in range(times):
        is_acknowledged = working.answer(year.browser(sitting.student), page, given)
        year.expect(is_acknowledged, Invariant.ANSWERS, "an answer is refused", f"{sitting}: {given}")
    work.add(given, year.school.now)
    return f"{sitting}, question {work.question.id}: {given}" + ", sent twice" * (times - 1)


@act(lambda school: [each for each in _to_do(school) if not any(work.tries for work in each.work)])
def leave_a_draft(year, sitting):
    if not (opened := _open_a_question(year, sitting)):
        return f"{sitting} is closed"
    work, page = opened
    work.draft = Try(_think_of(year, work), year.school.now, None)
    working.type_without_sending(year.browser(sitting.student), page, work.draft.given)
    return f"{sitting}, question {work.question.id}: {work.draft.given}"


@act(lambda school: [each for each in school.sittings if each.is_started and each.must_be_open(school.now)])
def hand_in(year, sitting):
    working.hand_in(year.browser(sitting.student), sitting)
    sitting.is_handed_in = True
    return str(sitting)


def _closed_and_unanswered(school):
    closed = [sitting for sitting in school.sittings if sitting.is_started and sitting.must_be_closed(school.now)]
    found = [(each, work) for each in closed for work in each.standing if not work.tries]
    stopped = [(each, work) for each, work in found if not (each.is_handed_in or school.now > each.ends_at)]
    return stopped or found


@act(_closed_and_unanswered)
def answer_closed_work(year, chosen):
    sitting, work = chosen
    given = work.question.answer or "Some."
    if is_acknowledged := working.answer_from_an_old_tab(year.browser(sitting.student), sitting, work, given):
        work.add(given, year.school.now)
    whose = "closed work" if sitting.is_current else "a leaver" if sitting.classroom.is_running else "an archived class"
    year.expect(not is_acknowledged, Invariant.MARKS, f"{whose} takes an answer", sitting)
    return f"{sitting}, question {work.question.id}"


def _appealable(school):
    return [
        (sitting, each)
        for sitting, work, each in school.tries()
        if sitting.is_current and sitting.assignment.best_try_counts and each.medium == "typed"
        if each.id and not each.is_appealed and each.marks is not None and each.marks < work.question.out_of
    ]


@act(_appealable)
def appeal(year, chosen):
    sitting, appealed = chosen
    was_sent = working.appeal(year.browser(sitting.student), appealed.id)
    year.expect(was_sent, Invariant.ANSWERS, "a lost mark cannot be appealed", sitting)
    appealed.is_appealed = appealed.has_open_appeal = was_sent
    return f"{sitting}, answer {appealed.id}"


@act(lambda school: [each.student for each in _to_do(school)[::-1] if each.work] or school.students)
def practise(year, student):
    school, browser = year.school, year.browser(student)
    page = working.practise(browser, SKILL)
    exercise_id = last_number(page.address)
    question_id = ids.question_practised(exercise_id)
    is_new = exercise_id not in school.practised_exercises
    school.practised_exercises.add(exercise_id)
    keys.check_practice(year, student, served=[question_id] if is_new else [], solved=[])
    for given in [year.fresh_number(), year.pick([year.fresh_number(), year.question(question_id).answer])]:
        if working.takes_an_answer(page) and working.answer(browser, page, given):
            school.practice.append(PracticeAnswer(student, exercise_id, given))
            page = browser.get(page.address)
    keys.check_practice(year, student, served=[], solved=[question_id] if working.shows_key(page) else [])
    return f"{student}, question {question_id}"
