"""Takes delivery of a browser's unconfirmed moves: each counts once, in order, however often it is sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Generic

from msgspec.structs import replace

from games.backends.base import State
from games.backends.notices import Notice, Refusal, gettext_noop
from games.frame.events import Event
from games.frame.frame import Frame
from games.frame.run import Run

# The browser sends no more at once, so the run need remember no more to know a resent move.
LONGEST_BATCH = 24
LONGEST_MOVE = 40

STALE = Notice(gettext_noop("The game had moved on. This is the current board."))
UNREADABLE = Notice(gettext_noop("That move could not be read. This is the current board."))
TOO_LONG = gettext_noop("That is far too long for a move.")


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    REFUSED = "refused"  # the first move that is not confirmed
    STALE = "stale"  # all of them


@dataclass(frozen=True)
class Batch:
    round: str
    first: int
    moves: Sequence[str]


@dataclass(frozen=True)
class Receipt(Generic[State]):
    run: Run[State]
    verdict: Verdict = Verdict.ACCEPTED
    notice: Notice | None = None
    events: tuple[Event, ...] = ()


def deliver(
    frame: Frame[State], run: Run[State], batch: Batch | None, now: float, rng: Random
) -> Receipt[State]:
    settled = frame.settle(run, now)
    run, events, notice = settled.run, settled.events, None
    if batch is None or not 0 < len(batch.moves) <= LONGEST_BATCH:
        return Receipt(run, Verdict.STALE, UNREADABLE, events)
    known = _known_moves(run, batch)
    if known is None:
        return Receipt(run, Verdict.STALE, STALE, events)
    for index, move in enumerate(batch.moves[known:], start=known):
        round = run.round
        # A tap made just as a word was solved was not meant for the word that followed.
        overtaken = (
            round != batch.round and "next" not in batch.moves[:index] and move not in ("pause", "resume")
        )
        try:
            if len(move) > LONGEST_MOVE:
                raise Refusal(TOO_LONG)
            if not overtaken:
                turn = frame.play(run, move, now, rng)
                run, notice, events = turn.run, turn.notice, events + turn.events
        except Refusal as refusal:
            return Receipt(run, Verdict.REFUSED, refusal.notice, events)
        run = replace(run, moves=run.moves + 1, recent=(*run.recent, (round, move))[-LONGEST_BATCH:])
    return Receipt(run, Verdict.ACCEPTED, notice, events)


def _known_moves(run: Run[State], batch: Batch) -> int | None:
    """How many of the batch's moves the run already has. None if the two tell different stories."""
    known = run.moves - batch.first
    if not 0 <= known <= len(run.recent):
        return None
    had = run.recent[len(run.recent) - known :]
    same_round = batch.round == (had[0][0] if had else run.round)
    return known if same_round and [move for _, move in had] == list(batch.moves[:known]) else None
