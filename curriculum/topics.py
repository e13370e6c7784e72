"""The topics that skills are grouped by, and the places in China's 2022 compulsory-education standard."""

from collections.abc import Mapping

from mathcore.wording import Words

TOPICS: Mapping[str, Words] = {
    "number": Words("Whole numbers", "整数"),
    "fractions": Words("Fractions", "分数"),
    "decimals": Words("Decimals", "小数"),
    "percentages": Words("Percentages", "百分数"),
    "ratio": Words("Ratio and proportion", "比和比例"),
    "negatives": Words("Negative numbers", "有理数"),
    "powers-and-roots": Words("Powers and roots", "乘方与开方"),
    "expressions": Words("Expressions", "代数式"),
    "factoring": Words("Factoring", "因式分解"),
    "algebraic-fractions": Words("Algebraic fractions", "分式"),
    "equations": Words("Linear equations", "一元一次方程"),
    "inequalities": Words("Inequalities", "不等式"),
    "systems": Words("Systems of equations", "方程组"),
    "quadratics": Words("Quadratics", "一元二次方程"),
    "graphs": Words("Functions and graphs", "函数与图象"),
    "sequences": Words("Sequences", "数列与规律"),
    "angles": Words("Angles", "角"),
    "triangles": Words("Triangles", "三角形"),
    "circles": Words("Circles", "圆"),
    "area-and-volume": Words("Area and volume", "面积与体积"),
    "transformations": Words("Transformations", "图形的变化"),
    "right-triangles": Words("Pythagoras", "勾股定理"),
    "similarity": Words("Similarity", "相似"),
    "trigonometry": Words("Trigonometry", "锐角三角函数"),
    "proof": Words("Proof", "证明"),
    "statistics": Words("Statistics", "统计"),
    "probability": Words("Probability", "概率"),
}

_STAGES = {2: "第二学段", 3: "第三学段", 4: "第四学段"}
_PRIMARY_THEMES = {
    "数与代数": ("数与运算", "数量关系"),
    "图形与几何": ("图形的认识与测量", "图形的位置与运动"),
    "统计与概率": ("数据的收集、整理与表达", "随机现象发生的可能性"),
}
_SECONDARY_THEMES = {
    "数与代数": ("数与式", "方程与不等式", "函数"),
    "图形与几何": ("图形的性质", "图形的变化", "图形与坐标"),
    "统计与概率": ("抽样与数据分析", "随机事件的概率"),
}


def china(stage: int, theme: str) -> str:
    """A place in the standard. Stage 2 is grades 3 and 4, stage 3 is grades 5 and 6, and stage 4 is grades 7 to 9."""
    strands = _SECONDARY_THEMES if stage == 4 else _PRIMARY_THEMES
    for strand, themes in strands.items():
        if theme in themes:
            return f"{_STAGES[stage]}·{strand}·{theme}"
    raise ValueError(f"Stage {stage} has no theme {theme}. It has: {strands}")
