"""The reasons that the steps give, and the errors, that several of these skills share."""

from curriculum.generators import Mistake
from curriculum.generators.algebra.linear import linear_steps
from curriculum.generators.notation import polynomial
from curriculum.generators.problem import SolutionLine
from i18n import Message
from i18n import gettext_lazy as _

HALF_OR_WHOLE = Mistake(
    "half-or-whole",
    _("Confuses a half with the whole"),
    _("A bisector or a midpoint makes two equal halves. Do you need one half, or the whole?"),
)
ANOTHER_ANGLE = Mistake(
    "found-another-angle",
    _("Stops at an angle found on the way"),
    _("That is another angle in the figure. Mark it, and go on to the one that is asked for."),
)
ANOTHER_LENGTH = Mistake(
    "found-another-length",
    _("Stops at a length found on the way"),
    _("That is another length in the figure. Mark it, and go on to the one that is asked for."),
)
ADDED_OR_TAKEN = Mistake(
    "part-added-or-taken",
    _("Adds a part that should be taken away, or the reverse"),
    _("Look at the figure: which is the whole, and which are its parts?"),
)
ONE_SHARE = Mistake(
    "gave-x-for-the-angle",
    _("Gives the value of the letter, not the measure asked for"),
    _("That is the value of $x$. Use it to find what the question asks for."),
)
ONE_CASE = Mistake(
    "one-case-of-two",
    _("Considers only one of two cases"),
    _("That is one possibility. Sketch the figure another way: there is a second."),
)
BY_EYE = Mistake(
    "judged-by-eye",
    _("Goes by how the figure looks"),
    _("It may look so, but nothing that is given shows it."),
)

VERTICAL = _("Vertically opposite angles are equal.")
ON_A_LINE = _("Angles on a straight line add up to 180°.")
LINEAR_PAIR = _("Adjacent angles on a straight line add up to 180°.")
AT_A_POINT = _("Angles at a point add up to 360°.")
RIGHT_ANGLE = _("Perpendicular lines meet at 90°.")
IN_A_RIGHT_ANGLE = _("The two angles make a right angle together.")
HALVES = _("A bisector cuts an angle in half.")
DOUBLES = _("A bisected angle is twice either half.")
ADD_PARTS = _("The whole is the sum of its parts.")
TAKE_PART = _("Take the known part from the whole.")
MIDDLE = _("A midpoint cuts a segment in half.")
CORRESPONDING = _("Corresponding angles are equal.")
ALTERNATE = _("Alternate angles are equal.")
CO_INTERIOR = _("Co-interior angles add up to 180°.")
ANGLE_SUM = _("The angles of a triangle add up to 180°.")
EXTERIOR = _("An exterior angle is the sum of the two opposite interior angles.")
ACUTE_PAIR = _("The acute angles of a right-angled triangle add up to 90°.")
BASE_ANGLES = _("Angles opposite equal sides are equal.")
SHARE_THE_REST = _("The two equal base angles share what is left of 180°.")
EQUAL_LEGS = _("Sides opposite equal angles are equal.")
PUT_BACK = _("Put the value of $x$ back in.")
ADD_SIDES = _("Add the sides to find the perimeter.")
BOTH_FIT = _("Both cases fit the question, so there are two answers.")
SOLVE = _("Solve the equation.")
COLLECT = _("Collect like terms.")


def in_triangle(name: str) -> Message:
    return _(r"The angles of triangle ${name}$ add up to 180°.", name=name)


def outside(name: str) -> Message:
    return _(
        r"An exterior angle of triangle ${name}$ is the sum of the two opposite interior angles.",
        name=name,
    )


def in_degrees(times: int, plus: int) -> str:
    return f"({polynomial(times, plus)})°" if plus else f"{polynomial(times, 0)}°"


def equal_so(because: Message, one: tuple[int, int], other: tuple[int, int]) -> list[SolutionLine]:
    """Sets two expressions equal and solves. Each is a coefficient and a number, the first with the more x."""
    return [(because, f"{polynomial(*one)}={polynomial(*other)}"), *linear_steps(*one, *other)]


def sum_of(total: int, *parts: tuple[int, int]) -> str:
    return f"{'+'.join(polynomial(*part) for part in parts)}={total}"


def total_so(because: Message, total: int, *parts: tuple[int, int]) -> list[SolutionLine]:
    """Sets a sum of expressions equal to a total and solves."""
    times, plus = (sum(column) for column in zip(*parts, strict=True))
    added, collected = sum_of(total, *parts), sum_of(total, (times, plus))
    collecting: list[SolutionLine] = [(COLLECT, collected)] if added != collected else []
    return [(because, added), *collecting, *linear_steps(times, plus, 0, total)]
