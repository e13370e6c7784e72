"""One person's browser: it opens pages, fills in their forms and remembers their links."""

import json
from urllib.parse import urljoin

from django.test import Client
from django.urls import resolve, reverse
from selectolax.lexbor import LexborHTMLParser

from accounts.models import User
from tests.year.report import Fault, Invariant


def url(name, *arguments):
    return reverse(name, args=arguments)


def words(node):
    return " ".join(node.text().split())


def last_number(address):
    return int([part for part in address.split("/") if part.isdecimal()][-1])


class Page:
    def __init__(self, address, response):
        self.address, self.status = address, response.status_code
        self.content = b"".join(response) if response.streaming else response.content
        self.tree = LexborHTMLParser(self.content if "html" in response.get("Content-Type", "") else "")

    def all(self, selector):
        return self.tree.css(selector)

    def one(self, selector):
        if not (found := self.all(selector)):
            raise self.surprise(f"it has no {selector}")
        return found[0]

    def json(self):
        return json.loads(self.content)

    def says(self, text):
        return any(text in words(main) for main in self.all("main"))

    def expect(self, text):
        if not self.says(text):
            raise self.surprise(f"it does not say “{text}”")
        return self

    def surprise(self, what):
        said = " | ".join(words(each) for each in self.all("main .notice:not([hidden]), .errorlist"))
        detail = f"{self.address} answered {self.status}, and {what}. {said}"
        return Fault(Invariant.PAGES, f"{resolve(self.address.split('?')[0]).view_name} is not as expected", detail)

    def fields_of(self, form):
        """What a browser would send, with nothing touched."""
        controls = form.css("input[name], select[name], textarea[name]")
        controls += self.all(f"input[form='{form.id}']") if form.id else []
        fields = {}
        for control in controls:
            attributes = control.attributes
            if control.tag == "select":
                option = control.css_first("option[selected]") or control.css_first("option")
                value = option.attributes.get("value")
            elif attributes.get("type") in ("checkbox", "radio"):
                if "checked" not in attributes:
                    continue
                value = attributes.get("value") or "on"
            else:
                value = control.text() if control.tag == "textarea" else attributes.get("value")
            if attributes.get("type") != "file" and attributes.get("form", form.id) == form.id:
                fields.setdefault(attributes["name"], []).append(value or "")
        return fields


class Browser:
    def __init__(self, person, report):
        self.person, self.report = person, report
        self.client = Client(raise_request_exception=False)
        self.links = {}
        self.is_signed_in = person is None

    def get(self, address, **headers):
        return self._send("get", address, None, headers)

    def open(self, name, *arguments, query=""):
        page = self.get(url(name, *arguments) + query)
        if page.status != 200:
            raise page.surprise("it should open")
        return page

    def post(self, address, fields=None, **headers):
        return self._send("post", address, fields or {}, headers)

    def submit(self, page, selector, changes=None, **headers):
        form = page.one(selector)
        address = urljoin(page.address, form.attributes.get("action") or "")
        return self.post(address, page.fields_of(form) | (changes or {}), **headers)

    def api_list(self, name, *arguments, query=""):
        found, number = [], 1
        while True:
            listed = self.open(f"api:{name}", *arguments, query=f"?page_size=200&page={number}&{query}").json()
            found, number = found + listed["results"], number + 1
            if not listed["next"]:
                return found

    def _send(self, method, address, fields, headers):
        if not self.is_signed_in:
            self.client.force_login(User.objects.get(pk=self.person.id))
            self.is_signed_in = True
        response = getattr(self.client, method)(address, fields, headers=headers)
        route = resolve(address.split("?")[0]).view_name
        self.report.pages[route] += 1
        if response.status_code >= 500:
            cause = repr(response.exc_info[1])[:200] if response.exc_info else ""
            raise Fault(Invariant.PAGES, f"{route} is a 500", f"{address} for {self.person}: {cause}")
        if response.status_code == 302:
            return self._send("get", urljoin(address, response["Location"]), None, headers)
        page = Page(address, response)
        for link in page.all("a[href^='/']"):
            self.links.setdefault(link.attributes["href"].split("#")[0], False)
        return page
