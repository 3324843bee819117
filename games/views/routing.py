"""Turns the parts of an address into what they name."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from games.backends import GAMES
from games.backends.base import Backend
from games.daily.days import local_now
from games.frame.dealers import NoWords
from games.modes.base import Interlude, Mode, Unavailable, Visit
from games.players.preferences import preferences_of
from games.session.cookie import Player
from games.session.store import Session
from games.views.errors import sorry
from lexicon.languages import LANGUAGES, Language


class LanguageConverter:
    regex = "|".join(LANGUAGES)

    def to_python(self, code: str) -> Language:
        return LANGUAGES[code]

    def to_url(self, language: Language | str) -> str:
        return language if isinstance(language, str) else language.code


class GameConverter:
    regex = "|".join(GAMES)

    def to_python(self, slug: str) -> Backend[Any]:
        return GAMES[slug]

    def to_url(self, game: Backend[Any] | str) -> str:
        return game if isinstance(game, str) else game.slug


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date) -> str:
        return day.isoformat()


def in_mode(view: Callable[[HttpRequest, Player, Mode], HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives a view the player and the mode, and explains an address where there is nothing to play."""

    @wraps(view)
    def routed(
        request: HttpRequest, language: Language, game: Backend[Any], mode: type[Mode], **which: Any
    ) -> HttpResponse:
        player = Player.of(request)
        visit = Visit(game, language, preferences_of(request), local_now(request))
        mode = mode.for_game(game)
        try:
            return view(request, player, mode.at(visit, Session(player), **which))
        except Interlude as page:
            context = page.context | {"language": language, "game": game}
            return render(request, page.template, context, status=_status_with_no_board(request))
        except Unavailable as fault:
            return sorry(request, gettext("Nothing to play here"), fault, status=404)
        except NoWords:
            return sorry(request, gettext("No words yet"), mode.no_words, _status_with_no_board(request))

    return routed


def _status_with_no_board(request: HttpRequest) -> int:
    """A 404 makes an open board stop sending its moves, and fetch the page that says why."""
    return 404 if request.method == "POST" else 200
