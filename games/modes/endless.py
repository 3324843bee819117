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
from games.players.record import Record
from games.session.store import LockedSession, Session


class Endless(Mode):
    """Word after word, until one is lost or the clock runs out."""

    name = "endless"
    timed = True

    @property
    def options(self) -> Options:
        easy = bool(self.visit.preferences.level and self.words.pile(self.game.lengths, easy=True))
        return replace(super().options, easy=easy)

    def dealer(self, session: Session) -> EndlessDealer:
        return EndlessDealer(self.game, self.words, self.options.easy)

    def first_run(self, session: Session, frame: Frame[Any]) -> Run[Any]:
        # Progress from another device brings the run's score, though not its board.
        return frame.first_run(session.seed_for(self.entry), self.record(session).run_in(self.name).current)

    def path_in_other_languages(self) -> str:
        return self.path

    def best(self, session: Session) -> int:
        return self.record(session).run_in(self.name).best

    def begin(self, session: LockedSession) -> None:
        """There is one such run for each game and language, so none need make room."""

    def counted(self, record: Record, finished: Finished) -> Record:
        return super().counted(record, finished).with_run(self.name, finished.run.score, finished.ends_run)


class Relaxed(Endless):
    """A paced game without its clock."""

    name = "relaxed"
    label = _("Relaxed")
    timed = False

    def __init__(self, visit: Visit) -> None:
        if not visit.game.pace:
            raise Http404
        super().__init__(visit, "relaxed/")
