"""How each language writes and introduces names, and what its model servers complain of."""

from i18n.modules import language_modules, merged_lists, merged_patterns
from llmgateway.languages.shape import Language

LANGUAGES: dict[str, Language] = language_modules(__name__)
WORDS = merged_patterns(LANGUAGES)
LISTS = merged_lists(LANGUAGES)
