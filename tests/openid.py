"""A real OpenID provider on loopback: oidc-provider-mock, which is built on Authlib. It checks the client's secret."""

import re
import threading
import warnings
from html import unescape

import pytest
import requests
from django.test import Client

from accounts.models import SignInProvider


class Provider:
    def __init__(self, issuer):
        self.issuer = issuer

    def register(self, site="http://localhost", slug="school"):
        """What an admin copies from the provider's console."""
        wanted = {"redirect_uris": [f"{site}/sign-in/with/{slug}/back/"]}
        made = requests.post(f"{self.issuer}/oauth2/clients", json=wanted, timeout=30).json()
        details = {"client_id": made["client_id"], "secret": made["client_secret"], "issuer": self.issuer, "slug": slug}
        return details | {"name": "School ID", "kind": "other", "domains": "school.example"}

    def set_up(self, **changes):
        return SignInProvider.objects.create(**self.register(slug=changes.get("slug", "school")) | changes)

    def knows(self, subject, **claims):
        requests.put(f"{self.issuer}/users/{subject}", json=claims, timeout=30).raise_for_status()

    def answer(self, leaving_page, **form):
        """The address to which the provider sends the browser back."""
        address = leaving_page["Refresh"].partition("url=")[2]
        return requests.post(address, form, allow_redirects=False, timeout=30).headers["Location"]

    def sign_in(self, subject, *, client=None, slug="school", next="", **claims):
        self.knows(subject, **claims)
        client = client or visitor()
        return client.get(self.answer(client.post(f"/sign-in/with/{slug}/", {"next": next}), sub=subject), follow=True)


def visitor(user=None):
    client = Client(HTTP_HOST="localhost")
    if user:
        client.force_login(user)
    return client


def who(response):
    user = response.wsgi_request.user
    return user if user.is_authenticated else None


def text_of(response):
    return unescape(re.sub(r"<[^>]+>", " ", response.text))


@pytest.fixture(scope="session")
def openid():
    with warnings.catch_warnings(record=True):
        import oidc_provider_mock
        from werkzeug.serving import make_server

    app = oidc_provider_mock.app(require_client_registration=True, require_nonce=True)
    server = make_server("localhost", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield Provider(f"http://localhost:{server.server_port}")
    server.shutdown()
