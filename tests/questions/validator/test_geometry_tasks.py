import pytest

from curriculum.generators import Variation, propose
from questions.request import GenerationRequest
from questions.validator import Code, validate
from questions.validator.report import Unsound
from questions.validator.tasks import solids
from questions.validator.tasks.combined_measures import combine_measures
from questions.validator.tasks.right_angles import OBTUSE, area_from_sides, is_right_angled, largest_angle


def test_measures_are_combined_in_the_order_that_they_need():
    measures = {
        "s": {"figure": "square", "find": "side", "given": {"perimeter": "p"}},
        "p": {"figure": "rectangle", "find": "perimeter", "given": {"length": 7, "width": 3}},
    }
    assert combine_measures("n*s", {"n": 2}, measures, {}) == 10


def test_three_sides_settle_the_largest_angle_and_the_area():
    assert is_right_angled(["1.2", "0.5", "1.3"])
    assert largest_angle([5, 12, 14]) == OBTUSE
    assert area_from_sides([[13, 14, 15]]) == 84


def test_three_sides_that_make_no_triangle_are_refused():
    with pytest.raises(Unsound):
        is_right_angled([1, 2, 3])


@pytest.mark.parametrize(("degrees", "codes"), [("36.9", []), ("53.1", [Code.SOLUTION_DOES_NOT_FOLLOW])])
def test_an_inverse_ratio_in_a_solution_is_held_to_its_degrees(degrees, codes):
    question = propose(GenerationRequest("solving-right-triangles", 2), 0, Variation(shape="an_angle")).question
    (part,) = question.parts
    aside = part.solution[-1].model_copy(update={"maths": rf"\tan^{{-1}}(0.75)\approx{degrees}^\circ"})
    part = part.model_copy(update={"solution": (aside, *part.solution)})
    assert validate(question.model_copy(update={"parts": (part,)})).codes == codes


def hexominoes():
    shapes = {frozenset({(0, 0)})}
    for _size in range(5):
        grown = (
            {*shape, (x + dx, y + dy)}
            for shape in shapes
            for x, y in shape
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
            if (x + dx, y + dy) not in shape
        )
        shapes = {
            frozenset((x - min(x for x, _y in cells), y - min(y for _x, y in cells)) for x, y in cells)
            for cells in grown
        }
    return [["".join("#" if (x, y) in shape else "." for x in range(6)) for y in range(6)] for shape in shapes]


def test_the_eleven_nets_of_a_cube_fold_in_their_64_positions_and_nothing_else_does():
    shapes = hexominoes()
    assert (len(shapes), sum(map(solids.folds_into_a_cube, shapes))) == (216, 64)


def test_opposite_faces_are_found_round_a_corner():
    assert solids.opposite_face(["PQ..", ".RS.", "..TV"], to="P") == solids.FACE.with_values(name="S")


@pytest.mark.parametrize(
    ("through", "shape"),
    [
        ([(2, 0, 0), (0, 2, 0), (0, 0, 2)], "triangle"),
        ([(0, 0, 0), (2, 2, 0), (0, 0, 2)], "rectangle"),
        ([(1, 0, 2), (2, 1, 0), (0, 2, 1)], "hexagon"),
    ],
)
def test_a_slice_of_a_cube_is_worked_out_from_its_plane(through, shape):
    cube = [(x, y, z) for x in (0, 2) for y in (0, 2) for z in (0, 2)]
    assert solids.slice_through(cube, through) == solids.FLAT[shape]


def test_views_that_fit_several_solids_give_a_range_and_no_single_count():
    views = {"plan": [[1, 1], [1, 1]], "front": [3, 1]}
    assert [solids.cubes_from_views(**views, wanted=wanted) for wanted in ("fewest", "most")] == [6, 8]
    with pytest.raises(Unsound):
        solids.cubes_from_views(**views, wanted="only")


def test_a_prism_is_found_from_its_edges():
    assert solids.count_parts("prism", "faces", known={"edges": 24}) == 10
