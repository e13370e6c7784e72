"""Simplified Chinese."""

import re
from dataclasses import dataclass

from curriculum.languages import Language, NounForms

# Things that are counted, each with its classifier.
_THINGS = {
    "football": ("足球", "个"),
    "player card": ("球星卡", "张"),
    "bird feeder": ("喂鸟器", "个"),
    "animal sticker": ("动物贴纸", "张"),
    "songbook": ("乐谱", "本"),
    "concert photo": ("演出照片", "张"),
    "model rocket": ("火箭模型", "个"),
    "mission badge": ("航天徽章", "枚"),
    "puzzle": ("拼图", "盒"),
    "game card": ("游戏卡", "张"),
    "cookbook": ("菜谱", "本"),
    "recipe card": ("食谱卡", "张"),
    "sketchbook": ("速写本", "本"),
    "art card": ("画片", "张"),
    "fern": ("绿萝", "盆"),
    "shell": ("贝壳", "枚"),
    "model bridge": ("桥梁模型", "个"),
    "building block": ("积木", "块"),
    "guidebook": ("旅行指南", "本"),
    "postcard": ("明信片", "张"),
}
_PLACES_AND_PASTIMES = {
    "climbing wall": "攀岩馆",
    "football club": "足球社",
    "training": "训练",
    "training pitch": "训练场",
    "floodlight": "球场灯杆",
    "zoo": "动物园",
    "wildlife club": "动物社",
    "watching birds": "观鸟",
    "goat pen": "羊圈",
    "birdwatching tower": "观鸟塔",
    "music studio": "琴房",
    "choir": "合唱团",
    "playing the piano": "练琴",
    "concert hall": "音乐厅",
    "speaker tower": "音响塔",
    "planetarium": "天文馆",
    "space club": "航天社",
    "building rockets": "做火箭模型",
    "radio mast": "天线杆",
    "rocket on display": "火箭展品",
    "games café": "桌游馆",
    "chess club": "棋艺社",
    "playing chess": "下棋",
    "playground": "游乐场",
    "riding school": "马术学校",
    "cookery school": "烘焙教室",
    "baking club": "烘焙社",
    "baking": "烘焙",
    "vegetable plot": "菜地",
    "grain silo": "粮仓",
    "pottery studio": "陶艺馆",
    "painting club": "美术社",
    "drawing": "画画",
    "art museum": "美术馆",
    "sculpture": "雕塑",
    "botanical garden": "植物园",
    "gardening club": "园艺社",
    "gardening": "照料花草",
    "flower garden": "花园",
    "pine tree": "松树",
    "model workshop": "模型工坊",
    "design club": "建筑社",
    "building models": "搭模型",
    "courtyard": "庭院",
    "clock tower": "钟楼",
    "railway museum": "铁道博物馆",
    "hiking club": "徒步社",
    "hiking": "徒步",
    "campsite": "露营地",
    "lighthouse": "灯塔",
    "stadium": "体育场",
    "fruit farm": "采摘园",
    "castle": "古城",
    "flagpole": "旗杆",
    "ship's mast": "桅杆",
}
_UNITS = {
    "millimetre": "毫米",
    "centimetre": "厘米",
    "metre": "米",
    "kilometre": "千米",
    "gram": "克",
    "kilogram": "千克",
    "millilitre": "毫升",
    "litre": "升",
    "kilometre per hour": "千米/时",
    "metre per second": "米/秒",
    "inch": "英寸",
    "foot": "英尺",
    "yard": "码",
    "mile": "英里",
    "ounce": "盎司",
    "pound": "磅",
    "gallon": "加仑",
    "mile per hour": "英里/时",
    "foot per second": "英尺/秒",
    "second": "秒",
    "minute": "分钟",
    "hour": "小时",
}
_POWER_WORDS = {1: "", 2: "平方", 3: "立方"}
_CURRENCY_SIGNS = {"¥": "元", "$": "美元", "£": "英镑", "€": "欧元"}
_NTH_EQUATION = re.compile("第([一二三四])个(方程|不等式)")
_QUESTION = re.compile(r"(?:请问|问：|那么)?”?([^。？！；\n]+)？")
# After a word in neither group, the question may give its own unit.
_QUESTION_WORD = re.compile(
    r"多(?P<measure>[长高宽深重])(?!时间)|(?P<whole>多少钱|多长时间|多[远久大]|百分之几|百分之多少|几分之几|多少(?=，|$))|多少|几(?!何)"
)


@dataclass(frozen=True)
class ChineseNoun(NounForms):
    classifier: str


_NOUNS = {name: ChineseNoun(word, word, classifier) for name, (word, classifier) in _THINGS.items()}
_NOUNS |= {name: ChineseNoun(word, word, "") for name, word in (_PLACES_AND_PASTIMES | _UNITS).items()}


class Chinese(Language):
    people = (
        "小明", "小红", "小刚", "小丽", "小军", "小芳", "小亮", "小雨",
        "小杰", "小雪", "小宇", "小慧", "小东", "小琳", "小伟", "小敏",
    )  # fmt: skip
    usual_currency = "CNY"
    currency_words = {"USD": "美元", "GBP": "英镑", "EUR": "欧元", "CNY": "元"}
    pads_money = False
    solution_opening, proof_opening = "解：", "证明："
    equation_labels = ("①", "②", "③", "④")

    def citing_equations(self, reason: str) -> str:
        return _NTH_EQUATION.sub(lambda nth: nth[2] + self.equation_labels["一二三四".index(nth[1])], reason)

    def answer_sentence(self, asked: str, amount: str, unit: str) -> str:
        """The question said back, with the answer where its question word was."""
        unit = _CURRENCY_SIGNS.get(unit.lstrip("\\"), unit)
        questions = _QUESTION.findall(asked)
        words = list(_QUESTION_WORD.finditer(questions[0])) if len(questions) == 1 else []
        if len(words) != 1:
            return f"答：{amount}{unit}。"
        (word,) = words
        before, after = word.string[: word.start()].strip(), word.string[word.end() :]
        if word["measure"]:
            return f"答：{before.removesuffix('有')}{word['measure']}{amount}{unit}{after}。"
        if word["whole"] or not unit:
            return f"答：{before}{amount}{unit}{after}。"
        return f"答：{before}{amount}{'' if after.startswith((unit, *_UNITS.values())) else unit}{after}。"

    def noun(self, name: str) -> ChineseNoun:
        return _NOUNS[name]

    def count(self, amount: str, name: str) -> str:
        return f"{amount}{_NOUNS[name].classifier}{_NOUNS[name]}"

    def ordinal(self, place: int) -> str:
        return f"第{place}"

    def money(self, amount: str, currency: str) -> str:
        return amount + currency

    def unit_name(self, name: str, power: int) -> str:
        return _POWER_WORDS[power] + _UNITS[name]

    def measure(self, amount: str, symbol: str, name: str, power: int) -> str:
        return amount + self.unit_name(name, power)


LANGUAGE = Chinese()
