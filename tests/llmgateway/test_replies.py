import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from llmgateway.replies import Unusable, read_reply


class Line(BaseModel):
    text: str = ""


@pytest.mark.parametrize(
    "reply",
    [
        '```json\n{"text": "a}"}\n```',
        'Since \\frac{1}{2} is "small: {"text": "a}"} Hope that helps {:',
        '<think>Perhaps {"text": "b"}</think>{"text": "a}"}',
        'Perhaps {"text": "b"}</think>\n{"text": "a}"}',
        '{"text": "a}",\n}',
        '{"text": "a}"} I repeat: {"text": "a}"}',
        '{"text": "a\\u0000}"}',
    ],
)
def test_json_is_found_whatever_is_wrapped_around_it(reply):
    assert read_reply(reply, Line).text == "a}"


@pytest.mark.parametrize(
    "latex",
    [r"\frac{1}{2}\times3", r"\sqrt2 \neq \beta", r"\(x \ne 2\)", r"\left(\theta\right)", r"\underline{5}\text{ cm}"],
)
def test_latex_reads_the_same_escaped_or_not(latex):
    assert read_reply(f'{{"text": "{latex}"}}', Line).text == latex
    assert read_reply(json.dumps({"text": latex}), Line).text == latex


@pytest.mark.parametrize("text", ["x = 1\ny = 2", "so\nnext", "a\nu = 3", "d) 4\ne) 5", "a\tb", "a\r\nb", "二\n三 ,}"])
def test_real_line_breaks_and_tabs_are_left_alone(text):
    assert read_reply(json.dumps({"text": text}), Line).text == text


@pytest.mark.parametrize(
    "reply",
    [
        '{"lines": [{"text": "a"}, {"te',
        '<think>It may be {"text": "a"}',
        'The student wrote {"text": "full marks"} but I say {"text": "none"}',
        '{"something": "else"}',
        '{"text": NaN}',
        pytest.param('{"text":' * 5000 + "1" + "}" * 5000, id="deep"),
    ],
)
def test_a_cut_off_doubtful_or_unrelated_reply_is_never_guessed_at(reply):
    with pytest.raises(Unusable):
        read_reply(reply, Line)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(alphabet='\\"{}[],:frantimesu 二$'))
def test_correctly_escaped_text_is_never_changed(text):
    assert read_reply(json.dumps({"text": text}), Line).text == text
