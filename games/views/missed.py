from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.backends import GAMES
from games.players.missed import missed_words, remove_missed
from games.session.cookie import Player
from games.session.store import Session, locked
from lexicon.cache import current_wordbook
from lexicon.languages import LANGUAGES, Language


@require_http_methods(["GET", "HEAD", "POST"])
def missed(request: HttpRequest, language: Language) -> HttpResponse:
    player, wordbook = Player.of(request), current_wordbook(language)
    if request.method == "POST":
        with locked(player) as session:
            remove_missed(session, wordbook, request.POST.get("remove", ""))
        return redirect(request.path)
    words = missed_words(Session(player), wordbook)
    games = [game for game in GAMES.values() if any(game.accepts(each.answer) for each in words)]
    context = {"language": language, "languages": LANGUAGES.values(), "words": words, "games": games}
    return render(request, "pages/missed.html", context)
