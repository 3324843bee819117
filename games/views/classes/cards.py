"""The cards with which pupils sign in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import get_language, gettext

from games.classes.pupils import cards_of, make_cards, replace_cards
from games.models import Room
from games.rooms.reports import by_name
from games.session.cookie import Player
from games.views.me.signing_in import link_of
from games.views.rooms.access import ask_first, for_teacher
from lexicon.links import spoken_url
from lexicon.slow import slow


@slow
@for_teacher
def sheet(request: HttpRequest, player: Player, room: Room) -> HttpResponse:
    """Of the whole class, or of the one that `pupil` names."""
    if request.method == "POST":
        make_cards(room)
        return redirect(request.get_full_path())
    keys, pupils = cards_of(room), by_name(room, room.members.all())
    shown = [each for each in pupils if request.GET.get("pupil", str(each.pk)) == str(each.pk)]
    context = {
        "room": room,
        "cards": [
            (each, keys[each.pk], link_of(request, keys[each.pk])) for each in shown if each.pk in keys
        ],
        "without": [each for each in pupils if each.pk not in keys],
        "address": spoken_url(request, reverse("me:sign-in")),
        "privacy": spoken_url(request, reverse("rooms:privacy", args=[get_language()])),
    }
    return render(request, "classes/cards.html", context)


@for_teacher
def replace(request: HttpRequest, player: Player, room: Room, number: int | None = None) -> HttpResponse:
    pupil = None if number is None else get_object_or_404(room.members, pk=number)
    back = reverse("rooms:cards", args=[room.code], query={"pupil": pupil.pk} if pupil else None)
    if request.method == "POST":
        replace_cards(room, room.members.filter(pk=pupil.pk) if pupil else room.members.all())
        return redirect(back)
    if pupil:
        question = gettext("Replace the card of %(name)s?") % {"name": pupil.nickname}
    else:
        question = gettext("Replace every card?")
    warning = gettext("An old card stops working, and its devices are signed out. No results are lost.")
    return ask_first(request, question, warning, gettext("Replace"), back)
