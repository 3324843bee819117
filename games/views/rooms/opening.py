"""Opens a room, or gives one its next heat."""

from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.daily.days import local_now
from games.models import Room
from games.models.room_kinds import RACE, ROOM_KINDS, RoomKind
from games.modes.themed import visited_lists
from games.players.lists import lists_by
from games.rooms.hosting import add_heat, open_room, with_words
from games.session.cookie import Player
from games.session.store import Session, locked
from games.views.me.recognition import without_card
from games.views.rooms.access import for_anyone, for_host
from games.views.rooms.forms import FORMS, RoomForm
from lexicon.languages import LANGUAGES, Language
from lexicon.models import WordList


@without_card
@for_anyone
def new(request: HttpRequest, player: Player, language: Language) -> HttpResponse:
    kind = ROOM_KINDS.get(_asked(request, "kind"), RACE)
    form = _form(request, player, kind, language, {"list": request.GET.get("list", "")})
    if form.is_valid():
        room = Room(
            kind=kind.slug, language=language.code, allows_typed_names=form.chosen("names") == "typed"
        )
        heat = form.heat()
        heat = heat and with_words(heat, language.code)
        with locked(player) as session:
            room = open_room(session, room, heat)
        return redirect(room.host_url)
    context = {
        "language": language,
        "languages": LANGUAGES.values(),
        "kind": kind,
        "kinds": ROOM_KINDS.values(),
        "form": form,
    }
    return render(request, "rooms/new.html", context)


@for_host
def next_heat(request: HttpRequest, player: Player, room: Room) -> HttpResponse:
    if not (last := room.heat):
        raise Http404
    word_list, language = last.current_list(), LANGUAGES[room.language]
    same_words = word_list.token if word_list else last.level
    initial = {name: getattr(last, name) for name in ("games", "minutes", "teams")} | {
        "game": last.games[0],
        "goal": last.goal or None,
        "list": request.GET.get("list") or same_words,
    }
    form = _form(request, player, room.traits, language, initial)
    del form.fields["names"]
    if form.is_valid() and (heat := form.heat()):
        if request.POST.get("after") == str(last.number):
            add_heat(room, with_words(heat, room.language), after=last.number)
        return redirect(room.host_url)
    return render(request, "rooms/next.html", {"language": language, "room": room, "form": form})


def _asked(request: HttpRequest, name: str) -> str:
    return request.POST.get(name) or request.GET.get(name, "")


def _form(
    request: HttpRequest, player: Player, kind: RoomKind, language: Language, initial: dict[str, Any]
) -> RoomForm:
    tokens = [
        each for each in (_asked(request, "list"), initial["list"]) if each.isascii() and each.isprintable()
    ]
    known = Q(token__in=tokens) | Q(featured=True) | ~Q(topic="")
    if request.user.is_authenticated:
        known |= Q(owner=request.user)
    session = Session(player)
    others = WordList.objects.filter(known, language=language.code).order_by("title")
    lists = [*lists_by(session), *visited_lists(session), *others]
    own = [each for each in lists if each.language == language.code]
    data = request.POST if request.method == "POST" else None
    return FORMS[kind](data, language, own, local_now(request), initial=initial)
