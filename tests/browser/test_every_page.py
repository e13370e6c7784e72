import re

import pytest

from tests.access.expectations import all_routes
from tests.browser.looking import assert_fits_and_is_accessible, keep_screenshot

PAGES = [route for route in all_routes() if route.is_page and route.method == "get"]


@pytest.mark.sweep(one_in=8)
@pytest.mark.parametrize("route", PAGES, ids=str)
def test_a_page_fits_a_phone_is_accessible_and_speaks_chinese(route, cast, glance):
    actor = next(name for name in ("anonymous", "student", "teacher", "admin") if name in route.allowed)
    page = glance(getattr(cast, actor, None), route.url(cast))
    name = route.name.replace(":", "-")
    assert_fits_and_is_accessible(page, name)
    assert re.search("[\u4e00-\u9fff]", page.locator("#content").inner_text())
    keep_screenshot(page, name, width=1280)
