"""The words of a question that only says what to do with its mathematics."""

from i18n.modules import Vocabulary, by_spelling

VOCABULARY = Vocabulary(
    patterns={
        "instruction_work_out": r"求值|求出?|的值|等于多少|口算|直接写出?得数",
        # Of numbers or of letters.
        "instruction_calculate": r"(?:脱式|简便|用?竖式|列竖式|用简便方法)?计算",
        "instruction_round": r"用?四舍五入法?",
        "instruction_expand": r"展开|去括号",
        "instruction_factorise": r"因式分解|分解因式",
        "instruction_simplify": r"化简比?|合并同类项|约分",
        "instruction_solve": r"求?解(?!:)",
        "instruction_solutions": r"的解集?|的根",
        "instruction_together": r"(?:[一二三]元一次)?(?:方程|不等式)组",
        "instruction_when": r"当|已知|其中|若|如果",
        "instruction_lowest_terms": r"(?:化成|化为|写成)最简(?:分数|形式|整数比)",
        "instruction_fraction": r"(?:化成|化为|写成)假?分数|用分数表示",
        "instruction_mixed_number": r"(?:化成|化为|写成)带分数|用带分数表示",
        "instruction_decimal": r"(?:化成|化为|写成)小数|用小数表示",
        "instruction_scientific": r"用科学[记计]数法表示",
        "instruction_places": r"保留 ?[\d一两二三四] ?位小数|(?:精确到|保留)小数点后 ?[\d一两二三四] ?位",
        "instruction_figures": r"保留 ?[\d一两二三四] ?[位个]有效数字",
        "instruction_nearest": r"保留整数|精确到 ?(?:[个十百千]位|[十百千]分位|0\.0{0,2}1(?!\d))",
        "instruction_harmless": (
            r"下列|下面|各[式题]|(?:一元[一二]次|分式)?(?:方程|不等式)|代数式|多项式|的?结果|得数|答案?|是多少|等于"
            r"|用(?:配方|公式|因式分解|代入(?:消元)?|加减(?:消元)?|适当的方)法"
            r"|(?:要求?)?写出(?:必要的)?(?:计算|解题|解答)?(?:过程|步骤)"
            r"|[请先再并把将则时是为得的]|那么|\(\d+ ?分\)"
        ),
    },
    tables={
        "instruction_counts": by_spelling({1: "一", 2: "两|二", 3: "三", 4: "四"}),
        "instruction_place_names": by_spelling(
            {0: "整数|个位", 1: "十分位|0.1", 2: "百分位|0.01", 3: "千分位|0.001", -1: "十位", -2: "百位", -3: "千位"}
        ),
    },
)
