from django import template

from games.views.lists.access import is_keeper, may_make_lists

register = template.Library()
register.filter(is_keeper)
register.filter(may_make_lists)
