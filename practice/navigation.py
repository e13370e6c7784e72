from django.utils.translation import gettext_lazy as _

from accounts.menus import Link, Panel, add_link, add_panel

add_link("student", Link(_("Today"), "practice:home", 10))
add_link("student", Link(_("Mistake book"), "practice:mistake_book", 40))
add_link("account", Link(_("Join a class"), "accounts:join", 40, for_role="student"))
add_link("classroom", Link(_("Scheme of work"), "practice:class_scheme", 11))
add_link("teacher", Link(_("Curriculum"), "practice:all_standards", 60))
add_panel("exercise", Panel("practice/lessons/link.html", 50))
add_panel("student_home", Panel("practice/checking/home_panel.html", 60))
add_link("account", Link(_("Check my working"), "practice:check", 30, for_role="student"))
add_link("classroom", Link(_("Questions asked"), "practice:class_questions", 75))
