"""A year of a ready-made scheme."""

from collections.abc import Mapping
from typing import NamedTuple

from i18n import Message


class Year(NamedTuple):
    grade: int
    name: Message
    # Each term's units, and each unit's skills as ids with spaces between.
    terms: Mapping[Message, Mapping[Message, str]]
