"""The plans and triangles that a textbook prints beside a story, drawn to scale. An empty label is left out."""

from curriculum.generators.notation import Number
from curriculum.generators.stories.story import Story
from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import SMALL_TEXT_SIZE, Label, Spot
from questions.figures.diagram import Diagram, Names


def _corners(names: str, length: Number, width: Number, inset: Number = 0) -> dict[str, complex]:
    places = ((inset, inset), (length - inset, inset), (length - inset, width - inset), (inset, width - inset))
    return {name: complex(float(x), float(y)) for name, (x, y) in zip(names, places, strict=True)}


def labelled(s: Story, diagram: Diagram, description: Message, **labels: str) -> Figure:
    for ends, text in labels.items():
        if text:
            diagram.length(ends, text)
    return diagram.figure(s.draw.language, description)


def rectangle(s: Story, length: Number, width: Number, along: str, up: str, diagonal: str = "") -> Figure:
    diagram = Diagram(_corners("ABCD", length, width), height=140).polygon("ABCD", shaded=True)
    if diagonal:
        diagram.lines("AC", dashed=True).right_angle("ABC")
    return labelled(s, diagram, _("A rectangle ABCD."), AB=along, BC=up, AC=diagonal)


def widened(s: Story, length: Number, width: Number, extra: Number, along: str, up: str, added: str) -> Figure:
    points = _corners("ABCD", length, width) | _corners("ABEF", length, width + extra)
    diagram = Diagram(points, height=160).polygon("ABCD", shaded=True).lines("CEFD", dashed=True)
    description = _("A rectangle ABCD, with a strip CEFD added along one side.")
    return labelled(s, diagram, description, AB=along, BC=up, CE=added)


def bordered(s: Story, length: Number, width: Number, path: Number, along: str, up: str, across: str) -> Figure:
    """A path runs round the inside of the edge."""
    middle = float(width) / 2
    points = _corners("ABCD", length, width) | _corners("EFGH", length, width, path)
    diagram = Diagram(points | {"P": 1j * middle, "Q": complex(float(path), middle)})
    diagram.polygon("ABCD").polygon("EFGH", shaded=True).lines("PQ", dashed=True)
    description = _("A rectangle ABCD, with a path round the inside of its edge. PQ crosses the path.")
    return labelled(s, diagram, description, AB=along, BC=up, PQ=across)


def against_a_wall(s: Story, length: Number, width: Number, along: str, up: str) -> Figure:
    overhang, top, thickness = float(length) / 8, float(width), float(length) / 20
    ends = {"W": complex(-overhang, top), "X": complex(float(length) + overhang, top)}
    ends |= {"Y": ends["X"] + 1j * thickness, "Z": ends["W"] + 1j * thickness}
    diagram = Diagram(_corners("ABCD", length, width) | ends, height=140).polygon("WXYZ", shaded=True).lines("DABC")
    description = _("A rectangle ABCD. Side CD is a wall, and the other three are fenced.")
    return labelled(s, diagram, description, AB=along, BC=up)


def right_triangle(
    s: Story, base: float | Number, height: float | Number, along: str, up: str, slope: str = ""
) -> Figure:
    """Something upright, the ground, and the line between their ends."""
    reach = float(base)
    points = {
        "A": 1j * float(height),
        "B": 0j,
        "C": complex(reach),
        "G": complex(-reach / 5),
        "H": complex(reach * 1.2),
    }
    diagram = Diagram(points, height=160).polygon("ABC", shaded=True).lines("GB", "CH").right_angle("ABC")
    description = _("AB stands upright on the ground BC.")
    return labelled(s, diagram, description, BC=along, AB=up, AC=slope)


class Sketch(Diagram):
    """Its angles are true but its lengths are not, since a pole beside a tower would be too small to label."""

    def _check_label(self, text: str, drawn: float, names: Names) -> None:
        return

    def caption(self, text: str) -> None:
        top_right = complex(max(at.real for at in self._at.values()), max(at.imag for at in self._at.values()))
        self._canvas.label(Label(text, [Spot(top_right + 12j, -1)], SMALL_TEXT_SIZE))


def sketched(s: Story, sketch: Sketch, description: Message, **labels: str) -> Figure:
    sketch.caption(s.draw.say(_("Not to scale")))
    return labelled(s, sketch, description, **labels)
