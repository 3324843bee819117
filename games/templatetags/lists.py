from django import template

from games.views.lists.access import may_make_lists

register = template.Library()
register.filter(may_make_lists)
