"""Prints, as catalogue entries to fill in, the messages that have no Chinese yet. Paths narrow the search.

With --unused, it prints the entries that nothing uses any more.
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = DEFAULT_KEYWORDS | {f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in DEFAULT_KEYWORDS}
Message = tuple[str | None, str]


def source_files() -> Iterator[Path]:
    for package in ROOT.glob("*/__init__.py"):
        if package.parent.name not in ("tests", "benchmarks"):
            yield from package.parent.rglob("*.py")
    yield from (ROOT / "templates").rglob("*.html")


def messages_in(path: Path) -> Iterator[tuple[Message, str]]:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".html":
        # Django writes a template as lines of calls and filler; unindented, they tokenise as Python.
        text = "\n".join(line.strip() for line in templatize(text).splitlines())
    elif "gettext" in text or "_(" in text:
        # Babel takes an f-string for one token, so the expressions inside are given to it on lines of their own.
        inside = [ast.unparse(node.value) for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FormattedValue)]
        text = "\n".join([text, *inside])
    if "gettext" in text or "_(" in text:
        for _line, words, _comments, context in extract("python", io.BytesIO(text.encode()), KEYWORDS):
            singular, plural = (words, "") if isinstance(words, str) else words[:2]
            yield (context, singular), plural


def catalogue_entries() -> Iterator[polib.POEntry]:
    for catalogue in sorted((ROOT / "locale" / "zh_Hans" / "LC_MESSAGES").glob("*.po")):
        yield from polib.pofile(str(catalogue)).translated_entries()


def missing(under: list[Path]) -> list[polib.POEntry]:
    translated = {(entry.msgctxt, entry.msgid) for entry in catalogue_entries()}
    files = [path for path in sorted(source_files()) if any(path.is_relative_to(folder) for folder in under)]
    wanted = {message: plural for path in files for message, plural in messages_in(path)}
    return [
        polib.POEntry(msgctxt=context, msgid=text, msgid_plural=plural, msgstr_plural={0: ""} if plural else {})
        for (context, text), plural in wanted.items()
        if (context, text) not in translated
    ]


def unused() -> list[polib.POEntry]:
    wanted = {message for path in source_files() for message, _plural in messages_in(path)}
    return [entry for entry in catalogue_entries() if (entry.msgctxt, entry.msgid) not in wanted]


if __name__ == "__main__":
    arguments = sys.argv[1:]
    entries = unused() if arguments == ["--unused"] else missing([Path(name).resolve() for name in arguments] or [ROOT])
    for entry in entries:
        print(entry.__unicode__(wrapwidth=0))
