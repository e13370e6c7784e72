from django.utils.translation import gettext_lazy as _

from accounts.menus import Link, Panel, add_link, add_panel
from profiles.pages import classroom, progress

add_link("student", Link(_("My skills"), "profiles:progress", 30))

add_link("classroom", Link(_("Today"), "profiles:today", 10))
add_link("classroom", Link(_("Heat map"), "profiles:heat_map", 13))
add_link("classroom", Link(_("Misconceptions"), "profiles:misconceptions", 14))
add_link("classroom", Link(_("Growth"), "profiles:growth", 16))
add_link("classroom", Link(_("Class goal"), "profiles:class_goal", 75))

add_link("one_student", Link(_("Profile"), "profiles:student", 10))
add_link("one_student", Link(_("Answers"), "profiles:answers", 20))
add_link("one_student", Link(_("Report for parents"), "profiles:report", 30))

add_panel("student_home", Panel("profiles/goal_panel.html", 40, progress.goal_panel))
add_panel("teacher_home", Panel("profiles/stuck_panel.html", 10, classroom.stuck_panel))
