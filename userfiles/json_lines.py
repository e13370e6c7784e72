"""JSON Lines, where one bad line must not cost the others."""

import json
from typing import Any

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
    if entries and not any(isinstance(entry, dict) for _, entry in entries):
        raise UnreadableFile(
            "This is not a JSON Lines file: each line should be one JSON object.",
            "这不是 JSON Lines 文件：每行应为一个 JSON 对象。",
        )
    return [
        entry
        if isinstance(entry, dict)
        else UnreadableFile(f"Line {n} is not a JSON object.", f"第 {n} 行不是 JSON 对象。")
        for n, entry in entries
    ]


def _decoded(text: str) -> Any:
    try:
        # NaN and Infinity are not JSON, and could not be written back.
        return json.loads(text, strict=False, parse_constant=str)
    except (ValueError, RecursionError):
        return None
