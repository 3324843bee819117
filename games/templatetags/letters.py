"""Tiles and keys."""

from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache

from django import template
from django.utils.safestring import SafeString, mark_safe

from games.backends.notices import capitals
from games.templatetags.kept import kept_part
from lexicon.rules import Mark
from lexicon.rules.marks import Marks

register = template.Library()
register.filter(capitals)
register.filter("places", lambda length: range(length))


@register.inclusion_tag("parts/tiles.html")
def tiles(guess: str, marks: Marks) -> dict[str, object]:
    return {"tiles": zip(guess, marks, strict=True)}


@register.filter
def marked_letters(clue: tuple[str, Marks]) -> list[tuple[str, Mark]]:
    return list(zip(*clue, strict=True))


@register.simple_tag(takes_context=True)
def keyboard(
    context: template.Context,
    marks: Mapping[str, Hashable],
    types_words: bool = False,
    key: str = "parts/key.html",
) -> SafeString:
    """A keyboard that types words has Enter and Backspace. On any other, each key is a move."""
    interface, language = context["interface"], context["language"]
    if context["ended"]:
        return kept_part("parts/covered_keyboard.html", interface)
    keys = _keys(key, interface, types_words)
    rows = ["".join([keys(letter, marks.get(letter)) for letter in row]) for row in language.keyboard]
    outline = kept_part(
        "parts/keyboard.html", interface, code=language.code, rows=range(len(rows)), types_words=types_words
    )
    return mark_safe(outline.format(*rows))


@cache
def _keys(name: str, interface: str, types_words: bool) -> Callable[[str, Hashable], str]:
    """Quicker to look up in than all the kept parts, and a move asks for thirty."""
    return lru_cache(maxsize=256)(
        lambda letter, mark: kept_part(name, interface, item=(letter, mark, types_words))
    )
