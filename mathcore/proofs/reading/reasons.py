"""Recognises a reason from its key words, however the rest is phrased."""

import re

from mathcore.proofs.rules import CONVERSES, PARALLEL_ANGLES, PARALLELOGRAM_TESTS, Rule

R = Rule
_ANY_CONVERSE = set(CONVERSES.values())
_CO_INTERIOR = (
    r"co-? ?interior|allied|(?:same[- ]side|consecutive)(?: interior)?|\bc[- ]angles|interior angles.*same side"
)
_CRITERIA = {R.SSS, R.SAS, R.ASA, R.AAS, R.HL}

# Tried in order, and each takes the words that it matches. So a theorem comes before any that its words contain.
_PHRASES: list[tuple[str, set[Rule]]] = [
    (r"\b(?:ssa|ass)\b|边边角|side[- ]side[- ]angle|angle[- ]side[- ]side", {R.SSA}),
    (
        r"\baaa\b|角角角|angle[- ]angle[- ]angle|(?:three|all) (?:equal angles|angles (?:are )?equal)",
        {R.AA, R.EQUILATERAL},
    ),
    (
        r"\bsss\b|边边边|side[- ]side[- ]side|three (?:pairs of )?(?:equal sides|sides (?:are )?(?:equal|the same))",
        {R.SSS, R.THREE_RATIOS},
    ),
    (r"(?:all|four) (?:the |four )?sides (?:are )?(?:equal|the same)", {R.SSS, R.EQUILATERAL, R.RHOMBUS, R.SQUARE}),
    (r"两边.{0,4}成比例.*|two sides.*(?:proportion|ratio).*", {R.SIDES_AND_ANGLE}),
    (r"三边.{0,4}成比例.*|(?:three|all).*sides.*(?:proportion|ratio).*", {R.THREE_RATIOS}),
    (
        r"\bsas\b|边角边|side[- ]angle[- ]side|two sides.*(?:included|between).*|两边.*夹角.*",
        {R.SAS, R.SIDES_AND_ANGLE},
    ),
    (r"\basa\b|角边角|angle[- ]side[- ]angle|two angles and.*(?<!non-)(?:included|between).*|两角.*夹边.*", {R.ASA}),
    (r"\b(?:aas|saa)\b|角角边|angle[- ]angle[- ]side|两角.*对边.*", {R.AAS}),
    (r"two angles and.*side", {R.ASA, R.AAS}),
    (r"\b(?:hl|rhs)\b|斜边.{0,4}直角边.*|(?:right angle.{1,3})?hypotenuse[-, ]+(?:and )?(?:leg|side)", {R.HL}),
    (r"三(?:条|组对应)?边.{0,4}相等(?!.*等边三角形).*", {R.SSS}),
    (
        r"two (?:equal angles|angles (?:are )?equal)(?!.*similar).*|两.{0,2}角相等(?!.*相似).*",
        {R.AA, R.ISOSCELES_CONVERSE},
    ),
    (r".*平行线之?间.*|.*between (?:the |two )?parallel.*", {R.PARALLEL_DISTANCE, R.PARALLELOGRAM}),
    (
        r"\baa\b|angle[- ]angle|equiangular|two (?:pairs of )?(?:equal )?angles"
        r"|两.{0,3}角.{0,4}相等.*相似|两角.{0,2}相等",
        {R.AA},
    ),
    (r"平行线分线段.*|平行于三角形一边.*|intercept.*|side[- ]splitter|proportionality", {R.INTERCEPTS}),
    (r"全等三角形的判定|三角形全等的判定", _CRITERIA),
    (r"相似三角形的判定", {R.AA, R.SIDES_AND_ANGLE, R.THREE_RATIOS}),
    (r"(?:corr|matching).*\bsimilar\b.*|\bsimilar(?:ity)?\b|相似.*|对应边成比例", {R.SIMILAR_PARTS, R.AA}),
    (r"ratios?\b|proportion\w*|scale factor|成比例", {R.SIMILAR_PARTS, R.INTERCEPTS, R.THREE_RATIOS, R.ALGEBRA}),
    (r"cpctc?|(?:corr|matching).*congruent (?:tri|fig).*|全等.*", {R.CONGRUENT_PARTS}),
    (
        r"corr\S* (?:sides|parts)|matching (?:sides|angles)|对应[边角]|congruen(?:t triangles|ce)",
        {R.CONGRUENT_PARTS, R.SIMILAR_PARTS},
    ),
    (r".*(?:矩形|长方形|rectangle|(?:three|four) right angles|三个角是直角).*", {R.RECTANGLE}),
    (r".*(?:菱形|rhombus).*", {R.RHOMBUS}),
    (r"with (?:a|one) right angle|with equal diagonals|有一个角是直角", {R.RECTANGLE, R.SQUARE, R.PERPENDICULAR}),
    (r"(?:adjacent|neighbouring) sides|with perpendicular diagonals|邻边相等", {R.RHOMBUS, R.SQUARE}),
    (r".*正方形.*|.*(?:of a|^\W*) ?square\b(?! o[fn]).*", {R.SQUARE}),
    (
        r"一组对边.*|(?:one|a) pair.*|.*(?:equal and parallel|parallel and equal).*|.*平行且相等.*",
        {R.ONE_PAIR, R.PARALLELOGRAM},
    ),
    (r"两组对边.{0,2}平行.*", {R.SIDES_PARALLEL}),
    (r"两组对边.{0,2}相等.*", {R.SIDES_EQUAL}),
    (r"两组对角.*", {R.ANGLES_EQUAL}),
    (r"对角线互相平分的.*", {R.DIAGONALS_BISECT}),
    (r"平行四边形的?判定", set(PARALLELOGRAM_TESTS)),
    (r"(?:平行四边形的?定义|def\w* of (?:a )?parallelogram)", {R.PARALLELOGRAM, R.SIDES_PARALLEL}),
    (r"平行四边形.*", {R.PARALLELOGRAM}),
    (r".*(?:cyclic|内接四边形).*", {R.CYCLIC}),
    (r"diagonals.*|对角线互相平分", {R.PARALLELOGRAM, R.DIAGONALS_BISECT, R.RECTANGLE, R.RHOMBUS}),
    (r"equal sides.*angles.*", {R.ISOSCELES}),
    (
        r"(?:sides? opp|equal angles?.*(?:sides|opp)|converse.*(?:isos|base angle)).*|等角对等边|等腰三角形的判定",
        {R.ISOSCELES_CONVERSE},
    ),
    (r"angles? opp\w* (?:to )?(?:the )?equal sides.*|等边对等角|.*底角.*", {R.ISOSCELES}),
    (r"opp\S* sides.*\bparallel\b.*|对边平行", {R.PARALLELOGRAM, R.SIDES_PARALLEL}),
    (r"opp\S* sides.*|对边相等", {R.PARALLELOGRAM, R.SIDES_EQUAL}),
    (r"vert\S*(?: opp\S*)?(?: angles)?|\bv\.?o\.?a\b|对顶角|\bx[- ]angles", {R.VERTICAL}),
    (
        r"(?<!interior )opp\S* angles.*parallelogram.*|pairs of opp\S* angles.*|对角相等",
        {R.PARALLELOGRAM, R.ANGLES_EQUAL},
    ),
    (r"opp\S* angles(?!.*parallelogram)", {R.VERTICAL, R.PARALLELOGRAM, R.ANGLES_EQUAL, R.CYCLIC}),
    (r".*parallelogram.*", {R.PARALLELOGRAM}),
    (r"alt\S* seg.*|tangent[- ]chord|弦切角.*", {R.ALTERNATE_SEGMENT}),
    (r"切线长.*|tangents.*|tangent segments.*", {R.TANGENT_LENGTHS, R.TANGENT}),
    (r".*(?:tangent|切线).*", {R.TANGENT}),
    (r".*(?:semi-? ?circle|thales|diameter|直径所对|半圆).*", {R.SEMICIRCLE}),
    (r".*(?:垂径|垂直于弦|平分弦|cent(?:re|er).*chord|chord.*cent(?:re|er)|bisects.*chord).*", {R.CHORD}),
    (r"圆周角定理.*|inscribed angle.*", {R.ANGLE_AT_CENTRE, R.SAME_ARC, R.SEMICIRCLE, R.CYCLIC}),
    (
        r".*(?:equal (?:chords|arcs)|等弦|等弧|弦.*弧|弧.*弦|弦.*圆心角|圆心角.*弦).*",
        {R.EQUAL_CHORDS, R.SAME_ARC, R.ANGLE_AT_CENTRE},
    ),
    (r".*(?:at (?:the )?cent(?:re|er)|central angle|圆心角).*", {R.ANGLE_AT_CENTRE}),
    (r".*(?:same (?:segment|arc|chord)|subtended|standing on|同弧|同一条?弧).*", {R.SAME_ARC}),
    (r"radi(?:i|us)|半径", {R.RADII}),
    (r"converse.*pythag\S*|pythag.*converse|勾股定理的?逆定理|勾股逆定理", {R.PYTHAGORAS_CONVERSE}),
    (r"\d+([-,:]) ?\d+\1 ?\d+ (?:right )?triangle|pythagoras triple|勾股数", {R.PYTHAGORAS, R.PYTHAGORAS_CONVERSE}),
    (r"pythag\S*|勾股", {R.PYTHAGORAS}),
    (r".*(?:(?:median|mid-?point).*hypotenuse|斜边上?的?中线).*", {R.HYPOTENUSE_MEDIAN}),
    (r".*30.*(?:right|hypotenuse|直角).*|30-60-90", {R.THIRTY_DEGREES}),
    (r"mid-?(?:point theorem|segment|line).*|.*中位线.*", {R.MIDSEGMENT}),
    (r".*(?:perp\S* bisector|垂直平分线|中垂线).*", {R.PERPENDICULAR_BISECTOR}),
    (r".*(?:equidistant|距离相等).*|角的?平分线的?(?:性质|判定)|bisector theorem", {R.BISECTOR_DISTANCES, R.BISECTOR}),
    (r".*三线合一|symmetry.*|three lines.*|.*底边上的(?:中线|高).*|.*顶角的?平分线.*", {R.AXIS}),
    (r"base angles?.*", {R.ISOSCELES, R.ISOSCELES_CONVERSE}),
    (r"isos\S*|等腰", {R.ISOSCELES, R.ISOSCELES_CONVERSE, R.AXIS}),
    (r".*(?:equilateral|等边三角形).*", {R.EQUILATERAL}),
    (r"平行于同一.*|平行公理.*|平行.{0,2}传递性|parallel to the same.*", {R.BOTH_PARALLEL}),
    (r".*垂直于同一.*|perpendicular to the same.*", {R.BOTH_PERPENDICULAR}),
    (r"内错角相等[, ]*两直线平行|converse.*\balt.*|\balt.*converse", {R.ALTERNATE_CONVERSE}),
    (r"同位角相等[, ]*两直线平行|converse.*\bcorr.*|\bcorr.*converse", {R.CORRESPONDING_CONVERSE}),
    (
        rf"同旁内角互补[, ]*两直线平行|converse.*(?:{_CO_INTERIOR}).*|(?:{_CO_INTERIOR}).*converse",
        {R.CO_INTERIOR_CONVERSE},
    ),
    (r"两直线平行[, ]*内错角", {R.ALTERNATE}),
    (r"两直线平行[, ]*同位角", {R.CORRESPONDING}),
    (r"两直线平行[, ]*同旁内角", {R.CO_INTERIOR}),
    (r"\balt(?!itude)\S*(?: (?:int|ext)\S*)?|\bz[- ]angles|内错角", {R.ALTERNATE, R.ALTERNATE_CONVERSE}),
    (r"\bcorr\S*|\bf[- ]angles", {R.CORRESPONDING, R.CORRESPONDING_CONVERSE, R.CONGRUENT_PARTS, R.SIMILAR_PARTS}),
    (r"同位角", {R.CORRESPONDING, R.CORRESPONDING_CONVERSE}),
    (rf"{_CO_INTERIOR}|同旁内角", {R.CO_INTERIOR, R.CO_INTERIOR_CONVERSE}),
    (
        r"\bint(?:erior)?\b\.? angles(?!.*(?:triangle|quadrilateral))",
        {R.CO_INTERIOR, R.CO_INTERIOR_CONVERSE, R.TRIANGLE_SUM},
    ),
    (r"平行线的性质", set(PARALLEL_ANGLES)),
    (r"平行线的判定", _ANY_CONVERSE),
    (r"\bext\S* angle.*|.*外角.*", {R.EXTERIOR_ANGLE}),
    (r"(?:sum|angles).*quadrilateral|quadrilateral.*sum|四边形的?内角和", {R.QUADRILATERAL_SUM}),
    (r"(?:sum|angles).*triangle|triangle.*(?:sum|180)|third angles?|acute angles|锐角互余", {R.TRIANGLE_SUM}),
    (r"angle sum|内角和", {R.TRIANGLE_SUM, R.QUADRILATERAL_SUM}),
    (r"[同等]角的[余补]角|(?:compl|suppl)ements|complementary|互余|余角", {R.ALGEBRA, R.TRIANGLE_SUM}),
    (
        r"straight (?:line|angle)|on a line|linear pair|adj\S* angle|a(?:t|round) a point|邻补角|平角|周角",
        {R.STRAIGHT_LINE},
    ),
    (r"supplementary|补角|互补", {R.STRAIGHT_LINE, R.ALGEBRA}),
    (r"common|shared|reflexive|same (?:side|angle|line)|公共|公用", {R.COMMON, R.COMMON_ANGLE}),
    (r"mid-?point|median|中点|中线", {R.MIDPOINT}),
    (r"bisect\w*|平分", {R.BISECTOR, R.MIDPOINT}),
    (r"perpendicular|right angles?|altitude|垂直|垂线|直角(?!三角形)|高的定义", {R.PERPENDICULAR}),
    (r"\bgiven\b|hypothesis|已知|题意|题设|条件", {R.GIVEN}),
    (r"construct\w*|作图|所作|已作|作法|辅助线", {R.CONSTRUCTION}),
    (
        r"substitut\w*|transitiv\w*|both (?:are )?(?:equal|90)|equal to the same|代换|代入|传递",
        {R.ALGEBRA, R.BOTH_PARALLEL},
    ),
    (
        r"\badd\w*|subtract\w*|algebra|rearrang\w*|simplif\w*|multipl\w*|divi[ds]\w*|halv\w*|doubl\w*|solving|expand\w*|cancel\w*|equality|prove[dn]|shown"
        r"|above|\b(?:lines?|steps?) \d|diagram|figure|等式|等量|比例的|已证|和差|如图|由图|整理|化简|相[加减]",
        {R.ALGEBRA, R.SUBTRACTION},
    ),
    (r"similarly|likewise|same (?:way|reason)|同理|同样|同上", {R.LIKEWISE}),
]
# These say too little to count beside any of those.
_VAGUE_PHRASES: list[tuple[str, set[Rule]]] = [
    (r"parallel|平行", {*PARALLEL_ANGLES, R.BOTH_PARALLEL, R.INTERCEPTS, R.SIDES_PARALLEL, R.PARALLELOGRAM}),
    (r"\bdef|定义", {R.SIDES_PARALLEL, R.PARALLELOGRAM, R.RECTANGLE, R.RHOMBUS, R.SQUARE, R.EQUILATERAL, R.ALGEBRA}),
    (r"congruent", {R.CONGRUENT_PARTS}),
    (r"圆周角", {R.ANGLE_AT_CENTRE, R.SAME_ARC, R.SEMICIRCLE}),
]
_SHORT_FORMS = {
    "∠": " angle ",
    "△s?": " triangle ",
    "≅": " congruent ",
    "∽": " similar ",
    "⊥": " perpendicular ",
    "∥": " parallel ",
    "⌒": " arc ",
    r"\b2(?= [a-z])": "two",
    r"\b3(?= [a-z])": "three",
    r"\b4(?= [a-z])": "four",
    r"\bstr?\b\.?": "straight",
    r"\bdiags?\b\.?": "diagonals",
    r"\bpyth\w*\.?|\bpithag\w*": "pythagoras",
    r"\bmid[- ]?(?:pt|point)s?\b\.?": "midpoint",
    r"\bthm\b\.?": "theorem",
    r"\bconv\b\.?": "converse",
    r"\bhyp\b\.?": "hypotenuse",
    r"\bquad\b\.?": "quadrilateral",
    r"\bequil\w*\.?": "equilateral",
    r"\bperp\b\.?": "perpendicular",
    r"\bcong\b\.?": "congruent",
    r"\biso[sc]\w*\.?": "isosceles",
    r"\bpara?ll?ell?ogram|\b(?:parm|pgram|llgm)\b": "parallelogram",
    r"\b(side|angle),\s*(side|angle),\s*(side|angle)\b": r"\1-\2-\3",
    " +": " ",
}


def _compiled(phrases: list[tuple[str, set[Rule]]]) -> list[tuple[re.Pattern[str], frozenset[Rule]]]:
    return [(re.compile(pattern, re.ASCII), frozenset(rules)) for pattern, rules in phrases]


_PRECISE, _VAGUE = _compiled(_PHRASES), _compiled(_VAGUE_PHRASES)


def reasons_in(words: str) -> list[frozenset[Rule]]:
    """For each reason that the words name, the rules that it could mean."""
    text = words.lower()
    if not re.search(r"[^\W\d]", text):
        return []
    for short, full in _SHORT_FORMS.items():
        text = re.sub(short, full, text)
    named = _named_in(text, _PRECISE)
    # One phrase may swallow the next in a list. But a converse is told only by its clauses together.
    for clause in () if re.search("两直线平行|converse", text) else re.split("[,;]| and ", text):
        named += [rules for rules in _named_in(clause, _PRECISE) if all(map(rules.isdisjoint, named))]
    return named or _named_in(text, _VAGUE)


def _named_in(text: str, phrases: list[tuple[re.Pattern[str], frozenset[Rule]]]) -> list[frozenset[Rule]]:
    named = []
    for pattern, rules in phrases if text.strip() else ():
        text, count = pattern.subn(" ", text)
        named += [rules] * bool(count)
    return named
