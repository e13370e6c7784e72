"""Question text, which is Markdown with LaTeX between dollar signs, as safe HTML. KaTeX typesets it in the browser."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import Any

import nh3
from django.urls import reverse
from django.utils.translation import get_language, pgettext
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from i18n import Said, composed

_BLANK = re.compile(r"_{5,}")
_TIMES = re.compile(r"(?<=[0-9A-Za-z)])\*(?=[0-9A-Za-z(])")
_FORMULA = re.compile(r"(?<![\\\d])\$\$?([^$\s](?:[^$]*[^$\s])?)\$\$?(?!\d)")
_SVG_TAGS = {"svg", "g", "path", "line", "polyline", "polygon", "rect", "circle", "ellipse", "text", "tspan"}
_SVG_ATTRIBUTES = {
    *("viewBox", "width", "height", "x", "y", "dx", "dy", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry"),
    *("d", "points", "transform", "opacity", "fill", "stroke", "paint-order", "dominant-baseline", "class"),
}


def maths_html(latex: str, *, display: bool = False) -> str:
    return f'<span class="maths{" maths-display" if display else ""}">{escape(latex)}</span>'


def _school_marks(state: StateInline, silent: bool) -> bool:
    """Keep blanks, and the stars of 2*3*4, from being read as emphasis."""
    blank = _BLANK.match(state.src, state.pos)
    found = blank or _TIMES.match(state.src, state.pos)
    if not found:
        return False
    if not silent:
        state.push("blank" if blank else "text", "", 0).content = found.group()
    state.pos = found.end()
    return True


def _render_maths(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    latex = _BLANK.sub(r"\\underline{\\qquad}", tokens[index].content.strip())
    return maths_html(latex, display=tokens[index].type != "math_inline")


def _render_blank(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    name = pgettext("a gap to fill", "blank")
    return f'<span class="blank" role="img" aria-label="{escape(name)}"></span>'


def _render_image(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    source, alt = str(tokens[index].attrGet("src")), escape(tokens[index].content)
    if picture := re.fullmatch(r"picture:([0-9a-f]{32})", source):
        source = reverse("authoring:picture", args=[picture[1]])
    # A picture from another server would tell that server who is reading.
    is_ours = re.match(r"/[^/\\]|data:image/", source)
    return f'<img src="{escape(source)}" alt="{alt}">' if is_ours else alt


def markdown_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table")
    parser.disable(["hr", "code", "lheading", "heading", "blockquote"])
    # These options leave "$5 and $6" as money.
    parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)
    parser.inline.ruler.before("emphasis", "school_marks", _school_marks)
    parser.add_render_rule("blank", _render_blank)
    parser.add_render_rule("image", _render_image)
    for kind in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(kind, _render_maths)
    return parser


_PARSER = markdown_parser()


def to_html(text: str, *, inline: bool = False) -> str:
    return _html_in(get_language(), text, inline)


@lru_cache(maxsize=2048)
def _html_in(language: str, text: str, inline: bool) -> str:
    """`language` is the active one, in which a blank is named."""
    return str(_PARSER.renderInline(text) if inline else _PARSER.render(text))


def as_literal(text: str) -> str:
    """Markdown that shows `text` exactly as it is."""
    if isinstance(text, Said):
        return composed(lambda said: as_literal(str(said)), text)
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)


@lru_cache(maxsize=256)
def clean_svg(svg: str) -> str:
    return nh3.clean(
        svg,
        tags=_SVG_TAGS,
        clean_content_tags={"script", "style", "title", "desc"},
        attributes={"*": _SVG_ATTRIBUTES},
        generic_attribute_prefixes={"stroke-", "fill-", "font-", "text-"},
    )


def with_typeset_formulas(text: str) -> str:
    """Plain text that quotes a question's words, as safe HTML. Only its formulas are Markdown."""
    pieces = _FORMULA.split(text)
    return "".join(maths_html(piece) if place % 2 else escape(piece) for place, piece in enumerate(pieces))
