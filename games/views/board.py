"""What a game's template is given. Until a word ends, none of it holds the answer."""

from math import ceil
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext

from games.backends.notices import Notice
from games.context import public_url
from games.frame.cards import card_of
from games.frame.run import Phase
from games.modes.base import Mode
from games.moves import Position
from games.sharing import share_of


def translated(notice: Notice) -> str:
    return gettext(notice.text) % notice.details


def heading_of(mode: Mode) -> str:
    return " · ".join(filter(None, [gettext(mode.game.title), mode.visit.language.name, str(mode.label)]))


def board_context(request: HttpRequest, position: Position) -> dict[str, Any]:
    mode, receipt, run = position.mode, position.receipt, position.receipt.run
    context = {
        "game": mode.game,
        "language": mode.visit.language,
        "mode": mode.name,
        "label": mode.label,
        "url": mode.url,
        "round": run.round,
        "moves": str(run.moves),
        "verdict": receipt.verdict.value,
        "notice": receipt.notice and translated(receipt.notice),
        "disputed": receipt.notice and receipt.notice.disputed,
        "phase": run.phase.value,
        "paused": run.paused,
        "ended": run.has_ended,
        "score": run.score,
        "best": mode.best(position.session),
        "played": run.played,
        "total": position.frame.dealer.total,
        "view": mode.game.view(run.state, mode.visit.language),
        "last": run.results[-1] if run.results else None,
    }
    if run.clock:
        left = max(0.0, run.clock.left(mode.visit.now.timestamp()))
        context["clock"] = {
            "seconds": ceil(left),
            "exact": f"{left:.2f}",
            "is_running": run.clock.since is not None,
        }
    return context | _ending(request, position) if run.has_ended else context


def summary_context(position: Position) -> dict[str, Any]:
    mode, run = position.mode, position.receipt.run
    return {
        "game": mode.game,
        "language": mode.visit.language,
        "mode": mode.name,
        "results": run.results if run.played > 1 or mode.name == "list" else (),
        "score": run.score,
        "played": run.played,
    } | mode.summary(position.session, run)


def _ending(request: HttpRequest, position: Position) -> dict[str, Any]:
    mode, run = position.mode, position.receipt.run
    card = card_of(mode.game, run)
    total = position.frame.dealer.total
    return {
        "card": card,
        "share": share_of(mode.game, card, heading_of(mode), public_url(request, mode.shared_url)),
        "has_next": run.phase == Phase.REVEALED or (mode.repeats and total != 0),
        "has_summary": run.phase == Phase.OVER and bool(mode.game.pace or total is not None),
    }
