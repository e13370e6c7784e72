"""A square made of equal square tiles, which shows how a side and an area are related."""

from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, Canvas, Label, Spot

_TILE = 52


def tiled_square(count: int, side: str, area: int, language: str) -> Figure:
    """`count` tiles each way, each with its `area` inside and its `side` along the top."""
    canvas = Canvas()
    for place in range(count**2):
        row, column = divmod(place, count)
        corners = [complex(column + x, -row - y) * _TILE for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
        canvas.mark([*corners, corners[0]])
        canvas.shade(corners, BLUE, 0.25)
        canvas.label(Label(str(area), [Spot(sum(corners) / 4, 0)]))
        if not row:
            canvas.label(Label(side, [Spot((column + 0.5) * _TILE, 1j)]))
    said = _("A square of {count} by {count} tiles. Each tile has area {area} and side {side}.")
    return canvas.figure(said.say(language, count=count, area=area, side=side))
