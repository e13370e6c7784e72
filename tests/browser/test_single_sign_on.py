import base64
import time

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from playwright.sync_api import expect

from accounts.models import SignInProvider, User
from tests.browser.looking import assert_fits_and_is_accessible


def test_a_teacher_signs_in_at_the_provider_and_adds_a_second_factor(cast, visit, live_server, openid):
    SignInProvider.objects.create(**openid.register(live_server.url))
    User.objects.filter(pk=cast.teacher.pk).update(email="lin@school.example")
    openid.knows("t1", email="lin@school.example", email_verified=True)
    page = visit(None, "/second-factor/", width=360, language="zh-hans")
    # The provider's page asks a CDN for its styles.
    page.route(lambda address: "//localhost:" not in address, lambda route: route.abort())

    def sign_in():
        page.get_by_role("button", name="用 School ID 登录").click()
        page.get_by_placeholder("sub").fill("t1")
        page.get_by_role("button", name="Authorize").click()

    def give(code):
        page.get_by_label("身份验证器应用中的验证码").fill(code)
        page.keyboard.press("Enter")

    assert_fits_and_is_accessible(page, "sign-in-with-provider")
    sign_in()
    key = base64.b32decode(page.locator("[data-key]").inner_text().replace(" ", ""))
    give(TOTP(key, 6, SHA1(), 30).generate(time.time()).decode())
    recovery_code = page.locator("[data-recovery-code]").first.inner_text()
    assert_fits_and_is_accessible(page, "recovery-codes")
    page.context.clear_cookies()
    page.goto("/classes/")
    sign_in()
    expect(page.get_by_role("heading", name="两步验证")).to_be_visible()
    assert_fits_and_is_accessible(page, "give-code")
    give(recovery_code)
    expect(page.get_by_text("剩余恢复码：9 个")).to_be_visible()
    assert page.url.endswith("/classes/")
