"""Tiles and keys. A board holds sixty, of a few hundred kinds, so each kind is rendered once and kept."""

from collections.abc import Mapping
from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from games.backends.notices import capitals
from lexicon.languages import Language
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
def tiles(guess: str, marks: Marks, live: bool = False) -> SafeString:
    """Only the live board's tiles carry `data-mark`."""
    interface = get_language()
    return mark_safe("".join(_tile(*pair, live, interface) for pair in zip(guess, marks, strict=True)))


@register.simple_tag
def spoken(guess: str, marks: Marks) -> str:
    interface = get_language()
    return "; ".join(_name(*pair, interface) for pair in zip(guess, marks, strict=True))


@register.simple_tag
def keyboard(language: Language, marks: Mapping[str, Mark], types_words: bool = False) -> SafeString:
    """A keyboard that types words has Enter and Backspace. On any other, each key is a move."""
    interface = get_language()
    rows = [
        "".join(_key(key, marks.get(key), types_words, interface) for key in row) for row in language.keyboard
    ]
    if types_words:
        rows[-1] = _control("enter", interface) + rows[-1] + _control("backspace", interface)
    return mark_safe("".join(f"<div>{row}</div>" for row in rows))


@cache
def _name(letter: str, mark: Mark, interface: str) -> str:
    return f"{capitals(letter)}, {MARK_NAMES[mark]}"


@cache
def _tile(letter: str, mark: Mark, live: bool, interface: str) -> str:
    context = {"letter": letter, "mark": mark, "live": live, "name": _name(letter, mark, interface)}
    return render_to_string("parts/tile.html", context).strip()


@cache
def _key(letter: str, mark: Mark | None, types_words: bool, interface: str) -> str:
    state = mark and (MARK_NAMES if types_words else FOUND_NAMES)[mark]
    context = {"letter": letter, "mark": mark, "state": state, "types_words": types_words}
    return render_to_string("parts/key.html", context).strip()


@cache
def _control(name: str, interface: str) -> str:
    return render_to_string(f"parts/{name}_key.html").strip()
