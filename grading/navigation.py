from django.utils.translation import gettext_lazy as _

from accounts.menus import Link, add_link

add_link("teacher", Link(_("To mark"), "grading:review_queue", 30))
