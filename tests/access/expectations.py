"""Who may reach each route. Every `*_routes.py` beside this file lists some as ROUTES."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from django.urls import reverse

ANONYMOUS = frozenset({"anonymous"})
STUDENT = frozenset({"student"})
STUDENTS = STUDENT | {"classmate"}
TEACHER = frozenset({"teacher", "admin"})
TEACHERS = TEACHER | {"other_teacher"}
ADMIN = frozenset({"admin"})
SIGNED_IN = STUDENTS | TEACHERS
EVERYONE = ANONYMOUS | SIGNED_IN


@dataclass(frozen=True)
class Route:
    """`arguments` makes what the URL names, belonging to the cast's student or teacher, and returns its ids."""

    name: str
    allowed: frozenset
    arguments: Callable = lambda cast: []
    method: str = "get"
    data: Callable = lambda cast: {}
    # False for fragments, files, redirects and the API, which the browser sweep passes over.
    is_page: bool = True

    def url(self, cast):
        return reverse(self.name, args=self.arguments(cast))

    def __str__(self):
        return f"{self.name}-{self.method}"


def all_routes():
    modules = sorted(Path(__file__).parent.glob("*_routes.py"))
    return [route for module in modules for route in import_module(f"tests.access.{module.stem}").ROUTES]
