"""Replays of what real servers send, in their own words, as their users have reported them."""

import json

import pytest
from django.urls import reverse

from authoring.drafting.replies import Proposal
from llmgateway.asking import ask, stream_text
from llmgateway.errors import BadReply, Declined
from llmgateway.models import Endpoint, LanguageModel
from llmgateway.replies import is_looping
from llmgateway.self_test import try_model
from tests.llmgateway.test_admin import add
from tests.llmgateway.test_asking import GOOD, PROMPT, mark
from tests.scripted_model import Fault, Says

NO_GRAMMAR = "Failed to initialize samplers: failed to parse grammar"
INSPECTED = {"code": "data_inspection_failed", "message": "Output data may contain inappropriate content."}


@pytest.fixture
def server(db, scripted_model):
    scripted_model.serve("marking")
    return scripted_model


def qwen3(request):
    if request.body.get("stream") or request.body.get("enable_thinking") is False:
        return GOOD
    return Fault(400, "parameter.enable_thinking must be set to false for non-streaming calls")


@pytest.mark.parametrize(("extra", "requests"), [({"enable_thinking": False}, 1), ({"stream": True}, 1), ({}, 2)])
def test_a_model_that_thinks_only_in_a_stream_answers_in_json(server, extra, requests):
    server.serve(extra_parameters=extra)
    server.always("marking", qwen3)
    first, second = mark(), mark()
    assert (first.value.marks, first.trace.requests, second.trace.requests) == (2, requests, 1)
    assert second.trace.tokens == 120


def test_a_preset_fills_in_only_what_was_left_empty(admin_client):
    add(admin_client, provider="DashScope (Beijing)", base_url="", extra_parameters="{}")
    add(admin_client, provider="DashScope (Beijing)", name="own", extra_parameters='{"top_k": 5}')
    assert list(Endpoint.objects.order_by("pk").values_list("base_url", "extra_parameters")) == [
        ("https://dashscope.aliyuncs.com/compatible-mode/v1", {"enable_thinking": False}),
        ("http://models.invalid/v1", {"top_k": 5}),
    ]


@pytest.mark.parametrize(
    "typed", ["[1]", "{", '{"max_tokens": 9}', '{"a": NaN}', json.dumps({"a": "b" * 2000})], ids=len
)
def test_bad_extra_parameters_are_refused(admin_client, typed):
    assert list(add(admin_client, extra_parameters=typed).context["adminform"].form.errors) == ["extra_parameters"]


@pytest.mark.parametrize(
    "refusal",
    [
        Fault(400, "Content Exists Risk"),
        Fault(400, body=json.dumps({"error": INSPECTED})),
        Fault(200, headers={"Content-Type": "text/event-stream"}, body=f"data: {json.dumps({'error': INSPECTED})}\n\n"),
    ],
)
def test_a_content_filter_refuses_one_request_and_is_no_outage(server, refusal):
    server.script("marking", refusal)
    with pytest.raises(Declined):
        mark()
    assert Endpoint.objects.get().failures_in_a_row == 0


def test_no_schema_has_the_length_that_llama_cpp_refuses(server):
    server.always("marking", "{}")
    with pytest.raises(BadReply):
        ask("marking", PROMPT, Proposal)
    assert server.requests[0].body["response_format"]["json_schema"]["schema"]["properties"]["text"]["maxLength"] < 2000


@pytest.mark.parametrize("status", [400, 500])
def test_a_schema_that_makes_no_grammar_gives_way_to_plain_json(server, status):
    server.script("marking", Fault(status, NO_GRAMMAR), GOOD)
    assert (mark().value.marks, server.requests[1].body["response_format"]) == (2, {"type": "json_object"})


def test_thinking_that_is_only_in_the_total_is_counted(server):
    usage = {"prompt_tokens": 20, "completion_tokens": 198, "total_tokens": 623}
    choice = {"message": {"content": json.dumps(GOOD)}, "finish_reason": "stop"}
    server.script("marking", Fault(200, body=json.dumps({"choices": [choice], "usage": usage})))
    assert mark().trace.tokens == Endpoint.objects.get().spent_today[0] == 623


@pytest.mark.parametrize(
    "complaint",
    [
        "'max_tokens' or 'max_completion_tokens' is too large: 4000. This model's maximum context length is 4096 "
        "tokens",
        "This model's maximum context length is 4096 tokens. However, you requested 6500 tokens (2500 in the messages, "
        "4000 in the completion).",
    ],
    ids=len,
)
def test_a_cap_that_is_too_large_is_lowered_for_that_call_and_never_dropped(server, complaint):
    server.always("marking", lambda request: Fault(400, complaint) if request.body["max_tokens"] > 1500 else GOOD)
    assert mark().value.marks == 2
    server.always("marking", Fault(400, complaint))
    with pytest.raises(Declined):
        mark()
    assert [request.body["max_tokens"] for request in server.requests] == [4000, 2000, 1000, 4000, 2000, 1000, 500]


def test_a_stream_that_loops_is_stopped_and_repaired(server):
    server.serve(extra_parameters={"stream": True})
    varied = json.dumps(GOOD | {"lines": [{"number": n, "why": "The same long reason. " * 3} for n in range(20)]})
    server.script("marking", '{"why": "' + "coaches + students - seats = " * 400, varied)
    trace = mark().trace
    assert (trace.outcome, len(server.requests[1].body["messages"][2]["content"]) < 400) == ("repaired", True)


@pytest.mark.parametrize("turn", [" ", "\n\t", str(list(range(40))), str(list(range(200)))], ids=len)
def test_a_loop_is_noticed_at_its_fourth_turn_whatever_its_length(turn):
    assert is_looping('{"checks": [' + turn * max(4, 300 // len(turn)))
    assert not is_looping('{"checks": [' + turn * 3)
    assert not is_looping("".join(f"{number}: {turn}" for number in range(50)))


def streamed(**options):
    return list(stream_text("marking", PROMPT, **options))


def test_the_limit_on_a_shown_reply_leaves_out_the_thinking(server):
    server.script("marking", f"<think>{list(range(200))}</think>Check the sign.", str(list(range(200))))
    assert "".join(streamed(most_shown_tokens=20)) == "Check the sign."
    assert server.requests[0].body["max_tokens"] == 4000
    with pytest.raises(BadReply):
        streamed(most_shown_tokens=20)


def test_reasoning_with_no_opening_tag_is_never_shown(server):
    server.script("marking", *["The key is 7.\n</think>\n\nCheck the sign."] * 2, Says("The key is 7.", "length"))
    assert ["".join(streamed()) for _ in range(2)] == ["Check the sign."] * 2
    pieces = []
    with pytest.raises(BadReply):
        pieces.extend(stream_text("marking", PROMPT))
    assert pieces == []


def test_a_model_streams_once_it_is_known_to_answer_directly_and_until_it_does_not(server):
    server.script("marking", "Look up.", "Look up.", *["I think. </think>Look up."] * 2)
    assert [streamed(), streamed()] == [["Look up."], ["Look", " up."]]
    with pytest.raises(BadReply):
        streamed()
    assert "".join(streamed()) == "Look up."


def reads(most_tokens=10**6, *, reports_usage=True):
    """A server that keeps only the end of a prompt, as Ollama does."""

    def reply(request):
        words = len(str(request.body["messages"]).split())
        number = request.data.get("number", 43) if words <= most_tokens else 1
        return Says(json.dumps({"number": number}), usage=(min(words, most_tokens), 5) if reports_usage else None)

    return reply


@pytest.mark.parametrize(
    ("step", "told"),
    [
        (reads(), ""),
        (reads(reports_usage=False), ""),
        (reads(4096), "it read 4096 tokens"),
        (reads(4096, reports_usage=False), "may have cut"),
        (
            lambda request: Fault(400, "exceeds the context size") if "filler" in request.data else {"number": 43},
            "8192",
        ),
    ],
)
def test_the_connection_test_finds_a_context_that_is_too_small(server, step, told):
    server.always("marking", step)
    trial = try_model(LanguageModel.objects.get())
    assert (trial.passed, told in trial.message) == (not told, True)


@pytest.mark.parametrize(
    ("complaint", "told"), [("No.", "for the role “Marking”"), (NO_GRAMMAR, "does not take schemas")]
)
def test_the_connection_test_sends_the_roles_real_schemas(transactional_db, admin_client, server, complaint, told):
    def fussy(request):
        return Fault(400, complaint) if "is_improper" in str(request.body["response_format"]) else reads()(request)

    server.always("marking", fussy)
    assert told in admin_client.post(reverse("admin:llmgateway_test"), follow=True).text
