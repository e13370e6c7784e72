"""The pages on which classes are made, joined, left and archived."""

from tests.year.pages.browser import last_number, url, words


def make(teacher, name):
    page = teacher.submit(teacher.open("accounts:classrooms"), "main form:has([name=grade])", {"name": name})
    return last_number(page.expect(name).address)


def register(teacher, classroom):
    """The names of its students by id, without what tells namesakes apart."""
    links = teacher.open("accounts:students", classroom.id).all("table.register tbody th a")
    return {last_number(link.attributes["href"]): words(link).partition(" (")[0] for link in links}


def give_seat(teacher, student, seat):
    teacher.submit(teacher.open("accounts:student", student.id), "form:has([name=number])", {"number": seat})


def join_code(teacher, classroom):
    return words(teacher.open("accounts:students", classroom.id).one(".join-code"))


def join(student, code, **account):
    page = student.submit(student.open("accounts:join"), "main form", {"code": code} | account)
    return page.says("You have joined")


def move(teacher, student, leaving, joining):
    form = f"form[action='{url('accounts:move', leaving.id, student.id)}']"
    choice = {"to": joining.id} if joining else {"remove": ""}
    teacher.submit(teacher.open("accounts:student", student.id), form, choice).one(".notice.success")


def add_teacher(teacher, classroom, colleague):
    teacher.submit(teacher.open("accounts:settings", classroom.id), "form:has([name=add])", {"add": colleague.id})


def archive(teacher, classroom):
    teacher.submit(teacher.open("accounts:archive"), "form:has([name=archive])", {"archive": classroom.id})


def restore(teacher, classroom):
    teacher.submit(teacher.open("accounts:archive"), "form:has([name=restore])", {"restore": classroom.id})


def import_roster(teacher, classroom, rows):
    """A row is a name, a seat, and the child whom the teacher means, if they have an account. Gives any refusal."""
    pasted = "\n".join(["Name\tNumber", *(f"{name}\t{seat}" for name, seat, _child in rows)])
    page = teacher.submit(teacher.open("accounts:roster", classroom.id), "main form", {"pasted": pasted})
    if page.all("[name=previewed]"):
        page = teacher.submit(page, "form:has([name=previewed])", _say_who_is_meant(page, rows))
    return "" if page.says("The roster is imported") else words(page.one(".errorlist, .notice.error"))


def _say_who_is_meant(page, rows):
    # The first row of the roster is its heading.
    meant = {f"who-{row}": child.id if child else "new" for row, (_name, _seat, child) in enumerate(rows, 2)}
    return {field: child for field, child in meant.items() if page.all(f"[name={field}]")}


def carry_up(teacher, classroom, name):
    page = teacher.open("accounts:year_end", query=f"?next=&end={classroom.id}")
    page = teacher.submit(page, "main form", {f"carry-{classroom.id}": "on", f"name-{classroom.id}": name})
    teacher.submit(page, "form:has([name=previewed])").expect("The year is ended")


def resets_password(teacher, classroom, student):
    page = teacher.get(url("accounts:cards", classroom.id))
    if not page.all("form:has([name=newest_card])"):
        return False
    page = teacher.submit(page, "form:has([name=newest_card])", {"students": student.id})
    return bool(page.all("main svg"))
