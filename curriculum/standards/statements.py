"""A published list of what must be taught."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from i18n import Message


class Statement(NamedTuple):
    code: str
    text: Message
    # The ids of the skills that teach it, with spaces between.
    skills: str


@dataclass(frozen=True)
class Standards:
    key: str
    name: Message
    # Goes before a code that would mean nothing alone.
    prefix: str
    sections: Mapping[Message, Sequence[Statement]]

    def __iter__(self) -> Iterator[Statement]:
        return (statement for statements in self.sections.values() for statement in statements)

    def cite(self, statement: Statement) -> str:
        return f"{self.prefix} {statement.code}".strip()
