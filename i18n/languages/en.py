from i18n.languages.shape import Writing

LANGUAGE = Writing(between_sentences=" ")
