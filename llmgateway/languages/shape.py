from collections.abc import Callable
from dataclasses import dataclass

from i18n.modules import Vocabulary


@dataclass(frozen=True)
class Language(Vocabulary):
    # For a name with no spaces in it: each part that may be written alone, with its spelling in Latin letters.
    parts_of_name: Callable[[str], list[tuple[str, str]]] = lambda name: []
