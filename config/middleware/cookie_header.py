"""Picks this site's cookies out of those that a browser sends.

A school's other sites may set cookies for the whole domain, with any content and even with our names. Django
would believe the last of each name, and takes seconds to unquote a long run of backslashes.
"""

import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.daily import days
from games.models import SessionRow
from games.players import preferences
from games.session import cookie

# Nothing that this site sets needs escaping, and no browser keeps a longer value.
PLAIN = re.compile(r"[!#-\[\]-~]{0,4096}")
SHAPES = {
    cookie.COOKIE: cookie.WELL_FORMED,
    preferences.COOKIE: re.compile(r"([a-z_]{1,20}=[\w=&%.+-]{0,300})?", re.ASCII),
    days.ZONE_COOKIE: re.compile(r"[\w/:%+-]{1,64}", re.ASCII),
    settings.CSRF_COOKIE_NAME: re.compile(r"([a-zA-Z0-9]{32}){1,2}"),
    settings.SESSION_COOKIE_NAME: re.compile(r"[a-z0-9]{32}"),
}
MOST_PLAYERS_LOOKED_UP = 10


def well_formed_cookies(header: str) -> dict[str, list[str]]:
    """The values for each name, in the browser's order: the oldest first."""
    found: dict[str, list[str]] = {}
    # Some proxies join several Cookie headers with commas.
    for pair in header.replace(",", ";").split(";"):
        name, _, value = pair.strip().partition("=")
        value = value.strip('"')
        if SHAPES.get(name, PLAIN).fullmatch(value):
            found.setdefault(name, []).append(value)
    return found


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def read_cookies(request: HttpRequest) -> HttpResponse:
        sent = well_formed_cookies(request.META.get("HTTP_COOKIE", ""))
        request.COOKIES = {name: values[0] for name, values in sent.items()}
        if len(secrets := sent.get(cookie.COOKIE, [])) > 1:
            request.COOKIES[cookie.COOKIE] = _one_that_has_played(secrets[:MOST_PLAYERS_LOOKED_UP])
        return get_response(request)

    return read_cookies


def _one_that_has_played(secrets: list[str]) -> str:
    keys = {secret: cookie.Player(secret).key for secret in secrets}
    stored = set(SessionRow.objects.filter(key__in=keys.values()).values_list("key", flat=True))
    return next((secret for secret in secrets if keys[secret] in stored), secrets[0])
