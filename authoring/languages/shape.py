from collections.abc import Callable
from dataclasses import dataclass

from i18n.modules import Vocabulary


@dataclass(frozen=True)
class Language(Vocabulary):
    # Whoever reads a question without a nickname of their own sees the first of these that it does not use already.
    stand_ins: tuple[str, ...]
    full_stop: str = "."
    # Given a text and a noun that has just been put into it.
    with_agreeing_article: Callable[[str, str], str] = lambda text, noun: text
