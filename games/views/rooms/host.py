"""The host's pages: the big screen, and the keeping of the members."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from games.models import Room
from games.players.preferences import preferences_of
from games.rooms import hosting
from games.rooms.reports import reported_heats
from games.rooms.seats import keep_alive, seat_of
from games.session.cookie import Player
from games.views.rooms.access import ask_first, for_host
from games.views.rooms.forms import NicknameForm
from games.views.rooms.joining import joining_link
from games.views.rooms.live import screen_context
from lexicon.links import public_url

SWITCHES = ("is_locked", "allows_typed_names")


@for_host
def screen(request: HttpRequest, player: Player, room: Room) -> HttpResponse:
    if request.method == "POST":
        _obey(request, room)
        # A host who plays too may give the word from their own board.
        return redirect(room if "as_member" in request.POST else room.host_url)
    if room.traits.is_lasting:
        keep_alive(room)
    context = screen_context(room, preferences_of(request).reader) | {
        "link": joining_link(request, room),
        "address": public_url(request, reverse("rooms:code")).partition("//")[2].rstrip("/"),
        "is_member": seat_of(player.id, room.code) is not None,
    }
    return render(request, "rooms/screen.html", context)


def _obey(request: HttpRequest, room: Room) -> None:
    """A button names the heat that it was drawn for, so a second tap or an old page starts nothing."""
    if room.traits.is_live and room.heat:
        if request.POST.get("begin") == str(room.heat.number):
            hosting.begin_race(room, room.heat.number)
        if request.POST.get("rematch") == str(room.heat.number):
            hosting.rematch(room, room.heat.number)
    _switch(request, room)


def _switch(request: HttpRequest, room: Room) -> None:
    for name in SWITCHES:
        if name in request.POST:
            with hosting.changing(room) as current:
                setattr(current, name, request.POST[name] == "on")


@for_host
def manage(request: HttpRequest, player: Player, room: Room) -> HttpResponse:
    if request.method == "POST":
        _switch(request, room)
        return redirect("rooms:manage", room.code)
    context = {
        "room": room,
        "members": room.members.order_by("pk").values_list("pk", "nickname"),
        "heats": reported_heats(room),
        "has_idle": room.heat and hosting.idle_members(room).exists(),
        "link": public_url(request, reverse("rooms:become-host", args=[room.code, room.token])),
    }
    return render(request, "rooms/manage.html", context)


@for_host
def member(request: HttpRequest, player: Player, room: Room, number: int) -> HttpResponse:
    if not (chosen := room.members.filter(pk=number).first()):
        return redirect("rooms:manage", room.code)
    form = NicknameForm(
        request.POST if request.method == "POST" else None, initial={"nickname": chosen.nickname}
    )
    if form.is_valid():
        hosting.rename(chosen, form.cleaned_data["nickname"])
        return redirect("rooms:manage", room.code)
    return render(request, "rooms/member.html", {"room": room, "member": chosen, "form": form})


@for_host
def remove(request: HttpRequest, player: Player, room: Room, number: int) -> HttpResponse:
    back, chosen = reverse("rooms:manage", args=[room.code]), room.members.filter(pk=number).first()
    if chosen and request.method != "POST":
        question = gettext("Remove %(name)s?") % {"name": chosen.nickname}
        warning = gettext(
            "Their results go too. They can come back under another name, unless the room is locked."
        )
        return ask_first(request, question, warning, gettext("Remove"), back)
    if chosen:
        hosting.remove(chosen)
    return redirect(back)


@for_host
def clear(request: HttpRequest, player: Player, room: Room) -> HttpResponse:
    back = reverse("rooms:manage", args=[room.code])
    if room.heat and request.method != "POST":
        count = hosting.idle_members(room).count()
        question = ngettext(
            "Remove %(count)d player who has not played?",
            "Remove %(count)d players who have not played?",
            count,
        )
        warning = gettext("Those who are still here can join again with one tap.")
        return ask_first(request, question % {"count": count}, warning, gettext("Remove"), back)
    if room.heat:
        hosting.clear_idle(room)
    return redirect(back)


@for_host
def end(request: HttpRequest, player: Player, room: Room, number: int) -> HttpResponse:
    if request.method == "POST":
        hosting.end_race(room, number)
        return redirect(room.host_url)
    warning = gettext("The points so far will stand.")
    return ask_first(request, gettext("End the race now?"), warning, gettext("End the race"), room.host_url)


@for_host
def delete(request: HttpRequest, player: Player, room: Room) -> HttpResponse:
    if request.method == "POST":
        with hosting.held(room) as current:
            current.delete()
        return redirect("home")
    warning = gettext("Every nickname and result in it will be deleted. This cannot be undone.")
    back = reverse("rooms:manage", args=[room.code])
    return ask_first(request, gettext("Delete this room?"), warning, gettext("Delete the room"), back)
