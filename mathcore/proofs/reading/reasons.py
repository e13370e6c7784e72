"""Recognises a reason from its key words, however the rest is phrased."""

import re

from mathcore.languages import TABLES, WORDS
from mathcore.proofs.rules import CONVERSES, PARALLEL_ANGLES, PARALLELOGRAM_TESTS, Rule

R = Rule
_ANY_CONVERSE = set(CONVERSES.values())
_CRITERIA = {R.SSS, R.SAS, R.ASA, R.AAS, R.HL}

# Tried in order, and each takes the words that it matches. So a theorem comes before any that its words contain.
_PHRASES: list[tuple[str, set[Rule]]] = [
    (WORDS.cites_ssa, {R.SSA}),
    (WORDS.cites_aaa, {R.AA, R.EQUILATERAL}),
    (WORDS.cites_sss, {R.SSS, R.THREE_RATIOS}),
    (WORDS.cites_all_sides_equal, {R.SSS, R.EQUILATERAL, R.RHOMBUS, R.SQUARE}),
    (WORDS.cites_two_sides_in_ratio, {R.SIDES_AND_ANGLE}),
    (WORDS.cites_three_sides_in_ratio, {R.THREE_RATIOS}),
    (WORDS.cites_sas, {R.SAS, R.SIDES_AND_ANGLE}),
    (WORDS.cites_asa, {R.ASA}),
    (WORDS.cites_aas, {R.AAS}),
    (WORDS.cites_two_angles_and_a_side, {R.ASA, R.AAS}),
    (WORDS.cites_hl, {R.HL}),
    (WORDS.cites_three_sides_equal, {R.SSS}),
    (WORDS.cites_two_angles_equal, {R.AA, R.ISOSCELES_CONVERSE}),
    (WORDS.cites_between_parallels, {R.PARALLEL_DISTANCE, R.PARALLELOGRAM}),
    (WORDS.cites_aa, {R.AA}),
    (WORDS.cites_intercepts, {R.INTERCEPTS}),
    (WORDS.cites_test_for_congruence, _CRITERIA),
    (WORDS.cites_test_for_similarity, {R.AA, R.SIDES_AND_ANGLE, R.THREE_RATIOS}),
    (WORDS.cites_similarity, {R.SIMILAR_PARTS, R.AA}),
    (WORDS.cites_ratio, {R.SIMILAR_PARTS, R.INTERCEPTS, R.THREE_RATIOS, R.ALGEBRA}),
    (WORDS.cites_congruent_parts, {R.CONGRUENT_PARTS}),
    (WORDS.cites_corresponding_parts, {R.CONGRUENT_PARTS, R.SIMILAR_PARTS}),
    (WORDS.cites_rectangle, {R.RECTANGLE}),
    (WORDS.cites_rhombus, {R.RHOMBUS}),
    (WORDS.cites_like_a_rectangle, {R.RECTANGLE, R.SQUARE, R.PERPENDICULAR}),
    (WORDS.cites_like_a_rhombus, {R.RHOMBUS, R.SQUARE}),
    (WORDS.cites_square, {R.SQUARE}),
    (WORDS.cites_one_pair, {R.ONE_PAIR, R.PARALLELOGRAM}),
    (WORDS.cites_both_pairs_parallel, {R.SIDES_PARALLEL}),
    (WORDS.cites_both_pairs_equal, {R.SIDES_EQUAL}),
    (WORDS.cites_both_pairs_of_angles, {R.ANGLES_EQUAL}),
    (WORDS.cites_diagonals_bisect, {R.DIAGONALS_BISECT}),
    (WORDS.cites_test_for_a_parallelogram, set(PARALLELOGRAM_TESTS)),
    (WORDS.cites_definition_of_a_parallelogram, {R.PARALLELOGRAM, R.SIDES_PARALLEL}),
    (WORDS.cites_property_of_a_parallelogram, {R.PARALLELOGRAM}),
    (WORDS.cites_cyclic, {R.CYCLIC}),
    (WORDS.cites_diagonals, {R.PARALLELOGRAM, R.DIAGONALS_BISECT, R.RECTANGLE, R.RHOMBUS}),
    (WORDS.cites_equal_sides_give_angles, {R.ISOSCELES}),
    (WORDS.cites_equal_angles_give_sides, {R.ISOSCELES_CONVERSE}),
    (WORDS.cites_angles_opposite_equal_sides, {R.ISOSCELES}),
    (WORDS.cites_opposite_sides_parallel, {R.PARALLELOGRAM, R.SIDES_PARALLEL}),
    (WORDS.cites_opposite_sides, {R.PARALLELOGRAM, R.SIDES_EQUAL}),
    (WORDS.cites_vertical, {R.VERTICAL}),
    (WORDS.cites_opposite_angles_equal, {R.PARALLELOGRAM, R.ANGLES_EQUAL}),
    (WORDS.cites_opposite_angles, {R.VERTICAL, R.PARALLELOGRAM, R.ANGLES_EQUAL, R.CYCLIC}),
    (WORDS.cites_parallelogram, {R.PARALLELOGRAM}),
    (WORDS.cites_alternate_segment, {R.ALTERNATE_SEGMENT}),
    (WORDS.cites_tangent_lengths, {R.TANGENT_LENGTHS, R.TANGENT}),
    (WORDS.cites_tangent, {R.TANGENT}),
    (WORDS.cites_semicircle, {R.SEMICIRCLE}),
    (WORDS.cites_chord, {R.CHORD}),
    (WORDS.cites_inscribed_angle, {R.ANGLE_AT_CENTRE, R.SAME_ARC, R.SEMICIRCLE, R.CYCLIC}),
    (WORDS.cites_equal_chords, {R.EQUAL_CHORDS, R.SAME_ARC, R.ANGLE_AT_CENTRE}),
    (WORDS.cites_angle_at_centre, {R.ANGLE_AT_CENTRE}),
    (WORDS.cites_same_arc, {R.SAME_ARC}),
    (WORDS.cites_radii, {R.RADII}),
    (WORDS.cites_pythagoras_converse, {R.PYTHAGORAS_CONVERSE}),
    (WORDS.cites_pythagorean_triple, {R.PYTHAGORAS, R.PYTHAGORAS_CONVERSE}),
    (WORDS.cites_pythagoras, {R.PYTHAGORAS}),
    (WORDS.cites_hypotenuse_median, {R.HYPOTENUSE_MEDIAN}),
    (WORDS.cites_thirty_degrees, {R.THIRTY_DEGREES}),
    (WORDS.cites_midsegment, {R.MIDSEGMENT}),
    (WORDS.cites_perpendicular_bisector, {R.PERPENDICULAR_BISECTOR}),
    (WORDS.cites_bisector_distances, {R.BISECTOR_DISTANCES, R.BISECTOR}),
    (WORDS.cites_axis, {R.AXIS}),
    (WORDS.cites_base_angles, {R.ISOSCELES, R.ISOSCELES_CONVERSE}),
    (WORDS.cites_isosceles, {R.ISOSCELES, R.ISOSCELES_CONVERSE, R.AXIS}),
    (WORDS.cites_equilateral, {R.EQUILATERAL}),
    (WORDS.cites_both_parallel, {R.BOTH_PARALLEL}),
    (WORDS.cites_both_perpendicular, {R.BOTH_PERPENDICULAR}),
    (WORDS.cites_alternate_converse, {R.ALTERNATE_CONVERSE}),
    (WORDS.cites_corresponding_converse, {R.CORRESPONDING_CONVERSE}),
    (WORDS.cites_co_interior_converse, {R.CO_INTERIOR_CONVERSE}),
    (WORDS.cites_parallels_give_alternate, {R.ALTERNATE}),
    (WORDS.cites_parallels_give_corresponding, {R.CORRESPONDING}),
    (WORDS.cites_parallels_give_co_interior, {R.CO_INTERIOR}),
    (WORDS.cites_alternate, {R.ALTERNATE, R.ALTERNATE_CONVERSE}),
    (WORDS.cites_corresponding, {R.CORRESPONDING, R.CORRESPONDING_CONVERSE, R.CONGRUENT_PARTS, R.SIMILAR_PARTS}),
    (WORDS.cites_corresponding_angles, {R.CORRESPONDING, R.CORRESPONDING_CONVERSE}),
    (WORDS.cites_co_interior, {R.CO_INTERIOR, R.CO_INTERIOR_CONVERSE}),
    (WORDS.cites_interior_angles, {R.CO_INTERIOR, R.CO_INTERIOR_CONVERSE, R.TRIANGLE_SUM}),
    (WORDS.cites_property_of_parallels, set(PARALLEL_ANGLES)),
    (WORDS.cites_test_for_parallels, _ANY_CONVERSE),
    (WORDS.cites_exterior_angle, {R.EXTERIOR_ANGLE}),
    (WORDS.cites_quadrilateral_sum, {R.QUADRILATERAL_SUM}),
    (WORDS.cites_triangle_sum, {R.TRIANGLE_SUM}),
    (WORDS.cites_angle_sum, {R.TRIANGLE_SUM, R.QUADRILATERAL_SUM}),
    (WORDS.cites_complements, {R.ALGEBRA, R.TRIANGLE_SUM}),
    (WORDS.cites_straight_line, {R.STRAIGHT_LINE}),
    (WORDS.cites_supplements, {R.STRAIGHT_LINE, R.ALGEBRA}),
    (WORDS.cites_common, {R.COMMON, R.COMMON_ANGLE}),
    (WORDS.cites_midpoint, {R.MIDPOINT}),
    (WORDS.cites_bisector, {R.BISECTOR, R.MIDPOINT}),
    (WORDS.cites_perpendicular, {R.PERPENDICULAR}),
    (WORDS.cites_given, {R.GIVEN}),
    (WORDS.cites_construction, {R.CONSTRUCTION}),
    (WORDS.cites_substitution, {R.ALGEBRA, R.BOTH_PARALLEL}),
    (WORDS.cites_algebra, {R.ALGEBRA, R.SUBTRACTION}),
    (WORDS.cites_likewise, {R.LIKEWISE}),
]
# These say too little to count beside any of those.
_VAGUE_PHRASES: list[tuple[str, set[Rule]]] = [
    (
        WORDS.cites_vaguely_parallel,
        {*PARALLEL_ANGLES, R.BOTH_PARALLEL, R.INTERCEPTS, R.SIDES_PARALLEL, R.PARALLELOGRAM},
    ),
    (
        WORDS.cites_vaguely_a_definition,
        {R.SIDES_PARALLEL, R.PARALLELOGRAM, R.RECTANGLE, R.RHOMBUS, R.SQUARE, R.EQUILATERAL, R.ALGEBRA},
    ),
    (WORDS.cites_vaguely_congruent, {R.CONGRUENT_PARTS}),
    (WORDS.cites_vaguely_inscribed, {R.ANGLE_AT_CENTRE, R.SAME_ARC, R.SEMICIRCLE}),
]
_SHORT_FORMS = {
    "∠": " angle ",
    "△s?": " triangle ",
    "≅": " congruent ",
    "∽": " similar ",
    "⊥": " perpendicular ",
    "∥": " parallel ",
    "⌒": " arc ",
    **TABLES.short_forms_in_reasons,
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
    for clause in () if re.search(WORDS.tells_a_converse, text) else re.split("[,;]| and ", text):
        named += [rules for rules in _named_in(clause, _PRECISE) if all(map(rules.isdisjoint, named))]
    return named or _named_in(text, _VAGUE)


def _named_in(text: str, phrases: list[tuple[re.Pattern[str], frozenset[Rule]]]) -> list[frozenset[Rule]]:
    named = []
    for pattern, rules in phrases if text.strip() else ():
        text, count = pattern.subn(" ", text)
        named += [rules] * bool(count)
    return named
