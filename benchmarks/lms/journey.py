"""What an admin, a teacher and two students do, and what must then be true."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

import jwt
import requests
from playwright.sync_api import Browser, FrameLocator, Page, Request, Route, expect
from pylti1p3.dynamic_registration import generate_key_pair

from accounts.models import Classroom, User
from assignments.composing import chosen_question
from assignments.editing import set_assignment
from benchmarks.load.servers import free_port
from grading.marking import override_grade
from grading.mending import apply_edit
from grading.models import Submission
from lms.models import Link
from questions.bank import add_question, store_revision
from questions.content import Key, Question
from questions.models import Revision
from questions.parts import NumericPart

PASSWORD = "seven green pencils"
PATIENCE_SECONDS = 180
TEACHER, ADA, MING, LEAVER = 1, 2, 3, 4
PEOPLE = [
    {"id": TEACHER, "name": "Ms Lin", "roles": ["instructor"]},
    {"id": ADA, "name": "Ada Okafor", "roles": ["student"]},
    {"id": MING, "name": "王小明", "roles": ["student"]},
    {"id": LEAVER, "name": "Leo Park", "roles": ["student"]},
]


def comes_true(claim: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not claim():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.5)
    return True


def question(answer: str) -> Question:
    """Its key is not one that the validator can check, so that it can be wrong at first."""
    return Question(
        parts=(NumericPart(prompt="How many doors has our classroom?", key=Key(answers=(answer,)), marks=2),)
    )


class OpenEdx:
    def __init__(self, folder: Path, tool_url: str, peers: str) -> None:
        self.folder, self.port = folder, free_port()
        self.url = f"http://localhost:{self.port}"
        self.command = [sys.executable, "-m", "benchmarks.lms.open_edx", str(folder), str(self.port), tool_url]
        self.environment = {"PYTHONPATH": peers, "PATH": os.environ["PATH"]}
        self.list_people(PEOPLE)

    def __enter__(self) -> "OpenEdx":
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        print(f"\nOpen edX's log ends:\n{(self.folder / 'open-edx.log').read_text()[-2000:]}")

    def start(self) -> None:
        with (self.folder / "open-edx.log").open("a") as log:
            self.process = subprocess.Popen(self.command, env=self.environment, stdout=log, stderr=log)
        comes_true(lambda: self.process.poll() is not None or self.gradebook() is not None)
        if self.gradebook() is None:
            self.__exit__()
            raise SystemExit("Open edX's app did not start.")

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def list_people(self, people: list[dict[str, Any]]) -> None:
        (self.folder / "people.json").write_text(json.dumps(people))

    def stored(self, name: str) -> Any:
        return json.loads((self.folder / f"{name}.json").read_text())

    def gradebook(self) -> dict[str, list[float]] | None:
        try:
            return dict(requests.get(f"{self.url}/gradebook/", timeout=30).json())
        except requests.RequestException:
            return None

    def shows(self, person: int, marks: float) -> bool:
        return comes_true(lambda: (self.gradebook() or {}).get(f"person-{person}") == [marks, 2])


class Journey:
    def __init__(self, browser: Browser, url: str, platform: OpenEdx) -> None:
        self.browser, self.url, self.platform = browser, url, platform
        self.checks: dict[str, bool] = {}
        self.requests: list[Request] = []
        self.teacher = User.objects.create_user("lin", PASSWORD, name="Ms Lin", role=User.Role.TEACHER)
        User.objects.create_user("admin", PASSWORD, role=User.Role.ADMIN)
        expect.set_options(timeout=60_000)

    def run(self) -> None:
        self.register()
        self.pick_work()
        self.do_work()
        self.change_marks()
        # First, because for a page that it intercepts Playwright lists cookies that were never sent.
        self.look_at_cookies()
        self.send_bad_launches()

    def device(self) -> Page:
        context = self.browser.new_context(locale="en-GB")
        context.set_default_timeout(60_000)
        # A cookie that any frame would be sent, unless the browser blocks third-party cookies.
        context.add_cookies(
            [{"name": "canary", "value": "1", "domain": "127.0.0.1", "path": "/", "sameSite": "None", "secure": True}]
        )
        context.on("requestfinished", lambda request: self.requests.append(request))
        page = context.new_page()
        controls = context.new_cdp_session(page)
        controls.send("Network.enable")
        controls.send("Network.setCookieControls", {"enableThirdPartyCookieRestriction": True})
        return page

    def course_page(self, page: Page, person: int, query: str = "") -> FrameLocator:
        page.goto(f"{self.platform.url}/course/{person}/{query}")
        return page.frame_locator("iframe")

    def new_tab(self, page: Page, button: str) -> Page:
        with page.context.expect_page() as opened:
            page.frame_locator("iframe").get_by_role("button", name=button).click()
        opened.value.wait_for_load_state()
        return opened.value

    def sign_in(self, page: Page, username: str) -> None:
        page.fill("[name=username]", username)
        page.fill("[name=password]", PASSWORD)
        with page.expect_navigation():
            page.press("[name=password]", "Enter")

    def register(self) -> None:
        page = self.device()
        page.goto(f"{self.url}/sign-in/")
        self.sign_in(page, "admin")
        page.goto(f"{self.url}/admin/lms/platform/add/")
        for name, value in (
            self.platform.stored("registration") | {"name": "Open edX", "addresses": self.platform.url}
        ).items():
            page.fill(f"#id_{name}", value)
        page.click("[name=_save]")
        expect(page.locator(".messagelist .success")).to_be_visible()

    def pick_work(self) -> None:
        page = self.device()
        frame = self.course_page(page, TEACHER, "?pick")
        tab = self.new_tab(page, "Connect my account")
        self.checks["An instructor with a teacher's name is not let in until they sign in"] = "/sign-in/" in tab.url
        self.sign_in(tab, "lin")
        tab.get_by_role("button", name="Both are me").click()
        expect(tab.get_by_text("Your account is connected")).to_be_visible()
        frame.get_by_role("button", name="I have connected it").click()
        frame.get_by_role("button", name="Use this class").click()
        expect(frame.get_by_text("no assignments yet")).to_be_visible()
        self.classroom = Classroom.objects.get(name="Maths 7")
        self.item = add_question(question("3"), source="teacher", author=self.teacher)
        questions = [chosen_question(self.item)]
        set_assignment(
            teacher=self.teacher, classroom=self.classroom, kind="chosen", title="Doors", tries=1, questions=questions
        )
        frame.get_by_role("button", name="Refresh this list").click()
        with page.expect_response(lambda reply: "lti-dl/response" in reply.url) as saved:
            frame.get_by_role("button", name="Use this assignment").click()
        self.checks["The platform accepts the deep link, chosen in its frame"] = saved.value.status == 200
        self.course_page(page, TEACHER)
        self.teachers_tab = self.new_tab(page, "Open in Stepmark")
        self.checks["The teacher's launch opens the assignment's results"] = "/assignments/" in self.teachers_tab.url
        self.checks["The class has the course's three students before any of them launches"] = self.class_is(PEOPLE[1:])

    def class_is(self, people: list[dict[str, Any]]) -> bool:
        return comes_true(lambda: {each.name for each in self.classroom.students} == {each["name"] for each in people})

    def answer(self, page: Page, text: str) -> None:
        page.get_by_role("button", name="Start").click()
        box = page.locator("form[data-draft] [name=text]").first
        box.fill(text)
        with page.expect_response(lambda reply: "/answer" in reply.url and reply.request.method == "POST"):
            box.press("Enter")

    def do_work(self) -> None:
        page = self.device()
        self.course_page(page, ADA)
        tab = self.new_tab(page, "Open in Stepmark")
        address = tab.url
        self.answer(tab, "3")
        self.checks["A student launches in a frame, answers, and 2 of 2 reaches the gradebook"] = self.platform.shows(
            ADA, 2
        )
        with page.expect_console_message(lambda line: "frame-ancestors" in line.text) as refusal:
            page.evaluate("address => document.querySelector('iframe').src = address", address)
        self.checks["The platform cannot frame the work itself"] = "'none'" in refusal.value.text

        page = self.device()
        self.course_page(page, MING)
        page.get_by_role("link", name="Open").click()
        page.wait_for_url(f"{self.url}/homework/*/")
        self.answer(page, "2")
        self.checks["A student launches in a window, answers wrongly, and 0 of 2 arrives"] = self.platform.shows(
            MING, 0
        )

    def change_marks(self) -> None:
        store_revision(self.item, question("2"), standing=Revision.Standing.NOT_CHECKABLE, author=self.teacher)
        apply_edit(self.item, teacher=self.teacher)
        self.checks["A regrade changes both marks in the gradebook"] = self.platform.shows(
            MING, 2
        ) and self.platform.shows(ADA, 0)

        self.platform.stop()
        override_grade(Submission.objects.get(student__name="Ada Okafor"), teacher=self.teacher, marks=1.5)
        has_failed = comes_true(lambda: Link.objects.exclude(problem="").exists())
        self.platform.start()
        self.checks["An override made while the platform is down arrives afterwards"] = (
            has_failed and self.platform.shows(ADA, 1.5)
        )

        self.platform.list_people(PEOPLE[:-1])
        self.teachers_tab.goto(f"{self.url}/classes/{self.classroom.pk}/")
        self.teachers_tab.get_by_role("link", name="This class follows").click()
        self.teachers_tab.get_by_role("button", name="Update now").click()
        self.checks["A student who leaves the course leaves the class"] = self.class_is(PEOPLE[1:-1])

    def launch_altered(self, alter: Callable[[dict[str, str]], dict[str, str]]) -> str:
        """What the frame says when the platform's own form is changed on its way."""
        page = self.device()

        def pass_on(route: Route) -> None:
            route.continue_(post_data=urlencode(alter(dict(parse_qsl(route.request.post_data or "")))))

        page.route(f"{self.url}/lti/launch/", pass_on)
        return self.course_page(page, ADA).locator("main").inner_text()

    def send_bad_launches(self) -> None:
        key_id, own_key = self.platform.stored("key")
        first: dict[str, str] = {}

        def signed_again(key: str, **changes: Any) -> str:
            def alter(form: dict[str, str]) -> dict[str, str]:
                first.update(first or form)
                said = jwt.decode(form["id_token"], options={"verify_signature": False}) | changes
                return form | {"id_token": jwt.encode(said, jwt.Key.load(key, "RS256"), "RS256", {"kid": key_id})}

            return self.launch_altered(alter)

        self.checks["A launch signed again with the platform's key is accepted"] = "Open in Stepmark" in signed_again(
            own_key
        )
        self.checks["A replayed launch is refused"] = "used already" in self.launch_altered(lambda form: first)
        self.checks["An expired launch is refused"] = "has expired" in signed_again(own_key, exp=int(time.time()) - 120)
        self.checks["A launch signed with another key is refused"] = "signature" in signed_again(
            generate_key_pair(2048)[0]
        )

    def look_at_cookies(self) -> None:
        pages = [
            each for each in self.requests if each.url.startswith(f"{self.url}/lti/") and each.is_navigation_request()
        ]
        sent = [(bool(each.frame.parent_frame), each.all_headers().get("cookie", "")) for each in pages]
        in_frames = [cookies for is_framed, cookies in sent if is_framed]
        is_blocking = any("canary" in cookies for _is_framed, cookies in sent) and not any(in_frames)
        self.checks[f"None of the {len(in_frames)} framed requests had a cookie, though windows did"] = (
            is_blocking and bool(in_frames)
        )
