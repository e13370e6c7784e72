"""Menus and panels that higher apps add to, from a `navigation` module of their own."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from django.utils.functional import Promise

# The URLs of the last two take one argument: the class's id, or the student's.
Menu = Literal["student", "teacher", "account", "classroom", "one_student"]
Slot = Literal["student_home", "teacher_home", "class_work", "exercise", "part", "review", "marking"]


@dataclass(frozen=True, eq=False)
class Link:
    label: str | Promise
    url_name: str
    order: int
    for_role: Literal["student", "teacher", "head", "admin", ""] = ""


@dataclass(frozen=True)
class Panel:
    """A template shown in a slot. `context` takes the request, and returns None to show nothing."""

    template: str
    order: int
    context: Callable[[Any], dict[str, Any] | None] = lambda request: {}


LINKS: dict[Menu, list[Link]] = defaultdict(list)
PANELS: dict[Slot, list[Panel]] = defaultdict(list)


def add_link(menu: Menu, link: Link) -> None:
    LINKS[menu] = sorted([*LINKS[menu], link], key=lambda entry: entry.order)


def add_panel(slot: Slot, panel: Panel) -> None:
    PANELS[slot] = sorted([*PANELS[slot], panel], key=lambda entry: entry.order)
