"""The teacher's pages about pupils."""

from difflib import get_close_matches

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext

from games.classes import pupils
from games.models import Member, Room
from games.players.names import named
from games.rooms import hosting
from games.rooms.reports import by_name
from games.session.cookie import Player
from games.views.classes.forms import PupilForm, RosterForm
from games.views.classes.pupil import term_of
from games.views.rooms.access import ask_first, for_teacher


def page(request: HttpRequest, room: Room, pupil: Member) -> HttpResponse:
    form = PupilForm(request.POST if request.method == "POST" else None, initial={"nickname": pupil.nickname})
    if form.is_valid():
        hosting.rename(pupil, form.cleaned_data["nickname"])
        return redirect(request.path)
    others = by_name(room, room.members.exclude(pk=pupil.pk))
    context = {
        "room": room,
        "member": pupil,
        "form": form,
        "has_card": pupil.cards.exists(),
        "joiners": named(pupil.holders.exclude(player__in=pupil.cards.all())),
        "others": others,
        "likeliest": get_close_matches(pupil.nickname, [each.nickname for each in others], n=1, cutoff=0),
    }
    return render(request, "classes/pupil.html", context | term_of(request, room, pupil.pk))


@for_teacher
def add(request: HttpRequest, player: Player, room: Room) -> HttpResponse:
    form = RosterForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "classes/add.html", {"room": room, "form": form})
    if there := pupils.enrol(room, form.cleaned_data["roster"]):
        names = ", ".join(there[:10]) + "…" * (len(there) > 10)
        messages.info(
            request, gettext("Already in the class, and not added again: %(names)s") % {"names": names}
        )
    return redirect(room.host_url)


@for_teacher
def merge(request: HttpRequest, player: Player, room: Room, number: int) -> HttpResponse:
    others = {str(each.pk): each for each in room.members.all()}
    pupil, other = others.pop(str(number), None), others.get(request.GET.get("with", ""))
    if not (pupil and other):
        return redirect(room.host_url)
    if request.method != "POST":
        question = gettext("Are %(one)s and %(other)s the same pupil?") % {"one": pupil, "other": other}
        warning = gettext(
            "Their results will be put together, and both ways in will work. This cannot be undone."
        )
        back = reverse("rooms:edit-member", args=[room.code, number])
        return ask_first(request, question, warning, gettext("Merge"), back)
    kept = pupils.merge(room, [pupil.pk, other.pk]) or pupil
    return redirect("rooms:edit-member", room.code, kept.pk)


@for_teacher
def shut_out(request: HttpRequest, player: Player, room: Room, number: int) -> HttpResponse:
    """The seat and its results stay."""
    with hosting.held(room):
        holders = room.holders.filter(member__in=room.members.filter(pk=number))
        chosen = [each.pk for each in holders if str(each.pk) == request.POST.get("holder")]
        hosting.shut_out(holders.filter(pk__in=chosen))
    return redirect("rooms:edit-member", room.code, number)
