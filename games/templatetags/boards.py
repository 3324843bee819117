"""What every game's board has around it. As tags, since `extends` would take a tenth of a move's time."""

import html

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games.templatetags.kept import kept_part

register = template.Library()


@register.simple_block_tag(takes_context=True)
def board(context: template.Context, content: SafeString) -> SafeString:
    """The whole of a move's reply: the game's own markup, then the result and the cover for a pause."""
    attributes = " ".join(f'{name}="{html.escape(value)}"' for name, value in context["attributes"].items())
    engine = template.Engine.get_default()
    result = engine.get_template("play/result.html").render(context) if context["ended"] else ""
    cover = kept_part("play/cover.html", context["interface"], url=context["url"])
    return mark_safe(f'<div id="board" {attributes}>{content}{result}{cover}</div>')


@register.simple_block_tag(takes_context=True)
def say(context: template.Context, content: SafeString) -> SafeString:
    """What a screen reader hears whenever it changes."""
    if context["paused"]:
        content = escape(gettext("Paused"))
    elif context["ended"]:
        answer = context["last"].answer
        content += escape(f" {context['ending']} {answer.spelling}: {answer.meaning}")
    return mark_safe(f'<p id="say" hidden>{content}</p>')
