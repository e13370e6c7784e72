"""A case for each route of tests/access and each kind of person who may use it, and for the admin's pages."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from django.contrib import admin
from django.db.models import Count
from django.urls import Resolver404, resolve, reverse

from benchmarks.interfaces.schools import School
from benchmarks.interfaces.table import Kind
from benchmarks.interfaces.timing import Case, Trial, Work, asking, client_of, undone
from grading.models import Submission
from tests.access.expectations import ADMIN, Route, all_routes

KINDS = {"anonymous": Kind.STUDENT, "student": Kind.STUDENT, "teacher": Kind.TEACHER, "admin": Kind.TEACHER}
BULK = {
    "api:schema",
    "assignments:answer_keys",
    "assignments:export",
    "assignments:mistake_books",
    "assignments:parent_links-post",
    "assignments:sheets",
    "authoring:export",
}
# The tests set a few tiny questions to one student. Reading is timed on a whole class's work instead.
OF_THE_SCHOOL: dict[str, Callable[[School], int]] = {
    "assignment_id": lambda school: school.homework.pk,
    "sitting_id": lambda school: school.homework.sittings.get(student=school.student).pk,
    "revision_id": lambda school: most_answered(school)["revision"],
    "item_id": lambda school: most_answered(school)["revision__item"],
}
# These need the records that the tests make for them.
AS_IN_THE_TESTS = {
    "assignments:question",
    "assignments:question_edit",
    "assignments:regions",
    "authoring:edit_question",
}


def most_answered(school: School) -> dict[str, int]:
    answers = Submission.objects.filter(exercise__classroom=school.classroom).values("revision", "revision__item")
    return answers.annotate(count=Count("pk")).order_by("-count", "revision")[0]


def route_cases() -> Iterator[Case]:
    for route in [*all_routes(), *_admin_routes()]:
        actors = [actor for actor in ("anonymous", "student", "teacher") if actor in route.allowed]
        for actor in actors or (["admin"] if route.allowed else ["anonymous"]):
            kind = Kind.BULK if BULK & {route.name, str(route)} else KINDS[actor]
            yield Case(
                f"{route.name} {route.method.upper()} ({actor})", kind, partial(_staged, route, actor), route.name
            )


def _admin_routes() -> Iterator[Route]:
    yield Route("admin:index", ADMIN)
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        yield Route(f"{name}_changelist", ADMIN)
        if newest := model._base_manager.order_by("pk").last():
            yield Route(f"{name}_change", ADMIN, lambda school, pk=newest.pk: [admin.utils.quote(pk)])


def _address(route: Route, school: School) -> str:
    address = route.url(school)
    if route.method != "get" or route.name in AS_IN_THE_TESTS:
        return address
    try:
        named = resolve(address).kwargs
    except Resolver404:
        return address
    real = {name: find(school) for name, find in OF_THE_SCHOOL.items() if name in named}
    # With nothing waiting, the review page would only redirect.
    query = {"all": 1} if route.name == "grading:review_question" else {}
    return reverse(route.name, kwargs=named | real, query=query) if real else address


@contextmanager
def _staged(route: Route, actor: str, school: School) -> Iterator[Trial]:
    # A copy, since a cast remembers the records that it has made.
    school = replace(school)
    cookies = {name: each.value for name, each in client_of(getattr(school, actor, None)).cookies.items()}
    # As in the access test, a refusal of the input counts as an answer.
    client, statuses = client_of(None), [*range(200, 401), 409] if route.allowed else range(200, 405)

    @contextmanager
    def trial() -> Iterator[Work]:
        client.cookies.clear()
        client.cookies.load(cookies)
        with undone():
            yield asking(client, route.method, address, route.data(school), statuses=statuses, **as_json)
        client.cookies.clear()

    with undone():
        address = _address(route, school)
        as_json = {"content_type": "application/json"} if address.startswith("/api/") and route.method != "get" else {}
        yield trial
