"""What marking prose and reading handwriting must know of each language."""

from grading.languages.shape import Language
from i18n import closest
from i18n.modules import language_modules, merged_headers, merged_lists, merged_patterns, merged_tables

LANGUAGES: dict[str, Language] = language_modules(__name__)
WORDS = merged_patterns(LANGUAGES)
LISTS = merged_lists(LANGUAGES)
TABLES = merged_tables(LANGUAGES)
HEADERS = merged_headers(LANGUAGES)


def language_for(code: str) -> Language:
    return LANGUAGES[closest(code, LANGUAGES)]
