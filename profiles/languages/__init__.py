"""What each language calls the columns and outcomes in a log of answers."""

from i18n.modules import Vocabulary, language_modules, merged_headers, merged_tables

LANGUAGES: dict[str, Vocabulary] = language_modules(__name__)
TABLES = merged_tables(LANGUAGES)
HEADERS = merged_headers(LANGUAGES)
