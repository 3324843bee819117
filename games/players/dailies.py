"""The boards of the daily puzzles that a player has moved in."""

from dataclasses import dataclass
from datetime import date

from games import limits
from games.frame.run import Phase
from games.session.formats import decode
from games.session.kinds import DAILY, Key
from games.session.store import LockedSession, Session


@dataclass(frozen=True)
class _AnyRun:
    phase: Phase


def is_finished(key: Key, format: int, text: str) -> bool:
    return decode(key.name, format, text, _AnyRun).phase == Phase.OVER


def days_with_a_board(session: Session, game: str, code: str) -> set[date]:
    keys = session.stored(DAILY)
    return {_day_of(key) for key in keys if (key.parts["game"], key.parts["code"]) == (game, code)}


def make_room(session: LockedSession, sparing_from: date) -> None:
    """For one more board. Finished boards are counted apart, so that dipping into others loses no result."""
    finished: list[Key] = []
    unfinished: list[Key] = []
    for key, stored in session.stored(DAILY).items():
        if _day_of(key) < sparing_from:
            (finished if is_finished(key, *stored) else unfinished).append(key)
    session.drop(finished[limits.FINISHED_DAILIES :] + unfinished[limits.VISITED_RUNS - 1 :])


def _day_of(key: Key) -> date:
    return date.fromisoformat(str(key.parts["day"]))
