"""The pages that lead to the games."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.backends import GAMES
from games.days import local_now, number_of
from games.modes.base import Unavailable
from games.modes.themed import themed_list
from games.preferences import preferences_of
from games.session.cookie import Player
from games.session.record import record_of
from games.session.store import Session
from games.views.errors import sorry
from lexicon.current import current_wordbook
from lexicon.languages import LANGUAGES, Language
from lexicon.models import WordList
from lexicon.rules import mark_guess


@require_safe
def home(request: HttpRequest, language: Language | None = None) -> HttpResponse:
    language = language or preferences_of(request).word_language
    session, today = Session(Player.of(request)), local_now(request).date()
    context = {
        "language": language,
        "languages": LANGUAGES.values(),
        "today": today.isoformat(),
        "number": number_of(today),
        "games": [
            (game, record_of(session, slug, language.code).days.status(today)) for slug, game in GAMES.items()
        ],
        "featured": WordList.objects.filter(language=language.code, featured=True).order_by("title"),
    }
    return render(request, "pages/home.html", context)


@require_safe
def help(request: HttpRequest, language: Language | None = None) -> HttpResponse:
    language = language or preferences_of(request).word_language
    guess, answer = language.example["guess"], language.example["answer"]
    context = {
        "language": language,
        "games": GAMES.values(),
        "example": {
            "guess": guess,
            "answer": answer,
            "marks": mark_guess(guess, answer),
            "repeated": max(guess, key=guess.count),
        },
    }
    return render(request, "pages/help.html", context)


@require_safe
def word_list(request: HttpRequest, language: Language, token: str) -> HttpResponse:
    try:
        themed = themed_list(language, token)
    except Unavailable as reason:
        return sorry(request, gettext("Nothing to play here"), reason, status=404)
    words = current_wordbook(language, themed.pk)
    games = [(game, count) for game in GAMES.values() if (count := len(words.pile(game.lengths)))]
    return render(request, "pages/list.html", {"language": language, "list": themed, "games": games})
