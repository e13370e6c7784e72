"""Merge each language's catalogues, one for each part of the product, into the one file that Django reads."""

from pathlib import Path

import polib

LOCALE = Path(__file__).resolve().parent.parent / "locale"


def compile_language(folder: Path) -> None:
    entries = {
        (entry.msgctxt, entry.msgid): entry
        for catalogue in sorted(folder.glob("*.po"))
        for entry in polib.pofile(str(catalogue)).translated_entries()
    }
    merged = polib.POFile()
    merged.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=1; plural=0;"}
    merged.extend(entries.values())
    target = folder / "LC_MESSAGES" / "django.mo"
    target.parent.mkdir(exist_ok=True)
    merged.save_as_mofile(str(target))


if __name__ == "__main__":
    for language in LOCALE.iterdir():
        compile_language(language)
