"""The parts that a student fills in, arranges or draws, for `Problem(part=...)`.

A cell is a number, Markdown or a message to show, or a `Gap` that holds its answer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from curriculum.generators.draw import Draw, Text
from curriculum.generators.notation import Number, decimal, number, terminates
from i18n import Message
from questions.figures.chart_paper import Scale
from questions.parts import ChartPart, OrderPart, TablePart, TreePart, VennPart
from questions.parts.gaps import Cell, number_in
from questions.parts.venn import NO_MEMBERS


@dataclass(frozen=True)
class Gap:
    """A number or LaTeX; the members of a Venn diagram's region; or a point of a scatter graph."""

    answer: Number | str | Sequence[Number | str]


Entry = Number | Text | Gap


class Fork:
    """A point of a tree, with those that branch from it."""

    def __init__(self, name: Text, entry: Entry = "", *branches: "Fork") -> None:
        self.name, self.entry, self.branches = name, entry, branches

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "Fork"]]:
        yield depth, self
        for branch in self.branches:
            yield from branch.walk(depth + 1)


@dataclass(frozen=True)
class Axis:
    title: Text = ""
    high: Number = 10
    step: Number = 1
    low: Number = 0


def table(draw: Draw, rows: Sequence[Sequence[Entry]], heads: Literal["side", "top", "both"] = "side") -> TablePart:
    cells = tuple(_cell(draw, entry) for row in rows for entry in row)
    return TablePart(cells=cells, column_count=len(rows[0]), head_row=heads != "side", head_column=heads != "top")


def order(draw: Draw, items: Sequence[Number | Text], sizes: Sequence[Number | str] = ()) -> OrderPart:
    """`items` are in the right order. Where they are words, `sizes` has a calculation of each one's size."""
    shown = draw.shuffled(range(len(items)))
    return OrderPart(
        items=tuple(_shown(draw, items[place]) for place in shown),
        right_order=tuple(map(shown.index, range(len(items)))),
        sizes=tuple(str(sizes[place]) for place in shown if sizes),
    )


def tree(draw: Draw, root: Fork, holds: Literal["probabilities", "frequencies", "factors"]) -> TreePart:
    cells = tuple(_cell(draw, fork.entry, fork.name) for _depth, fork in root.walk())
    return TreePart(cells=cells, depths=tuple(depth for depth, _fork in root.walk()), holds=holds)


def venn(draw: Draw, sets: Sequence[Text], regions: Sequence[Entry]) -> VennPart:
    """`regions` are A only, both, B only and neither; or A, B, C, AB, AC, BC, ABC and none."""
    lists_members = any(isinstance(each, Gap) and isinstance(each.answer, list | tuple) for each in regions)
    cells = tuple(_cell(draw, entry) for entry in regions)
    return VennPart(cells=cells, sets=tuple(map(draw.say, sets)), lists_members=lists_members)


def bar_chart(
    draw: Draw, names: Sequence[Number | Text], heights: Sequence[Entry], up: Axis, across: Text = ""
) -> ChartPart:
    cells = (
        _cell(draw, each, name if isinstance(name, Text) else _plain(name))
        for name, each in zip(names, heights, strict=True)
    )
    return _chart(draw, "bars", tuple(cells), Axis(across), up)


def line_graph(
    draw: Draw, names: Sequence[Number | Text], heights: Sequence[Entry], up: Axis, across: Text = ""
) -> ChartPart:
    return bar_chart(draw, names, heights, up, across).model_copy(update={"drawn_as": "line"})


def histogram(draw: Draw, bounds: Sequence[Number], heights: Sequence[Entry], up: Axis, across: Text = "") -> ChartPart:
    cells = tuple(_cell(draw, each) for each in heights)
    return _chart(draw, "histogram", cells, Axis(across), up, bounds=tuple(map(_plain, bounds)))


def scatter_graph(draw: Draw, points: Sequence[Sequence[Number] | Gap], across: Axis, up: Axis) -> ChartPart:
    cells = (
        Cell(answer=f"({_plain(each.answer)})") if isinstance(each, Gap) else Cell(text=f"({_plain(each)})")
        for each in points
    )
    return _chart(draw, "scatter", tuple(cells), across, up)


def box_plot(draw: Draw, five_numbers: Sequence[Number], across: Axis) -> ChartPart:
    draw.require(len(set(five_numbers)) == 5)
    return _chart(draw, "box", tuple(Cell(answer=_plain(each)) for each in five_numbers), across, Axis())


def _chart(draw: Draw, drawn_as: Any, cells: tuple[Cell, ...], across: Axis, up: Axis, **more: Any) -> ChartPart:
    def scale(axis: Axis) -> Scale:
        return Scale(title=draw.say(axis.title), low=float(axis.low), high=float(axis.high), step=float(axis.step))

    cells = tuple(cell.model_copy(update={"answer": _on_an_axis(cell.answer)}) for cell in cells)
    return ChartPart(drawn_as=drawn_as, cells=cells, across=scale(across), up=scale(up), **more)


def _on_an_axis(answer: str) -> str:
    value = number_in(answer) if "frac" in answer else None
    return answer if value is None else _plain(value)


def _cell(draw: Draw, entry: Entry, name: Text = "") -> Cell:
    if not isinstance(entry, Gap):
        return Cell(text=_shown(draw, entry), name=draw.say(name))
    answer = entry.answer
    return Cell(answer=number(answer) if isinstance(answer, Number) else _plain(answer), name=draw.say(name))


def _shown(draw: Draw, entry: Number | Text) -> str:
    return draw.say(entry) if isinstance(entry, Message | str) else f"${number(entry)}$"


def _plain(value: Number | str | Sequence[Number | str]) -> str:
    if isinstance(value, Number):
        return decimal(value) if terminates(value) else str(value)
    return value if isinstance(value, str) else ", ".join(map(_plain, value)) or NO_MEMBERS
