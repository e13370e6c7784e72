"""The tests for congruent and similar triangles, and for parallelograms. Each gives the rules that apply."""

from mathcore.proofs.deduction.knowledge import Knowledge
from mathcore.proofs.facts import Pair, Quadrilateral, matched_angles, matched_ratios, matched_sides, turns
from mathcore.proofs.rules import Rule

_PLACES = ((0, 1, 2), (1, 2, 0), (2, 0, 1))


def congruence_tests(known: Knowledge, triangles: Pair) -> set[Rule]:
    """SSA is among them where it is met, though it proves nothing."""
    sides = [known.knows_equal(*pair) for pair in matched_sides(triangles)]
    angles = [known.knows_equal(*pair) for pair in matched_angles(triangles)]
    met = {Rule.SSS: all(sides)}
    for here, one, other in _PLACES:
        is_ssa = angles[here] and sides[here] and (sides[one] or sides[other])
        tests = {
            Rule.SAS: angles[here] and sides[one] and sides[other],
            Rule.ASA: sides[here] and angles[one] and angles[other],
            Rule.AAS: sides[here] and angles[here] and (angles[one] or angles[other]),
            Rule.HL: is_ssa and known.knows_right(*turns(triangles.first)[here]),
            Rule.SSA: is_ssa,
        }
        met |= {rule: True for rule, is_met in tests.items() if is_met}
    return {rule for rule, is_met in met.items() if is_met}


def similarity_tests(known: Knowledge, triangles: Pair) -> set[Rule]:
    line = known.figure.line
    angles = [known.knows_equal(*pair) for pair in matched_angles(triangles)]
    ratios = [known.knows(ratio) for ratio in matched_ratios(triangles)]
    is_cut_by_a_parallel = any(
        line(one[:2]) == line(other[:2])
        and line(one[1:]) == line(other[1:])
        and known.knows_parallel(one[::2], other[::2])
        for one, other in matched_angles(triangles)
    )
    met = {
        Rule.AA: sum(angles) >= 2 or is_cut_by_a_parallel,
        Rule.SIDES_AND_ANGLE: any(angle and ratio for angle, ratio in zip(angles, ratios, strict=True)),
        Rule.THREE_RATIOS: all(ratios),
        Rule.INTERCEPTS: is_cut_by_a_parallel,
    }
    return {rule for rule, is_met in met.items() if is_met}


def quadrilateral_tests(known: Knowledge, shape: Quadrilateral) -> set[Rule]:
    a, b, c, d = corners = shape.corners
    opposite = [((a, b), (d, c)), ((a, d), (b, c))]
    parallel = [
        known.knows_parallel(*pair) or known.are_parallel_to_a_third(*map(known.figure.line, pair)) for pair in opposite
    ]
    same = [known.knows_equal(*pair) for pair in opposite]
    centre = known.midpoint_of(a, c)
    met = {
        Rule.SIDES_PARALLEL: all(parallel),
        Rule.SIDES_EQUAL: all(same),
        Rule.ONE_PAIR: (parallel[0] and same[0]) or (parallel[1] and same[1]),
        Rule.DIAGONALS_BISECT: centre is not None and centre == known.midpoint_of(b, d),
        Rule.ANGLES_EQUAL: known.knows_equal((d, a, b), (b, c, d)) and known.knows_equal((a, b, c), (c, d, a)),
    }
    tests = {rule for rule, is_met in met.items() if is_met}
    if shape.kind is Rule.PARALLELOGRAM:
        return tests
    right_angles = sum(known.knows_right(*turn[:3]) for turn in turns(corners))
    stands_square = any(
        known.knows_right(*turn[:3]) and known.knows_right(*turn[1:]) and known.knows_parallel(turn[1:3], turn[::3])
        for turn in turns(corners)
    )
    crossing = known.figure.meeting((a, c), (b, d))
    is_rectangle = right_angles >= 3 or stands_square or (tests and (right_angles or known.knows_equal((a, c), (b, d))))
    has_equal_neighbours = any(known.knows_equal(turn[:2], turn[1:3]) for turn in turns(corners))
    is_rhombus = (tests or is_rectangle) and (has_equal_neighbours or (crossing and known.knows_right(a, crossing, b)))
    is_met = {Rule.RECTANGLE: is_rectangle, Rule.RHOMBUS: is_rhombus, Rule.SQUARE: is_rectangle and is_rhombus}
    return {shape.kind} if is_met[shape.kind] else set()
