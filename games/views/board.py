"""What a game's template is given. Until a word ends, none of it holds the answer."""

from dataclasses import replace
from math import ceil
from typing import Any

from django.http import HttpRequest
from django.utils.translation import get_language, gettext

from games.backends.notices import Notice
from games.frame.cards import card_of
from games.frame.clock import Clock
from games.frame.run import Phase, Result, Run
from games.modes.base import Mode
from games.modes.transaction import Position
from games.views.sharing import share_of
from lexicon.links import public_url
from lexicon.wordbook import Wordbook


def translated(notice: Notice) -> str:
    return gettext(notice.text) % notice.details


def heading_of(mode: Mode) -> str:
    return " · ".join(filter(None, [gettext(mode.game.title), mode.visit.language.name, str(mode.label)]))


def board_context(request: HttpRequest, position: Position) -> dict[str, Any]:
    mode, run = position.mode, position.receipt.run
    context = {
        "attributes": _attributes(position),
        "interface": get_language(),
        "game": mode.game,
        "language": mode.visit.language,
        "mode": mode.name,
        "url": mode.url,
        "phase": run.phase.value,
        "paused": run.paused,
        "ended": run.has_ended,
        "score": run.score,
        "best": mode.best(position.session),
        "total": position.frame.dealer.total if mode.shows_total else None,
        "view": mode.game.view(run.state, position.frame.table),
        "clock": run.clock and {"seconds": ceil(_seconds_left(run.clock, mode))},
        "loss_ends_run": position.frame.loss_ends_run,
        "is_page": False,
    }
    if run.results and (run.has_ended or mode.game.pace):
        context |= {"last": _shown(run.results[-1], mode.words), "ending": _ending(run)}
    return context | _result(request, position) if run.has_ended else context


def summary_context(position: Position) -> dict[str, Any]:
    mode, run = position.mode, position.receipt.run
    return {
        "game": mode.game,
        "language": mode.visit.language,
        "mode": mode.name,
        "results": [
            _shown(each, mode.words) for each in run.results if run.played > 1 or mode.name == "list"
        ],
        "score": run.score,
        "played": run.played,
        "has_clock": run.clock is not None,
    } | mode.summary(position.session, run)


def _shown(result: Result, words: Wordbook) -> Result:
    """A curator may have blocked a word since it was played."""
    other_word = result.outcome.other_word
    if words.may_show(result.answer.keys) and words.may_show(other_word):
        return result
    outcome = replace(result.outcome, other_word=words.shown(other_word))
    return Result(words.shown_answer(result.answer), result.won, outcome)


def _result(request: HttpRequest, position: Position) -> dict[str, Any]:
    mode, run = position.mode, position.receipt.run
    card = card_of(mode.game, run)
    return {
        "share": share_of(mode.game, card, heading_of(mode), public_url(request, mode.shared_url)),
        "has_next": run.phase == Phase.REVEALED or (mode.repeats and position.frame.dealer.total != 0),
        "has_summary": _has_summary(position),
    }


def _attributes(position: Position) -> dict[str, str]:
    """What the scripts read from the board's own element."""
    receipt, run = position.receipt, position.receipt.run
    attributes = {
        "class": position.mode.game.slug + " summed" * _has_summary(position),
        "data-round": run.round,
        "data-moves": str(run.moves),
        "data-phase": run.phase,
        "data-verdict": receipt.verdict,
    }
    if run.paused:
        attributes["data-paused"] = ""
    if receipt.notice:
        attributes |= {"data-notice": translated(receipt.notice), "data-disputed": receipt.notice.disputed}
    if receipt.notice and receipt.notice.wipes_draft:
        attributes["data-wiped"] = ""
    if run.clock:
        now = position.mode.visit.now.timestamp()
        attributes |= {"data-now": f"{now:.2f}", "data-left": f"{run.clock.left(now):.2f}"}
    if run.is_ticking:
        attributes["data-running"] = ""
    return attributes


def _has_summary(position: Position) -> bool:
    is_over = position.receipt.run.phase == Phase.OVER
    return is_over and bool(position.mode.game.pace or position.frame.dealer.total is not None)


def _seconds_left(clock: Clock, mode: Mode) -> float:
    return max(0.0, clock.left(mode.visit.now.timestamp()))


def _ending(run: Run[Any]) -> str:
    last = run.results[-1]
    if last.won:
        return gettext("Solved with a hint!") if last.outcome.hints else gettext("Solved!")
    return gettext("Time is up. The word was") if run.ran_out_of_time else gettext("The word was")
