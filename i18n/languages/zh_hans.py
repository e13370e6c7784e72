from i18n.languages.shape import Writing

LANGUAGE = Writing(between_sentences="", unspaced="\u3400-\u9fff\U00020000-\U0003134f")
