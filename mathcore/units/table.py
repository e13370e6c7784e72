"""Every unit that is known, with its exact size. Gallons, pints and tons are the US ones."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Unit:
    size: Fraction
    # Pairs of a base quantity and its power, sorted.
    kind: tuple[tuple[str, int], ...]
    # Added before scaling, for temperatures.
    offset: Fraction = Fraction(0)
    # A radian is 180/π degrees.
    pi_power: int = 0

    def times(self, other: "Unit", power: int = 1) -> "Unit":
        kind = Counter(dict(self.kind))
        kind.update({base: count * power for base, count in other.kind})
        return Unit(
            self.size * other.size**power,
            tuple(sorted((base, count) for base, count in kind.items() if count)),
            pi_power=self.pi_power + other.pi_power * power,
        )


ONE = Unit(Fraction(1), ())
# A name may have several meanings, as 分 and "pound" do. The question's unit chooses among them.
MEANINGS: dict[str, list[Unit]] = {}


def _define(sizes: dict[str, str], **kind: int) -> None:
    """A name that ends in + may take an s."""
    for names, size in sizes.items():
        top, _, bottom = size.partition("/")
        _name(names, Unit(Fraction(top) / Fraction(bottom or 1), tuple(sorted(kind.items()))))


def _name(names: str, unit: Unit) -> None:
    for name in names.split():
        name = name.replace("_", " ")
        for spelling in (name[:-1], name[:-1] + "s") if name.endswith("+") else (name,):
            MEANINGS.setdefault(spelling, []).append(unit)


# fmt: off
_define({
    "m metre+ meter+ mtr+ 米 公尺": "1", "km+ kilometre+ kilometer+ 千米 公里": "1000",
    "dm decimetre+ decimeter+ 分米": "0.1",
    "cm+ centimetre+ centimeter+ 厘米 公分": "0.01", "mm millimetre+ millimeter+ 毫米": "0.001",
    "μm um micrometre+ micrometer+ micron+ 微米": "1e-6", "nm nanometre+ nanometer+ 纳米": "1e-9",
    "in inch inches 英寸 ''": "0.0254", "ft foot feet 英尺 '": "0.3048", "yd+ yard+ 码": "0.9144",
    "hm": "100", "Mm": "1e6",
    "mi mile+ 英里": "1609.344", "nmi nautical_mile+ 海里": "1852", "里": "500", "尺": "1/3", "寸": "1/30",
}, length=1)
_define({"ha hectare+ 公顷": "10000", "acre+ 英亩": "4046.8564224", "亩": "2000/3", "平方 平米": "1"}, length=2)
_define({
    "l L ltr+ litre+ liter+ 升 公升": "1e-3", "ml mL millilitre+ milliliter+ cc 毫升": "1e-6",
    "μl μL ul uL microlitre+ microliter+ 微升": "1e-9", "cl cL centilitre+ centiliter+": "1e-5",
    "dl dL decilitre+ deciliter+": "1e-4",
    "kl kL kilolitre+ kiloliter+ 立方 方": "1", "gal gallon+ 加仑": "0.003785411784", "qt quart+": "0.003785411784/4",
    "pt pint+ 品脱": "0.003785411784/8", "cup+": "0.003785411784/16", "fl_oz floz fluid_ounce+": "0.003785411784/128",
}, length=3)
_define({
    "kg+ kilogram+ kilogramme+ kilo+ 千克 公斤": "1", "g gm+ gram+ gramme+ 克": "1e-3", "mg milligram+ 毫克": "1e-6",
    "μg microgram+ 微克": "1e-9", "t Mg tonne+ metric_ton+ 吨": "1000", "ton+": "907.18474", "斤": "0.5", "两": "0.05",
    "lb+ pound+ 磅": "0.45359237", "oz ounce+ 盎司": "0.45359237/16", "st stone+": "6.35029318",
}, mass=1)
_define({
    "s sec+ second+ 秒 秒钟": "1", "ms millisecond+ 毫秒": "1e-3", "μs microsecond+ 微秒": "1e-6", "ns": "1e-9",
    "min+ minute+ 分 分钟": "60", "h hr+ hour+ 时 小时 个小时 钟头 个钟头": "3600",
    "刻钟": "900", "d day+ 天 日": "86400", "wk+ week+ 周 星期 个星期": "604800",
}, time=1)
# Months differ in length, so they convert to years but not to days.
_define({
    "month+ 个月 月": "1", "yr+ year+ 年 岁": "12", "decade+": "120", "century centuries 世纪": "1200",
}, calendar=1)
_define({"° deg degree+ 度": "1", "分": "1/60", "秒": "1/3600"}, angle=1)
_define({"mph": "1609.344/3600", "kph kmh kmph": "1000/3600", "knot+": "1852/3600"}, length=1, time=-1)
_define({"mpg": "1609.344/0.003785411784"}, length=-2)
_define({"mps ms^-1 ms^{-1} ms^(-1)": "1", "kmh^-1 kmh^{-1}": "1000/3600"}, length=1, time=-1)
_define({"ms^-2 ms^{-2} ms^(-2)": "1"}, length=1, time=-2)
_define({"N newton+ 牛 牛顿": "1", "kN 千牛": "1000", "mN": "1e-3", "MN": "1e6"}, mass=1, length=1, time=-2)
_define({
    "J Nm joule+ 焦 焦耳": "1", "mJ": "1e-3", "kJ kilojoule+ 千焦": "1000", "MJ megajoule+ 兆焦": "1e6", "GJ": "1e9",
    "cal calorie+ 卡 卡路里": "4.184", "kcal kilocalorie+ 千卡 大卡": "4184", "Wh": "3600",
    "kWh kilowatt_hour+ kilowatt-hour+ 千瓦时 度": "3600000", "eV": "1.602176634e-19",
}, mass=1, length=2, time=-2)
_define({
    "W watt+ 瓦 瓦特": "1", "mW": "1e-3", "kW kilowatt+ 千瓦": "1000", "MW": "1e6", "GW": "1e9",
}, mass=1, length=2, time=-3)
_define({
    "Pa pascal+ 帕 帕斯卡": "1", "kPa 千帕": "1000", "MPa": "1e6", "bar": "1e5", "atm": "101325", "hPa mbar": "100",
}, mass=1, length=-1, time=-2)
_define({"Hz hertz 赫兹": "1", "kHz": "1e3", "MHz": "1e6", "GHz": "1e9"}, time=-1)
_define({"A amp+ ampere+ 安培": "1", "mA": "1e-3"}, current=1)
_define({"V volt+ 伏 伏特": "1", "mV": "1e-3", "kV": "1e3"}, mass=1, length=2, time=-3, current=-1)
_define({"Ω ohm+ 欧 欧姆": "1", "kΩ 千欧": "1e3", "MΩ": "1e6"}, mass=1, length=2, time=-3, current=-2)
_define({"Ns kgm/s kgms^-1 kgms^{-1}": "1"}, mass=1, length=1, time=-1)
_define({"kgm^-3 kgm^{-3}": "1", "gcm^-3 gcm^{-3}": "1000"}, mass=1, length=-3)
_define({"mol mole+ 摩尔": "1", "mmol": "1e-3"}, amount=1)
_define({"¥ yuan RMB CNY 元 块 块钱 元钱": "1", "jiao 角 毛": "0.1", "fen 分": "0.01"}, yuan=1)
_define({"$ dollar+ USD 美元": "1", "¢ c cent+ 美分": "0.01"}, dollar=1)
_define({"£ pound+ GBP 英镑": "1", "p pence penny": "0.01"}, sterling=1)
_define({"€ euro+ EUR 欧元 欧": "1", "c cent+": "0.01"}, euro=1)
_define({"M": "1000", "mM": "1"}, amount=1, length=-3)
_define({"% percent": "1", "折 成": "10"}, percent=1)
_define({"K kelvin+ 开尔文": "1"}, temperature=1)
_name("rad+ radian+ 弧度", Unit(Fraction(180), (("angle", 1),), pi_power=-1))
_name("°C °_C C degC deg_C degree_C degrees_C celsius degree_celsius degrees_celsius centigrade degrees_centigrade"
      " 摄氏度 ° degree+ 度", Unit(Fraction(1), (("temperature", 1),), Fraction("273.15")))
_name("°F °_F F degF deg_F degree_F degrees_F fahrenheit degree_fahrenheit degrees_fahrenheit 华氏度 ° degree+ 度",
      Unit(Fraction(5, 9), (("temperature", 1),), Fraction("459.67")))
# fmt: on
