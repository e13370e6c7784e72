from playwright.sync_api import expect

from lms.registering import registration_path
from tests.browser.looking import assert_fits_and_is_accessible
from tests.lms.conftest import bare_lms  # noqa: F401
from tests.lms.platform import INSTRUCTOR, make_unregistered_platform

POST = """([action, fields]) => {
  const form = Object.assign(document.createElement("form"), { method: "post", action });
  for (const [name, value] of Object.entries(fields))
    form.append(Object.assign(document.createElement("input"), { name, value }));
  document.body.append(form);
  form.submit();
}"""


def test_a_platform_registers_in_its_frame_and_a_teacher_reaches_the_work_on_a_phone(
    cast,
    visit,
    live_server,
    bare_lms,  # noqa: F811
    client,
):
    lms = bare_lms
    query = f"registration_token=granted&openid_configuration={lms.url}/configuration"
    link = f"{live_server.url}{registration_path(make_unregistered_platform(lms.url))}?{query}"
    page = visit(None, f"{lms.url}/course", width=360, language="zh-hans")
    page.evaluate("link => document.querySelector('iframe').src = link", link)
    page.frame_locator("iframe").get_by_role("button", name="注册").click()
    expect(page).to_have_title("org.imsglobal.lti.close")

    lms.connect(cast.teacher, "teacher")
    form = lms.launch_form(client, "teacher", INSTRUCTOR)
    cookies = [{"name": each.key, "value": each.value, "url": live_server.url} for each in client.cookies.values()]
    page.context.add_cookies(cookies)
    with page.expect_navigation():
        page.evaluate(POST, [f"{live_server.url}/lti/launch/", form])
    assert_fits_and_is_accessible(page, "lms-choose-class")
    page.select_option("[name=classroom]", label="7A")
    page.get_by_role("button", name="使用此班级").click()
    expect(page.get_by_role("heading", name="为 7A 选择作业")).to_be_visible()
    assert_fits_and_is_accessible(page, "lms-choose-work")
