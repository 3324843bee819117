"""What a game's template is given. Until a word ends, none of it holds the answer."""

from math import ceil
from typing import Any

from django.http import HttpRequest
from django.utils.translation import get_language, gettext

from games.backends.notices import Notice
from games.frame.cards import card_of
from games.frame.clock import Clock
from games.frame.run import Phase, Run
from games.modes.base import Mode
from games.moves import Position
from games.sharing import share_of
from lexicon.links import public_url


def translated(notice: Notice) -> str:
    return gettext(notice.text) % notice.details


def heading_of(mode: Mode) -> str:
    return " · ".join(filter(None, [gettext(mode.game.title), mode.visit.language.name, str(mode.label)]))


def board_context(request: HttpRequest, position: Position) -> dict[str, Any]:
    mode, receipt, run = position.mode, position.receipt, position.receipt.run
    context = {
        "interface": get_language(),
        "game": mode.game,
        "language": mode.visit.language,
        "mode": mode.name,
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
        "total": position.frame.dealer.total if mode.name == "list" else None,
        "view": mode.game.view(run.state, position.frame.table),
        "clock": run.clock and _clock_face(run.clock, mode.visit.now.timestamp()),
        # A template is slow to find that a name is missing.
        "is_page": False,
        "has_summary": False,
    }
    if run.results and (run.has_ended or mode.game.pace):
        context |= {"last": run.results[-1], "ending": _ending(run)}
    return context | _result(request, position) if run.has_ended else context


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


def _result(request: HttpRequest, position: Position) -> dict[str, Any]:
    mode, run = position.mode, position.receipt.run
    card = card_of(mode.game, run)
    total = position.frame.dealer.total
    return {
        "share": share_of(mode.game, card, heading_of(mode), public_url(request, mode.shared_url)),
        "has_next": run.phase == Phase.REVEALED or (mode.repeats and total != 0),
        "has_summary": run.phase == Phase.OVER and bool(mode.game.pace or total is not None),
    }


def _clock_face(clock: Clock, now: float) -> dict[str, object]:
    left = max(0.0, clock.left(now))
    return {"seconds": ceil(left), "exact": f"{left:.2f}", "is_running": clock.since is not None}


def _ending(run: Run[Any]) -> str:
    last = run.results[-1]
    if last.won:
        return gettext("Solved with a hint!") if last.outcome.hints else gettext("Solved!")
    return gettext("Time is up. The word was") if run.ran_out_of_time else gettext("The word was")
