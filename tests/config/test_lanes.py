import io
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections, transaction
from django.http import HttpResponse, StreamingHttpResponse
from django.templatetags.static import static

from accounts.models import School
from config.lanes import Lanes

PATIENCE_SECONDS = 60


def request(path="/", body=b"", kind="text/plain"):
    sent = {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body)), "CONTENT_TYPE": kind}
    return {"REQUEST_METHOD": "POST", "PATH_INFO": path} | sent


def serve(lanes, environ):
    return b"".join(lanes(environ, None))


@pytest.mark.parametrize(
    "rush", [("/sign-in/",), ("/photo/", b"x" * 200_000, "multipart/form-data")], ids=["passwords", "photos"]
)
def test_a_rush_waits_its_turn_and_does_not_stand_in_front_of_an_answer(rush):
    begun, may_end, at_work = threading.Event(), threading.Event(), []

    def django(environ, start_response):
        if environ["PATH_INFO"] != "/answer/":
            at_work.append(environ)
            begun.set()
            may_end.wait(PATIENCE_SECONDS)
        return HttpResponse(str(len(environ["wsgi.input"].read())))

    lanes = Lanes(django)
    with ThreadPoolExecutor(11) as threads:
        waiting = [threads.submit(serve, lanes, request(*rush)) for _ in range(10)]
        begun.wait(PATIENCE_SECONDS)
        assert threads.submit(serve, lanes, request("/answer/", b"5/6")).result() == b"3"
        assert len(at_work) == 1
        may_end.set()
    assert {each.result() for each in waiting} == {request(*rush)["CONTENT_LENGTH"].encode()}


def test_many_threads_share_a_few_connections_and_a_failure_gives_its_place_back():
    used = set()

    def django(environ, start_response):
        used.add(connections["default"])
        raise OSError

    lanes = Lanes(django)
    with ThreadPoolExecutor(20) as threads:
        failures = [threads.submit(serve, lanes, request()) for _ in range(40)]
    assert all(isinstance(each.exception(), OSError) for each in failures)
    assert 1 <= len(used) <= 4


def test_writers_take_turns_and_one_that_fails_gives_up_its_turn(transactional_db):
    def django(environ, start_response):
        try:
            with transaction.atomic():
                school = School.objects.select_for_update().get()
                school.name += "x"
                school.save()
                if environ["PATH_INFO"] == "/failing/":
                    raise OSError
        finally:
            opened.add(connections["default"])
        return HttpResponse()

    lanes, opened = Lanes(django), set()
    School.objects.update_or_create(pk=1, defaults={"name": ""})
    with ThreadPoolExecutor(8) as threads:
        for path in ["/", "/failing/"] * 10:
            threads.submit(serve, lanes, request(path))
    for connection in opened:
        connection.close()
    assert School.current().name == "x" * 10


def test_a_download_that_nobody_reads_holds_no_place():
    lanes = Lanes(lambda *_: StreamingHttpResponse([b"a", b"b"]))
    with ThreadPoolExecutor(1) as thread:
        downloads = [thread.submit(lanes, request(), None).result(PATIENCE_SECONDS) for _ in range(10)]
        assert thread.submit(b"".join, downloads[0]).result() == b"ab"


def test_a_static_file_is_kept_by_browsers_under_an_address_that_names_its_content(client):
    sheet, script = static("css/stepmark.css"), static("js/stepmark.js")
    assert sheet.partition("?v=")[2] not in ("", script.partition("?v=")[2])
    assert "max-age=86400" in client.get(sheet).headers["Cache-Control"]
