"""Notices as text, and as markup by which a screen reader changes its voice for the words that they quote."""

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games.backends.notices import Notice


def in_language(text: str, code: str) -> SafeString:
    return format_html('<span lang="{}" translate="no">{}</span>', code, text)


def worded(notice: Notice) -> str:
    return gettext(notice.text) % notice.details


def translated(notice: Notice, code: str) -> SafeString:
    details = {
        name: in_language(value, code) if isinstance(value, str) else value
        for name, value in notice.details.items()
    }
    return mark_safe(escape(gettext(notice.text)) % details)
