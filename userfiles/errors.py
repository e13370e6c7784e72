"""The one error that every reader of users' files raises."""


class UnreadableFile(Exception):
    """Names the cause and the way out, in English and in Chinese."""

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en, zh)
        self.en = en
        self.zh = zh

    def __str__(self) -> str:
        return self.en

    def say(self, language: str) -> str:
        return self.zh if language.startswith("zh") else self.en
