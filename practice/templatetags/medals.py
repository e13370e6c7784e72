from django import template

from practice.medals import medals_of

register = template.Library()
register.simple_tag(medals_of)
