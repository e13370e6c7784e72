"""A scripted LMS on loopback. It keeps the rules that Moodle's and Canvas's source impose on a tool."""

import json
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import jwt
from django.test import Client
from django.urls import reverse
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.registration import Registration
from selectolax.lexbor import LexborHTMLParser

from lms.calling import COLUMNS_SCOPE, SCORE_SCOPE
from lms.claims import MEMBERSHIP
from lms.models import Identity, Platform

LEARNER, INSTRUCTOR = f"{MEMBERSHIP}#Learner", f"{MEMBERSHIP}#Instructor"
LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"


@cache
def key_pair(owner):
    return generate_key_pair(2048)


@cache
def loaded_key(owner, is_public=False):
    return jwt.Key.load(key_pair(owner)[is_public], "RS256")


def make_platform(url="https://lms.example.org", **fields):
    private_key, public_key = key_pair("stepmark")
    registered = {
        "name": "Moodle",
        "addresses": url,
        "issuer": url,
        "client_id": "client",
        "deployment_ids": "1",
        "authorization_url": f"{url}/auth",
        "token_url": f"{url}/token",
        "keys_url": f"{url}/keys",
    }
    return Platform.objects.create(private_key=private_key, public_key=public_key, **registered | fields)


def make_unregistered_platform(url):
    blank = ["issuer", "client_id", "deployment_ids", "authorization_url", "token_url", "keys_url"]
    return make_platform(url, **dict.fromkeys(blank, ""))


class ScriptedLms(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.members, self.columns, self.scores, self.registrations = [], [], [], []
        self.key_owner, self.issuer, self.outage, self.refuses = "lms", self.url, None, set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def reply(self, path, body, headers):
        if self.outage and self.outage in path:
            return 503, {}, {}
        if path == "/keys":
            return 200, {"keys": [Registration.get_jwk(key_pair(self.key_owner)[1]) | {"kid": self.key_owner}]}, {}
        if path == "/token":
            asked = dict(parse_qsl(body))
            jwt.decode(
                asked["client_assertion"],
                loaded_key("stepmark", is_public=True),
                ["RS256"],
                audience=f"{self.url}/token",
            )
            return 200, {"access_token": "granted"}, {}
        if headers.get("Authorization") != "Bearer granted":
            return 401, {}, {}
        if path == "/configuration":
            names = {"authorization_endpoint": "auth", "token_endpoint": "token", "jwks_uri": "keys"}
            names["registration_endpoint"] = "register"
            return 200, {"issuer": self.issuer} | {name: f"{self.url}/{end}" for name, end in names.items()}, {}
        if path == "/register":
            self.registrations.append(json.loads(body))
            tool = {"https://purl.imsglobal.org/spec/lti-tool-configuration": {"deployment_id": "1"}}
            return 200, {"client_id": "client"} | tool, {}
        if path == "/members":
            return 200, {"members": self.members[:2]}, {"Link": f'<{self.url}/members?Page=2>; rel="next"'}
        if path == "/members?Page=2":
            return 200, {"members": self.members[2:]}, {}
        if path == "/columns":
            return 200, self.columns, {}
        if path == "/columns/1/scores?type_id=1" and (score := json.loads(body))["userId"] not in self.refuses:
            self.scores.append(score)
            return 200, {}, {}
        return 422, {}, {}

    def connect(self, user, subject):
        Identity.objects.create(issuer=self.url, subject=subject, user=user)

    def launch_form(self, client, subject, *roles, signer=None, **claims):
        """What the platform posts, once Stepmark has answered its login request."""
        asked = {"iss": self.url, "client_id": "client", "login_hint": subject}
        query = dict(parse_qsl(urlsplit(client.post(reverse("lms:login"), asked).url).query))
        said = {
            "iss": self.url,
            "aud": "client",
            "sub": subject,
            "nonce": query["nonce"],
            "iat": int(time.time()),
            "exp": int(time.time()) + 60,
            "name": subject.title(),
            f"{LTI}version": "1.3.0",
            f"{LTI}message_type": "LtiResourceLinkRequest",
            f"{LTI}deployment_id": "1",
            f"{LTI}roles": roles,
            f"{LTI}context": {"id": 7, "title": "Maths 7"},
            f"{LTI}resource_link": {"id": "activity", "title": None},
            f"{LTI}custom": [],
            "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice": {
                "context_memberships_url": f"{self.url}/members"
            },
            "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": {
                "scope": [SCORE_SCOPE, COLUMNS_SCOPE],
                "lineitems": f"{self.url}/columns",
                "lineitem": f"{self.url}/columns/1?type_id=1",
            },
        }
        said |= {name if name in said else f"{LTI}{name}": value for name, value in claims.items()}
        if claims.get("message_type") == "LtiDeepLinkingRequest":
            settings = {"deep_link_return_url": f"{self.url}/back", "accept_types": ["ltiResourceLink"], "data": "mine"}
            said[f"{DEEP_LINKING}deep_linking_settings"] = settings
        said = {name: value for name, value in said.items() if value is not None}
        token = jwt.encode(said, loaded_key(signer or self.key_owner), "RS256", {"kid": self.key_owner})
        return {"state": query["state"], "id_token": token}

    def launch(self, subject, *roles, **claims):
        """In a frame that keeps no cookies."""
        return Frame(Client().post(reverse("lms:launch"), self.launch_form(Client(), subject, *roles, **claims)))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        if self.path == "/course":
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(
                b"<script>onmessage = ({ data }) => (document.title = data.subject)</script><iframe></iframe>"
            )
            return
        status, reply, headers = self.server.reply(self.path, body, self.headers)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    do_POST = do_GET

    def log_message(self, *arguments):
        pass


class Frame:
    def __init__(self, response):
        self.response, self.page = response, LexborHTMLParser(response.content.decode())
        self.text = self.page.text()

    def field(self, name):
        return self.page.css_first(f"[name={name}]").attributes["value"]

    def post(self, view, client=None, origin="http://testserver", **fields):
        sent = {"ticket": self.field("ticket"), "is_framed": "1"} | fields
        return (client or Client()).post(reverse(f"lms:{view}"), sent, headers={"Origin": origin})

    def press(self, **fields):
        return Frame(self.post("step", **fields))

    def signed_in_id(self):
        return int(self.post("enter").client.session.get("_auth_user_id", 0))
