"""Opening every route, with every record that fits it, and noting what a person should never see.

Pages are read in a made-up third language, in which any text that was not translated stands out.
"""

import re
from dataclasses import replace
from itertools import count
from urllib.parse import parse_qs, urlencode, urlsplit

from django.contrib import admin
from django.db import transaction
from django.template.base import Variable, VariableDoesNotExist, VariableNode
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve, reverse
from selectolax.lexbor import LexborHTMLParser

from assignments.models import Assignment, IssuedQuestion, Sitting
from grading.models import Exercise, PhotoAnswer, Submission
from questions.models import Item
from tests.access.expectations import all_routes
from tests.cast import signed_in
from tests.i18n.made_up import untranslated_in

# What Python and Django print for a value that is not there.
LEAKED = re.compile(r"\bNone\b|\{\{|\{%|%\(\w+\)[sdg]|<[\w.]+ object at|<QuerySet")


def parameters_by_route(patterns=None, prefix="", inherited=()):
    found = {}
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        names = (*inherited, *pattern.pattern.regex.groupindex)
        if not isinstance(pattern, URLResolver):
            found[f"{prefix}{pattern.name}"] = names
        elif pattern.namespace != "admin":
            inner = f"{prefix}{pattern.namespace}:" if pattern.namespace else prefix
            found |= parameters_by_route(pattern.url_patterns, inner, names)
    return found


def records_by_parameters(cast):
    def rows(model, *fields):
        return list(model.objects.order_by("pk").values_list(*fields))

    classes, items = [(cast.classroom.pk,)], rows(Item, "pk")
    return {
        (): [()],
        ("classroom_id",): classes,
        ("class_id",): classes,
        ("classroom_id", "kind"): [(cast.classroom.pk, kind) for kind in ("generated", "chosen", "mastery", "paper")],
        ("classroom_id", "extension"): [(cast.classroom.pk, extension) for extension in ("csv", "xlsx")],
        ("student_id",): [(cast.student.pk,), (cast.classmate.pk,)],
        ("item_id",): items,
        ("question_id",): items,
        ("assignment_id",): rows(Assignment, "pk"),
        ("sitting_id",): rows(Sitting, "pk"),
        ("sitting_id", "exercise_id"): rows(IssuedQuestion, "sitting", "exercise"),
        ("exercise_id",): rows(Exercise, "pk"),
        ("exercise_id", "part"): [(pk, 0) for (pk,) in rows(Exercise, "pk")],
        ("submission_id",): rows(Submission, "pk"),
        ("revision_id", "part"): rows(Submission, "revision", "part"),
        ("exercise_id", "part", "grade_id", "number"): [
            (*row, 0) for row in rows(Submission, "exercise", "part", "grade")
        ],
        ("photo_id",): rows(PhotoAnswer, "pk"),
    }


class Visitor:
    def __init__(self, cast, monkeypatch, *, is_sample):
        self.cast, self.faults, self.opened = cast, {}, set()
        self._clients, self._page, self._links = {"anonymous": Client()}, "", {}
        self._done_with, self._is_sample, self._turns = set(), is_sample, count()
        self._watch_templates(monkeypatch)

    def open_every_route(self, *actors, just_one=()):
        """The student and the teacher open every record, but for the parameters in `just_one`. Others open one.

        In a sample, those whom a route is for open one of its records, each in turn.
        """
        records, parameters = records_by_parameters(self.cast), parameters_by_route()
        for name, allowed in self._allowed().items():
            for actor in actors:
                opens_all = actor in allowed & {"student", "teacher"} and not set(just_one) & set(parameters[name])
                chosen = records.get(parameters[name], [])[: None if opens_all else 1]
                if self._is_sample and chosen:
                    chosen = [chosen[next(self._turns) % len(chosen)]] if actor in allowed else []
                for arguments in chosen:
                    if name in self._done_with:
                        break
                    if self.get(actor, reverse(name, args=arguments)).status_code == 405 or name == "api:schema":
                        self._done_with.add(name)
        self._follow_links()

    def open_the_rest(self, *actors):
        """A route whose records such a school lacks gets those of its access test."""
        for route in all_routes():
            if route.name not in self.opened:
                with transaction.atomic():
                    # A copy, which has not remembered records that were rolled back.
                    cast = replace(self.cast)
                    url = route.url(cast)
                    if route.method == "get" and "?" not in url:
                        url += "?" + urlencode(route.data(cast))
                    for actor in actors:
                        self.get(actor, url)
                    transaction.set_rollback(True)
        self._links.clear()

    def open_the_admin(self):
        self.get("admin", reverse("admin:index"))
        for model in admin.site._registry:
            page = f"admin:{model._meta.app_label}_{model._meta.model_name}"
            self.get("admin", reverse(f"{page}_changelist"))
            self.get("admin", reverse(f"{page}_add"))
            for record in model._default_manager.order_by("pk")[:1]:
                for action in ("change", "delete"):
                    self.get("admin", reverse(f"{page}_{action}", args=[admin.utils.quote(record.pk)]))
        self._links.clear()

    def client_of(self, actor):
        if actor not in self._clients:
            self._clients[actor] = signed_in(getattr(self.cast, actor))
        return self._clients[actor]

    def get(self, actor, url):
        client, name = self.client_of(actor), resolve(urlsplit(url).path).view_name
        client.raise_request_exception, self._page = False, f"{actor} {url}"
        with transaction.atomic():
            response = client.get(url)
            body = response.getvalue()
            transaction.set_rollback(True)
        # With no worker running, that is the health check's true answer.
        if response.status_code >= 500 and (name, response.status_code) != ("health", 503):
            self._note(f"{name}: {response.exc_info[1]!r}" if response.exc_info else f"{name}: {response.status_code}")
        elif response.status_code not in (401, 403, 404) and "next=" not in response.get("Location", ""):
            self.opened.add(name)
            self._read(actor, name, response.get("Content-Type", ""), body)
        return response

    def _allowed(self):
        allowed = {}
        for route in all_routes():
            allowed[route.name] = allowed.get(route.name, frozenset()) | route.allowed
        return {name: actors for name, actors in allowed.items() if actors}

    def _read(self, actor, name, content_type, body):
        if "html" in content_type:
            page = LexborHTMLParser(body.decode())
            for node in page.css("a[href^='/'], [hx-get^='/']"):
                link = urlsplit(node.attributes.get("href") or node.attributes["hx-get"])
                if link.query and not link.path.startswith("/static/"):
                    self._links[actor, resolve(link.path).view_name, *parse_qs(link.query)] = link.geturl()
            # A list may offer "None" as a choice.
            page.strip_tags(["script", "option"])
            text = page.text(separator=" ")
            # The admin shows records as they are stored.
            for english in () if name.startswith("admin:") else untranslated_in(LexborHTMLParser(body.decode())):
                self._note(f"{name} leaves in English: {english}")
        elif "json" in content_type:
            text = " ".join(re.findall(r'"[^"]*\bNone\b[^"]*"', body.decode())) if name != "api:schema" else ""
        else:
            text = body.decode() if content_type.startswith("text/") else ""
        if leak := LEAKED.search(text):
            self._note(f"{name} shows: {' '.join(text[max(0, leak.start() - 40) : leak.end() + 20].split())}")

    def _follow_links(self):
        for (actor, *_kind), url in list(self._links.items()):
            self.get(actor, url)
        self._links.clear()

    def _note(self, fault):
        self.faults.setdefault(fault, self._page)

    def _watch_templates(self, monkeypatch):
        """Django prints nothing for `a.b` where there is no `a` or no `b`."""
        render = VariableNode.render

        def watched(node, context):
            shown, variable = render(node, context), node.filter_expression.var
            if "site-packages" in node.origin.name:
                return shown
            if shown == "None":
                self._note(f"{node.origin.template_name} prints None for {node.token.contents}")
            elif (
                not shown and isinstance(variable, Variable) and "." in variable.var and "|" not in node.token.contents
            ):
                try:
                    variable.resolve(context)
                except VariableDoesNotExist:
                    self._note(f"{node.origin.template_name} cannot find {variable.var}")
            return shown

        monkeypatch.setattr(VariableNode, "render", watched)
