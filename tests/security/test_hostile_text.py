"""Every route is opened with markup and a formula in every stored text: names, answers, questions and model replies."""

import csv
import io
import re
import zipfile
from html.parser import HTMLParser

import pytest
from django.apps import apps
from django.db import IntegrityError, models, transaction
from django.db.models import Value
from django.db.models.functions import Concat, Left
from django.test import Client
from django.urls import reverse
from openpyxl import load_workbook

from tests.access.expectations import Route, all_routes
from tests.assignments.homework import assign, do
from tests.cast import signed_in
from userfiles.export import XLSX_TYPE

HOSTILE = "=1\"' onevil=1 ><evil>[a](javascript:1) "
NOT_TEXT = {"password", "username", "time_zone", "origin", "topic", "subject", "shelf", "generator_version", "type"}
WRITTEN = {"text", "lines", "blanks", "stem", "prompt", "feedback", "message", "reference", "hints", "alt"}


def poisoned(value, key=""):
    if isinstance(value, dict):
        return {name: poisoned(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [poisoned(each, key) for each in value]
    return f"{value} {HOSTILE}" if isinstance(value, str) and value and key in WRITTEN else value


def is_free_text(field):
    is_text = type(field) in (models.CharField, models.TextField) and (field.max_length or 99) >= len(HOSTILE)
    return is_text and field.editable and not (field.choices or field.primary_key or field.name in NOT_TEXT)


def poison_the_database():
    for model in apps.get_models():
        if model.__module__.startswith(("django", "jobs")) or not model._base_manager.exists():
            continue
        for field in model._meta.concrete_fields:
            if is_free_text(field):
                text = Concat(Value(HOSTILE), field.name, output_field=models.TextField())
                try:
                    with transaction.atomic():
                        model._base_manager.update(**{field.name: Left(text, field.max_length or 10_000)})
                except IntegrityError:
                    assert field.unique, field
            elif isinstance(field, models.JSONField):
                for pk, value in model._base_manager.values_list("pk", field.name):
                    if poisoned(value) != value:
                        model._base_manager.filter(pk=pk).update(**{field.name: poisoned(value)})


class Markup(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag != "evil"
        for name, value in attributes:
            assert not name.startswith("on"), (tag, name)
            assert name not in ("href", "src", "action") or not re.match(r"\s*javascript:", value or "", re.I)


def assert_is_text(content, kind):
    if kind == XLSX_TYPE:
        cells = [cell for sheet in load_workbook(io.BytesIO(content)) for row in sheet for cell in row]
        assert not [cell.value for cell in cells if cell.data_type == "f"]
        return "".join(str(cell.value) for cell in cells)
    if kind == "application/zip":
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            kinds = {"csv": "text/csv", "html": "text/html", "xlsx": XLSX_TYPE}
            members = [(archive.read(name), kinds.get(name.rpartition(".")[2], "")) for name in archive.namelist()]
            return "".join(assert_is_text(*member) for member in members)
    text = content.decode("utf-8-sig", "replace")
    if kind.startswith("text/csv"):
        assert not [cell for row in csv.reader(io.StringIO(text)) for cell in row if cell.lstrip().startswith("=1")]
    elif "html" in kind or ("xml" in kind and "openxml" not in kind):
        assert "<evil" not in text
        Markup().feed(text)
    return text


def shown_by(response):
    return assert_is_text(response.getvalue(), response.headers.get("Content-Type", ""))


def shows_something(route):
    """The API answers in JSON, and a form with nothing in it leads to a page that has its own turn."""
    is_sent_text = route.data is not Route.data
    return route.allowed and not route.name.startswith("api:") and (route.method == "get" or is_sent_text)


@pytest.mark.parametrize("route", list(filter(shows_something, all_routes())), ids=str)
def test_stored_text_stays_text_on_every_page(route, cast):
    url, data = route.url(cast), route.data(cast)
    actor = next(each for each in ("teacher", "student", "admin", *sorted(route.allowed)) if each in route.allowed)
    client = Client() if actor == "anonymous" else signed_in(getattr(cast, actor))
    poison_the_database()
    response = getattr(client, route.method)(url, poisoned(data))
    shown = shown_by(response)
    if response.status_code == 200 and "data-sign-out" in shown:
        assert "&lt;evil&gt;" in shown


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_a_name_is_no_formula_in_the_gradebook(extension, cast):
    do(assign(cast), cast.student, "5/6")
    poison_the_database()
    export = signed_in(cast.teacher).get(reverse("assignments:export", args=[cast.classroom.pk, extension]))
    assert "<evil>" in shown_by(export)


@pytest.mark.parametrize("page", [f"<p>{HOSTILE}</p>", f"<p title='{HOSTILE[:-25]}'>", '<a href="javascript:1">'])
def test_the_sweep_notices_text_that_has_become_markup(page):
    with pytest.raises(AssertionError):
        assert_is_text(page.encode(), "text/html")
