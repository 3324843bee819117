"""What every game's board has around it. As tags, since `extends` would take a tenth of a move's time."""

from django import template
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_block_tag(takes_context=True)
def board(context: template.Context, content: SafeString) -> SafeString:
    """The whole of a move's reply: the game's own markup, then the result and the cover for a pause."""
    return _around(content, "play/board.html", context)


@register.simple_block_tag(takes_context=True)
def say(context: template.Context, content: SafeString) -> SafeString:
    """What a screen reader hears whenever it changes."""
    return _around(content, "play/say.html", context)


def _around(content: SafeString, name: str, context: template.Context) -> SafeString:
    with context.push(content=content):
        return template.Engine.get_default().get_template(name).render(context)
