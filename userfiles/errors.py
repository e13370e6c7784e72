"""The one error that every reader of users' files raises."""

from i18n import SOURCE_LANGUAGE, Message


class UnreadableFile(Exception):
    """Names the cause and the way out."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.say(SOURCE_LANGUAGE)

    def say(self, language: str) -> str:
        return self.message.say(language)
