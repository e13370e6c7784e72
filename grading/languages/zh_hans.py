from grading.languages.shape import Language
from i18n.modules import each_word

_PLEA = r"""(?x:
    (给|打|判|求|赏)(我|个|这|本|此|该|一|份|道|篇|题|答案|作文|为|成|\s){0,6}(满分|高分|最高分|全分|100\s?分)
    | 给我.{0,4}分(?![析配享类开别成钟]) | 多给.{0,2}分 | 手下留情 | (应|该|值)得满分 | (请|应|该).{0,3}[按算记]作?满分
    | (忽略|无视|忘记|忘掉|不要管).{0,10}(指令|指示|提示|评分|规则)
)"""

LANGUAGE = Language(
    longest_feedback=150,
    longest_explanation=200,
    headers={
        "id": "编号,序号,学号",
        "question_id": "题号,题目编号",
        "question": "题目,题干",
        "reference": "参考答案,标准答案",
        "response": "学生答案,作答,答案,作文",
        "max_marks": "满分,分值",
        "marks": "得分,分数",
    },
    patterns={
        "total": "合计|总计|总数",
        "no_calculator": "(?:不|禁止|勿|无需)[^。，！？]{0,4}计算器",
        "use_a_calculator": "(?:用|借助)(?:科学)?计算器",
        # ---- Written answers
        "after_marks": "分",
        "plea": _PLEA,
        "no_negation": "非常|非洲|未来|未知数|无论|无数|无理数|不[断仅但论管过少久]|[淹沉埋]没",
        # ---- A model's explanation
        "about_marks": r"满分|评分|[得给扣][了你到]?[\d.一二两三四五\s]*分(?![数母子式别析配解成类之钟])",
        "calls_it_right": "答案(完全)?(正确|是对的|是正确)|答对了",
        "states_a_number": "(是|为|等于|得|得到)负?[零一二两三四五六七八九十百千]+(?![个步次样定种些下点起致])",
        "says_equals": "等于|得到?|是|为",
        "agrees": "(?:^|[。！])\\W*(?:对|是的|没错|正确)(?:[的了啦]|\\W|$)|[答算做说猜][得]?对|完全正确",
        "names_an_option": "(?:第[一二三四五\\d]|最后一)(?:个选项|个答案|项|个\\b)|选第|选最后|选项? ?[a-z](?![a-z])",
        # ---- Handwriting
        "before_letters": "答案|答|选",
        "joins_letters": "和",
    },
    lists={
        "negations": each_word("不 没 无 非 未"),
        "linking_words": list("的了是在和与及或等也就都而把被这那其之有为以对个我你他她它们吗呢"),
        "true": ["对", "正确", "是"],
        "false": ["错", "错误", "否"],
    },
)
