"""Most of a board is the same from move to move, so its parts are rendered once and kept."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import strip_spaces_between_tags
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@lru_cache(maxsize=4096, typed=True)
def kept_part(name: str, interface: str, /, **values: Hashable) -> SafeString:
    """The template is given these values and no others, so what is kept cannot be out of date."""
    return mark_safe(
        strip_spaces_between_tags(render_to_string(name, values | {"interface": interface}).strip())
    )


@register.simple_tag(takes_context=True)
def kept(context: template.Context, name: str, /, **values: Hashable) -> SafeString:
    """Like `include ... only`, for a part that few different values are given to."""
    return kept_part(name, context["interface"], **values)


@register.simple_tag(takes_context=True)
def kept_each(
    context: template.Context, name: str, items: Iterable[Hashable], /, **values: Hashable
) -> SafeString:
    """A `kept` part for each `item`. A board has sixty tiles and keys, which `for` would be slow to draw."""
    interface = context["interface"]
    return mark_safe("".join([kept_part(name, interface, item=item, **values) for item in items]))
