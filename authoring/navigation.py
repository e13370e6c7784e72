from django.utils.translation import gettext_lazy as _

from accounts.menus import Link, Panel, add_link, add_panel
from authoring.drafting.pages import waiting_drafts
from authoring.exam.pages import replies_to_mark
from authoring.pages.reports import waiting_reports

add_link("teacher", Link(_("Questions"), "authoring:bank", 50))
add_panel("teacher_home", Panel("authoring/reports_panel.html", 25, waiting_reports))
add_panel("exercise", Panel("authoring/report_link.html", 90, lambda request: {} if request.user.is_student else None))
add_link("account", Link(_("Model exam"), "authoring:exams", 85, for_role="admin"))
add_panel("teacher_home", Panel("authoring/exam/blind_panel.html", 60, replies_to_mark))
add_panel("review", Panel("authoring/reports_panel.html", 10, waiting_reports))
add_panel("teacher_home", Panel("authoring/drafting/waiting_panel.html", 26, waiting_drafts))
add_panel("review", Panel("authoring/drafting/waiting_panel.html", 20, waiting_drafts))
add_panel(
    "exercise",
    Panel("authoring/drafting/rating_panel.html", 80, lambda request: {} if request.user.is_student else None),
)
