"""Finding the JSON in what a model really sends. Wrapping and escapes are mended; missing content never is."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

Schema = TypeVar("Schema", bound=BaseModel)

MOST_OBJECTS = 20
# In characters. A turn may be a blank, a sentence or a few items of a list.
SHORTEST_LOOP, LONGEST_LOOP_TURN = 300, 1000
LOOP_TURNS = 4

_THINKING_STARTS = ("<think>", "<thinking>", "<reasoning>")
_THINKING_END = re.compile(r"</(?:think|thinking|reasoning)>")
_OBJECT_START = re.compile(r'\{\s*"|\A\s*\{(?=\s*\}\s*\Z)')
_STRING = r'"(?:[^"\\]|\\.)*+"'
_STRUCTURE = re.compile(rf'{_STRING}|[{{}}"]', re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(rf"{_STRING}|,(?=\s*[}}\]])", re.DOTALL)
# JSON reads \frac as a form feed and "rac". A real new line is common before a letter, so those commands are listed.
_LATEX = r"""[bfr][a-zA-Z]
    | t(?:imes|ext|an|heta|frac|riangle|herefore|ilde|(?:o|op|au|ag)(?![a-zA-Z]))
    | n(?:eq|eg|ot|otin|abla|leq|geq|less|gtr|mid|parallel|subseteq|ewline)(?![a-zA-Z])
    | n[eu](?=\s*\$) | ne(?![a-zA-Z]|\s*[=).:^])"""
_BACKSLASH = re.compile(rf"""(?P<sound>\\(?!{_LATEX})(?:["\\/bfnrt]|u[0-9a-fA-F]{{4}})) | \\""", re.VERBOSE)


class Unusable(Exception):
    """Its message tells the model what to mend."""


@lru_cache(maxsize=64)
def json_schema_of(schema: type[BaseModel]) -> dict[str, Any]:
    """Shared between calls, so it must not be changed."""
    return schema.model_json_schema()


def read_reply(text: str, schema: type[Schema]) -> Schema:
    fitting: list[Schema] = []
    problem = "It held no JSON object."
    for _, source in zip(range(MOST_OBJECTS), _objects(without_thinking(text)), strict=False):
        try:
            value = _validate(source, schema)
        except Unusable as unusable:
            problem = str(unusable)
            continue
        if value not in fitting:
            fitting.append(value)
    if len(fitting) > 1:
        # One of them may be a student's forgery that the model quoted.
        raise Unusable("It held several different JSON objects.")
    if not fitting:
        raise Unusable(problem)
    return fitting[0]


def without_thinking(text: str) -> str:
    """The reply after any reasoning block, whose opening tag some servers leave out. Empty while it is still open."""
    text = text.lstrip()
    if not text.startswith("{") and (end := _THINKING_END.search(text)):
        return text[end.end() :].lstrip()
    return "" if may_be_thinking(text) else text


def ends_unopened_thinking(text: str) -> bool:
    """Some chat templates put the opening tag in the prompt, so that the reply starts in mid-thought."""
    return not may_be_thinking(text.lstrip()) and bool(_THINKING_END.search(text))


def may_be_thinking(text: str) -> bool:
    return any(text.startswith(tag) or tag.startswith(text) for tag in _THINKING_STARTS)


def is_looping(text: str) -> bool:
    """Whether it ends in one run of characters over and over, as a small model's reply can until its limit."""
    recent, ending = text[-LONGEST_LOOP_TURN * LOOP_TURNS :], text[-SHORTEST_LOOP // LOOP_TURNS :]
    period = len(recent) - len(ending) - recent.rfind(ending, 0, -1)
    span = max(SHORTEST_LOOP, period * LOOP_TURNS)
    return len(recent) >= span and recent[period - span :] == recent[-span:-period]


def storable(text: str) -> str:
    """Without the NULs and half characters that PostgreSQL refuses."""
    return text.replace("\0", "").encode(errors="replace").decode()


def _objects(text: str) -> Iterator[str]:
    position = 0
    while start := _OBJECT_START.search(text, position):
        position = _end_of_object(text, start.start())
        yield text[start.start() : position]


def _end_of_object(text: str, start: int) -> int:
    depth = 0
    for token in _STRUCTURE.finditer(text, start):
        if token[0] == '"':
            break
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth == 0:
            return token.end()
    raise Unusable("Its JSON was cut off. Be brief.")


def _validate(source: str, schema: type[Schema]) -> Schema:
    try:
        found = _mend_values(json.loads(_STRING_OR_LAST_COMMA.sub(_mend_token, source), strict=False))
        mended = json.dumps(found, allow_nan=False)
    except (ValueError, RecursionError) as error:
        raise Unusable(f"It was not valid JSON: {error}.") from None
    described = json_schema_of(schema)
    if found and "properties" in described and not found.keys() & described["properties"].keys():
        raise Unusable(f"It had none of the fields {', '.join(described['properties'])}.")
    if found.get("type") == "object" and "properties" in found:
        raise Unusable("It repeated the schema instead of filling it in.")
    try:
        return schema.model_validate_json(mended)
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:10]]
        raise Unusable(f"It did not fit the schema. {'; '.join(faults)}.") from None


def _mend_token(token: re.Match[str]) -> str:
    return "" if token[0] == "," else _BACKSLASH.sub(lambda escape: escape["sound"] or "\\\\", token[0])


def _mend_values(value: Any) -> Any:
    if isinstance(value, dict):
        return {storable(key): _mend_values(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_mend_values(item) for item in value]
    if isinstance(value, str):
        return storable(value).replace("\f", "\\f").replace("\b", "\\b")
    return value
