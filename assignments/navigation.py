from django.utils.translation import gettext_lazy as _

from accounts.menus import Link, Panel, add_link, add_panel
from assignments.pages.doing import due_panel
from assignments.pages.late_answers import late_answers_panel
from assignments.pages.question_changes import notices_panel
from assignments.pages.scheme import unit_panel

add_link("student", Link(_("Assignments"), "assignments:mine", 20))
add_link("classroom", Link(_("Assignments"), "assignments:list", 12))
add_link("classroom", Link(_("Gradebook"), "assignments:gradebook", 12))
add_link("one_student", Link(_("Assignments"), "assignments:of_student", 15))
add_link("teacher", Link(_("Department"), "assignments:department", 60, for_role="head"))
add_link("account", Link(_("Department"), "assignments:department", 79, for_role="admin"))

add_panel("class_work", Panel("assignments/unit_panel.html", 10, unit_panel))
add_panel("student_home", Panel("assignments/due_panel.html", 10, due_panel))
add_panel("teacher_home", Panel("assignments/late_answers_panel.html", 25, late_answers_panel))
add_panel("teacher_home", Panel("assignments/question_notices.html", 24, notices_panel))
