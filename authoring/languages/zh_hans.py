from authoring.languages.shape import Language
from i18n.modules import by_spelling

LANGUAGE = Language(
    stand_ins=("小禾", "小舟", "小杉", "小岚"),
    full_stop="。",
    patterns={
        # ---- A teacher's request
        "easy": "简单(?!事件)|容易|基础",
        "medium": "中等|中档",
        "hard": "较难|难题|困难|难一|很难|有挑战|拔高",
        "so_many_questions": r"[\d一二两三四五六七八九十]+道",
        "names_a_theme": "关于|主题[是为]",
        "no_clue": "应用题?|问题|关于|[的题道和与]",
        # ---- A drafted question
        "asks_for_a_percentage": "百分之几",
        "remainder": "余",
        # What a storyteller may not say.
        "about_amounts": (
            "[二两三四五六七八九十千万半倍每各]|百(?!货)|一(?![起同天])"
            "|更多|更少|打折|折扣|免费|相同|总共|价格|答案|没有"
        ),
        "not_for_children": "啤酒|白酒|香烟|赌|手枪|炸弹|减肥",
        # ---- The editor
        "before_circle": "圆",
    },
    lists={
        # Patterns whose first group is just how many questions are wanted.
        "exact_counts": [r"([\d一二两三四五六七八九十百]+)\s*(?:道|个?题|个(?=[^,。]*题))"],
        "unnamed_sheets": ["工作表"],
    },
    tables={
        "interests": {
            "体育|运动|足球|篮球": "sport",
            "动物|宠物": "animals",
            "音乐": "music",
            "太空|航天": "space",
            "游戏": "games",
            "美食|食物|烹饪": "food",
            "美术|绘画|艺术": "art",
            "大自然|植物": "nature",
            "建筑": "architecture",
            "旅行|旅游|春游|秋游|研学": "travel",
        },
        "yes_or_no": by_spelling({True: "是|对", False: "否|错"}),
    },
)
