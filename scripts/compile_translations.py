"""Compile each language's catalogue. Unlike `compilemessages`, this needs no GNU gettext on a school's server."""

from pathlib import Path

import polib

LOCALE = Path(__file__).resolve().parent.parent / "locale"

if __name__ == "__main__":
    for catalogue in LOCALE.glob("*/LC_MESSAGES/*.po"):
        polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
