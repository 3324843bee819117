"""A whole room wants its first board together. That page is drawn once, and signed for each racer."""

import re
from dataclasses import replace
from hashlib import sha256
from secrets import token_hex

from django.contrib.messages import get_messages
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.html import escape
from django.utils.translation import get_language

from games.modes.rooms import Race
from games.rooms.moments import moment_of
from games.rooms.scoresheets import has_begun
from games.session.cookie import Player
from games.views.play import page_or_move

NICKNAME, TOKEN = token_hex(), token_hex()
TOKEN_FIELD = re.compile(r'(?<=name="csrfmiddlewaretoken" value=")\w+')

_pages = LocMemCache("first-boards", {"OPTIONS": {"MAX_ENTRIES": 100}})


def wants_first_board(request: HttpRequest, race: Race) -> bool:
    if request.method != "GET" or get_messages(request):
        return False
    return not has_begun(race.heat, race.seat.member_id, race.game)


def first_board(request: HttpRequest, player: Player, race: Race) -> HttpResponse:
    key = sha256(ascii(_circumstances(request, race)).encode()).hexdigest()
    page: HttpResponse | None = _pages.get(key)
    if page is None:
        page = _unsigned(request, player, race)
        _pages.set(key, page)
    signed = page.text.replace(TOKEN, get_token(request)).replace(NICKNAME, escape(race.seat.nickname))
    return HttpResponse(signed, headers=page.headers)


def _circumstances(request: HttpRequest, race: Race) -> tuple[object, ...]:
    """All else by which two first boards can differ. A page's clock is thus under a second behind."""
    room, visit = race.seat.room, race.visit
    of_the_room = room.pk, room.stamp, hash(race.words), moment_of(room).seconds_left
    return *of_the_room, race.seat.team, visit.preferences, get_language(), request.build_absolute_uri()


def _unsigned(request: HttpRequest, player: Player, race: Race) -> HttpResponse:
    """With none of this racer's cookies, and marks in place of their nickname and token."""
    drawn = page_or_move(request, player, Race(race.visit, replace(race.seat, nickname=NICKNAME), race.heat))
    return HttpResponse(TOKEN_FIELD.sub(TOKEN, drawn.text), headers=drawn.headers)
