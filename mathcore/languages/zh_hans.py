"""Simplified Chinese, as students, teachers and models write it."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from i18n import gettext_lazy as _
from i18n.modules import by_spelling, each_word
from mathcore.errors import changes_meaning
from mathcore.languages.shape import (
    HOUR,
    NAMED_ANGLE,
    NAMED_MEASURE,
    POINT,
    UNIT_MARK,
    Connectives,
    Language,
    Script,
    on_the_24_hour_clock,
)

_CHARACTER = "[一-鿿]"

# ---- Numbers in words

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2, "俩": 2, "〇": 0}
_ONE_TO_NINE = "[一二三四五六七八九]"
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_SCALES_AFTER_DIGITS = {
    "万亿": 10**12, "千万": 10**7, "百万": 10**6, "十万": 10**5, "亿": 10**8, "万": 10**4, "千": 1000, "百": 100,
}  # fmt: skip
_D = "[一二两三四五六七八九]"
_SECTION = rf"(?=[一二两三四五六七八九十])(?:{_D}千(?![克米瓦焦卡]))?零?(?:{_D}百(?!分之))?零?(?:{_D}?十)?{_D}?"
_NUMBER = re.compile(
    rf"(?!一[共起定半样些次元]|两[根边数者])(?P<whole>{_SECTION}(?:亿零?(?:{_SECTION})?)?(?:万零?(?:{_SECTION})?)?|零(?!下))"
    r"(?:点(?P<places>[零〇一二三四五六七八九]+)(?![十刻]|[一二三四五六七八九]?分))?|一元(?![一二]次)"
)
# Beside digits, numerals are read only where they are plainly part of the number.
_AMONG_DIGITS = re.compile(rf"(?:(?<=又)|(?<=分之)|(?<=根号))(?:{_SECTION})|(?:{_SECTION})(?=分之|又\d|次方)")
_MEASURE = "小时|钟头|分钟|分(?=半)|天|年|月|岁|米|斤|公[斤里]|千[米克]|吨|升"
_AND_A_HALF = re.compile(
    rf"(?<![\d./十百零])(?P<whole>\d{{1,9}}|{_D})(?:个半(?={_MEASURE})|个?(?P<measure>{_MEASURE})半钟?)"
    rf"|^ *半个?(?={_MEASURE})"
)
# The 千 of 千米 and 千克 belongs to the unit, and the 百 of 百分 to the percentage.
_NUMERAL = r"(?:[零〇一二两俩三四五六七八九十万亿]|百(?!分[比率数])|千(?![米克瓦卡]))+"
_ANY_NUMBER = re.compile(rf"({_NUMERAL})(?:点([零一二三四五六七八九]+))?")
_ANY_FRACTION = re.compile(rf"(?:({_NUMERAL})又)?({_NUMERAL})分之({_NUMERAL}|\d+)")


def _in_digits(text: str) -> list[tuple[int, int, str]]:
    if text.isascii():
        return []
    if halves := [(*found.span(), _and_a_half(found)) for found in _AND_A_HALF.finditer(text)]:
        return halves
    if re.search(r"\d", text):
        return [(*found.span(), str(_whole(found[0]))) for found in _AMONG_DIGITS.finditer(text) if found[0]]
    return [(*found.span(), _number(found)) for found in _NUMBER.finditer(text)]


def _and_a_half(found: re.Match[str]) -> str:
    whole = found["whole"] or "0"
    return f"{_DIGITS.get(whole, whole)}.5{found['measure'] or ''}"


def _number(found: re.Match[str]) -> str:
    if not found["whole"]:
        return "1元"
    places = "".join(str(_DIGITS[char]) for char in found["places"] or "")
    return str(_whole(found["whole"])) + (f".{places}" if places else "")


def _numbers_in(text: str) -> Iterator[Fraction]:
    for whole, decimals in _ANY_NUMBER.findall(text):
        yield Fraction(f"{_whole(whole)}.{''.join(str(_DIGITS[d]) for d in decimals) or 0}")
        if len(whole) > 1 and whole[-1] in "万亿":
            yield Fraction(_whole(whole[:-1]))
    for whole, bottom, top in _ANY_FRACTION.findall(text):
        if _whole(bottom):
            share = Fraction(int(top) if top.isdigit() else _whole(top), _whole(bottom))
            yield from (share, share + _whole(whole))


def _whole(numeral: str) -> int:
    total = section = digit = 0
    for character in numeral[:24]:
        if character in _DIGITS:
            digit = digit * 10 + _DIGITS[character]
        elif (scale := _SCALES[character]) < 10**4:
            section, digit = section + (digit or 1) * scale, 0
        else:
            total, section, digit = total + ((section + digit) or 1) * scale, 0, 0
    # 一百五 is 150, and 两万三 is 23000.
    if len(numeral) > 2 and numeral[-2] in _SCALES:
        digit *= _SCALES[numeral[-2]] // 10
    return total + section + digit


# ---- Telling words from mathematics

_SIGNS = by_spelling({
    "=": "等于", "<=": "小于等于|小于或等于|不大于|不超过", "<": "小于", ">": "大于", "!=": "不等于", "~=": "约等于",
    ">=": "大于等于|大于或等于|不小于|不少于", "in": "属于", "±": "正负", "or": "或|或者|或是", "°": "度",
    "and": "且|并且|而且|和|与|及", "-": "负|零下|减|减去", "+": "加|加上", "*": "乘|乘以", "÷": "除以", "√": "根号",
    ":": "比", "and a fraction": "又", "denominator first": "分之", "percent first": "百分之", "remainder": "余|余数",
    "squared": "的平方", "cubed": "的立方",
})  # fmt: skip
_AFTER_A_NUMBER = re.compile(rf"(?:{'|'.join(_SCALES_AFTER_DIGITS)})(?![克米瓦焦卡帕分])|度|的[平立]方")
_BEFORE_A_NUMBER = re.compile(r"(?:正负|负|零下|根号|百分之)+$")
_CHANGES_MEANING = re.compile(
    r"不(?!等式)|没|非|并非|除了|除外|以[上下内外]|之间|大于|小于|[高低多少]于|超过|相反数|倒数|绝对值|一半|次方|次幂|可能|也许"
    r"|或?更[多少大小]$|将近|接近|出头|^兆$|错的?$|阶乘|^的?对数|根号$|[前后]一个数"
    r"|[平立]方(?![米厘分千毫公英])|^打$|^[多几半折成余加减乘除的二三四五六七八九十]|^点[^钟]|^[个只人元米岁倍]半|^分之"
)


def _prose_in_answer(piece: re.Match[str]) -> tuple[int, int]:
    run, (start, end) = piece[0], piece.span()
    before, after = piece.string[:start].rstrip(), piece.string[end:].strip(" .,")
    if run == "零" and before.endswith(UNIT_MARK):
        return start, end
    if run in _SIGNS and before and after:
        return 0, 0
    if before[-1:].isdigit() and (suffix := _AFTER_A_NUMBER.match(run)):
        start += suffix.end() + (run[suffix.end() :] == "零")
    elif re.search(r"[a-z)]$", before) and run.startswith(("的平方", "的立方")) and not run.startswith("根", 3):
        start += 3
    if run == "一" and after[:1].isdigit():
        raise changes_meaning(run, start)  # Typed for a minus sign.
    if after and (prefix := _BEFORE_A_NUMBER.search(run)):
        end = piece.start() + prefix.start()
    elif after and re.search(rf"[0-9a-z)}}{UNIT_MARK}]$", before) and (join := re.search("(?:或者?|余)$", run)):
        end = piece.start() + join.start()
    prose = piece.string[start:end]
    if after and prose.endswith(("比", "加", "减", "乘", "除")) and not prose.endswith(("增加", "参加")):
        raise changes_meaning(prose[-1], end - 1)
    if prose and after[:1].isdigit() and before.endswith(tuple("+-*/÷^√")):
        raise changes_meaning(prose, start)
    follows_a_number = before[-1:].isdigit() or before.endswith(UNIT_MARK)
    if risky := _CHANGES_MEANING.search(prose if follows_a_number else " " + prose):
        raise changes_meaning(risky[0], start)
    return start, end


def _prose_in_working(piece: re.Match[str], between_values: bool) -> tuple[int, int] | None:
    run, (start, end) = piece[0], piece.span()
    if run in ("或", "或者", "且") or (run in _SIGNS and between_values and run not in "与及比"):
        return None
    start += run[0] in "万亿" and piece.string[:start][-1:].isdigit()
    return (start, end) if start < end else None


# ---- Phrases

_TENTHS = "[1-9一二三四五六七八九]"
_SHARE = f"(?P<tenths>{_TENTHS})(?:[.点]?(?P<more>{_TENTHS})?折|成(?P<after>{_TENTHS})?)"
_PAST = r"(?P<half>半)|(?P<minutes>[0-5]?\d)分"


def _as_percentage(found: re.Match[str]) -> str:
    digits = found["tenths"], found["more"] or found["after"] or "0"
    return "".join(str(_DIGITS.get(digit, digit)) for digit in digits) + "%"


def _as_time_of_day(found: re.Match[str]) -> str:
    hour, minutes = int(found["hour"]), 30 if found["half"] else int(found["minutes"] or 0)
    if not found["period"]:
        return f"{hour}:{minutes:02}"
    return on_the_24_hour_clock(hour, minutes, is_after_noon=found["period"] in ("下午", "晚上", "傍晚"))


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
    "either_in_full": "或者?",
    "both": "且",
    "remainder": "余",
    # 3万5 is 35000, and 3万零5 is 30005.
    "empty_place": "零",
    "recurring": "循环",
    # ---- Phrases in an answer
    "rounded_to": r"\( *(?:结果)?(?:精确到|保留)[^()]{1,10}\)",
    "compares": "不?[大小]于(?:或?等于)?",
    "but": "但是?",
    "and_yet": "且|而",
    "opens_a_comparison": "[不大小]",
    "before_a_comparison": "(?=[至不])",
    "where": ",? *其中",
    # ---- Words round an answer
    "bound": "至[少多]|最[少多]|起码|顶多",
    "letter_is": "的值[是为]|[是为]",
    "discarded": "(?:不[符合]+题意,? *)?舍去?",
    "verb": "[是为]|(?<![所没])有|需要|一?共|还剩",
    # Before the verb, these do more than name the answer.
    "says_more": "[等大小]于.*[,且或]|(?:[不没非未].{0,2}|可能|也许|还)$",
    "joins_answers": "[或和且]",
    "value_of_a_letter": "的值",
    # ---- Units
    "square_unit": "平方",
    "cubic_unit": "立方",
    "per": "每",
    # 每小时行72千米 is 72千米/小时.
    "each": "每",
    "scale_before_a_unit": r"[万亿]\.*",
    "parts_a_unit": "每",
    # The 分 of 3分之1 is no minute.
    "ends_no_unit": "之",
    "power_joined_to_a_unit": "[平立]方",
    # ---- Cues in working
    "discards": "舍|(?<!不是)增根|不[符合满]|排除|不是.{0,5}[解根]",
    "checks": "检验|验算|验证|[左右]边",
    "substitutes": "代入",
    "defines": "[设令记]",
    "tells_a_story": "设(?!.{0,4}(?:个|这|某|该)数)(?!.*=)|边长|[长宽高]为|半径|速度|人数|勾股|题意",
    "gives_a_reason": "正[数值整根]|负[数值根]|为[正负]|不能|取正|(?:因为|由于).*[<>≤≥]",
    "rounds": "约(?!分|去)|保留|精确到|四舍五入",
    "opens_a_case": "^ *或|情况|情形|[当若]",
    "asks_for_whole_numbers": "整数|自然数",
    "concludes": "答",
    "supposes": "(?:[当若把将令]|检验|代入)[ :,]*$",
    "introduces": "(?:计算|化简|分解因式|因式分解|[解得])[ :,]*$",
    "names_other_roots": "[负正另]",
    "rejects_what_follows": "(?:舍去|舍掉|排除|增根[是为]?)[ :]*$",
    "denies": "不成立|矛盾|无解",
    "always_true": "恒成立",
    "relation": "等于|[大小]于",
    "connective": "[得则即故]|所以|因此|于是",
    "gives": "得",
    "the_given_expression": "原式",
    # ---- The spelling of a proof
    "degrees": "度",
    "length_unit": "厘米",
    "equal_radii": "半径",
    "angle": "(?<!三)角",
    "triangle": "三角形",
    "right_angled": "直角",
    "arc": "弧",
    "before_a_name": "线段|直线|射线|(?<![中交切])点",
    "after_a_name": "点(?=[作做在是为])",
    "circle": "(?<![半同])圆",
    "equal_and_parallel_to": "平行且[相]?等于",
    "parallel_to": "平行于?",
    "perpendicular_to": "垂直于?",
    "congruent_to": "全等于?",
    "similar_to": "相似于?",
    "equal_to": "等于",
    "is_before_degrees": "是|为",
    "before_letters": "角形?",
    # ---- The lines of a proof
    "opens_an_aim": "求证|要证明?|欲证|只[需要]证明?|需证",
    "ends_an_aim": "证明|因为",
    "announces_an_aim": "^[^∵∴]*理由(?:如下|是)|(?:[先再现]来?|下面|接下来)证明?[^∵∴;(]*:$",
    "supposes_or_denies": "假设|假如|如果|若|不(?!相邻|难|妨)|或",
    "and_between_shapes": "[和与]",
    "in_a_shape": "在",
    "quadrilateral": "四边形",
    "after_a_shape": "[中里]",
    "through_a_point": f"过{POINT}(?=[作做])",
    "qualifies_a_construction": "[且并]?使|交",
    "harmless_in_a_proof": (
        "证明|证毕|得证|原?命题|结论|成立|因为|所以|因此|于是|从而|由此|可得|可知|可证|根据|并且|四边形|对角线|延长"
        "|分别|综上(?:所述)?|易[证得知]|显然|可见|那么|就是|由于|我们|可以|推出|得到|得出|进而|此时|而且|同时|如下"
        "|理由|完毕|答|也|再|可|[又且即则故得由知解证而和与有使作做取设在中的为是]"
    ),
    "draws_a_conclusion": "所以|因此|于是|从而|可得|可知|[故则即]",
    "clause": "[是为]",
    "those_triangles": "(?:(?<=∴)|(?<=所以))这?两个?三角形(?=全等|相似)",
    "by_a_reason": "由|根据",
    "we_get": "[得知有]",
    # ---- The sentences of a proof. See `reads` in proofs/reading/statements.py
    "and_in_a_list": "[和与及]",
    "is_a": "(?:分别|都|也|均|就)?[是为]",
    "the_circle": "圆",
    "follows_a_subject": "[是为与和]|平分",
    "parallelogram": "平行四边形",
    "rectangle": "矩形|长方形",
    "rhombus": "菱形",
    "square": "正方形",
    "median": "中线",
    "altitude": "高线?",
    "angle_bisector": "角平分线",
    "congruent": "全等",
    "complementary": "余",
    "with_foot": "于|,?垂足[为是]",
    "constructs": "[作做取设连截交过画]|延长",
    "meets": ",?(?:并延长)?,?交",
    "extended": "的?延长线",
    "at": "于",
    # One character. In 角平分线AD交BC于D the line is already spoken for.
    "ends_a_kind_of_line": "线",
    "extension_of": "的延长线",
    # ---- The reasons in a proof, which are tried in the order of proofs/reading/reasons.py
    "cites_ssa": "边边角",
    "cites_aaa": "角角角",
    "cites_sss": "边边边",
    "cites_two_sides_in_ratio": "两边.{0,4}成比例.*",
    "cites_three_sides_in_ratio": "三边.{0,4}成比例.*",
    "cites_sas": "边角边|两边.*夹角.*",
    "cites_asa": "角边角|两角.*夹边.*",
    "cites_aas": "角角边|两角.*对边.*",
    "cites_hl": "斜边.{0,4}直角边.*",
    "cites_three_sides_equal": "三(?:条|组对应)?边.{0,4}相等(?!.*等边三角形).*",
    "cites_two_angles_equal": "两.{0,2}角相等(?!.*相似).*",
    "cites_between_parallels": ".*平行线之?间.*",
    "cites_aa": "两.{0,3}角.{0,4}相等.*相似|两角.{0,2}相等",
    "cites_intercepts": "平行线分线段.*|平行于三角形一边.*",
    "cites_test_for_congruence": "全等三角形的判定|三角形全等的判定",
    "cites_test_for_similarity": "相似三角形的判定",
    "cites_similarity": "相似.*|对应边成比例",
    "cites_ratio": "成比例",
    "cites_congruent_parts": "全等.*",
    "cites_corresponding_parts": "对应[边角]",
    "cites_rectangle": ".*(?:矩形|长方形|三个角是直角).*",
    "cites_rhombus": ".*菱形.*",
    "cites_like_a_rectangle": "有一个角是直角",
    "cites_like_a_rhombus": "邻边相等",
    "cites_square": ".*正方形.*",
    "cites_one_pair": "一组对边.*|.*平行且相等.*",
    "cites_both_pairs_parallel": "两组对边.{0,2}平行.*",
    "cites_both_pairs_equal": "两组对边.{0,2}相等.*",
    "cites_both_pairs_of_angles": "两组对角.*",
    "cites_diagonals_bisect": "对角线互相平分的.*",
    "cites_test_for_a_parallelogram": "平行四边形的?判定",
    "cites_definition_of_a_parallelogram": "平行四边形的?定义",
    "cites_property_of_a_parallelogram": "平行四边形.*",
    "cites_cyclic": ".*内接四边形.*",
    "cites_diagonals": "对角线互相平分",
    "cites_equal_angles_give_sides": "等角对等边|等腰三角形的判定",
    "cites_angles_opposite_equal_sides": "等边对等角|.*底角.*",
    "cites_opposite_sides_parallel": "对边平行",
    "cites_opposite_sides": "对边相等",
    "cites_vertical": "对顶角",
    "cites_opposite_angles_equal": "对角相等",
    "cites_alternate_segment": "弦切角.*",
    "cites_tangent_lengths": "切线长.*",
    "cites_tangent": ".*切线.*",
    "cites_semicircle": ".*(?:直径所对|半圆).*",
    "cites_chord": ".*(?:垂径|垂直于弦|平分弦).*",
    "cites_inscribed_angle": "圆周角定理.*",
    "cites_equal_chords": ".*(?:等弦|等弧|弦.*弧|弧.*弦|弦.*圆心角|圆心角.*弦).*",
    "cites_angle_at_centre": ".*圆心角.*",
    "cites_same_arc": ".*(?:同弧|同一条?弧).*",
    "cites_radii": "半径",
    "cites_pythagoras_converse": "勾股定理的?逆定理|勾股逆定理",
    "cites_pythagorean_triple": "勾股数",
    "cites_pythagoras": "勾股",
    "cites_hypotenuse_median": ".*斜边上?的?中线.*",
    "cites_thirty_degrees": ".*30.*直角.*",
    "cites_midsegment": ".*中位线.*",
    "cites_perpendicular_bisector": ".*(?:垂直平分线|中垂线).*",
    "cites_bisector_distances": ".*距离相等.*|角的?平分线的?(?:性质|判定)",
    "cites_axis": ".*三线合一|.*底边上的(?:中线|高).*|.*顶角的?平分线.*",
    "cites_isosceles": "等腰",
    "cites_equilateral": ".*等边三角形.*",
    "cites_both_parallel": "平行于同一.*|平行公理.*|平行.{0,2}传递性",
    "cites_both_perpendicular": ".*垂直于同一.*",
    "cites_alternate_converse": "内错角相等[, ]*两直线平行",
    "cites_corresponding_converse": "同位角相等[, ]*两直线平行",
    "cites_co_interior_converse": "同旁内角互补[, ]*两直线平行",
    "cites_parallels_give_alternate": "两直线平行[, ]*内错角",
    "cites_parallels_give_corresponding": "两直线平行[, ]*同位角",
    "cites_parallels_give_co_interior": "两直线平行[, ]*同旁内角",
    "cites_alternate": "内错角",
    "cites_corresponding_angles": "同位角",
    "cites_co_interior": "同旁内角",
    "cites_property_of_parallels": "平行线的性质",
    "cites_test_for_parallels": "平行线的判定",
    "cites_exterior_angle": ".*外角.*",
    "cites_quadrilateral_sum": "四边形的?内角和",
    "cites_triangle_sum": "锐角互余",
    "cites_angle_sum": "内角和",
    "cites_complements": "[同等]角的[余补]角|互余|余角",
    "cites_straight_line": "邻补角|平角|周角",
    "cites_supplements": "补角|互补",
    "cites_common": "公共|公用",
    "cites_midpoint": "中点|中线",
    "cites_bisector": "平分",
    "cites_perpendicular": "垂直|垂线|直角(?!三角形)|高的定义",
    "cites_given": "已知|题意|题设|条件",
    "cites_construction": "作图|所作|已作|作法|辅助线",
    "cites_substitution": "代换|代入|传递",
    "cites_algebra": "等式|等量|比例的|已证|和差|如图|由图|整理|化简|相[加减]",
    "cites_likewise": "同理|同样|同上",
    "cites_vaguely_parallel": "平行",
    "cites_vaguely_a_definition": "定义",
    "cites_vaguely_inscribed": "圆周角",
    "tells_a_converse": "两直线平行",
    # ---- What a question speaks of, for the numbers that it need not state. The text is in lower case
    "about_myriads": "万",
    "about_hour": "时|点",
    "about_minute": "分",
    "about_second": "秒",
    "about_day": "天|日",
    "about_week": "周|星期",
    "about_month": "月",
    "about_year": "年",
    "about_metre": "(?<![千厘毫分])米",
    "about_kilometre": "千米|公里",
    "about_centimetre": "厘米",
    "about_millimetre": "毫米",
    "about_kilogram": "千克|公斤",
    "about_litre": "(?<!毫)升",
    "about_foot": "英尺",
    "about_pound": "磅",
    "about_decimetre": "分米",
    "about_metre_or_centimetre": "米",
    "about_hectare": "公顷",
    "about_metre_or_kilometre": "米",
    "about_gram_or_tonne": "(?<!千)克|吨",
    "about_millilitre": "毫升|立方",
    "about_jin": "(?<!公)斤",
    "about_chi": "(?<!英)尺",
    "about_cun": "(?<!英)寸|丈",
    "about_inch": "英寸",
    "about_yard": "码",
    "about_mile": "英里",
    "about_ounce": "盎司",
    "about_ton": "吨",
    "about_gallon": "加仑",
    "about_quart": "夸脱|品脱",
    "about_yuan": "元",
    "about_jiao": r"\d[角分]",
    "about_percent": "百分|率|折|浓度",
    "about_nickel": "五分币",
    "about_dime": "一角",
    "about_quarter": "刻钟|季度",
    "about_part_of_an_hour": "刻钟|半个?小时",
    "about_half_an_hour": "半个?小时",
    "about_three_quarters_of_an_hour": "三刻钟",
    "about_half_a_dollar": "五角",
    "about_half_yearly": "半年|[前后]年",
    "about_quarterly": "每季",
    "about_long_month": r"(?<!\d)(?:[13578]|1[02]|十二?|[一三五七八])月份?[共一每]",
    "about_short_month": r"(?<!\d)(?:[469]|11|十一|[四六九])月份?[共一每]",
    "about_folding": "对折",
    "about_tenth": "几[折成]|折扣",
    "about_twice": r"双|[一每几\d]对|翻.?番|加倍|倍[加增]|平方|各自",
    "about_half": "半|中点|平分",
    "about_thrice": "立方|三轮",
    "about_quadruple": "翻两番",
    "about_dozen": r"\d打|一打",
    "about_decade": "年代",
    "about_century": "世纪",
    "about_week_long": "周|星期",
    "about_rectangle": "[长矩]方?形|周长|等腰|宽|篱笆",
    "about_calendar": "[日月]历",
    "about_clock_hands": "[时分]针",
    "about_half_a_year": "半年",
    "about_round_trip": "往返|来回|握手|循环|每两|互",
    "about_average": "平均(?!每)|中位|概率",
    "about_square": "正方形|菱形|四边形",
    "about_triangle": "三角形|梯形",
    "about_equilateral": "等边",
    "about_coin": "硬币",
    "about_cube": "[正长]方体|骰子",
    "about_pentagon": "五边形",
    "about_hexagon": "六边形",
    "about_octagon": "八边形",
    "about_decagon": "十边形",
    "about_circle": "圆|[半直]径|[半铁钢铅]球|球[体的面]|锥",
    "about_angle": "角|边形",
    "about_legs": "脚|腿|(?<![不满充])足(?![球够])|[车个只]轮|轮[子胎]",
    "about_spider": "蜘蛛|章鱼",
    "about_insect": "昆虫|蜻蜓|蚂蚁|甲虫|蝉",
    "about_digit": "位数|[个十百]位",
    "about_even": "[奇偶]数",
    "about_consecutive": "连续|相邻",
    "about_fahrenheit": "华氏",
    "about_playing_cards": "扑克",
    # ---- The quantities in a question
    "and_a_fraction": "又",
    "and_a_half": "个?半|(?:小时|年|天|米)半",
    "rest_of_a_unit": "[米克瓦]",
    "hundredths": "分(?![钟米之])|个百分点",
    "digit": _ONE_TO_NINE,
    "tenths": "[折角]",
    "tenths_before_a_digit": "成",
    "hours": "个?小时",
    "minutes": "分",
    "so_many_consecutive": r"(\w)个连续|连续的?(\w)个",
    "oclock": "[点时]",
    "minutes_past": "分",
    "noon": "中午",
    "numbered_month": "月",
    "average": "平均[分数值成]",
    "ratio_sign": "比",
    "sharing": "[比按]",
    "one_and_a_half": "一个?半|一[年天]半",
    "even_or_odd": "[奇偶]数",
    # ---- What a question asks for
    "asks_for_rounding": "精确到|保留|四舍五入",
    "asks_for_one_place": r"[1一]位小数|十分位|精确到0\.1(?![\d%])",
    "asks_for_two_places": r"[2两二]位小数|百分位|精确到0\.01(?![\d%])",
    "asks_for_three_places": "[3三]位小数|千分位",
    "may_end_in_zeros": "[十百千万亿]位|有效数字",
    "asks_for_a_count": "(?:多少|几)(?:[个名位]?(?:人|学生|同学)|[辆只棵支])",
    "asks_for_a_probability": "概率是多少|求.*的概率",
    "asks_for_a_size": "(?:[边周]长|宽|面积|体积|半径)[是为]多少|(?:多少|几)岁",
    "rate": "平均|率|万|分之",
    "sum_other_than_sides": "[内顶底]角|[正长]方形",
    "equal_sides": "等[腰边]|相等",
    "isosceles": "等腰",
    "any_triangle": "三角形",
    "perimeter": "周长",
    "looks_like_a_rate": "概率",
    "asks_about_form": "最简|形式|因式分解|分解因式|记数法|写法|书写|精确到|假分数|带分数",
    "the_answer_is": "答案[是为]",
    # ---- A teacher's keys and options
    "no_unit": ".*[万亿百折成半月点号].*|[十千]",
    "other_options": (
        "以上|以下|上述|上面|前述|前面|前者|后者|前[两二三四几]|[两二三四]者|选项|其[他它余]|[都均全皆][不是对错正有可]"
    ),
    "joins_letters": "和|与|或|、",
    "names_an_option": (
        r"(?:选项?|答案[是为]?)\W{0,3}[A-Ja-j]+(?![A-Za-z])|[A-J]\W{0,2}(?:选项|项|正确|错误)|(?:第[一二三四五\d]"
        "|最后一|[前后][两三])个?(?:选项|答案)"
    ),
}
_LISTS = {
    # ---- Cues in working
    "measures": each_word("米 厘米 千米 分米 毫米 克 千克 吨 时 小时 分 分钟 秒 元 角 升 毫升"),
    # ---- The sentences of a proof. See `reads` in proofs/reading/statements.py
    "states_midpoints": [
        "<sides:S>边?的?中点[为是]?<points:P>",
        "<points:Ps><is>(?:斜?边|弦|对角线)?<sides:Ss>边?上?的?中点",
    ],
    "states_equidistant": ["<points:Ps>[都也均]?在<side:S>的(?:垂直平分线|中垂线)上"],
    "states_perpendicular_bisector": [
        "<line:S>垂直平分<side:S>",
        "<line:S><is><side:S>的(?:垂直平分线|中垂线)",
        "<side:S>的(?:垂直平分线|中垂线)<line:S>",
    ],
    "states_bisect_each_other": ["<one:S><and><other:S>互相平分"],
    "states_bisectors": [
        "<angles:A>的角?平分线<rays:S>",
        "<rays:Ss><is><angles:As>的角?平分线",
        "<rays:S>平分<angles:A>",
        "<rays:Ss>分别平分<angles:As>",
    ],
    "states_bisects_segment": ["<line:S>平分<side:S>"],
    "states_cevian": ["<line:Ss><is><base:T>的(?:两条)?<kind:cevian>", "<base:T>的<kind:cevian><line:S>"],
    "states_cevian_by_axis": [
        "<line:Ss><is>(?:<T>[的中]?)?(?:[斜底]?边)?<base:Ss>边?上?的<kind:cevian>",
        "[斜底]?边?<base:S>边?上?的<kind:cevian><line:S>",
    ],
    "states_midsegments": ["<lines:Ss><is><triangles:Ts>的中位线"],
    "states_alike_in_words_by_similar_parts": ["<one:T><and><other:T>(?:是)?(?P<kind>相似)"],
    "states_alike_in_words_by_congruent_parts": ["<one:T><and><other:T>(?:是)?(?P<kind>全等)"],
    "states_half_square": ["<corners:T><is>等腰直角三角形"],
    "states_isosceles": ["<corners:Ts><is>等腰三角形", "等腰<corners:T>"],
    "states_equilateral": ["等边<corners:T>", "<corners:Ts><is>(?:等边|正)三角形"],
    "states_right_triangle": ["<corners:Ts><is>直角三角形"],
    "states_right_angles": ["<angles:As><is>直角"],
    "states_angle_pair": ["<one:A><and><other:A>(?:互为?|是)(?P<kind>邻?补角?|余角?)"],
    "states_equal_in_words": ["<one:S><and><other:S>相等", "<one:A><and><other:A>相等"],
    "states_equal_in_words_by_vertical": ["<one:A><and><other:A>(?:是|互为)对顶角"],
    "states_common": ["(?<![=≅])(?:<S>|<A>)(?:<is>| )(?:公共|公用)(?:[边角])?", "公共[边角](?:<S>|<A>)(?!=)"],
    "states_diameters": ["直径<ends:S>(?![=⊥∥])"],
    "states_diameters_by_semicircle": ["<ends:Ss><is>(?:<circle>的)?直径"],
    "states_tangents": ["<lines:Ss>(?:分别)?(?:与<circle>相切|切<circle>)(?:于<Ps>)?"],
    "states_tangents_by_tangent": ["<lines:Ss><is>(?:<circle>的)?(?:两条)?切线"],
    "states_on_circle_by_radii": ["<points:Ss><is>(?:<circle>的)?半径"],
    "states_on_circle_by_cyclic": [
        "<points:Ps>四?点?共圆",
        "<points:Q><is><circle>的?内接四边形",
        "<points:Q>内接于<circle>",
    ],
    "states_on_circle": ["<points:Ps>都?在<circle>上", "<points:T>内接于<circle>"],
    "states_equal_and_parallel": ["<one:S><and><other:S>平行且相等"],
    "states_parallel": ["(?P<lines><S><and><S>)互?相?平行"],
    "states_perpendicular": ["<one:S><and><other:S>互?相?垂直"],
    "states_on_lines": [
        "在边?<lines:S>(?:的延长线)?上截?取(?=[A-Z](?P<points>[A-Z])=)",
        "在边?<lines:S>(?:的延长线)?上任?取一?<points:P>",
        "<points:Ps>(?:(?:分别|都)?在|<is>)边?<lines:Ss>(?:的?延长线|边)?上(?:的?一点|的点)?",
    ],
    "states_meeting": [
        "<point:P><is><one:S><and><other:S>的交点",
        "<one:S><and><other:S>(?:的延长线)?,?相?交于<point:P>",
    ],
    "states_collinear": ["<points:Ps>[三四]?点?(?:共线|在同?一条?直线上)"],
    "states_extension": ["延长<line:S>[至到]<point:P>", "连[接结]?<line:S>并延长[至到]<point:P>"],
    "states_bisector_to_a_line": ["<angle:A>的角?平分线<meets><target:S><extended>?<at><point:P>"],
    "states_foot": ["过<start:P>作<line:S>的垂线,?(?:垂足[为是]|交<S>于)<foot:P>"],
    "states_perpendiculars": ["<base:S>的垂线<lines:Ss>"],
    "states_parallel_to_a_line": ["过<start:P>作<line:S>的平行线<meets><target:S><extended>?<at><point:P>"],
    "states_parallel_through": [
        "过<start:P>[作做]<line:S>的平行线<new:S>",
        "过<start:P>[作做]<new:S>∥<line:S>(?:<meets><target:S><extended>?<at><point:P>)?",
    ],
    "states_joins": ["(?:连[接结]?|作(?:对角线|半径))<lines:Slast>(?![=∥⊥])"],
}
_TABLES: dict[str, dict[str, Any]] = {
    # ---- Numbers and signs
    "signs": _SIGNS,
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
    # ---- Phrases in an answer
    "comparisons": by_spelling({"≥": "至少是|至少为", "≤": "至多是|至多为", "≠": "不是|不能是|不为"}),
    # Patterns and what they become, before and after number words are turned into digits.
    "before_numerals": {
        r"^ *一半[ .]*$": "1/2",
        rf"(?<!{_CHARACTER})[士土](?= *(?:[\d√]|根号|sqrt))": "±",
        rf"(?<!{_CHARACTER})根(?=\d)": "√",
        (rf"(?<![\d.十]){_SHARE}(?=[ .]*$)"): _as_percentage,
    },
    "after_numerals": {
        r"(?<=\d点)([13])刻": lambda found: f"{15 * int(found[1])}分",
        (
            rf"(?P<period>[上下]午|[早晚]上|傍晚|凌晨) *{HOUR}[:点时]"
            r"(?:(?P<half>半)|(?P<minutes>[0-5]?\d)分?|[钟整])?(?=[ .]*$)"
        ): _as_time_of_day,
        rf"(?P<period>)(?<![\d.])(?P<hour>2[0-3]|1?\d)点(?:{_PAST})(?=[ .]*$)": _as_time_of_day,
        r"(?<=\d)倍的?(?=根号|√)|(?<=负)的(?=\d)": "",
        r"(?<=[时米元克])零(?=\d+[一-鿿])": "",
        r"(\d+(?=分之\D)|[a-z])分之((?:\d*根号)?\d+|\d*[a-zπ])(?=[ .]*$)": r"\2/\1",
        r"([3-9])次根号下?": r"√[\1]",
        r"(?<=[\da-z)])的(-?\d+|[a-z]|\([^()]+\))次[方幂](?!根)": r"^{\1}",
        r"^ *(-?[\d.]+|[a-z])的绝对值[ .]*$": r"|\1|",
        r"(?<=\d) *\([一-鿿]{1,3}\) *(?=\.{3}|\*{3})": "",
        r"(?<=\d),? *余数?[是为]": "余",
        r"(?<=\d)派(?![出去])": "π",
    },
    # ---- Words round an answer
    # For a word that is read as a percentage where a whole number is wanted.
    "advice_on_shares": {"[折成]": _("折 and 成 read as tenths: 八折 is 80%. Give just the number.")},
    # Besides the comparisons, these may stand with no letter before them.
    "bounds": by_spelling({"≥": "至少|最少|不小于|不少于", "≤": "至多|最多|不大于|不超过", ">": "大于", "<": "小于"}),
    "where_a_time_is_wanted": {
        r"^ *([012]?\d) *[h时点] *([0-5]\d)分? *$": r"\1:\2",
        r"^ *([012]?\d) *[时点](\d)分 *$": r"\1:0\2",
        r"^ *([012]?\d) *[时点][整钟]? *$": r"\1:00",
    },
    # ---- Units
    "scales_in_a_unit": {"万": 10**4, "亿": 10**8},
    "implied_rates": {"时速": "每小时"},
    # ---- The spelling of a proof
    "look_alikes_in_proofs": {"【": "(", "】": ")", "丄": "⊥", "、": ",", "。": ";"},
    "last_in_proofs": {
        rf"(?<=[A-Z\d])[是为=]({NAMED_MEASURE})的一半": r"=(1/2)\1",
        rf"(?<=[A-Z\d])[是为=]({NAMED_MEASURE})的[2两二]倍": r"=2\1",
        rf"{NAMED_ANGLE}[和与,]{NAMED_ANGLE}都?(?:是|互为)(内错角|同位角|同旁内角)": r"\1",
        rf"{NAMED_ANGLE}[和与,]{NAMED_ANGLE}都?[是为]⌒[A-Z]{{2}}(?=所对)": "同弧",
        rf"{NAMED_ANGLE}[是为]△[A-Z]{{3}}的(?:一个)?外角": " exterior angle ",
    },
    # ---- The quantities in a question
    "scales_in_a_question": _SCALES,
}

LANGUAGE = Language(
    connectives=Connectives(either="或", both="且", remainder="余"),
    patterns=_PATTERNS,
    lists=_LISTS,
    tables=_TABLES,
    unit_names=_UNIT_NAMES,
    printed_units=_PRINTED_UNITS,
    in_digits=_in_digits,
    numbers_in=_numbers_in,
    script=Script(re.compile(_CHARACTER), "是", _prose_in_answer, _prose_in_working),
)
