"""A student's "why?", and the model's rewording of it, streamed a sentence at a time."""

import json
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue

from django.db import connections
from django.http import Http404, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_GET, require_POST

from accounts.access import SignedInRequest
from grading.explaining import GivesTooMuchError, Why, reword
from grading.pages.exercises import own_exercise
from grading.progress import progress_of
from llmgateway.errors import GatewayError

logger = logging.getLogger(__name__)

# A web process has few threads, and answers come first. A model that hangs keeps its place, but not a web thread.
PLACES = threading.BoundedSemaphore(1)
PATIENCE_SECONDS = 15.0
JSON_LINES = "application/x-ndjson"


@require_GET
def why(request: SignedInRequest, exercise_id: int, part: int, grade_id: int, number: int) -> HttpResponse:
    return render(request, "grading/why.html", {"why": _find_why(request, exercise_id, part, grade_id, number)})


@require_POST
def reworded(request: SignedInRequest, exercise_id: int, part: int, grade_id: int, number: int) -> HttpResponseBase:
    """Lines of {"text": ...}, then {"done": true}. Without that last line, the page takes the text away."""
    asked = _find_why(request, exercise_id, part, grade_id, number)
    kept = asked.kept_rewording
    if kept == "" or not asked.may_be_reworded:
        return HttpResponse(content_type=JSON_LINES)
    if kept:
        return HttpResponse(_line(text=kept) + _line(done=True), content_type=JSON_LINES)
    if not PLACES.acquire(blocking=False):
        return HttpResponse(status=429, headers={"Retry-After": "2"})
    lines: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_ask_model, args=(asked, lines), daemon=True).start()
    return StreamingHttpResponse(_relay(lines), content_type=JSON_LINES, headers={"X-Accel-Buffering": "no"})


def _find_why(request: SignedInRequest, exercise_id: int, part: int, grade_id: int, number: int) -> Why:
    found = Why.about(progress_of(own_exercise(request.user, exercise_id, part)).parts[part], grade_id, number)
    if found is None:
        raise Http404
    return found


def _ask_model(asked: Why, lines: SimpleQueue[str]) -> None:
    try:
        with translation.override(asked.submission.language), suppress(GatewayError, GivesTooMuchError):
            for sentence in reword(asked):
                lines.put(_line(text=sentence))
            lines.put(_line(done=True))
    except Exception:
        logger.exception("Rewording failed for grade %s", asked.grade.pk)
    finally:
        connections.close_all()
        PLACES.release()
        lines.put("")


def _relay(lines: SimpleQueue[str]) -> Iterator[str]:
    deadline = time.monotonic() + PATIENCE_SECONDS
    with suppress(Empty):
        while line := lines.get(timeout=max(deadline - time.monotonic(), 0)):
            yield line


def _line(**event: object) -> str:
    return json.dumps(event) + "\n"
