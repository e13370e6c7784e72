from django.utils.translation import gettext_lazy as _

from accounts.menus import Link, Panel, add_link, add_panel
from grading.pages import accuracy, appeals, marking

add_link("teacher", Link(_("To mark"), "grading:review_queue", 30))
add_panel("part", Panel("grading/photos/panel.html", 10))
add_panel("part", Panel("grading/review/part_panel.html", 20))
add_panel("teacher_home", Panel("grading/review/home_panel.html", 20, marking.home_panel))
add_panel("student_home", Panel("grading/review/replies_panel.html", 20, appeals.replies_panel))
add_panel("marking", Panel("grading/accuracy/marking_panel.html", 10))
add_panel("teacher_home", Panel("grading/accuracy/switched_off.html", 15, accuracy.switched_off_panel))
add_panel("marking", Panel("grading/uncounted_panel.html", 5))
add_panel("part", Panel("grading/key_waits.html", 15))
