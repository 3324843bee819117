from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest

from games.players.preferences import preferences_of
from games.session.cookie import Player
from lexicon.links import public_url


def site(request: HttpRequest) -> dict[str, object]:
    player, preferences = Player.of(request), preferences_of(request)
    return {
        "preferences": preferences,
        "language": preferences.word_language,
        "sign_in": player.sign_in,
        "mark": lambda: player.mark,
        "has_rooms": settings.HAS_ROOMS,
        "reader": lambda: preferences.reader,
        "site_url": lambda: _site_url(request),
    }


def _site_url(request: HttpRequest) -> str:
    try:
        return public_url(request, "/").rstrip("/")
    except DisallowedHost:
        # This is the page that refuses that host.
        return ""
