import gzip
import re
from base64 import b64encode
from hashlib import sha256

import pytest
from django.templatetags.static import static
from django.urls import reverse

from grading.photos.notation import exactly_as_typed
from tests.assignments.homework import assign, begin, sitting_of
from tests.cast import ADD_FRACTIONS, signed_in

OPENING = {"Accept": "text/html", "Accept-Encoding": "gzip"}
# As docs/admins/performance.md states them. The bytes are compressed.
MOST_OF_A_PAGE, MOST_OF_A_FIRST_PAGE, MOST_IN_FILES, MOST_FILES = 6_000, 20_000, 200_000, 10


def test_a_static_file_is_kept_by_browsers_under_an_address_that_names_its_content(client):
    sheet, script = static("css/stepmark.css"), static("js/stepmark.js")
    assert sheet.partition("?v=")[2] not in ("", script.partition("?v=")[2])
    assert client.get(sheet).headers["Cache-Control"] == "max-age=31536000, immutable"
    assert client.get(f"{sheet}0").headers["Cache-Control"] == "no-cache"
    assert gzip.decompress(client.get(sheet, headers=OPENING).content) == client.get(sheet).content


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_a_students_pages_keep_to_their_budget_of_bytes(cast, language):
    cast.student.language = language
    cast.student.save()
    assignment = assign(cast, *[ADD_FRACTIONS] * 10)
    question, client = begin(assignment, cast.student)[0].issuedquestion, signed_in(cast.student)
    names = ("practice:home", "practice:summary", "practice:mistake_book", "assignments:mine")
    pages = [*map(reverse, names), *(each.get_absolute_url() for each in (question, cast.exercise.turn))]
    for address in [*pages, sitting_of(assignment, cast.student).get_absolute_url()]:
        page = client.get(address, headers=OPENING | {"Referer": "http://testserver/", "Host": "testserver"}).content
        files = set(re.findall(r'(?:href|src)="(/(?:static|bundles)/[^"]+)"', gzip.decompress(page).decode()))
        fetched = [client.get(file, headers=OPENING) for file in files]
        assert {each.status_code for each in fetched} == {200}
        assert len(page) <= MOST_OF_A_PAGE, address
        assert len(client.get(address, headers=OPENING).content) <= MOST_OF_A_FIRST_PAGE, address
        assert len(files) <= MOST_FILES and sum(len(each.content) for each in fetched) <= MOST_IN_FILES, address


def test_a_page_reached_from_outside_waits_for_no_file_and_allows_only_its_own_styles(cast):
    reply = signed_in(cast.student).get(cast.exercise.turn.get_absolute_url(), headers={"Accept": "text/html"})
    page = reply.content.decode()
    assert 'rel="stylesheet"' not in page and not re.search("<script (?!defer|type=.module)", page)
    assert r'data-latex="\frac{1}{2}+\frac{1}{3}">1/2+1/3</span>' in page
    (styles,) = re.findall("<style>(.*?)</style>", page, re.DOTALL)
    allowed = b64encode(sha256(styles.encode()).digest()).decode()
    assert reply["Content-Security-Policy"].endswith(f"; style-src 'self' 'sha256-{allowed}'")


@pytest.mark.parametrize(
    ("latex", "typed"),
    [
        (r"3 ÷ \frac{1}{2}", "3 ÷(1/2)"),
        (r"\frac{1}{2} x", "(1/2)x"),
        (r"2^{x+1}=30^\circ", "2^(x+1)=30°"),
        (r"2^\frac{1}{2}", ""),
        (r"0.\overline{3}", ""),
        (r"\sqrt[3]{8}", ""),
    ],
)
def test_a_formula_has_a_stand_in_only_where_it_says_the_same(latex, typed):
    assert exactly_as_typed(latex) == typed
