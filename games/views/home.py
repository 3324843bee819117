"""The pages that lead to the games."""

from dataclasses import replace

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import limits
from games.backends import GAMES, MAIN_GAMES
from games.daily.days import local_now
from games.modes.themed import visited_lists
from games.modes.today import lesson_offer, offers
from games.players.challenges import answered_challenges
from games.players.lists import lists_by
from games.players.preferences import preferences_of
from games.players.record import longest_streak
from games.rooms.seats import rooms_of
from games.session.cookie import Player
from games.session.store import Session
from games.views.detours import way_back
from lexicon.cache import current_wordbook
from lexicon.languages import LANGUAGES, Language
from lexicon.models import WordList
from lexicon.rules import mark_guess

RECENT_CHALLENGES = 10

# The others are on the page that makes one.
MADE_LISTS_SHOWN = 6


@require_safe
def home(request: HttpRequest, language: Language | None = None) -> HttpResponse:
    preferences = preferences_of(request)
    if language:
        preferences = replace(preferences, words=language.code)
    session, now, code = Session(Player.of(request)), local_now(request), preferences.word_language.code
    dailies = offers(session, preferences.word_language, now)
    visited = visited_lists(session)
    challenges = answered_challenges(session)[:RECENT_CHALLENGES]
    featured = WordList.objects.filter(language=code, featured=True).order_by("title")
    rooms, made = rooms_of(session) if settings.HAS_ROOMS else [], list(lists_by(session)[:MADE_LISTS_SHOWN])
    lasts = made or any(not room.traits.is_live for room, *_ in rooms)
    context = {
        "language": preferences.word_language,
        "languages": LANGUAGES.values(),
        "zone": now.tzinfo,
        "today": now.date().isoformat(),
        "dailies": [each for each in dailies if each.game.slug in MAIN_GAMES],
        "lists": list(dict.fromkeys([*made, *visited, *featured])),
        "lesson": lesson_offer(
            session, current_wordbook(preferences.word_language, reader=preferences.reader), now
        ),
        "rooms": rooms,
        "teaches": made or any(room.traits.has_pupils and is_host for room, _, is_host in rooms),
        "has_something_to_lose": lasts or longest_streak(session, now.date()) >= limits.STREAK_WORTH_A_KEY,
        "challenges": [(each, GAMES[each.game]) for each in challenges],
    }
    response = render(request, "pages/home.html", context)
    if language:
        preferences.save(Player.of(request), response)
    return response


@require_safe
def help(request: HttpRequest, language: Language | None = None) -> HttpResponse:
    language = language or preferences_of(request).word_language
    guess, answer = language.example["guess"], language.example["answer"]
    context = {
        "language": language,
        "games": MAIN_GAMES.values(),
        "back": way_back(request),
        "example": {
            "guess": guess,
            "answer": answer,
            "marks": mark_guess(guess, answer),
            "repeated": max(guess, key=guess.count),
        },
    }
    return render(request, "pages/help.html", context)
