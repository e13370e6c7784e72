"""The usual wordings of a textbook's one-line problems. See `mathcore.own_problem.textbook` for the marks in them."""

from i18n.modules import Vocabulary

_MEASURE = "[千分厘毫]?米|千?克|吨|毫?升|秒|分钟|小时"
_FIND = "(?:求|计算)?"
_IS = "(?:是|等于|为)?(?:多少|几)?(?:平方)?<units>"
_OF_IT = "(?:求)?(?:它的|这个[长方三角圆形]+的)?"
_RECTANGLE = f"(?:一个)?长方形的?长[是为]?<a>,宽[是为]?<b>[,.]{_OF_IT}"
_CIRCLE = f"(?:一个)?圆的?半径[是为]?<a>[,.]{_OF_IT}"

VOCABULARY = Vocabulary(
    patterns={
        "textbook_measure": _MEASURE,
        "textbook_unit": f"{_MEASURE}|[元人个本页]",
        "textbook_before_a_subject": r"的(?:代数式|式子)表示 ?(?=[a-zA-Z](?![a-zA-Z\d+\-^/]))",
        "textbook_between_numbers": "[、和与]",
        "textbook_aside": r"先化简[,，]?再(?=求值)|列式计算[:：]?",
    },
    tables={
        "textbook_wordings": {
            f"{_FIND}<a>的<share>{_IS}": "share",
            f"{_FIND}比<a>多<share>(?:的数)?{_IS}": "increase",
            f"<a>增加<share>后?{_IS}": "increase",
            f"{_FIND}比<a>少<share>(?:的数)?{_IS}": "decrease",
            f"<a>减少<share>后?{_IS}": "decrease",
            f"(?:已知)?一个数的<share>是<a>[,.]求?这个数{_IS}": "whole",
            "<a>[是占]<b>的百分之几": "percentage",
            "[把将]?<value>(?:化成|化为|写成)百分数": "as_percentage",
            "[把将]?<a>按照?<ratio>(?:的比例?)?(?:分配|分成[两三]份)(?:,[每各]份?各?是多少<units>)?": "ratio",
            f"{_FIND}(?:数据)?<list>的平均数{_IS}": "mean",
            f"{_FIND}(?:数据)?<list>的中位数{_IS}": "median",
            f"{_FIND}(?:数据)?<list>的极差{_IS}": "range",
            f"{_FIND}<list>的最大公[因约]数{_IS}": "hcf",
            f"{_FIND}<list>的最小公倍数{_IS}": "lcm",
            f"{_RECTANGLE}面积{_IS}": "rectangle_area",
            f"{_RECTANGLE}周长{_IS}": "rectangle_perimeter",
            f"(?:一个)?三角形的?底[是为]?<a>,高[是为]?<b>[,.]{_OF_IT}面积{_IS}": "triangle_area",
            f"{_CIRCLE}面积{_IS}": "circle_area",
            f"{_CIRCLE}周长{_IS}": "circumference",
            r"<measure>(?:=|等于|是)(?:\( *\)|_+|多少)<unit>": "conversion",
        },
    },
)
