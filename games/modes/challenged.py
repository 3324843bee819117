from typing import Any

import msgspec
from django.utils.translation import gettext_lazy as _

from games.challenges import open_challenge
from games.frame.cards import ScoreCard, card_of
from games.frame.dealers import FixedDealer
from games.frame.events import Finished
from games.frame.frame import Frame
from games.frame.run import Run
from games.modes.base import Mode, Unavailable, Visit
from games.session.missed import add_missed
from games.session.store import LockedSession, Session


class Challenged(Mode):
    """A friend's puzzle. They chose its words, so the statistics leave it out."""

    name = "challenge"
    label = _("Challenge")
    repeats = False
    sets_language = False

    def __init__(self, visit: Visit, token: str) -> None:
        super().__init__(visit, f"challenge/{token}/")
        challenge = open_challenge(self.game, self.words, token)
        if challenge is None:
            raise Unavailable(
                _("This challenge has expired, or its link is incomplete. Ask your friend for another.")
            )
        self.challenge = challenge
        self.timed = challenge.timed

    def dealer(self, session: Session) -> FixedDealer:
        return FixedDealer(self.challenge.answers)

    def first_run(self, session: Session, frame: Frame[Any]) -> Run[Any]:
        return frame.first_run(self.challenge.seed)

    def finish(self, session: LockedSession, finished: Finished) -> None:
        if not finished.result.won:
            add_missed(session, self.words, finished.result.answer)

    def summary(self, session: Session, run: Run[Any]) -> dict[str, Any]:
        own = card_of(self.game, run)
        theirs = msgspec.convert(self.challenge.card, ScoreCard) if self.challenge.card else None
        lead = theirs and (own.merit > theirs.merit) - (own.merit < theirs.merit)
        return {"own": own, "theirs": theirs, "lead": lead}
