"""A real HTTP server on loopback that answers like an OpenAI-compatible endpoint, from a script.

    from tests.scripted_model import Fault, scripted_model  # noqa: F401

    def test_...(db, scripted_model):
        scripted_model.serve("marking", "feedback")     # each role gets a model named after it
        scripted_model.script("marking", Fault(500), {"marks": 2})
        scripted_model.always("feedback", lambda request: {"text": request.data["answer"]})

A step is a dict or pydantic object (sent as JSON), a string (sent as it is), a Says, Fault, Stall or Drip, or a
function from the Request to one of those. Tests that ask from threads need `transactional_db`.
"""

import contextlib
import json
import threading
from collections import defaultdict, deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from llmgateway import call
from llmgateway.models import Endpoint, LanguageModel, RoleModel


@dataclass
class Says:
    """With no finish reason, a stream breaks off after its text."""

    text: str
    finish_reason: str | None = "stop"
    usage: tuple[int, int] | None = (100, 20)


@dataclass
class Fault:
    status: int
    message: str = "scripted fault"
    headers: dict = field(default_factory=dict)
    body: str | None = None


class Stall:
    """Never answers."""


class Drip:
    """Sends keep-alive spaces for ever."""


@dataclass
class Request:
    body: dict
    headers: dict

    @property
    def model(self):
        return self.body["model"]

    @property
    def instructions(self):
        return self.body["messages"][0]["content"]

    @property
    def data(self):
        content = self.body["messages"][1]["content"]
        return json.loads((content if isinstance(content, str) else content[-1]["text"]).split("\n")[1])

    @property
    def images(self):
        content = self.body["messages"][1]["content"]
        return [] if isinstance(content, str) else [part["image_url"]["url"] for part in content[:-1]]


class ScriptedModel(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.base_url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.unscripted = [], []
        self.stopping = threading.Event()
        self._scripts, self._standing = defaultdict(deque), {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def serve(self, *roles, **endpoint_fields):
        endpoint, _ = Endpoint.objects.update_or_create(
            name=f"scripted {self.server_port}", defaults={"base_url": self.base_url, **endpoint_fields}
        )
        for role in roles:
            model, _ = LanguageModel.objects.get_or_create(endpoint=endpoint, name=role)
            RoleModel.objects.update_or_create(role=role, defaults={"model": model})
        return endpoint

    def script(self, model, *steps):
        self._scripts[model].extend(steps)

    def always(self, model, step):
        """What the model says once its script has run out."""
        self._standing[model] = step

    def requests_to(self, model):
        return [request for request in self.requests if request.model == model]

    def step_for(self, request):
        self.requests.append(request)
        try:
            step = self._scripts[request.model].popleft()
        except IndexError:
            step = self._standing.get(request.model)
        if step is None:
            self.unscripted.append(request.model)
            return Fault(418, "nothing was scripted")
        step = step(request) if callable(step) and not isinstance(step, type) else step
        if hasattr(step, "model_dump_json"):
            step = step.model_dump_json()
        if isinstance(step, dict):
            step = json.dumps(step, ensure_ascii=False)
        return Says(step) if isinstance(step, str) else step() if isinstance(step, type) else step


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path != "/v1/chat/completions":
            self.send_error(404)
            return
        request = Request(body, {name.lower(): value for name, value in self.headers.items()})
        with contextlib.suppress(ConnectionError):
            self.play(self.server.step_for(request), stream=body.get("stream"))

    def play(self, step, stream):
        match step:
            case Stall():
                self.server.stopping.wait()
            case Drip():
                self.begin(200)
                while not self.server.stopping.wait(0.02):
                    self.write(" ")
            case Fault():
                self.begin(step.status, step.headers)
                self.write(step.body or json.dumps({"error": {"message": step.message}}))
            case Says() if stream:
                self.begin(200, {"Content-Type": "text/event-stream"})
                for start in range(0, len(step.text), 4):
                    self.event({"choices": [{"delta": {"content": step.text[start : start + 4]}}]})
                if step.finish_reason:
                    self.event({"choices": [{"delta": {}, "finish_reason": step.finish_reason}]})
                    self.event({"choices": [], "usage": usage_of(step)})
                    self.write("data: [DONE]\n\n")
            case Says():
                self.begin(200)
                choice = {"message": {"role": "assistant", "content": step.text}, "finish_reason": step.finish_reason}
                self.write(json.dumps({"choices": [choice], "usage": usage_of(step)}))

    def begin(self, status, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()

    def event(self, part):
        self.write(f"data: {json.dumps(part)}\n\n")

    def write(self, text):
        self.wfile.write(text.encode())


def usage_of(step):
    return step.usage and {"prompt_tokens": step.usage[0], "completion_tokens": step.usage[1]}


@pytest.fixture
def scripted_model(monkeypatch):
    monkeypatch.setattr(call, "FIRST_BACKOFF_SECONDS", 0.001)
    with ScriptedModel() as server:
        yield server
    assert not server.unscripted, "models were asked with nothing scripted"
