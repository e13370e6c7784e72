from django.utils.translation import gettext_lazy as _

from accounts.menus import Link, Panel, add_link, add_panel
from operations import disk
from operations.backups.page import home_panel
from operations.https import status as https

add_link("account", Link(_("Backups"), "backups", 85, for_role="admin"))
add_panel("teacher_home", Panel("operations/disk_panel.html", 4, disk.home_panel))
add_panel("teacher_home", Panel("operations/backups_panel.html", 5, home_panel))
add_panel("teacher_home", Panel("operations/https_panel.html", 6, https.home_panel))
