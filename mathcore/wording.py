"""Text in both languages, for code that cannot use Django's catalogues."""

from typing import NamedTuple

ENGLISH = "en"
CHINESE = "zh-hans"


class Words(NamedTuple):
    en: str
    zh: str

    def say(self, language: str, **values: object) -> str:
        """The text in `language`, with its {placeholders} filled where values are given."""
        text = self.zh if language.startswith("zh") else self.en
        return text.format(**values) if values else text
