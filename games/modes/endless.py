from dataclasses import replace
from typing import Any

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from games.backends.base import Options
from games.frame.dealers import EndlessDealer
from games.frame.events import Finished
from games.frame.frame import Frame
from games.frame.run import Run
from games.modes.base import Mode, Visit
from games.modes.page import Page, address_of
from games.players.record import Record
from games.session import kinds
from games.session.store import Session
from lexicon.languages import Language


class Endless(Mode):
    """Word after word, until one is lost or the clock runs out."""

    name = "endless"
    kind = kinds.ENDLESS
    timed = True

    def page(self) -> Page:
        return EndlessPage(self)

    @property
    def options(self) -> Options:
        level = self.visit.preferences.level_in(self.game)
        return replace(super().options, level=level if level and self.game.pile(self.words, level) else "")

    def dealer(self, session: Session) -> EndlessDealer:
        return EndlessDealer(self.game, self.words, self.options.level)

    def first_run(self, session: Session, frame: Frame[Any]) -> Run[Any]:
        # A backup brings the run's score, though not its board.
        return frame.first_run(session.seed_for(self.entry), self.record(session).run_in(self.name).current)

    def counted(self, record: Record, finished: Finished) -> Record:
        return super().counted(record, finished).with_run(self.name, finished.run.score, finished.ends_run)


class Relaxed(Endless):
    """A timed game without its clock."""

    name = "relaxed"
    kind = kinds.RELAXED
    timed = False

    def __init__(self, visit: Visit) -> None:
        if not visit.game.pace:
            raise Http404
        super().__init__(visit)

    def page(self) -> Page:
        return EndlessPage(self, _("Relaxed"))


class EndlessPage(Page):
    offers_variants = True

    @property
    def untimed_url(self) -> str:
        return address_of("relaxed:play", self.language, self.game) if self.game.pace else ""

    def url_in(self, language: Language) -> str:
        return address_of(f"{self.mode.name}:play", language, self.game)

    def best(self, session: Session) -> int:
        return self.mode.record(session).run_in(self.mode.name).best
