from math import log

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.backends.quintet import Board, rule_of
from games.coach.review import GuessReview, coach_for
from games.modes.base import Mode
from games.moves import look
from games.session.cookie import Player
from games.views.routing import in_mode

MOST_CLUES_NAMED = 3


@require_safe
@in_mode
def coach(request: HttpRequest, player: Player, mode: Mode) -> HttpResponse:
    run = look(player, mode).receipt.run
    if not isinstance(run.state, Board):
        raise Http404
    if not run.has_ended:
        return redirect(mode.url)
    reviews = list(coach_for(mode.words).review(run.state))
    # A forced last guess shows neither skill nor luck, unless it was missed.
    telling = [review for review in reviews if review.before > 1 or review.after] or reviews
    context = {
        "language": mode.visit.language,
        "url": mode.url,
        "answer": run.answer,
        "field": reviews[0].before,
        "steps": [_step(review, reviews[0].before) for review in reviews],
        "skill": sum(review.skill for review in telling) // len(telling),
        "luck": sum(review.luck for review in telling) // len(telling),
    }
    return render(request, "quintet/coach.html", context)


def _step(review: GuessReview, field: int) -> dict[str, object]:
    def percent(words: float) -> int:
        """On a log scale, where the last few words still show."""
        return round(100 * log(words + 1, field + 1))

    return {
        "review": review,
        "ignored": [
            gettext(text) % details for text, details in map(rule_of, review.ignored[:MOST_CLUES_NAMED])
        ],
        "after_percent": percent(review.after),
        "expected_percent": percent(review.expected),
    }
