"""Opens a room, or gives one its next heat."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.classes.pupils import enrol
from games.daily.days import local_now
from games.models import Room
from games.models.room_kinds import CIRCLE, CLASS, RACE, ROOM_KINDS, RoomKind
from games.rooms.hosting import add_race, open_room, with_words
from games.session.cookie import Player
from games.session.store import locked
from games.views.classes import setting
from games.views.classes.forms import ClassForm
from games.views.me.recognition import without_card
from games.views.rooms.access import for_anyone, for_host, for_teacher
from games.views.rooms.forms import CircleForm, RaceForm, RoomForm
from games.views.rooms.lists import lists_on_offer
from lexicon.languages import LANGUAGES, Language

FORMS: dict[RoomKind, type[RoomForm]] = {RACE: RaceForm, CLASS: ClassForm, CIRCLE: CircleForm}


@without_card
@for_anyone
def new(request: HttpRequest, player: Player, language: Language) -> HttpResponse:
    asked = request.POST.get("kind") or request.GET.get("kind", "")
    if asked == "homework":
        return setting.for_any_classes(request, player, language)
    kind = ROOM_KINDS.get(asked, RACE)
    form = _form(request, FORMS[kind], language, {"list": request.GET.get("list", "")})
    if form.is_valid():
        heat, roster = form.heat(), form.cleaned_data.get("roster", [])
        heat = heat and with_words(heat, language.code)
        with locked(player) as session:
            room = open_room(session, form.room(kind), heat, roster)
            if roster:
                enrol(room, roster)
        return redirect(room.host_url)
    context = {
        "language": language,
        "kind": kind,
        "kinds": ROOM_KINDS.values(),
        "form": form,
    }
    return render(request, "rooms/new.html", context)


@for_host
def next_heat(request: HttpRequest, player: Player, room: Room) -> HttpResponse:
    if room.traits.has_pupils:
        return setting.for_class(request, player, room)
    if not room.heat:
        raise Http404
    return _next_race(request, room)


@for_teacher
def class_race(request: HttpRequest, player: Player, room: Room) -> HttpResponse:
    return _next_race(request, room)


def _next_race(request: HttpRequest, room: Room) -> HttpResponse:
    language, last = LANGUAGES[room.language], room.heat
    # A class most likely races on its latest homework.
    latest = room.heats.defer("words").order_by("number").last()
    word_list = latest and latest.current_list()
    same_words = word_list.token if word_list else last.level if last else ""
    initial: dict[str, Any] = {"list": request.GET.get("list") or same_words}
    if last:
        initial |= {
            "game": last.games[0],
            "minutes": last.minutes,
            "teams": last.teams,
            "goal": last.goal or None,
        }
    form, after = _form(request, RaceForm, language, initial), last.number if last else 0
    del form.fields["names"]
    if form.is_valid() and (heat := form.heat()):
        if request.POST.get("after") == str(after):
            add_race(room, with_words(heat, room.language), after)
        return redirect(room.screen_url)
    return render(request, "rooms/next.html", {"language": language, "room": room, "form": form})


def _form(
    request: HttpRequest, form: type[RoomForm], language: Language, initial: dict[str, Any]
) -> RoomForm:
    data = request.POST if request.method == "POST" else None
    lists = lists_on_offer(request, language, [initial["list"]])
    return form(data, language, lists, local_now(request), initial=initial)
