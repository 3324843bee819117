"""The ways into a room: its code, and the host's private link."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext

from games import limits
from games.codes import read_code
from games.models import Room
from games.players.keys import begin_anew, read_key
from games.rooms import seats
from games.rooms.hosting import add_host, is_host, open_rooms
from games.rooms.refusals import TurnedAway
from games.session.cookie import Player
from games.session.quotas import has_quota, spend_quota
from games.session.store import Session, locked
from games.views.me.recognition import become, not_with_a_card, user_agent_of, without_card
from games.views.rooms.access import for_anyone
from games.views.rooms.forms import JoinForm
from lexicon.languages import LANGUAGES
from lexicon.links import public_url


def joining_link(request: HttpRequest, room: Room) -> str:
    """If a pupil has spent the school's wrong codes, the link carries a pass that lets the class in."""
    is_barred = not has_quota(limits.WRONG_CODES_AN_ADDRESS, Player.of(request).address)
    query = {"pass": _pass_for(room.code)} if is_barred else None
    return public_url(request, reverse("rooms:join", args=[room.code], query=query))


@for_anyone
def enter_code(request: HttpRequest, player: Player) -> HttpResponse:
    typed = request.POST.get("code") or request.GET.get("code", "")
    if code := read_code(typed):
        return redirect("rooms:join", code)
    if key := read_key(typed):
        return redirect("me:link", key)
    return _no_such_room(request, typed) if typed else render(request, "rooms/code.html")


@for_anyone
def join(request: HttpRequest, player: Player, typed: str) -> HttpResponse:
    if not (code := read_code(typed)):
        return _no_such_room(request, typed)
    seat, is_anew = seats.seat_of(player.id, code), "anew" in request.GET
    if seat and not is_anew:
        if request.method == "POST":
            return redirect(seat.room)
        return render(request, "rooms/are_you.html", {"room": seat.room, "seat": seat})
    session = Session(player)
    was_removed = seats.removals_of(session).filter(room__code=code).exists()
    has_pass = seat or was_removed or constant_time_compare(request.GET.get("pass", ""), _pass_for(code))
    if not (has_pass or has_quota(limits.WRONG_CODES_AN_ADDRESS, player.address)):
        reason = gettext("Wait ten minutes, or ask the host to reload their page and scan its QR code.")
        raise TurnedAway(gettext("Too many wrong codes from this network"), reason, 429)
    if not (room := open_rooms().filter(code=code).first()):
        spend_quota(limits.WRONG_CODES_AN_ADDRESS, player.address)
        return _no_such_room(request, typed)
    if player.has_card and not (is_anew or room.traits.is_live):
        return not_with_a_card(request)
    try:
        seats.check_door(session, room)
    except TurnedAway as refusal:
        if was_removed:
            refusal.reason = f"{refusal.heading}. {refusal.reason}"
            refusal.heading = gettext("The host has removed you from this room")
        if room.traits.has_pupils:
            return render(
                request, "rooms/join.html", {"room": room, "refusal": refusal}, status=refusal.status
            )
        raise
    form = JoinForm(room, request.POST if request.method == "POST" else None)
    if form.is_valid():
        return _take_a_seat(request, player, room, form.cleaned_data["nickname"], is_anew)
    context = {
        "room": room,
        "form": form,
        "was_removed": was_removed,
        "is_host": is_host(session, room),
        "has_roster": room.members.filter(is_enrolled=True).exists(),
        "language": LANGUAGES[room.language],
    }
    return render(request, "rooms/join.html", context)


@without_card
@for_anyone
def become_host(request: HttpRequest, player: Player, code: str, token: str) -> HttpResponse:
    """It leads on at once, so that the token is not left in an address bar on the wall."""
    if not (room := open_rooms().filter(code=code, token=token).first()):
        reason = gettext("The room has been deleted, or the link is incomplete.")
        raise TurnedAway(gettext("This link no longer works"), reason, 404)
    add_host(room, player.id)
    return redirect(room.host_url)


def _take_a_seat(
    request: HttpRequest, player: Player, room: Room, nickname: str, is_anew: bool
) -> HttpResponse:
    with transaction.atomic():
        if is_anew:
            player = begin_anew(player, nickname, user_agent_of(request))
        with locked(player) as session:
            given = seats.join(session, room, nickname)
    become(request, player)
    if room.traits.has_pupils and given != nickname:
        notice = gettext(
            "%(name)s is already in this class, so you are %(other)s. "
            "If that is you, sign in with your card, or ask your teacher to merge the two."
        )
        messages.info(request, notice % {"name": nickname, "other": given})
    if is_anew and not room.traits.is_live:
        # Nothing else would bring them back to this seat.
        return redirect(reverse("me:key", query={"next": room.get_absolute_url()}))
    return redirect(room)


def _pass_for(code: str) -> str:
    return salted_hmac("rooms.pass", code, algorithm="sha256").hexdigest()[:12]


def _no_such_room(request: HttpRequest, typed: str) -> HttpResponse:
    return render(request, "rooms/code.html", {"typed": typed[:40], "is_wrong": True}, status=404)
