"""What practice assumes of a school from its language."""

from i18n.modules import language_modules
from practice.languages.shape import Language

LANGUAGES: dict[str, Language] = language_modules(__name__)
