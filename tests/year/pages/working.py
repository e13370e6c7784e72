"""A student's pages."""

from tests.year.pages import ids
from tests.year.pages.browser import last_number, url, words

ANSWER_FORM = "#exercise form:has([name=attempt])"
AS_THE_SCRIPT_SENDS_IT = {"HX-Request": "true"}


def to_do(student):
    links = student.open("assignments:mine").one("main section").css("a.card")
    return {last_number(link.attributes["href"]) for link in links}


def is_open(student, sitting):
    page = student.get(url("assignments:sitting", sitting.id))
    return any(page.all(f"form[action='{url(f'assignments:{deed}', sitting.id)}']") for deed in ("start", "hand_in"))


def result(student, sitting):
    shown = student.get(url("assignments:sitting", sitting.id)).all(".figure-number")
    return words(shown[0]) if shown else None


def start(student, sitting):
    return bool(student.post(url("assignments:start", sitting.id)).all(ANSWER_FORM))


def hand_in(student, sitting):
    form = f"form[action='{url('assignments:hand_in', sitting.id)}']"
    student.submit(student.open("assignments:sitting", sitting.id), form)


def question_page(student, sitting, question):
    return student.get(url("assignments:question", sitting.id, ids.exercises(sitting)[question.id]))


def takes_an_answer(page):
    return bool(page.all(ANSWER_FORM))


def wording(node):
    return " ".join(map(words, node.css(".question-text")))


def _typed(page, given):
    for option in page.all(f"{ANSWER_FORM} label:has([name=choices])"):
        if words(option.css("span")[-1]) == given:
            return {"choices": option.css_first("input").attributes["value"]}
    return {"text": given}


def answer(student, page, given):
    """Says whether it was acknowledged."""
    return _is_acknowledged(student.submit(page, ANSWER_FORM, _typed(page, given), **AS_THE_SCRIPT_SENDS_IT))


def answer_from_an_old_tab(student, sitting, work, given):
    address = url("grading:answer", ids.exercises(sitting)[work.question.id], 0)
    fields = {"choices": work.question.options.index(given)} if work.question.options else {"text": given}
    return _is_acknowledged(student.post(address, fields, **AS_THE_SCRIPT_SENDS_IT))


def _is_acknowledged(reply):
    return reply.status == 200 and not reply.all("#exercise [role=alert]:not([hidden])")


def type_without_sending(student, page, given):
    address = page.one(f"{ANSWER_FORM} [hx-post$='/draft/']").attributes["hx-post"]
    student.post(address, page.fields_of(page.one(ANSWER_FORM)) | _typed(page, given), **AS_THE_SCRIPT_SENDS_IT)


def _has_solution(node):
    return any("Worked solution" in words(box) for box in node.css(".solution"))


def shows_key(page):
    return any(map(_has_solution, page.all("#exercise")))


def api_shows_key(student, sitting, question):
    page = student.get(url("api:exercise", ids.exercises(sitting)[question.id]))
    return page.status == 200 and any(part["key"] or part["solution"] for part in page.json()["parts"])


def solved_in_mistake_book(student):
    entries = student.open("practice:mistake_book").all("article")
    folds = [(entry, fold.attributes["hx-get"]) for entry in entries for fold in entry.css("details[hx-get]")]
    return {wording(entry) for entry, address in folds if any(map(_has_solution, student.get(address).all("body")))}


def practise(student, skill):
    return student.open("practice:next", query=f"?topic={skill}")


def appeal(student, submission_id):
    page = student.get(url("grading:appeal", submission_id))
    if not page.all("form:has([name=reason])"):
        return False
    return student.submit(page, "form:has([name=reason])", {"reason": "I checked it."}).says("look at this mark again")


def own_answers(student):
    return [(each["exercise"], each["answer"].get("text")) for each in student.api_list("submissions")]
