"""A member's pages. In a race, the one address is the lobby, then the board, then the results."""

from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from games.backends import GAMES
from games.daily.days import FIRST_DAY, local_now
from games.models import Heat, HeatPhase, Member
from games.modes.rooms import Race
from games.players.preferences import preferences_of
from games.rooms.circles import CircleWeek
from games.rooms.hosting import is_host
from games.rooms.reports import as_shown, words_of
from games.rooms.scoresheets import WordMark, marks_of, of_whole_rounds
from games.rooms.seats import Seat, enter_race, is_racing
from games.rooms.standings import standings_of
from games.rooms.status import status_of
from games.session.cookie import Player
from games.session.store import Session
from games.views.classes import pupil
from games.views.errors import fetch_page_again, is_from_script
from games.views.play import page_or_move, summary_of
from games.views.rooms.access import ask_first, for_member, visit_to
from games.views.rooms.joining import joining_link
from games.views.rooms.live import status_markup
from lexicon.languages import LANGUAGES


@for_member
def page(request: HttpRequest, player: Player, seat: Seat) -> HttpResponse:
    if seat.room.traits.has_pupils:
        return pupil.page(request, player, seat)
    return _race_or_circle(request, player, seat)


@for_member
def class_race(request: HttpRequest, player: Player, seat: Seat) -> HttpResponse:
    if "enter" in request.POST and seat.room.traits.has_pupils:
        enter_race(seat)
        return redirect(seat.room.race_url)
    if not is_racing(seat):
        return fetch_page_again() if is_from_script(request) else redirect(seat.room)
    return _race_or_circle(request, player, seat)


def _race_or_circle(request: HttpRequest, player: Player, seat: Seat) -> HttpResponse:
    if race := _race_under_way(request, seat):
        response = page_or_move(request, player, race)
        if race.has_result and is_from_script(request):
            # The new points ride behind the board, which saves the phone asking for them.
            response.write(status_markup(seat))
        return response
    if request.method == "POST":
        # A move before the start or after the deadline counts for nothing.
        return fetch_page_again() if is_from_script(request) else redirect(seat.room.race_url)
    room = seat.room
    is_hosting = is_host(Session(player), room)
    context = {"room": room, "seat": seat, "language": LANGUAGES[room.language], "is_host": is_hosting}
    if room.heat is None:
        return render(request, "rooms/circle.html", context | _circle(request, seat))
    # A host who plays may have no other screen on which to see who has come.
    status = status_of(seat, with_names=is_hosting)
    if status["moment"].phase == HeatPhase.RUNNING:
        # It has begun this instant.
        return redirect(room.race_url)
    context |= {"status": status, "game": GAMES[room.heat.games[0]]}
    if status["moment"].phase == HeatPhase.ENDED:
        return render(request, "rooms/results.html", context | _results(request, seat, room.heat))
    return render(request, "rooms/lobby.html", context | {"link": joining_link(request, room)})


@for_member
def race_summary(request: HttpRequest, player: Player, seat: Seat) -> HttpResponse:
    race = _race_under_way(request, seat)
    return summary_of(request, player, race) if race else HttpResponse(status=204)


@for_member
def leave(request: HttpRequest, player: Player, seat: Seat) -> HttpResponse:
    """A pupil on the roster keeps their place and results, which are the teacher's record."""
    member = Member.objects.filter(pk=seat.member_id)
    is_enrolled = member.filter(is_enrolled=True).exists()
    if is_enrolled and player.has_card:
        return redirect("me:sign-in")
    if request.method == "POST":
        if is_enrolled:
            seat.room.holders.filter(player=player.id).delete()
        else:
            member.delete()
        return redirect("home")
    if is_enrolled:
        warning = gettext("Your teacher keeps your name and results. Your card will let you back in.")
    else:
        warning = gettext("Your nickname and results in this room will be deleted.")
    return ask_first(
        request, gettext("Leave this room?"), warning, gettext("Leave"), seat.room.get_absolute_url()
    )


def _race_under_way(request: HttpRequest, seat: Seat) -> Race | None:
    if not (heat := seat.room.heat):
        return None
    visit = visit_to(request, seat, GAMES[heat.games[0]])
    return Race(visit, seat, heat) if heat.phase(visit.now) == HeatPhase.RUNNING else None


def _results(request: HttpRequest, seat: Seat, heat: Heat) -> dict[str, Any]:
    standings, game = standings_of(seat.room, heat), GAMES[heat.games[0]]
    own = standings.of(seat.member_id)
    marks = marks_of(heat, seat.member_id, game)
    words = words_of(seat.room, heat, preferences_of(request).reader)
    # The words that were on the board at the end are shown too.
    drawn = heat.answers[game.slug]
    size = game.round_size(len(drawn))
    count = len(drawn) if game.gathers else len(of_whole_rounds(game, marks, size)) + size
    reached = as_shown(drawn[:count], words)
    return {
        "standings": standings,
        "own": own,
        "words": list(zip(reached, marks.ljust(count, WordMark.UNSEEN), strict=False)),
    }


def _circle(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    today = local_now(request).date()
    week = CircleWeek(seat.room, today)
    days: dict[str, date] = {str(each): each for each in week.days if each >= FIRST_DAY}
    day = days.get(request.GET.get("day", ""), today)
    return {
        "today": today.isoformat(),
        "day": day,
        "week": week,
        "dailies": week.dailies(day, seat.member_id),
        "link": joining_link(request, seat.room),
    }
