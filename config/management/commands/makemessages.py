"""Django's `makemessages`, set so that a catalogue changes only when a message does."""

import re
from pathlib import Path

from django.core.management.base import CommandParser
from django.core.management.commands import makemessages

_NOT_THE_PRODUCT = ["benchmarks", "dist", "docs", "node_modules", "scripts", "static", "tests"]
_PERCENT_PLACEHOLDER = re.compile(r"%(?:\(\w+\)|[sd%])")


class Command(makemessages.Command):
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching", "--sort-output"]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(no_location=True, no_wrap=True, no_obsolete=True, ignore_patterns=list(_NOT_THE_PRODUCT))

    def write_po_file(self, potfile: str, locale: str) -> None:
        template = Path(potfile)
        undated = re.sub(r'"POT-Creation-Date: .*\n', "", template.read_text(encoding="utf-8"))
        # xgettext takes the "% o" of "20% of" for a placeholder, which every translation would then have to keep.
        entries = [
            entry if _PERCENT_PLACEHOLDER.search(entry) else entry.replace(", python-format", "").replace("#\n", "")
            for entry in undated.split("\n\n")
        ]
        template.write_text("\n\n".join(entries), encoding="utf-8")
        super().write_po_file(potfile, locale)
