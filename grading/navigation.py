from django.utils.translation import gettext_lazy as _

from accounts.menus import Link, Panel, add_link, add_panel

add_link("teacher", Link(_("To mark"), "grading:review_queue", 30))
add_panel("part", Panel("grading/photos/panel.html", 10))
