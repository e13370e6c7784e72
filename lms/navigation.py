from accounts.menus import Panel, add_panel
from lms.pages.classroom import course_panel

add_panel("class_work", Panel("lms/course_panel.html", 20, course_panel))
