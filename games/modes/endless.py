from dataclasses import replace
from typing import Any

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from games.backends.base import Options
from games.frame.dealers import EndlessDealer
from games.frame.events import Finished
from games.frame.frame import Frame
from games.frame.run import Run
from games.modes.base import Mode, Visit, address_of
from games.players.record import Record
from games.session import kinds
from games.session.store import Session
from lexicon.languages import GRADES, Language, Level


class Endless(Mode):
    """Word after word, until one is lost or the clock runs out."""

    name = "endless"
    kind = kinds.ENDLESS
    timed = True
    offers_variants = True

    @property
    def options(self) -> Options:
        level = self.visit.preferences.level
        easy, grade = level == Level.EASY, level if level in GRADES else ""
        has_words = level and self.game.pile(self.words, easy, grade=grade)
        return replace(super().options, easy=easy, grade=grade) if has_words else super().options

    def dealer(self, session: Session) -> EndlessDealer:
        options = self.options
        return EndlessDealer(self.game, self.words, options.easy, grade=options.grade)

    def first_run(self, session: Session, frame: Frame[Any]) -> Run[Any]:
        # Progress from another device brings the run's score, though not its board.
        return frame.first_run(session.seed_for(self.entry), self.record(session).run_in(self.name).current)

    @property
    def untimed_url(self) -> str:
        return address_of("relaxed:play", self.visit.language, self.game) if self.game.has_clock else ""

    def url_in(self, language: Language) -> str:
        return address_of(f"{self.name}:play", language, self.game)

    def best(self, session: Session) -> int:
        return self.record(session).run_in(self.name).best

    def counted(self, record: Record, finished: Finished) -> Record:
        return super().counted(record, finished).with_run(self.name, finished.run.score, finished.ends_run)


class Relaxed(Endless):
    """A timed game without its clock."""

    name = "relaxed"
    kind = kinds.RELAXED
    label = _("Relaxed")
    timed = False

    def __init__(self, visit: Visit) -> None:
        if not visit.game.has_clock:
            raise Http404
        super().__init__(visit)
