"""The front elevation and plan of a simple solid."""

from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures.canvas import Canvas, Label, Spot

_NAMES = {
    "rectangle": pgettext_lazy("a view", "a rectangle"),
    "triangle": pgettext_lazy("a view", "a triangle"),
    "square": pgettext_lazy("a view", "a square"),
    "circle": pgettext_lazy("a view", "a circle"),
}


def front_and_plan(
    front: str, plan: str, width: float, height: float, language: str, labels: tuple[str, str] | None = None
) -> Figure:
    """The plan is under the front elevation. `labels` are the front's width and height."""
    canvas, scale = Canvas(), 100 / max(width, height)
    wide, tall = width * scale, height * scale
    top = [complex(wide / 2, tall)] if front == "triangle" else [complex(wide, tall), complex(0, tall)]
    canvas.line([0j, complex(wide, 0), *top, 0j])
    centre = complex(wide / 2, -36 - wide / 2)
    corners = [centre + wide / 2 * way for way in (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)]
    if plan == "circle":
        canvas.circle(centre, wide / 2)
    elif plan == "square":
        canvas.line([*corners, corners[0]])
    else:
        # Its third corner is at the back, so the front elevation has that edge dashed.
        canvas.line([corners[2], corners[3], centre + 0.4j * wide, corners[2]])
        canvas.line([complex(wide / 2, 0), complex(wide / 2, tall)], dashed=True, width=1.2)
    if front == "triangle" and plan == "circle":
        canvas.dot(centre, radius=2)
    elif front == "triangle":
        canvas.line(corners[::2])
        canvas.line(corners[1::2])
    for name, level in ((pgettext_lazy("view", "Front"), tall / 2), (pgettext_lazy("view", "Plan"), centre.imag)):
        canvas.label(Label(name.say(language), [Spot(complex(0, level), -1, 12)]))
    said = [_("The front elevation is {front}, and the plan is {plan}.", front=_NAMES[front], plan=_NAMES[plan])]
    if labels:
        canvas.label(Label(labels[0], [Spot(complex(wide / 2, 0), -1j)]))
        canvas.label(Label(labels[1], [Spot(complex(wide, tall / 2), 1)]))
        said.append(_("The front elevation is {width} wide and {height} high.", width=labels[0], height=labels[1]))
    return canvas.figure(" ".join(each.say(language) for each in said))
