"""One view plays every game: a page for a look, and a fragment or a redirect for a move."""

import json
import re
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods, require_safe

from games.frame.outbox import LONGEST_MOVE, Batch, Verdict
from games.frame.run import Phase
from games.modes.base import Mode
from games.modes.transaction import Position, look, make_moves
from games.session.cookie import Player
from games.session.store import Session
from games.views.board import board_context, heading_of, summary_context, translated
from games.views.fragments import Fragment, is_from_htmx
from games.views.inlined import INLINED
from games.views.routing import in_mode
from lexicon.languages import LANGUAGES, Language

# outbox.js sets it while it holds moves that were made against the clock.
UNSENT_COOKIE = "unsent"
TIME = re.compile(r"[0-9]{1,12}(\.[0-9]{1,9})?")


@require_http_methods(["GET", "HEAD", "POST"])
@in_mode
def play(request: HttpRequest, player: Player, mode: Mode) -> HttpResponse:
    if request.method != "POST":
        if "anyway" not in request.GET:
            mode.warn(Session(player))
        response = _page(request, look(player, mode, awaits_moves=UNSENT_COOKIE in request.COOKIES))
        if mode.sets_language:
            replace(mode.visit.preferences, words=mode.code).save(response)
    elif is_from_htmx(request):
        context = board_context(request, make_moves(player, mode, _batch(request.POST)))
        response = Fragment(request, render_to_string(f"{mode.game.slug}/board.html", context))
    else:
        _leave_notice(request, make_moves(player, mode, _batch(request.POST)))
        response = redirect(mode.url)
    player.remember(response)
    response["Cache-Control"] = "no-store"
    response["Vary"] = "HX-Request"
    return response


@require_safe
@in_mode
def summary(request: HttpRequest, player: Player, mode: Mode) -> HttpResponse:
    """Fetched apart from the move that ends a run, which keeps that reply small."""
    position = look(player, mode)
    if position.receipt.run.phase != Phase.OVER:
        return HttpResponse(status=204)
    return render(request, "play/summary.html", summary_context(position))


def _batch(form: QueryDict) -> Batch | None:
    first = form.get("first", "")
    if not (first.isascii() and first.isdigit() and len(first) < 10):
        return None
    # Without JavaScript a guess comes from a text field, and any other move from a button.
    typed = [f"guess:{form['guess']}"] if "guess" in form else []
    times = [float(text) if TIME.fullmatch(text) else None for text in form.getlist("at")]
    return Batch(form.get("round", ""), int(first), form.getlist("move") or typed, times)


def _leave_notice(request: HttpRequest, position: Position) -> None:
    """Carries a notice across the redirect, with the text to put back in the field and any disputed word."""
    if notice := position.receipt.notice:
        typed = request.POST.get("guess", "")[:LONGEST_MOVE]
        words = position.mode.words
        if position.receipt.verdict == Verdict.ACCEPTED or not words.may_show(
            words.language.fold(typed.strip())
        ):
            typed = ""
        messages.info(request, translated(notice), extra_tags=f"{notice.disputed}:{typed}")


def _page(request: HttpRequest, position: Position) -> HttpResponse:
    mode = position.mode
    following, path = _language_after(mode.visit.language), mode.path_in_other_languages()
    context: dict[str, Any] = board_context(request, position) | {
        "is_page": True,
        "round": position.receipt.run.round,
        "moves": str(position.receipt.run.moves),
        "inlined": INLINED[mode.game.slug],
        "label": mode.label,
        "heading": heading_of(mode),
        "board_template": f"{mode.game.slug}/board.html",
        "ligatures": json.dumps(mode.visit.language.ligatures, ensure_ascii=False),
        "next_language": following,
        "next_language_url": "" if path is None else f"/{following.code}/{mode.game.slug}/{path}",
        "home_url": mode.home_url,
        "today": mode.visit.now.date().isoformat() if mode.name == "daily" else "",
    }
    for message in messages.get_messages(request):
        disputed, _, typed = (message.extra_tags or "").partition(":")
        context |= {"notice": message.message, "disputed": disputed, "typed": typed}
    if context.get("has_summary"):
        context["summary"] = render_to_string("play/summary.html", summary_context(position))
    return render(request, "play/page.html", context)


def _language_after(language: Language) -> Language:
    languages = list(LANGUAGES.values())
    return languages[(languages.index(language) + 1) % len(languages)]
