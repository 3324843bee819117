"""A member's pages. In a race, the one address is the lobby, then the board, then the results."""

from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext

from games.backends import GAMES
from games.backends.base import Backend
from games.daily.days import FIRST_DAY, local_now
from games.models import Heat, HeatPhase, Member
from games.modes.base import Visit
from games.modes.rooms import Homework, Race
from games.players.preferences import preferences_of
from games.rooms.circles import CircleWeek
from games.rooms.hosting import is_host
from games.rooms.reports import Tally, as_shown, words_of
from games.rooms.scoresheets import WordMark, is_complete, marks_of, of_whole_rounds
from games.rooms.seats import Seat, keep_alive
from games.rooms.standings import standings_of
from games.rooms.status import status_of
from games.session.cookie import Player
from games.session.store import Session
from games.views.errors import fetch_page_again, is_from_script
from games.views.play import page_or_move, summary_of
from games.views.rooms.access import ask_first, for_member
from games.views.rooms.joining import joining_link
from games.views.rooms.live import status_markup
from lexicon.languages import LANGUAGES
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook


@for_member
def page(request: HttpRequest, player: Player, seat: Seat) -> HttpResponse:
    if race := _race_under_way(request, seat):
        response = page_or_move(request, player, race)
        if race.has_result and is_from_script(request):
            # The new points ride behind the board, which saves the phone asking for them.
            response.write(status_markup(seat))
        return response
    if request.method == "POST":
        # A move before the start or after the deadline counts for nothing.
        return fetch_page_again() if is_from_script(request) else redirect(seat.room)
    room = seat.room
    is_hosting = is_host(Session(player), room)
    context = {"room": room, "seat": seat, "language": LANGUAGES[room.language], "is_host": is_hosting}
    if room.heat is None:
        return render(request, "rooms/circle.html", context | _circle(request, seat))
    if room.traits.has_tasks:
        return render(request, "rooms/homework.html", context | {"tasks": _tasks(request, seat)})
    # A host who plays may have no other screen on which to see who has come.
    status = status_of(seat, with_names=is_hosting)
    if status["moment"].phase == HeatPhase.RUNNING:
        # It has begun this instant.
        return redirect(room)
    context |= {"status": status, "game": GAMES[room.heat.games[0]]}
    if status["moment"].phase == HeatPhase.ENDED:
        return render(request, "rooms/results.html", context | _results(request, seat, room.heat))
    return render(request, "rooms/lobby.html", context | {"link": joining_link(request, room)})


@for_member
def race_summary(request: HttpRequest, player: Player, seat: Seat) -> HttpResponse:
    race = _race_under_way(request, seat)
    return summary_of(request, player, race) if race else HttpResponse(status=204)


@for_member
def homework(
    request: HttpRequest, player: Player, seat: Seat, number: int, game: Backend[Any]
) -> HttpResponse:
    return page_or_move(request, player, _homework(request, seat, number, game))


@for_member
def homework_summary(
    request: HttpRequest, player: Player, seat: Seat, number: int, game: Backend[Any]
) -> HttpResponse:
    return summary_of(request, player, _homework(request, seat, number, game))


@for_member
def leave(request: HttpRequest, player: Player, seat: Seat) -> HttpResponse:
    if request.method == "POST":
        Member.objects.filter(pk=seat.member_id).delete()
        return redirect("home")
    warning = gettext("Your nickname and results in this room will be deleted.")
    return ask_first(
        request, gettext("Leave this room?"), warning, gettext("Leave"), seat.room.get_absolute_url()
    )


def _visit(request: HttpRequest, seat: Seat, game: Backend[Any]) -> Visit:
    return Visit(game, LANGUAGES[seat.room.language], preferences_of(request), local_now(request))


def _race_under_way(request: HttpRequest, seat: Seat) -> Race | None:
    if not seat.room.traits.is_live or not (heat := seat.room.heat):
        return None
    visit = _visit(request, seat, GAMES[heat.games[0]])
    return Race(visit, seat, heat) if heat.phase(visit.now) == HeatPhase.RUNNING else None


def _homework(request: HttpRequest, seat: Seat, number: int, game: Backend[Any]) -> Homework:
    latest = seat.room.heat
    heat = latest if latest and latest.number == number else get_object_or_404(seat.room.heats, number=number)
    if not seat.room.traits.has_tasks or game.slug not in heat.games:
        raise Http404
    return Homework(_visit(request, seat, game), seat, heat)


def _results(request: HttpRequest, seat: Seat, heat: Heat) -> dict[str, Any]:
    standings, game = standings_of(seat.room, heat), GAMES[heat.games[0]]
    own = standings.of(seat.member_id)
    marks = marks_of(heat, seat.member_id, game)
    words = words_of(seat.room, heat, preferences_of(request).reader)
    # The words that were on the board at the end are shown too.
    drawn = heat.answers[game.slug]
    count = len(drawn) if game.gathers else len(of_whole_rounds(game, marks)) + game.words_a_round
    reached = as_shown(drawn[:count], words)
    return {
        "standings": standings,
        "own": own,
        "words": list(zip(reached, marks.ljust(count, WordMark.UNSEEN), strict=False)),
    }


def _tasks(request: HttpRequest, seat: Seat) -> list[dict[str, Any]]:
    """Each piece of homework, the latest first."""
    now = local_now(request)
    tasks: list[dict[str, Any]] = []
    sheets = {(each.heat_id, each.game): each for each in Member(pk=seat.member_id).sheets.all()}
    for heat in seat.room.heats.order_by("-number"):
        words, games = words_of(seat.room, heat, preferences_of(request).reader), []
        for slug in heat.games:
            sheet, answers = sheets.get((heat.pk, slug)), heat.answers[slug]
            marks = sheet.marks if sheet else ""
            progress = {
                "tally": Tally.of(marks),
                "total": len(answers),
                "is_done": is_complete(marks, answers, words),
            }
            games.append({"game": GAMES[slug], "sheet": sheet} | progress)
        is_overdue = heat.phase(now) == HeatPhase.ENDED
        to_study = [] if is_overdue and tasks else _to_study(heat, words)
        tasks.append({"heat": heat, "games": games, "is_overdue": is_overdue, "words": to_study})
    return tasks


def _to_study(heat: Heat, words: Wordbook) -> list[Answer]:
    """In the alphabet's order, and not that of play. On the list's own page, play would not count."""
    answers = {answer for slug in heat.games for answer in heat.answers[slug]}
    return as_shown(sorted(answers, key=lambda answer: answer.name), words)


def _circle(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    keep_alive(seat.room)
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
