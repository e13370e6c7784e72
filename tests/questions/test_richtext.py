import pytest

from questions.richtext import as_literal, clean_svg, to_html, with_typeset_formulas


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("$x<2$", '<span class="maths">x&lt;2</span>'),
        ("It costs $5 or $6.", "It costs $5 or $6."),
        ("2*3*4", "2*3*4"),
        ("_____ and _____", " and ".join(['<span class="blank" role="img" aria-label="blank"></span>'] * 2)),
        ("<script>go()</script>", "&lt;script&gt;go()&lt;/script&gt;"),
        ("[a](javascript:go())", "[a](javascript:go())"),
        ("![spy](https://example.org/a.png)", "spy"),
    ],
)
def test_question_text_is_typeset_and_stays_text(text, html):
    assert to_html(text, inline=True) == html


def test_literal_text_is_shown_as_it_was_written():
    assert to_html(as_literal("$a$ *b* [c](/d)"), inline=True) == "$a$ *b* [c](/d)"


def test_a_figure_keeps_its_drawing_and_nothing_else():
    svg = '<svg viewBox="0 0 9 9" onload="go()"><script>go()</script><circle r="2" stroke-width="1"></circle></svg>'
    assert clean_svg(svg) == '<svg viewBox="0 0 9 9"><circle r="2" stroke-width="1"></circle></svg>'


def test_plain_text_has_its_formulas_typeset_and_stays_text_otherwise():
    shown = with_typeset_formulas("<b>*Half*</b> is $x<1$, and costs $5 or $6")
    assert shown == '&lt;b&gt;*Half*&lt;/b&gt; is <span class="maths">x&lt;1</span>, and costs $5 or $6'
