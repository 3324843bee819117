from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from django.urls import reverse

from games import limits
from games.backends.base import Backend, Options, Table
from games.frame.dealers import Dealer
from games.frame.events import Finished
from games.frame.frame import Frame
from games.frame.run import Run
from games.modes import evidence
from games.players.missed import add_missed
from games.players.preferences import Preferences
from games.players.record import Record, record_entry, record_of, save_record
from games.session.store import LockedSession, Session
from lexicon.cache import current_wordbook
from lexicon.languages import Language
from lexicon.piles import Answer

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Visit:
    """What a request asks to play, and under which settings. `now` is in the player's zone."""

    game: Backend[Any]
    language: Language
    preferences: Preferences
    now: datetime


class Unavailable(Exception):
    """The address leads to nothing playable. It carries the reason, for the player."""


class Interlude(Exception):
    """A page that stands in the board's place."""

    def __init__(self, template: str, **context: object) -> None:
        self.template, self.context = template, context


class Mode(ABC):
    name: str
    label: "StrOrPromise" = ""
    timed = False
    repeats = True
    shows_total = False
    # Whether the player chose the words' language, and so wants it from now on.
    sets_language = True

    def __init__(self, visit: Visit, path: str = "", list_id: int | None = None) -> None:
        self.visit = visit
        self.game = visit.game
        self.code = visit.language.code
        self.path = path
        self.url = f"/{self.code}/{self.game.slug}/{path}"
        self.entry = f"{self.name}{self.url}"
        # Read before the lock is taken, since after a curator's change it is slow.
        self.words = current_wordbook(visit.language, list_id)

    @classmethod
    def at(cls, visit: Visit, session: Session, **address: Any) -> "Mode":
        """The mode that the rest of an address names."""
        return cls(visit, **address)

    def warn(self, session: Session) -> None:  # noqa: B027 - few modes have a warning
        """Raises an `Interlude` if there is something to know before the board is opened."""

    @abstractmethod
    def dealer(self, session: Session) -> Dealer: ...

    @property
    def options(self) -> Options:
        return self.visit.preferences.options

    def frame(self, session: Session) -> Frame[Any]:
        table = Table(self.words, self.options)
        return Frame(self.game, table, self.dealer(session), self.timed, self.repeats)

    def stored_run(self, session: Session) -> Run[Any] | None:
        # The record is wanted for nearly every board, and costs less fetched now.
        session.fetch(self.entry, record_entry(self.game.slug, self.code))
        return session.get(self.entry, Run[self.game.state_type])  # type: ignore[name-defined]

    def first_run(self, session: Session, frame: Frame[Any]) -> Run[Any]:
        return frame.first_run(session.seed_for(self.entry))

    def may_go_on_with(self, answer: Answer, session: Session) -> bool:
        """Whether a word that is on the board may stay there."""
        return self.words.may_show(answer.keys)

    def record(self, session: Session) -> Record:
        return record_of(session, self.game.slug, self.code)

    def save(self, session: LockedSession, record: Record) -> None:
        save_record(session, self.game.slug, self.code, record)

    @property
    def shared_url(self) -> str:
        """Where a shared result leads."""
        return self.url

    @property
    def home_url(self) -> str:
        return reverse("home", args=[self.visit.language] if self.sets_language else [])

    def path_in_other_languages(self) -> str | None:
        """Where the language button leads, below the game. With None there is no button."""
        return ""

    def best(self, session: Session) -> int | None:
        return None

    def summary(self, session: Session, run: Run[Any]) -> dict[str, Any]:
        """What to show of a run that is over, besides its words."""
        return {}

    def begin(self, session: LockedSession) -> None:
        """Called as a run is first stored."""
        session.trim(f"{self.name}/", keep=limits.VISITED_RUNS - 1)

    def finish(self, session: LockedSession, finished: Finished) -> None:
        """Called for each word that ends."""
        self.save(session, self.counted(self.record(session), finished))
        evidence.count_play(self.game.slug, self.code, finished.result)
        if not finished.result.won:
            add_missed(session, self.words, finished.result.answer)

    def counted(self, record: Record, finished: Finished) -> Record:
        return record.with_word(finished.result, self.game.tries)
