"""What each language calls a roster's columns, classes and grades."""

from accounts.languages.shape import Language
from i18n.modules import language_modules, merged_headers, merged_patterns

LANGUAGES: dict[str, Language] = language_modules(__name__)
WORDS = merged_patterns(LANGUAGES)
HEADERS = merged_headers(LANGUAGES)
