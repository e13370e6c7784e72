"""What drafting and importing must know of each language."""

from authoring.languages.shape import Language
from i18n.modules import language_modules, merged_lists, merged_patterns, merged_tables

LANGUAGES: dict[str, Language] = language_modules(__name__)
WORDS = merged_patterns(LANGUAGES)
LISTS = merged_lists(LANGUAGES)
TABLES = merged_tables(LANGUAGES)
