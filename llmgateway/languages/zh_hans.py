from anyascii import anyascii

from i18n.modules import each_word
from llmgateway.languages.shape import Language

# Characters that are read or typed differently as a surname.
_SURNAMES = dict(
    zip("曾单解仇区查朴乐翟覃沈吕", each_word("zeng shan xie qiu ou zha piao yue zhai qin shen lv"), strict=True)
)


def _parts_of_name(name: str) -> list[tuple[str, str]]:
    cut = 2 if len(name) > 3 else 1
    surname, given = name[:cut], name[cut:]
    parts = [name, surname, given, given * 2 if len(given) == 1 else ""]
    in_pinyin = [(part, anyascii(part).lower()) for part in parts if part]
    return in_pinyin + ([(surname, _SURNAMES[surname])] if surname in _SURNAMES else [])


LANGUAGE = Language(
    parts_of_name=_parts_of_name,
    patterns={
        "introduction": "我是|我叫|我姓|姓名|名字[是叫]?|学号是?",
        "title_after_name": "同学|老师",
        "needs_a_stream": "非流式",
    },
)
