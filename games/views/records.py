"""What a player has done so far."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.backends import MAIN_GAMES
from games.backends.base import Backend
from games.daily.days import FIRST_DAY, local_now
from games.learning.progress import knowledge_of
from games.modes.daily import Daily
from games.modes.endless import Endless, Relaxed
from games.modes.themed import Themed
from games.modes.today import own_games
from games.players.charts import tally_chart
from games.players.dailies import days_with_a_board
from games.players.record import Record, percent_of, record_of
from games.players.study import study_of
from games.session.cookie import Player
from games.session.store import Session
from games.views.variants import variants_of
from lexicon.cache import current_wordbook
from lexicon.languages import Language


@require_safe
def statistics(request: HttpRequest, language: Language) -> HttpResponse:
    """Lessons, if there have been any, and then the most played game."""
    session, now, code = Session(Player.of(request)), local_now(request), language.code
    records = {game: record_of(session, game.slug, code) for game in own_games(session, code)}
    most_played = sorted(records, key=lambda game: -records[game].played)
    study = study_of(session, code)
    context = {
        "language": language,
        "today": now.date().isoformat(),
        "games": [_figures(game, records[game], now.date()) for game in most_played],
        "knowledge": study.days and knowledge_of(session, current_wordbook(language), now),
        "days_in_a_row": study.streak(now.date()),
    }
    return render(request, "pages/statistics.html", context)


def _figures(game: Backend[Any], record: Record, today: date) -> dict[str, object]:
    tallies = {
        "daily": record.tally_in(Daily.name),
        "endless": record.tally_in(Endless.name, Relaxed.name),
        "lists": record.tally_in(Themed.name),
        "earlier": record.unsorted,
    }
    # Every release has noted the days, so these go back further than the tallies.
    days, days_won = record.days.decided.bit_count(), record.days.won.bit_count()
    # Of several words, one may fall at the first try.
    tries = range(min(game.tries.start, 1), game.tries.stop) if game.words_a_round > 1 else game.tries
    return {
        "game": game,
        "record": record,
        "run": record.run_in(Endless.name),
        "relaxed": record.run_in(Relaxed.name),
        "streak": record.days.streak(today),
        "days": days,
        "daily_percent": tallies["daily"].percent if game.scored_by_run else percent_of(days_won, days),
        "tallies": tallies,
        "charts": {name: tally_chart(tally, tries) for name, tally in tallies.items()},
    }


@require_safe
def calendar(
    request: HttpRequest, language: Language, game: Backend[Any], day: date | None = None
) -> HttpResponse:
    today = local_now(request).date()
    month = min(max(day or today, FIRST_DAY), today).replace(day=1)
    session = Session(Player.of(request))
    days = record_of(session, game.slug, language.code).days
    boards = days_with_a_board(session, game.slug, language.code)

    def cell(day: date) -> dict[str, object] | None:
        status = days.status(day, day in boards) if FIRST_DAY <= day <= today else None
        return {"day": day, "status": status, "is_today": day == today} if day.month == month.month else None

    weeks = Calendar().monthdatescalendar(month.year, month.month)
    later = (month + timedelta(days=31)).replace(day=1)
    context = {
        "language": language,
        "game": game,
        "games": MAIN_GAMES.values(),
        "variants": variants_of(game),
        "month": month,
        "weekdays": weeks[0],
        "weeks": [[cell(day) for day in week] for week in weeks],
        "earlier": (month - timedelta(days=1)).replace(day=1) if month > FIRST_DAY else None,
        "later": later if later <= today else None,
        "today": today.isoformat(),
    }
    return render(request, "pages/calendar.html", context)
