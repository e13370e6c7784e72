"""Solids with their hidden edges dashed. Each is a `Diagram`, ready for its lengths to be labelled."""

from questions.figures.diagram import Diagram

# How flat a horizontal circle looks.
_SQUASH = 0.36


def cylinder(radius: float, height: float) -> Diagram:
    """OA is a radius of the top and DA its diameter. AB is the height."""
    points = {"O": (0, height), "A": (radius, height), "D": (-radius, height), "B": (radius, 0), "C": (-radius, 0)}
    diagram = Diagram(points | {"P": (0, 0)}, width=170, height=150).lines("AB", "DC", "OA").dots("O")
    return _round_base(diagram, "P", radius).arc("O", radius, 0, 360, squash=_SQUASH)


def cone(radius: float, height: float) -> Diagram:
    """OA is a radius of the base, VO the height and VA the slant height."""
    points = {"O": (0, 0), "A": (radius, 0), "B": (-radius, 0), "V": (0, height)}
    diagram = Diagram(points, width=210, height=170).lines("AVB").lines("VOA", dashed=True).right_angle("VOA")
    # A flatter base, which stays inside the sloping sides.
    return _round_base(diagram, "O", radius, 0.27)


def _round_base(diagram: Diagram, centre: str, radius: float, squash: float = _SQUASH) -> Diagram:
    diagram.arc(centre, radius, 180, 180, squash=squash)
    return diagram.arc(centre, radius, 0, 180, squash=squash, dashed=True)
