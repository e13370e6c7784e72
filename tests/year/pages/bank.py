"""The pages on which questions are written, mended and withdrawn."""

from tests.year.pages.browser import last_number, url

EDITOR = "#question-form"
TYPES = {"typed": "numeric", "choice": "choice", "essay": "essay"}


def write(teacher, question, *, prompt, skill, solution):
    kind = {"p0-type": TYPES[question.kind]}
    page = teacher.submit(teacher.open("authoring:new_question"), EDITOR, kind)
    fields = {"p0-prompt": prompt, "p0-marks": question.out_of, "p0-solution": solution, "skill": skill}
    fields |= {f"p0-options-{place}-wording": option for place, option in enumerate(question.options)}
    return last_number(_publish(teacher, page, fields | _key_fields(question)).address)


def mend(teacher, question, *, regrade):
    page = teacher.open("authoring:edit_question", question.id)
    _publish(teacher, page, _key_fields(question) | {"regrade": "on" if regrade and page.all("#regrade") else []})


def _key_fields(question):
    if question.kind == "typed":
        return {"p0-answers": question.answer}
    return {
        f"p0-options-{place}-is_right": "on" if option == question.answer else []
        for place, option in enumerate(question.options)
    }


def _publish(teacher, page, fields):
    return teacher.submit(page, EDITOR, fields | {"save": "publish"}).expect("The question is published")


def share(teacher, question):
    form = f"form[action='{url('authoring:share', question.id)}']"
    teacher.submit(teacher.open("authoring:question", question.id), form, {"is_shared": 1}).expect("Stop sharing")


def withdraw(teacher, question):
    teacher.post(url("authoring:withdraw", question.id)).one(".notice.success")


def undo_withdrawal(teacher, question):
    teacher.submit(teacher.open("authoring:question", question.id), "form[action*=undo]").one(".notice.success")


def key_of_generated(teacher, question_id):
    [part] = teacher.open("api:question", question_id).json()["content"]["parts"]
    return part["key"]["answers"][0], part.get("marks", 1)
