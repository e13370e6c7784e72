from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe

from accounts.fragments import fragment
from accounts.menus import LINKS, PANELS, Menu, Slot
from accounts.routes import path_to

register = template.Library()
register.simple_tag(path_to)
register.simple_tag(fragment)


@register.simple_tag(takes_context=True)
def menu(context: template.Context, name: Menu, *arguments: int) -> SafeString:
    request = context["request"]
    roles = ("", request.user.role)
    links = [link for link in LINKS[name] if link.for_role in roles]
    urls = [path_to(link.url_name, *arguments) for link in links]
    reached = [url for url in urls if request.path == url or (url != "/" and request.path.startswith(url))]
    current = max(reached, key=len, default="")
    return fragment("includes/menu.html", links=tuple(zip(links, urls, strict=True)), current=current)


@register.simple_tag(takes_context=True)
def panels(context: Any, slot: Slot) -> SafeString:
    shown = []
    for panel in PANELS[slot]:
        values = panel.context(context["request"])
        if values is not None:
            with context.push(values):
                shown.append(context.template.engine.get_template(panel.template).render(context))
    return mark_safe("".join(shown))
