import re

import pytest
from django.urls import reverse

from llmgateway.models import Endpoint, Trace
from tests.scripted_model import Fault

KEY = "sk-very-secret-key"
LIST = "admin:llmgateway_endpoint_changelist"


@pytest.fixture
def endpoint(db, scripted_model):
    return scripted_model.serve(api_key=KEY)


def save(admin_client, endpoint, **changes):
    form = {"name": "local", "base_url": endpoint.base_url, "timeout_seconds": 60, "is_enabled": "on"}
    form |= {"language_models-TOTAL_FORMS": 0, "language_models-INITIAL_FORMS": 0}
    page = admin_client.post(reverse("admin:llmgateway_endpoint_change", args=[endpoint.pk]), form | changes)
    endpoint.refresh_from_db()
    return page


def test_a_key_is_never_shown_and_cannot_be_searched_for(admin_client, endpoint):
    assert KEY not in admin_client.get(reverse(LIST)).text
    assert KEY not in admin_client.get(reverse("admin:llmgateway_endpoint_change", args=[endpoint.pk])).text
    assert KEY not in save(admin_client, endpoint, api_key=KEY, name="").text
    assert admin_client.get(reverse(LIST), {"api_key__startswith": "sk"}).status_code == 400
    models = reverse("admin:llmgateway_languagemodel_changelist")
    assert admin_client.get(models, {"endpoint__api_key__startswith": "sk"}).status_code == 400


def test_one_who_may_only_look_sees_no_key(client, admin_user, endpoint, monkeypatch):
    monkeypatch.setattr("llmgateway.admin.EndpointAdmin.has_change_permission", lambda *arguments: False)
    client.force_login(admin_user)
    page = client.get(reverse("admin:llmgateway_endpoint_change", args=[endpoint.pk]))
    assert (page.status_code, KEY in page.text) == (200, False)
    assert client.post(reverse("admin:llmgateway_test")).status_code == 403


@pytest.mark.parametrize(
    ("changes", "key"), [({}, KEY), ({"api_key": " new "}, "new"), ({"remove_key": "on"}, "")], ids=str
)
def test_a_key_is_kept_unless_replaced_or_removed(admin_client, endpoint, changes, key):
    assert (save(admin_client, endpoint, **changes).status_code, endpoint.api_key) == (302, key)


def add(admin_client, after=None, **changes):
    """`after` is the form that came back, whose hidden fields a browser would send."""
    form = {"name": "local", "base_url": "http://models.invalid/v1", "timeout_seconds": 60}
    form |= {"language_models-TOTAL_FORMS": 1, "language_models-INITIAL_FORMS": 0}
    form |= {"language_models-0-name": "small", "language_models-0-max_reply_tokens": 4000}
    form |= {"language_models-0-input_price": 0, "language_models-0-output_price": 0}
    if after:
        form["key_ticket"] = re.search(r'name="key_ticket"(?: value="(\w+)")?', after.text)[1] or ""
    return admin_client.post(reverse("admin:llmgateway_endpoint_add"), form | changes)


@pytest.mark.parametrize("slip", [{"base_url": "models.invalid"}, {"language_models-0-max_reply_tokens": "x"}], ids=str)
def test_a_typed_key_outlasts_errors_in_the_form(admin_client, slip):
    second = add(admin_client, add(admin_client, api_key=KEY, **slip), **slip)
    assert (second.status_code, KEY in second.text, "Kept as you typed it" in second.text) == (200, False, True)
    assert add(admin_client, second).status_code == 302
    assert Endpoint.objects.get().api_key == KEY
    assert KEY not in str(dict(admin_client.session))


def test_a_typed_key_goes_to_no_other_form_and_is_asked_for_once_it_is_gone(admin_client, admin_user):
    refused = add(admin_client, api_key=KEY, name="")
    add(admin_client, name="another")
    admin_client.logout()
    admin_client.force_login(admin_user)
    assert "Enter it again" in add(admin_client, refused).text
    assert list(Endpoint.objects.values_list("name", "api_key")) == [("another", "")]


def test_a_stored_key_does_not_follow_the_endpoint_to_another_server(admin_client, endpoint):
    assert "enter the key again" in save(admin_client, endpoint, base_url="http://other.invalid/v1").text


@pytest.mark.parametrize(
    "address", ["other.invalid/v1", "http://a:b@other.invalid", "http://[", "http://x.invalid?k=1"]
)
def test_a_bad_address_is_refused(admin_client, endpoint, address):
    page = save(admin_client, endpoint, base_url=address, api_key="new")
    assert list(page.context["adminform"].form.errors) == ["base_url"]


def test_one_button_tests_every_model(transactional_db, admin_client, scripted_model):
    scripted_model.serve("vision", "marking", "feedback")
    scripted_model.always("vision", {"number": 43})
    scripted_model.always("marking", {"number": 44})
    scripted_model.script("feedback", Fault(404, "<b>no such model</b>"))
    page = admin_client.post(reverse("admin:llmgateway_test"), follow=True).text
    assert "read the test image" in page
    assert "answered 44 where 43" in page
    assert "&lt;b&gt;no such model" in page
    assert len(scripted_model.requests_to("vision")[0].images) == 1
    trace = admin_client.get(
        reverse("admin:llmgateway_trace_change", args=[Trace.objects.filter(model="marking").earliest("pk").pk])
    )
    assert "17 + 26" in trace.text


@pytest.mark.parametrize("role", [None, "student", "teacher"])
def test_only_an_admin_can_test_models_or_read_traces(client, django_user_model, scripted_model, role):
    scripted_model.serve("marking")
    if role:
        client.force_login(django_user_model.objects.create_user("someone", role=role))
    assert client.post(reverse("admin:llmgateway_test")).status_code == 302
    assert client.get(reverse("admin:llmgateway_trace_changelist")).status_code == 302
    assert scripted_model.requests == []
