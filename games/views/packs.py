from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.session import kinds
from games.session.cookie import Player
from games.session.store import Session
from lexicon.languages import Language
from lexicon.languages.shipped import read_topics
from lexicon.models import WordList

TOPICS = read_topics()


@require_safe
def packs(request: HttpRequest, language: Language) -> HttpResponse:
    lists = {each.topic: each for each in WordList.objects.filter(language=language.code, topic__in=TOPICS)}
    played = {entry.parts["token"] for entry in Session(Player.of(request)).stored(kinds.LIST_SCORES)}
    found = [
        {
            "list": lists[topic],
            "gloss": titles.get(get_language() or ""),
            "is_played": lists[topic].token in played,
        }
        for topic, titles in TOPICS.items()
        if topic in lists
    ]
    context = {"language": language, "packs": found}
    return render(request, "pages/packs.html", context)
