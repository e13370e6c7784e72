"""JSON Lines, where one bad line must not cost the others."""

import json
from typing import Any

from i18n import gettext_lazy as _
from userfiles.errors import UnreadableFile
from userfiles.text import decode_text

Row = dict[str, Any]

# Comments, and the fence that a model's reply comes in.
_ASIDES = ("#", "//", "```")


def read_json_lines(content: bytes) -> list[Row | UnreadableFile]:
    """For each line that is not blank, its object or what is wrong with it. One JSON array or object will do too."""
    text = decode_text(content)
    whole = _decoded(text)
    if isinstance(whole, list | dict):
        entries = list(enumerate(whole if isinstance(whole, list) else [whole], 1))
    else:
        lines = enumerate(map(str.strip, text.split("\n")), 1)
        entries = [(n, _decoded(line.removesuffix(","))) for n, line in lines if line and not line.startswith(_ASIDES)]
    if entries and not any(isinstance(entry, dict) for _line, entry in entries):
        raise UnreadableFile(_("This is not a JSON Lines file: each line should be one JSON object."))
    return [
        entry if isinstance(entry, dict) else UnreadableFile(_("Line {line} is not a JSON object.", line=n))
        for n, entry in entries
    ]


def _decoded(text: str) -> Any:
    try:
        # NaN and Infinity are not JSON, and could not be written back.
        return json.loads(text, strict=False, parse_constant=str)
    except (ValueError, RecursionError):
        return None
