"""A player's missed and saved words: to look through, remove and take away."""

import csv
import re
from datetime import date, datetime

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.backends import REVIEW_GAME
from games.daily.days import local_now
from games.models import ReviewCard
from games.modes.today import lesson_offer
from games.players import review
from games.players.preferences import preferences_of
from games.session.cookie import Player
from games.session.store import Session, locked
from games.views.methods import form_or_page
from lexicon.cache import current_wordbook
from lexicon.languages import Language
from lexicon.slow import slow

WORDS_A_PAGE = 50
# An ending such as -ísimo calculates nothing.
FORMULA = re.compile(r"[=+@＝＋－＠]|-(?!\w[\w ,;/-]*$)")


@form_or_page
def overview(request: HttpRequest, language: Language) -> HttpResponse:
    player, words = Player.of(request), current_wordbook(language, reader=preferences_of(request).reader)
    if request.method == "POST":
        with locked(player) as changing:
            review.remove_word(changing, words, request.POST.get("remove", ""))
        return redirect(request.get_full_path())
    session, now = Session(player), local_now(request)
    page = Paginator(review.live_cards(session, words), WORDS_A_PAGE).get_page(request.GET.get("page"))
    shown = review.entries(words, page)
    context = {
        "language": language,
        "today": now.date().isoformat(),
        "page": page,
        "words": [{"answer": each.answer, "next": _next_review(each.card, now)} for each in shown],
        "withdrawn": review.cards_of(session, words).count() - page.paginator.count,
        "lesson": lesson_offer(session, words, now),
        "review_game": REVIEW_GAME,
        "games": review.games_to_practise(session, words),
    }
    return render(request, "pages/review.html", context)


@slow
@require_safe
def export(request: HttpRequest, language: Language) -> HttpResponse:
    """Anki goes by the order of unnamed columns, and takes notes with one first field for the same note."""
    words = current_wordbook(language, reader=preferences_of(request).reader)
    response = HttpResponse(
        f"#separator:tab\n#html:false\n#tags:tinygames-{language.code}\n",
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="tinygames-{language.code}-anki.txt"'},
    )
    writer = csv.writer(response, delimiter="\t", lineterminator="\n")
    for _, answer in review.entries(words, review.live_cards(Session(Player.of(request)), words)):
        word = answer.lead + answer.spelling + (f" ({answer.note})" if answer.note else "")
        writer.writerow([_as_text(word), _as_text(answer.gloss)])
    return response


def _as_text(field: str) -> str:
    """A space stops a spreadsheet as the usual apostrophe would, and Anki does not show it."""
    return f" {field}" if FORMULA.match(field) else field


def _next_review(card: ReviewCard, now: datetime) -> date | None:
    """None once it is due."""
    return datetime.fromtimestamp(card.due, now.tzinfo).date() if card.due > now.timestamp() else None
