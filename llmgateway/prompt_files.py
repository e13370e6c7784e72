"""Prompts are files, APP/prompts/NAME.vN.md. They have no placeholders: whatever varies is sent as quoted data."""

import re
from dataclasses import dataclass
from pathlib import Path

from django.apps import apps


@dataclass(frozen=True)
class Prompt:
    name: str
    version: int
    text: str


def prompt_versions(name: str) -> list[int]:
    """The versions of the prompt "APP/NAME", oldest first."""
    return sorted(_files(name))


def load_prompt(name: str, version: int | None = None) -> Prompt:
    files = _files(name)
    chosen = max(files, default=1) if version is None else version
    if chosen not in files:
        raise LookupError(f"There is no version {chosen} of the prompt {name}.")
    return Prompt(name, chosen, files[chosen].read_text(encoding="utf-8").strip())


def _files(name: str) -> dict[int, Path]:
    app, _, stem = name.partition("/")
    pattern = re.compile(rf"{re.escape(stem)}\.v(\d+)\.md")
    folder = Path(apps.get_app_config(app).path) / "prompts"
    return {int(match[1]): path for path in folder.glob("*.md") if (match := pattern.fullmatch(path.name))}
