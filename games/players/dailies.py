"""The boards of the daily puzzles that a player has moved in."""

from dataclasses import dataclass
from datetime import date

from games import limits
from games.frame.run import Phase
from games.session.formats import decode
from games.session.store import LockedSession, Session

PREFIX = "daily/"


@dataclass(frozen=True)
class _AnyRun:
    phase: Phase


def daily_entry(game: str, code: str, day: date) -> str:
    return f"{_entries_of(game, code)}{day}/"


def is_finished_daily(name: str, format: int, text: str) -> bool:
    return name.startswith(PREFIX) and decode(name, format, text, _AnyRun).phase == Phase.OVER


def days_with_a_board(session: Session, game: str, code: str) -> set[date]:
    return {_day_of(name) for name in session.stored(_entries_of(game, code))}


def make_room(session: LockedSession, sparing_from: date) -> None:
    """For one more board. Finished boards are counted apart, so that dipping into others loses no result."""
    finished: list[str] = []
    unfinished: list[str] = []
    for name, stored in session.stored(PREFIX).items():
        if _day_of(name) < sparing_from:
            (finished if is_finished_daily(name, *stored) else unfinished).append(name)
    session.drop(finished[limits.FINISHED_DAILIES :] + unfinished[limits.VISITED_RUNS - 1 :])


def _entries_of(game: str, code: str) -> str:
    return f"{PREFIX}{code}/{game}/daily/"


def _day_of(name: str) -> date:
    return date.fromisoformat(name.split("/")[-2])
