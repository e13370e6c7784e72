"""Our questions reduced to the kinds that Moodle and Canvas have, under Moodle's names."""

import html
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from markdown_it.token import Token

from exchange.originals import Original
from exchange.outgoing_answers import OutgoingAnswer, answers_for
from exchange.pictures import is_plain_drawing
from i18n import Message
from i18n import gettext_lazy as _
from mathcore import Unreadable, parse, to_plain
from questions.content import BLANK, Part, Question
from questions.parts import (
    BlanksPart,
    CalculationPart,
    ChartPart,
    ChoicePart,
    DescriptionPart,
    DrawingPart,
    EssayPart,
    ExpressionPart,
    MatchingPart,
    MultipleChoicePart,
    NumericPart,
    OrderPart,
    ShortAnswerPart,
    TablePart,
    TreePart,
    TrueFalsePart,
    VennPart,
)
from questions.parts.gaps import GapsPart
from questions.parts.written import WrittenPart
from questions.picture_files import picture_markdown, picture_type
from questions.random_numbers.filling import sample_of
from questions.richtext import as_literal, clean_svg, markdown_parser
from questions.validator.report import Unsound

# The only weights that Moodle accepts on import.
MOODLE_WEIGHTS = (
    {0.05, 0.75, 2 / 3, 5 / 6} | {1 / parts for parts in range(1, 11)} | {tenths / 10 for tenths in range(10)}
)
FIGURE = "figure"
PICTURE_SOURCE = re.compile(r'src="picture:(\w+)"')
NO_BOX = "……"

SPLIT = _("Each part becomes a question of its own.")
FINAL_ONLY = _("Only the final answer is marked, not the working.")
BY_HAND = _("It becomes an essay, which you will need to mark yourself.")
RUBRIC_AS_TEXT = _("The key points and the rubric become a note for whoever marks it.")
NO_FOLLOW_THROUGH = _("No follow-through marks are given.")
WEIGHT_MOVED = _("A weight is moved to the nearest that Moodle allows.")
MENU_IS_PLAIN = _("The matches go in a menu, which cannot show pictures or typeset formulas.")
ORDER_AS_MATCHING = _("It becomes a matching question, with an item to choose for each place.")
GAPS_AS_BLANKS = _("Its gaps become blanks in a plain table or list, without feedback on known mistakes.")
UNPUBLISHED = _("It is not published here, but will arrive ready for use.")
ONE_VERSION = _("Its random numbers are lost: every student gets the same version.")
_EARLIER = _("Earlier in this question:")
_NOW = _("Now answer this part:")


@dataclass
class Outgoing:
    """One question in the other program. Its texts are HTML, whose pictures have the addresses `picture:NAME`."""

    title: str
    kind: str
    text: str
    part: Part
    explanation: str
    hints: list[str]
    notes: list[Message]
    figure: str = ""
    keeps_order: bool = False
    has_one_choice: bool = False
    # Its boxes stand in its text.
    has_blanks: bool = False
    # One list for each box. Options count as one box.
    boxes: list[list[OutgoingAnswer]] = field(default_factory=list)
    pairs: list[tuple[str, str]] = field(default_factory=list)
    reference: str = ""

    def file(self, name: str, pictures: Mapping[str, bytes]) -> tuple[str, bytes]:
        """The file name and the content of a picture that its texts show."""
        if name == FIGURE:
            return f"{FIGURE}.svg", self.figure.encode()
        content = pictures.get(name, b"")
        return f"{name}.{picture_type(content)}", content

    def moodle_weight(self, credit: float) -> str:
        """As a percentage."""
        nearest = min(MOODLE_WEIGHTS, key=lambda weight: abs(weight - abs(credit)))
        if abs(nearest - abs(credit)) > 0.001:
            self.notes.append(WEIGHT_MOVED)
        return f"{'-' if credit < 0 and nearest else ''}{nearest * 100:.5f}".rstrip("0").rstrip(".")


@dataclass(frozen=True)
class Export:
    """`notes` say, for each question in turn, what the other program will not have."""

    content: bytes
    notes: list[list[Message]]


def notes_on(outgoings: Sequence[Outgoing]) -> list[Message]:
    return list(dict.fromkeys(note for outgoing in outgoings for note in outgoing.notes))


def _maths(renderer: Any, tokens: Sequence[Token], place: int, *_unused: Any) -> str:
    """A box cannot stand inside a formula, so the formula stops for it."""
    pattern = r"\({}\)" if tokens[place].type == "math_inline" else r"\[{}\]"
    pieces = re.split("_{5,}", html.escape(tokens[place].content.strip(), quote=False))
    if len(pieces) == 1:
        return pattern.format(pieces[0])
    if all(each.count("{") == each.count("}") and not re.search(r"\\left|\\begin", each) for each in pieces):
        return BLANK.join(rf"\({each}\)" if each.strip() else "" for each in pieces)
    return pattern.format(r"\square ".join(pieces)) + f" {BLANK}" * (len(pieces) - 1)


def _picture(renderer: Any, tokens: Sequence[Token], place: int, *_unused: Any) -> str:
    source, alt = html.escape(str(tokens[place].attrGet("src"))), html.escape(tokens[place].content)
    return f'<img src="{source}" alt="{alt}">' if source.startswith(("picture:", "data:image/")) else alt


_markdown = markdown_parser()
_markdown.add_render_rule("blank", lambda *_: BLANK)
_markdown.add_render_rule("image", _picture)
for _rule in ("math_inline", "math_inline_double", "math_block"):
    _markdown.add_render_rule(_rule, _maths)


def as_html(markdown: str) -> str:
    rendered = str(_markdown.render(markdown)).strip() if markdown else ""
    is_one_paragraph = rendered.startswith("<p>") and rendered.count("<p>") == 1 and rendered.endswith("</p>")
    return (rendered[3:-4] if is_one_paragraph else rendered).replace("<br />\n", "<br>")


def as_plain(text: str) -> str:
    """HTML for a place that shows only letters. A formula that has no plain form stays as it is."""

    def formula(found: re.Match[str]) -> str:
        try:
            return to_plain(parse(found[1]))
        except Unreadable:
            return found[0]

    return re.sub(r"\\[(\[](.+?)\\[)\]]", formula, html.unescape(re.sub(r"<[^<>]*>", "", text)))


def as_outgoing(original: Original) -> list[Outgoing]:
    """One for each part."""
    question, title = sample_of(original.question), original.title or original.name
    outgoings = [_part(question, place, title) for place in range(len(question.parts))]
    outgoings[0].notes[:0] = [UNPUBLISHED] * original.is_draft + [SPLIT] * (len(outgoings) > 1)
    outgoings[0].notes += [ONE_VERSION] * bool(original.question.numbers)
    return outgoings


def _part(question: Question, place: int, title: str) -> Outgoing:
    part, figure = question.parts[place], question.figure
    steps = (f"{step.text} {f'${step.maths.strip()}$' if step.maths else ''}" for step in part.solution)
    outgoing = Outgoing(
        title=f"{title} ({place + 1})" if len(question.parts) > 1 else title,
        kind="essay",
        text=as_html("\n\n".join(_texts(question, place))),
        part=part,
        explanation=as_html("\n\n".join(steps)),
        hints=[as_html(hint) for hint in part.hints],
        notes=[NO_FOLLOW_THROUGH] * bool(part.follow_through_rule),
        figure=_safe_svg(figure.svg) if figure else "",
        keeps_order=part.order_matters(question),
    )
    _ANSWERS_OF.get(type(part), _by_hand)(outgoing, part, question)
    return outgoing


def _safe_svg(svg: str) -> str:
    return (
        svg if is_plain_drawing(svg) else clean_svg(svg).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    )


def _texts(question: Question, place: int) -> Iterator[str]:
    """A part may rely on what the earlier ones said."""
    part = question.parts[place]
    # In a blanks part, only its own boxes may look like blanks.
    yield re.sub("_{5,}", NO_BOX, question.stem) if BLANK in part.prompt else question.stem
    if question.figure:
        yield picture_markdown(f"picture:{FIGURE}", question.figure.alt)
    if earlier := [re.sub("_{5,}", NO_BOX, each.prompt) for each in question.parts[:place] if each.prompt]:
        yield from (f"*{_EARLIER.say(question.language)}*", *earlier, f"*{_NOW.say(question.language)}*")
    yield part.prompt or (as_literal(part.given) if not question.stem else "")


def _choice(
    outgoing: Outgoing, part: ChoicePart, question: Question, kind: str = "multichoice", has_one_choice: bool = False
) -> None:
    if len(part.options) < 2 or (kind == "truefalse" and len(part.options) > 2):
        _by_hand(outgoing, part, question)
        return
    outgoing.kind, outgoing.has_one_choice = kind, has_one_choice
    outgoing.boxes = [[OutgoingAnswer(as_html(o.text), o.credit, as_html(o.feedback)) for o in part.options]]


def _matching(outgoing: Outgoing, part: MatchingPart, question: Question) -> None:
    _pairs(outgoing, [(pair.left, pair.right) for pair in part.pairs])


def _order(outgoing: Outgoing, part: OrderPart, question: Question) -> None:
    _pairs(outgoing, [(f"({place})", item) for place, item in enumerate(part.items_in(part.right_order), 1)])
    outgoing.notes.append(ORDER_AS_MATCHING)


def _pairs(outgoing: Outgoing, pairs: list[tuple[str, str]]) -> None:
    outgoing.kind = "matching"
    outgoing.pairs = [(as_html(left), as_plain(as_html(right))) for left, right in pairs]
    if any(re.search(r"<img|\\[(\[]", as_html(right)) for _left, right in pairs):
        outgoing.notes.append(MENU_IS_PLAIN)


def _gaps(outgoing: Outgoing, part: GapsPart, question: Question) -> None:
    outgoing.text = f"<div>{outgoing.text}</div>{as_html(part.outline(question.language))}"
    if part.has_one_key:
        _boxes(outgoing, part.model_copy(update={"misconceptions": ()}), question, (GAPS_AS_BLANKS,), has_blanks=True)
    else:
        _by_hand(outgoing, part, question)


def _boxes(
    outgoing: Outgoing, part: Part, question: Question, notes: tuple[Message, ...] = (), has_blanks: bool = False
) -> None:
    found = [answers_for(key, part, question) for key in part.box_keys]
    lacks_a_box = has_blanks and outgoing.text.count(BLANK) != len(found) > 1
    if lacks_a_box or not found or not all(answers for answers, _notes in found):
        _by_hand(outgoing, part, question)
        return
    outgoing.has_blanks = has_blanks and outgoing.text.count(BLANK) == len(found)
    boxes = [[replace(each, feedback=as_html(each.feedback)) for each in answers] for answers, _notes in found]
    outgoing.boxes = boxes
    outgoing.kind = "cloze" if len(boxes) > 1 else "numerical" if boxes[0][0].margin else "shortanswer"
    outgoing.notes += [*notes, *(note for _answers, said in found for note in said)]


def _written(outgoing: Outgoing, part: WrittenPart, question: Question, notes: tuple[Message, ...] = ()) -> None:
    points = [f"- {point.text} ({point.marks:g})" for point in part.key_points]
    criteria = [f"- {each.name}: {each.description} ({each.marks:g})" for each in part.rubric]
    outgoing.reference = as_html("\n".join([part.reference, "", *points, *criteria]))
    outgoing.notes += [*notes, *[RUBRIC_AS_TEXT] * bool(points or criteria)]


def _description(outgoing: Outgoing, part: Part, question: Question) -> None:
    outgoing.kind = "description"


def _by_hand(outgoing: Outgoing, part: Part, question: Question) -> None:
    right = None
    # A draft may have no answer yet.
    with suppress(Unsound):
        right = part.right_answer() if all(key.answers for key in part.box_keys) else None
    lines = filter(None, [right.text, *right.blanks, *right.lines]) if right else ()
    outgoing.reference = "<br>".join(html.escape(rf"\({line}\)" if "\\" in line else line) for line in lines)
    outgoing.notes.append(BY_HAND)


_ANSWERS_OF: dict[type[Part], Callable[[Outgoing, Any, Question], None]] = {
    ChoicePart: partial(_choice, has_one_choice=True),
    MultipleChoicePart: _choice,
    TrueFalsePart: partial(_choice, kind="truefalse"),
    BlanksPart: partial(_boxes, has_blanks=True),
    NumericPart: _boxes,
    ExpressionPart: _boxes,
    CalculationPart: partial(_boxes, notes=(FINAL_ONLY,)),
    MatchingPart: _matching,
    OrderPart: _order,
    TablePart: _gaps,
    TreePart: _gaps,
    VennPart: _gaps,
    ChartPart: _gaps,
    ShortAnswerPart: partial(_written, notes=(BY_HAND,)),
    EssayPart: _written,
    DrawingPart: partial(_written, notes=(BY_HAND,)),
    DescriptionPart: _description,
}
