from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _


class SkillSelect(forms.Select):
    """Django renders a template for each option, and a page may list every skill beside each of 100 questions."""

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        def option(key: Any, label: Any) -> str:
            if isinstance(label, list | tuple):
                return f'<optgroup label="{escape(key)}">{"".join(option(*each) for each in label)}</optgroup>'
            return f'<option value="{escape(key)}"{" selected" * (key == (value or ""))}>{escape(label)}</option>'

        attributes = flatatt(
            {
                "name": name,
                "data-find-skills": reverse("authoring:find_skills"),
                "data-find-label": _("Look one up"),
                "data-none-found": _("Nothing matches that."),
            }
            | self.build_attrs(self.attrs, attrs)
        )
        return mark_safe(f"<select{attributes}>{''.join(option(*each) for each in self.choices)}</select>")
