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
        template.write_text("\n\n".join(map(_without_needless_flags, undated.split("\n\n"))), encoding="utf-8")
        super().write_po_file(potfile, locale)


def _without_needless_flags(entry: str) -> str:
    """A format flag makes gettext refuse a translation whose placeholders differ from the English ones."""
    # A language may need a {value} that English does not, or the reverse.
    entry = entry.replace(", python-brace-format", "")
    # xgettext takes the "% o" of "20% of" for a placeholder.
    if not _PERCENT_PLACEHOLDER.search(entry):
        entry = entry.replace(", python-format", "")
    return entry.removeprefix("#\n")
