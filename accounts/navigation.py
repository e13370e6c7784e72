from django.utils.translation import gettext_lazy as _

from accounts.menus import Link, add_link

add_link("teacher", Link(_("Classes"), "accounts:classrooms", 10))
add_link("classroom", Link(_("Students"), "accounts:students", 80))
add_link("account", Link(_("Change password"), "accounts:change_password", 50))
add_link("account", Link(_("School admin"), "admin:index", 80, for_role="admin"))
add_link("one_student", Link(_("Account"), "accounts:student", 80))
add_link("account", Link(_("API tokens"), "accounts:tokens", 60, for_role="teacher"))
add_link("account", Link(_("API tokens"), "accounts:tokens", 60, for_role="head"))
add_link("account", Link(_("API tokens"), "accounts:tokens", 60, for_role="admin"))
add_link("account", Link(_("School account"), "accounts:school_account", 52))
for role in ("teacher", "head", "admin"):
    add_link("account", Link(_("Second factor"), "accounts:second_factor", 54, for_role=role))
