"""Nouns, people, units and currencies in both languages."""

from typing import NamedTuple

from mathcore.wording import Words


class Noun(NamedTuple):
    """`classifier` is the Chinese measure word: 个, 张, 本."""

    one: str
    many: str
    zh: str
    classifier: str = "个"


class Currency(NamedTuple):
    symbol: str
    name: Noun


PEOPLE = (
    Words("Amir", "小明"),
    Words("Bella", "小红"),
    Words("Carlos", "小刚"),
    Words("Daisy", "小丽"),
    Words("Ethan", "小军"),
    Words("Fatima", "小芳"),
    Words("George", "小亮"),
    Words("Hana", "小雨"),
    Words("Ivan", "小杰"),
    Words("Jade", "小雪"),
    Words("Kofi", "小宇"),
    Words("Lily", "小慧"),
    Words("Mateo", "小东"),
    Words("Nina", "小琳"),
    Words("Omar", "小伟"),
    Words("Priya", "小敏"),
)

UNITS = {
    "mm": Noun("millimetre", "millimetres", "毫米"),
    "cm": Noun("centimetre", "centimetres", "厘米"),
    "m": Noun("metre", "metres", "米"),
    "km": Noun("kilometre", "kilometres", "千米"),
    "g": Noun("gram", "grams", "克"),
    "kg": Noun("kilogram", "kilograms", "千克"),
    "mL": Noun("millilitre", "millilitres", "毫升"),
    "L": Noun("litre", "litres", "升"),
    "km/h": Noun("kilometre per hour", "kilometres per hour", "千米/时"),
    "m/s": Noun("metre per second", "metres per second", "米/秒"),
    "in": Noun("inch", "inches", "英寸"),
    "ft": Noun("foot", "feet", "英尺"),
    "yd": Noun("yard", "yards", "码"),
    "mi": Noun("mile", "miles", "英里"),
    "oz": Noun("ounce", "ounces", "盎司"),
    "lb": Noun("pound", "pounds", "磅"),
    "gal": Noun("gallon", "gallons", "加仑"),
    "mph": Noun("mile per hour", "miles per hour", "英里/时"),
    "ft/s": Noun("foot per second", "feet per second", "英尺/秒"),
    "s": Noun("second", "seconds", "秒"),
    "min": Noun("minute", "minutes", "分钟"),
    "h": Noun("hour", "hours", "小时"),
}

# The number stays as it is: these stand in for each other in a story, and are not conversions.
US_UNITS = {"cm": "in", "m": "ft", "km": "mi", "g": "oz", "kg": "lb", "L": "gal", "km/h": "mph", "m/s": "ft/s"}
# "5 in long" reads badly, and so does "3 h".
SPELLED_OUT = frozenset({"in", "ft", "yd", "mi", "oz", "lb", "gal", "L", "s", "min", "h"})

CURRENCIES = {
    "USD": Currency("$", Noun("dollar", "dollars", "美元")),
    "GBP": Currency("£", Noun("pound", "pounds", "英镑")),
    "EUR": Currency("€", Noun("euro", "euros", "欧元")),
    "CNY": Currency("¥", Noun("yuan", "yuan", "元")),
}


def currency_named(name: str) -> Currency:
    """By its ISO code or its symbol. Any other is written as the school gave it."""
    for code, currency in CURRENCIES.items():
        if name.upper() in (code, currency.symbol, currency.name.zh):
            return currency
    return Currency(name, Noun(name, name, name))
