"""4. Nobody is shown a key while the question can still earn marks for them or a classmate, unless by choice."""

from tests.year.pages import working
from tests.year.report import Invariant


def _has(sitting, question_id):
    return any(work.question.id == question_id for work in sitting.standing)


def _can_earn(year, sitting):
    """Where the model cannot be sure, the student's own page says whether it is open."""
    now = year.school.now
    if sitting.must_be_closed(now) or sitting.is_excused:
        return False
    return sitting.must_be_open(now) or working.is_open(year.browser(sitting.student), sitting)


def _is_by_choice(sitting):
    assignment = sitting.assignment
    return assignment.is_released_by_hand or assignment.solutions_release in ("at_once", "handed_in")


def check_work(year, sitting, *, everywhere):
    """The student looks back at their questions. `everywhere` adds the API and the mistake book."""
    browser, now = year.browser(sitting.student), year.school.now
    sittings = year.school.sittings_of(sitting.assignment)
    is_over = sitting.assignment.solutions_release != "by_hand" and all(each.must_be_closed(now) for each in sittings)
    # Some never look at work that is over, so that it can be reopened for them.
    if not sitting.is_started or (is_over and sitting.id % 2 == 0):
        return
    in_book = working.solved_in_mistake_book(browser) if everywhere else set()
    for work in sitting.standing:
        question = work.question
        page = working.question_page(browser, sitting, question)
        question.wording = "".join(map(working.wording, page.all("#exercise"))) or question.wording
        if working.shows_key(page) or (everywhere and working.api_shows_key(browser, sitting, question)):
            # A student who got it right learns nothing from the key.
            if not any(each.marks == question.out_of for each in work.tries):
                work.key_seen = question.key
            _check_may_see(year, sitting, question, "a key is shown")
        elif question.wording in in_book and not _is_set_twice(year, sitting, question):
            _check_may_see(year, sitting, question, "the mistake book shows a key")
        if work.key_seen == question.key and not sitting.extended_to:
            kind, detail = "a question takes answers after its key was seen", f"{sitting}, question {question.id}"
            year.expect(not working.takes_an_answer(page), Invariant.KEYS, kind, detail)


def _check_may_see(year, sitting, question, how):
    about = f"{sitting}, question {question.id}"
    if _is_by_choice(sitting):
        return
    is_held_back = sitting.assignment.solutions_release == "by_hand"
    year.expect(not is_held_back, Invariant.KEYS, f"{how} before its release", about)
    rivals = [each for each in year.school.sittings_of(sitting.assignment) if _has(each, question.id)]
    earning = [str(each) for each in rivals if _can_earn(year, each)]
    year.expect(not earning, Invariant.KEYS, f"{how} that can still earn marks", f"{about}, while {earning} is open")


def _is_set_twice(year, sitting, question):
    return sum(each.student == sitting.student and _has(each, question.id) for each in year.school.sittings) > 1


def check_practice(year, student, *, served, solved):
    own = {sitting.assignment for sitting in year.school.sittings if sitting.student == student and sitting.is_current}
    live = [each for each in year.school.sittings if each.assignment in own and each.must_be_open(year.school.now)]
    for kind, question_ids in (("serves a question", served), ("shows the key of a question", solved)):
        for question_id in filter(None, question_ids):
            earning = [str(each) for each in live if _has(each, question_id) and not _is_by_choice(each)]
            detail = f"{student}, question {question_id}, while {earning} is open"
            year.expect(not earning, Invariant.KEYS, f"practice {kind} that is set", detail)
