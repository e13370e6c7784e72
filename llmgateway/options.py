"""Servers differ in the options they take. One that is refused by name gives way to a plainer one, or to none."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from llmgateway.languages import WORDS

LENGTH_OPTIONS = ("max_tokens", "max_completion_tokens")
# An endpoint's extra parameters may not hold these, since the limits and the reading of replies rest on them.
OWN_OPTIONS = ("model", "messages", "n", "response_format", "stream_options", "tools", *LENGTH_OPTIONS)
WHOLE_REPLIES = "whole_replies"
# llama.cpp turns a length into a grammar's repetition, and many builds refuse 2,000 of those.
LONGEST_STRING_IN_A_SCHEMA = 1999

_NEEDS_A_STREAM = re.compile(WORDS.needs_a_stream, re.I)
_ABOUT_THE_FORMAT = re.compile(r"response_format|schema|json mode|grammar", re.I)
_UNKNOWN = re.compile(
    r"unsupported|not support|unknown|unrecogni[sz]ed|unexpected|extra|not (?:allowed|permitted)", re.I
)
_ABOUT_THE_CAP = re.compile(r"max_(?:completion_|new_)?tokens|in the completion|output tokens", re.I)
_TOO_LARGE = re.compile(r"too large|maximum|at most|range|less than|exceed|<=", re.I)


def request_options(
    refused: Collection[str],
    extra: Mapping[str, Any],
    *,
    max_tokens: int,
    temperature: float,
    json_schema: dict[str, Any] | None,
    stream: bool,
) -> dict[str, Any]:
    options: dict[str, Any] = {}
    if "temperature" not in refused and "temperature" not in extra:
        options["temperature"] = temperature
    if length_option := next((name for name in LENGTH_OPTIONS if name not in refused), None):
        options[length_option] = max_tokens
    if json_schema and "json_schema" not in refused:
        described = {"name": "reply", "schema": _with_shorter_strings(json_schema)}
        options["response_format"] = {"type": "json_schema", "json_schema": described}
    elif json_schema and "json_object" not in refused:
        options["response_format"] = {"type": "json_object"}
    if extra.get("stream", stream) or WHOLE_REPLIES in refused:
        options["stream"] = True
        if "stream_options" not in refused:
            options["stream_options"] = {"include_usage": True}
    return options


def finds_the_cap_too_large(complaint: str) -> bool:
    """The server takes a cap on the reply, but has no room for this one."""
    return bool(_ABOUT_THE_CAP.search(complaint) and _TOO_LARGE.search(complaint))


def option_blamed(complaint: str, options: dict[str, Any]) -> str | None:
    if "stream" not in options and _NEEDS_A_STREAM.search(complaint):
        return WHOLE_REPLIES
    if "response_format" in options and _ABOUT_THE_FORMAT.search(complaint):
        return options["response_format"]["type"]
    # The cap is what holds a budget, so it is given up only where the server does not know it.
    kept = {"stream", *(() if _UNKNOWN.search(complaint) else LENGTH_OPTIONS)}
    return next((name for name in options if name not in kept and name in complaint.lower()), None)


def _with_shorter_strings(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_with_shorter_strings(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    shortened = {name: _with_shorter_strings(value) for name, value in schema.items()}
    if isinstance(longest := schema.get("maxLength"), int):
        shortened["maxLength"] = min(longest, LONGEST_STRING_IN_A_SCHEMA)
    return shortened
