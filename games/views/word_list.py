"""The page at a list's link, and saving its words for review."""

from itertools import islice

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games import limits
from games.backends import MAIN_GAMES
from games.modes.themed import begun_games, list_scores
from games.players.preferences import preferences_of
from games.players.review import cards_of, save_words
from games.session.cookie import Player
from games.session.store import Session, locked
from games.views.lists.access import at_list
from lexicon.cache import current_wordbook
from lexicon.languages import Language
from lexicon.models import WordList

# Staff can import far longer lists, which nobody would study from a page.
MOST_SHOWN = 500


@require_safe
@at_list
def word_list(request: HttpRequest, language: Language, themed: WordList) -> HttpResponse:
    words = current_wordbook(language, themed, preferences_of(request).reader)
    session = Session(Player.of(request))
    scores, begun, entries = list_scores(session, themed), begun_games(session, themed), words.theme or {}
    games = [
        {"game": game, "count": count, "score": scores.get(slug), "is_begun": slug in begun}
        for slug, game in MAIN_GAMES.items()
        if (count := len(game.pile(words)))
    ]
    shown = [words.explained(entry) for entry in islice(entries.values(), MOST_SHOWN)]
    names = [entry.name for entry in shown]
    saved = set(cards_of(session, words).filter(name__in=names).values_list("name", flat=True))
    context = {
        "language": language,
        "list": themed,
        "games": games,
        "entries": shown,
        "saved": saved,
        "has_unsaved": len(saved) < len(shown),
        "unshown": max(0, len(entries) - MOST_SHOWN),
    }
    return render(request, "pages/list.html", context)


@require_POST
@at_list
def save(request: HttpRequest, language: Language, themed: WordList) -> HttpResponse:
    """The entry that the field `save` names, or else all."""
    player, words, name = Player.of(request), current_wordbook(language, themed), request.POST.get("save")
    chosen = [answer for answer in (words.theme or {}).values() if name in (answer.name, None)]
    with locked(player) as session:
        save_words(session, words, chosen[: limits.LIST_ENTRIES])
    place = f"word-{chosen[0].id}" if name and chosen else "study"
    response = redirect(f"{themed.get_absolute_url()}#{place}")
    player.remember(response)
    return response
