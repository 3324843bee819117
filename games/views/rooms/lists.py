"""The lists that a host can choose from."""

from collections.abc import Iterable

from django.db.models import Q
from django.http import HttpRequest

from games.modes.themed import visited_lists
from games.session.cookie import Player
from games.session.store import Session
from games.views.lists.access import own_lists
from lexicon.languages import Language
from lexicon.models import WordList

MOST_NAMED = 100


def lists_on_offer(request: HttpRequest, language: Language, tokens: Iterable[str] = ()) -> list[WordList]:
    """Her own, the latest first, then those that she has played, that are named, and that are public."""
    named = [*tokens, *request.GET.getlist("list"), *request.POST.getlist("list")][:MOST_NAMED]
    named = [each for each in named if each.isascii() and each.isprintable()]
    known = Q(token__in=named) | Q(featured=True) | ~Q(topic="")
    if request.user.is_authenticated:
        known |= Q(owner=request.user)
    others = WordList.objects.filter(known, language=language.code).order_by("title")
    lists = [*own_lists(request), *visited_lists(Session(Player.of(request))), *others]
    return [each for each in lists if each.language == language.code]
