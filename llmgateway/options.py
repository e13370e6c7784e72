"""Servers differ in the options they take. One that is refused by name gives way to a plainer one, or to none."""

from collections.abc import Collection
from typing import Any


def request_options(
    refused: Collection[str], *, max_tokens: int, temperature: float, json_schema: dict[str, Any] | None, stream: bool
) -> dict[str, Any]:
    options: dict[str, Any] = {}
    if "temperature" not in refused:
        options["temperature"] = temperature
    if length_option := next((name for name in ("max_tokens", "max_completion_tokens") if name not in refused), None):
        options[length_option] = max_tokens
    if json_schema and "json_schema" not in refused:
        options["response_format"] = {"type": "json_schema", "json_schema": {"name": "reply", "schema": json_schema}}
    elif json_schema and "json_object" not in refused:
        options["response_format"] = {"type": "json_object"}
    if stream and "stream_options" not in refused:
        options["stream_options"] = {"include_usage": True}
    return options


def option_blamed(complaint: str, options: dict[str, Any]) -> str | None:
    complaint = complaint.lower()
    if "response_format" in options and any(word in complaint for word in ("response_format", "schema", "json mode")):
        return options["response_format"]["type"]
    return next((name for name in options if name in complaint), None)
