from django import template

from practice.choosing.own_choice import is_not_reached
from practice.choosing.planning import taught_to

register = template.Library()
register.simple_tag(taught_to)
register.filter(is_not_reached)
