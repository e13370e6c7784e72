from typing import Any

from accounts.access import SignedInRequest
from accounts.menus import Panel, add_panel


def _course_panel(request: SignedInRequest) -> dict[str, Any] | None:
    # Here, since it loads the libraries that call a platform, which no command needs.
    from lms.pages.classroom import course_panel

    return course_panel(request)


add_panel("class_work", Panel("lms/course_panel.html", 20, _course_panel))
