"""One view plays every game: a page for a look, and a fragment or a redirect for a move."""

import json
import re
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from games.backends.base import Backend
from games.frame.outbox import LONGEST_MOVE, Batch, Verdict
from games.modes.base import Mode
from games.modes.page import Page
from games.modes.transaction import Position, look, look_and_settle, make_moves
from games.session.cookie import Player
from games.session.store import Session
from games.views.board import board_context, summary_context
from games.views.fragments import Fragment
from games.views.inlined import INLINED, INLINED_BY_EAR
from games.views.methods import form_or_page
from games.views.notices import translated
from games.views.routing import in_mode
from games.views.variants import variants_of
from lexicon.languages import LANGUAGES, Language

# batches.js sets it while the browser holds moves for any run.
UNSENT_COOKIE = "unsent"
TIME = re.compile(r"[0-9]{1,12}(\.[0-9]{1,9})?")


@form_or_page
@in_mode
def play(request: HttpRequest, player: Player, mode: Mode) -> HttpResponse:
    return page_or_move(request, player, mode)


def page_or_move(request: HttpRequest, player: Player, mode: Mode) -> HttpResponse:
    page, renews_cookie = mode.page(), True
    if request.method != "POST":
        if "anyway" not in request.GET:
            page.warn(Session(player))
        response = _page(request, position_for(request, player, mode), page)
        if page.sets_language:
            replace(mode.visit.preferences, words=mode.code).save(player, response)
    elif request.htmx:  # type: ignore[attr-defined]
        position = make_moves(player, mode, _batch(request.POST, mode.game))
        response = Fragment(
            render_to_string(f"{mode.game.family}/board.html", board_context(request, position, page))
        )
        renews_cookie = position.session.is_renewed
    else:
        _leave_notice(request, make_moves(player, mode, _batch(request.POST, mode.game)))
        response = redirect(page.url)
    if renews_cookie:
        player.remember(response)
    response["Cache-Control"] = "no-store"
    patch_vary_headers(response, ["HX-Request"])
    return response


@require_safe
@in_mode
def summary(request: HttpRequest, player: Player, mode: Mode) -> HttpResponse:
    return summary_of(request, player, mode)


def summary_of(request: HttpRequest, player: Player, mode: Mode) -> HttpResponse:
    """Fetched apart from the move that ends a run, which keeps that reply small."""
    position = position_for(request, player, mode)
    if not position.frame.has_summary(position.receipt.run):
        return HttpResponse(status=204)
    return render(request, "play/summary.html", summary_context(position, mode.page()))


def position_for(request: HttpRequest, player: Player, mode: Mode) -> Position:
    """A browser that holds moves will send them first, and then say itself that the time is up."""
    return look(player, mode) if UNSENT_COOKIE in request.COOKIES else look_and_settle(player, mode)


def _batch(form: QueryDict, game: Backend[Any]) -> Batch | None:
    first = form.get("first", "")
    if not (first.isascii() and first.isdigit() and len(first) < 10):
        return None
    typed = [f"{game.field_verb}:{form[game.field_verb]}"] if game.field_verb in form else []
    times = [float(text) if TIME.fullmatch(text) else None for text in form.getlist("at")]
    return Batch(form.get("round", ""), int(first), form.getlist("move") or typed, times)


def _leave_notice(request: HttpRequest, position: Position) -> None:
    """Carries a notice across the redirect, with any disputed word and the text to put back in the field."""
    if not (notice := position.receipt.notice):
        return
    words = position.mode.words
    typed = request.POST.get(position.mode.game.field_verb, "")[:LONGEST_MOVE]
    messages.info(request, translated(notice, position.mode.code))
    messages.info(request, notice.disputed, extra_tags="disputed")
    if position.receipt.verdict != Verdict.ACCEPTED and words.may_show(words.language.fold(typed.strip())):
        messages.info(request, typed, extra_tags="typed")


def _page(request: HttpRequest, position: Position, page: Page) -> HttpResponse:
    mode = position.mode
    following = _language_after(mode.visit.language)
    context: dict[str, Any] = board_context(request, position, page) | {
        "is_page": True,
        "bar": page.bar(),
        "variants": variants_of(mode.game) if page.offers_variants else [],
        "board_template": f"{mode.game.family}/board.html",
        "invite_url": page.url_of("invite"),
        "ligatures": json.dumps(mode.visit.language.ligatures, ensure_ascii=False),
        "next_language": following,
        "next_language_url": page.url_in(following),
        "today": mode.visit.now.date().isoformat() if page.depends_on_day else "",
    }
    context |= {each.extra_tags or "notice": each.message for each in messages.get_messages(request)}
    if context["has_summary"]:
        context["summary"] = render_to_string("play/summary.html", summary_context(position, page), request)
    inlined = INLINED_BY_EAR if mode.visit.preferences.ear else INLINED
    return inlined[mode.game.look.assets].render(request, "play/page.html", context)


def _language_after(language: Language) -> Language:
    languages = list(LANGUAGES.values())
    return languages[(languages.index(language) + 1) % len(languages)]
