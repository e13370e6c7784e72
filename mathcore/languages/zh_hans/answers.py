"""Simplified Chinese in final answers."""

from typing import Any

from i18n import gettext_lazy as _
from i18n.modules import by_spelling
from mathcore.languages.shape import Connectives, Language
from mathcore.languages.zh_hans import numbers, words

_CHARACTER = "[一-鿿]"

_SCALES_AFTER_DIGITS = {
    "万亿": 10**12, "千万": 10**7, "百万": 10**6, "十万": 10**5, "亿": 10**8, "万": 10**4, "千": 1000, "百": 100,
}  # fmt: skip
_SIGNS = by_spelling({
    "=": "等于", "<=": "小于等于|小于或等于|不大于|不超过", "<": "小于", ">": "大于", "!=": "不等于", "~=": "约等于",
    ">=": "大于等于|大于或等于|不小于|不少于", "in": "属于", "±": "正负", "or": "或|或者|或是", "°": "度",
    "and": "且|并且|而且|和|与|及", "-": "负|零下|减|减去", "+": "加|加上", "*": "乘|乘以", "÷": "除以", "√": "根号",
    ":": "比", "and a fraction": "又", "denominator first": "分之", "percent first": "百分之", "remainder": "余|余数",
    "squared": "的平方", "cubed": "的立方",
})  # fmt: skip


# By the symbols in units/table.py.
_UNIT_NAMES = {
    "m": "米 公尺", "km": "千米 公里", "dm": "分米", "cm": "厘米 公分", "mm": "毫米", "μm": "微米", "nm": "纳米",
    "in": "英寸", "ft": "英尺", "yd": "码", "mi": "英里", "nmi": "海里", "#li": "里", "#chi": "尺", "#cun": "寸",
    "ha": "公顷", "#acre": "英亩", "#mu": "亩", "#square_metre": "平方 平米", "l": "升 公升", "ml": "毫升",
    "μl": "微升", "kl": "立方 方", "gal": "加仑", "pt": "品脱", "kg": "千克 公斤", "g": "克", "mg": "毫克",
    "μg": "微克", "t": "吨", "#jin": "斤", "#liang": "两", "lb": "磅", "oz": "盎司", "s": "秒 秒钟", "ms": "毫秒",
    "μs": "微秒", "min": "分 分钟", "h": "时 小时 个小时 钟头 个钟头", "#quarter_hour": "刻钟", "d": "天 日",
    "wk": "周 星期 个星期", "#month": "个月 月", "yr": "年 岁", "#century": "世纪", "°": "度", "#arcminute": "分",
    "#arcsecond": "秒", "N": "牛 牛顿", "kN": "千牛", "J": "焦 焦耳", "kJ": "千焦", "MJ": "兆焦", "cal": "卡 卡路里",
    "kcal": "千卡 大卡", "kWh": "千瓦时 度", "W": "瓦 瓦特", "kW": "千瓦", "Pa": "帕 帕斯卡", "kPa": "千帕",
    "Hz": "赫兹", "A": "安培", "V": "伏 伏特", "Ω": "欧 欧姆", "kΩ": "千欧", "mol": "摩尔", "¥": "元 块 块钱 元钱",
    "#jiao": "角 毛", "#fen": "分", "$": "美元", "¢": "美分", "£": "英镑", "€": "欧元 欧", "#tenth": "折 成",
    "K": "开尔文", "rad": "弧度", "°C": "摄氏度 度", "°F": "华氏度 度",
}  # fmt: skip
_PRINTED_UNITS = {
    "mm": "毫米", "cm": "厘米", "dm": "分米", "m": "米", "km": "千米", "ha": "公顷", "mL": "毫升", "ml": "毫升",
    "L": "升", "l": "升", "mg": "毫克", "g": "克", "kg": "千克", "t": "吨", "s": "秒", "min": "分钟", "h": "小时",
    "in": "英寸", "ft": "英尺", "yd": "码", "mi": "英里", "oz": "盎司", "lb": "磅", "gal": "加仑",
    "km/h": "千米/时", "mph": "英里/时", "^2": "平方{}", "^3": "立方{}",
}  # fmt: skip

_PATTERNS = {
    # ---- Numbers and signs
    "character": _CHARACTER,
    "no_solution": "(?:无|没有)(?:实数?)?[解根]|空集|不存在",
    "every_number": "(?:全体|一切|任意|任何|所有)实数|无数(?:多?个)?解",
    # "or" and "and" are the reader's own words. These stand for them with no space on either side.
    "either": "或",
    "both": "且",
    # 3万5 is 35000, and 3万零5 is 30005.
    "empty_place": "零",
    "recurring": "循环",
    # ---- Phrases in an answer
    "rounded_to": r"\( *(?:结果)?(?:精确到|保留)[^()]{1,10}\)",
    "where": ",? *其中",
    # ---- The question's text
    "how_many": "(?:多少|几)(?!何|分之|年级|[时月]|块(?!钱))",
    "request": "多少|几|求|单位|[换化]",
    "what_percentage": "百分之(?:几|多少)|(?:[化写][成为]|用)百分数|个百分点",
    "decimal_places": "位小数|精确到",
    "significant_figures": "有效数字",
    "in_a_unit": r"单位[:是为]? *|(?:换算|化)[成为]|以(?=.{1,4}[为作]单位)",
    # ---- Units
    "square_unit": "平方",
    "cubic_unit": "立方",
    "per": "每",
    "parts_a_unit": "每",
}
_TABLES: dict[str, dict[str, Any]] = {
    # ---- Numbers and signs
    "signs": _SIGNS,
    "spoken_signs": words.SPOKEN_SIGNS,
    # The unit of a last number that has none, by the unit before it and how many digits it has.
    "unspoken_units": {
        "米": {1: "分米", 2: "厘米"},
        "元 块": {1: "角"},
        "角 毛": {1: "分"},
        "小时": {2: "min"},
        "分": {2: "s"},
    },
    "scales": _SCALES_AFTER_DIGITS,
    "look_alikes": {
        "【 〔": "[",
        "】 〕": "]",
        "《 〈": "<",
        "》 〉": ">",
        "丨": "|",
        "。": ".",
        "兀": "π",
        "、": ", ",
    },
    # Patterns, each with its role or the notation that it stands for.
    "notations": {
        "(?<=[a-z)])平?方(?![程法向差式米根])": "^2",
        "(?<=[万亿千百])零(?=\\d)": "零",
        rf"(?<=[时米元克块分斤])零(?=\d|{numbers.ONE_TO_NINE})": "",
    },
    # For a word that is read as a percentage where a whole number is wanted.
    "advice_on_shares": {"[折成]": _("折 and 成 read as tenths: 八折 is 80%. Give just the number.")},
    # ---- Units
    "scales_in_a_unit": {"万": 10**4, "亿": 10**8},
    "implied_rates": {"时速": "小时"},
}

LANGUAGE = Language(
    connectives=Connectives(either="或", both="且", remainder="余"),
    patterns=_PATTERNS,
    lists={"numbered": ["第"]},
    tables=_TABLES,
    unit_names=_UNIT_NAMES,
    printed_units=_PRINTED_UNITS,
    words=words.WORDS,
    number_in=numbers.number_in,
    numbers_in=numbers.numbers_in,
)
