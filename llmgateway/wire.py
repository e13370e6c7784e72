"""One HTTP request through the openai package, with a limit on its whole time and size."""

import contextlib
import functools
import json
import os
import re
import time
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

import openai
from django.utils.translation import gettext as _

from llmgateway.errors import Declined, GatewayError, Refused, TooLong, Unavailable
from llmgateway.messages import Message
from llmgateway.models import Endpoint, LanguageModel
from llmgateway.options import finds_the_cap_too_large, option_blamed
from llmgateway.replies import is_looping, storable

CONNECT_SECONDS = 10
LOOPED = "looped"
MOST_REPLY_BYTES = 8_000_000
MOST_TOKENS_BELIEVED = 10_000_000
LONGEST_RETRY_AFTER_SECONDS = 3600
# DeepSeek says "Content Exists Risk", and DashScope "data_inspection_failed".
_FILTERED = re.compile(
    r"content.(?:filter|policy|management|exists.risk)|data.?inspection.?failed|inappropriate content", re.I
)
_TOO_LONG = re.compile(r"context.(?:length|size|window)|too long|range of input length", re.I)


class OptionRefused(Refused):
    option = ""


class CapTooLarge(TooLong):
    """The prompt and the longest reply do not both fit."""


@dataclass
class Completion:
    """Filled in as the reply arrives, so that a broken one can still be counted."""

    text: str = ""
    finish_reason: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    # Reasoning that came in a field of its own, for a server that reports no usage.
    thinking: str = ""
    may_be_charged: bool = False


def send(
    model: LanguageModel, messages: list[Message], options: dict[str, Any], into: Completion
) -> Generator[str, None, None]:
    endpoint = model.endpoint
    deadline = time.monotonic() + endpoint.timeout_seconds
    request: dict[str, Any] = {"model": model.name, "messages": messages, **options}
    request["extra_headers"] = dict.fromkeys(_headers_from_the_environment(), openai.Omit())
    request["extra_body"] = {name: value for name, value in endpoint.extra_parameters.items() if name != "stream"}
    try:
        # The package's timeout is for each read, so a server that drips keep-alive bytes would never reach it.
        with _client(endpoint).chat.completions.with_streaming_response.create(**request) as response:
            into.may_be_charged = True
            chunks = _bounded(response.iter_bytes(), deadline)
            if "text/event-stream" in response.headers.get("content-type", ""):
                yield from _read_events(chunks, into, endpoint)
            else:
                yield _read_part(b"".join(chunks), into, endpoint)
    except openai.APIStatusError as error:
        raise _explain_status(error, endpoint, options) from None
    except openai.APITimeoutError:
        into.may_be_charged = True
        raise Unavailable(_("The endpoint did not answer in time.")) from None
    except openai.OpenAIError as error:
        cause = type(error.__cause__ or error).__name__
        raise Unavailable(_("The endpoint could not be reached (%(cause)s).") % {"cause": cause}) from None


def _headers_from_the_environment() -> list[str]:
    """The package would send these to any address, though they belong to this machine's own account somewhere."""
    custom = (line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines())
    return ["OpenAI-Organization", "OpenAI-Project", *(name for name in custom if name.lower() != "authorization")]


def _client(endpoint: Endpoint) -> openai.OpenAI:
    # Given no key, the package would send one from this machine's environment to whatever the address is.
    key = endpoint.api_key or "none"
    return openai.OpenAI(
        base_url=endpoint.base_url.rstrip("/").removesuffix("/chat/completions"),
        api_key=key,
        default_headers={"Authorization": f"Bearer {key}"},
        timeout=openai.Timeout(endpoint.timeout_seconds, connect=min(CONNECT_SECONDS, endpoint.timeout_seconds)),
        max_retries=0,
        http_client=_connections(os.getpid()),
    )


@functools.cache
def _connections(process_id: int) -> openai.DefaultHttpxClient:
    """One pool for each process, since sockets must not cross a fork. Work goes only to the address that was set."""
    return openai.DefaultHttpxClient(follow_redirects=False)


def _bounded(chunks: Iterator[bytes], deadline: float) -> Iterator[bytes]:
    size = 0
    while True:
        try:
            chunk = next(chunks, None)
        except Exception as error:  # The HTTP library's own errors, and the package has changed library before.
            raise Unavailable(_("The reply broke off (%(cause)s).") % {"cause": type(error).__name__}) from None
        if chunk is None:
            return
        if time.monotonic() > deadline:
            raise Unavailable(_("The endpoint did not answer in time."))
        if (size := size + len(chunk)) > MOST_REPLY_BYTES:
            raise Refused(_("The reply was larger than 8 MB."))
        yield chunk


def _read_events(chunks: Iterator[bytes], into: Completion, endpoint: Endpoint) -> Iterator[str]:
    unfinished = b""
    for chunk in chunks:
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        for event in (line[5:].strip() for line in lines if line.startswith(b"data:")):
            if event == b"[DONE]":
                return
            if event:
                yield _read_part(event, into, endpoint)
                if is_looping(into.text or into.thinking):
                    into.finish_reason = LOOPED
                    return
    if into.finish_reason is None:
        raise Unavailable(_("The reply broke off (%(cause)s).") % {"cause": "EOF"})


def _read_part(body: bytes, into: Completion, endpoint: Endpoint) -> str:
    """Add a whole reply, or one event of a stream, and return all the text so far."""
    try:
        part = json.loads(body.decode(errors="replace"))
        if part.get("error"):
            if _FILTERED.search(str(part["error"])):
                raise Declined(_said(part["error"], endpoint))
            raise Unavailable(
                _("The endpoint reported an error: %(error)s") % {"error": _said(part["error"], endpoint)}
            )
        if usage := part.get("usage"):
            sent, received, total = (
                min(max(int(usage.get(name) or 0), 0), MOST_TOKENS_BELIEVED)
                for name in ("prompt_tokens", "completion_tokens", "total_tokens")
            )
            # Gemini charges for thinking, but counts it only in the total.
            into.input_tokens, into.output_tokens = sent, max(received, total - sent)
        choice = (part.get("choices") or [{}])[0]
        message = choice.get("message") or choice.get("delta") or {}
        content = message.get("content") or ""
        if isinstance(content, list):
            content = "".join(piece["text"] for piece in content if piece.get("type") == "text")
        text = storable(content)
        into.thinking += str(message.get("reasoning_content") or message.get("reasoning") or "")
    except (ValueError, TypeError, AttributeError, LookupError, OverflowError, RecursionError):
        raise Unavailable(_("The endpoint's answer was not a chat reply. Check its base URL.")) from None
    reason = "content_filter" if message.get("refusal") else choice.get("finish_reason")
    if reason and into.finish_reason != "content_filter":
        into.finish_reason = reason
    into.text += text
    return into.text


def _explain_status(error: openai.APIStatusError, endpoint: Endpoint, options: dict[str, Any]) -> GatewayError:
    status = error.status_code
    if status in (401, 403):
        # The body is left out: servers quote part of the key in it.
        return Refused(_("The endpoint refused the key (HTTP %(status)d).") % {"status": status})
    message = f"HTTP {status}: {_said(error.body or '', endpoint)}"
    complaint = str(error.body)
    # Some builds of llama.cpp call a schema that they cannot use their own error.
    is_bad_request = status in (400, 422) or (status == 500 and "parse grammar" in complaint)
    if status in (408, 409, 429) or (status >= 500 and not is_bad_request):
        return Unavailable(message, retry_after_seconds=_retry_after_seconds(error.response.headers))
    if is_bad_request and _FILTERED.search(complaint):
        return Declined(message)
    if is_bad_request and finds_the_cap_too_large(complaint):
        return CapTooLarge(message)
    if is_bad_request and (option := option_blamed(complaint, options)):
        refusal = OptionRefused(message)
        refusal.option = option
        return refusal
    if status == 413 or (is_bad_request and _TOO_LONG.search(complaint)):
        return TooLong(message)
    if status in (404, 405) or status < 400:
        return Refused(_("Check the base URL and the model's name.") + " " + message)
    return Refused(message)


def _said(body: object, endpoint: Endpoint) -> str:
    text = str(body.get("message") or body.get("detail") or body if isinstance(body, dict) else body)
    return storable(text.replace(endpoint.api_key, "[key]") if endpoint.api_key else text)[:300]


def _retry_after_seconds(headers: Mapping[str, str]) -> float | None:
    readings = (
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    )
    for read in readings:
        with contextlib.suppress(KeyError, ValueError):
            if (seconds := read()) > 0:
                return min(seconds, LONGEST_RETRY_AFTER_SECONDS)
    return None
