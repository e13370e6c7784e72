from i18n.modules import each_word
from llmgateway.languages.shape import Language

LANGUAGE = Language(
    patterns={
        "needs_a_stream": "non-streaming|only supports? stream|stream ?= ?false",
        "introduction": r"\b(?:name(?: is|'s)?|i am|i'?m|signed|mrs?\.?|ms\.?|miss"
        r"|(?:student|my) (?:number|no\.?|id)(?: is)?)",
    },
    lists={
        "colours": each_word("black blue brown gold gray green grey silver white"),
        "everyday_words": each_word(
            "an cos de do he ln log long man mark max may min mu no per pi ray sec sin so sum tan to van will xi you"
        ),
    },
)
