"""Rows of tiles and keys. A board holds sixty, which template loops would be slow to draw."""

from collections.abc import Mapping
from functools import cache

from django import template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from games.backends.notices import capitals
from games.backends.quintet import Clue
from games.templatetags.kept import kept_part
from lexicon.rules import Mark
from lexicon.rules.marks import Marks

register = template.Library()
register.filter(capitals)

MARK_NAMES = {
    Mark.GREEN: _("green, right place"),
    Mark.AMBER: _("amber, elsewhere in the word"),
    Mark.GREY: _("grey, absent"),
}
FOUND_NAMES = {Mark.GREEN: _("in the word"), Mark.GREY: _("not in the word")}


@register.simple_tag
def tiles(guess: str, marks: Marks) -> SafeString:
    return mark_safe(_tiles((guess, marks), False, get_language() or ""))


@register.simple_tag(takes_context=True)
def live_rows(context: template.Context, clues: list[Clue]) -> SafeString:
    """Only these tiles carry `data-mark`."""
    interface = context["interface"]
    return mark_safe(
        "".join(f'<div data-row role="group">{_tiles(clue, True, interface)}</div>' for clue in clues)
    )


@register.simple_tag(takes_context=True)
def last_row_spoken(context: template.Context, clues: list[Clue]) -> str:
    names = (_name(letter, mark, context["interface"]) for letter, mark in zip(*clues[-1], strict=True))
    return f"{len(clues)}. {'; '.join(names)}."


@register.simple_tag(takes_context=True)
def keyboard(context: template.Context, marks: Mapping[str, Mark], types_words: bool = False) -> SafeString:
    """A keyboard that types words has Enter and Backspace. On any other, each key is a move."""
    if context["ended"]:
        # The result covers it, so the reply need not carry it.
        return mark_safe('<div id="keyboard" data-keep></div>')
    language, interface = context["language"], context["interface"]
    rows = [
        "".join([_key(key, marks.get(key), types_words, interface) for key in row])
        for row in language.keyboard
    ]
    if types_words:
        enter, backspace = (kept_part(f"parts/{name}_key.html", interface) for name in ("enter", "backspace"))
        rows[-1] = f"{enter}{rows[-1]}{backspace}"
    keys = "".join(f"<div>{row}</div>" for row in rows)
    return mark_safe(f'<div id="keyboard" translate="no" lang="{language.code}">{keys}</div>')


def _tiles(clue: Clue, is_live: bool, interface: str) -> str:
    return "".join([_tile(letter, mark, is_live, interface) for letter, mark in zip(*clue, strict=True)])


@cache
def _name(letter: str, mark: Mark, interface: str) -> str:
    return f"{capitals(letter)}, {MARK_NAMES[mark]}"


@cache
def _tile(letter: str, mark: Mark, is_live: bool, interface: str) -> str:
    name = _name(letter, mark, interface)
    return kept_part("parts/tile.html", interface, letter=letter, mark=mark, live=is_live, name=name)


@cache
def _key(letter: str, mark: Mark | None, types_words: bool, interface: str) -> str:
    state = mark and str((MARK_NAMES if types_words else FOUND_NAMES)[mark])
    return kept_part(
        "parts/key.html", interface, letter=letter, mark=mark, state=state, types_words=types_words
    )
