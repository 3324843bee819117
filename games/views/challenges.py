import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import limits
from games.challenges import challenge_from_run, challenge_from_word, issue
from games.forms import OwnWordForm
from games.models import Challenge
from games.modes.base import Mode
from games.moves import look
from games.session.allowance import AllowanceSpent
from games.session.cookie import Player
from games.session.store import locked
from games.views.errors import sorry
from games.views.routing import in_mode
from lexicon.current import current_wordbook
from lexicon.languages import LANGUAGES, Language
from lexicon.links import public_url


@require_POST
@in_mode
def invite(request: HttpRequest, player: Player, mode: Mode) -> HttpResponse:
    """A challenge to play what the player has just finished."""
    run = look(player, mode).receipt.run
    if not run.has_ended:
        return redirect(mode.url)
    return _issued(request, player, challenge_from_run(mode.game, mode.words, run), back=mode.path)


@require_http_methods(["GET", "HEAD", "POST"])
def own_word(request: HttpRequest, language: Language) -> HttpResponse:
    words = current_wordbook(language)
    form = OwnWordForm(words, request.POST if request.method == "POST" else None)
    if form.is_valid():
        return _issued(request, Player.of(request), challenge_from_word(form.chosen_game, words, form.answer))
    return render(
        request, "pages/own_word.html", {"language": language, "languages": LANGUAGES.values(), "form": form}
    )


@require_safe
@in_mode
def link(request: HttpRequest, player: Player, mode: Mode) -> HttpResponse:
    back = request.GET.get("back", "")
    context = {
        "language": mode.visit.language,
        "game": mode.game,
        "link": public_url(request, mode.url),
        # Where the player was, below the game's own address.
        "back": back if re.fullmatch(r"[\w/-]*", back) else "",
        "days": limits.CHALLENGE_LIFETIME.days,
    }
    return render(request, "pages/challenge_link.html", context)


def _issued(request: HttpRequest, player: Player, challenge: Challenge, back: str = "") -> HttpResponse:
    try:
        with locked(player) as session:
            issue(session, challenge)
    except AllowanceSpent:
        reason = gettext("No more challenges can be made today. Try again tomorrow.")
        return sorry(request, gettext("That is a lot of challenges"), reason, status=429)
    response = redirect(f"{challenge.get_absolute_url()}link/" + (f"?back={back}" if back else ""))
    player.remember(response)
    return response
