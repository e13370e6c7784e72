"""How a question is set on a sheet, to be measured or constructed on."""

from collections.abc import Mapping, Sequence
from typing import Any

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import Number, decimal
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Figure, Key
from questions.figures.plane import Point, polar
from questions.geometry.recipes import construction_of
from questions.geometry.replay import Drawing
from questions.geometry.sheet import MIDDLE, Instrument, Sheet, is_on_sheet
from questions.geometry.steps import write_steps
from questions.parts import ConstructionPart, MeasurementPart

WRONG_SCALE = Mistake(
    "wrong-protractor-scale",
    _("Reads the wrong scale of a protractor"),
    _("Use the scale that starts from 0 on the first arm. Should the angle be acute or obtuse?"),
)
WRONG_LOCUS = Mistake(
    "wrong-construction",
    _("Constructs another line than the one asked for"),
    _("Read again which points or lines it must be measured from."),
)

COMPASSES: tuple[Instrument, ...] = ("compasses",)
RULED: tuple[Instrument, ...] = ("compasses", "ruler")
MEASURING: tuple[Instrument, ...] = ("ruler", "protractor")


def construction_skill(
    skill: str, name: Message, grade: int, common_core: str, prerequisites: tuple[str, ...], also_called: Message
) -> Generator:
    return Generator(
        skill,
        name,
        topic="constructions",
        grade=grade,
        common_core=common_core,
        china_standard=china(4, "properties-of-shapes"),
        prerequisites=prerequisites,
        also_called=also_called,
        has_figures=True,
    )


def sheet_of(
    points: Mapping[str, Point], *lines: str, instruments: tuple[Instrument, ...] = COMPASSES, north: str = ""
) -> Sheet:
    places = {name: (round(point.real, 5), round(point.imag, 5)) for name, point in points.items()}
    return Sheet(points=places, lines=lines, instruments=instruments, north=north)


def centred(points: Mapping[str, Point], turn: float = 0) -> dict[str, Point]:
    """Turned, and moved to the middle of the sheet."""
    turned = {name: point * polar(1, turn) for name, point in points.items()}
    xs, ys = [point.real for point in turned.values()], [point.imag for point in turned.values()]
    shift = MIDDLE - complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    return {name: point + shift for name, point in turned.items()}


def tenths(draw: Draw, low: float, high: float) -> float:
    return draw.integer(round(10 * low), round(10 * high)) / 10


def in_progress(draw: Draw, part: ConstructionPart, steps: int | None = None) -> Figure:
    """The sheet after the first steps of its construction."""
    done = construction_of(part.wanted, marks_point=part.marks_point, joined_to=part.joined_to)[:steps]
    drawing = Drawing(part.sheet, write_steps(done))
    return part.sheet.figure(draw.language, drawing.drawn, [] if drawing.mark is None else [drawing.mark])


def _figure(draw: Draw, sheet: Sheet) -> Figure:
    draw.require(all(is_on_sheet(complex(*place), 0.6) for place in sheet.points.values()))
    return sheet.figure(draw.language)


def constructed(
    draw: Draw,
    text: Message,
    sheet: Sheet,
    loci: str,
    facts: Sequence[str],
    reasons: Sequence[Message],
    *,
    mistakes: Sequence[WrongAnswer] = (),
    **fields: Any,
) -> Problem:
    """`facts` are true of the answer, X. The last two reasons are given pictures."""
    part, figure = ConstructionPart(sheet=sheet, loci=loci, **fields), _figure(draw, sheet)
    draw.require(part.can_be_done)
    *early, before, last = reasons
    finishing = 1 + len(part.joined_to)
    return Problem(
        text,
        part=part,
        figure=figure,
        check=task("construct", points=sheet.points, facts=facts),
        solution=[*early, (before, "", in_progress(draw, part, -finishing)), (last, "", in_progress(draw, part))],
        mistakes=mistakes,
    )


def measured(
    draw: Draw,
    text: Message,
    sheet: Sheet,
    answer: Number,
    unit: str,
    solution: Sequence[SolutionLine],
    mistakes: Sequence[tuple[Mistake, Number]],
    *,
    within: float = 0,
    **check: Any,
) -> Problem:
    """It may be 2° or 2 mm out, unless `within` says otherwise."""
    key = Key(
        answers=(decimal(answer),),
        form="simplified",
        unit=unit,
        tolerance={"absolute": within or (2 if unit == "°" else 0.2)},
    )
    return Problem(
        text,
        part=MeasurementPart(sheet=sheet, key=key),
        figure=_figure(draw, sheet),
        check=task("measure the drawing", points=sheet.points, **check),
        hints=[line for line in solution[:2] if isinstance(line, Message)],
        solution=solution,
        mistakes=[mistake.gives(decimal(wrong)) for mistake, wrong in mistakes],
    )
