"""How a skill's lesson opens: the idea and its picture. The examples that follow are made from its questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from curriculum.generators.draw import Draw, Text, Variation
from i18n import Message
from questions.content import Figure
from questions.request import GenerationRequest

# Takes a `Draw`, and then the value that was dragged to if there are any. Gives a figure and its caption.
Painter = Callable[..., tuple[Figure, Text]]


class Picture(NamedTuple):
    figure: Figure
    caption: str


@dataclass(frozen=True)
class Lesson:
    """With `values`, the student drags a slider named `drag` through them, and each has its own picture."""

    idea: Message
    painter: Painter
    drag: Message | None = None
    values: Sequence[Any] = ()

    def pictures(self, request: GenerationRequest) -> list[Picture]:
        draw = Draw(request, 0, Variation())
        painted = [self.painter(draw, value) for value in self.values] or [self.painter(draw)]
        return [Picture(figure, draw.say(caption)) for figure, caption in painted]
