from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.backends import MAIN_GAMES
from games.players.preferences import preferences_of
from games.views.detours import way_back
from lexicon.languages import Language
from lexicon.rules import mark_guess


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
