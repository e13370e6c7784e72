from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe

from accounts.menus import LINKS, PANELS, Menu, Slot
from accounts.routes import path_to

register = template.Library()
register.simple_tag(path_to)


@register.inclusion_tag("includes/menu.html", takes_context=True)
def menu(context: template.Context, name: Menu, *arguments: int) -> dict[str, Any]:
    request = context["request"]
    links = [link for link in LINKS[name] if link.for_role in ("", request.user.role)]
    urls = [path_to(link.url_name, *arguments) for link in links]
    reached = [url for url in urls if request.path == url or (url != "/" and request.path.startswith(url))]
    current = max(reached, key=len, default="")
    return {"links": [(link.label, url, url == current) for link, url in zip(links, urls, strict=True)]}


@register.simple_tag(takes_context=True)
def panels(context: Any, slot: Slot) -> SafeString:
    shown = []
    for panel in PANELS[slot]:
        values = panel.context(context["request"])
        if values is not None:
            with context.push(values):
                shown.append(context.template.engine.get_template(panel.template).render(context))
    return mark_safe("".join(shown))
